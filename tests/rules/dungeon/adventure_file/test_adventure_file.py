import codecs
import re
import tomllib
from textwrap import indent

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.library import (
    adventures_folder,
    find_adventure,
    save_adventure,
    saved_adventures,
    self_contained,
    shipped_adventures,
)
from rules.dungeon.adventure_file.lines import Lines
from rules.dungeon.adventure_file.report import examine, read_adventure
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.delve.game import Delve
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.model.kinds import Kind
from rules.dungeon.play.setup import Setup, piece_of
from rules.games import DUNGEON_GAMES
from rules.heroes.ruleset import RULES
from tests.samples import SAMPLES

SAMPLE = SAMPLES / "adventure-1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")
MAP = TEXT.split('map = """\n')[1].split('"""')[0]
SID = Kind(
    "Sticky Sid", "monster", "Mostly raspberry.", {"like": "slime"}, ("castle",), {"skill": 9}
)
CELLAR = Adventure(
    game="heroes",
    name="Zoë's Cellar",
    rows=tuple(MAP.splitlines()),
    rooms={
        2: Room(
            "Scullery",
            "A tap drips.",
            things=(
                Thing("Lizard Man"),
                Thing("Lizard Man", "Hissbert", party=3, traits={"skill": 6}),
                Thing("Hidden Pit", at=(6, 7)),
            ),
        ),
        3: Room(
            dark=True,
            things=(Thing("Gold Coins", hidden=True, traits={"coins": 3}), Thing("Key", "jam key")),
        ),
        12: Room(lock="jam key", things=(Thing("Princess", "Aunt Maud"), Thing("Sticky Sid"))),
    },
    goal=Goal("rescue", "Aunt Maud"),
    theme="castle",
    intro='Aunt Maud went down for the jam and never came up.\n"Oh dear," says the cat.',
    victory="Jam for tea!",
    kinds=(SID,),
)
one_file_for_all = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def file(tmp_path):
    def write(text):
        path = tmp_path / "cellar.toml"
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return write


def changed(*pairs):
    text = TEXT
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def place_of(text, piece):
    before = text[: text.index(piece)].split("\n")
    return len(before), len(before[-1]) + 1


def test_the_sample_of_format_1_opens_with_no_warning():
    report = examine(SAMPLE, DUNGEON_GAMES)
    assert (report.adventure, report.findings) == (CELLAR, ())


SAVED_AS = {
    "byte order mark": codecs.BOM_UTF8 + TEXT.encode(),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": TEXT.encode("cp1252"),
    "trailing spaces": TEXT.replace("\n", "  \t\n"),
    "no last line end": TEXT.rstrip(),
    "all indented": indent(TEXT, "    "),
    "map indented by tabs": changed(MAP, indent(MAP, "\t")),
    "blank lines round the map": changed(MAP, f"\n\n{MAP}\n"),
    "map against its quotes": changed(f"\n{MAP}", MAP.rstrip()),
    "literal strings": TEXT.replace('"""', "'''"),
    "no format": changed("format = 1\n", ""),
    "keys in capitals": re.sub(
        r"\b(?!like)[a-z]+(?= = )|rooms(?=\.3)|kinds", lambda k: k[0].upper(), TEXT
    ),
    "names in other cases": changed(
        *('"heroes"', '"Heroes"', '"castle"', '"CASTLE"', '"Aunt Maud"', '"aunt  maud"'),
        *('"Lizard Man"', '"lizard man"', 'lock = "jam key"', 'lock = "Jam Key"'),
        *('["Sticky Sid"]', '["STICKY SID"]', "~~..L", "~~..l"),
    ),
    "one thing with no list": changed('["Sticky Sid"]', '"Sticky Sid"'),
    "yes for true": changed("dark = true", 'dark = "yes"'),
    "things as tables": changed(
        'things = [{ key = "jam key" }]', '[[rooms.3.things]]\nkey = "jam key"'
    ),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(file, way):
    assert read_adventure(file(SAVED_AS[way]), DUNGEON_GAMES) == CELLAR


@pytest.mark.parametrize(
    ("old", "new", "at", "cause"),
    [
        ("format = 1", "format = 3\nweather = 3", "format = 3", "from a newer Ringside"),
        ('"heroes"', '"heros"', "game =", 'did you mean "heroes"?'),
        ('"castle"', '"cave"', "theme =", 'did you mean "caves"?'),
        ("victory", "victry", "victry", 'did you mean "victory"?'),
        ("{ rescue =", "{ rescu =", "goal =", 'did you mean "rescue"?'),
        ('{ rescue = "Aunt Maud" }', '"Aunt Maud"', "goal =", "must be one of"),
        ('rescue = "Aunt Maud"', 'rescue = "Aunt Mod"', "rescue =", 'did you mean "Aunt Maud"?'),
        ("..~~..", "..~?..", "?", 'unknown sign "?"'),
        ("#...#####.#", "#.\t.#####.#", "\t", "use spaces"),
        ("#12...#", "#12.…##", "…", "three dots"),
        ("[rooms.2]", "[rooms.two]", "[rooms.two]", "such as [rooms.2]"),
        ("[[kinds]]", "[rooms.02]\n[[kinds]]", "[rooms.02]", "room 2 is given twice"),
        ("[[kinds]]", "[rooms.5]\n[[kinds]]", "[rooms.5]", "room 5 is not on the map"),
        ("dark = true", 'dark = "very"', "dark =", "room 3: dark: must be true or false"),
        ("dark = true", 'Intro = "Hi"', "Intro", 'move "intro" up'),
        ('["Lizard Man"', '["Lizzard"', '"Lizzard"', 'did you mean "Lizard Man"?'),
        ('["Lizard Man"', '["Gobln"', '"Gobln"', 'did you mean "Rock-Throwing Goblin"?'),
        ('["Lizard Man"', "[7777", "7777", "write a thing as"),
        ("skill = 6", "skill = 60", "skill = 60", "Hissbert: skill: must be a whole number"),
        ("skill = 6", "skil = 6", "skil =", 'did you mean "skill"?'),
        ("party = 3", "party = 6", "party =", "from 1 to 5"),
        ("[7, 8]", "[7]", "at = [", "a column and a row"),
        ("[7, 8]", "[7, 7]", "at = [", "Hidden Pit, at [7, 7], is in a wall"),
        ("skill = 9", 'skill = "lots"', 'skill = "lots"', '"Sticky Sid": skill: must be'),
        ('name = "Scullery"', "name = Scullery", "Scullery", "not valid TOML"),
    ],
)
def test_one_slip_is_one_fault_at_its_line_and_column(file, old, new, at, cause):
    text = changed(old, new)
    [fault] = examine(file(text), DUNGEON_GAMES).faults
    assert (fault.line, fault.column) == place_of(text, at)
    assert cause in fault.cause


@pytest.mark.parametrize("way", ["CRLF", "all indented", "blank lines round the map"])
def test_a_square_of_the_map_is_found_in_the_file(file, way):
    text = SAVED_AS[way].replace("..~~..", "..~?..")
    [fault] = examine(file(text), DUNGEON_GAMES).faults
    assert ((fault.line, fault.column), fault.square) == (place_of(text, "?"), (9, 2))


def test_all_faults_are_found_and_reading_names_the_first(file):
    path = file(changed('"castle"', "3", "skill = 6", "skill = 0, luck = 2", "[7, 8]", "[1, 1]"))
    assert [fault.line for fault in examine(path, DUNGEON_GAMES).faults] == [5, 30, 30, 31]
    with pytest.raises(RingsideError, match=r"cellar.toml: line 5, column 1: .*3 more faults"):
        read_adventure(path, DUNGEON_GAMES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not an adventure"),
        ('name = "Gravel Gus"\nhealth = 6', "not an adventure"),
        (changed('game = "heroes"', ""), '"game" is missing'),
        (changed('goal = { rescue = "Aunt Maud" }', ""), '"goal" is missing$'),
        (changed(MAP, ""), "the map has no floor"),
        (changed(MAP, MAP + "#" * 301), "301 × 10 squares, and the limit is 300 × 300$"),
        (changed(MAP, MAP + "#\n" * 292), "19 × 301 squares"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a text file"),
    ],
    ids=range(8),
)
def test_what_is_no_adventure_is_refused(file, text, cause):
    with pytest.raises(RingsideError, match=cause):
        read_adventure(file(text), DUNGEON_GAMES)


def lines_of_text(longest):
    letters = st.sampled_from(["a", "Zoë", "龍", " ", '"', '"""', "'''", "\\", "#", "-", "x" * 9])
    words = st.lists(letters, min_size=1, max_size=longest).map("".join)
    return words.map(lambda line: " ".join(line.split())).filter(bool)


@one_file_for_all
@given(
    name=lines_of_text(4),
    text=st.lists(lines_of_text(60), max_size=3).map("\n".join),
    goal=st.sampled_from([Goal("reach", "12"), Goal("clear"), Goal("find", "jam key")]),
    party=st.integers(1, 5),
    hidden=st.booleans(),
)
def test_what_is_written_reads_back_the_same(file, name, text, goal, party, hidden):
    room = Room(name, text, hidden, things=(Thing("Gold Coins", name, (3, 1), party, hidden),))
    adventure = replace(CELLAR, name=name, intro=text, goal=goal, rooms=CELLAR.rooms | {1: room})
    assert read_adventure(file(adventure_toml(adventure)), DUNGEON_GAMES) == adventure


def test_margins_are_not_written_and_things_keep_their_places():
    moved = replace(
        CELLAR.rooms[2], things=(*CELLAR.rooms[2].things[:2], Thing("Hidden Pit", at=(9, 8)))
    )
    rows = ("", *("   " + row for row in CELLAR.rows), " ")
    padded = replace(CELLAR, rows=rows, rooms=CELLAR.rooms | {2: moved})
    assert adventure_toml(padded) == adventure_toml(CELLAR)


@one_file_for_all
@given(
    st.lists(
        st.tuples(
            st.sampled_from([*re.finditer(r'"[^"\n]+"|\b\w+|\[[^\n]*\]|[#.<+]', TEXT)][20:]),
            st.sampled_from(
                ["", "0", "1", "-1", "2.5", "true", '""', "[]", "[[1]]", "{}", "<", " ", ":", "L",
                 "2024-01-01", "{ kind = 1 }", '"Warrior"', "kinds", "rooms", "map", "at", "key"]
            ),
        ),
        max_size=3,
        unique_by=lambda edit: edit[0].start(),
    )
)  # fmt: skip
def test_a_damaged_file_is_refused_with_a_place_or_else_can_be_played(file, edits):
    text = TEXT
    for found, new in sorted(edits, key=lambda edit: -edit[0].start()):
        text = text[: found.start()] + new + text[found.end() :]
    report = examine(file(text), DUNGEON_GAMES)
    for finding in report.findings:
        assert 1 <= finding.column <= len(text.split("\n")[finding.line - 1]) + 1
    if not report.faults:
        kinds = library.shipped(RULES)
        party = (piece_of(RULES, kinds["Warrior"]),)
        assert Delve(Setup(RULES, report.playable(), party, kinds)).start().world.pieces


def test_lines_finds_keys_however_toml_lets_them_be_written():
    text = """\
# a = 1 [not] "a key"
"Odd Key" . b = 'it # is' # c
when = 1979-05-27 07:32:00.5
list = [ # [
  1.5, \"\"\"two "" ] \\\"\"\" \"\"\"\"\", [ '''3'''', {x.y = 4} ],
]
[[t]]
[[t]]
[[t.u]]
[t.v]
w = -inf"""
    assert tomllib.loads(text)["list"][2][1]["x"]["y"] == 4
    for path, piece in {
        ("odd key", "b"): '"Odd',
        ("list", 0): "1.5",
        ("list", 2, 1, "x", "y"): "x.y",
        ("list", 2, 1, "absent"): "{x",
        ("t", 1, "u", 0): "[[t.u]]",
        ("t", 1, "v", "w"): "w =",
    }.items():
        assert Lines(text).of_key(path) == place_of(text, piece)


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_shipped_adventures_are_found_by_name_and_survive_being_written(file, rules):
    for adventure in shipped_adventures(rules):
        assert find_adventure(adventure.name.upper(), DUNGEON_GAMES) == adventure
        assert read_adventure(file(adventure_toml(adventure)), DUNGEON_GAMES) == adventure


def test_a_name_may_be_loose_and_a_near_one_is_offered():
    assert find_adventure("dark-dungeon", DUNGEON_GAMES).name == "The Dark Dungeon"
    with pytest.raises(RingsideError, match='did you mean "The Dark Dungeon"'):
        find_adventure("The Drak Dungeon", DUNGEON_GAMES)
    with pytest.raises(RingsideError, match=r"gone\.toml: cannot read"):
        find_adventure("gone.toml", DUNGEON_GAMES)


def test_keeping_loses_nothing_and_a_faulty_file_hides_no_other():
    save_adventure(CELLAR)
    second, path = save_adventure(replace(CELLAR, victory="Toast!"))
    assert (second.name, path.name) == ("Zoë's Cellar 2", "zoes-cellar-2.toml")
    (adventures_folder("heroes") / "bad.toml").write_text("map = ")
    adventures, [notice] = saved_adventures(RULES)
    assert adventures == [CELLAR, second]
    assert "bad.toml: line 1" in notice
    assert find_adventure("zoe's cellar", DUNGEON_GAMES) == CELLAR


def test_two_adventures_of_one_name_are_not_guessed_between():
    save_adventure(replace(CELLAR, name="The Dark Dungeon"))
    with pytest.raises(RingsideError, match="could be any of these files"):
        find_adventure("The Dark Dungeon", DUNGEON_GAMES)


def test_standing_alone_takes_in_only_the_users_kinds_that_are_used():
    pet = Kind("Pet")
    sid = replace(SID, traits={"carries": ["Pet"]})
    tougher = replace(library.shipped(RULES)["Lizard Man"], traits={"skill": 12})
    own = {kind.name: kind for kind in (sid, pet, tougher, Kind("Unused"))}
    alone = self_contained(replace(CELLAR, kinds=()), RULES, {**library.shipped(RULES), **own})
    assert alone.kinds == (tougher, sid, pet)
