import json

import msgspec
import pytest

from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.model.actions import Answer, Do, Walk
from rules.dungeon.model.vocabulary import sentence
from rules.dungeon.saves.storage import DungeonStorage
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.story.stories import reading, set_out, story

PATROL = DUNGEON_GAMES["patrol"]
every_game = pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
LOCKED = (16, 3)

GATEKEEPER = """
kinds = [{ kind = "bystander", name = "Tilly", look = { like = "child" } }]

[rooms.1]
things = [{ kind = "Tilly", at = [2, 5] }, { kind = "Statue", at = [6, 2], later = true }]

[[rooms.1.ideas]]
text = "Look under the mat"
answer = "A bun!"
then = [{ give = "bun" }]

[[talks]]
who = "tilly"
if = { flag = "FED" }
says = "Shall I open the door?"
replies = [{ text = "Yes", then = [{ open = 3 }, { leave = "Tilly" }] }]

[[talks]]
who = "Tilly"
says = "I am hungry."
replies = [
  { text = "Why?", answer = "No lunch." },
  { text = "Have a bun", if = { has = "bun" }, then = [{ take = "bun" }, { set = "fed" }] },
]

[[events]]
when = { flag = "fed" }
then = [{ arrive = "Statue" }, { goal = "Go east" }, { describe = 2, as = "Crumbs." }]

[[events]]
when = { entered = 3 }
unless = { has = "bun" }
then = [{ news = "They fed me.", who = "Tilly" }, { end = "home" }]
"""


def labels(sitting):
    return [choice.label for choice in sitting.game.question(sitting.state).choices]


def speak(sitting, name):
    sitting.act(Do(0, "talk", sitting[name].id))


@every_game
def test_an_idea_a_conversation_and_two_events_make_a_story(rules):
    sitting = set_out(rules, GATEKEEPER)
    speak(sitting, "Tilly")
    assert labels(sitting) == ["Why?", "Goodbye"]
    sitting.then("Why?")
    assert not sitting.state.pending
    sitting.act(Do(0, "room-1-idea-0"))
    assert sitting.world.keys == ("bun",)
    assert sitting["Statue"].gone
    assert Do(0, "room-1-idea-0") not in sitting.game.actions(sitting.state)
    speak(sitting, "Tilly")
    assert labels(sitting) == ["Have a bun", "Goodbye"]
    sitting.then("Have a bun")
    assert sitting.game.question(sitting.state).text == "Shall I open the door?"
    sitting.then("Yes")
    assert sitting.world.keys == ()
    assert sitting.world.doors[LOCKED] == "open"
    assert sitting["Tilly"].gone
    assert sitting["Statue"].known
    assert sitting.world_view.quest == "Go east"
    for square in (6, 3), LOCKED:
        sitting.act(Walk(square))
    assert "Crumbs." in sitting.log
    assert (sitting.world.won, sitting.world.story.ending) == (True, "Home")
    assert sitting.world.story.news[0].look == {"like": "child"}


def test_two_events_that_read_one_flag_make_a_switch():
    sitting = set_out(
        PATROL,
        """
        rooms.1.ideas = { text = "Click", repeats = true, then = { set = "click" } }
        [[events]]
        when = { flag = "click" }
        repeats = true
        if = { flag = "on" }
        then = [{ unset = "on" }, { unset = "click" }]
        [[events]]
        when = { flag = "click" }
        repeats = true
        unless = { flag = "on" }
        then = [{ set = "on" }, { unset = "click" }]
        """,
    )
    seen = [sitting.act(Do(0, "room-1-idea-0")).world.story.flags for _ in range(3)]
    assert seen == [("on",), (), ("on",)]


def test_a_walk_stops_in_a_known_room_where_something_now_happens():
    sitting = set_out(
        PATROL,
        """
        rooms.1.ideas = { text = "Whistle", then = { set = "heard" } }
        events = [{ when = { entered = 2 }, if = { flag = "heard" }, then = { end = "Soup" } }]
        """,
    )
    for square in (6, 3), (12, 3), (1, 1):
        sitting.act(Walk(square))
    sitting.act(Do(0, "room-1-idea-0")).act(Walk((12, 3)))
    assert sitting[sitting.world.pieces[0].name].at == (6, 3)
    assert (sitting.world.ending, sitting.world.won) == ("defeat", False)


def test_a_story_is_written_and_saved_whole():
    adventure = story(PATROL, GATEKEEPER)
    assert story(PATROL, adventure_toml(adventure).replace('game = "patrol"', ""), "") == adventure
    sitting, storage = set_out(PATROL, GATEKEEPER), DungeonStorage(PATROL)
    sitting.act(Do(0, "room-1-idea-0"))
    speak(sitting, "Tilly")
    sitting.then("Have a bun").act(Answer("goodbye"))
    written = storage.dump_game(sitting.game), storage.dump_state(sitting.state)
    game, state = json.loads(msgspec.json.encode(written))
    game = storage.load_game(game)
    assert game.setup.adventure == adventure
    assert storage.load_state(game, state) == sitting.state


def test_an_event_reads_as_one_sentence():
    adventure = story(PATROL, GATEKEEPER)
    assert sentence(adventure.events[1], adventure.room_name) == (
        "When the party enters Room 3, unless the party has bun: "
        "Tilly will tell the town “They fed me.”; the story ends with “Home”."
    )


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ("when = { enterd = 2 }", 'did you mean "entered"'),
        ("then = { set = 'a' }", '"when" is missing'),
        ("when = 'begins'\nthen = { set = 'a', open = 2 }", "braces of their own"),
        ("when = 'begins'\nthen = { say = 'Hi' }", '"who" is missing'),
        ("when = 'begins'\nthen = { open = 'hall' }", "number"),
        ("when = 'begins'\nthen = 'open'", "needs its room"),
        ("when = 'begins'\nthen = { turn = 'A', to = 'frend' }", 'did you mean "friend"'),
    ],
)
def test_a_faulty_event_is_named(event, cause):
    [fault] = reading(PATROL, f"[[events]]\n{event}").faults
    assert cause in fault.cause
    assert fault.key[:2] == ("events", 0)
