"""Things to press. A scene builds its widgets each time it is asked, so they hold no state."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from assets.theme import GOLD, GREEN, INK, MUTED, NIGHT, PAPER, WHITE
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker, lighter
from game.client.ui.draw.lettering import grown


@dataclass
class Widget:
    """A place to click that draws only a frame, when pointed at.

    `id` tells it from the scene's others and is never shown. `keys` press it from anywhere, and
    Enter or Space presses the `main` one while no other has the focus.
    """

    id: str
    rect: FRect
    press: Callable[[], object]
    _: KW_ONLY
    keys: tuple[int, ...] = ()
    enabled: bool = True
    main: bool = False

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        if hovered or focused:
            canvas.box(self.rect.inflate(10, 10), None, 16, WHITE if focused else GOLD, 4)

    def draw_focus(self, canvas: Canvas, radius: float) -> None:
        canvas.box(self.rect.inflate(12, 12), None, radius + 6, WHITE, 3)


@dataclass
class Button(Widget):
    """Shows a label, an icon or both. `hint` names its key."""

    label: str = ""
    _: KW_ONLY
    icon: str = ""
    hint: str = ""
    colour: str = ""

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        fill = self.colour or (GOLD if self.main else PLUM)
        ink = INK if fill == GOLD else WHITE
        if not self.enabled:
            fill, ink = PANEL, MUTED
        elif hovered:
            fill = lighter(fill, 0.2)
        radius, lip = min(16, self.rect.h * 0.3), min(5, self.rect.h * 0.09)
        face = FRect(self.rect.topleft, (self.rect.w, self.rect.h - lip))
        canvas.box(self.rect, darker(fill, 0.45), radius)
        canvas.box(face, fill, radius)
        if focused:
            self.draw_focus(canvas, radius)
        self._draw_words(canvas, face, ink)

    def _draw_words(self, canvas: Canvas, face: FRect, ink: str) -> None:
        size = max(16, min(28, face.h * (0.42 if self.hint else 0.48)))
        y, most = face.centery, face.h * 0.72
        if self.hint:
            small = max(13, size * 0.55)
            most, tall = face.h * 0.46, min(grown(small), max(small, face.h * 0.33))
            y -= tall * 0.54
            at = face.centerx, y + min(grown(size), max(size, most)) * 0.5 + tall * 0.5 + 2
            canvas.text(self.hint, at, small, ink, "Medium", room=face.w - 16, most=tall)
        if not self.label:
            canvas.icon(self.icon, (face.centerx, y), size * 1.1, ink)
            return
        indent = size * 1.3 if self.icon else 0
        at, room = (face.centerx + indent / 2, y), face.w - 16 - indent
        words = canvas.text(self.label, at, size, ink, "Bold", room=room, most=most)
        if self.icon:
            canvas.icon(self.icon, (words.x - size * 0.8, y), size * 0.95, ink)


@dataclass
class Switch(Widget):
    """On or off, with a `note` under its label."""

    label: str
    _: KW_ONLY
    on: bool
    note: str

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        canvas.box(self.rect, lighter(PANEL, 0.1) if hovered and self.enabled else PANEL)
        ink = PAPER if self.enabled else MUTED
        track = FRect(self.rect.x + 12, self.rect.centery - 15, 56, 30)
        canvas.box(track, GREEN if self.on else NIGHT, 15, None if self.on else MUTED)
        knob = (track.right - 15 if self.on else track.x + 15, track.centery)
        canvas.icon("dot", knob, 24, ink)
        canvas.icon("tick" if self.on else "cross", knob, 14, GREEN if self.on else MUTED)
        x, room = track.right + 12, self.rect.w - 90
        y, tall = self.rect.centery, self.rect.h
        canvas.text(self.label, (x, y - 11), 20, ink, "Bold", LEFT, room, tall * 0.42)
        canvas.text(self.note, (x, y + 13), 15, HAZE, "Regular", LEFT, room, tall * 0.34)
        if focused:
            self.draw_focus(canvas, 14)


def stepper(
    id: str, rect: FRect, value: int, allowed: range, change: Callable[[int], object]
) -> list[Widget]:
    """A minus and a plus at the ends of `rect`. The scene shows the value between them."""

    def end(icon: str, x: float, to: int) -> Button:
        square = FRect(x, rect.y, rect.h, rect.h)
        return Button(f"{id}-{icon}", square, lambda: change(to), icon=icon, enabled=to in allowed)

    return [end("minus", rect.x, value - 1), end("plus", rect.right - rect.h, value + 1)]
