"""Which tiles a map needs: a small set that is laid anew for each room, or the whole of it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cad.dungeon.choosing import Cutter, fewest_pieces, shared_cuts
from cad.dungeon.cutting import GroundCutter, WallCutter
from cad.dungeon.light.covering import MOST_CORNERS, Ground, Walls, thriftiest
from cad.dungeon.survey import Needs, Survey
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import Laid, Layout, Tile, TileKind
from rules.dungeon.map.grid import Grid

_KINDS: tuple[TileKind, ...] = ("floor", "water", "chasm", "wall")
_MOST_TO_SEARCH = 3000  # squares; on a larger map the first plan stands


class TileSet(NamedTuple):
    counts: Counter[Tile]
    layouts: dict[int, Layout]  # by area: rooms in order, then corridors


def reusable_set(grid: Grid, terrain: Terrain) -> TileSet:
    """Enough tiles to lay any one room or corridor, with its doors."""
    areas = sorted(grid.areas, key=lambda area: (area < 0, abs(area)))
    survey = Survey(grid, terrain)
    needs = [survey.needs(grid.areas[area], grid.doors_of(area)) for area in areas]
    search = len(grid.ground) <= _MOST_TO_SEARCH
    layouts = dict(zip(areas, _layouts(needs, terrain, search, MOST_CORNERS), strict=True))
    counts: Counter[Tile] = Counter()
    for layout in layouts.values():
        counts |= layout.counts
    return TileSet(counts, layouts)


def whole_map(grid: Grid, terrain: Terrain) -> Layout:
    needs = Survey(grid, terrain).needs(grid.ground, grid.doors)
    return _layouts([needs], terrain, False, 4 * len(grid.ground))[0]


def _layouts(needs: Sequence[Needs], terrain: Terrain, search: bool, corners: int) -> list[Layout]:
    laid: list[list[Laid]] = [[] for _ in needs]
    for kind in _KINDS:
        rooms = {
            number: each
            for number, each in enumerate(needs)
            if (each.edges if kind == "wall" else kind in each.surfaces)
        }
        if not rooms:
            continue
        if terrain.light:
            jobs = {
                number: Walls.of(each.edges, each.open, corners)
                if kind == "wall"
                else Ground.of(each.surfaces[kind])
                for number, each in rooms.items()
            }
            covers = thriftiest(jobs, kind, search)
        else:
            cutters = [_cutter(each, kind, terrain.longest) for each in rooms.values()]
            cuts = shared_cuts(cutters) if search else [fewest_pieces(each) for each in cutters]
            covers = dict(zip(rooms, cuts, strict=True))
        for number, cover in covers.items():
            laid[number] += cover
    return [
        Layout((*cover, *each.fixed), (*each.secret,))
        for cover, each in zip(laid, needs, strict=True)
    ]


def _cutter(needs: Needs, kind: TileKind, longest: int) -> Cutter:
    if kind == "wall":
        return WallCutter.of(needs.edges, needs.open, longest)
    return GroundCutter.of(kind, needs.surfaces[kind], longest)
