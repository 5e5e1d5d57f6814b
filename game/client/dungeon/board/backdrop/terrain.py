"""Floors and walls, kept in chunks. A square is painted again only when it changes."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from pygame import Rect, Surface

from game.client.dungeon.board.backdrop.dressing import THEME, UNSEEN, Codes, Dressing
from game.client.dungeon.board.backdrop.tile_pictures import NEIGHBOURS, TilePictures, plain_colours
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.known_map import THEMES, dilate
from game.client.ui.draw.cache import SurfaceCache
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import BLACK, darker
from game.client.ui.draw.raster import Size

CHUNK = 224  # stage units across, or nearly
WINDOWS_KEPT, SIZES_KEPT = 4, 4  # how many windowfuls of chunks, and sizes of tile
NEVER = 65_535  # in place of a code, for a square that has yet to be painted
SQUARES_A_FRAME = 150  # how many a live frame paints

_PLAIN = np.array(  # by a square's code
    [
        int(colour[1:], 16)
        for theme in THEMES
        for colour in plain_colours(theme, darker(theme.floor, 0.18), BLACK) * (THEME // UNSEEN)
    ],
    np.uint32,
)


def chunk_side(canvas: Canvas, lens: Lens) -> int:
    """In squares."""
    return max(2, round(CHUNK * canvas.scale) // lens.pixels(canvas)[0])


class _Progress:
    """A chunk's `codes`, with a border of one, and the squares that are `due` to be painted."""

    def __init__(self, area: Codes) -> None:
        self.codes = np.full_like(area, NEVER)
        self.due: list[list[int]] = []

    def update(self, area: Codes) -> None:
        if area.tobytes() == self.codes.tobytes():
            return
        # A square's picture depends on its neighbours.
        changed = dilate(area != self.codes)[1:-1, 1:-1]
        if self.codes[0, 0] == NEVER:  # it starts out black
            changed &= (area[1:-1, 1:-1] | area[1:-1, 2:]) > 0
        for x, y in self.due:
            changed[x, y] = True
        self.codes, self.due = area, np.argwhere(changed).tolist()


class Terrain:
    """A square that is waiting to be painted shows as it last did, or else as plain colour."""

    def __init__(self) -> None:
        self._fitted: Size = (0, 0)
        self._pictures_of = lru_cache(SIZES_KEPT)(TilePictures)
        self._chunks = SurfaceCache(0)
        self._progress: WeakKeyDictionary[Surface, _Progress] = WeakKeyDictionary()

    def draw(
        self, canvas: Canvas, lens: Lens, window: Rect, dressing: Dressing, live: bool
    ) -> bool:
        """Returns whether all is painted. If `live`, it paints only SQUARES_A_FRAME new squares."""
        surface, size = canvas.surface, lens.pixels(canvas)
        left, whole = SQUARES_A_FRAME if live else math.inf, True
        for place, chunk in self._in_view(canvas, lens, window, dressing):
            at = lens.corner(canvas, place.topleft)
            if chunk:
                due = self._progress[chunk].due
                if count := int(min(left, len(due))):
                    self._paint(chunk, place, size, count)
                    left -= count
                whole &= not due
                surface.blit(chunk, at)
            else:
                black = Rect(at, (place.w * size[0], place.h * size[1]))
                surface.fill(BLACK, black.clip(surface.get_clip()))
        return whole

    def _in_view(
        self, canvas: Canvas, lens: Lens, window: Rect, dressing: Dressing
    ) -> Iterator[tuple[Rect, Surface | None]]:
        """Each chunk's squares, and its picture unless that is all black."""
        surface, size = canvas.surface, lens.pixels(canvas)
        if self._fitted != surface.size:
            self._fitted = surface.size
            self._pictures_of.cache_clear()
            self._chunks = SurfaceCache(WINDOWS_KEPT * surface.width * surface.height)
        side = chunk_side(canvas, lens)
        left, top = window.left // side * side, window.top // side * side
        whole = Rect(left - 1, top - 1, window.w + 2 * side + 2, window.h + 2 * side + 2)
        codes = dressing.codes(whole)
        for x, y in product(range(left, window.right, side), range(top, window.bottom, side)):
            area = codes[x - left : x - left + side + 2, y - top : y - top + side + 2]
            chunk = None
            if area.tobytes().strip(b"\0"):
                # The referee's are kept apart, so that players never see one that is out of date.
                key = size, side, x, y, dressing.known.all_seeing
                chunk = self._chunks.keep(key, partial(self._new_chunk, surface, size, area))
                self._progress[chunk].update(area)
            yield Rect(x, y, side, side), chunk

    def _new_chunk(self, screen: Surface, size: Size, area: Codes) -> Surface:
        side = len(area) - 2
        small = Surface((side, side), 0, 32)
        pygame.surfarray.blit_array(small, _PLAIN.take(area[1:-1, 1:-1]))
        chunk = pygame.transform.scale(small.convert(screen), (side * size[0], side * size[1]))
        self._progress[chunk] = _Progress(area)
        return chunk

    def _paint(self, chunk: Surface, place: Rect, size: Size, count: int) -> None:
        """Paint `count` of the chunk's squares that are due."""
        progress = self._progress[chunk]
        pictures, codes = self._pictures_of(size), progress.codes.tolist()
        for _ in range(count):
            x, y = progress.due.pop()
            at, square = (x * size[0], y * size[1]), (place.x + x, place.y + y)
            sides = tuple([codes[x + 1 + across][y + 1 + down] for across, down in NEIGHBOURS])
            for layer in pictures.layers(square, codes[x + 1][y + 1], sides):
                chunk.blit(layer, at)
