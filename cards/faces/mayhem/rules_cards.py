"""The rules on a few cards, in the words that the window's help uses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assets.shapes import Outline
from assets.theme import (
    CANVAS,
    DUSK,
    GOLD,
    GREEN,
    HEART,
    INK,
    MUTED,
    OFFENSE,
    PAPER,
    SEAT_COLOURS,
    WHITE,
    mix,
)
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_rays
from cards.drawing.text import Style, sizes, wrap
from cards.faces.card import CORNER, USUAL, Card, Frame
from cards.faces.mayhem.notes import Notes, lay_out_notes
from rules.core.errors import RingsideError
from rules.mayhem import guide
from rules.mayhem.diagrams import flanks
from rules.mayhem.ring import SIZE, Facing

_BANNER = 29
_LEAST_PADDING = 4
_SIGN_ROOM = 19
_TILE = 28
_SIGNS: dict[str, tuple[Outline, str]] = {
    "set-up": (icons.HEART_SHAPE, HEART),
    "move": (icons.ARROW, GOLD),
    "fight": (icons.BURST, OFFENSE),
    "bonuses": (icons.DIAMOND, SEAT_COLOURS[1]),
    "ring-out": (icons.LEAP, SEAT_COLOURS[2]),
    "win": (icons.CROWN, GREEN),
}


@dataclass(frozen=True)
class _Page:
    title: str
    topics: Sequence[guide.Topic]
    frame: Frame
    indent: float = 4
    diagram: bool = False

    @property
    def body(self) -> Box:
        face = self.frame.face
        return face._replace(top=face.top + _BANNER + 2, height=face.height - _BANNER - 2)

    @property
    def room(self) -> Box:
        """The area that the diagram leaves for the topics."""
        taken = (SIZE * _TILE + 10) * self.diagram
        return self.body._replace(top=self.body.top + taken, height=self.body.height - taken)

    def blocks(self) -> list[Notes] | None:
        """The topics in the largest type that fits."""
        for size in sizes(8, 5.5):
            blocks = [
                lay_out_notes([t], size, self.room.width - self.indent - 3) for t in self.topics
            ]
            if sum(block.height + _LEAST_PADDING for block in blocks) <= self.room.height:
                return blocks
        return None

    def cards(self) -> list[Card]:
        """This page as one card, or as several if the card is small."""
        if self.blocks() is not None:
            return [Card(self.title, self.draw)]
        half = 0 if self.diagram else (len(self.topics) + 1) // 2
        if half == len(self.topics):
            raise RingsideError("the rules do not fit on so small a card")
        first = replace(self, topics=self.topics[:half])
        return first.cards() + replace(self, topics=self.topics[half:], diagram=False).cards()

    def draw(self, pen: Pen) -> None:
        self._draw_heading(pen)
        pen.background(self.body, PAPER, CORNER - 1)
        pen.ink_saving_frame(self.body, MUTED, CORNER - 1)
        if self.diagram:
            _flanks(pen, self.body, captions_beside=bool(self.topics))
        blocks, room = self.blocks() or [], self.room
        padding = (room.height - sum(block.height for block in blocks)) / max(1, len(blocks))
        top = room.top
        with pen.inside(self.body, CORNER - 1):
            for number, (topic, block) in enumerate(zip(self.topics, blocks, strict=True)):
                band = room._replace(top=top, height=block.height + padding)
                pen.background(band, PAPER if number % 2 else mix(PAPER, CANVAS, 0.7))
                block.draw(pen, room.left + self.indent, top + padding / 2)
                if topic.id in _SIGNS:
                    shape, colour = _SIGNS[topic.id]
                    x = room.left + self.indent / 2
                    icons.sticker(pen, shape, x, band.centre[1], 10.5, colour)
                top = band.bottom

    def _draw_heading(self, pen: Pen) -> None:
        banner = self.frame.face._replace(height=_BANNER)
        x = banner.centre[0]
        with pen.inside(banner, CORNER):
            draw_rays(pen, banner, (x, banner.bottom), GOLD)
        pen.text(guide.TITLE.upper(), x, banner.top + 6, Style("Black", 6.5), align=0.5)
        pen.text(self.title, x, banner.top + 18, Style("BlackItalic", 15, WHITE), 0.5, edge=1.3)


def rules_cards(frame: Frame = USUAL) -> list[Card]:
    pages = [
        _Page("How to play", guide.RULES, frame, _SIGN_ROOM),
        _Page("Finer points", guide.MORE_RULES, frame, diagram=True),
    ]
    if frame.small:
        effects = [*guide.effect_topics(), guide.RANGE, guide.LISTED_FIRST]
        pages.append(_Page("Effects", effects, frame))
    return [card for page in pages for card in page.cards()]


def _flanks(pen: Pen, body: Box, captions_beside: bool) -> None:
    """An enemy in the middle of the ring, and what a hit from each neighbouring tile adds."""
    x, y = body.centre[0], body.top + 5 + SIZE * _TILE / 2
    ring = Box(x, y, 0, 0).inset(-SIZE * _TILE / 2)
    pen.box(ring.inset(-1.5), DUSK, 2.5)
    for column in range(SIZE):
        for row in range(SIZE):
            tile = Box(ring.left + column * _TILE, ring.top + row * _TILE, _TILE, _TILE)
            pen.box(tile.inset(0.4), WHITE if (row + column) % 2 or pen.saving_ink else CANVAS, 1)
    with pen.at(x, y, turn=90):
        icons.sticker(pen, icons.BASE, 0, 0, 0.8 * _TILE, SEAT_COLOURS[2])
        icons.sign(pen, icons.ARROW, 0, 0, 0.48 * _TILE, WHITE)
    for (across, down), flank in sorted(flanks(Facing.SOUTH), key=lambda each: each[1].value):
        at_x, at_y = x + across * _TILE, y + down * _TILE
        pen.text(f"+{flank.value}", at_x, at_y - 3, Style("Black", 14, OFFENSE), align=0.5)
        pen.text(flank.name, at_x, at_y + 8, Style("Black", 6, INK), align=0.5)
    style = Style("Medium", 6.5)
    captions = ("The enemy faces the way its arrow points.", "Hit its side or back for extra DAM.")
    if not captions_beside:
        pen.lines(wrap(" ".join(captions), style, body.width - 8), x, ring.bottom + 6, style, 0.5)
        return
    width = ring.left - body.left - 6
    for way, caption in zip((-1, 1), captions, strict=True):
        lines = wrap(caption, style, width)
        pen.lines(
            lines,
            x + way * (ring.width + body.width) / 4,
            y - len(lines) * style.line_height / 2,
            style,
            align=0.5,
        )
