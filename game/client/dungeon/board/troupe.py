"""All the figures in view, each with what is written on and round it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import Rect

from game.client.dungeon.board import floor_marks, labels
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.cast import Actor, Cast
from game.client.dungeon.board.chart import Chart
from game.client.dungeon.board.marks import Marks
from game.client.dungeon.board.standees import Standees, draw_counters
from game.client.ui.canvas import Canvas
from game.client.ui.rehearsal import rehearsing

if TYPE_CHECKING:
    from game.client.app import App

UNKNOWN = 0.7  # how solid the referee sees what the players do not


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
        for actor in actors:
            self._draw_one(self.standees, canvas, lens, actor, marks, clock)
        if self._mapped:
            floor_marks.draw_over(canvas, lens, window, marks, chart, clock)
        whole = [actor for actor in actors if actor.alpha == 1 and actor.size > 0.9]
        crowd = {actor.square for actor in actors if actor.creature and self._mapped}
        for actor in whole:
            labels.draw_tags(canvas, lens, actor, marks, crowd, clock)
        for actor in whole:
            labels.draw_plate(canvas, lens, actor, named=not self._mapped)

    def rehearse(self, canvas: Canvas, lens: Lens, window: Rect, marks: Marks) -> Iterator[None]:
        """Make the pictures that another lens would need, a figure at a time."""
        for actor in () if lens.distant else filter(self.shows, self._cast.within(window)):
            with rehearsing(canvas) as stand_in:
                self._draw_one(self._understudies, stand_in, lens, actor, marks, 0)
                labels.draw_plate(stand_in, lens, actor, named=False)
            yield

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
