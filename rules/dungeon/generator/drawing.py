"""From a plan to the text of a map."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.dungeon.generator.digging import Chamber, Passage
from rules.dungeon.generator.plan import RoomPlan
from rules.dungeon.map.grid import DOORS, FLOOR, ROCK, STAIRS, WALL, Door, Square, around, distance

_SIGNS = {door: sign for sign, door in DOORS.items()}


def draw_map(dice: Dice, plans: Sequence[RoomPlan]) -> tuple[str, ...]:
    signs: dict[Square, str] = {}
    for number, plan in enumerate(plans, start=1):
        chamber = plan.chamber
        signs |= dict.fromkeys(map(chamber.at, chamber.shape.walled), WALL)
        signs |= {chamber.at(square): sign for square, sign in chamber.shape.signs.items()}
        signs |= _label(chamber, str(number))
    for plan in plans:
        for passage in plan.chamber.passages:
            if passage.end is plan.chamber:
                for square in passage.squares[1:-1]:
                    signs |= {each: WALL for each in around(square) if each not in signs}
                    signs[square] = FLOOR
                near, far = _doors(dice, passage, plan)
                signs |= {passage.squares[0]: _SIGNS[near], passage.squares[-1]: _SIGNS[far]}
    signs[_stairs(plans[0].chamber, signs)] = STAIRS
    width, height = (max(axis) + 1 for axis in zip(*signs, strict=True))
    rows = [[ROCK] * width for _ in range(height)]
    for (x, y), sign in signs.items():
        rows[y][x] = sign
    return tuple("".join(row).rstrip() for row in rows)


def _doors(dice: Dice, passage: Passage, end: RoomPlan) -> tuple[Door, Door]:
    """The doors at each end. The far one is never open, so that no room is seen too soon."""
    if passage.secret:
        return "secret", "secret"
    return "open" if dice.fraction() < 0.6 else "shut", "locked" if end.room.lock else "shut"


def _label(chamber: Chamber, digits: str) -> dict[Square, str]:
    signs = chamber.shape.signs
    runs = ([(x + n, y) for n in range(len(digits))] for x, y in signs)
    run = next(run for run in runs if all(signs.get(square) == FLOOR for square in run))
    return dict(zip(map(chamber.at, run), digits, strict=True))


def _stairs(entrance: Chamber, signs: Mapping[Square, str]) -> Square:
    """The square for the stairs: in the open, and well back from the doors."""
    doors = entrance.doors()

    def fitness(square: Square) -> tuple[int, int, int]:
        dry = sum(signs[each] == FLOOR for each in around(square))
        from_doors = min(distance(square, door) for door in doors)
        return dry, min(from_doors, 4), -distance(square, entrance.middle)

    floor = map(entrance.at, entrance.shape.signs)
    return max((square for square in floor if signs[square] == FLOOR), key=fitness)
