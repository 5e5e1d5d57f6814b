"""The goal of a generated dungeon, and the words that begin and end it."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from rules.core.dice import Dice
from rules.dungeon.adventure import Goal, Room, Thing
from rules.dungeon.generator.themes import Tale, words
from rules.dungeon.kinds import Kinds

_VERBS: dict[str, Literal["rescue", "find"]] = {"bystander": "rescue", "treasure": "find"}


def goal_for(dice: Dice, rooms: Mapping[int, Room], kinds: Kinds) -> tuple[Goal, str]:
    """The last room's boss, or else a prisoner or a prize there; and what a sentence calls it."""
    finale = rooms[len(rooms)]
    counts = Counter(thing.name or thing.kind for room in rooms.values() for thing in room.things)
    goals = []
    for place, thing in enumerate(finale.things):
        name, role = thing.name or thing.kind, kinds[thing.kind].role
        if counts[name] > 1 or thing.party > 1 or thing.hidden:
            continue
        if place == 0 and role == "monster":
            goals.append((Goal("defeat", name), called(thing)))
        elif role == "bystander" or (role == "treasure" and thing.name):
            goals.append((Goal(_VERBS[role], name), called(thing)))
    if not goals:
        return Goal("reach", str(len(rooms))), f"the {finale.name}"
    return goals[0] if dice.fraction() < 0.3 else dice.pick(goals)


def called(thing: Thing) -> str:
    """`Hissbert`, but `the Goblin`."""
    name = thing.name or thing.kind
    if name.startswith("The "):
        return f"the {name[4:]}"
    return name if thing.name else f"the {name}"


def told(tale: Tale, place: str, boss: str, goal: Goal, what: str) -> tuple[str, str]:
    """The intro and the victory."""
    intro = tale.intro.replace(". {boss}", ". {Boss}")
    intro = "{Boss}" + intro[6:] if intro.startswith("{boss}") else intro
    intro = intro.format(place=place, boss=boss, Boss=boss[:1].upper() + boss[1:])
    charge, triumph = words().charges[goal.verb], words().triumphs[goal.verb]
    return f"{intro} {charge.format(what=what)}", f"{triumph.format(what=what)} {tale.victory}"
