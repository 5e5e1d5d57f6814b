"""The plan of a dungeon: a cluster of rooms with loops, the stairs at one end and the finale at
the other, and vaults off the sides."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, islice
from math import isqrt

from rules.core.dice import Dice
from rules.dungeon.generator.digging import LONGEST, Chamber, Passage, Rock, depths
from rules.dungeon.generator.shapes import Shape

# Screens are wider than they are tall, and so is the cluster.
WIDENESS = 1.6
ROOMS_TO_A_LOOP = 3
FEWEST_FOR_A_LOOP = 4


@dataclass(frozen=True)
class Layout:
    """A vault or the finale has one passage, so whatever shuts that is the only way in."""

    entrance: Chamber
    halls: list[Chamber]
    vaults: list[Chamber]
    finale: Chamber


class _NoRoomError(Exception):
    """The rock is too crowded just there; another try will go differently."""


def lay_out(
    dice: Dice, entrance: Shape, halls: Sequence[Shape], vaults: Sequence[Shape], finale: Shape
) -> Layout:
    while True:
        with suppress(_NoRoomError):
            return _try(dice, entrance, halls, vaults, finale)


def _try(
    dice: Dice, entrance: Shape, halls: Sequence[Shape], vaults: Sequence[Shape], finale: Shape
) -> Layout:
    rock = Rock(dice, halls[0] if halls else entrance)
    for shape in halls[1:]:
        # The newest rooms are the ones at the rim.
        rim = rock.chambers[-6 * isqrt(len(rock.chambers)) :]
        _dug(rock.dig(shape, rim, _from_centre, 4) or rock.dig(shape, rock.chambers, _from_centre))
    cluster = rock.chambers[: len(halls)]
    start = _entrance(rock, entrance) if halls else rock.chambers[0]
    _add_loops(rock)
    deep = depths(start)
    last = _finale(rock, finale, start, deep)
    hosts = [hall for hall in cluster if deep[hall] < deep[last.passages[0].start]]
    sides: list[Chamber] = []
    for shape in vaults:
        free = [hall for hall in hosts if all(v.passages[0].start is not hall for v in sides)]
        sides.append(_dug(rock.dig(shape, free or cluster, _from_centre, 2)))
    rock.finish()
    return Layout(start, cluster, sides, last)


def _dug(chamber: Chamber | None) -> Chamber:
    if chamber is None:
        raise _NoRoomError
    return chamber


def _from_centre(chamber: Chamber) -> float:
    x, y = chamber.middle
    return x * x + y * y * WIDENESS * WIDENESS


def _entrance(rock: Rock, shape: Shape) -> Chamber:
    end = rock.dice.pick((-1, 1))
    outermost = sorted(rock.chambers, key=lambda chamber: end * chamber.middle[0])
    return _dug(rock.dig(shape, outermost[: 1 + isqrt(len(outermost)) // 2], _from_centre))


def _finale(rock: Rock, shape: Shape, start: Chamber, deep: Mapping[Chamber, int]) -> Chamber:
    """Dig the last room, off one of the deepest that has enough rock beside it."""
    deepest = max(deep.values())
    for shortfall in range(deepest // 4 + 1):
        hosts = [chamber for chamber in deep if deep[chamber] == deepest - shortfall]
        if finale := rock.dig(shape, hosts, lambda site: -abs(site.middle[0] - start.middle[0])):
            return finale
    raise _NoRoomError


def _add_loops(rock: Rock) -> None:
    """Long ways round are joined up before short ones. A few become secret shortcuts."""
    wanted = len(rock.chambers) // ROOMS_TO_A_LOOP
    if len(rock.chambers) < FEWEST_FOR_A_LOOP:
        return
    loops = []
    for passage in islice(_shortcuts(rock), wanted):
        rock.tunnel(passage)
        loops.append(passage)
    if not loops:
        raise _NoRoomError
    for passage in loops[1::3]:
        passage.secret = rock.dice.fraction() < 0.6


def _shortcuts(rock: Rock) -> Iterator[Passage]:
    pairs = [pair for pair in combinations(rock.chambers, 2) if _gap(*pair) <= LONGEST - 2]
    pairs.sort(key=lambda pair: _gap(*pair))
    for detour in (4, 3, 2):
        for one, other in pairs[:]:
            if other not in depths(one, detour - 1):
                pairs.remove((one, other))
                if passage := rock.shortest_passage(one, other):
                    yield passage


def _gap(one: Chamber, other: Chamber) -> int:
    """Roughly how much rock lies between."""
    (x, y), (other_x, other_y) = one.middle, other.middle
    across = abs(x - other_x) - one.shape.reach[0] - other.shape.reach[0]
    down = abs(y - other_y) - one.shape.reach[1] - other.shape.reach[1]
    return max(across, 0) + max(down, 0)
