"""Digging rooms out of solid rock, and passages between them, so that none breaks into another."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from rules.core.dice import Dice
from rules.dungeon.generator.shapes import Shape
from rules.dungeon.map.grid import MAX_SIDE, SIDEWAYS, Square, around, distance

# Of passages, doors included. 1 is a door in a shared wall; 2 would be two doors back to back.
LENGTHS = (1, 1, 3, 4, 4, 5)
LONGEST = 11
DOORS_APART = 3
_BOUND = MAX_SIDE // 2 - 2


@dataclass(eq=False)
class Chamber:
    shape: Shape
    middle: Square
    passages: list["Passage"] = field(default_factory=list)

    def at(self, square: Square) -> Square:
        """Where a square of its shape lies on the map."""
        return self.middle[0] + square[0], self.middle[1] + square[1]

    def doors(self) -> list[Square]:
        return [passage.door_of(self) for passage in self.passages]

    def has_room_for(self, door: Square) -> bool:
        return all(distance(door, other) >= DOORS_APART for other in self.doors())


@dataclass(eq=False)
class Passage:
    """Its first and last squares are doors; they may be one and the same."""

    start: Chamber
    end: Chamber
    squares: list[Square]
    secret: bool = False

    def door_of(self, chamber: Chamber) -> Square:
        return self.squares[0 if chamber is self.start else -1]

    def beyond(self, chamber: Chamber) -> Chamber:
        return self.end if chamber is self.start else self.start


def depths(start: Chamber, deepest: int | None = None) -> dict[Chamber, int]:
    """How many passages away each chamber is, nearest first, without using secret ones."""
    found, queue = {start: 0}, [start]
    for chamber in queue:
        for passage in chamber.passages if found[chamber] != deepest else ():
            if not passage.secret and (other := passage.beyond(chamber)) not in found:
                found[other] = found[chamber] + 1
                queue.append(other)
    return found


class Rock:
    def __init__(self, dice: Dice, first: Shape) -> None:
        self.dice = dice
        self.chambers: list[Chamber] = []
        self.passages: list[Passage] = []
        self._walled: set[Square] = set()  # all that is dug, and the walls that it needs
        self._hollow_out(Chamber(first, (0, 0)))

    def dig(
        self,
        shape: Shape,
        hosts: Sequence[Chamber],
        cost: Callable[[Chamber], float],
        sites: int = 3,
    ) -> Chamber | None:
        """Dig a chamber off one of the hosts, at the best of a few sites, if any can be found."""
        tries = range((40 + 4 * len(hosts)) * sites)
        passages = (self._site(shape, self.dice.pick(hosts)) for _ in tries)
        found = list(islice(filter(None, passages), sites))
        if not found:
            return None
        best = min(found, key=lambda passage: cost(passage.end))
        self._hollow_out(best.end)
        self.tunnel(best)
        return best.end

    def tunnel(self, passage: Passage) -> None:
        self.passages.append(passage)
        passage.start.passages.append(passage)
        passage.end.passages.append(passage)
        for square in passage.squares[1:-1]:
            self._walled.update(around(square))

    def shortest_passage(self, start: Chamber, end: Chamber) -> Passage | None:
        """The shortest that could be dug, straight or with one bend."""
        for squares in sorted(_routes(start, end), key=len):
            if self._can_dig(passage := Passage(start, end, squares)):
                return passage
        return None

    def finish(self) -> None:
        """Move all that is dug, so that its walls begin at the first column and the first row."""
        left, top = map(min, zip(*self._walled, strict=True))
        for chamber in self.chambers:
            chamber.middle = chamber.at((-left, -top))
        for passage in self.passages:
            passage.squares = [(x - left, y - top) for x, y in passage.squares]

    def _hollow_out(self, chamber: Chamber) -> None:
        self.chambers.append(chamber)
        self._walled.update(map(chamber.at, chamber.shape.walled))

    def _site(self, shape: Shape, host: Chamber) -> Passage | None:
        dx, dy = side = self.dice.pick(SIDEWAYS)
        x, y = host.at(self.dice.pick(host.shape.door_sites[side]))
        length, site = self.dice.pick(LENGTHS), self.dice.pick(shape.door_sites[-dx, -dy])
        middle = x + dx * (length + 1) - site[0], y + dy * (length + 1) - site[1]
        if middle in self._walled or distance(middle, (0, 0)) + max(shape.reach) > _BOUND:
            return None
        chamber = Chamber(shape, middle)
        if not self._walled.isdisjoint(map(chamber.at, shape.signs)):
            return None
        passage = Passage(host, chamber, _line((x, y), side, length))
        return passage if self._can_dig(passage) else None

    def _can_dig(self, passage: Passage) -> bool:
        return self._walled.isdisjoint(passage.squares[1:-1]) and all(
            chamber.has_room_for(passage.door_of(chamber))
            for chamber in (passage.start, passage.end)
        )


def _line(start: Square, side: Square, length: int) -> list[Square]:
    return [(start[0] + side[0] * n, start[1] + side[1] * n) for n in range(1, length + 1)]


def _routes(start: Chamber, end: Chamber) -> Iterator[list[Square]]:
    """Every route between the door sites of two chambers, whatever lies in its way."""
    apart = end.middle[0] - start.middle[0], end.middle[1] - start.middle[1]
    ways = [side for side in SIDEWAYS if side[0] * apart[0] + side[1] * apart[1] > 0]
    for out in ways:
        for onward in ways:
            arrivals = [end.at(site) for site in end.shape.door_sites[-onward[0], -onward[1]]]
            for x, y in map(start.at, start.shape.door_sites[out]):
                for to_x, to_y in arrivals:
                    first = (to_x - x) * out[0] + (to_y - y) * out[1]
                    second = (to_x - x) * onward[0] + (to_y - y) * onward[1]
                    if out == onward:
                        in_line = to_x == x or to_y == y
                        if in_line and (first == 2 or 4 <= first <= LONGEST + 1):
                            yield _line((x, y), out, first - 1)
                    elif min(first, second) >= 2 and first + second <= LONGEST + 1:
                        leg = _line((x, y), out, first)
                        yield leg + _line(leg[-1], onward, second - 1)
