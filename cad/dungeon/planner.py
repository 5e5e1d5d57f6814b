"""Which tiles a map needs: a small set that is laid anew for each room, or the whole of it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cad.dungeon.covering import MOST_CORNERS, Ground, Walls
from cad.dungeon.tiles import GROUNDS, Edge, Laid, Layout, Tile, TileKind
from rules.dungeon.map.grid import CHASM, STAIRS, WATER, Grid, Square, beside

Job = Ground | Walls
Covers = dict[int, list[Laid]]  # by area

_SURFACES: dict[str, TileKind] = {WATER: "water", CHASM: "chasm"}
# Choices of sizes, of which the planner takes the thriftiest. All fit the smallest bed.
_GROUND_MENUS = (
    ((4, 4), (4, 2), (2, 2), (4, 1), (2, 1), (1, 1)),
    ((3, 3), (3, 2), (2, 2), (3, 1), (2, 1), (1, 1)),
    ((4, 3), (3, 2), (3, 1), (2, 1), (1, 1)),
    ((3, 2), (3, 1), (2, 1), (1, 1)),
)
_WALL_MENUS = (((4, 1), (2, 1), (1, 1)), ((3, 1), (2, 1), (1, 1)))
_MOST_TO_PRUNE = 3000  # squares; on a larger map the first plan stands


class TileSet(NamedTuple):
    counts: Counter[Tile]
    layouts: dict[int, Layout]  # by area: rooms in order, then corridors


def reusable_set(grid: Grid) -> TileSet:
    """Enough tiles to lay any one room or corridor, with its doors."""
    areas = sorted(grid.areas, key=lambda area: (area < 0, abs(area)))
    survey = _Survey(grid)
    needs = {area: survey.needs(grid.areas[area], grid.doors_of(area)) for area in areas}
    layouts = _layouts(needs, prune=len(grid.ground) <= _MOST_TO_PRUNE)
    counts: Counter[Tile] = Counter()
    for layout in layouts.values():
        counts |= layout.counts
    return TileSet(counts, layouts)


def whole_map(grid: Grid) -> Layout:
    needs = _Survey(grid).needs(grid.ground, grid.doors, most_corners=4 * len(grid.ground))
    return _layouts({0: needs}, prune=False)[0]


@dataclass
class _Needs:
    jobs: dict[TileKind, Job] = field(default_factory=dict)
    fixed: list[Laid] = field(default_factory=list)  # where there is no choice
    secret: list[Laid] = field(default_factory=list)


class _Survey:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        # A lone wall square within a room is floored, so that large tiles can run under it.
        rocks = {each for square in grid.ground for each in beside(square)} - grid.ground
        self.pillars = {rock for rock in rocks - grid.doors.keys() if self._surrounded(rock)}
        self.open = grid.ground | self.pillars | grid.doors.keys()

    def _surrounded(self, square: Square) -> bool:
        areas = {self.grid.area_of.get(each) for each in beside(square)}
        return len(areas) == 1 and None not in areas

    def needs(
        self,
        ground: Collection[Square],
        doors: Collection[Square],
        most_corners: int = MOST_CORNERS,
    ) -> _Needs:
        needs, grid = _Needs(), self.grid
        pillars = {each for square in ground for each in beside(square)} & self.pillars
        needs.fixed += [Laid(Tile("pillar"), square) for square in sorted(pillars)]
        squares = {*ground, *pillars}
        for door in sorted(doors):
            tiles = self._doorway(door)
            if grid.doors[door] == "secret":
                needs.secret += tiles or [Laid(Tile("floor"), door)]
            elif tiles:
                needs.fixed += tiles
            else:
                squares.add(door)

        surfaces: dict[TileKind, list[Square]] = {}
        edges: set[Edge] = set()
        for square in sorted(squares):
            if grid.sign(square) == STAIRS:
                needs.fixed.append(Laid(Tile("stairs"), square))
            else:
                surfaces.setdefault(_SURFACES.get(grid.sign(square), "floor"), []).append(square)
            for side, neighbour in enumerate(beside(square)):
                if grid.doors.get(neighbour) == "secret":
                    needs.fixed.append(Laid(Tile("wall"), square, side))
                elif neighbour not in self.open:
                    edges.add((square, side))
        needs.jobs = {kind: Ground.of(each) for kind, each in surfaces.items()}
        needs.jobs["wall"] = Walls.of(edges, self.open, most_corners)
        return needs

    def _doorway(self, door: Square) -> list[Laid]:
        """Nothing for an odd door, such as half of a double one: it is laid as plain floor."""
        for turn in (0, 1):
            sides, ends = (beside(door)[first::2] for first in (turn, 1 - turn))
            onward = all(end in self.open and self.grid.doors.get(end) != "secret" for end in ends)
            if onward and self.open.isdisjoint(sides):
                panel = [Laid(Tile("door"), door, turn)] * (self.grid.doors[door] != "open")
                return [Laid(Tile("doorway"), door, turn), *panel]
        return []


def _layouts(needs: Mapping[int, _Needs], prune: bool) -> dict[int, Layout]:
    laid: Covers = {area: [] for area in needs}
    kinds: tuple[TileKind, ...] = ("floor", "water", "chasm", "wall")
    for kind in kinds:
        jobs = {area: each.jobs[kind] for area, each in needs.items() if kind in each.jobs}
        menus = _WALL_MENUS if kind == "wall" else _GROUND_MENUS
        plans = (_plan(jobs, [Tile(kind, *size) for size in menu], prune) for menu in menus)
        for area, cover in min(plans, key=_cost_of_all).items():
            laid[area] += cover
    return {
        area: Layout((*laid[area], *each.fixed), (*each.secret,)) for area, each in needs.items()
    }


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
