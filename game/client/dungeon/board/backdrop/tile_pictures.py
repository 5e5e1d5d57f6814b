"""What each square looks like, given its neighbours."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache

from pygame import Surface

from assets.dungeon_themes import GRASS, ROOF, Theme
from game.client.dungeon.board.backdrop.dressing import BARE, THEME, UNSEEN, theme_in
from game.client.dungeon.board.known_map import THEMES, Tile
from game.client.dungeon.board.scenery import floors, outdoor_floors, outdoor_walls, walls
from game.client.dungeon.board.scenery.brush import Brush
from game.client.dungeon.board.scenery.decorations import DECORATIONS
from game.client.ui.draw.colours import BLACK
from game.client.ui.draw.raster import Size
from rules.dungeon.map.grid import SIDEWAYS, SLANTWISE, Square

VARIANTS = 7
LITTERED, HUNG, MEADOW_TREES = 8, 3, 9  # one square in this many
FADED = 190  # of 255: decorations keep in the background, as they cannot be used
NEIGHBOURS = SIDEWAYS + SLANTWISE

_WALLS = (Tile.WALL.value, Tile.TORCH.value)
_BEYOND = (Tile.COUNTRY.value, Tile.MIST.value)
_SPREADING = {  # the codes of squares whose pictures may reach into their neighbours'
    number * THEME + tile
    for number, theme in enumerate(THEMES)
    for tile in _BEYOND + _WALLS * (theme.walling == "trees")
}

Sides = tuple[int, ...]  # the codes of a square's NEIGHBOURS


def square_hash(square: Square) -> int:
    """A number that is always the same for a square, and unlike its neighbours'."""
    mixed = (square[0] * 374_761_393 + square[1] * 668_265_263) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 13) * 1_274_126_177 & 0xFFFFFFFF) >> 9


def plain_colours(theme: Theme, floor: str, nothing: str) -> list[str]:
    """One colour for each number that a tile could have."""
    beyond = {"hedge": GRASS, "plaster": ROOF}.get(theme.walling, theme.cap)
    colours: dict[int, str] = {
        Tile.NOTHING: nothing,
        **dict.fromkeys(_WALLS, theme.cap),
        **dict.fromkeys(_BEYOND, beyond),
        Tile.WATER: theme.water,
        Tile.CHASM: theme.deep,
    }
    return [colours.get(tile, floor) for tile in range(UNSEEN)]


def _grows(code: int, walling: str) -> bool:
    """Whether a square is a wall of this sort, or the country beyond one."""
    return code % UNSEEN in _WALLS + _BEYOND and theme_in(code).walling == walling


def _to_a_building(code: int) -> int:
    """The tile that a wall takes a square for: a hedge is open air, and a roof is more wall."""
    if (tile := code % UNSEEN) in _WALLS + _BEYOND:
        return Tile.COUNTRY if theme_in(code).outdoors else Tile.WALL
    return tile


def _flank(beside: int, below_that: int, brow: float) -> walls.Flank:
    if beside in _WALLS:
        return "face" if below_that >= Tile.FLOOR and brow > walls.BROW else "wall"
    return "open" if beside else "nothing"


class TilePictures:
    """The pictures of single squares, at one size."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self._picture, self._spread = cache(self._paint), cache(self._paint_spread)

    def layers(self, square: Square, code: int, sides: Sides) -> Iterator[Surface]:
        """A square's pictures, bottom first."""
        tile, theme, hashed = code % UNSEEN, theme_in(code), square_hash(square)
        if tile in _BEYOND or (tile in _WALLS and theme.outdoors):
            yield from self._country(hashed, tile, theme, sides)
        elif tile in _WALLS:
            yield from self._wall(hashed, tile, theme, sides)
        elif tile:
            yield from self._ground(square, code, sides)
        elif sides[2] % UNSEEN in (*_WALLS, Tile.DOORWAY) and not theme_in(sides[2]).outdoors:
            yield self._picture(walls.eave, hashed % 3, theme_in(sides[2]), ground=BLACK)
        else:
            yield self._picture(Brush.box, 0, (0, 0, 1, 1), BLACK, ground=BLACK)
        if not _SPREADING.isdisjoint((code, *sides)):
            yield from self._overhead(square, code, sides)
        if code & UNSEEN:
            yield _faded(self._picture(floors.hatching, 0), 60)

    def _wall(self, hashed: int, tile: int, theme: Theme, sides: Sides) -> Iterator[Surface]:
        tiles = [_to_a_building(side) for side in sides]
        north, east, south, west, _, south_east, south_west, _ = tiles
        brow = 1 if south in _WALLS else walls.BROW if south else walls.BACK_BROW
        ends = north >= Tile.FLOOR, _flank(east, south_east, brow), _flank(west, south_west, brow)
        if not any(side in _WALLS for side in tiles[:4]) and tiles[:4].count(Tile.NOTHING) < 3:
            yield self._picture(walls.pillar, 0, theme, ground=BLACK)
            if tile != Tile.TORCH:
                return
        else:
            yield self._picture(walls.wall, hashed % 3, theme, brow, *ends, ground=BLACK)
        clear = south >= Tile.FLOOR and south != Tile.DOORWAY and not sides[2] & BARE
        if tile == Tile.TORCH:
            yield self._picture(walls.candle if theme.walling == "plaster" else walls.sconce, 0)
        elif clear and hashed // 3 % HUNG == 0:
            outside = theme_in(sides[2]).outdoors  # only the first hanging can stand the weather
            yield self._decoration(theme.hangings[: 1 if outside else None], hashed, theme)

    def _country(self, hashed: int, tile: int, theme: Theme, sides: Sides) -> Iterator[Surface]:
        seed, tiles = hashed % 4, [side % UNSEEN for side in sides[:4]]
        north, _, south, _ = (Tile.FLOOR <= side < Tile.COUNTRY for side in tiles)
        unlike = tuple(bool(side % UNSEEN) and not _grows(side, theme.walling) for side in sides)
        if theme.walling == "sea":
            yield self._picture(outdoor_walls.sea, seed, theme, unlike, ground=BLACK)
            if tile in _WALLS and (south or hashed // 4 % 5 == 0):
                yield self._picture(outdoor_walls.rocks, hashed % VARIANTS, theme)
        elif theme.walling == "trees":
            yield self._picture(outdoor_walls.undergrowth, 0, theme, unlike, ground=BLACK)
        elif theme.walling == "plaster":
            yield self._picture(outdoor_walls.roof, seed, ground=BLACK)
        elif not theme.outdoors:
            yield self._picture(walls.wall, seed, theme, 1, False, "wall", "wall", ground=BLACK)
        elif tile in _BEYOND:
            yield self._picture(outdoor_walls.meadow, seed, ground=BLACK)
            if hashed // 64 % 4 == 0:
                yield self._decoration(("flowers", "tuft"), hashed, theme)
        elif north and not south and tiles[2] not in _WALLS and tiles[0] != Tile.DOORWAY:
            yield self._picture(outdoor_walls.fence, seed, ground=BLACK)
        else:
            joins = tuple(side in _WALLS for side in tiles)
            yield self._picture(outdoor_walls.hedge, seed, theme, joins, ground=BLACK)

    def _ground(self, square: Square, code: int, sides: Sides) -> Iterator[Surface]:
        tile, theme, hashed = code % UNSEEN, theme_in(code), square_hash(square)
        tiles = [side % UNSEEN for side in sides]
        if tile == Tile.STAIRS:
            yield self._picture(floors.stairs, 0, theme, ground=BLACK)
        elif tile in (Tile.WATER, Tile.CHASM):
            sheer = tile == Tile.CHASM
            yield self._picture(
                floors.chasm if sheer else floors.water, hashed % 4, theme, ground=BLACK
            )
            shores = tuple(side not in (tile, Tile.NOTHING, *_BEYOND) for side in tiles)
            if sheer or not theme.outdoors:
                yield self._picture(floors.banks, hashed % 2, theme, sheer, shores[:4])
            else:
                yield self._picture(outdoor_walls.banks, 0, theme, shores)
        else:
            odd, narrow = sum(square) % 2 == 1, tile in (Tile.CORRIDOR, Tile.DOORWAY)
            seed = hashed % VARIANTS * 2 + odd
            yield self._picture(floors.ground, seed, theme, odd, narrow, ground=BLACK)
            if theme.outdoors and theme.walling != "sea":
                grassy = tuple(_grows(side, theme.walling) for side in sides[:4])
                yield self._picture(outdoor_floors.verges, hashed % 2, theme, grassy)
            if hashed // 64 % LITTERED == 0 and tile != Tile.DOORWAY and not code & BARE:
                yield self._decoration(theme.litter, hashed, theme)
        north, east, _, west = (
            s % UNSEEN in _WALLS and not theme_in(s).outdoors for s in sides[:4]
        )
        if north or east or west:
            yield self._picture(floors.shadows, 0, north, east, west)

    def _overhead(self, square: Square, code: int, sides: Sides) -> Iterator[Surface]:
        """The parts of trees, crags and mist that reach into a square, back first."""
        near = sorted(zip(((0, 0), *NEIGHBOURS), (code, *sides), strict=True), key=_rearmost)
        for (x, y), each in near:
            tile, theme = each % UNSEEN, theme_in(each)
            hashed, wild = square_hash((square[0] + x, square[1] + y)), tile == Tile.COUNTRY
            in_meadow = wild and theme.walling == "hedge" and hashed // 16 % MEADOW_TREES == 0
            if tile == Tile.MIST:
                nine = self._spread(outdoor_walls.mist, hashed % 3)
            elif wild and theme.rough:
                nine = self._spread(outdoor_walls.crag, hashed % VARIANTS, theme)
            elif in_meadow or _grows(each, "trees"):
                nine = self._spread(outdoor_walls.tree, hashed % VARIANTS, theme, wild)
            else:
                continue
            yield nine.subsurface(((1 - x) * self.size[0], (1 - y) * self.size[1]), self.size)

    def _decoration(self, names: tuple[str, ...], hashed: int, theme: Theme) -> Surface:
        name = names[hashed // 1024 % len(names)]
        picture = self._picture(DECORATIONS[name], hashed % 4, theme)
        return picture if name == "window" else _faded(picture, FADED)

    def _paint_spread(self, paint: Callable[..., None], seed: int, *details: Hashable) -> Surface:
        """A picture three squares each way."""
        brush = Brush((3 * self.size[0], 3 * self.size[1]), seed)
        paint(brush, *details)
        return brush.picture()

    def _paint(
        self, paint: Callable[..., None], seed: int, *details: Hashable, ground: str | None = None
    ) -> Surface:
        brush = Brush(self.size, seed, ground)
        paint(brush, *details)
        return brush.picture()


def _faded(picture: Surface, alpha: int) -> Surface:
    picture.set_alpha(alpha)
    return picture


def _rearmost(neighbour: tuple[Square, int]) -> tuple[bool, int, int]:
    (x, y), code = neighbour
    return code % UNSEEN == Tile.MIST, y, x
