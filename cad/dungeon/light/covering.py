"""Covering rooms with light tiles: from stock first, and with as little printing as can be."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from cad.dungeon.cutting import straight_runs
from cad.dungeon.tiles import GROUNDS, Edge, Laid, Tile, TileKind, step
from rules.dungeon.map.grid import Square

MOST_CORNERS = 4  # short walls can turn a corner too, and are of more use in other rooms
# Choices of sizes, of which the planner takes the thriftiest. All fit the smallest bed.
_GROUND_MENUS = (
    ((4, 4), (4, 2), (2, 2), (4, 1), (2, 1), (1, 1)),
    ((3, 3), (3, 2), (2, 2), (3, 1), (2, 1), (1, 1)),
    ((4, 3), (3, 2), (3, 1), (2, 1), (1, 1)),
    ((3, 2), (3, 1), (2, 1), (1, 1)),
)
_WALL_MENUS = (((4, 1), (2, 1), (1, 1)), ((3, 1), (2, 1), (1, 1)))


@dataclass(frozen=True)
class Ground:
    """Squares of one kind, as the bits of a number, so that a tile is tried everywhere at once."""

    bits: int
    origin: Square
    stride: int

    @classmethod
    def of(cls, squares: Collection[Square]) -> "Ground":
        columns, rows = zip(*squares, strict=True)
        left, top = min(columns), min(rows)
        stride = max(columns) - left + 2  # the spare column keeps a tile from wrapping round
        return cls(sum(1 << (y - top) * stride + x - left for x, y in squares), (left, top), stride)

    def covers(self, stock: Counter[Tile], menu: Sequence[Tile]) -> Iterator[list[Laid]]:
        """A few ways to do it. `menu` is what may be printed, largest first, down to one square."""
        for backward in (False, True):
            for turns in ((0, 1), (1, 0)):
                yield list(self._cover(stock, menu, backward, turns))

    def _cover(
        self, stock: Counter[Tile], menu: Sequence[Tile], backward: bool, turns: Sequence[int]
    ) -> Iterator[Laid]:
        free = self.bits
        for tile, most in _offers(stock, menu, free.bit_count()):
            for turn in turns if tile.width != tile.depth else (0,):
                across, down = Laid(tile, self.origin, turn).size
                shifts = [y * self.stride + x for y in range(down) for x in range(across)]
                while most and (places := _places(free, shifts)):
                    place = (places if backward else places & -places).bit_length() - 1
                    free ^= sum(1 << shift for shift in shifts) << place
                    most -= 1
                    y, x = divmod(place, self.stride)
                    yield Laid(tile, (self.origin[0] + x, self.origin[1] + y), turn)


def _places(free: int, shifts: Sequence[int]) -> int:
    places = free
    for shift in shifts:
        places &= free >> shift
    return places


@dataclass(frozen=True)
class Walls:
    corners: tuple[Laid, ...]
    runs: tuple[tuple[Edge, int], ...]  # the first edge of each straight stretch, and its length

    @classmethod
    def of(
        cls, edges: set[Edge], open_squares: Collection[Square], most_corners: int = MOST_CORNERS
    ) -> "Walls":
        """A corner juts into the square behind it, so that must not be one of the open ones."""
        left, corners = set(edges), list[Laid]()
        for square, side in sorted(edges):
            corner = Laid(Tile("corner"), square, side)
            clear = step(step(square, side), side + 1) not in open_squares
            if clear and left.issuperset(corner.walled) and len(corners) < most_corners:
                corners.append(corner)
                left.difference_update(corner.walled)
        return cls(tuple(corners), straight_runs(left))

    def covers(self, stock: Counter[Tile], menu: Sequence[Tile]) -> Iterator[list[Laid]]:
        laid, runs = list(self.corners), list(self.runs)
        for tile, most in _offers(stock, menu, sum(length for _, length in runs)):
            for number, ((square, side), length) in enumerate(runs):
                while most and length >= tile.width:
                    laid.append(Laid(tile, square, side))
                    square, length = step(square, side + 1, tile.width), length - tile.width
                    most -= 1
                runs[number] = (square, side), length
        yield laid


def _offers(stock: Counter[Tile], menu: Sequence[Tile], plenty: int) -> list[tuple[Tile, int]]:
    return [(tile, stock[tile]) for tile in menu] + [(tile, plenty) for tile in menu]


Job = Ground | Walls
Covers = dict[int, list[Laid]]  # by room


def thriftiest(jobs: Mapping[int, Job], kind: TileKind, prune: bool) -> Covers:
    menus = _WALL_MENUS if kind == "wall" else _GROUND_MENUS
    plans = (_plan(jobs, [Tile(kind, *size) for size in menu], prune) for menu in menus)
    return min(plans, key=_cost_of_all)


def _plan(jobs: Mapping[int, Job], menu: Sequence[Tile], prune: bool) -> Covers:
    """Choose tiles room by room, the most demanding first, and then drop any spare one."""
    alone = {area: _cost(_counts(_best(job, Counter(), menu))) for area, job in jobs.items()}
    neediest_first = {area: jobs[area] for area in sorted(jobs, key=lambda area: -alone[area])}
    best = _cover_all(neediest_first, Counter(), menu)
    while prune:
        stock = _stock(best)
        leaner = (_cover_all(neediest_first, stock - Counter([tile]), menu) for tile in stock)
        better = next((each for each in leaner if _cost_of_all(each) < _cost(stock)), None)
        if better is None:
            break
        best = better
    return best


def _cover_all(jobs: Mapping[int, Job], stock: Counter[Tile], menu: Sequence[Tile]) -> Covers:
    covers = {}
    for area, job in jobs.items():
        covers[area] = _best(job, stock, menu)
        stock = stock | _counts(covers[area])
    return covers


def _best(job: Job, stock: Counter[Tile], menu: Sequence[Tile]) -> list[Laid]:
    return min(job.covers(stock, menu), key=lambda laid: (_cost(_counts(laid) - stock), len(laid)))


def _counts(laid: Sequence[Laid]) -> Counter[Tile]:
    return Counter(each.tile for each in laid)


def _stock(covers: Covers) -> Counter[Tile]:
    stock: Counter[Tile] = Counter()
    for laid in covers.values():
        stock |= _counts(laid)
    return stock


def _cost_of_all(covers: Covers) -> int:
    return _cost(_stock(covers))


def _cost(counts: Counter[Tile]) -> int:
    """Roughly in seconds of printing: ground by its squares and its joints, walls by the inch."""
    return sum(
        count * (54 * width * depth + 87 * (width + depth) if kind in GROUNDS else 155 * width + 60)
        for (kind, width, depth), count in counts.items()
    )
