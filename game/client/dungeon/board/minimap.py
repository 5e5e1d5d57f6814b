"""All that is known, in small."""

from collections.abc import Hashable

import numpy as np
import pygame
from pygame import FRect, Surface

from assets.theme import GOLD, INK, NIGHT, OFFENSE, PAPER, mix, rgb
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.cast import Cast
from game.client.dungeon.board.chart import Chart, Plot, cut, squares_of
from game.client.dungeon.board.scenery.themes import theme_of
from game.client.dungeon.board.standees import colour_of
from game.client.ui.canvas import TOP_LEFT, Canvas
from game.client.ui.colours import PLUM, lighter
from game.client.ui.raster import Point
from rules.dungeon.grid import Square

LARGEST = 9  # the side of a square
MARGIN = 7


class Minimap:
    def __init__(self, chart: Chart, cast: Cast) -> None:
        self._chart, self._cast = chart, cast
        self._rect, self._lens = FRect(), Lens((0, 0), 1, 1)
        self._picture = Surface((0, 0))
        self._picture_shows: Hashable = None
        theme = theme_of(chart.setup.adventure.theme)
        colours = dict.fromkeys(Plot, theme.floor) | {
            Plot.NOTHING: NIGHT,
            Plot.WALL: theme.cap,
            Plot.TORCH: theme.cap,
            Plot.STAIRS: PAPER,
            Plot.WATER: theme.water,
            Plot.CHASM: theme.deep,
        }
        # By whether a square is unseen, remembered or in sight, and then by its plot.
        shades = [[rgb(mix(c, NIGHT, dim)) for c in colours.values()] for dim in (0.68, 0.4, 0)]
        self._shades = np.array(shades, np.uint8)

    def square_at(self, point: Point) -> Square | None:
        if not self._rect.collidepoint(point):
            return None
        return pygame.Rect(self._lens.square(point), (1, 1)).clamp(self._chart.bounds).topleft

    def draw(self, canvas: Canvas, rect: FRect, view: FRect) -> None:
        """`view` is the ground that the board shows."""
        bounds, room = self._chart.bounds, rect.inflate(-2 * MARGIN, -2 * MARGIN)
        side = min(LARGEST, room.w / bounds.w, room.h / bounds.h)
        place = FRect(0, 0, side * bounds.w, side * bounds.h).move_to(center=rect.center)
        origin = place.x + (0.5 - bounds.x) * side, place.y + (0.5 - bounds.y) * side
        self._rect, self._lens = rect, (lens := Lens(origin, side, side))
        shows = self._chart.edition, canvas.pixels(place.w), canvas.pixels(place.h)
        if shows != self._picture_shows:
            self._picture, self._picture_shows = self._paint(shows[1:]), shows
        canvas.box(rect, NIGHT, 10, PLUM)
        canvas.put(self._picture, place.topleft, TOP_LEFT)
        frame = FRect(lens.point(view.topleft), (view.w * side, view.h * side)).clip(
            room.inflate(6, 6)
        )
        if frame:
            pixels = FRect(canvas.to_pixel(frame.topleft), [n * canvas.scale for n in frame.size])
            pygame.draw.rect(canvas.surface, PAPER, pixels, canvas.pixels(1), canvas.pixels(3))
        self._draw_pieces(canvas, lens)

    def _draw_pieces(self, canvas: Canvas, lens: Lens) -> None:
        size, actors = max(4, lens.tile * 1.25), self._cast.actors.values()
        foe = canvas.icon_image("diamond", size, lighter(OFFENSE, 0.15))
        for actor in actors:
            if actor.piece.side == "dungeon" and self._chart.shows(actor.square):
                canvas.put(foe, lens.point(actor.ground))
        for actor in self._cast.party():
            canvas.icon("dot", lens.point(actor.ground), max(8, size), colour_of(actor), INK)

    def _paint(self, size: tuple[int, int]) -> Surface:
        chart, bounds = self._chart, self._chart.bounds
        plots = cut(chart.plots, bounds)
        known = cut(chart.seen_mask, bounds).astype(np.uint8) + cut(chart.sight_mask, bounds)
        small = Surface(bounds.size, 0, 32)
        pygame.surfarray.blit_array(small, self._shades[known, plots])
        side = size[0] / bounds.w
        picture = (pygame.transform.scale if side >= 2 else pygame.transform.smoothscale)(
            small, size
        )
        door = FRect(0, 0, max(2, side * 1.1), max(2, side * 1.1))
        for x, y in squares_of(cut(chart.shut_mask, bounds) & (plots > 0), bounds):
            door.center = (x + 0.5 - bounds.x) * side, (y + 0.5 - bounds.y) * side
            picture.fill(GOLD, door)
        return picture
