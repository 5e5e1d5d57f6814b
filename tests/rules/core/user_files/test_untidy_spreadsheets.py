"""Spreadsheets as people make them: all is read as it was meant, or named with its cause.

The workbooks in samples/ were written by XlsxWriter, xlwt and odfpy, the same in each format.
"""

import csv
import io
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import Workbook

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.games import GAMES, game_of
from rules.mayhem.deck import saved_folder
from rules.mayhem.monster_file import monster_toml
from tests.rules.mayhem.builders import plain

SAMPLES = Path(__file__).parent / "samples"
RED = ["1 DAM", "1 DAM", "2 DAM", "2 DAM", "3 DAM", "4 DAM"]
BLUE = ["-", "1 DEF", "1 DEF", "2 DEF", "2 DEF", "3 DEF"]
CHARTS = [f"{chart} {number}" for chart in ("offense", "defense") for number in range(1, 7)]
HEADINGS = ["name", "health", "move", *CHARTS]
GUS = ["Gus", "6", "3", *RED, *BLUE]
TOP, ROW = ",".join(HEADINGS), ",".join(GUS)

each_format = pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def monster(name="Gus", flavor="", red=RED):
    return replace(plain(name=name, health=6, move=3, red=red, blue=BLUE), flavor=flavor)


def find(path, game="mayhem"):
    return GAMES[game].library.find([str(path)])


def names(found):
    return [each.name for each in found.monsters]


def faults(path, game="mayhem"):
    with pytest.raises(RingsideError) as error:
        find(path, game)
    return [str(fault).removeprefix(f"{path}: ") for fault in error.value.every]


def notices(found):
    return [notice.partition(": ")[2] for notice in found.notices]


def typed(*lines, name="d.csv"):
    Path(name).write_text("\n".join(lines), encoding="utf-8")
    return name


def workbook(change=None, **tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    if change:
        change(book.worksheets[0])
    book.save("d.xlsx")
    return "d.xlsx"


@each_format
def test_every_visible_tab_is_read_and_the_rest_is_named(suffix):
    found = find(SAMPLES / f"family{suffix}")
    half = "0.5" if suffix == ".xls" else "50%"
    assert found.monsters == [
        monster("Zoë", half),
        monster("2026-03-01", "TRUE"),
        monster("Big Boss", "1984"),
    ]
    told = [
        *(["cannot see formats, so 100% is read as 1"] if suffix == ".xls" else []),
        'tab "Old": not read, as it is hidden',
        'tab "Players": not read, as it does not hold',
        'tab "Monsters": row 6: not read, as it is a total',
        'these cells have no heading, and are not read: R5 "ask Ann"',
        *(
            ["row 4: flavor: it holds the number 0.5"]
            if suffix == ".xls"
            else ["rows are hidden, but are read: 5", "columns are hidden, but are read: C"]
        ),
        "row 5: name: the spreadsheet made it a date",
    ]
    assert len(found.notices) == len(told)
    assert all(part in notice for part, notice in zip(told, found.notices, strict=True))


@each_format
def test_each_faulty_cell_is_named_with_its_tab_and_cause(suffix):
    causes = {"D2": "made it a date", "P3": "shows the error #REF!", "B4": "whole number"}
    causes |= {} if suffix == ".xls" else {"F5": "formula has no stored value"}
    for fault, (cell, cause) in zip(
        faults(SAMPLES / f"faulty{suffix}"), causes.items(), strict=True
    ):
        assert fault.startswith(f'tab "Monsters": row {cell[1]}: ')
        assert cause in fault
        assert fault.endswith(f"(cell {cell})")


def test_a_formula_with_no_stored_value_is_refused():
    [fault] = faults(workbook(Monsters=[HEADINGS, [*GUS[:-1], "=N2"]]))
    assert fault.startswith("row 2: defense 6: its formula has no stored value")


def test_a_password_is_named():
    assert faults(SAMPLES / "password.xlsx") == ["it has a password; save a copy without one"]


@each_format
@pytest.mark.parametrize("name", ["d.csv", "d.XLS", "d.xlsx"])
def test_a_workbook_is_read_whatever_its_name(suffix, name):
    Path(name).write_bytes((SAMPLES / f"family{suffix}").read_bytes())
    assert names(find(name)) == ["Zoë", "2026-03-01", "Big Boss"]


@pytest.mark.parametrize("name", ["d.xls", "d.csv.txt", "d.tsv"])
def test_csv_is_read_whatever_its_name(name):
    assert find(typed(TOP, ROW, name=name)).monsters == [monster()]


@each_format
def test_a_damaged_workbook_is_read_or_refused_by_name(suffix):
    whole, dice, refusals = (SAMPLES / f"family{suffix}").read_bytes(), Dice(suffix), []
    for _ in range(20):
        at = dice.between(8, len(whole) - 1)
        Path(f"d{suffix}").write_bytes(whole[:at] + dice.pick([b"", b"\0" + whole[at + 1 :]]))
        try:
            find(f"d{suffix}")
        except RingsideError as error:
            refusals.append(str(error))
    assert refusals
    assert all(refusal.startswith(f"d{suffix}: ") for refusal in refusals)


def test_line_ends_in_a_cell_leave_no_code_behind():
    found = find(workbook(Monsters=[[*HEADINGS, "flavor"], [*GUS, "Big_x000D_\nand bad"]]))
    assert found.monsters == [monster(flavor="Big and bad")]


def test_merges_down_a_column_and_across_a_title():
    def merge(tab):
        for cells in ("A2:O2", "B3:B4", "A5:A6"):
            tab.merge_cells(cells)

    rows = [HEADINGS, ["Bosses"], GUS, ["Rex", None, *GUS[2:]], ["Sue", *GUS[1:]]]
    found = find(workbook(merge, Monsters=rows))
    assert found.monsters == [monster(), monster("Rex"), monster("Sue")]
    assert notices(found) == ['row 2: not read, as it is a title, "Bosses"']


def test_a_heading_may_stand_over_its_six_numbers():
    def merge(tab):
        for cells in ("A1:A2", "B1:B2", "D1:I1", "J1:O1"):
            tab.merge_cells(cells)

    upper = ["Name", "Health", "Move", "Offense", *[""] * 5, "Defense"]
    rows = [upper, ["", "", "", *"123456", *"123456"], GUS]
    for path in workbook(merge, Monsters=rows), typed(*map(",".join, rows)):
        assert (find(path).monsters, find(path).notices) == ([monster()], [])


def test_a_hidden_tab_is_never_the_deck():
    def hide(tab):
        tab.sheet_state, tab.parent.active = "hidden", 1

    path = workbook(hide, Old=[HEADINGS, GUS], Notes=[["To do"]])
    assert faults(path)[0] == 'tab "Old": not read, as it is hidden'


def test_a_tab_that_lacks_a_column_is_not_passed_over():
    path = workbook(Monsters=[HEADINGS, GUS], Bosses=[HEADINGS[:-1], GUS[:-1]])
    assert faults(path)[0].startswith('tab "Bosses": row 1: the column "defense 6" is missing')


def test_each_game_finds_its_own_tab():
    path = workbook(
        Players=[["Name", "Age", "Class"], ["Ann", 9, "4b"]],
        Ring=[[*HEADINGS, "flavor"], [*GUS, "Grr"]],
        Heroes=[["name", "skill", "game"], ["Troll", 9, "heroes"]],
        Dragon=[["name", "hp", "game"], ["Wyrm", 9, "polyhedragon"]],
    )
    assert game_of([path]) == "mayhem"
    for game, name in {"mayhem": "Gus", "heroes": "Troll", "polyhedragon": "Wyrm"}.items():
        found = find(path, game)
        assert (names(found), len(found.notices)) == ([name], 3)


def test_a_picture_pasted_into_a_workbook_is_mentioned():
    with zipfile.ZipFile(path := workbook(Monsters=[HEADINGS, GUS]), "a") as archive:
        archive.writestr("xl/media/image1.png", b"")
    assert "pictures pasted into it are not read" in find(path).notices[0]


@pytest.mark.parametrize(("row", "column"), [(20_001, "O"), (1_048_576, "XFD"), (300, "XFD")])
def test_a_cell_beyond_the_limits_is_named(row, column):
    def stray(tab):
        tab[f"{column}{row}"] = "Far"

    [fault] = faults(workbook(stray, Monsters=[HEADINGS, GUS]))
    assert "at most 20,000 rows" in fault
    assert fault.endswith(f"row {row} and column {column}")


def test_the_last_row_within_the_limit_is_read_and_no_later_one():
    assert names(find(typed(TOP, *[""] * 19_998, ROW, *[",,"] * 50))) == ["Gus"]
    assert faults(typed(TOP, ROW, *[""] * 49_997, ROW)) == [
        "row 50000: a spreadsheet has at most 20,000 rows"
    ]
    assert faults(typed("name", *["Rat"] * 5_001), "heroes") == [
        "row 5002: a deck holds at most 5,000 monsters"
    ]


@pytest.mark.parametrize(
    ("lines", "notice"),
    [
        ([TOP, ",".join(GUS[:-4])], "row 2: defense 3: the row ends after 11 of 15 cells"),
        ([f"{TOP},copies", ",".join([*GUS[:-1], ""])], "the row ends after 15 of 16 cells"),
        ([f"{TOP},notes", ROW.replace("3 DAM", "3 DAM, spin")], '"3 DAM, spin" is read as two'),
        ([f"{TOP},flavor", ROW.replace("3 DAM", "3 DAM,spin")], '"3 DEF" looks like a face'),
        ([f"{TOP},,", f"{ROW},,mine"], 'have no heading, and are not read: Q2 "mine"'),
        ([ROW.replace("Gus", "Abe"), TOP, ROW], "above the headings, and are not read: 1"),
        ([TOP, ROW, "Total:,6,3"], "row 3: not read, as it is a total"),
        ([f"{TOP},flavr", f"{ROW},Grr"], '"flavr" is not used; did you mean "flavor"?'),
        ([TOP.replace("health", "HP"), ROW], 'the column "hp" is read as "health"'),
    ],
)
def test_a_slip_in_csv_is_mentioned(lines, notice):
    found = find(typed(*lines))
    assert names(found) == ["Gus"]
    assert notice in "\n".join(found.notices)


def test_a_short_row_is_mentioned_in_a_dungeon_game_too():
    [notice] = notices(find(typed("name,skill,coins", "Rat,5"), "heroes"))
    assert notice.startswith("row 2: coins: the row ends after 2 of 3 cells")


def test_quotes_in_csv_swallow_nothing():
    found = find(typed(f"{TOP},flavor", f'{ROW},"Ow!" he said'))
    assert found.monsters == [monster(flavor='"Ow!" he said')]
    [fault] = faults(typed(f"{TOP},notes", f'{ROW},"mine', ROW.replace("Gus", "Rex")))
    assert fault.startswith("row 2: a quote is not closed")


def test_a_second_table_has_its_own_headings():
    found = find(typed("name,skill", "Rat,2", "", "coins,name,skill", "5,King,9"), "heroes")
    assert [(kind.name, kind.traits) for kind in found.monsters] == [
        ("Rat", {"skill": 2}),
        ("King", {"coins": 5, "skill": 9}),
    ]


def test_other_headings_count_only_where_the_column_is_absent():
    assert find(typed("name,Qty", "Rat,3"), "heroes").copies == [3]
    assert find(typed("name,qty,copies", "Rat,3,2"), "heroes").copies == [2]
    found = find(typed("name,hit_points", "Rat,7 (2d6)", "Wyrm,90 (12d10+24)"), "polyhedragon")
    assert [kind.traits for kind in found.monsters] == [{"hp": 7}, {"hp": 90}]


def test_a_cell_that_its_kind_does_not_use_is_mentioned():
    found = find(typed("name,kind,skill", "Rat,,2", "Pit,trap,4"), "heroes")
    assert notices(found) == ["row 3: skill: not used for this trap"]


def test_a_missing_heading_and_an_empty_cell_are_named():
    assert faults(typed("kind,skill", "monster,2"), "heroes")[0].startswith("no row holds")
    [fault] = faults(
        workbook(M=[["name", "warrior", "health", "defense"], ["Rat", "d4", 2]]), "patrol"
    )
    assert fault.startswith("row 2: defense: must be a whole number")
    assert fault.endswith("(cell D2)")


def test_text_that_looks_like_a_table_stays_text():
    found = find(typed("name,says", "Rat,[1]", "Bat,{}"), "polyhedragon")
    assert [kind.traits for kind in found.monsters] == [{"says": "[1]"}, {"says": "{}"}]


def test_every_fault_is_listed():
    path = typed("name,hp,copies", "Rat,4,", "Wyrm,250,lots", "Lint,30,", ",true,", "Ogre,#REF!,")
    places = [fault.split(": ")[:2] for fault in faults(path, "polyhedragon")]
    assert places == [
        ["row 3", "hp"],
        ["row 3", "copies"],
        ["row 5", "name"],
        ["row 5", "hp"],
        ["row 6", "hp"],
    ]


def test_a_folder_of_spreadsheets_is_a_deck_and_locks_are_passed_over():
    for suffix in (".ods", ".xls"):
        Path(f"a{suffix}").write_bytes((SAMPLES / f"family{suffix}").read_bytes())
    Path("~$a.xlsx").write_bytes(b"\3Ann")
    Path(".~lock.a.ods#").write_text("Ann")
    assert len(find(".").monsters) == 6
    Path("gus.toml.txt").write_text(monster_toml(monster()))
    found = find(".")
    assert found.monsters == [monster()]
    assert [notice.split(": not read")[0] for notice in found.notices] == ["a.ods", "a.xls"]


def test_a_spreadsheet_among_the_saved_monsters_is_mentioned():
    saved_folder().mkdir(parents=True)
    typed(TOP, ROW, name=saved_folder() / "d.csv")
    [notice] = GAMES["mayhem"].library.saved().notices
    assert "d.csv: a spreadsheet is not read here" in notice


@pytest.mark.parametrize("seed", range(20))
def test_however_a_deck_is_laid_out_it_reads_the_same(seed):
    dice, order = Dice(seed), list(range(16))
    order = [order.pop(dice.between(0, len(order) - 1)) for _ in range(16)]
    flavors = ["", 'Says "hi", twice', "a; b | c", '"Q"', "x, y, z"]
    deck = [monster(f"M{number}", dice.pick(flavors)) for number in range(dice.between(1, 5))]
    rows = [[*HEADINGS, "flavor"], *([each.name, *GUS[1:], each.flavor] for each in deck)]
    margin, grid = [""] * dice.between(0, 2), [["Our deck"]] * dice.between(0, 1)
    for row in rows:
        grid += [*[[]] * dice.between(0, 2), margin + [row[at] for at in order]]
    text = io.StringIO()
    csv.writer(text, delimiter=dice.pick(",;\t|"), lineterminator="\n").writerows(grid)
    found = find(workbook(Deck=grid) if seed % 4 == 0 else typed(text.getvalue()))
    assert (found.monsters, found.notices) == (deck, [])
