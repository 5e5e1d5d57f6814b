"""A small picture for each of the rules, as the ring looks from above."""

from collections.abc import Callable

from pygame import FRect

from assets.theme import CANVAS, DEFENSE, GOLD, HEART, INK, OFFENSE, PAPER, SEAT_COLOURS
from game.client.mayhem.camera import spot, way
from game.client.ui.canvas import Canvas
from game.client.ui.dice import draw_die
from game.client.ui.raster import Point
from rules.mayhem import ring
from rules.mayhem.ring import Facing, Flank

TILE = 38
SIZE = ring.SIZE * TILE


class _Board:
    def __init__(self, canvas: Canvas, middle: Point) -> None:
        self.canvas, self.middle = canvas, middle

    def at(self, tile: int, nudge: Point = (0, 0)) -> Point:
        offset = (spot(tile) + nudge) * TILE
        return self.middle[0] + offset.x, self.middle[1] + offset.y

    def mat(self) -> None:
        for tile in ring.TILES:
            place = FRect(0, 0, TILE - 2, TILE - 2).move_to(center=self.at(tile))
            self.canvas.box(place, CANVAS, 4)
        self.canvas.icon("diamond", self.at(ring.DIAMOND), TILE * 0.8, GOLD)

    def monster(self, seat: int, tile: int, facing: Facing) -> None:
        rim = [way(facing + n / 6) * 0.29 for n in range(3, 22)]
        shape = [self.at(tile, (p.x, p.y)) for p in (*rim, way(facing) * 0.5)]
        self.canvas.polygon(shape, SEAT_COLOURS[seat], INK)


def _set_up(board: _Board) -> None:
    board.mat()
    board.monster(0, 6, Facing.NORTH)
    board.monster(1, 2, Facing.WEST)


def _move(board: _Board) -> None:
    board.mat()
    board.monster(0, 6, Facing.NORTH)
    for tile, icon in ((3, "up"), (4, "right")):
        board.canvas.icon(icon, board.at(tile), 22, INK)


def _fight(board: _Board) -> None:
    for tile, colour, value, icon in ((0, OFFENSE, 5, "burst"), (6, DEFENSE, 2, "shield")):
        lift = 0.25 if tile == 0 else -0.25
        draw_die(board.canvas, board.at(tile, (0.25, lift)), 48, value, colour)
        board.canvas.icon(icon, board.at(tile, (1.8, lift)), 46, colour, PAPER)


def _bonuses(board: _Board) -> None:
    board.mat()
    board.monster(1, ring.DIAMOND, Facing.NORTH)
    for tile, flank in ((3, Flank.SIDE), (5, Flank.SIDE), (7, Flank.BACK)):
        board.canvas.text(f"+{flank.value}", board.at(tile), 24, OFFENSE, "Black")


def _ring_out(board: _Board) -> None:
    board.mat()
    board.monster(0, 5, Facing.EAST)
    board.canvas.icon("right", board.at(5, (0.68, 0)), 16, PAPER, INK)
    board.canvas.icon("heart", board.at(2, (0.3, 0.1)), 40, HEART, INK)
    board.canvas.icon("minus", board.at(2, (0.3, 0.05)), 16, PAPER)


def _win(board: _Board) -> None:
    board.canvas.icon("crown", board.at(1, (0, 0.4)), 76, GOLD, INK)
    for tile in (6, 7, 8):
        board.canvas.icon("heart", board.at(tile), 34, HEART, INK)


# By the heading of the rule that each shows.
DIAGRAMS: dict[str, Callable[[_Board], None]] = {
    "Set up": _set_up,
    "Move": _move,
    "Fight": _fight,
    "Bonuses": _bonuses,
    "Ring-out": _ring_out,
    "Win": _win,
}


def draw_diagram(canvas: Canvas, heading: str, middle: Point) -> None:
    DIAGRAMS[heading](_Board(canvas, middle))
