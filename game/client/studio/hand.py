"""The hand that holds the tool. The mouse moves it or, while the board has the focus, the keys."""

from pygame import FRect, Vector2

from assets.theme import INK, WHITE
from game.client.studio.board import BOARD
from game.client.studio.easel import Easel
from game.client.studio.sheet import Mark
from game.client.studio.toolbox import Toolbox
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point

STEADY = 3  # a hand that moves less than this has only shaken
CURVE = (0.25, 0.5, 0.75, 1)
NEARLY_ROUND = 0.2  # a line whose ends are this close, as a share of its reach, is joined up
WIDEST_GAP = 48
KEY_STEP = 12
DOT = 8  # the radius of the tip of a tool that is only clicked


class Hand:
    def __init__(self, easel: Easel, toolbox: Toolbox) -> None:
        self._easel, self._toolbox = easel, toolbox
        self.mark: Mark | None = None  # the one that is being made
        self._keyed = FRect(BOARD.center, (0, 0))  # where the keys have put it
        self._corner = Vector2()  # where it last was, which its stroke has not quite reached
        self._stroke: list[Vector2] = []

    @property
    def keyed(self) -> Point:
        return self._keyed.center

    def press(self, at: Point) -> None:
        self.mark = self._toolbox.new_mark(self._easel.sheet)
        self._corner, self._stroke = Vector2(at), []
        self._reach(self._corner)
        if not self._toolbox.radius:
            self.lift()

    def move(self, to: Point) -> None:
        """Corners are rounded, so that a quick mouse draws a curve."""
        if self.mark and self._corner.distance_to(to) >= STEADY:
            start, corner, end = self._stroke[-1], self._corner, self._corner.lerp(to, 0.5)
            for share in CURVE:
                self._reach(start.lerp(corner, share).lerp(corner.lerp(end, share), share))
            self._corner = Vector2(to)

    def step(self, way: Point) -> None:
        self._keyed = self._keyed.move(KEY_STEP * Vector2(way)).clamp(BOARD.inflate(-2, -2))
        self.move(self.keyed)

    def lift(self) -> None:
        if self.mark:
            self._reach(self._corner)
            start = self._stroke[0]
            gap, reach = start.distance_to(self._corner), max(map(start.distance_to, self._stroke))
            if self.mark.tool == "brush" and gap < min(WIDEST_GAP, NEARLY_ROUND * reach):
                self._reach(start)
            self._easel.mark(self.mark)
            self.mark = None

    def _reach(self, point: Vector2) -> None:
        assert self.mark
        self._stroke.append(point)
        x, y = (point - BOARD.topleft) / BOARD.w
        for stroke, across in zip(self.mark.strokes, (x, 1 - x), strict=False):
            stroke.append((across, y))

    def draw(self, canvas: Canvas, at: Point) -> None:
        """The tip of the tool, at the size that it will mark."""
        toolbox, (x, y) = self._toolbox, at
        fill = toolbox.colour if toolbox.tool in ("brush", "fill") else None
        radius = (toolbox.radius or DOT) + 2
        for across in {x, 2 * BOARD.centerx - x if toolbox.mirror else x}:
            tip = FRect(0, 0, 2 * radius, 2 * radius).move_to(center=(across, y))
            canvas.box(tip.inflate(3, 3), None, radius + 2, WHITE, 2)
            canvas.box(tip, fill, radius, INK, 2)
