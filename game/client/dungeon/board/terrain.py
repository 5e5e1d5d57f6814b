"""Floors and walls, painted in chunks that are kept until more of them comes to light."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import product

from pygame import Rect, Surface

from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.chart import Chart, Plot, Plots, cut
from game.client.dungeon.board.scenery import floors, walls
from game.client.dungeon.board.scenery.brush import Brush
from game.client.dungeon.board.scenery.dressing import DRESSING
from game.client.dungeon.board.scenery.themes import Theme
from game.client.ui.cache import SurfaceCache
from game.client.ui.canvas import Canvas
from game.client.ui.colours import BLACK
from game.client.ui.raster import Size
from rules.dungeon.grid import SIDEWAYS, Square

CHUNK = 320  # pixels across, or nearly
MOST_SQUARES = 8  # across a chunk
WINDOWS_KEPT = 4  # how many windowfuls of chunks
VARIANTS = 7
LITTERED, HUNG = 8, 3  # one square in this many
UNSEEN = 16  # added to a plot that only the referee sees

_NEIGHBOURS = (*SIDEWAYS, (1, 1), (-1, 1))
_WALLS = (Plot.WALL.value, Plot.TORCH.value)


def scatter(square: Square) -> int:
    """A number that is always the same for a square, and unlike its neighbours'."""
    mixed = (square[0] * 374_761_393 + square[1] * 668_265_263) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 13) * 1_274_126_177 & 0xFFFFFFFF) >> 9


def _flank(beside: int, below_that: int, brow: float) -> walls.Flank:
    if beside in _WALLS:
        return "face" if below_that >= Plot.FLOOR and brow > walls.BROW else "wall"
    return "open" if beside else "nothing"


class Tiles:
    """The pictures of single squares, at one size."""

    def __init__(self, theme: Theme, size: Size) -> None:
        self.theme, self.size = theme, size
        self._kept: dict[Hashable, Surface] = {}

    def layers(self, square: Square, plot: int, sides: tuple[int, ...]) -> Iterator[Surface]:
        """From the bottom up. `sides` are the plots to the N, E, S, W, SE and SW."""
        if plot in _WALLS:
            yield from self._wall(scatter(square), plot, sides)
        elif plot:
            yield from self._ground(square, plot, sides[:4])
        elif sides[2] in (*_WALLS, Plot.DOORWAY):
            yield self._tile(walls.eave, scatter(square) % 3, self.theme, ground=BLACK)

    def hatching(self) -> Surface:
        hatching = self._tile(floors.hatching, 0)
        hatching.set_alpha(60)
        return hatching

    def _wall(self, luck: int, plot: int, sides: tuple[int, ...]) -> Iterator[Surface]:
        north, east, south, west, south_east, south_west = sides
        brow = 1 if south in _WALLS else walls.BROW if south else walls.BACK_BROW
        ends = north >= Plot.FLOOR, _flank(east, south_east, brow), _flank(west, south_west, brow)
        if not any(side in _WALLS for side in sides[:4]) and sides[:4].count(Plot.NOTHING) < 3:
            yield self._tile(walls.pillar, 0, self.theme, ground=BLACK)
            if plot != Plot.TORCH:
                return
        else:
            yield self._tile(walls.wall, luck % 3, self.theme, brow, *ends, ground=BLACK)
        if plot == Plot.TORCH:
            yield self._tile(walls.sconce, 0)
        elif south >= Plot.FLOOR and south != Plot.DOORWAY and luck // 3 % HUNG == 0:
            yield self._dressing(self.theme.hangings, luck)

    def _ground(self, square: Square, plot: int, sides: tuple[int, ...]) -> Iterator[Surface]:
        theme, luck = self.theme, scatter(square)
        if plot == Plot.STAIRS:
            yield self._tile(floors.stairs, 0, theme, ground=BLACK)
        elif plot in (Plot.WATER, Plot.CHASM):
            sheer = plot == Plot.CHASM
            yield self._tile(floors.chasm if sheer else floors.water, luck % 4, theme, ground=BLACK)
            shores = tuple(side not in (plot, Plot.NOTHING) for side in sides)
            yield self._tile(floors.banks, luck % 2, theme, sheer, shores)
        else:
            odd, narrow = sum(square) % 2 == 1, plot != Plot.FLOOR
            seed = luck % VARIANTS * 2 + odd
            yield self._tile(floors.flagstone, seed, theme, odd, narrow, ground=BLACK)
            if luck // 64 % LITTERED == 0 and plot != Plot.DOORWAY:
                yield self._dressing(theme.litter, luck)
        north, east, _, west = (side in _WALLS for side in sides)
        if north or east or west:
            yield self._tile(floors.shadows, 0, north, east, west)

    def _dressing(self, names: tuple[str, ...], luck: int) -> Surface:
        return self._tile(DRESSING[names[luck // 1024 % len(names)]], luck % 4, self.theme)

    def _tile(
        self, paint: Callable[..., None], seed: int, *details: Hashable, ground: str | None = None
    ) -> Surface:
        key = paint, seed, details
        if key not in self._kept:
            brush = Brush(self.size, seed, ground)
            paint(brush, *details)
            self._kept[key] = brush.picture()
        return self._kept[key]


class Terrain:
    def __init__(self, chart: Chart, theme: Theme) -> None:
        self._chart, self._theme = chart, theme
        self._fitted: Size = (0, 0)
        self._tiles: dict[Size, Tiles] = {}
        self._chunks = SurfaceCache(0)

    def draw(self, canvas: Canvas, lens: Lens, window: Rect) -> None:
        surface, size, chart = canvas.surface, lens.pixels(canvas), self._chart
        if self._fitted != surface.size:
            self._fitted, self._tiles = surface.size, {}
            self._chunks = SurfaceCache(WINDOWS_KEPT * surface.width * surface.height)
        side = min(MOST_SQUARES, max(2, CHUNK // size[0]))
        left, top = window.left // side * side, window.top // side * side
        corners = product(range(left, window.right, side), range(top, window.bottom, side))
        # A square's picture depends on its neighbours.
        whole = Rect(left - 1, top - 1, window.w + 2 * side + 2, window.h + 2 * side + 2)
        plots = cut(chart.plots, whole)
        plots[(plots >= Plot.FLOOR.value) & ~cut(chart.seen_mask, whole)] += UNSEEN
        for x, y in corners:
            at = lens.corner(canvas, (x, y))
            about = plots[x - left : x - left + side + 2, y - top : y - top + side + 2]
            if (key := about.tobytes()).strip(b"\0"):
                paint = partial(self._paint, surface, size, (x, y), about)
                surface.blit(self._chunks.get((size, x, y, key), paint), at)
            else:
                place = Rect(at, (side * size[0], side * size[1]))
                surface.fill(BLACK, place.clip(surface.get_clip()))

    def _paint(self, screen: Surface, size: Size, corner: Square, about: Plots) -> Surface:
        side, tiles = len(about) - 2, self._tiles.setdefault(size, Tiles(self._theme, size))
        plots, unseen = (about % UNSEEN).tolist(), (about >= UNSEEN).tolist()
        chunk = Surface((side * size[0], side * size[1]), 0, screen)
        for x, y in product(range(1, side + 1), repeat=2):
            if not plots[x][y] and not plots[x][y + 1]:
                continue
            at, square = (
                ((x - 1) * size[0], (y - 1) * size[1]),
                (corner[0] + x - 1, corner[1] + y - 1),
            )
            sides = tuple(plots[x + across][y + down] for across, down in _NEIGHBOURS)
            for layer in tiles.layers(square, plots[x][y], sides):
                chunk.blit(layer, at)
            if unseen[x][y]:
                chunk.blit(tiles.hatching(), at)
        return chunk
