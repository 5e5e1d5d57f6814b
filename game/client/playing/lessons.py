"""Teaching by doing: one short lesson at a time, in a bubble that points at its subject."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pygame import FRect

from assets.theme import GOLD, GREEN, INK, PAPER, WHITE
from game.client.playing.bubble import place_arrow, place_bubble
from game.client.ui.draw import lettering
from game.client.ui.draw.canvas import LEFT, STAGE, Canvas
from game.client.ui.draw.colours import darker
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App

NARROW = 280  # a bubble of this width has its button at the foot
WIDTHS = 632, 440, NARROW
BUTTON = FRect(0, 0, 124, 28)
HEADING = 38
TEXT_SIZE = 19
_ARROW = ((0, 0), (18, 16), (18, 7), (28, 7), (28, -7), (18, -7), (18, -16))


@dataclass(frozen=True)
class Lesson:
    """A few words of heading, and a sentence or two: 120 letters at most.

    It points at `about`. Its bubble stays `within`, clear of `avoid`, and if it can of `floor`.
    If it `waits`, the game should pause until it has been read.
    """

    name: str
    heading: str
    text: str
    about: FRect
    within: FRect
    avoid: Sequence[FRect] = ()
    floor: Sequence[FRect] = ()
    waits: bool = False


class Tutor:
    """Shows one `course` of lessons. `settings.learnt` has "course.name", or "course" for all."""

    def __init__(self, app: App, course: str) -> None:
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
            sizes = [_size(lesson.text, width) for width in WIDTHS]
            self.bubble = place_bubble(
                sizes, lesson.about, lesson.within, lesson.avoid, lesson.floor
            )
        self.lesson = lesson

    def learn(self, *names: str) -> None:
        """The player has done these things, whether or not they were told to."""
        self._store([f"{self._course}.{name}" for name in names if self.wants(name)])
        if self.lesson and self.lesson.name in names:
            self.lesson = None

    def done(self) -> None:
        """The player has read the lesson on show, or has acted on it."""
        if self.lesson:
            self.learn(self.lesson.name)

    def dismiss(self) -> None:
        self._store([self._course])
        self.lesson = None

    def _store(self, entries: list[str]) -> None:
        if entries:
            self._app.settings.learnt += entries
            self._app.save_settings()

    def covers(self, at: Point) -> bool:
        return self.lesson is not None and self.bubble.collidepoint(at)

    def widgets(self) -> list[Widget]:
        if not self.lesson:
            return []
        place = BUTTON.move_to(right=self.bubble.right - 10, y=self.bubble.y + 8)
        if self.bubble.w == NARROW:
            place.bottom = self.bubble.bottom - 9
        return [Button("no-more-tips", place, self.dismiss, "No more tips")]

    def draw(self, canvas: Canvas) -> None:
        """Draw the bubble. Call it before the widgets are drawn."""
        if not self.lesson:
            return
        bubble, narrow = self.bubble, self.bubble.w == NARROW
        canvas.box(bubble, PAPER, 18, GREEN, 4)
        words = FRect(bubble.x + 16, bubble.y + HEADING, bubble.w - 32, bubble.h - _rim(bubble.w))
        heading, y = self.lesson.heading, bubble.y + 21
        room = words.w - 28 - BUTTON.w * (not narrow)
        canvas.icon("star", (words.x + 10, y), 22, GOLD, INK)
        canvas.text(heading, (words.x + 28, y), 22, darker(GREEN), "Black", LEFT, room)
        canvas.paragraph(self.lesson.text, words, TEXT_SIZE, INK, "Medium")

    def point(self, canvas: Canvas) -> None:
        """Frame the subject, and add an arrow, or a star if an arrow would hide something."""
        if not self.lesson:
            return
        frame = self.lesson.about.inflate(12, 12)
        canvas.box(frame.inflate(4, 4), None, 18, WHITE, 8)
        canvas.box(frame, None, 16, GREEN, 4)
        bob = round(2 + 2 * math.sin(self._app.idle_clock * 5))
        if arrow := place_arrow(frame, self.bubble, self.lesson.avoid):
            place, way = arrow
            tip = place.center + way * (place.w / 2 - bob)
            head = (tip + way * -back + way.rotate(90) * aside for back, aside in _ARROW)
            canvas.polygon([(corner.x, corner.y) for corner in head], GREEN, WHITE, 3)
        else:
            star = FRect(0, 0, 34, 34).move_to(center=(frame.right, frame.top + 6))
            canvas.icon("star", star.clamp(STAGE).move(0, bob).center, star.w, GOLD, INK)


def _rim(width: float) -> float:
    """How much of a bubble's height is not for its text."""
    return HEADING + 6 + (BUTTON.h + 4) * (width == NARROW)


def _size(text: str, width: float) -> Point:
    face = lettering.font("Medium", round(lettering.grown(TEXT_SIZE)))
    lines = len(lettering.rows(text, face, width - 36))
    return width, _rim(width) + lines * (face.get_linesize() + 1)
