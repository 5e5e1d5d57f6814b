"""The theme that each square is painted in, and the country that shows round outdoor places.

A wall takes after the ground that is known beside it, so that it tells nothing of the other side.
"""

from collections.abc import Set

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from assets.dungeon_themes import Theme
from game.client.dungeon.board.known_map import (
    OPEN_AIR,
    THEMES,
    KnownMap,
    Mask,
    Tile,
    TileGrid,
    crop,
    dilate,
)
from rules.dungeon.map.grid import Square, around

# A square's code is its tile, plus these, plus its theme's number times THEME.
UNSEEN = 16  # only the referee sees it
BARE = 32  # furniture stands on it, so it has no litter
THEME = 64
Codes = NDArray[np.uint16]

COUNTRY = 4  # how many squares of it show
_SLACK = 12  # squares that the view can scroll before it is dressed afresh
# The face of a wall is to the south, so that side comes first.
_SIDES = (0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)


def theme_in(code: int) -> Theme:
    return THEMES[code // THEME]


class Dressing:
    """It dresses only the part of the map that is being looked at."""

    def __init__(self, known: KnownMap) -> None:
        self.known, self._facades = known, _facades(known)
        self._key: object = None
        self._area = self._sound = Rect()  # what is dressed, and the part that is clear of its edge
        self._codes: Codes = np.zeros((0, 0), np.uint16)
        self._daylit: Mask = np.zeros((0, 0), np.bool_)

    def update(self, window: Rect, furnished: Set[Square]) -> None:
        """Get ready to be asked about the squares in a window."""
        key = self.known.version, furnished
        if key != self._key or not self._sound.contains(window):
            self._key, self._sound = key, window.inflate(_SLACK, _SLACK)
            self._area = self._sound.inflate(2 * COUNTRY + 4, 2 * COUNTRY + 4)
            self._dress(self._area, furnished)

    def codes(self, window: Rect) -> Codes:
        return crop(self._codes, window.move(-self._area.x, -self._area.y))

    def daylit(self, window: Rect) -> Mask:
        return crop(self._daylit, window.move(-self._area.x, -self._area.y))

    def theme_at(self, square: Square) -> Theme:
        return theme_in(self._codes.item(square[0] - self._area.x, square[1] - self._area.y))

    def _dress(self, area: Rect, furnished: Set[Square]) -> None:
        known = self.known
        tiles = crop(known.tiles, area)
        trodden = tiles >= Tile.FLOOR.value
        unseen = trodden & ~crop(known.seen_mask, area) & known.all_seeing
        ground = crop(known.themes, area) * trodden
        outdoors = OPEN_AIR.take(ground)
        self._daylit = daylit = dilate(outdoors) & (tiles > 0) & (outdoors | (ground == 0))
        facades = crop(self._facades, area) * daylit
        themes = _first(ground, _beside(ground * ~outdoors), facades, _beside(ground * outdoors))
        themes = _first(themes, dilate(themes), np.full_like(themes, known.usual_theme))
        themes *= tiles > 0
        if daylit.any():
            self._surround(tiles, themes, area)
        self._codes = themes * np.uint16(THEME) + tiles + unseen * np.uint16(UNSEEN)
        for x, y in filter(area.collidepoint, furnished):
            if trodden[at := (x - area.x, y - area.y)]:
                self._codes[at] += BARE

    def _surround(self, tiles: TileGrid, themes: TileGrid, area: Rect) -> None:
        """Fill the unknown with more of what borders it: woods, sea, meadow, or a house's roof."""
        unknown, country = tiles == 0, themes * self._daylit
        if self.known.all_seeing:  # nothing is unknown, but trees still need room to spread
            themes += dilate(country * OPEN_AIR.take(country)) * unknown
            return
        open_ground = themes * ((tiles >= Tile.FLOOR.value) & OPEN_AIR.take(themes))
        mist = _beside(open_ground, _SIDES[:4]) > 0
        # One way and then the other, so that a roof is square.
        for ways in (((0, 1), (0, -1)),) * COUNTRY + (((1, 0), (-1, 0)),) * COUNTRY:
            country = _first(country, _beside(country, ways) * unknown)
        grown = unknown & (country > 0)
        themes[grown], tiles[grown] = country[grown], Tile.COUNTRY
        tiles[mist & grown] = Tile.MIST
        self._daylit |= grown


def _first(*choices: TileGrid) -> TileGrid:
    """For each square, the first of these that is not 0."""
    chosen = choices[0].copy()
    for choice in choices[1:]:
        chosen += choice * (chosen == 0)
    return chosen


def _beside(themes: TileGrid, sides: tuple[Square, ...] = _SIDES) -> TileGrid:
    """For each square, the first theme on these sides of it."""
    if not themes.any():
        return themes
    wide, deep = themes.shape
    padded = crop(themes, Rect(-1, -1, wide + 2, deep + 2))
    return _first(*(padded[1 + x : 1 + x + wide, 1 + y : 1 + y + deep] for x, y in sides))


def _facades(known: KnownMap) -> TileGrid:
    """The walls of any place with a plain door to the open air. Such a building is no secret."""
    grid, facades = known.setup.grid, np.zeros_like(known.themes)
    numbers = {area: known.themes.item(squares[0]) for area, squares in grid.areas.items()}
    outdoors = {area for area, number in numbers.items() if OPEN_AIR[number]}
    joined = (grid.areas_at(s) for s, door in grid.doors.items() if outdoors and door != "secret")
    for area in {area for areas in joined if outdoors & {*areas} for area in areas} - outdoors:
        walls = {each for square in grid.areas[area] for each in around(square)} - grid.ground
        for wall in filter(known.whole.collidepoint, walls):
            facades[wall] = numbers[area]
    return facades
