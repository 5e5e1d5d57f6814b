"""Teaching by doing: one short lesson at a time, in a bubble that points at its subject."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from pygame import FRect, Vector2

from assets.theme import GOLD, GREEN, INK, PAPER, WHITE
from game.client.ui import lettering
from game.client.ui.canvas import LEFT, STAGE, Canvas
from game.client.ui.colours import darker
from game.client.ui.raster import Point
from game.client.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.client.app import App

WIDE, NARROW = 640, 310  # a wide bubble has its buttons beside the words, a narrow one below
BUTTON = 124
TEXT_SIZE = 19
GAP = 4  # between a bubble and whatever it keeps clear of
REACH = 40  # room for the arrow
CROWDING = 300  # how much further off a bubble will go, to leave that room
DOTS_APART = 20


@dataclass(frozen=True)
class Lesson:
    """A few words of heading, and a sentence or two: 120 letters at most.

    It points at `about`, and keeps clear of that and of `avoid`. One that `waits` has nothing to
    do but be read, so it has a "Got it" button, and the game should stand still for it.
    """

    name: str
    heading: str
    text: str
    about: FRect
    avoid: Sequence[FRect] = ()
    waits: bool = False


class Tutor:
    """Gives the lessons of one `course`. The settings keep "course.name", or "course" for all."""

    def __init__(self, app: "App", course: str) -> None:
        self._app, self._course = app, course
        self.lesson: Lesson | None = None
        self.bubble = FRect()

    @property
    def teaching(self) -> bool:
        return self._course not in self._app.settings.learnt

    @property
    def waiting(self) -> bool:
        return self.lesson is not None and self.lesson.waits

    def wants(self, name: str) -> bool:
        return self.teaching and f"{self._course}.{name}" not in self._app.settings.learnt

    def offer(self, lessons: Iterable[Lesson]) -> None:
        """Show the first of these that is not yet learnt, or nothing."""
        fresh = (lesson for lesson in lessons if self.wants(lesson.name))
        lesson = next(fresh, None) if self.teaching else None
        if lesson and lesson != self.lesson:
            self.bubble = place_bubble(lesson)
        self.lesson = lesson

    def learn(self, *names: str) -> None:
        """The player has done these things, whether or not they were told to."""
        self._keep([f"{self._course}.{name}" for name in names if self.wants(name)])
        if self.lesson and self.lesson.name in names:
            self.lesson = None

    def done(self) -> None:
        """The player has read the lesson on show, or has acted on it."""
        if self.lesson:
            self.learn(self.lesson.name)

    def dismiss(self) -> None:
        self._keep([self._course])
        self.lesson = None

    def _keep(self, entries: list[str]) -> None:
        if entries:
            self._app.settings.learnt += entries
            self._app.remember()

    def covers(self, at: Point) -> bool:
        return self.lesson is not None and self.bubble.collidepoint(at)

    def widgets(self) -> list[Widget]:
        if not self.lesson:
            return []
        corner = self.bubble.right - 10, self.bubble.bottom - 8
        stop = FRect(0, 0, BUTTON, 30).move_to(bottomright=corner)
        go_on = FRect(stop.x, self.bubble.y + 8, stop.w, 42)
        if self.bubble.w == NARROW:
            go_on.bottomleft = self.bubble.x + 10, stop.bottom
        got_it = Button("Got it", go_on, self.done, icon="tick", main=True)
        return [*[got_it] * self.lesson.waits, Button("No more tips", stop, self.dismiss)]

    def draw(self, canvas: Canvas) -> None:
        """The bubble. It goes under the widgets."""
        if not self.lesson:
            return
        bubble = self.bubble
        canvas.box(bubble, PAPER, 18, GREEN, 4)
        across, down = _margins(bubble.w)
        words = FRect(bubble.x + 16, bubble.y + 36, bubble.w - across, bubble.h - down)
        heading, y = self.lesson.heading, bubble.y + 21
        canvas.icon("star", (words.x + 10, y), 22, GOLD, INK)
        canvas.text(heading, (words.x + 28, y), 22, darker(GREEN), "Black", LEFT, words.w - 28)
        canvas.paragraph(self.lesson.text, words, TEXT_SIZE, INK, "Medium")

    def point(self, canvas: Canvas) -> None:
        """A frame round the subject, and a trail that leads to it. They go over the widgets."""
        if not self.lesson:
            return
        frame = self.lesson.about.inflate(12, 12)
        canvas.box(frame.inflate(4, 4), None, 18, INK, 8)
        canvas.box(frame, None, 16, WHITE, 4)
        start = _nearest(self.bubble.inflate(-24, 0), frame.center)
        tip = _nearest(frame, start)
        if start.distance_to(tip) < REACH / 2:  # no room between them, so it comes from the side
            side = 1 if frame.right + REACH < STAGE.right else -1
            tip = Vector2(frame.centerx + side * frame.w / 2, frame.centery)
            start = tip + Vector2(side * REACH, 0)
        length = start.distance_to(tip)
        way = (tip - start) / length
        for along in range(DOTS_APART // 2, int(length - REACH), DOTS_APART):
            dot = start + way * along
            canvas.icon("dot", (dot.x, dot.y), 12, WHITE, INK)
        tip -= way * round(3 + 3 * math.sin(self._app.sway * 5))
        head = (tip + way * -back + way.rotate(90) * aside for back, aside in _ARROW)
        canvas.polygon([(corner.x, corner.y) for corner in head], GREEN, WHITE, 3)


_ARROW = ((0, 0), (20, 17), (20, 7), (32, 7), (32, -7), (20, -7), (20, -17))


def _nearest(rect: FRect, to: Point | Vector2) -> Vector2:
    return Vector2(min(max(to[0], rect.left), rect.right), min(max(to[1], rect.top), rect.bottom))


def _margins(width: float) -> Point:
    """How much of a bubble's width and height is not for its text."""
    return (32, 90) if width == NARROW else (32 + BUTTON, 40)


def _size(text: str, width: float) -> Point:
    across, down = _margins(width)
    face = lettering.font("Medium", round(lettering.grown(TEXT_SIZE)))
    lines = len(lettering.rows(text, face, width - across - 8))
    return width, max(92, down + lines * (face.get_linesize() + 1))


def place_bubble(lesson: Lesson) -> FRect:
    """Of the places that hide least, the nearest to the subject."""
    about, stage = lesson.about, STAGE.inflate(-2 * GAP, -2 * GAP)
    rects = np.array([(*r.topleft, *r.bottomright) for r in (about, *lesson.avoid)])
    margins = np.array([REACH, *[GAP] * len(lesson.avoid)])

    def along(axis: int, length: float) -> tuple[np.ndarray, ...]:
        """Each start, its overlap with each rect, whether it crowds the subject, and its offset."""
        low, high = rects[:, axis], rects[:, axis + 2]
        middles = np.array([about.center[axis], STAGE.center[axis]]) - length / 2
        starts = np.concatenate([middles, low - margins - length, high + margins])
        starts = np.sort(starts.clip(stage.topleft[axis], stage.bottomright[axis] - length))
        shared = np.minimum(starts[:, None] + length, high) - np.maximum(starts[:, None], low)
        return starts, shared.clip(0), shared[:, 0] > 0.01 - REACH, starts - middles[0]

    def best(size: Point) -> tuple[float, FRect]:
        (xs, wide, near_x, dx), (ys, high, near_y, dy) = along(0, size[0]), along(1, size[1])
        cost = wide @ high.T + CROWDING * np.outer(near_x, near_y) + np.hypot(dx[:, None], dy)
        x, y = np.unravel_index(cost.argmin(), cost.shape)
        return cost[x, y], FRect((xs[x], ys[y]), size)

    return min((best(_size(lesson.text, w)) for w in (WIDE, NARROW)), key=lambda each: each[0])[1]


def forget_lessons(app: "App") -> None:
    """Have every game teach afresh."""
    app.settings.learnt = []
    app.remember()
