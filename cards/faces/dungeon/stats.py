"""A card's numbers, on the dice that they stand for."""

import re

from assets.dice_shapes import BADGES
from assets.theme import GOLD, INK, PAPER, WHITE
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.text import SMALLEST, Style, fitted

_DIE_COLOURS = {4: "#a3d633", 6: "#17bfae", 8: "#b57bff", 10: "#f277b5", 12: "#ff9419", 20: GOLD}


def stat_width(label: str, value: str) -> float:
    """The width that a stat needs in the smallest type."""
    style = Style("Black", SMALLEST)
    return max(22, style.width(label.upper()) + 2, style.width(value) + 6)


def draw_stat(pen: Pen, room: Box, label: str, value: str, is_life: bool = False) -> None:
    """A die is drawn as that die, and life as a heart; anything else goes on a plaque."""
    x, size = room.centre[0], room.height - 9
    y, ink, width = room.top + size / 2 + 0.5, INK, 0.8 * size
    die = re.fullmatch(r"d(4|6|8|10|12|20)", value)
    if die:
        sides = int(die[1])
        icons.sticker(pen, BADGES[sides], x, y, 0.9 * size, _DIE_COLOURS[sides])
        y, width = (y + 0.12 * size, 0.55 * size) if sides == 4 else (y, 0.7 * size)
    elif is_life and len(value) <= 2:
        icons.heart(pen, x, y, 1.05 * size)
        ink, width = WHITE, 0.65 * size
    else:
        width = min(room.width - 6, max(0.8 * size, Style("Black", 0.5 * size).width(value)))
        pen.box(Box(x - width / 2 - 2, y - 0.42 * size, width + 4, 0.84 * size), PAPER, 3, edge=0.9)
    pen.text(value, x, y, fitted(value, Style("Black", 0.55 * size, ink), width), align=0.5)
    label = label.upper()
    pen.text(
        label, x, room.bottom - 4, fitted(label, Style("Black", 5.5), room.width - 2), align=0.5
    )
