"""What each square looks like, given its neighbours."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache

from pygame import Surface

from assets.dungeon_themes import Theme
from game.client.dungeon.board.known_map import Tile
from game.client.dungeon.board.scenery import floors, walls
from game.client.dungeon.board.scenery.brush import Brush
from game.client.dungeon.board.scenery.decorations import DECORATIONS
from game.client.ui.draw.colours import BLACK
from game.client.ui.draw.raster import Size
from rules.dungeon.map.grid import Square

VARIANTS = 7
LITTERED, HUNG = 8, 3  # one square in this many

_WALLS = (Tile.WALL.value, Tile.TORCH.value)


def square_hash(square: Square) -> int:
    """A number that is always the same for a square, and unlike its neighbours'."""
    mixed = (square[0] * 374_761_393 + square[1] * 668_265_263) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 13) * 1_274_126_177 & 0xFFFFFFFF) >> 9


def plain_colours(theme: Theme, floor: str, nothing: str) -> dict[Tile, str]:
    """One colour for each tile, in the order of `Tile`."""
    return dict.fromkeys(Tile, floor) | {
        Tile.NOTHING: nothing,
        Tile.WALL: theme.cap,
        Tile.TORCH: theme.cap,
        Tile.WATER: theme.water,
        Tile.CHASM: theme.deep,
    }


def _flank(beside: int, below_that: int, brow: float) -> walls.Flank:
    if beside in _WALLS:
        return "face" if below_that >= Tile.FLOOR and brow > walls.BROW else "wall"
    return "open" if beside else "nothing"


class TilePictures:
    """The pictures of single squares, at one size."""

    def __init__(self, theme: Theme, size: Size) -> None:
        self.theme, self.size = theme, size
        self._picture = cache(self._paint)

    def layers(self, square: Square, tile: int, sides: tuple[int, ...]) -> Iterator[Surface]:
        """A square's pictures, bottom first. `sides` are the tiles to the N, E, S, W, SE and SW."""
        if tile in _WALLS:
            yield from self._wall(square_hash(square), tile, sides)
        elif tile:
            yield from self._ground(square, tile, sides[:4])
        elif sides[2] in (*_WALLS, Tile.DOORWAY):
            yield self._picture(walls.eave, square_hash(square) % 3, self.theme, ground=BLACK)

    def hatching(self) -> Surface:
        hatching = self._picture(floors.hatching, 0)
        hatching.set_alpha(60)
        return hatching

    def _wall(self, hashed: int, tile: int, sides: tuple[int, ...]) -> Iterator[Surface]:
        north, east, south, west, south_east, south_west = sides
        brow = 1 if south in _WALLS else walls.BROW if south else walls.BACK_BROW
        ends = north >= Tile.FLOOR, _flank(east, south_east, brow), _flank(west, south_west, brow)
        if not any(side in _WALLS for side in sides[:4]) and sides[:4].count(Tile.NOTHING) < 3:
            yield self._picture(walls.pillar, 0, self.theme, ground=BLACK)
            if tile != Tile.TORCH:
                return
        else:
            yield self._picture(walls.wall, hashed % 3, self.theme, brow, *ends, ground=BLACK)
        if tile == Tile.TORCH:
            yield self._picture(walls.sconce, 0)
        elif south >= Tile.FLOOR and south != Tile.DOORWAY and hashed // 3 % HUNG == 0:
            yield self._decoration(self.theme.hangings, hashed)

    def _ground(self, square: Square, tile: int, sides: tuple[int, ...]) -> Iterator[Surface]:
        theme, hashed = self.theme, square_hash(square)
        if tile == Tile.STAIRS:
            yield self._picture(floors.stairs, 0, theme, ground=BLACK)
        elif tile in (Tile.WATER, Tile.CHASM):
            sheer = tile == Tile.CHASM
            yield self._picture(
                floors.chasm if sheer else floors.water, hashed % 4, theme, ground=BLACK
            )
            shores = tuple(side not in (tile, Tile.NOTHING) for side in sides)
            yield self._picture(floors.banks, hashed % 2, theme, sheer, shores)
        else:
            odd, narrow = sum(square) % 2 == 1, tile != Tile.FLOOR
            seed = hashed % VARIANTS * 2 + odd
            yield self._picture(floors.flagstone, seed, theme, odd, narrow, ground=BLACK)
            if hashed // 64 % LITTERED == 0 and tile != Tile.DOORWAY:
                yield self._decoration(theme.litter, hashed)
        north, east, _, west = (side in _WALLS for side in sides)
        if north or east or west:
            yield self._picture(floors.shadows, 0, north, east, west)

    def _decoration(self, names: tuple[str, ...], hashed: int) -> Surface:
        return self._picture(
            DECORATIONS[names[hashed // 1024 % len(names)]], hashed % 4, self.theme
        )

    def _paint(
        self, paint: Callable[..., None], seed: int, *details: Hashable, ground: str | None = None
    ) -> Surface:
        brush = Brush(self.size, seed, ground)
        paint(brush, *details)
        return brush.picture()
