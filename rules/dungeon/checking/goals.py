"""Faults of the goal: it must name something that is there for every party."""

from collections.abc import Iterator
from typing import Literal

from rules.core.errors import quoted
from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.checking.fault import Fault, guess
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure, Goal
from rules.dungeon.model.kinds import Role


def verb_for(role: Role | None) -> Literal["defeat", "rescue", "find"]:
    return "defeat" if role == "monster" else "rescue" if role == "bystander" else "find"


def wanted_by(goal: Goal, things: list[PlacedThing]) -> list[PlacedThing]:
    """The things that the party must get to."""
    if goal.verb == "clear":
        return [each for each in things if each.role == "monster" and not each.thing.hidden]
    return [
        each for each in things if each.name == goal.what and goal.verb not in ("reach", "story")
    ]


def room_to_reach(goal: Goal) -> int | None:
    return int(goal.what) if goal.verb == "reach" and goal.what.isdecimal() else None


def goal_faults(adventure: Adventure, grid: Grid, things: list[PlacedThing]) -> Iterator[Fault]:
    goal = adventure.goal
    if goal is None:
        cause = 'there is no goal; write one such as goal = { defeat = "Big Boss" }'
        yield Fault(cause, ("goal",), plain="There is no way to win yet. Choose a goal.")
    elif goal.verb == "story":
        if not any(ending.won for ending in adventure.endings):
            cause = "must be one of those in { braces }, unless one of the [[endings]] wins"
            yield Fault(f"goal: {cause}", ("goal",), plain="No ending wins yet. Write one.")
    elif cause := _room_fault(goal, grid) if goal.verb == "reach" else _target_fault(goal, things):
        yield Fault(f"goal: {cause}", ("goal", goal.verb), plain=f"The goal will not do: {cause}")


def _room_fault(goal: Goal, grid: Grid) -> str:
    room = room_to_reach(goal)
    if room not in grid.labels.values():
        return f"the map has no room {goal.what}"
    if any(grid.area_of[stairs] == room for stairs in grid.stairs[:1]):
        return f"the party starts in room {room}, and would win at once"
    return ""


def _target_fault(goal: Goal, things: list[PlacedThing]) -> str:
    wanted = wanted_by(goal, things)
    if not wanted and goal.verb == "clear":
        return "there are no monsters to clear out"
    if not wanted:
        if named := next((each for each in things if each.thing.kind == goal.what), None):
            return f"the {goal.what} in room {named.room} goes by {quoted(named.name)}: name that"
        advice = guess(goal.what, (each.name for each in things))
        return f"nothing in any room is called {quoted(goal.what)}{advice}"
    for entry in wanted:
        verb = verb_for(entry.role)
        if entry.role and goal.verb not in (verb, "clear"):
            return f'{entry.name} is no one to {goal.verb}; write "{verb}" for a {entry.role}'
    if (fewest := min(entry.thing.party for entry in wanted)) > 1:
        who = goal.what or "every monster"
        return f"{who} is there only for {fewest} or more heroes, so fewer would win at once"
    return ""
