"""Any text is either read or refused with a RingsideError, and what is read can be written back.

Whole files are in `tests/test_formats.py`, and faces and adventures beside their other tests.
"""

import tomllib
from contextlib import suppress

import pytest
import tomlkit
from hypothesis import example, given
from hypothesis import strategies as st

from rules.core.dice import Dice
from rules.core.errors import Faults, RingsideError
from rules.core.storage.files import read_text, read_toml, slug
from rules.core.storage.saves import name_in, with_name
from rules.core.text import plain_name, whole_number
from rules.core.user_files.fields import SomeOf
from rules.core.user_files.keys import key_for
from rules.core.user_files.monster_library import look_cell, look_in
from rules.core.user_files.tabs import guarded, unguarded
from rules.dungeon.adventure_file.lines import Lines
from rules.dungeon.kind_files.cells import from_cell, to_cell
from rules.dungeon.map.grid import Grid
from rules.dungeon.model import actions as deeds
from rules.dungeon.saves.storage import _runs, _squares
from rules.heroquest.ratings import read_rating, write_rating
from rules.mayhem.deck import shipped
from rules.mayhem.match import Mayhem
from rules.mayhem.state import Entrant
from tests.rules.heroquest.contest import samples as contests

MAYHEM = Mayhem([Entrant(name, shipped()[0]) for name in "AB"])
CONTEST = contests.sample(Dice(0))
ODD = [" ", "\n", "\0", "²", "٣", "５", "ß", "İ", "\ud800", "-", "0", "1", "9" * 5000]


def look_of_cell(text):
    with Faults() as faults:
        return look_in({"look": text}, faults)


def jumbles(*words):
    """Mostly a parser's own words, since other text is turned away at the door."""
    return st.lists(st.sampled_from([*words * 3, *ODD]), max_size=6).map("".join)


NOTATIONS = {
    "rating": (read_rating, write_rating, jumbles("5", "13", "20", "M", "w", "2")),
    "number": (lambda t: whole_number(t, -9, 999), str, jumbles("6", ".0", ",00", "E+", "2", "+")),
    "name": (plain_name, str, jumbles("e", "\u0301", "\u200b", "\t", "Zoë", "\u00a0")),
    "look": (look_of_cell, look_cell, jumbles("hat", "=", ":", ",", '"', "a=b")),
    "mayhem": (MAYHEM.read_action, MAYHEM.write_action, jumbles("b2", " north", "roll 4", "left")),
    "dungeon": (
        deeds.read_action,
        deeds.write_action,
        jumbles("roll ", "walk ", "say ", "tick ", "begin", "[1,2]", ",", '"x"', "7", "]", "null"),
    ),
    "contest": (
        CONTEST.read_action,
        CONTEST.write_action,
        jumbles('["bid",[1],5]', '["pass"', '["engage",', "[1]", "]", "7", ",", "[" * 5000),
    ),
    "seen": (_squares, _runs, jumbles("1:2-5", "3:0-0", " ", "9:9-1", ":", "999")),
}


@pytest.mark.parametrize("notation", NOTATIONS)
@given(st.data())
def test_a_notation_is_refused_or_reads_back(notation, data):
    read, write, texts = NOTATIONS[notation]
    try:
        value = read(data.draw(texts))
    except RingsideError:
        return
    assert read(write(value)) == value


@pytest.mark.parametrize("notation", NOTATIONS)
def test_no_odd_letter_alone_or_in_a_word_raises_anything_else(notation):
    read, refused = NOTATIONS[notation][0], 0
    for text in (form.format(odd) for odd in ODD for form in ("{}", "roll {}", "1:1-{}", "{}M")):
        try:
            read(text)
        except RingsideError:
            refused += 1
    assert refused


@given(st.frozensets(st.tuples(st.integers(-1, 9), st.integers(-1, 3))))
def test_any_set_of_squares_reads_back(squares):
    assert _squares(_runs(squares)) == squares


@given(st.lists(st.text("#. <+L'S~:12é", max_size=7), max_size=6))
def test_any_map_has_areas_that_share_no_square_and_steps_that_go_both_ways(rows):
    with suppress(RingsideError):
        grid = Grid(rows)
        squares = [square for area in grid.areas.values() for square in area]
        assert sorted(squares) == sorted(grid.area_of)
        for square in grid.ground:
            assert all(square in grid.steps(to) for to in grid.steps(square) if to in grid.ground)


WORDS = st.text("ab ,;=\"'#[]{}\\é\n", max_size=6)
VALUES = st.recursive(
    st.booleans() | st.integers(-99, 99) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


@given(VALUES.filter(lambda value: not isinstance(value, str)))
def test_a_number_flag_list_or_table_reads_back_from_its_cell(value):
    field = SomeOf("key", choices=()) if isinstance(value, list) else None
    assert from_cell(str(to_cell(value, field)), field) == value


@given(jumbles("=", "'", ";", "@", "#N/A", "+", "a"), st.booleans())
def test_a_cell_that_could_run_as_a_formula_reads_back_as_text(text, typed):
    assert unguarded(guarded(text, typed)) == text
    assert not guarded(text).startswith(("=", "+", "-", "@"))


@given(st.dictionaries(WORDS.map(key_for), VALUES, min_size=1, max_size=4))
def test_every_key_of_any_toml_is_found_on_a_line_of_its_own_file(data):
    text = tomlkit.dumps(data)
    lines = Lines(text)
    places = {lines.of_key((key,)) for key in tomllib.loads(text)}
    assert len(places) == len(data)
    assert all(column <= len(text.split("\n")[line - 1]) for line, column in places)


@given(
    st.lists(st.sampled_from([b"\xff\xfe", b"\xef\xbb\xbf", b"\0", b"\r", b"a=", b"1", b"\x81"]))
)
def test_any_bytes_are_read_as_plain_text_or_refused(tmp_path_factory, pieces):
    (path := tmp_path_factory.getbasetemp() / "any.toml").write_bytes(b"".join(pieces))
    with suppress(RingsideError):
        assert not {"\0", "\r"} & set(read_text(path))
        assert isinstance(read_toml(path), dict)


@given(st.text())
@example("ﬁ" * 59 + "ß")
def test_any_name_makes_a_file_name_that_every_system_takes(name):
    stem = slug(name)
    assert stem.replace("-", "").isalnum()
    assert len(f"{stem}.toml".encode()) <= 255


@given(st.text('a"\\é龍 ', min_size=1, max_size=40).map(str.split).filter(bool).map(" ".join))
def test_a_name_is_put_in_a_save_and_taken_out_again(name):
    bare = with_name(b'{"format": 1, "log": [{"name": "kept"}]}', "")
    assert (name_in(bare), name_in(with_name(bare, name))) == ("", name)
    assert with_name(with_name(bare, name), "") == bare
