"""Draws the diagrams of the rules on the screen."""

from pygame import FRect

from assets.shapes import Point, arc, turned
from assets.theme import CANVAS, GOLD, HEART, INK, OFFENSE, PAPER, SEAT_COLOURS
from game.client.mayhem.drawing.card_view import DIE_COLOURS, DIE_ICONS
from game.client.ui.draw.canvas import Canvas
from game.client.ui.widgets.dice import draw_die
from rules.mayhem import ring
from rules.mayhem.diagrams import Painter
from rules.mayhem.events import Die
from rules.mayhem.ring import Facing

TILE = 38
SIZE = ring.SIZE * TILE
_MONSTER = [*arc((0, 0), 0.29, range(45, 316, 15)), (0, -0.5)]  # facing north
_ARROWS = "up", "right", "down", "left"


class ScreenPainter(Painter):
    def __init__(self, canvas: Canvas, middle: Point) -> None:
        self._canvas, self._middle = canvas, middle

    def _place(self, at: Point, across: float = 0, down: float = 0) -> Point:
        return self._middle[0] + (at[0] + across) * TILE, self._middle[1] + (at[1] + down) * TILE

    def ring(self) -> None:
        for centre in map(ring.tile_centre, ring.TILES):
            tile = FRect(0, 0, TILE - 2, TILE - 2).move_to(center=self._place(centre))
            self._canvas.box(tile, CANVAS, 4)
        self._canvas.icon("diamond", self._middle, TILE * 0.8, GOLD)

    def monster(self, seat: int, at: Point, facing: Facing) -> None:
        shape = [self._place(at, *point) for point in turned(_MONSTER, 90 * facing)]
        self._canvas.polygon(shape, SEAT_COLOURS[seat], INK)
        self._canvas.text(str(seat + 1), self._place(at), 16, INK, "Black", most=16)

    def arrow(self, at: Point, facing: Facing) -> None:
        self._canvas.icon(_ARROWS[facing], self._place(at), 22, INK, PAPER)

    def hit(self, at: Point, words: str) -> None:
        for across in (-0.25, 0.25):
            self._canvas.icon("burst", self._place(at, across), 18, OFFENSE)

    def bonus(self, at: Point, damage: int) -> None:
        self._canvas.text(f"+{damage}", self._place(at), 24, OFFENSE, "Black", most=24)

    def heart(self, at: Point, change: int = 0) -> None:
        self._canvas.icon("heart", self._place(at), 35, HEART, INK)
        if change:
            sign = "plus" if change > 0 else "minus"
            self._canvas.icon(sign, self._place(at, 0, -0.05), 15, PAPER)

    def roll(self, die: Die, at: Point, value: int) -> None:
        draw_die(self._canvas, self._place(at), 48, value, DIE_COLOURS[die])
        self._canvas.icon(DIE_ICONS[die], self._place(at, 1.55), 46, DIE_COLOURS[die], PAPER)

    def crown(self, at: Point) -> None:
        self._canvas.icon("crown", self._place(at), 76, GOLD, INK)
