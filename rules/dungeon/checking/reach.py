"""What the party can get to from the stairs, finding each key before its lock."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.checking.fault import Fault
from rules.dungeon.checking.goals import room_to_reach, wanted_by
from rules.dungeon.map.grid import SIDEWAYS, Grid, Square, beside
from rules.dungeon.model.adventure import Adventure, Room

WIDEST_CLIMB = 6  # squares of chasm, straight across, in a game whose heroes can climb


class _Reach:
    """The squares that can be reached with more and more help. Each set holds the one before."""

    def __init__(
        self, adventure: Adventure, grid: Grid, things: list[PlacedThing], climbs: bool
    ) -> None:
        self.grid, self.climbs = grid, climbs
        self.keys = [entry for entry in things if entry.role == "key"]
        self.locks = {
            door: frozenset(adventure.rooms.get(a, Room()).lock for a in grid.areas_at(door)) - {""}
            for door, state in grid.doors.items()
            if state == "locked"
        }

    @cached_property
    def without_searching(self) -> frozenset[Square]:
        secret = {door for door, state in self.grid.doors.items() if state == "secret"}
        return self.flood(
            self.grid.chasms | secret, lambda key: key.thing.party == 1 and not key.thing.hidden
        )

    @cached_property
    def by_searching(self) -> frozenset[Square]:
        return self.flood(self.grid.chasms, lambda key: key.thing.party == 1)

    @cached_property
    def with_full_party(self) -> frozenset[Square]:
        return self.flood(self.grid.chasms, lambda key: True)

    @cached_property
    def picking_locks(self) -> frozenset[Square]:
        return self.flood(self.grid.chasms)

    @cached_property
    def flying(self) -> frozenset[Square]:
        return self.flood(frozenset())

    def flood(
        self, barred: frozenset[Square], counts: Callable[[PlacedThing], bool] | None = None
    ) -> frozenset[Square]:
        """What can be reached with the keys that `counts` accepts. Without it, ignore locks."""
        keys = tuple((key.square, key.name) for key in self.keys if counts and counts(key))
        locks = tuple(self.locks.items()) if counts else ()
        return _flood(self.grid, self.climbs, barred, keys, locks)

    def obstacle(self, squares: list[Square]) -> str:
        """What keeps some party from all of these squares. Empty if nothing does."""
        if not self.by_searching.isdisjoint(squares):
            return ""
        if not self.with_full_party.isdisjoint(squares):
            return "it needs a key that is there only for a larger party"
        if not self.picking_locks.isdisjoint(squares):
            return "it is behind a locked door, with no key to be had"
        if not self.flying.isdisjoint(squares):
            return "a chasm is in the way"
        return "no door leads there from the stairs"

    def places_for(self, entry: PlacedThing) -> list[Square]:
        """Where a hero must stand to deal with a thing."""
        assert entry.square
        if entry.role == "bystander" and entry.square in self.grid.area_of:
            return self.grid.areas[self.grid.area_of[entry.square]]
        picked_up = entry.role in ("key", "treasure", "spell")
        return [entry.square] if picked_up else [entry.square, *self.grid.steps(entry.square)]


@lru_cache(maxsize=6)  # one check repeats most floods, and most edits change none of them
def _flood(
    grid: Grid,
    climbs: bool,
    barred: frozenset[Square],
    keys: tuple[tuple[Square | None, str], ...],
    locked: tuple[tuple[Square, frozenset[str]], ...],
) -> frozenset[Square]:
    """Flood-fill from the stairs. Straight steps are enough: two can replace any diagonal."""
    lying, locks = dict(keys), dict(locked)
    unseen = set(grid.ground | grid.doors.keys()) - barred - {grid.stairs[0]}
    held: set[str] = set()
    waiting: dict[str, list[Square]] = defaultdict(list)
    reached = grid.stairs[:1]
    for square in reached:
        steps = beside(square)
        if climbs and not grid.chasms.isdisjoint(steps):
            steps += _far_banks(grid, square)
        if square in lying:
            held.add(lying[square])
            steps += waiting.pop(lying[square], [])
        for step in filter(unseen.__contains__, steps):
            if step in locks and held.isdisjoint(locks[step]):
                for lock in locks[step]:
                    waiting[lock].append(step)
            else:
                unseen.remove(step)
                reached.append(step)
    return frozenset(reached)


def _far_banks(grid: Grid, bank: Square) -> Iterator[Square]:
    for x, y in SIDEWAYS if bank in grid.ground else ():
        line = ((bank[0] + x * n, bank[1] + y * n) for n in range(1, WIDEST_CLIMB + 2))
        far = next((square for square in line if square not in grid.chasms), None)
        if far and far in grid.ground:
            yield far


def reach_faults(
    adventure: Adventure, grid: Grid, things: list[PlacedThing], climbs: bool
) -> Iterator[Fault]:
    if not grid.stairs:
        return
    things = [each for each in things if each.square in grid.ground or each.square in grid.doors]
    reach = _Reach(adventure, grid, things, climbs)
    yield from _goal(adventure, reach, things)
    locked_in = list(_locked_in(reach))
    for key in locked_in:
        yield key.fault(f"the {key.name} is locked away behind a door that needs it")
    cut_off = set()
    labels = {grid.area_of[square]: square for square in reversed(grid.labels)}
    for area, squares in grid.areas.items():
        if (cause := reach.obstacle(squares)) and not grid.chasms.issuperset(squares):
            cut_off.add(area)
            what = f"room {area}" if area >= 0 else "this floor"
            optional = area < 0 or not reach.flying.isdisjoint(squares)
            # A corridor on the way to a room that is cut off is not worth a word of its own.
            if area >= 0 or reach.flying.isdisjoint(squares):
                square = labels.get(area, squares[0])
                yield Fault(f"{what} cannot be reached: {cause}", square=square, warning=optional)
    for entry in things:
        if entry.room in cut_off or entry in locked_in or entry.role in ("scenery", "trap"):
            continue
        if cause := reach.obstacle(reach.places_for(entry)):
            yield entry.fault(f"{entry.name} cannot be reached: {cause}", warning=True)


def _goal(adventure: Adventure, reach: _Reach, things: list[PlacedThing]) -> Iterator[Fault]:
    if (goal := adventure.goal) is None:
        return
    areas = reach.grid.areas
    targets = [
        (f"{each.name} in room {each.room}", each.square, reach.places_for(each))
        for each in wanted_by(goal, things)
    ]
    if (room := room_to_reach(goal)) is not None and room in areas:
        targets.append((f"room {room}", areas[room][0], areas[room]))
    key = ("goal", goal.verb)
    for what, square, squares in targets:
        if cause := reach.obstacle(squares):
            plain = f"The goal cannot be reached: {cause}"
            yield Fault(f"goal: {what} cannot be reached: {cause}", key, square, plain=plain)
        elif reach.without_searching.isdisjoint(squares):
            cause = f"goal: {what} is reached only by finding a secret door or a hidden key"
            plain = "Heroes must search out a secret door or a hidden key to win."
            yield Fault(cause, key, square, warning=True, plain=plain)
        if goal.verb == "rescue" and square in reach.grid.doors:
            plain = f"{what} must be in a room to be rescued, not a doorway"
            yield Fault(f"goal: {plain}", key, square, plain=plain)


def _locked_in(reach: _Reach) -> Iterator[PlacedThing]:
    """The keys that would be out of reach even if every other lock stood open."""
    lost = [key for key in reach.keys if key.square not in reach.with_full_party]
    to_hand = {key.name for key in reach.keys if key.square in reach.with_full_party}
    missing = {key.name for key in lost} - to_hand
    for name in sorted(missing):
        shut = {door for door, locks in reach.locks.items() if locks == {name}}
        without = reach.flood(reach.grid.chasms | shut)
        copies = [key for key in lost if key.name == name]
        if not any(key.square in without for key in copies):
            yield from (key for key in copies if key.square in reach.picking_locks)
