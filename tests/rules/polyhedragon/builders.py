"""Polyhedragon's heroes, with their HP already rolled, facing whatever a test needs."""

from msgspec.structs import replace

from rules.dungeon.model.adventure import Room, Thing, mapless
from rules.dungeon.model.kinds import Kind
from rules.dungeon.play.setup import piece_of
from rules.polyhedragon.basics.items import TOOL_TABLE
from rules.polyhedragon.ruleset import RULES
from tests.rules.dungeon.builders import Sitting, adventure_of

TOOLS = {tool.name: tool for row in TOOL_TABLE for tool in row}
SHARP, QUIRKS = ["sharp-tools"], ["quirks"]


def hero(calling, hp=20, name=None):
    """Named after their class."""
    return piece_of(RULES, Kind(name or calling, "hero", traits={"class": calling, "hp": hp}))


def group(kind, hp=10, name="", **traits):
    return Thing(kind, name, traits=({"hp": hp} if hp else {}) | traits)


def _party(classes):
    return [*map(hero, classes.split())]


def _set_out(sitting, tools):
    """A Thief rolls two disguises, and then swaps them for the tools that the test wants."""
    sitting.begin()
    for thief in [h for h in sitting.world_view.heroes() if h.sheet.calling == "Thief"]:
        sitting.then(3, 3)
        sitting.set(thief.name, kit=(*sitting[thief.name].sheet.kit[:2], *map(TOOLS.get, tools)))
    return sitting


def facing(classes, *things, tools=(), kinds=(), **terms):
    """With no map. If there are monsters, the fight has begun and it is the first hero's turn."""
    things = tuple(group(each) if isinstance(each, str) else each for each in things)
    arena = replace(mapless(RULES.name), rooms={1: Room(things=things)}, kinds=tuple(kinds))
    return _set_out(Sitting(RULES, _party(classes), arena, **terms), tools)


def mapped(classes, *things, tools=(), rooms=None, goal=None, **terms):
    """In room 1 of three, with the things in room 2."""
    adventure = adventure_of(RULES, *things, rooms=rooms, goal=goal)
    return _set_out(Sitting(RULES, _party(classes), adventure, **terms), tools)


def hp(sitting, name):
    return sitting[name].sheet.hp


def carried(sitting, name):
    return [item.name for item in sitting[name].sheet.kit]


def marks(sitting, name):
    return list(RULES.summary(sitting.world_view, sitting[name]).conditions)


def going(sitting):
    return sitting.world_view.going().name


def answers(sitting):
    return [choice.label for choice in sitting.game.question(sitting.state).choices]


def wait(sitting, *names):
    for name in names:
        sitting.do(name, "End turn")
    return sitting


def intent(sitting, name):
    """The deed that the computer likes best for a piece, and its target."""
    deed = next(d for d in RULES.decide(sitting.world_view, sitting[name]) if allowed(sitting, d))
    return sitting.label(deed), None if deed.target is None else sitting.world_view[
        deed.target
    ].name


def allowed(sitting, action):
    return not sitting.game.objection(sitting.state, action)


def give(sitting, name, treasure):
    item = piece_of(RULES, sitting.game.setup.kinds[treasure]).sheet.item
    return sitting.set(name, kit=(*sitting[name].sheet.kit, item))
