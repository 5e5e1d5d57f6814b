"""Draws all the figures in view, back to front, with their labels."""

from pygame import Rect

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


class FigureLayer:
    def __init__(self, app: HasGallery, figures: Figures, known: KnownMap) -> None:
        self._figures, self._known, self._mapped = figures, known, not known.setup.adventure.mapless
        self.painter = FigurePainter(app)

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
        for figure in figures:
            self._draw_one(canvas, lens, figure, marks, clock)
        if self._mapped:
            floor_marks.draw_over(canvas, lens, window, marks, known, clock)
        whole = [figure for figure in figures if figure.alpha == 1 and figure.size > 0.9]
        crowd = {figure.square for figure in figures if self._mapped and figure.creature}
        for figure in whole:
            labels.draw_tags(canvas, lens, figure, marks, crowd, clock)
        for figure in whole:
            labels.draw_badges(canvas, lens, figure, named=not self._mapped)

    def _draw_one(
        self, canvas: Canvas, lens: Lens, figure: Figure, marks: Marks, clock: float
    ) -> None:
        known, piece = self._known, figure.piece
        in_sight = piece.side == "party" or known.all_seeing or figure.square in known.sight
        dim, alpha = self._mapped and not in_sight, figure.alpha * (UNKNOWN if piece.hidden else 1)
        labels.draw_rings(canvas, lens, figure, marks, clock)
        self.painter.draw_base(canvas, lens, figure, dim, alpha)
        self.painter.draw_figure(canvas, lens, figure, dim, alpha, clock if piece.known else 0)


def _depth(figure: Figure) -> tuple[bool, float, bool]:
    return not figure.appearance.proportions.flat, figure.place.y, figure.creature
