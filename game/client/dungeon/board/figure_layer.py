"""Draws all the figures in view, back to front, with their labels."""

from copy import copy

import pygame
from pygame import Rect, Surface

from game.client.dungeon.board.backdrop import floor_marks
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.figures import labels
from game.client.dungeon.board.figures.painter import FigurePainter, draw_counters
from game.client.dungeon.board.figures.state import Figure, Figures
from game.client.dungeon.board.known_map import KnownMap
from game.client.dungeon.board.marks import Marks
from game.client.pictures.figures import HasGallery
from game.client.ui.draw.canvas import Canvas

UNKNOWN = 0.7  # how solid the referee sees what the players do not
STATIC_SIDE, FEET = 2, (0.5, 0.72)  # of a static figure's picture: in squares, and shares


class FigureLayer:
    def __init__(self, app: HasGallery, figures: Figures, known: KnownMap) -> None:
        self._figures, self._known, self._mapped = figures, known, not known.setup.adventure.mapless
        self.painter, self._offscreen_painter = FigurePainter(app), FigurePainter(app)

    def shows(self, figure: Figure) -> bool:
        return not self._mapped or self._known.shows(figure.square) or figure.piece.side == "party"

    def draw(self, canvas: Canvas, lens: Lens, window: Rect, marks: Marks, clock: float) -> None:
        figures, known = list(filter(self.shows, self._figures.within(window))), self._known
        self.painter.begin()
        if self._mapped and lens.distant:
            draw_counters(canvas, lens, (each for each in figures if each.piece.side != "party"))
            floor_marks.draw_over(canvas, lens, window, marks, known, clock)
            labels.draw_from_afar(canvas, lens, figures, marks)
            return
        figures.sort(key=_depth)
        highlighted, animated = marks.highlighted(), []
        for figure in figures:
            if self._is_static(figure) and figure.piece.id not in highlighted:
                self._draw_static(canvas, lens, figure)
            else:
                self._draw_one(self.painter, canvas, lens, figure, marks, clock)
                animated.append(figure)
        if self._mapped:
            floor_marks.draw_over(canvas, lens, window, marks, known, clock)
        whole = [figure for figure in animated if figure.alpha == 1 and figure.size > 0.9]
        crowd = {figure.square for figure in figures if self._mapped and figure.creature}
        for figure in whole:
            labels.draw_tags(canvas, lens, figure, marks, crowd, clock)
        for figure in whole:
            labels.draw_badges(canvas, lens, figure, named=not self._mapped)

    def _is_static(self, figure: Figure) -> bool:
        """Whether only the referee sees it, and it has no animation and no conditions."""
        animating = (
            figure.may_move or figure.fall or figure.flash or figure.height or figure.size != 1
        )
        return not (figure.piece.known or animating or figure.appearance.summary.conditions)

    def _draw_static(self, canvas: Canvas, lens: Lens, figure: Figure) -> None:
        """Draw figure, base and labels as one kept picture, since the referee may see fifty."""
        sprite = self.painter.sprite(figure)
        piece, summary, at = figure.piece, figure.appearance.summary, lens.point(figure.ground)

        def make() -> Surface:
            side = canvas.pixels(
                STATIC_SIDE * lens.tile * max(1, figure.appearance.proportions.stature)
            )
            offscreen, (x, y) = copy(canvas), (n * canvas.scale for n in at)
            offscreen.surface = Surface((side, side), pygame.SRCALPHA)
            offscreen.origin = side * FEET[0] - x, side * FEET[1] - y
            self._draw_one(self._offscreen_painter, offscreen, lens, figure, Marks(), 0)
            labels.draw_tags(offscreen, lens, figure, Marks(), (), 0)
            labels.draw_badges(offscreen, lens, figure, named=False)
            return offscreen.surface

        gauges = [(gauge.value, gauge.most) for gauge in summary.gauges[:1]]
        shows = sprite, piece.side, piece.role, piece.hidden, summary.figures, *gauges
        key = "static figure", lens.tile, figure.appearance.proportions.stature, *shows
        image = canvas.cached(key, make)
        self.painter.record(figure, image, canvas.put(image, at, FEET))

    def _draw_one(
        self,
        painter: FigurePainter,
        canvas: Canvas,
        lens: Lens,
        figure: Figure,
        marks: Marks,
        clock: float,
    ) -> None:
        known, piece = self._known, figure.piece
        in_sight = piece.side == "party" or known.all_seeing or figure.square in known.sight
        dim, alpha = self._mapped and not in_sight, figure.alpha * (UNKNOWN if piece.hidden else 1)
        labels.draw_rings(canvas, lens, figure, marks, clock)
        painter.draw_base(canvas, lens, figure, dim, alpha)
        painter.draw_figure(canvas, lens, figure, dim, alpha, clock)


def _depth(figure: Figure) -> tuple[bool, float, bool]:
    return not figure.appearance.proportions.flat, figure.place.y, figure.creature
