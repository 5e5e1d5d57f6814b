"""What each square looks like, given its neighbours."""

from collections.abc import Callable, Hashable, Iterator

from pygame import Surface

from game.client.dungeon.board.chart import Plot
from game.client.dungeon.board.scenery import floors, walls
from game.client.dungeon.board.scenery.brush import Brush
from game.client.dungeon.board.scenery.dressing import DRESSING
from game.client.dungeon.board.scenery.themes import Theme
from game.client.ui.colours import BLACK
from game.client.ui.raster import Size
from rules.dungeon.grid import Square

VARIANTS = 7
LITTERED, HUNG = 8, 3  # one square in this many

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
