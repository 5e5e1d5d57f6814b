"""Choosing a cut for each room, so that the set is quick to print and each room to lay."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_
from random import Random

from cad.dungeon.cutting import GroundCutter, WallCutter
from cad.dungeon.tiles import GROUNDS, Laid, Tile

Cutter = GroundCutter | WallCutter

# Costs are in units of four minutes' printing.
_PIECE = 15  # what it is worth printing to have one piece fewer to lay in one room
_ROUNDS = 10
_CUTS = 10  # tried for each room in each round
_SHAKES = 12

# Tiles that between them lay most rooms well. They count at half of their cost, since they will
# serve in the next adventure too, and so the sets of any two adventures are much alike.
_USUAL = Counter(
    {Tile("floor", *size): 1 for size in ((7, 3), (6, 5), (6, 4), (6, 2), (6, 1))}
    | {Tile("floor", *size): 1 for size in ((5, 3), (5, 2), (5, 1), (4, 2))}
    | {Tile("floor", *size): 2 for size in ((4, 1), (3, 2), (1, 1))}
    | {Tile("floor", *size): 4 for size in ((3, 1), (2, 1))}
    | {Tile("corner", *arms): 1 for arms in ((4, 3), (3, 4), (3, 3), (3, 2), (2, 3), (2, 4))}
    | {Tile("corner", *arms): 1 for arms in ((2, 2), (1, 3), (1, 2))}
    | {Tile("corner", 2, 1): 2, Tile("corner"): 4}
    | {Tile("wall", length): count for length, count in enumerate((6, 3, 3, 1, 1, 2), 1)}
)


def print_cost(tile: Tile) -> int:
    kind, width, depth = tile
    if kind in GROUNDS:
        return 3 * width * depth + 1
    return 4 * (width + depth + 1) if kind == "corner" else 4 * width + 1


class _Bits(dict[tuple[Tile, int], int]):
    """Gives each copy of a tile as many bits of a number as it costs.

    The set that lays several rooms is then the union of their bits, and its cost their count.
    """

    used = 0

    def __missing__(self, copy: tuple[Tile, int]) -> int:
        tile, number = copy
        cost = print_cost(tile) // (2 if number < _USUAL[tile] else 1)
        self[copy] = (1 << cost) - 1 << self.used
        self.used += cost
        return self[copy]

    def of(self, laid: Sequence[Laid]) -> int:
        tiles = [each.tile for each in laid]
        return sum(self[tile, tiles[:n].count(tile)] for n, tile in enumerate(tiles))


def shared_cuts(rooms: Sequence[Cutter]) -> list[list[Laid]]:
    """A cut of each room. The same rooms always give the same answer."""
    luck, bits = Random(0), _Bits()
    cuts: list[dict[int, list[Laid]]] = [{} for _ in rooms]  # each room's, by their bits
    chosen: list[int] = []

    def cost(choice: Sequence[int]) -> int:
        pieces = sum(len(each[cut]) for each, cut in zip(cuts, choice, strict=True))
        return reduce(or_, choice).bit_count() + _PIECE * pieces

    def rechosen(choice: Sequence[int], dropped: Sequence[int]) -> list[int]:
        """These rooms give up their tiles, and then each in turn takes its best cut."""
        choice = [0 if number in dropped else cut for number, cut in enumerate(choice)]
        for number in (*dropped, *dropped):
            choice[number] = 0
            lacking, own = ~reduce(or_, choice), cuts[number]
            choice[number] = min(
                own, key=lambda cut: (cut & lacking).bit_count() + _PIECE * len(own[cut])
            )
        return choice

    numbers = range(len(rooms))
    fruitful = list(numbers)  # the rooms for which new cuts still turn up
    for _ in range(_ROUNDS):
        counts = [Counter(each.tile for each in cuts[n][cut]) for n, cut in enumerate(chosen)]
        stock = reduce(or_, counts, _USUAL)
        known = [len(own) for own in cuts]
        for number in fruitful:
            for _ in range(_CUTS):
                laid = rooms[number].cut(stock, luck)
                cuts[number].setdefault(bits.of(laid), laid)
        if not (fruitful := [n for n in fruitful if len(cuts[n]) > known[n]]):
            break
        chosen = chosen or rechosen([0] * len(rooms), numbers)
        for _ in range(_SHAKES):
            tile = luck.choice(cuts[(n := luck.choice(numbers))][chosen[n]]).tile
            users = [n for n in numbers if chosen[n] & bits[tile, 0]]
            dropped = list({*users, luck.choice(numbers)})
            luck.shuffle(dropped)
            chosen = min(rechosen(chosen, dropped), chosen, key=cost)
    return [own[cut] for own, cut in zip(cuts, chosen, strict=True)]


def fewest_pieces(room: Cutter) -> list[Laid]:
    """For tiles that are laid only once. Each patch of ground is cut apart from the others."""
    luck, laid = Random(0), list[Laid]()
    for patch in room.patches() if isinstance(room, GroundCutter) else [room]:
        first = patch.cut(Counter(), luck)
        more = (patch.cut(Counter(), luck) for _ in range(min(6 * len(first), 600 // len(first))))
        best = min([first, *more], key=len)
        laid += best
    return laid
