"""Floors and walls, kept in chunks. A square is painted again only when it changes."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from pygame import Rect, Surface

from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.chart import Chart, Plot, Plots, cut, spread
from game.client.dungeon.board.scenery.themes import Theme
from game.client.dungeon.board.tiles import Tiles
from game.client.ui.cache import SurfaceCache
from game.client.ui.canvas import Canvas
from game.client.ui.colours import BLACK, darker
from game.client.ui.raster import Size
from rules.dungeon.grid import SIDEWAYS

CHUNK = 224  # stage units across, or nearly
WINDOWS_KEPT, SIZES_KEPT = 4, 4  # how many windowfuls of chunks, and sizes of tile
UNSEEN = 16  # added to a plot that only the referee sees
NEVER = 255  # in place of a plot, for a square that has yet to be painted
SQUARES_A_FRAME = 250  # how many a live frame paints

_NEIGHBOURS = (*SIDEWAYS, (1, 1), (-1, 1))


class _Progress:
    """What a chunk's picture shows: `plots`, with a border, but for the squares still `due`."""

    def __init__(self, about: Plots) -> None:
        self.plots = np.full_like(about, NEVER)
        self.due: list[list[int]] = []

    def aim_at(self, about: Plots) -> None:
        if about.tobytes() == self.plots.tobytes():
            return
        # A square's picture depends on its neighbours.
        changed = spread(about != self.plots)[1:-1, 1:-1]
        if self.plots[0, 0] == NEVER:  # it starts out black
            changed &= (about[1:-1, 1:-1] | about[1:-1, 2:]) > 0
        for x, y in self.due:
            changed[x, y] = True
        self.plots, self.due = about, np.argwhere(changed).tolist()


class Terrain:
    """A square that is waiting to be painted shows as it last did, or else as plain colour."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.unfinished = False  # whether the last drawing left squares unpainted
        self._fitted: Size = (0, 0)
        self._tiles_of = lru_cache(SIZES_KEPT)(partial(Tiles, theme))
        self._chunks = SurfaceCache(0)
        self._progress: WeakKeyDictionary[Surface, _Progress] = WeakKeyDictionary()
        colours = dict.fromkeys(Plot, darker(theme.floor, 0.18)) | {
            Plot.NOTHING: BLACK,
            Plot.WALL: theme.cap,
            Plot.TORCH: theme.cap,
            Plot.WATER: theme.water,
            Plot.CHASM: theme.deep,
        }
        self._plain = np.array([int(colour[1:], 16) for colour in colours.values()], np.uint32)

    def draw(self, canvas: Canvas, lens: Lens, window: Rect, chart: Chart, live: bool) -> None:
        """If `live`, it paints at most SQUARES_A_FRAME new squares."""
        surface, size = canvas.surface, lens.pixels(canvas)
        left, self.unfinished = SQUARES_A_FRAME if live else math.inf, False
        for place, chunk in self._in_view(canvas, lens, window, chart):
            at = lens.corner(canvas, place.topleft)
            if chunk:
                due = self._progress[chunk].due
                if count := int(min(left, len(due))):
                    self._paint(chunk, place, size, count)
                    left -= count
                self.unfinished |= bool(due)
                surface.blit(chunk, at)
            else:
                black = Rect(at, (place.w * size[0], place.h * size[1]))
                surface.fill(BLACK, black.clip(surface.get_clip()))

    def _in_view(
        self, canvas: Canvas, lens: Lens, window: Rect, chart: Chart
    ) -> Iterator[tuple[Rect, Surface | None]]:
        """Each chunk's squares, and its picture unless that is all black."""
        surface, size = canvas.surface, lens.pixels(canvas)
        if self._fitted != surface.size:
            self._fitted = surface.size
            self._tiles_of.cache_clear()
            self._chunks = SurfaceCache(WINDOWS_KEPT * surface.width * surface.height)
        side = max(2, round(CHUNK * canvas.scale) // size[0])
        left, top = window.left // side * side, window.top // side * side
        whole = Rect(left - 1, top - 1, window.w + 2 * side + 2, window.h + 2 * side + 2)
        plots = cut(chart.plots, whole)
        if chart.all_seeing:
            plots[(plots >= Plot.FLOOR.value) & ~cut(chart.seen_mask, whole)] += UNSEEN
        for x, y in product(range(left, window.right, side), range(top, window.bottom, side)):
            about = plots[x - left : x - left + side + 2, y - top : y - top + side + 2]
            chunk = None
            if about.tobytes().strip(b"\0"):
                # The referee's are kept apart, so that players never see one that is out of date.
                key = size, side, x, y, chart.all_seeing
                chunk = self._chunks.keep(key, partial(self._rough, surface, size, about))
                self._progress[chunk].aim_at(about)
            yield Rect(x, y, side, side), chunk

    def _rough(self, screen: Surface, size: Size, about: Plots) -> Surface:
        side = len(about) - 2
        small = Surface((side, side), 0, 32)
        pygame.surfarray.blit_array(small, self._plain.take(about[1:-1, 1:-1] % UNSEEN))
        chunk = pygame.transform.scale(small.convert(screen), (side * size[0], side * size[1]))
        self._progress[chunk] = _Progress(about)
        return chunk

    def _paint(self, chunk: Surface, place: Rect, size: Size, count: int) -> None:
        """Paint `count` of the chunk's squares that are due."""
        progress = self._progress[chunk]
        tiles, plots = self._tiles_of(size), (progress.plots % UNSEEN).tolist()
        for _ in range(count):
            x, y = progress.due.pop()
            at, square = (x * size[0], y * size[1]), (place.x + x, place.y + y)
            sides = tuple([plots[x + 1 + across][y + 1 + down] for across, down in _NEIGHBOURS])
            layers = [*tiles.layers(square, plots[x + 1][y + 1], sides)]
            if progress.plots[x + 1, y + 1] >= UNSEEN:
                layers.append(tiles.hatching())
            if not layers:
                chunk.fill(BLACK, (at, size))
            for layer in layers:
                chunk.blit(layer, at)
