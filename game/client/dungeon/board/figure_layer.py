"""Draws all the figures and things in view, back to front, with their labels."""

from pygame import Rect

from game.client.dungeon.board.backdrop import floor_marks
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.figures import labels, scenery_marks
from game.client.dungeon.board.figures.painter import FigurePainter, draw_counters
from game.client.dungeon.board.figures.state import Figure, Figures
from game.client.dungeon.board.known_map import OPEN_AIR, KnownMap
from game.client.dungeon.board.marks import Marks
from game.client.pictures.figures import HasGallery
from game.client.ui.draw.canvas import Canvas

UNKNOWN = 0.7  # how solid the referee sees what the players do not
REMEMBERED, REMEMBERED_BY_DAY = (125, 120, 160), (180, 184, 210)  # the light out of sight


class FigureLayer:
    def __init__(self, app: HasGallery, figures: Figures, known: KnownMap) -> None:
        self._figures, self._known, self._mapped = figures, known, not known.setup.adventure.mapless
        self.painter = FigurePainter(app, self._mapped)

    def shows(self, figure: Figure) -> bool:
        if not self._mapped or figure.piece.side == "party":
            return self._known.on_floor(figure.square)
        return any(map(self._known.shows, figure.squares))

    def draw(self, canvas: Canvas, lens: Lens, window: Rect, marks: Marks, clock: float) -> None:
        figures, known = list(filter(self.shows, self._figures.within(window))), self._known
        if self._mapped and lens.distant:
            self.painter.begin([])
            floor_marks.draw(canvas, lens, window, marks, self._figures, clock)
            draw_counters(canvas, lens, (each for each in figures if each.piece.side != "party"))
            floor_marks.draw_over(canvas, lens, window, marks, known, clock)
            labels.draw_from_afar(canvas, lens, figures, marks)
            return
        figures.sort(key=Figure.depth)
        self.painter.begin(figures)
        flat = sum(figure.flat for figure in figures)
        for figure in figures[:flat]:
            self._draw_one(canvas, lens, figure, marks, clock)
        if self._mapped:  # over a rug, and under a table
            floor_marks.draw(canvas, lens, window, marks, self._figures, clock)
        for figure in figures[flat:]:
            self._draw_one(canvas, lens, figure, marks, clock)
        if self._mapped:
            floor_marks.draw_over(canvas, lens, window, marks, known, clock)
        whole = [figure for figure in figures if figure.alpha == 1 and figure.size > 0.9]
        crowd = {figure.square for figure in figures if self._mapped and figure.creature}
        for figure in whole:
            labels.draw_tags(canvas, lens, figure, marks, crowd, clock)
            if known.all_seeing and figure.appearance.secret:
                labels.draw_secret(canvas, lens, figure)
        for figure in whole:
            if figure.creature or not self._mapped:
                labels.draw_badges(canvas, lens, figure, named=not self._mapped)

    def _draw_one(
        self, canvas: Canvas, lens: Lens, figure: Figure, marks: Marks, clock: float
    ) -> None:
        known, piece = self._known, figure.piece
        in_sight = piece.side == "party" or not known.sight.isdisjoint(figure.squares)
        dim = None
        if self._mapped and not (in_sight or known.all_seeing):
            dim = REMEMBERED_BY_DAY if OPEN_AIR[known.themes[figure.square]] else REMEMBERED
        alpha, scenery = figure.alpha * (UNKNOWN if piece.hidden else 1), piece.fixture is not None
        if scenery and self._mapped:
            scenery_marks.draw_outline(canvas, lens, figure, marks)
        else:
            labels.draw_rings(canvas, lens, figure, marks, clock)
        self.painter.draw_base(canvas, lens, figure, dim, alpha)
        self.painter.draw_figure(canvas, lens, figure, dim, alpha, clock if piece.known else 0)
        if scenery and self._mapped and in_sight and figure.size == 1 and figure.appearance.usable:
            scenery_marks.draw_twinkle(canvas, lens, figure, clock)
