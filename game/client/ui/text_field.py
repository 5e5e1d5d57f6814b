"""A line to type in. pygame_gui does the editing: caret, selection, clipboard and dead keys."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Event, FRect

from assets.theme import GOLD, INK, MUTED, PAPER, WHITE, font_file
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.widgets import Widget

TEXT_SIZE = 22
INSET = 12


@dataclass(kw_only=True)
class TextField(Widget):
    text: str
    change: Callable[[str], object]
    longest: int
    blank: str = ""  # shown while it is empty

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        canvas.box(self.rect, WHITE if hovered or focused else PAPER, 10, INK)
        if focused:
            self.draw_focus(canvas, 10)
        at, colour = (self.rect.x + INSET, self.rect.centery), INK if self.text else MUTED
        room = self.rect.w - 2 * INSET
        canvas.text(self.text or self.blank, at, TEXT_SIZE, colour, "SemiBold", LEFT, room)


class Editor:
    """Lies over the field that has the focus. It starts with all the text selected."""

    def __init__(self, field: TextField, canvas: Canvas) -> None:
        # Imported at the first typing, to keep it out of the wait for the title screen.
        from pygame_gui import UIManager
        from pygame_gui.elements import UITextEntryLine

        self.field, self.canvas = field, canvas
        self._manager = UIManager(canvas.surface.size, _theme(canvas.pixels(TEXT_SIZE)))
        inner = field.rect.inflate(-2 * INSET, -10)
        place = FRect(canvas.to_pixel(inner.topleft), [side * canvas.scale for side in inner.size])
        self._line = UITextEntryLine(pygame.Rect(place), self._manager)
        self._line.set_text_length_limit(field.longest)
        self._line.set_text(field.text)
        self._manager.set_focus_set(self._line)
        self._line.select_range = [0, len(field.text)]
        self._line.edit_position = len(field.text)
        pygame.key.set_repeat(400, 35)

    def handle(self, event: Event) -> None:
        self._manager.process_events(event)
        self.field.change(self._line.get_text())

    def update(self, seconds: float) -> None:
        self._manager.update(seconds)

    def draw(self) -> None:
        self._manager.draw_ui(self.canvas.surface)

    def close(self) -> None:
        pygame.key.set_repeat()
        self._line.kill()  # type: ignore[no-untyped-call]
        self._manager.update(0)  # gives the mouse its arrow back


def _theme(pixels: int) -> dict[str, object]:
    colours = {
        "dark_bg": WHITE,
        "normal_text": INK,
        "selected_text": INK,
        "selected_bg": GOLD,
        "text_cursor": INK,
    }
    return {
        "text_entry_line": {
            "colours": colours,
            "font": {
                "name": "fira",
                "size": str(pixels),
                "regular_path": str(font_file("SemiBold")),
            },
            "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
        }
    }
