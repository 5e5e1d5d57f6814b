"""Lays out a dungeon game's card: its picture, its numbers and its text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from assets.theme import CANVAS, MUTED, PAPER
from cards.drawing.pen import Box, Pen
from cards.drawing.text import SMALLEST, check_letters, sizes
from cards.faces.card import CORNER, FACE, USUAL, Card, Frame
from cards.faces.dungeon.body import BodyBlock, Row, draw_body, lay_out_body, table_fits
from cards.faces.dungeon.heading import BANNER, Heading, lay_out_heading
from cards.faces.dungeon.stats import draw_stat, stat_width
from rules.core.errors import RingsideError, located, quoted
from rules.dungeon.model.descriptions import CardContent

_GUTTER, _PAD = 2.0, 4.5
_STATS_IN_A_ROW, _STAT_ROW = 6, 29.0
_TOO_LONG = f"its text does not fit, even in {SMALLEST:g}-point type; shorten it"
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
    "hero": "#1fbfae",
    "monster": "#ff8a2e",
    "spell": "#9a6bf0",
    "trap": "#8ccb3c",
    "rules": "#8d7fc0",
}
_OTHER = "#e06aa8"


Stats = list[Sequence[tuple[str, str]]]  # in rows
Arranged = tuple[Heading, list[list[BodyBlock]]]  # and the words of each card


@dataclass(frozen=True)
class DungeonLayout:
    content: CardContent
    frame: Frame
    heading: Heading
    stats: Stats
    blocks: list[BodyBlock]

    def card(self, portrait: Path | None) -> Card:
        return Card(self.content.title, lambda pen: self._draw(pen, portrait))

    def _draw(self, pen: Pen, portrait: Path | None) -> None:
        face, top = self.frame.face, self.heading.panel.bottom + _GUTTER
        colour = self.frame.colour or _COLOURS.get(self.content.sort, _OTHER)
        self.heading.draw(pen, colour, portrait)
        paper = Box(face.left, top, face.width, face.bottom - top)
        stats = paper._replace(height=_stats_height(self.stats))
        with pen.inside(paper, CORNER - 1):
            pen.background(paper, PAPER)
            pen.background(stats, CANVAS)
        pen.ink_saving_frame(paper, MUTED, CORNER - 1)
        for down, row in enumerate(self.stats):
            width = (face.width - 4) / len(row)
            for across, (label, value) in enumerate(row):
                x, y = face.left + 2 + across * width, top + 2 + down * _STAT_ROW
                is_life = label == self.content.life
                draw_stat(pen, Box(x, y, width, _STAT_ROW), label, value, is_life)
        height = paper.bottom - stats.bottom - 4
        room = Box(face.left + _PAD, stats.bottom + 2, face.width - 2 * _PAD, height)
        draw_body(pen, self.blocks, room)


def lay_out(
    content: CardContent, game: str, frame: Frame = USUAL, own_picture: bool = False
) -> list[DungeonLayout]:
    """Lays out one card. A small card, or one with no picture, may run on to several."""
    with located(f"the card of {quoted(content.title)}"):
        _check_letters(content)
        stats = _stat_rows(content, frame.face.width - 4)
        room = frame.face.height - _GUTTER - _stats_height(stats) - 5
        pictured = bool(content.look or own_picture)
        arranged = _with_picture(content, game, frame.face, room) if pictured else None
        if not arranged and (frame.small or not pictured):
            arranged = _running_on(content, game, frame.face, room, pictured)
        if not arranged:
            raise RingsideError(_TOO_LONG)
        heading, pages = arranged
        return [DungeonLayout(content, frame, heading, stats, page) for page in pages]


def _with_picture(content: CardContent, game: str, face: Box, room: float) -> Arranged | None:
    """One card, whose picture has all the room that the words leave."""
    for size, picture in _DENSITIES:
        if _breaks_words(content, size, face):
            continue
        blocks = lay_out_body(content, size, face.width - 2 * _PAD)
        spare = room - sum(block.height for block in blocks)
        panel = face._replace(height=min(spare, 0.68 * face.height))
        if spare >= picture * min(1, face.height / FACE.height) and (
            heading := lay_out_heading(content, game, panel, pictured=True)
        ):
            return heading, [blocks]
    return None


def _running_on(
    content: CardContent, game: str, face: Box, room: float, pictured: bool
) -> Arranged | None:
    """As many cards as the text needs, each under the smallest heading that fits."""
    panels = (face._replace(height=BANNER + more) for more in range(0, 40, 8))
    heading = next(
        filter(None, (lay_out_heading(content, game, p, pictured) for p in panels)), None
    )
    if heading is None:
        return None
    room -= heading.panel.height
    for size in sizes(11.5, step=0.5):
        if _breaks_words(content, size, face):
            continue
        pages = list(_run_on(lay_out_body(content, size, face.width - 2 * _PAD), room))
        fits = all(sum(block.height for block in page) <= room for page in pages)
        if fits and (len(pages) == 1 or size <= _RUN_ON_SIZE):
            return heading, pages
    raise RingsideError("a paragraph is too long for one card; shorten it")


def _breaks_words(content: CardContent, size: float, face: Box) -> bool:
    """Whether the table would break a word at this size. The smallest size is allowed to."""
    return size > SMALLEST and not table_fits(content, size, face.width - 2 * _PAD)


def _run_on(blocks: list[BodyBlock], room: float) -> Iterator[list[BodyBlock]]:
    """Splits the blocks between cards, repeating a table's headings on each."""
    headings = next((block for block in blocks if isinstance(block, Row)), None)
    page: list[BodyBlock] = []
    for block in blocks:
        if page and sum(each.height for each in [*page, block]) > room:
            yield page
            page = (
                [headings] if headings and isinstance(block, Row) and block is not headings else []
            )
        page.append(block)
    yield page


def _check_letters(content: CardContent) -> None:
    with located("name"):
        check_letters(content.title, "BlackItalic")
    with located("flavor"):
        check_letters(content.flavor, "Italic")
    cells = [cell for row in (*content.stats, *content.table) for cell in row]
    check_letters("".join(" ".join([content.subtitle, *content.text, *cells]).split()), "Regular")


def _stat_rows(content: CardContent, width: float) -> Stats:
    """Splits the stats into as few rows as will fit, all of about one length."""
    if not content.stats:
        return []
    most = min(_STATS_IN_A_ROW, int(width / max(stat_width(*stat) for stat in content.stats)))
    if not most:
        raise RingsideError(_TOO_LONG)
    across = ceil(len(content.stats) / ceil(len(content.stats) / most))
    return [content.stats[start : start + across] for start in range(0, len(content.stats), across)]


def _stats_height(stats: Stats) -> float:
    return len(stats) * _STAT_ROW + 2 * bool(stats)
