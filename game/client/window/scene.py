"""One screen, and how the mouse and the keyboard reach its widgets."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Event, Vector2

from game.client.ui.draw.canvas import STAGE, Canvas
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.text_field import ENTER, TextEditor, TextField
from game.client.window.app import ARROWS, App
from game.client.window.base_scene import BaseScene


class Scene(BaseScene):
    """One screen. A subclass lists its `widgets` and paints what lies behind them."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus: str | None = None  # the id of the widget that has the keyboard
        self._editor: TextEditor | None = None
        self._held = False  # the left button went down on no widget, and is still down
        self._last_place = STAGE  # of the widget that last had the focus

    def widgets(self) -> Sequence[Widget]:
        return ()

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_over(self, canvas: Canvas) -> None:
        """Draw what lies in front of the widgets."""

    def update(self, seconds: float) -> None:
        """Called once a frame, with the time since the last."""

    def on_key(self, key: int, letter: str) -> bool:
        """Take a key before the widgets see it, and say whether it was taken."""
        return False

    def on_click(self, at: Point) -> None:
        """The left button has gone down on no widget."""

    def on_drag(self, at: Point) -> None:
        """The mouse has moved since `on_click`, and the button is still down."""

    def on_release(self, at: Point) -> None:
        """The button has come up after `on_click`."""

    def on_point(self, at: Point) -> None:
        """The mouse has moved."""

    def on_scroll(self, steps: int) -> None:
        """The wheel has turned; down is positive."""

    def back(self) -> None:
        """What Escape does."""
        self.app.pop()

    def close_then(self, action: Callable[[], object]) -> Callable[[], None]:
        """A press that closes this scene first, so that `action` can open another."""

        def press() -> None:
            self.app.pop()
            action()

        return press

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        self.paint(canvas)
        for widget in self.widgets():
            hovered = active and widget.enabled and widget.rect.collidepoint(self.app.pointer)
            widget.draw(canvas, hovered, active and widget.id == self.focus)
        if active and self._editor:
            self._editor.draw()
        self.paint_over(canvas)

    @property
    def typing(self) -> bool:
        return self._current_editor() is not None

    def tick(self, seconds: float) -> None:
        self._current_editor()
        self.update(seconds)

    def handle(self, event: Event) -> None:
        editor, at = self._current_editor(), self.app.pointer
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event, at)
        elif event.type == pygame.KEYDOWN and not (editor and editor.takes(event)):
            self._key(event, typing=editor is not None)
        elif event.type == pygame.MOUSEBUTTONUP and self._held:
            if event.button == pygame.BUTTON_LEFT:
                self._held = False
                self.on_release(at)
        elif editor:
            editor.handle(event)
        elif event.type == pygame.MOUSEMOTION:
            self.focus = None
            self.on_point(at)
            if self._held:
                self.on_drag(at)
        elif event.type == pygame.MOUSEWHEEL:
            self.on_scroll(-event.y)

    def covered(self) -> None:
        """Stop dragging and typing, since no more input will reach it."""
        self._held = False
        self.stop_typing()

    def stop_typing(self) -> None:
        self._editor = None

    def _current_editor(self) -> TextEditor | None:
        field, editor = self._focused() if self.focus else None, self._editor
        if not isinstance(field, TextField):
            self.stop_typing()
        elif not editor or editor.field.id != field.id:
            self._editor = TextEditor(field, self.app.canvas)
        else:
            editor.canvas, editor.field.rect = self.app.canvas, field.rect
        return self._editor

    def _usable(self) -> list[Widget]:
        return [widget for widget in self.widgets() if widget.enabled]

    def _focused(self) -> Widget | None:
        return next((widget for widget in self._usable() if widget.id == self.focus), None)

    def _press(self, widget: Widget) -> None:
        self._last_place = widget.rect
        self.app.sound.play("click")
        widget.press()

    def _click(self, event: Event, at: Point) -> None:
        widget = next((w for w in reversed(self.widgets()) if w.rect.collidepoint(at)), None)
        focus, self.focus = self.focus, None
        if widget is None:
            self._held = True
            self.on_click(at)
        elif not widget.enabled:
            return
        elif not isinstance(widget, TextField):
            self._press(widget)
        elif widget.keys_corner(focus == widget.id).collidepoint(at):
            self.app.open_keyboard(widget)
        else:
            self.focus = widget.id
            # The first click on a line leaves it all selected, ready to be typed over.
            if (editor := self._current_editor()) and (widget.block or focus == widget.id):
                editor.handle(event)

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
        elif key in (pygame.K_TAB, *ARROWS) and usable and self.focus and not self._focused():
            # The focused widget is gone or disabled, so the nearest one takes over.
            there = Vector2(self._last_place.center)
            self.focus = min(usable, key=lambda each: there.distance_to(each.rect.center)).id
        elif key == pygame.K_TAB and usable:
            ids = [each.id for each in usable]
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            at = ids.index(self.focus) if self.focus in ids else min(0, -step)
            self.focus = ids[(at + step) % len(ids)]
        elif key in ARROWS and usable:
            current = self._focused() or _main(usable)
            self.focus = (_neighbour(current, usable, ARROWS[key]) if current else usable[0]).id


def _main(widgets: Sequence[Widget]) -> Widget | None:
    return next((widget for widget in widgets if widget.main), None)


def _neighbour(current: Widget, widgets: Sequence[Widget], way: Point) -> Widget:
    """The closest widget that way, favouring those straight ahead; or else `current`."""

    def offset(widget: Widget) -> Vector2:
        return Vector2(widget.rect.center) - current.rect.center

    def distance(widget: Widget) -> float:
        return offset(widget).dot(way) + 2.5 * abs(offset(widget).cross(way))

    return min((w for w in widgets if offset(w).dot(way) > 8), key=distance, default=current)
