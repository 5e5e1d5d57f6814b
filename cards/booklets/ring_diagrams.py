"""Monstrous Mayhem's rules, shown on the ring from above."""

from collections.abc import Callable

from assets.theme import GOLD, INK, OFFENSE, SEAT_COLOURS, WHITE
from cards import icons
from cards.booklets.diagram import Diagram
from cards.paper_pieces.ring import APRON, draw_ring, tile_centre
from cards.pen import Pen, Point
from cards.text import Style
from rules.mayhem import ring
from rules.mayhem.decisions import RING_OUT_COST
from rules.mayhem.ring import Facing, Flank

_SIDE, _APART = ring.SIZE + 2 * APRON, 0.5


def _monster(pen: Pen, seat: int, tile: int, facing: Facing) -> None:
    with pen.at(*tile_centre(tile), 0.68, turn=90 * (facing - 1)):
        pen.shape(icons.BASE, SEAT_COLOURS[seat], edge=0.07)
        for y in (-0.19, 0.19):
            pen.oval(0.08, y, 0.16, 0.16, WHITE)
            pen.oval(0.14, y, 0.08, 0.08, INK)


def _arrow(pen: Pen, at: Point, facing: Facing, colour: str = GOLD) -> None:
    with pen.at(*at, 0.42, turn=90 * (facing - 1)):
        pen.shape(icons.ARROW, colour, edge=0.09)


def _hit(pen: Pen, at: Point, words: str, size: float = 0.3) -> None:
    icons.sticker(pen, icons.BURST, *at, 0.85, OFFENSE)
    pen.text(words, *at, Style("Black", size, WHITE), align=0.5)


def _set_up(pen: Pen) -> None:
    _monster(pen, 0, 6, Facing.NORTH)
    _monster(pen, 1, 2, Facing.WEST)


def _before_moving(pen: Pen) -> None:
    _monster(pen, 0, 6, Facing.NORTH)
    _arrow(pen, (-1, 0.38), Facing.NORTH)
    _arrow(pen, (-0.5, 0), Facing.EAST)


def _after_moving(pen: Pen) -> None:
    _monster(pen, 0, ring.DIAMOND, Facing.EAST)


def _close(pen: Pen) -> None:
    _monster(pen, 0, 6, Facing.EAST)
    _monster(pen, 1, 7, Facing.WEST)
    _hit(pen, (-0.5, 0.3), "DAM", 0.22)


def _far(pen: Pen) -> None:
    _monster(pen, 0, 6, Facing.EAST)
    _monster(pen, 1, 8, Facing.WEST)
    _hit(pen, tile_centre(7), "(R)", 0.26)


def _flanks(pen: Pen) -> None:
    _monster(pen, 1, ring.DIAMOND, Facing.NORTH)
    for tile, flank in ((3, Flank.SIDE), (5, Flank.SIDE), (7, Flank.BACK)):
        _hit(pen, tile_centre(tile), f"+{flank.value}")


def _ring_out(pen: Pen) -> None:
    _monster(pen, 0, 5, Facing.EAST)
    _arrow(pen, (1.66, 0), Facing.EAST)
    icons.heart(pen, 1, -0.9, 0.75)
    pen.text(f"−{RING_OUT_COST}", 1, -0.93, Style("Black", 0.32, WHITE), align=0.5)


def _example(pen: Pen) -> None:
    _monster(pen, 0, 6, Facing.EAST)
    _monster(pen, 1, 7, Facing.NORTH)
    _hit(pen, (-0.5, 0.3), f"+{Flank.SIDE.value}")


def _rumble(pen: Pen) -> None:
    for seat, (tile, facing) in enumerate(zip((0, 2, 8, 6), (1, 2, 3, 0), strict=True)):
        _monster(pen, seat, tile, Facing(facing))


def _rings(caption: str, *scenes: Callable[[Pen], None]) -> Diagram:
    def draw(pen: Pen) -> None:
        for number, scene in enumerate(scenes):
            with pen.at(_SIDE / 2 + number * (_SIDE + _APART), _SIDE / 2):
                pen.stamp("ring", draw_ring)
                scene(pen)

    return Diagram((len(scenes) * (_SIDE + _APART) - _APART, _SIDE), 29, draw, caption)


DIAGRAMS = {
    "Set up": _rings("", _set_up),
    "Move": _rings("Forward, a quarter turn, and forward: Move 3.", _before_moving, _after_moving),
    "Fight": _rings("All DAM hits the next tile. Only (R) DAM goes further.", _close, _far),
    "Bonuses": _rings("", _flanks),
    "Ring-out": _rings("", _ring_out),
    "An example": _rings("", _example),
    "Rumble": _rings("", _rumble),
}
