import json

import msgspec
import pytest

from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.report import examine
from rules.dungeon.checking.contents import placed_things
from rules.dungeon.checking.names import name_faults
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Grid
from rules.dungeon.saves.storage import DungeonStorage
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.checking.test_checking import RULES, says
from tests.rules.dungeon.story.stories import HEAD, set_out, story

CAST = """
kinds = [{ kind = "scenery", name = "Crank", can = ["pull"], look = { like = "statue" } }]
rooms.2.things = ["Crank", "Princess", { kind = "Lizard Man", name = "Snagtooth" }]
[[events]]
when = { entered = 3 }
then = { end = "Home" }
[[events]]
when = { beaten = "Snagtooth" }
then = { end = "Soup" }
"""
BEGINS = "[[events]]\nwhen = 'begins'\n"
BEATEN = "[[events]]\nwhen = { beaten = 'Extra' }\n"
EXTRA = "[rooms.1]\nthings = { kind = 'Lizard Man', name = 'Extra', party = 3 }"
TALK = "[[talks]]\nwho = 'Princess'\nsays = 'Hello'\n"


def named(text, cast=CAST, head=HEAD, rules=RULES):
    adventure = story(rules, cast + text, head)
    grid, kinds = Grid(adventure.rows), adventure.kinds_with(library.shipped(rules))
    return name_faults(adventure, grid, placed_things(adventure, grid, kinds), rules, kinds)


@pytest.mark.parametrize(
    ("clause", "cause"),
    [
        ("go = 9", "the map has no room 9"),
        ("open = 1", "room 1 has no locked or secret door"),
        ("lock = 1, from = 3", "no door between rooms 1 and 3"),
        ("leave = 'Snagtoth'", 'did you mean "Snagtooth"?'),
        ("leave = 'Lizard Man'", 'goes by "Snagtooth"'),
        ("turn = 'Crank', to = 'foe'", "only a monster can change sides"),
        ("talk = 'Princess'", "has no conversation"),
        ("change = 'Princess', into = 'Big Bass'", 'did you mean "Big Boss"?'),
        ("change = 'Princess', into = 'Warrior'", "is a hero"),
        ("give = 'Snagtooth'", "cannot be carried"),
        ("take = 'Gold Cons'", 'did you mean "Gold Coins"?'),
        ("give = 'Gold Cons'", '?did you mean "Gold Coins"?'),
        ("say = 'Hi', who = 'Princes'", '?did you mean "Princess"?'),
        ("end = 'Hom'", 'did you mean "Home"?'),
        ("unset = 'dawn'", 'the flag "dawn" is never set'),
        ("set = 'dawn'", '?the flag "dawn" is set, but nothing asks'),
    ],
)
def test_a_wrong_name_is_found_at_its_clause(clause, cause):
    found = named(f"{BEGINS}then = ['heal', {{ {clause} }}]")
    says(found, cause)
    assert found[0].key == ("events", 2, "then", 1)
    assert found[0].plain.startswith("Event 3: ")


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        (f"{BEGINS}then = [{{ lock = 1 }}, {{ open = 2 }}, {{ say = 'Boo', who = 'Fog' }}]", []),
        (f"{BEGINS}then = [{{ give = 'bun' }}, {{ take = 'bun' }}]", []),
        ("[[events]]\nwhen = { used = 'Crank' }", []),
        ("[[events]]\nwhen = { covered = 'Princess' }", ["nothing can stand on Princess"]),
        (f"{BEGINS}then = [{{ end = 'Home' }}, 'heal']", ["?after the story ends"]),
        (TALK + TALK + "if = { visited = 1 }", ["?talk 1 always comes first"]),
        (TALK + "if = { visited = 1 }\n" + TALK + "once = true\n" + TALK, []),
        (TALK + "replies = { text = 'Hi', failure = 'No' }", ["?it has no roll"]),
        (TALK + "if = { visited = 1 }\nunless = { visited = 1 }", ["?rules out"]),
        ("[[rooms.1.ideas]]\ntext = 'Sit'\nat = 'Crak'", ['did you mean "Crank"?']),
        ("[rooms.1]\nthings = { kind = 'Statue', later = true }", ["?nothing has it arrive"]),
        (
            f"{BEGINS}then = {{ arrive = 'Statue' }}\n[rooms.1]\n"
            "things = { kind = 'Statue', party = 3, later = true }",
            ["?only for 3 or more heroes"],
        ),
        (
            f"{BEGINS}then = {{ leave = 'Statue' }}\n[rooms.1]\n"
            "things = { kind = 'Statue', party = 3 }",
            [],
        ),
        (f"{BEGINS}then = {{ arrive = 'Extra' }}\n{EXTRA}", []),
        (f"{BEGINS}then = {{ turn = 'Extra', to = 'foe' }}\n{EXTRA}", []),
        (f"{BEGINS}then = {{ turn = 'Extra', to = 'ally' }}\n{EXTRA}", ["?only for 3 or more"]),
        (f"{BEATEN}then = {{ earn = 5 }}\n{EXTRA}", []),
        (f"{BEATEN}then = [{{ earn = 5 }}, 'heal']\n{EXTRA}", ["?only for 3 or more"]),
    ],
)
def test_what_could_never_matter_is_named_and_what_could_is_not(text, causes):
    says(named(text), *causes)


def test_an_ending_with_no_words_is_worth_a_warning():
    says(named("", head=HEAD.replace(', text = "Tea."', "")), '?"Home": it has no words yet')


def test_endings_need_a_name_of_their_own_a_way_there_and_a_picture_that_can_be_drawn():
    more = '{ name = "Jam", picture = ["Snagtoth"] }, { name = "jam" }, { name = "Soup"'
    found = named("", head=HEAD.replace('{ name = "Soup"', more))
    says(found, "?nothing leads to it", "two endings", 'did you mean "Snagtooth"?')


def test_a_price_needs_coins_to_be_had():
    price = f"{BEGINS}if = {{ coins = 5 }}\nthen = [{{ end = 'Home' }}]\n"
    price += f"{BEGINS}then = [{{ end = 'Soup' }}]\n"
    heroquest = DUNGEON_GAMES["heroquest"]
    says(named(price, ""))
    says(named(price, "", rules=heroquest), "has no coins but those that the story gives")
    says(named(f"{price}{BEGINS}then = {{ earn = 5 }}", "", rules=heroquest))


def test_a_flag_that_is_never_set_has_its_line_and_column(tmp_path):
    text = f'game = "heroes"{HEAD}{CAST}{BEGINS}then = {{ set = "dawn" }}\nif = {{ flag = "dwan" }}'
    (path := tmp_path / "a.toml").write_text(text)
    [fault] = examine(path, DUNGEON_GAMES).faults
    assert (fault.line, fault.column) == (text.count("\n") + 1, 1)
    assert fault.cause == 'event 3: the flag "dwan" is never set; did you mean "dawn"?'


@pytest.mark.parametrize(
    "clause",
    [
        {"verb": "dance"},
        {"verb": "go", "what": "9"},
        {"verb": "go"},
        {"verb": "open", "what": "2", "other": "hall"},
        {"verb": "earn", "what": "-1"},
        {"verb": "end", "what": "Jam"},
        {"verb": "change", "what": "Crank", "other": "Nothing"},
        {"verb": "turn", "what": "Snagtooth", "other": "jelly"},
    ],
)
def test_a_save_with_a_damaged_story_is_refused(clause):
    storage = DungeonStorage(RULES)
    saved = json.loads(msgspec.json.encode(storage.dump_game(set_out(RULES, CAST).game)))
    saved["adventure"]["events"][1]["then"] = [clause]
    with pytest.raises(RingsideError, match=r"story: events\.1\.then\.0: "):
        storage.load_game(saved)
