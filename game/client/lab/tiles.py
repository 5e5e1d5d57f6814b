"""The small parts that the Lab's pages and sheets share."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from assets.theme import DUSK, GOLD, INK, MUTED, NIGHT, PAPER
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import HAZE, PANEL, PLUM, lighter
from game.client.ui.dice import draw_die
from game.client.ui.widgets import Button, Widget, row

PAGE = FRect(350, 142, 532, 478)  # where a page lays itself out


@dataclass(kw_only=True)
class Tile(Widget):
    """One of several choices. The `chosen` one is light and framed, so colour is not all.

    `paint` is given the tile's place and the colour that words on it should have.
    """

    paint: Callable[[Canvas, FRect, str], object]
    chosen: bool = False
    fill: str = DUSK

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        fill = PAPER if self.chosen else lighter(self.fill, 0.15 * hovered)
        canvas.box(self.rect, fill if self.enabled else PANEL, 10, GOLD if self.chosen else None, 3)
        self.paint(canvas, self.rect, INK if self.chosen else PAPER if self.enabled else MUTED)
        if focused:
            canvas.box(self.rect.inflate(8, 8), None, 14, lighter(PAPER, 1), 3)


def word_tile(
    name: str,
    rect: FRect,
    press: Callable[[], object],
    chosen: bool,
    label: str = "",
    enabled: bool = True,
) -> Tile:
    def paint(canvas: Canvas, place: FRect, ink: str) -> None:
        size = max(16, place.h * 0.46)
        canvas.text(label or name, place.center, size, ink, "Bold", room=place.w - 6)

    return Tile(name, rect, press, paint=paint, chosen=chosen, enabled=enabled, fill=PLUM)


@dataclass(kw_only=True)
class LuckyButton(Button):
    """A button with a die on it, for whatever is left to chance."""

    def _draw_words(self, canvas: Canvas, face: FRect, ink: str) -> None:
        size, x = min(34, face.h * 0.72), face.centerx
        if self.label:
            at = x + size * 0.65, face.centery
            room = face.w - size * 1.3 - 16
            x = canvas.text(self.label, at, max(16, face.h * 0.5), ink, "Bold", room=room).x
            x -= size * 0.8
        draw_die(canvas, (x, face.centery), size, 5, PAPER)


def grid(area: FRect, count: int, across: int, gap: float = 6, tallest: float = 999) -> list[FRect]:
    down = -(-count // across)
    height = min(tallest, (area.h - gap * (down - 1)) / down)
    lines = (FRect(area.x, area.y + n * (height + gap), area.w, height) for n in range(down))
    return [place for line in lines for place in row(line, across, gap)][:count]


def draw_heading(canvas: Canvas, heading: str, note: str, y: float) -> None:
    written = canvas.text(heading, (PAGE.x + 2, y), 20, GOLD, "Bold", LEFT)
    room = PAGE.right - written.right - 12
    canvas.text(note, (written.right + 10, y + 1), 16, HAZE, "Regular", LEFT, room)


def draw_bar(canvas: Canvas, rect: FRect, share: float) -> None:
    canvas.box(rect, NIGHT, rect.h / 2)
    if share > 0:
        canvas.box(rect.move_to(w=max(rect.h, rect.w * share)), GOLD, rect.h / 2)


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."
