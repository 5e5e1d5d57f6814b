"""The chance of winning through a match: seat 0 is winning at the top, and seat 1 at the bottom."""

from itertools import pairwise

from pygame import FRect

from assets.theme import GOLD, HEART, INK, MUTED, NIGHT, PAPER, SEAT_COLOURS, mix
from game.client.mayhem.review.words import is_mistake
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.badges import draw_seat
from rules.mayhem.coach import Review

PANE = FRect(20, 474, 1240, 168)
PLOT = FRect(PANE.x + 190, PANE.y + 16, PANE.w - 212, PANE.h - 48)
MOST_TURNS_NAMED = 16


class ChanceGraph:
    """Step 0 is the opening, and step `n` is after the `n`th moment."""

    def __init__(self, review: Review, players: tuple[str, ...]) -> None:
        self._moments, self._players = review.moments, players
        scores = [review.opening.score, *(moment.odds.score for moment in review.moments)]
        self._stride = PLOT.w / len(review.moments)
        self.points: list[Point] = [
            (PLOT.x + n * self._stride, PLOT.bottom - score * PLOT.h)
            for n, score in enumerate(scores)
        ]

    def step_at(self, at: Point) -> int | None:
        if not PLOT.inflate(30, 40).collidepoint(at):
            return None
        return max(0, min(len(self._moments), round((at[0] - PLOT.x) / self._stride)))

    def draw(self, canvas: Canvas, step: int) -> None:
        canvas.patch(self, PANE, self._paint)
        x, y = self.points[step]
        canvas.fill(FRect(x - 1, PLOT.y - 6, 2, PLOT.h + 12), GOLD)
        canvas.box(FRect(x - 14, y - 14, 28, 28), None, 14, GOLD, 4)

    def _paint(self, canvas: Canvas) -> None:
        canvas.box(PANE, PANEL, 14, PLUM)
        for seat, y in enumerate((PLOT.y + 10, PLOT.bottom - 18)):
            half = FRect(PLOT.x, PLOT.y + seat * PLOT.h / 2, PLOT.w, PLOT.h / 2)
            canvas.fill(half, mix(NIGHT, SEAT_COLOURS[seat], 0.1))
            draw_seat(canvas, (PANE.x + 26, y), 26, seat)
            canvas.text(self._players[seat], (PANE.x + 46, y - 8), 17, PAPER, "Bold", LEFT, 128)
            canvas.text("sure to win", (PANE.x + 46, y + 10), 15, HAZE, "Regular", LEFT)
        canvas.text("even chances", (PLOT.x - 16, PLOT.centery), 15, HAZE, "Regular", RIGHT)
        canvas.text("Chance to win", (PANE.x + 14, PANE.bottom - 14), 16, GOLD, "Bold", LEFT, 104)
        self._paint_lead(canvas)
        canvas.fill(FRect(PLOT.x, PLOT.centery - 0.5, PLOT.w, 1), MUTED)
        self._paint_turns(canvas)
        for moment, line in zip(self._moments, pairwise(self.points), strict=True):
            slip = is_mistake(moment)
            canvas.stroke(line, HEART if slip else PAPER, 6 if slip else 3)
        for moment, at in zip(self._moments, self.points[1:], strict=True):
            if is_mistake(moment):
                canvas.icon("dot", at, 20, HEART, INK)
                canvas.text("!", at, 15, PAPER, "Black")

    def _paint_lead(self, canvas: Canvas) -> None:
        """Shade from the middle to the line, in the colour of whoever is ahead."""
        middle = PLOT.centery
        for (x0, y0), (x1, y1) in pairwise(self.points):
            for x in range(round(x0), round(x1)):
                y = y0 + (y1 - y0) * (x + 0.5 - x0) / (x1 - x0)
                colour = mix(NIGHT, SEAT_COLOURS[y > middle], 0.65)
                canvas.fill(FRect(x, min(y, middle), 1, abs(y - middle)), colour)

    def _paint_turns(self, canvas: Canvas) -> None:
        y, every = PLOT.bottom + 18, 1 + self._moments[-1].after.turn // MOST_TURNS_NAMED
        canvas.text("Turn", (PLOT.x - 16, y + 2), 14, HAZE, "Regular", RIGHT)
        for moment, (x, _) in zip(self._moments, self.points[1:], strict=True):
            turn = moment.after.turn
            if turn != moment.before.turn and (turn - 1) % every == 0:
                canvas.fill(FRect(x, PLOT.bottom, 1, 7), MUTED)
                canvas.text(str(turn), (x, y + 2), 14, HAZE)
