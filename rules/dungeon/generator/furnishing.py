"""Setting traps where the party will walk, and scenery where it will not, with a way round both."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from rules.dungeon.adventure import Thing
from rules.dungeon.generator.digging import Chamber
from rules.dungeon.grid import CHASM, FLOOR, Square, distance
from rules.dungeon.kinds import Kinds

# Clockwise from the north, so that every other one is a straight step.
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def furnished(
    chamber: Chamber, things: Sequence[Thing], kinds: Kinds, rows: Sequence[str], corner: Square
) -> Iterator[Thing]:
    """Other things find their own places. What there is no safe place for is left out."""

    def on_map(square: Square) -> Square:
        return square[0] - corner[0], square[1] - corner[1]

    free = {on_map(chamber.at(s)) for s, sign in chamber.shape.signs.items() if sign != CHASM}
    doors = [on_map(door) for door in chamber.doors()]
    open_doors = [on_map(p.door_of(chamber)) for p in chamber.passages if not p.secret] or doors
    walks = list(combinations(open_doors, 2)) or [(open_doors[0], on_map(chamber.middle))]
    stairs = [(x, y) for x, y in free if rows[y][x] == "<"]
    taken: list[Square] = []
    for thing in things[: len(free) - 8]:
        role = kinds[thing.kind].role
        if role not in ("trap", "scenery"):
            yield thing
            continue
        sites = [
            (x, y)
            for x, y in sorted(free)
            if rows[y][x] == FLOOR
            and all(distance((x, y), other) > 1 for other in (*doors, *stairs, *taken))
        ]
        walk = walks[len(taken) % len(walks)]
        if role == "trap":
            sites.sort(key=lambda site: _off_the_way(site, *walk))
        else:
            sites.sort(key=lambda site: -min(3, *(distance(site, door) for door in doors)))
            sites.sort(key=lambda site: distance(site, on_map(chamber.middle)) > 2)
        if site := next((site for site in sites if _has_way_round(site, free)), None):
            free.remove(site)
            taken.append(site)
            yield replace(thing, at=site)


def _off_the_way(square: Square, start: Square, end: Square) -> tuple[int, int]:
    """How much longer a walk is by way of this square; then how far that is from halfway."""
    there, on = distance(start, square), distance(square, end)
    across = (square[0] - start[0]) * (end[1] - start[1])
    aside = abs(across - (square[1] - start[1]) * (end[0] - start[0]))
    return there + on + aside, abs(there - on)


def _has_way_round(square: Square, free: set[Square]) -> bool:
    """Whether the free squares beside this one are joined by those at its corners."""
    ring = [(square[0] + x, square[1] + y) in free for x, y in _RING]
    sides = sum(ring[::2])
    corners = sum(ring[n - 1] and ring[n] and ring[(n + 1) % 8] for n in range(1, 8, 2))
    return sides > 0 and sides - corners <= 1
