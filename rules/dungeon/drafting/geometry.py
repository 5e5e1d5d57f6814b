"""Geometry of open squares: the areas that they form, and the walls round them."""

from rules.core.errors import RingsideError
from rules.dungeon.map.grid import (
    DOORS,
    FLOOR,
    MAX_SIDE,
    ROCK,
    STAIRS,
    WALL,
    Square,
    beside,
    patches,
)

Signs = dict[Square, str]  # the map's character for each square of ground or door

SIGN_OF = {door: sign for sign, door in DOORS.items()}
OPEN, SHUT, LOCKED, SECRET = (SIGN_OF[door] for door in ("open", "shut", "locked", "secret"))
TOO_LARGE = f"A map is at most {MAX_SIDE} squares across and {MAX_SIDE} down, with its walls."


def squared_distance(one: Square, other: Square) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def rectangle(one: Square, other: Square) -> list[Square]:
    (left, right), (top, bottom) = (sorted(axis) for axis in zip(one, other, strict=True))
    if max(right - left, bottom - top) >= MAX_SIDE:
        raise RingsideError(TOO_LARGE)
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def areas(signs: Signs) -> list[list[Square]]:
    """The stretches of ground between walls and doors."""
    return patches(square for square, sign in signs.items() if sign not in DOORS)


def area_at(first: Square, signs: Signs) -> set[Square]:
    """The ground that is joined to a square. A door is an area by itself."""
    found, squares = {first}, [first] * (signs.get(first, SHUT) not in DOORS)
    for square in squares:
        steps = [s for s in beside(square) if s not in found and signs.get(s, SHUT) not in DOORS]
        squares += steps
        found.update(steps)
    return found


def is_a_gap(square: Square, signs: Signs) -> bool:
    """Whether a square is open on two opposite sides and walled on the other two."""
    north, east, south, west = (side in signs for side in beside(square))
    return (north, east) == (south, west) and north != east


def leads_through(door: Square, signs: Signs) -> bool:
    north, east, south, west = (side in signs for side in beside(door))
    return (north and south) or (east and west)


def drop_dead_end_doors(signs: Signs, before: Signs) -> None:
    """Removes doors that have just lost a side. One that was put in before its corridor stays."""
    doors = [square for square, sign in signs.items() if sign in DOORS]
    worked = {s for s in doors if before.get(s, FLOOR) in DOORS and leads_through(s, before)}
    while blind := [
        door
        for door in doors
        if door in signs
        and not leads_through(door, signs)
        and (door in worked or not any(side in signs for side in beside(door)))
    ]:
        for door in blind:
            del signs[door]


def under_number(number: int, at: Square) -> list[Square]:
    return [(at[0] + n, at[1]) for n in range(len(str(number)))]


def place_for_number(
    number: int, floor: list[Square], signs: Signs, preferred: Square | None = None
) -> Square | None:
    """Where a room's number fits, at a square for each digit: on bare floor if it can, or else on
    water or chasm."""
    inside = set(floor)

    def fits(at: Square, bare: bool) -> bool:
        return all(
            s in inside and (signs[s] == FLOOR if bare else signs[s] != STAIRS)
            for s in under_number(number, at)
        )

    if preferred and fits(preferred, bare=True):
        return preferred
    in_order = sorted(floor, key=lambda square: square[::-1])
    return next((at for bare in (True, False) for at in in_order if fits(at, bare)), None)


def walled(signs: Signs, labels: dict[int, Square]) -> tuple[tuple[str, ...], Square]:
    """The rows of the map, and where their top left is."""
    if not signs:
        return (), (0, 0)
    xs, ys = zip(*signs, strict=True)
    left, top = min(xs) - 1, min(ys) - 1
    width, height = max(xs) + 2 - left, max(ys) + 2 - top
    if max(width, height) > MAX_SIDE:
        raise RingsideError(TOO_LARGE)
    rows = [[ROCK] * width for _ in range(height)]
    for x, y in signs:
        for row in rows[y - top - 1 : y - top + 2]:
            row[x - left - 1 : x - left + 2] = WALL * 3
    for (x, y), sign in signs.items():
        rows[y - top][x - left] = sign
    for number, (x, y) in labels.items():
        rows[y - top][x - left : x - left + len(str(number))] = str(number)
    return tuple("".join(row).rstrip() for row in rows), (left, top)
