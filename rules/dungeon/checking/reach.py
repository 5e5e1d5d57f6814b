"""What the party cannot get to, and why."""

from collections.abc import Collection, Iterator, Set
from functools import cached_property

from rules.dungeon.checking import outcomes
from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.checking.fault import Fault
from rules.dungeon.checking.goals import wanted_by
from rules.dungeon.checking.proof.findings import Findings
from rules.dungeon.checking.proof.script import GOAL
from rules.dungeon.checking.proof.stage import Stage
from rules.dungeon.checking.proof.zones import Zone, far_banks
from rules.dungeon.map.grid import Square, beside
from rules.dungeon.model.clauses import KeyPath, clauses

_STORY = "the story never lets the party get there"
_SEARCH = "Heroes must search out a secret door or a hidden key to win."


class _Reach:
    """The squares that could be reached with more and more help, to name what is in the way."""

    def __init__(self, stage: Stage, hurried: bool) -> None:
        self.stage, self.grid, self.findings = stage, stage.grid, Findings(stage, hurried)

    @cached_property
    def if_all_happened(self) -> Set[Square]:
        return self.flood(self.stage.zones.barred)

    @cached_property
    def unfurnished(self) -> Set[Square]:
        return self.flood(self.stage.zones.barred - self.stage.furniture)

    @cached_property
    def flying(self) -> Set[Square]:
        return self.flood(frozenset())

    @cached_property
    def leaps(self) -> dict[Square, list[Square]]:
        """Every ladder; and, as if from the stairs, every room that an event takes the party to."""
        stage = self.stage
        rooms = (int(c.what) for *_, c in clauses(stage.adventure) if c.verb == "go")
        leaps = {self.grid.stairs[0]: [*map(stage.middle, rooms)]}
        for ladder in stage.ladders:
            if end := stage.far_end(ladder):
                for square in stage.by(ladder.squares):
                    leaps.setdefault(square, []).extend(stage.by(end.squares))
        return leaps

    def flood(self, barred: Set[Square]) -> Set[Square]:
        """From the stairs, through every lock. Two straight steps can replace any diagonal."""
        grid, climbs = self.grid, self.stage.rules.climbs_chasms
        reached = grid.stairs[:1]
        unseen = {*grid.ground, *grid.doors}.difference(barred, reached)
        for square in reached:
            steps = beside(square)
            if climbs and not grid.chasms.isdisjoint(steps):
                steps += far_banks(grid, square)
            reached += (fresh := unseen.intersection(steps + self.leaps.get(square, [])))
            unseen -= fresh
        return {*reached}

    def among(self, zones: Set[Zone], squares: list[Square]) -> bool:
        return not zones.isdisjoint(map(self.stage.zones.of, squares))

    def obstacle(self, squares: list[Square]) -> str:
        """What keeps some party from all of these squares. Empty if nothing is known to."""
        findings = self.findings
        if self.among(findings.zones_alone, squares):
            return ""
        if not findings.whole and self.among(findings.possible.zones, squares):
            return ""
        if self.among(findings.zones, squares):
            return "it needs a key that is there only for a larger party"
        if not self.if_all_happened.isdisjoint(squares):
            if not self.past_no_lock.isdisjoint(squares):
                return _STORY
            return "it is behind a locked door, with no key to be had"
        if not self.unfurnished.isdisjoint(squares):
            return "something that cannot be moved is in the way"
        if not self.flying.isdisjoint(squares):
            return "a chasm is in the way"
        return "no door leads there from the stairs"

    @property
    def within_reach(self) -> Set[Zone]:
        """Any zone that is not among these is proved to be out of every party's reach."""
        return self.findings.zones if self.findings.whole else self.findings.possible.zones

    @cached_property
    def past_no_lock(self) -> Set[Square]:
        """With no locked door opened but those that some party gets through."""
        doors = self.grid.doors.items()
        shut = {door for door, state in doors if state == "locked"} - self.within_reach
        return self.flood(self.stage.zones.barred | shut)

    def places_for(self, entry: PlacedThing) -> list[Square]:
        """Where a hero must stand to deal with a thing."""
        assert entry.square
        if entry.role == "bystander" and entry.square in self.grid.area_of:
            return self.grid.areas[self.grid.area_of[entry.square]]
        picked_up = entry.role in ("key", "treasure", "spell")
        return [entry.square] if picked_up else self.stage.by(entry.squares)


def reach_faults(stage: Stage, told: Collection[KeyPath], hurried: bool) -> Iterator[Fault]:
    """`told` has the keys of the faults that have been found so far."""
    reach, grid = _Reach(stage, hurried), stage.grid
    findings = reach.findings
    if findings.circles:
        yield from outcomes.circle_faults(findings)
        return
    yield from _goal(reach, explained=any(key[:1] == GOAL for key in told))
    locked_in = list(_locked_in(reach))
    for key in locked_in:
        yield key.fault(f"the {key.name} is locked away behind a door that needs it")
    cut_off = set()
    labels = {grid.area_of[square]: square for square in reversed(grid.labels)}
    for area, squares in grid.areas.items():
        if (cause := reach.obstacle(squares)) and not grid.chasms.issuperset(squares):
            cut_off.add(area)
            if cause == _STORY and reach.among(reach.within_reach, grid.doors_of(area)):
                continue  # the story takes over at its door
            what = f"room {area}" if area >= 0 else "this floor"
            optional = area < 0 or not reach.flying.isdisjoint(squares)
            # A corridor on the way to a room that is cut off is not worth a word of its own.
            if area >= 0 or reach.flying.isdisjoint(squares):
                square = labels.get(area, squares[0])
                yield Fault(f"{what} cannot be reached: {cause}", square=square, warning=optional)
    for entry in stage.things:
        if entry.room in cut_off or entry in locked_in or entry.role in ("scenery", "trap"):
            continue
        if entry.name in stage.script.names:  # it may be spoken to from afar, or brought over
            continue
        if cause := reach.obstacle(reach.places_for(entry)):
            yield entry.fault(f"{entry.name} cannot be reached: {cause}", warning=True)
    yield from outcomes.dead_end_faults(findings)
    yield from outcomes.unused_faults(findings, told)


def _goal(reach: _Reach, explained: bool) -> Iterator[Fault]:
    stage, findings = reach.stage, reach.findings
    if (goal := stage.adventure.goal) is None:
        return
    areas, key = reach.grid.areas, ("goal", goal.verb)
    targets = [
        (f"{each.name} in room {each.room}", each.square, reach.places_for(each))
        for each in wanted_by(goal, stage.things)
    ]
    if (room := stage.goal_room) is not None and room in areas:
        targets.append((f"room {room}", areas[room][0], areas[room]))
    story = bool(stage.script.parts)
    in_sight = findings.zones_in_plain_sight() if stage.has_secrets and not story else None
    for what, square, squares in targets:
        if (findings.loser or not story) and (cause := reach.obstacle(squares)):
            plain, explained = f"The goal cannot be reached: {cause}", True
            yield Fault(f"goal: {what} cannot be reached: {cause}", key, square, plain=plain)
        elif in_sight is not None and not reach.among(in_sight, squares):
            cause = f"goal: {what} is reached only by finding a secret door or a hidden key"
            yield Fault(cause, key, square, warning=True, plain=_SEARCH)
        if goal.verb == "rescue" and square in reach.grid.doors:
            plain, explained = f"{what} must be in a room to be rescued, not a doorway", True
            yield Fault(f"goal: {plain}", key, square, plain=plain)
    yield from outcomes.winning_faults(findings, explained)
    if story and not (findings.loser or findings.unproved):
        if stage.has_secrets and findings.needs_searching():
            cause = "goal: the party can win only by finding a secret door or something hidden"
            yield Fault(cause, GOAL, warning=True, plain=_SEARCH)
        if targets and findings.whole and GOAL not in findings.seen and not stage.script.new_goals:
            cause = "it can never be met, so only an ending can win"
            yield Fault(f"goal: {cause}", key, warning=True, plain=f"The goal will not do: {cause}")


def _locked_in(reach: _Reach) -> Iterator[PlacedThing]:
    """The keys that would be out of reach even if every other lock stood open."""
    stage, zones = reach.stage, reach.within_reach
    keys = [entry for entry in stage.things if entry.role == "key"]
    lost = [key for key in keys if not reach.among(zones, key.squares)]
    missing = {key.name for key in lost} - {k.name for k in keys if reach.among(zones, k.squares)}
    for name in sorted(missing - stage.script.names):
        locked = (door for door, state in reach.grid.doors.items() if state == "locked")
        shut = {door for door in locked if {*stage.locks[door]} == {name}}
        without = reach.flood(stage.zones.barred | shut)
        copies = [key for key in lost if key.name == name]
        if not any(key.square in without for key in copies):
            yield from (key for key in copies if key.square in reach.if_all_happened)
