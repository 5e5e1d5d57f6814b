"""Where cards and their backs go on a page."""

from typing import NamedTuple

from reportlab.lib.units import mm

from cards.drawing.pen import Box, Point

SIDE_MARGIN = 9 * mm  # the rulers and captions run down it
END_MARGIN = 6 * mm
GUTTER = 2 * mm  # between a fold and the cards on each side of it


class Slot(NamedTuple):
    box: Box
    turn: int = 0  # clockwise, in degrees


def slots(page: Point, card: Point, backs: str) -> list[Slot]:
    """Where fronts go on a page. `backs` is `none`, `fold`, or the edge that the page flips on."""
    if backs == "fold":
        return max(_beside_fold(page, card, 0), _beside_fold(page, card[::-1], 90), key=len)
    columns = int((page[0] - 2 * SIDE_MARGIN) / card[0])
    return _grid(page, card, (page[0] - columns * card[0]) / 2, columns, 0)


def behind(slot: Slot, page: Point, backs: str) -> Slot:
    """The slot of a card's back, which is upright when the cut card is turned over sideways."""
    box = slot.box
    if backs == "short":
        return Slot(box._replace(top=page[1] - box.bottom), 180)
    return Slot(box._replace(left=page[0] - box.right), -slot.turn)


def _beside_fold(page: Point, card: Point, turn: int) -> list[Slot]:
    columns = int((page[0] / 2 - GUTTER - SIDE_MARGIN) / card[0])
    return _grid(page, card, page[0] / 2 - GUTTER - columns * card[0], columns, turn)


def _grid(page: Point, card: Point, left: float, columns: int, turn: int) -> list[Slot]:
    rows = int((page[1] - 2 * END_MARGIN) / card[1])
    top = (page[1] - rows * card[1]) / 2
    return [
        Slot(Box(left + column * card[0], top + row * card[1], *card), turn)
        for row in range(rows)
        for column in range(columns)
    ]
