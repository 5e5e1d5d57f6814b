"""One screen, and how the mouse and the keyboard reach its widgets."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Vector2

from game.client.ui.canvas import Canvas
from game.client.ui.raster import Point
from game.client.ui.text_field import Editor, TextField
from game.client.ui.widgets import Widget

if TYPE_CHECKING:
    from game.client.app import App

ARROWS = {
    pygame.K_UP: (0, -1),
    pygame.K_RIGHT: (1, 0),
    pygame.K_DOWN: (0, 1),
    pygame.K_LEFT: (-1, 0),
}
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_LEAVE_TEXT = (*ENTER, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN)


class Scene:
    """A subclass lists its `widgets` and paints what lies behind them."""

    overlay = False  # drawn over a dimmed picture of the scene below

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: str | None = None
        self._editor: Editor | None = None

    def widgets(self) -> Sequence[Widget]:
        return ()

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_over(self, canvas: Canvas) -> None:
        """Draw what lies in front of the widgets."""

    def shown(self) -> None:
        """The scene has come to the top of the stack."""

    def left(self) -> None:
        """The scene has gone from the stack."""

    def intercept(self, event: Event) -> bool:
        """Take an event of a window of its own, even from under other scenes."""
        return False

    def update(self, seconds: float) -> None:
        """Let time pass."""

    @property
    def moving(self) -> bool:
        """Whether it needs the full frame rate just now."""
        return False

    def at_risk(self) -> str:
        """A sentence on what closing the window now would lose, if anything."""
        return ""

    def on_key(self, key: int, letter: str) -> bool:
        """Take a key before the widgets see it, and say whether it was taken."""
        return False

    def on_click(self, at: Point) -> None:
        """A click that met no widget."""

    def on_point(self, at: Point) -> None:
        """The mouse has moved."""

    def on_scroll(self, steps: int) -> None:
        """The wheel has turned; down is positive."""

    def back(self) -> None:
        """Escape."""
        self.app.pop()

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        self.paint(canvas)
        for widget in self.widgets():
            hovered = active and widget.enabled and widget.rect.collidepoint(self.app.pointer)
            widget.draw(canvas, hovered, active and widget.name == self.focus)
        if active and self._editor:
            self._editor.draw()
        self.paint_over(canvas)

    def tick(self, seconds: float) -> None:
        if editor := self._current_editor():
            editor.update(seconds)
        self.update(seconds)

    def handle(self, event: Event) -> None:
        editor = self._current_editor()
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if editor and editor.field.rect.collidepoint(self.app.pointer):
                editor.handle(event)
            else:
                self._click(self.app.pointer)
        elif event.type == pygame.KEYDOWN and (not editor or event.key in _LEAVE_TEXT):
            self._key(event, typing=editor is not None)
        elif editor:
            editor.handle(event)
        elif event.type == pygame.MOUSEMOTION:
            self.focus = None
            self.on_point(self.app.pointer)
        elif event.type == pygame.MOUSEWHEEL:
            self.on_scroll(-event.y)

    def stop_typing(self) -> None:
        if self._editor:
            self._editor.close()
            self._editor = None

    def _current_editor(self) -> Editor | None:
        field, editor = self._focused() if self.focus else None, self._editor
        if not isinstance(field, TextField):
            self.stop_typing()
        elif not editor or editor.field.name != field.name or editor.canvas is not self.app.canvas:
            self._editor = Editor(field, self.app.canvas)
        return self._editor

    def _usable(self) -> list[Widget]:
        return [widget for widget in self.widgets() if widget.enabled]

    def _focused(self) -> Widget | None:
        return next((widget for widget in self._usable() if widget.name == self.focus), None)

    def _press(self, widget: Widget) -> None:
        self.app.sound.play("click")
        widget.press()

    def _click(self, at: Point) -> None:
        self.focus = None
        widget = next((w for w in reversed(self.widgets()) if w.rect.collidepoint(at)), None)
        if widget is None:
            self.on_click(at)
        elif isinstance(widget, TextField):
            self.focus = widget.name
        elif widget.enabled:
            self._press(widget)

    def _key(self, event: Event, typing: bool) -> None:
        key, usable = event.key, self._usable()
        if typing and key in (*ENTER, pygame.K_ESCAPE):
            self.focus = None
        elif not typing and self.on_key(key, event.unicode):
            return
        elif widget := next((each for each in usable if key in each.keys), None):
            self._press(widget)
        elif key == pygame.K_ESCAPE:
            self.back()
        elif key in (*ENTER, pygame.K_SPACE):
            if widget := self._focused() or _main(usable):
                self._press(widget)
        elif key == pygame.K_TAB and usable:
            names = [each.name for each in usable]
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            at = names.index(self.focus) if self.focus in names else min(0, -step)
            self.focus = names[(at + step) % len(names)]
        elif key in ARROWS and usable:
            here = self._focused() or _main(usable)
            self.focus = (_neighbour(here, usable, ARROWS[key]) if here else usable[0]).name


def _main(widgets: Sequence[Widget]) -> Widget | None:
    return next((widget for widget in widgets if widget.main), None)


def _neighbour(here: Widget, widgets: Sequence[Widget], way: Point) -> Widget:
    """The closest widget that way, favouring those straight ahead; or else `here`."""

    def offset(widget: Widget) -> Vector2:
        return Vector2(widget.rect.center) - here.rect.center

    def distance(widget: Widget) -> float:
        return offset(widget).dot(way) + 2.5 * abs(offset(widget).cross(way))

    return min((w for w in widgets if offset(w).dot(way) > 8), key=distance, default=here)
