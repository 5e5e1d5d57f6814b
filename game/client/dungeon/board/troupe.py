"""All the figures in view, each with what is written on and round it."""

from copy import copy
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.client.dungeon.board import floor_marks, labels
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.cast import Actor, Cast
from game.client.dungeon.board.chart import Chart
from game.client.dungeon.board.marks import Marks
from game.client.dungeon.board.standees import Standees, draw_counters
from game.client.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.client.app import App

UNKNOWN = 0.7  # how solid the referee sees what the players do not
CUT_OUT, FEET = 2, (0.5, 0.72)  # its side, in squares, and where in it the figure stands


class Troupe:
    def __init__(self, app: "App", cast: Cast, chart: Chart) -> None:
        self._cast, self._chart, self._mapped = cast, chart, not chart.setup.adventure.mapless
        self.standees, self._understudies = Standees(app), Standees(app)

    def shows(self, actor: Actor) -> bool:
        return not self._mapped or self._chart.shows(actor.square) or actor.piece.side == "party"

    def draw(self, canvas: Canvas, lens: Lens, window: Rect, marks: Marks, clock: float) -> None:
        actors, chart = list(filter(self.shows, self._cast.within(window))), self._chart
        self.standees.begin()
        if self._mapped and lens.distant:
            draw_counters(canvas, lens, (each for each in actors if each.piece.side != "party"))
            floor_marks.draw_over(canvas, lens, window, marks, chart, clock)
            labels.draw_from_afar(canvas, lens, actors, marks)
            return
        actors.sort(key=_depth)
        singled, lively = marks.singled_out(), []
        for actor in actors:
            if self._unmet(actor) and actor.piece.id not in singled:
                self._draw_cut_out(canvas, lens, actor)
            else:
                self._draw_one(self.standees, canvas, lens, actor, marks, clock)
                lively.append(actor)
        if self._mapped:
            floor_marks.draw_over(canvas, lens, window, marks, chart, clock)
        whole = [actor for actor in lively if actor.alpha == 1 and actor.size > 0.9]
        crowd = {actor.square for actor in actors if self._mapped and actor.creature}
        for actor in whole:
            labels.draw_tags(canvas, lens, actor, marks, crowd, clock)
        for actor in whole:
            labels.draw_plate(canvas, lens, actor, named=not self._mapped)

    def _unmet(self, actor: Actor) -> bool:
        """Whether only the referee sees it, and it stands there with nothing to tell."""
        stirring = actor.astir or actor.fall or actor.flash or actor.height or actor.size != 1
        return not (actor.piece.known or stirring or actor.guise.summary.conditions)

    def _draw_cut_out(self, canvas: Canvas, lens: Lens, actor: Actor) -> None:
        """Figure, base and labels as one picture, since the referee may see fifty at once."""
        sprite = self.standees.sprite(actor)
        piece, summary, at = actor.piece, actor.guise.summary, lens.point(actor.ground)

        def make() -> Surface:
            side = canvas.pixels(CUT_OUT * lens.tile * max(1, actor.guise.build.stature))
            sheet, (x, y) = copy(canvas), (n * canvas.scale for n in at)
            sheet.surface = Surface((side, side), pygame.SRCALPHA)
            sheet.origin = side * FEET[0] - x, side * FEET[1] - y
            self._draw_one(self._understudies, sheet, lens, actor, Marks(), 0)
            labels.draw_tags(sheet, lens, actor, Marks(), (), 0)
            labels.draw_plate(sheet, lens, actor, named=False)
            return sheet.surface

        gauges = [(gauge.value, gauge.most) for gauge in summary.gauges[:1]]
        shows = sprite, piece.side, piece.role, piece.hidden, summary.figures, *gauges
        key = "cut-out", lens.tile, actor.guise.build.stature, *shows
        image = canvas.keep(key, make)
        self.standees.note(actor, image, canvas.put(image, at, FEET))

    def _draw_one(
        self,
        standees: Standees,
        canvas: Canvas,
        lens: Lens,
        actor: Actor,
        marks: Marks,
        clock: float,
    ) -> None:
        chart, piece = self._chart, actor.piece
        in_sight = piece.side == "party" or chart.all_seeing or actor.square in chart.sight
        dim, alpha = self._mapped and not in_sight, actor.alpha * (UNKNOWN if piece.hidden else 1)
        labels.draw_rings(canvas, lens, actor, marks, clock)
        standees.draw_base(canvas, lens, actor, dim, alpha)
        standees.draw_figure(canvas, lens, actor, dim, alpha, clock)


def _depth(actor: Actor) -> tuple[bool, float, bool]:
    return not actor.guise.build.flat, actor.place.y, actor.creature
