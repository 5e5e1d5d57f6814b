"""Choices laid out as tiles."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from assets.theme import DUSK, GOLD, INK, MUTED, PAPER, WHITE
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import PANEL, PLUM, lighter
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.dice import draw_die
from game.client.ui.widgets.rows import draw_two_lines


@dataclass(kw_only=True)
class Tile(Widget):
    """One of several choices. The `chosen` one is light and framed, to need no colour vision.

    It shows its label and note, or else `paint` is given its place and the colour for words on it.
    """

    label: str = ""
    note: str = ""
    paint: Callable[[Canvas, FRect, str], object] | None = None
    chosen: bool = False
    fill: str = DUSK

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        fill = PAPER if self.chosen else lighter(self.fill, 0.15 * hovered)
        canvas.box(self.rect, fill if self.enabled else PANEL, 10, GOLD if self.chosen else None, 3)
        paint = self.paint or self._draw_label
        paint(canvas, self.rect, INK if self.chosen else PAPER if self.enabled else MUTED)
        if focused:
            canvas.box(self.rect.inflate(8, 8), None, 14, WHITE, 3)

    def _draw_label(self, canvas: Canvas, place: FRect, ink: str) -> None:
        if self.note:
            draw_two_lines(canvas, place.inflate(-8, 0), self.label, self.note, (ink, ink), CENTRE)
        else:
            size, most = max(16, place.h * 0.46), place.h * 0.72
            canvas.text(self.label, place.center, size, ink, "Bold", room=place.w - 6, most=most)


def word_tile(
    id: str,
    rect: FRect,
    press: Callable[[], object],
    chosen: bool,
    label: str,
    enabled: bool = True,
    note: str = "",
) -> Tile:
    return Tile(id, rect, press, label=label, note=note, chosen=chosen, enabled=enabled, fill=PLUM)


def word_tiles(
    id: str,
    words: Iterable[str],
    places: Iterable[FRect],
    press: Callable[[str], object],
    chosen: Container[str],
) -> list[Tile]:
    """A tile for each word, with ids from "id-1" on."""
    return [
        word_tile(f"{id}-{n}", place, partial(press, word), word in chosen, word)
        for n, (word, place) in enumerate(zip(words, places, strict=True), 1)
    ]


@dataclass(kw_only=True)
class LuckyButton(Button):
    """A button with a die on it, for a random choice."""

    def _draw_words(self, canvas: Canvas, face: FRect, ink: str) -> None:
        size, x = min(34, face.h * 0.72), face.centerx
        if self.label:
            at = x + size * 0.65, face.centery
            room = face.w - size * 1.3 - 16
            x = canvas.text(self.label, at, max(16, face.h * 0.5), ink, "Bold", room=room).x
            x -= size * 0.8
        draw_die(canvas, (x, face.centery), size, 5, PAPER)


@dataclass(kw_only=True)
class ToolButton(Button):
    """A square button, with its icon above its label."""

    def _draw_words(self, canvas: Canvas, face: FRect, ink: str) -> None:
        canvas.icon(self.icon, (face.centerx, face.y + 25), 32, ink)
        words = FRect(face.x + 3, face.y + 43, face.w - 6, face.h - 44)
        canvas.paragraph(self.label, words, 17, ink, "Bold", CENTRE)
