from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.mayhem.faces import Face
from rules.mayhem.monster_file import monster_toml, read_monster
from tests.rules.mayhem.builders import random_monster

ZOE = """name = "Zoë O'Gore"
health = 6  # was 7
move = 3
offense = ["1 DAM", "1 dam (r)", "2 DAM", "step 1, 2 DAM", "3 DAM, push 1", "4 DAM, recoil 1"]
defense = ["-", "1 DEF", "1 DEF, 1 DAM", "2 DEF", "2 DEF, heal 1", "3 DEF"]
"""


def read(folder, data):
    path = folder / "zoe.toml"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return read_monster(path)


def test_reads_a_monster(tmp_path):
    zoe = read(tmp_path, f'format = 1\ngame = "mayhem"\nflavor = "Hi."\n{ZOE}[look]\neyes = 3')
    assert (zoe.name, zoe.health, zoe.move, zoe.flavor) == ("Zoë O'Gore", 6, 3, "Hi.")
    assert (zoe.offense[1], zoe.defense[5]) == (Face(ranged=1), Face(defense=3))
    assert zoe.look == {"eyes": "3"}


@pytest.mark.parametrize(
    "data",
    [
        *(ZOE.encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        ZOE.replace("\n", "\r\n"),
        ZOE.replace("\n", "\r"),
        ZOE.replace(" ", "\u00a0"),
        ZOE.replace("health = 6", 'health = "6.00E+00"'),
        ZOE.replace("ë", "e\u0308"),
        ZOE.replace("health = 6", 'Health = "6"').replace("move = 3", "move = 3.0"),
        ZOE.replace("offense", "offence").replace("defense", "DEFENCE"),
    ],
    ids=range(12),
)
def test_reads_it_as_people_save_it(tmp_path, data):
    assert read(tmp_path, data) == read(tmp_path, ZOE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("move = 3\n", "", 'the key "move" is missing'),
        ("health", "helth", 'unknown key "helth"; did you mean "health"?'),
        ("health = 6", "health = 0", "health: must be a whole number from 1 to 30, not 0"),
        ("health = 6", "health = 31", "health: must be a whole number from 1 to 30, not 31"),
        ("health = 6", "health = 6.5", 'health: must be a whole number from 1 to 30, not "6.5"'),
        ("health = 6", "health = true", "health: must be a whole number"),
        ("move = 3", "move = 10", "move: must be a whole number from 0 to 9, not 10"),
        ('"1 DAM", ', "", "offense: needs 6 faces, and this has 5"),
        ("heal 1", "heel 1", 'defense 5: unknown effect "heel"; did you mean "heal"?'),
        ('"3 DEF"', "3", 'defense 6: cannot read "3"; write "3 DAM" or "3 DEF"'),
        ('"3 DEF"', "true", "defense 6: must be text in quotes"),
        ("Zoë", "Z" * 34, "name: a name is at most 40 characters, and this has 41"),
        ("Zoë O'Gore", " ", "name: a name cannot be empty"),
        ("Zoë", "\\u001b[31m", "name: a name cannot hold control characters"),
        ("move = 3", "move = ", "line 3, column 8: not valid TOML"),
        ('"Zoë O\'Gore"', "“Zoë", "line 1, column 8: not valid TOML: invalid value; put text in"),
        ("move = 3", "move = 3\nMove = 4", 'the key "move" is given twice'),
        (
            "move = 3",
            "move = 3\nformat = 2\nwings = 1",
            "format: format 2 is from a newer Ringside",
        ),
        ("move = 3", 'move = 3\ngame = "chess"', 'game: must be "mayhem"'),
        ("move = 3", "move = 3\n[look]", 'the key "offense" is missing; move it above the [look]'),
        ("move = 3", 'move = 3\nlook = "big"', "look: must be a table"),
        ("move = 3", "move = 3\n#" + "x" * 5_000_000, "the file is over the limit of 5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_gets_one_line_with_the_file_the_place_and_the_cause(tmp_path, old, new, message):
    with pytest.raises(RingsideError) as error:
        read(tmp_path, ZOE.replace(old, new, 1))
    assert str(error.value).startswith(f"{tmp_path / 'zoe.toml'}: {message}")
    assert "\n" not in str(error.value)


def test_a_picture_is_not_a_monster(tmp_path):
    with pytest.raises(RingsideError, match="not a text file"):
        read(tmp_path, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


@given(st.integers(), st.text("aZ é\"'\\#[]=ж", min_size=1, max_size=30).map(str.split))
def test_a_written_monster_reads_back_the_same(tmp_path_factory, seed, words):
    text = " ".join(["A", *words])
    monster = replace(random_monster(Dice(seed)), name=text, flavor=text, look={text: text})
    assert read(tmp_path_factory.mktemp("m"), monster_toml(monster)) == monster


def test_rewriting_a_file_keeps_its_comments_and_spelling(tmp_path):
    zoe = read(tmp_path, ZOE.replace("offense", "Offence"))
    changed = replace(zoe, health=5, offense=(Face(dam=2), *zoe.offense[1:]), look={"hat": "crown"})
    text = monster_toml(changed)
    assert "health = 5  # was 7" in text
    assert 'Offence = ["2 DAM", "1 dam (r)",' in text
    assert read(tmp_path, text) == changed
