"""Doors that only the story opens, and the words for places out of doors."""

import pytest

from rules.dungeon.model.actions import SetFlag, Walk
from rules.dungeon.play.play import Play
from rules.games import DUNGEON_GAMES
from rules.heroquest.dungeon.play.outcomes import _show_shortcut
from rules.patrol.basics import locks
from tests.rules.dungeon.story.stories import HEAD, set_out

PATROL, DOOR = DUNGEON_GAMES["patrol"], (16, 3)
OPENS = 'events = { when.used = "Lever", then.open = 3 }\n'
LEVER = 'rooms.1.things = [{ kind = "Lever" }]\n'
BRASS = 'rooms.3.lock = "brass key"\n'


def at_the_door(text, rules=PATROL):
    return set_out(rules, text, heroes=2).walk((6, 3)).walk((15, 3))


@pytest.mark.parametrize(
    ("text", "pickable", "words"),
    [
        (LEVER + OPENS, False, "It has no lock to pick: something else opens it."),
        (LEVER + OPENS + BRASS, False, "It has no lock to pick: something else opens it."),
        (
            OPENS + BRASS + 'rooms.1.things = [{ kind = "Lever", inside = ["brass key"] }]',
            True,
            "It needs the brass key.",
        ),
        (BRASS, True, "No key here fits it."),
        ("", True, "No key here fits it."),
    ],
)
def test_a_door_that_only_the_story_opens_has_no_lock(text, pickable, words):
    table = at_the_door(text)
    assert table.game.objection(table.state, Walk(DOOR)) == f"The door is locked. {words}"
    assert (DOOR in locks.in_sight(table.world_view)) == pickable  # for bots and spells too
    for deed in ("Pick the lock", "Force the lock"):
        refusal = table.refusal(table.world_view.heroes()[0].name, deed, DOOR)
        assert ("no lock to pick" in refusal) != pickable


@pytest.mark.parametrize(("text", "door"), [(LEVER + OPENS, "locked"), (LEVER, "shut")])
def test_nor_does_a_shortcut_open_it(text, door):
    table = at_the_door(text, DUNGEON_GAMES["heroquest"])
    play = Play(table.game.setup, table.world, ())
    _show_shortcut(play, play[0])
    assert play.door(DOOR) == door


@pytest.mark.parametrize(
    ("theme", "between", "home"),
    [("forest", "A path", "where you came in"), ("castle", "A corridor", "the stairs")],
)
def test_out_of_doors_there_are_no_corridors_or_stairs(theme, between, home):
    event = 'events = { when.flag = "owl", then.tell = "Hoo!" }'
    head = HEAD.replace("#2", "#.")
    table = set_out(PATROL, f'theme = "{theme}"\n{event}', head, refereed=True).walk((6, 3))
    view = table.walk((8, 3)).world_view
    assert view.setup.place_name(view.grid.area_of[8, 3]) == between
    assert table.refusal(view.walker().name, "Go home") == f"Walk back to {home} first."
    assert f"{between}. Hoo!" in table.act(SetFlag("owl", True)).log
