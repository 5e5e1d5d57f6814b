"""Sharing out a card between its picture, its numbers and its words."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from assets.theme import CANVAS, GOLD, PAPER, WHITE
from cards.card import CORNER, FACE, Card
from cards.dungeon.body import Block, Row, draw_body, set_body
from cards.dungeon.scenery import draw_stat, draw_stone, floor_of
from cards.pen import Box, Pen
from cards.portrait import draw_figure, read_figure
from cards.text import SMALLEST, Style, check_letters, sizes, words_fit, wrap_evenly
from rules.core.errors import RingsideError, located, quoted
from rules.dungeon.words import Leaf

_GUTTER, _PAD = 2.0, 4.5
_WIDTH = FACE.width - 2 * _PAD
_STATS_IN_A_ROW, _STAT_ROW = 6, 29.0
_BANNER, _UPRIGHT = 36.0, 128.0  # the heights of a bare heading, and of one with its figure below
# From roomy to tight: the type size, and the least height left for a picture.
_DENSITIES = (
    (8.5, 128),
    (8, 104),
    (7.5, 92),
    (7, 84),
    (6.5, 76),
    (6, 64),
    (5.5, 52),
    (SMALLEST, 40),
)
_RUN_ON_SIZE = 6.5
# A pile of cards sorts by these. None is red or blue, which mean offense and defense.
_COLOURS = {
    "Hero": "#1fbfae",
    "Monster": "#ff8a2e",
    "Spell": "#9a6bf0",
    "Trap": "#8ccb3c",
    "Rules": "#8d7fc0",
}
_OTHER = "#e06aa8"


@dataclass(frozen=True)
class Layout:
    leaf: Leaf
    game: str
    blocks: list[Block]
    heading: float  # its height

    def card(self, portrait: Path | None) -> Card:
        return Card(self.leaf.title, lambda pen: self._draw(pen, portrait))

    def _draw(self, pen: Pen, portrait: Path | None) -> None:
        panel = FACE._replace(height=self.heading)
        self._draw_heading(pen, panel, portrait)
        top = panel.bottom + _GUTTER
        paper = Box(FACE.left, top, FACE.width, FACE.bottom - top)
        stats = paper._replace(height=_stats_height(self.leaf))
        with pen.inside(paper, CORNER - 1):
            pen.box(paper, PAPER)
            pen.box(stats, CANVAS)
        self._draw_stats(pen, stats)
        room = Box(paper.left + _PAD, stats.bottom + 2, _WIDTH, paper.bottom - stats.bottom - 4)
        draw_body(pen, self.blocks, room)

    def _draw_stats(self, pen: Pen, room: Box) -> None:
        stats = self.leaf.stats
        across = ceil(len(stats) / max(1, ceil(len(stats) / _STATS_IN_A_ROW)))
        for number, (label, value) in enumerate(stats):
            row, column = divmod(number, across)
            width = (room.width - 4) / min(across, len(stats) - row * across)
            cell = Box(
                room.left + 2 + column * width, room.top + 2 + row * _STAT_ROW, width, _STAT_ROW
            )
            draw_stat(pen, cell, label, value)

    def _draw_heading(self, pen: Pen, panel: Box, portrait: Path | None) -> None:
        colour, inner, spot = _COLOURS.get(self.leaf.group, _OTHER), panel.inset(3), None
        if portrait and panel.height >= _UPRIGHT:
            billing = inner._replace(height=_BANNER)
            spot = Box(inner.left + 10, billing.bottom, inner.width - 20, inner.height - _BANNER)
        elif portrait:
            spot = inner._replace(width=min(inner.height, 0.5 * inner.width))
            billing = Box(spot.right, inner.top, inner.right - spot.right, 0.88 * inner.height)
        else:
            billing = inner
        with pen.inside(panel, CORNER):
            draw_stone(pen, panel, colour, spot)
            if portrait and spot:
                draw_figure(pen, read_figure(portrait), spot, floor_of(colour))
        self._draw_billing(pen, billing)

    def _draw_billing(self, pen: Pen, room: Box) -> None:
        """The game and the sort of card in small capitals, then the name, then the subtitle."""
        leaf, x = self.leaf, room.centre[0]
        over = _lines(f"{self.game} · {leaf.group}".upper(), Style("Black", SMALLEST, GOLD), room)
        if len(over) > 1:
            over = [(part.upper(), over[0][1]) for part in (self.game, leaf.group)]
        under = _lines(leaf.subtitle, Style("Bold", 6.5, WHITE), room)
        for size in sizes(17, step=0.5):
            style = Style("BlackItalic", size, WHITE)
            lines = [*over, *_lines(leaf.title, style, room), *under]
            height = sum(each.line_height + 0.6 for _, each in lines)
            if height <= room.height and words_fit(leaf.title, style, room.width - 4):
                break
        y = room.top + (room.height - height) / 2
        for line, style in lines:
            pen.text(line, x, y + style.line_height / 2, style, 0.5, max(0.8, 0.085 * style.size))
            y += style.line_height + 0.6


def _lines(text: str, style: Style, room: Box) -> list[tuple[str, Style]]:
    return [(line, style) for line in wrap_evenly(text, style, room.width - 4)]


def lay_out(leaf: Leaf, game: str) -> list[Layout]:
    """One card; or as many as it takes for a leaf with no picture, such as a long table."""
    with located(f"the card of {quoted(leaf.title)}"):
        stats, cells = ([c for row in rows for c in row] for rows in (leaf.stats, leaf.table))
        every = [leaf.title, leaf.subtitle, leaf.flavor, *leaf.text, *stats, *cells]
        check_letters("".join(" ".join(every).split()), "Regular")
        room = FACE.height - _GUTTER - _stats_height(leaf) - 5
        for size, picture in (
            _DENSITIES if leaf.look else ((size, 0) for size in sizes(11.5, step=0.5))
        ):
            blocks = set_body(leaf, size, _WIDTH)
            spare = room - sum(block.height for block in blocks)
            if leaf.look and spare >= picture:
                return [Layout(leaf, game, blocks, min(spare, 0.68 * FACE.height))]
            if not leaf.look and spare >= _BANNER:
                return [Layout(leaf, game, blocks, _BANNER)]
            if not leaf.look and size < _RUN_ON_SIZE:
                pages = _run_on(set_body(leaf, _RUN_ON_SIZE, _WIDTH), room - _BANNER)
                return [Layout(leaf, game, page, _BANNER) for page in pages]
        raise RingsideError(f"its text does not fit, even in {SMALLEST:g}-point type; shorten it")


def _run_on(blocks: list[Block], room: float) -> Iterator[list[Block]]:
    """A table's headings stand again on each card."""
    headings = next((block for block in blocks if isinstance(block, Row)), None)
    page: list[Block] = []
    for block in blocks:
        if page and sum(each.height for each in [*page, block]) > room:
            yield page
            page = (
                [headings] if headings and isinstance(block, Row) and block is not headings else []
            )
        page.append(block)
        if sum(each.height for each in page) > room:
            raise RingsideError("a paragraph is too long for one card; shorten it")
    yield page


def _stats_height(leaf: Leaf) -> float:
    return ceil(len(leaf.stats) / _STATS_IN_A_ROW) * _STAT_ROW + 2 * bool(leaf.stats)
