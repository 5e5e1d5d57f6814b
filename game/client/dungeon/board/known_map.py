"""The part of the map that the viewer knows. It holds no secrets, so any of it may be drawn."""

from collections.abc import Mapping, Set
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from assets.dungeon_themes import theme_of
from rules.dungeon.map import grid
from rules.dungeon.map.grid import Door, Square
from rules.dungeon.model.floors import Floor
from rules.dungeon.model.kinds import ROOM_THEMES
from rules.dungeon.model.themes import area_themes
from rules.dungeon.play.setup import Setup

Mask = NDArray[np.bool_]
TileGrid = NDArray[np.uint8]

TORCH_SPACING = 4
# Arrays hold a theme by its number here. A square with no theme has 0.
THEMES = tuple(map(theme_of, ("", *ROOM_THEMES)))
OPEN_AIR = np.array([theme.outdoors for theme in THEMES])


class Tile(IntEnum):
    """What a square shows. Those from FLOOR on are not walls."""

    NOTHING = 0
    WALL = 1
    TORCH = 2  # a wall that bears one
    FLOOR = 3
    CORRIDOR = 4
    DOORWAY = 5
    STAIRS = 6
    WATER = 7
    CHASM = 8
    # These two are only painted, over what is not known.
    COUNTRY = 9
    MIST = 10


_TILES = {grid.WATER: Tile.WATER, grid.CHASM: Tile.CHASM, grid.STAIRS: Tile.STAIRS}


def crop(array: NDArray[Any], window: Rect) -> NDArray[Any]:
    """A copy of the squares in a window, which may reach beyond the map."""
    part = np.zeros(window.size, array.dtype)
    if inside := window.clip((0, 0), array.shape):
        part[slices(inside.move(-window.x, -window.y))] = array[slices(inside)]
    return part


def slices(rect: Rect) -> tuple[slice, slice]:
    return slice(rect.left, rect.right), slice(rect.top, rect.bottom)


def dilate(array: NDArray[Any]) -> NDArray[Any]:
    """A copy in which each square has the greatest value of itself and those around it."""
    for _ in range(2):
        wider = array.copy()
        np.maximum(wider[1:], array[:-1], out=wider[1:])
        np.maximum(wider[:-1], array[1:], out=wider[:-1])
        array = wider.T
    return array


def extent(mask: NDArray[Any]) -> Rect:
    """The smallest rect round all the squares that are set."""
    columns, rows = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    if not len(rows):
        return Rect()
    left, top = int(columns[0]), int(rows[0])
    return Rect(left, top, int(columns[-1]) + 1 - left, int(rows[-1]) + 1 - top)


def squares_of(mask: Mask, window: Rect) -> list[Square]:
    return [(x + window.x, y + window.y) for x, y in np.argwhere(mask).tolist()]


def _number_of(theme: str) -> int:
    return THEMES.index(theme_of(theme), 1)


class KnownMap:
    """Known tiles and doors, in arrays indexed by square. `version` goes up with each change."""

    def __init__(self, setup: Setup[Any]) -> None:
        self.setup, self.version = setup, 0
        self.whole = Rect(0, 0, setup.grid.width, setup.grid.height)
        self.all_seeing = False
        self.doors: dict[Square, Door] = {}
        self.seen: set[Square] = set()
        self._seen_source: Set[Square] | None = None  # what `seen` is a copy of
        self.sight: Set[Square] = frozenset()
        self.watched: Set[Square] = self.sight  # in sight before the action that is being shown
        self.floor: Floor | None = None  # the only one that the players see, if there are several
        self.floor_name = ""
        self._floor_mask: Mask = np.ones(self.whole.size, np.bool_)
        self.seen_mask, self.sight_mask = self._mask(self.seen), self._mask(self.sight)
        self.dark_mask, self.shut_mask = self._mask(setup.dark), self._mask(frozenset())
        self.usual_theme = _number_of(setup.adventure.theme)
        self.themes: TileGrid = np.zeros(self.whole.size, np.uint8)  # of the ground alone
        for area, name in area_themes(setup.adventure, setup.grid).items():
            self.themes[tuple(zip(*setup.grid.areas[area], strict=True))] = _number_of(name)
        self._doorless = self._build()
        self._built = self._doorless.copy()
        self.tiles: TileGrid = np.zeros_like(self._built)
        self.bounds = Rect(setup.grid.stairs[0], (1, 1))  # of all that shows

    def show(
        self, seen: Set[Square], sight: Set[Square], doors: Mapping[Square, Door], all_seeing: bool
    ) -> None:
        self.watched = sight
        same = seen is self._seen_source and all_seeing == self.all_seeing and doors == self.doors
        if same and sight == self.sight:
            return
        self.all_seeing = all_seeing
        if doors != self.doors:
            for square in self.setup.grid.doors:
                if doors.get(square) != self.doors.get(square):
                    self._put_door(square, doors.get(square))
        if seen is not self._seen_source:
            gained = seen - self.seen
            self._mark(self.seen_mask, gained, True)
            self.seen.update(gained)
            if len(self.seen) > len(seen):  # as after an undo
                self._mark(self.seen_mask, self.seen - seen, False)
                self.seen = set(seen)
            self._seen_source = seen
        self.look(sight)

    def look(self, sight: Set[Square]) -> None:
        """Set what is in sight, and add it to what has been seen."""
        self.sight, self.sight_mask = sight, self._mask(sight)
        if not sight <= self.seen:
            self.seen.update(sight)
            self.seen_mask |= self.sight_mask
            self._seen_source = None
        self._redraw()

    def go_to(self, square: Square, visited: Set[int]) -> None:
        """Show the floor that the party is on. If it has no name of its own, it goes without one
        until they have `visited` another, which may be a secret."""
        floors = self.setup.floors
        if len(floors) > 1 and (floor := floors.at(square)):
            named = any(self.setup.room(room).floor for room in floor.rooms)
            elsewhere = any(area > 0 for area in visited - {*floor.rooms})
            self.floor_name = floor.name if named or elsewhere else ""
            if floor is not self.floor:
                self.floor, self._floor_mask = floor, dilate(self._mask(floor.squares))
                self._redraw()

    def on_floor(self, square: Square) -> bool:
        return self.all_seeing or not self.floor or square in self.floor.squares

    def set_door(self, square: Square, door: Door) -> None:
        self._put_door(square, door)
        self._redraw()

    def shows(self, square: Square) -> bool:
        return self.whole.collidepoint(square) and bool(self.tiles[square])

    def _put_door(self, square: Square, door: Door | None) -> None:
        hidden = door in (None, "secret")
        self._built[square] = self._doorless[square] if hidden else Tile.DOORWAY
        self.shut_mask[square] = door in ("shut", "locked")
        if door:
            self.doors[square] = door
        else:
            del self.doors[square]

    def _redraw(self) -> None:
        self.version += 1
        self.tiles = tiles = self._built * (self.all_seeing or self.seen_mask & self._floor_mask)
        # A torch shows only with the floor that it lights.
        tiles[:, :-1][(tiles[:, :-1] == Tile.TORCH.value) & (tiles[:, 1:] == 0)] = Tile.WALL
        self.bounds = extent(tiles) or self.bounds

    def _build(self) -> TileGrid:
        """The tiles of the whole map, with walls in place of doors."""
        layout = self.setup.grid
        signs = np.array([list(row.ljust(layout.width)) for row in layout.rows]).T
        ground = self._mask(layout.ground)
        tiles: TileGrid = dilate(ground | self._mask(layout.doors.keys())).astype(np.uint8)
        tiles[ground] = Tile.FLOOR
        tiles[self._mask({s for s, area in layout.area_of.items() if area < 0})] = Tile.CORRIDOR
        for sign, tile in _TILES.items():
            tiles[signs == sign] = tile
        # Secret doors bear torches like any wall, or a gap in the row would point to them.
        x, y = np.indices(tiles.shape)
        bracket = (tiles == Tile.WALL) & ((x + y // 2) % TORCH_SPACING == 2)
        bracket[:, :-1] &= ground[:, 1:] & ~(self.dark_mask | OPEN_AIR.take(self.themes))[:, 1:]
        bracket[:, -1] = False
        tiles[bracket] = Tile.TORCH
        return tiles

    def _mask(self, squares: Set[Square]) -> Mask:
        mask = np.zeros(self.whole.size, np.bool_)
        self._mark(mask, squares, True)
        return mask

    def _mark(self, mask: Mask, squares: Set[Square], value: bool) -> None:
        width, height = self.whole.size
        if inside := [(x, y) for x, y in squares if 0 <= x < width and 0 <= y < height]:
            mask[tuple(zip(*inside, strict=True))] = value
