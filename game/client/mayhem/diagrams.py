"""A small picture for each rule and effect, as the ring looks from above."""

from collections.abc import Callable
from functools import partial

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
        self.canvas.text(str(seat + 1), self.at(tile), 16, INK, "Black", most=16)

    def arrow(self, icon: str, tile: int, nudge: Point = (0, 0)) -> None:
        self.canvas.icon(icon, self.at(tile, nudge), 22, INK, PAPER)

    def heart(self, tile: int, sign: str) -> None:
        self.canvas.icon("heart", self.at(tile), 36, HEART, INK)
        self.canvas.icon(sign, self.at(tile, (0, -0.05)), 15, PAPER)

    def face_off(self, enemy: int) -> None:
        """Seat 1 on the left of the middle row, and seat 2 facing it."""
        self.mat()
        self.monster(0, 3, Facing.EAST)
        self.monster(1, enemy, Facing.WEST)


def _set_up(board: _Board) -> None:
    board.mat()
    board.monster(0, 6, Facing.NORTH)
    board.monster(1, 2, Facing.WEST)


def _move(board: _Board) -> None:
    board.mat()
    board.monster(0, 6, Facing.NORTH)
    for tile, icon in ((3, "up"), (4, "right")):
        board.arrow(icon, tile)


def _fight(board: _Board) -> None:
    for tile, colour, value, icon in ((0, OFFENSE, 5, "burst"), (6, DEFENSE, 2, "shield")):
        lift = 0.25 if tile == 0 else -0.25
        draw_die(board.canvas, board.at(tile, (0.25, lift)), 48, value, colour)
        board.canvas.icon(icon, board.at(tile, (1.8, lift)), 46, colour, PAPER)


def _bonuses(board: _Board) -> None:
    board.mat()
    board.monster(1, ring.DIAMOND, Facing.NORTH)
    for tile, flank in ((3, Flank.SIDE), (5, Flank.SIDE), (7, Flank.BACK)):
        board.canvas.text(f"+{flank.value}", board.at(tile), 24, OFFENSE, "Black", most=24)


def _ring_out(board: _Board) -> None:
    board.mat()
    board.monster(0, 5, Facing.EAST)
    board.arrow("right", 5, (0.62, 0))
    board.heart(2, "minus")


def _win(board: _Board) -> None:
    board.canvas.icon("crown", board.at(1, (0, 0.4)), 76, GOLD, INK)
    for tile in (6, 7, 8):
        board.canvas.icon("heart", board.at(tile), 34, HEART, INK)


def _push(board: _Board) -> None:
    board.face_off(4)
    board.arrow("right", 5)


def _pull(board: _Board) -> None:
    board.face_off(5)
    board.arrow("left", 4)


def _spin(board: _Board) -> None:
    board.face_off(4)
    for icon, tile in (("right", 1), ("down", 5), ("left", 7)):
        board.arrow(icon, tile)


def _swap(board: _Board) -> None:
    board.face_off(4)
    board.arrow("right", 0, (0.5, 0.2))
    board.arrow("left", 6, (0.5, -0.2))


def _throw(board: _Board) -> None:
    board.face_off(4)
    board.arrow("right", 5, (-0.1, 0))
    board.arrow("right", 5, (0.55, 0))
    board.heart(2, "minus")


def _step(board: _Board) -> None:
    board.mat()
    board.monster(0, 3, Facing.EAST)
    board.arrow("right", 4)


def _own_hearts(sign: str, board: _Board) -> None:
    board.face_off(4)
    board.heart(0, sign)


def _range(board: _Board) -> None:
    board.face_off(5)
    for across in (-0.2, 0.3):
        board.canvas.icon("burst", board.at(4, (across, 0)), 18, OFFENSE)


# By the heading of the topic that each shows, less any " N".
DIAGRAMS: dict[str, Callable[[_Board], None]] = {
    "Set up": _set_up,
    "Move": _move,
    "Fight": _fight,
    "Bonuses": _bonuses,
    "Ring-out": _ring_out,
    "Win": _win,
    "push": _push,
    "pull": _pull,
    "spin": _spin,
    "swap": _swap,
    "throw": _throw,
    "step": _step,
    "heal": partial(_own_hearts, "plus"),
    "recoil": partial(_own_hearts, "minus"),
    "(R)": _range,
}


def draw_diagram(canvas: Canvas, heading: str, middle: Point) -> bool:
    """Says whether there is one."""
    if draw := DIAGRAMS.get(heading.removesuffix(" N")):
        draw(_Board(canvas, middle))
    return draw is not None
