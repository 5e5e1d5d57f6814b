"""Cramped dungeons full of monsters, in which bots might find nothing to do."""

from rules.core.autoplay import steps
from rules.core.options import usual_options
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import PACE, sample_party
from rules.dungeon.checking import faults
from rules.dungeon.delve.game import Delve
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.model.kinds import of_role
from rules.dungeon.play.setup import Setup

LONGEST = 3_000  # actions and rolls; a game that goes on longer has stalled
MOST_MONSTERS = 12


def cramped_map(dice):
    """Two small rooms in a row, perhaps with a corridor between; and the second one's squares."""
    first, passage, second = dice.between(3, 4), dice.pick([0, 0, 1, 3]), dice.between(1, 4)
    depths = dice.between(2, 3), dice.between(1, 3)
    row = dice.between(0, min(depths) - 1)
    way = dice.pick("++'") + ("." * passage + dice.pick("+'") if passage else "")
    rows = [
        ("." if y < depths[0] else "#") * first
        + (way if y == row else "#" * len(way))
        + ("." if y < depths[1] else "#") * second
        for y in range(max(depths))
    ]
    rows[0] = "1<" + rows[0][2:-1] + "2"
    wall = "#" * (len(rows[0]) + 2)
    return (wall, *(f"#{row}#" for row in rows), wall), second * depths[1]


def cramped_adventure(rules, kinds, dice):
    """One that `dungeon check` passes. Most hold a few monsters, and some as many as fit."""
    while True:
        rows, floor = cramped_map(dice)
        band = [dice.pick(of_role(kinds, "monster")).name for _ in range(2)]
        many = min(floor, MOST_MONSTERS if dice.fraction() < 0.15 else dice.between(1, 3))
        things = [Thing(dice.pick(band), hidden=dice.fraction() < 0.05) for _ in range(many)]
        clutter = [k for k in kinds.values() if k.role not in ("hero", "monster", "spell", "key")]
        things += [Thing(dice.pick(clutter).name) for _ in range(dice.between(0, 2))]
        rooms = {
            1: Room(things=(Thing(dice.pick(clutter).name),) * (dice.fraction() < 0.2)),
            2: Room(dark=dice.fraction() < 0.25, things=tuple(things[:floor])),
        }
        goal = dice.pick([Goal("clear"), Goal("defeat", things[0].kind), Goal("reach", "2")])
        adventure = Adventure(rules.name, "A tight spot", rows, rooms, goal)
        if all(fault.warning for fault in faults(adventure, rules, kinds)):
            return adventure


def crowded(rules, dice, as_written=False):
    kinds = library.shipped(rules)
    party = sample_party(rules, kinds, dice, dice.pick([1, 2, 3, 4, 4, 5, 5]))
    options = usual_options(rules.options, as_written)
    return Delve(Setup(rules, cramped_adventure(rules, kinds, dice), party, kinds, options))


def stalls(game, dice):
    """Whether bots fail to bring a game to its end."""
    played = steps(game, [Bot(game, PACE)] * len(game.players), dice, LONGEST)
    return not any(state.world.ending for state, _ in played)
