"""The rules on two cards, in the words that the window's help uses."""

from collections.abc import Sequence

from assets.theme import (
    CANVAS,
    DUSK,
    GOLD,
    GREEN,
    HEART,
    INK,
    OFFENSE,
    PAPER,
    SEAT_COLOURS,
    WHITE,
    mix,
)
from cards import icons
from cards.card import CORNER, FACE, Card
from cards.mayhem.notes import set_notes
from cards.pen import Box, Outline, Pen
from cards.portrait import draw_rays
from cards.text import Style, sizes, wrap
from rules.mayhem import guide
from rules.mayhem.ring import SIZE, Flank

_BANNER = FACE._replace(height=29)
_BODY = Box(FACE.left, _BANNER.bottom + 2, FACE.width, FACE.height - _BANNER.height - 2)
_SIGN_ROOM = 19
_TILE = 28
_SIGNS: dict[str, tuple[Outline, str]] = {
    "Set up": (icons.HEART_SHAPE, HEART),
    "Move": (icons.ARROW, GOLD),
    "Fight": (icons.BURST, OFFENSE),
    "Bonuses": (icons.DIAMOND, SEAT_COLOURS[1]),
    "Ring-out": (icons.LEAP, SEAT_COLOURS[2]),
    "Win": (icons.CROWN, GREEN),
}


def rules_cards() -> list[Card]:
    return [Card("How to play", _how_to_play), Card("Finer points", _finer_points)]


def _how_to_play(pen: Pen) -> None:
    _heading(pen, "How to play")
    _topics(pen, guide.RULES, _BODY, _SIGN_ROOM)


def _finer_points(pen: Pen) -> None:
    _heading(pen, "Finer points")
    top = _BODY.top + SIZE * _TILE + 10
    _flanks(pen, _BODY.centre[0], _BODY.top + 5 + SIZE * _TILE / 2)
    _topics(pen, guide.MORE_RULES, _BODY._replace(top=top, height=_BODY.bottom - top), 4)


def _heading(pen: Pen, title: str) -> None:
    x = _BANNER.centre[0]
    with pen.inside(_BANNER, CORNER):
        draw_rays(pen, _BANNER, (x, _BANNER.bottom), GOLD)
    pen.text(guide.TITLE.upper(), x, _BANNER.top + 6, Style("Black", 6.5), align=0.5)
    pen.text(title, x, _BANNER.top + 18, Style("BlackItalic", 15, WHITE), align=0.5, edge=1.3)
    pen.box(_BODY, PAPER, CORNER - 1)


def _topics(pen: Pen, topics: Sequence[guide.Topic], room: Box, indent: float) -> None:
    for size in sizes(8):
        blocks = [set_notes([topic], size, room.width - indent - 3) for topic in topics]
        padding = (room.height - sum(block.height for block in blocks)) / len(blocks)
        if padding >= 4:
            break
    top = room.top
    with pen.inside(_BODY, CORNER - 1):
        for number, (topic, block) in enumerate(zip(topics, blocks, strict=True)):
            band = room._replace(top=top, height=block.height + padding)
            pen.box(band, PAPER if number % 2 else mix(PAPER, CANVAS, 0.7))
            block.draw(pen, room.left + indent, top + padding / 2)
            if topic.heading in _SIGNS:
                shape, colour = _SIGNS[topic.heading]
                icons.sticker(pen, shape, room.left + indent / 2, band.centre[1], 10.5, colour)
            top = band.bottom


def _flanks(pen: Pen, x: float, y: float) -> None:
    """An enemy in the middle of the ring, and what a hit from each neighbouring tile adds."""
    ring = Box(x, y, 0, 0).inset(-SIZE * _TILE / 2)
    pen.box(ring.inset(-1.5), DUSK, 2.5)
    for column in range(SIZE):
        for row in range(SIZE):
            tile = Box(ring.left + column * _TILE, ring.top + row * _TILE, _TILE, _TILE)
            pen.box(tile.inset(0.4), WHITE if (row + column) % 2 else CANVAS, 1)
    with pen.at(x, y, turn=90):
        icons.sticker(pen, icons.BASE, 0, 0, 0.8 * _TILE, SEAT_COLOURS[2])
        icons.sign(pen, icons.ARROW, 0, 0, 0.48 * _TILE, WHITE)
    around = ((Flank.FRONT, 0, 1), (Flank.SIDE, -1, 0), (Flank.SIDE, 1, 0), (Flank.BACK, 0, -1))
    for flank, across, down in around:
        at_x, at_y = x + across * _TILE, y + down * _TILE
        pen.text(f"+{flank.value}", at_x, at_y - 3, Style("Black", 14, OFFENSE), align=0.5)
        pen.text(flank.name, at_x, at_y + 8, Style("Black", 6, INK), align=0.5)
    style = Style("Medium", 6.5)
    captions = ("The enemy faces the way its arrow points.", "Hit its side or back for extra DAM.")
    for way, caption in zip((-1, 1), captions, strict=True):
        lines = wrap(caption, style, 36)
        pen.lines(lines, x + way * 64, y - len(lines) * style.line_height / 2, style, align=0.5)
