"""From a layout to the text of a map."""

from collections.abc import Collection, Mapping

from rules.core.dice import Dice
from rules.dungeon.generator.digging import Chamber, Passage
from rules.dungeon.generator.layout import Layout
from rules.dungeon.grid import DOORS, FLOOR, ROCK, STAIRS, WALL, Door, Square, around, distance

_SIGNS = {door: sign for sign, door in DOORS.items()}


def drawn(
    dice: Dice, layout: Layout, numbers: Mapping[Chamber, int], locked: Collection[Chamber]
) -> tuple[tuple[str, ...], Square]:
    """The rows, and the square of the layout that is at their top left."""
    signs: dict[Square, str] = {}
    for chamber in numbers:
        signs |= dict.fromkeys(map(chamber.at, chamber.shape.walled), WALL)
    for passage in layout.passages:
        signs |= {each: WALL for square in passage.squares for each in around(square)}
    for chamber, number in numbers.items():
        signs |= {chamber.at(square): sign for square, sign in chamber.shape.signs.items()}
        signs |= _label(chamber, str(number))
    for passage in layout.passages:
        signs |= dict.fromkeys(passage.squares, FLOOR)
        for chamber in (passage.start, passage.end):
            signs[passage.door_of(chamber)] = _SIGNS[_door(dice, passage, chamber, locked)]
    signs[_stairs(layout.entrance, signs)] = STAIRS
    columns, rows = zip(*signs, strict=True)
    left, top = min(columns), min(rows)
    lines = [[ROCK] * (max(columns) - left + 1) for _ in range(top, max(rows) + 1)]
    for (x, y), sign in signs.items():
        lines[y - top][x - left] = sign
    return tuple("".join(line).rstrip() for line in lines), (left, top)


def _door(dice: Dice, passage: Passage, chamber: Chamber, locked: Collection[Chamber]) -> Door:
    """The far end is always shut, so that no room is seen from the one before it."""
    if passage.secret:
        return "secret"
    if chamber is passage.end:
        return "locked" if chamber in locked else "shut"
    return "open" if dice.fraction() < 0.6 else "shut"


def _label(chamber: Chamber, digits: str) -> dict[Square, str]:
    signs = chamber.shape.signs
    runs = ([(x + n, y) for n in range(len(digits))] for x, y in signs)
    run = next(run for run in runs if all(signs.get(square) == FLOOR for square in run))
    return dict(zip(map(chamber.at, run), digits, strict=True))


def _stairs(entrance: Chamber, signs: Mapping[Square, str]) -> Square:
    """In the open, and well back from the doors."""
    doors = entrance.doors()

    def fitness(square: Square) -> tuple[int, int, int]:
        dry = sum(signs[each] == FLOOR for each in around(square))
        from_doors = min(distance(square, door) for door in doors)
        return dry, min(from_doors, 4), -distance(square, entrance.middle)

    floor = map(entrance.at, entrance.shape.signs)
    return max((square for square in floor if signs[square] == FLOOR), key=fitness)
