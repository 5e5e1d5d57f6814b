"""Passes mouse and keyboard input on the map to the pen and the viewport."""

import pygame
from pygame import Event, Vector2

from game.client.dungeon.board.camera import Lens
from game.client.editor import tools
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import MAP
from game.client.editor.map.view import DraftView
from game.client.editor.map.viewport import Viewport, scroll_limits
from game.client.editor.pen import Pen
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.text_field import ENTER
from game.client.window.app import ARROWS
from rules.dungeon.map.grid import Square

STRIDE = 5  # squares, with Shift
EDGE, EDGE_SPEED = 14, 420  # a stroke held this near the edge scrolls, in stage units a second
SLACK = 6  # a click that moves less than this is no drag


class MapInput:
    def __init__(
        self, doc: AdventureDocument, pen: Pen, view: DraftView, viewport: Viewport
    ) -> None:
        self._doc, self._pen, self._view, self._viewport = doc, pen, view, viewport
        self._down: Point | None = None  # where the left button went down
        self._dragged = False
        self._grip: Point | None = None  # where the paper is held, while it is being slid

    @property
    def lens(self) -> Lens:
        return self._viewport.lens(self._doc.app.canvas)

    def let_go(self) -> None:
        self._down = self._grip = self._pen.anchor = None

    # The mouse

    def point(self, at: Point) -> None:
        pen = self._pen
        pen.by_keys = False
        if self._down and Vector2(at).distance_to(self._down) > SLACK:
            self._dragged = True
        if self._grip:
            self._viewport.scroll(Vector2(self._grip) - at, self._doc.draft)
            self._grip = at
        if self._down and not self._dragged:
            return
        if pen.anchor is not None:
            pen.square = self.lens.square(pygame.FRect(at, (0, 0)).clamp(MAP).topleft)
        else:
            pen.square = self._square_at(at) if MAP.collidepoint(at) else None

    def press(self, at: Point) -> None:
        pen = self._pen
        self._down = None
        if not MAP.collidepoint(at):
            pen.anchor = None
            return
        self.point(at)
        self._down, self._dragged = at, False
        pen.press(pen.square or self.lens.square(at))
        if pen.tool is tools.SELECT and pen.anchor is None:
            self._grip = at

    def release(self, at: Point) -> None:
        pen = self._pen
        if self._down:
            self.point(at)
            if pen.square is not None:
                pen.release(pen.square)
            clicked = pen.tool is tools.SELECT and not self._dragged
            if clicked and self.lens.distant and pen.selection and pen.selection.room:
                self._viewport.frame_room(self._doc.draft, pen.selection.room)
                pen.square = None
        self._down = self._grip = None

    def slide(self, event: Event, at: Point) -> None:
        """The other buttons slide the paper, whatever the tool."""
        self._grip = at if event.type == pygame.MOUSEBUTTONDOWN and MAP.collidepoint(at) else None

    @property
    def pull(self) -> Vector2:
        """The direction to scroll in, while a stroke is held at the map's edge."""
        if self._pen.anchor is None or not (self._down and self._dragged):
            return Vector2()
        (x, y), inner = self._doc.app.pointer, MAP.inflate(-2 * EDGE, -2 * EDGE)
        return Vector2((x > inner.right) - (x < inner.left), (y > inner.bottom) - (y < inner.top))

    def update(self, seconds: float) -> None:
        if pull := self.pull:
            self._viewport.scroll(pull * EDGE_SPEED * seconds, self._doc.draft)
            self.point(self._doc.app.pointer)

    def _square_at(self, at: Point) -> Square:
        square = self.lens.square(at)
        picks_figures = self._pen.tool in (tools.SELECT, tools.GOAL, tools.ERASE)
        top = self._doc.draft.things.get(square)
        if picks_figures and (not top or (top.fixture and top.fixture.flat)):
            return self._view.figure_at(at) or square
        return square

    # The keyboard

    def key(self, key: int, mod: int) -> bool:
        pen = self._pen
        if key not in (*ARROWS, *ENTER, pygame.K_SPACE, pygame.K_DELETE, pygame.K_BACKSPACE):
            return False
        if pen.square is None:  # the first key only shows where the cursor is
            self.put_cursor(self.lens.square(MAP.center))
        elif key in ARROWS:
            stride = STRIDE if mod & pygame.KMOD_SHIFT else 1
            (x, y), (across, down) = pen.square, ARROWS[key]
            self.put_cursor((x + across * stride, y + down * stride))
        elif key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            pen.anchor = None
            pen.erase(pen.square)
        else:
            pen.by_keys = True
            pen.press(pen.square)
        return True

    def put_cursor(self, square: Square) -> None:
        limits = scroll_limits(self._doc.draft)
        self._pen.square = square = pygame.Rect(square, (1, 1)).clamp(limits).topleft
        self._pen.by_keys = True
        self._viewport.keep_in_view(square)
