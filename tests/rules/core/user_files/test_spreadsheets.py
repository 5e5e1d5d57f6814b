"""Spreadsheets of monsters read back as they were written."""

import csv
import io
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from rules.core.errors import RingsideError
from rules.core.user_files.monster_library import Deck
from rules.core.user_files.spreadsheet_writing import spreadsheet_bytes
from rules.core.user_files.spreadsheets import Columns, read_spreadsheet
from rules.dungeon.kind_files.library import kind_toml
from rules.games import DUNGEON_GAMES, GAMES, game_of
from rules.mayhem import deck
from rules.mayhem.monster_file import monster_toml
from tests.rules.mayhem.builders import plain

RISKY = ["=1+1", "+1", "-", "@SUM(A1)", "'=1", "''-", "'Tis", "#N/A", "a;=1", "a;'-1", "007", '"Q"']
PIECES = st.lists(st.sampled_from([*"=+-@';,\"a1é＝", "#N/A"]), min_size=1, max_size=5).map("".join)


def exported(game, monsters, path):
    path.write_bytes(GAMES[game].library.export(monsters, path))
    assert game_of([str(path)]) == game
    return GAMES[game].library.find([str(path)])


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_game_ships_reads_back_the_same(game, suffix, tmp_path):
    shipped = GAMES[game].library.shipped()
    copies = [number % 4 for number in range(len(shipped))]
    back = exported(game, Deck(shipped, copies), tmp_path / f"deck{suffix}")
    assert (back.monsters, back.copies, back.notices) == (shipped, copies, [])


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
def test_no_cell_can_run_and_none_is_changed(suffix, tmp_path):
    monsters, path = [replace(plain(name=t), flavor=t) for t in RISKY], tmp_path / f"d{suffix}"
    assert exported("mayhem", Deck.of(monsters), path).monsters == monsters
    if suffix == ".xlsx":
        cells = [cell for row in load_workbook(path).active for cell in row if cell.value]
        assert {cell.data_type for cell in cells} == {"s", "n"}
        assert "=1+1" in [cell.value for cell in cells]
        return
    for delimiter in ",;\t":
        rows = csv.reader(io.StringIO(path.read_text("utf-8-sig")), delimiter=delimiter)
        assert [cell for row in rows for cell in row if re.match(r"[=+\-@]", cell)] == []


@settings(max_examples=15)
@given(st.lists(PIECES, min_size=10, max_size=10), st.sampled_from([".csv", ".xlsx"]))
def test_any_text_reads_back(tmp_path_factory, texts, suffix):
    path, rows = tmp_path_factory.mktemp("s") / f"d{suffix}", [{"a": t, "b": t} for t in texts]
    path.write_bytes(spreadsheet_bytes(rows, path))
    assert [row.cells for row in read_spreadsheet(path, Columns(["a", "b"], [], str)).rows] == rows


def test_a_failed_formula_is_refused_with_its_place(tmp_path):
    (tmp_path / "d.csv").write_text("name,flavor,skill\nGus,#NAME?,7")
    with pytest.raises(RingsideError, match=r"d.csv: row 2: flavor: .* the error #NAME\?"):
        GAMES["heroes"].library.find([str(tmp_path / "d.csv")])


def test_a_heading_of_two_words_may_be_written_with_a_space(tmp_path):
    path, shipped = tmp_path / "d.csv", GAMES["heroquest"].library.shipped()
    exported("heroquest", Deck.of(shipped), path)
    assert b"hard_way" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"hard_way", b"Hard Way"))
    assert GAMES["heroquest"].library.find([str(path)]).monsters == shipped


def test_a_dungeon_sheet_reads_as_its_files_would(tmp_path):
    text = "My monsters\n\nHealth;NAME;Warrior;Weapons;Defense;Notes\n"
    text += "6,0;Zoë;d8;axe d6, bite d4;2;x\n;;;;\n"
    (tmp_path / "d.csv").write_bytes(text.encode("cp1252"))
    found = GAMES["patrol"].library.find([str(tmp_path / "d.csv")])
    traits = {"health": 6, "warrior": "d8", "weapons": ["axe d6", "bite d4"], "defense": 2}
    assert [(kind.name, kind.traits) for kind in found.monsters] == [("Zoë", traits)]
    assert "read as Windows-1252" in found.notices[0]
    assert found.notices[1].endswith('the column "notes" is not used')
    with pytest.raises(RingsideError, match="another game's monsters, add --game"):
        deck.LIBRARY.find([str(tmp_path / "d.csv")])


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_is_found_from_its_file_and_survives_export(game, tmp_path):
    first = GAMES[game].library.shipped()[0]
    text = kind_toml(first, DUNGEON_GAMES[game]) if game in DUNGEON_GAMES else monster_toml(first)
    (tmp_path / "m.toml").write_text("Picture = 'art\\gus.png'\n" + text, encoding="utf-8")
    (tmp_path / "out").mkdir()
    found = GAMES[game].library.find([str(tmp_path / "m.toml")])
    assert found.monsters[0].picture == str(tmp_path.resolve() / "art" / "gus.png")
    assert exported(game, found, tmp_path / "out" / "d.csv").monsters == found.monsters
    assert "../art/gus.png" in (tmp_path / "out" / "d.csv").read_text("utf-8")
