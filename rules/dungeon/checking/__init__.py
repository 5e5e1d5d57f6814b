"""What is wrong with an adventure, and what in it cannot be reached."""

from typing import Any

from rules.core.errors import RingsideError
from rules.dungeon.checking.blanks import blank_faults
from rules.dungeon.checking.contents import PlacedThing, content_faults, placed_things
from rules.dungeon.checking.fault import Fault
from rules.dungeon.checking.gifts import with_givers
from rules.dungeon.checking.goals import goal_faults
from rules.dungeon.checking.names import name_faults
from rules.dungeon.checking.proof.stage import Stage
from rules.dungeon.checking.reach import reach_faults
from rules.dungeon.checking.walls import map_faults
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.play.ruleset import Ruleset


def faults(adventure: Adventure, rules: Ruleset[Any], kinds: Kinds) -> list[Fault]:
    """Every fault, then every warning. With no fault, any party can win it.

    `kinds` need not include the adventure's own.
    """
    try:
        grid = Grid(adventure.rows)
    except RingsideError as error:
        return [Fault(error.cause, ("map",))]
    kinds = adventure.kinds_with(kinds)
    return faults_on(grid, placed_things(adventure, grid, kinds), adventure, rules, kinds)


def faults_on(
    grid: Grid,
    things: list[PlacedThing],
    adventure: Adventure,
    rules: Ruleset[Any],
    kinds: Kinds,
    hurried: bool = False,
) -> list[Fault]:
    """The same, for a caller who has the grid, the placed things and all the kinds already.

    A `hurried` check of a long story has `UNFINISHED` in place of what takes a long search.
    """
    if not grid.ground:
        cause = "the map has no floor: draw rooms of dots (.) inside walls (#)"
        return [Fault(cause, ("map",), plain="There is no floor yet. Draw a room.")]
    story = [*blank_faults(adventure), *name_faults(adventure, grid, things, rules, kinds)]
    found = [
        *map_faults(grid),
        *content_faults(adventure, grid, things, rules, kinds),
        *goal_faults(adventure, grid, things),
        *story,
    ]
    # A story cannot be played through until every name in it stands for something.
    if grid.stairs and all(fault.warning for fault in story):
        spoken = with_givers(adventure, things, rules, kinds)
        unwritten = [("talks", n) for n in range(len(adventure.talks), len(spoken.talks))]
        proved = reach_faults(
            Stage(spoken, grid, things, rules, kinds), [f.key for f in found], hurried
        )
        found += (fault for fault in proved if fault.key[:2] not in unwritten)
    return sorted(found, key=lambda fault: fault.warning)
