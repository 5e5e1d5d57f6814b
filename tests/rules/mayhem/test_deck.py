import csv
import io
from dataclasses import replace

import pytest
from openpyxl import Workbook

from rules.core.errors import RingsideError
from rules.mayhem import deck
from rules.mayhem.faces import Face
from rules.mayhem.monster_file import monster_toml
from tests.rules.mayhem.builders import PLAIN_BLUE, PLAIN_RED, plain, save_monster

CHARTS = [f"{chart} {number}" for chart in ("offense", "defense") for number in range(1, 7)]
SHOVING = [*PLAIN_RED[:5], "4 DAM, push 1"]
ROWS = [
    ["name", "health", "move", *CHARTS, "copies", "look"],
    ["Zoë", "6", "3", *SHOVING, *PLAIN_BLUE, "2", "hat = crown, eyes: big"],
    ["Plain", "5", "3", *PLAIN_RED, *PLAIN_BLUE, "", ""],
]
ZOE = replace(plain(name="Zoë", health=6, red=SHOVING), look={"hat": "crown", "eyes": "big"})


def sheet(folder, rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    path = folder / "deck.csv"
    path.write_bytes(text.getvalue().encode(encoding))
    return [str(path)]


def test_the_shipped_monsters_have_named_moves_flavour_and_eight_effects():
    monsters = deck.shipped()
    assert len({monster.name for monster in monsters}) == 12
    assert all(m.flavor and all(face.name for face in m.offense) for m in monsters)
    used = {effect.word for m in monsters for effect in m.effects}
    assert used >= {"push", "pull", "spin", "swap", "throw", "step", "heal", "recoil"}


def test_finds_by_name_however_it_is_typed():
    found = deck.LIBRARY.find(["Boulder Bess", "boulder-bess", "BOULDER BESS"]).monsters
    assert [monster.name for monster in found] == ["Boulder Bess"] * 3


def test_a_saved_monster_is_found_first():
    save_monster(plain(name="Gloop", health=2))
    assert deck.LIBRARY.find(["gloop"]).monsters[0].health == 2


def test_a_name_is_never_a_path(home):
    assert save_monster(plain(name="../../con")).parent == home / "monsters" / "mayhem"


def test_a_faulty_saved_monster_hides_no_other():
    save_monster(plain()).with_name("oops.toml").write_text("name = 3")
    assert deck.LIBRARY.saved().monsters == [plain()]
    assert "oops.toml" in deck.LIBRARY.saved().notices[0]
    with pytest.raises(RingsideError, match=r"oops\.toml: the key"):
        deck.LIBRARY.find(["oops"])


@pytest.mark.parametrize(
    ("wanted", "message"),
    [("Glop", 'did you mean "Gloop"'), ("gone.toml", "no such file"), ("x" * 5000, "no file or")],
    ids=["slip", "file", "long"],
)
def test_an_unknown_monster(wanted, message):
    with pytest.raises(RingsideError, match=message):
        deck.LIBRARY.find([wanted])


def test_a_folder_is_a_deck(tmp_path):
    with pytest.raises(RingsideError, match="no monster files"):
        deck.LIBRARY.find([str(tmp_path)])
    (tmp_path / "b.toml").write_text(monster_toml(plain()))
    (tmp_path / "A.TOML").write_text(monster_toml(ZOE), encoding="utf-8")
    (tmp_path / "._b.toml").write_bytes(b"\0\5\26\7")
    assert deck.LIBRARY.find([str(tmp_path)]).monsters == [ZOE, plain()]


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        (ROWS, {}),
        (ROWS, {"delimiter": ";", "encoding": "cp1252"}),
        (ROWS, {"delimiter": "\t", "encoding": "utf-16"}),
        (ROWS, {"encoding": "utf-8-sig"}),
        ([["Our monsters"], [], ROWS[0], ROWS[1], [""] * 17, ROWS[2], []], {}),
        ([row[::-1] for row in ROWS], {}),
        ([[h.upper().replace(" ", "_").replace("NSE", "NCE") for h in ROWS[0]], *ROWS[1:]], {}),
        ([[f"{c}.0" if c.isdigit() else f" {c} " for c in row] for row in ROWS], {}),
        ([ROWS[0], ROWS[1], ROWS[2][:-2]], {}),
    ],
)
def test_a_spreadsheet_is_a_deck(tmp_path, rows, options):
    found = deck.LIBRARY.find(sheet(tmp_path, rows, **options))
    assert (found.monsters, found.copies) == ([ZOE, plain()], [2, 1])
    legacy = [True] if options.get("encoding") == "cp1252" else []
    assert ["read as Windows-1252" in notice for notice in found.notices] == legacy


def test_a_workbook_is_read_from_the_tab_that_holds_monsters(tmp_path):
    book = Workbook()
    book.active.append(["Notes"])
    tab = book.create_sheet()
    for row in ROWS:
        tab.append([float(cell) if cell.isdigit() else cell for cell in row])
    book.save(tmp_path / "deck.xlsx")
    assert deck.LIBRARY.find([str(tmp_path / "deck.xlsx")]).monsters == [ZOE, plain()]


def test_an_empty_cell_is_a_blank_face_and_an_extra_column_is_mentioned(tmp_path):
    found = deck.LIBRARY.find(
        sheet(tmp_path, [[*ROWS[0], "Notes"], [c.strip("-") for c in ROWS[2]]])
    )
    assert found.monsters[0].defense[0] == Face()
    assert found.notices[0].endswith('the column "notes" is not used')


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([*ROWS, ["Oops", "0", *ROWS[2][2:]]], "row 4: health: must be a whole number"),
        ([ROWS[0], [*ROWS[2][:3], "1 DAN", *ROWS[2][4:]]], "row 2: offense 1: unknown effect"),
        ([["name", "helth", *ROWS[0][2:]]], 'row 1: the column "health" is missing; is "helth"'),
        ([[*ROWS[0], "Move"]], 'row 1: the column "move" is given twice'),
        ([ROWS[0], [*ROWS[1], "more"]], "row 2: there are more cells than headings"),
        ([ROWS[0], [*ROWS[1][:-1], "big"]], "row 2: look: cannot read"),
        ([*ROWS, ["By Dad", "11", "6"]], "row 4: it has no faces"),
        ([ROWS[0]], "there are no monsters"),
        (ROWS[1:], "no row holds the headings"),
        ([], "no row holds the headings"),
    ],
)
def test_a_fault_in_a_spreadsheet_names_its_row_and_column(tmp_path, rows, message):
    with pytest.raises(RingsideError) as error:
        deck.LIBRARY.find(sheet(tmp_path, rows))
    assert f"deck.csv: {message}" in str(error.value)


@pytest.mark.parametrize(
    ("name", "message"),
    [("d.xlsx", "not a readable"), ("d.ods", "save it"), ("d.numbers", "save it")],
)
def test_an_unreadable_workbook(tmp_path, name, message):
    (tmp_path / name).write_text("hello")
    with pytest.raises(RingsideError, match=message):
        deck.LIBRARY.find([str(tmp_path / name)])
