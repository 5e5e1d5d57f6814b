"""The lines of a list, and the columns that they are laid out in."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from assets.theme import DUSK, GOLD, INK, PAPER, WHITE, mix
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, lighter
from game.client.ui.draw.lettering import grown
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget

Picture = Callable[[FRect], object]  # draws in a square

MORE = "…"  # the value of a row that opens a menu
_FILL, _DIM = mix(DUSK, PLUM, 0.35), mix(HAZE, PANEL, 0.3)


def draw_two_lines(
    canvas: Canvas, rect: FRect, label: str, note: str, inks: tuple[str, str], anchor: Point = LEFT
) -> None:
    """A label and a quiet note under it, which grow only as far as `rect` is tall."""
    x, most = rect.x + rect.w * anchor[0], rect.h * (0.44 if note else 0.7)
    large = min(grown(19), max(19, most))
    small = min(grown(15), max(15, rect.h * 0.34)) if note else 0
    canvas.text(label, (x, rect.centery - small * 0.6), 19, inks[0], "Bold", anchor, rect.w, large)
    if note:
        at = x, rect.centery + large * 0.56
        canvas.text(note, at, 15, inks[1], "Regular", anchor, rect.w, small)


@dataclass
class Row(Widget):
    """A line of a list. One that is `on` is light, as a chosen tile is."""

    label: str
    _: KW_ONLY
    note: str = ""
    value: str = ""  # at the right
    on: bool = False
    icon: str = ""  # this or the picture is at the left
    picture: Picture | None = None

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, fill = self.rect, PAPER if self.on else _FILL if self.enabled else PANEL
        canvas.box(rect, lighter(fill, 0.15 * hovered), 10, GOLD if self.on else None, 3)
        inks = (INK, INK) if self.on else (PAPER, HAZE) if self.enabled else (_DIM, _DIM)
        left, right = rect.x + 12, rect.right - 10
        if self.picture:
            self.picture(rect.move_to(w=rect.h).inflate(-4, -4))
            left += rect.h - 4
        elif self.icon:
            canvas.icon(self.icon, (left + 9, rect.centery), 18, inks[0])
            left += 26
        if self.value:
            at = right, rect.centery
            right = canvas.text(self.value, at, 21, inks[0], "Black", RIGHT).x - 8
        draw_two_lines(canvas, rect.move_to(x=left, w=right - left), self.label, self.note, inks)
        if focused:
            canvas.box(rect.inflate(8, 8), None, 14, WHITE, 3)
