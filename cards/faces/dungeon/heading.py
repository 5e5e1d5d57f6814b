"""The top of a dungeon game's card: a wall, the figure and the name."""

from dataclasses import dataclass
from pathlib import Path

from assets.theme import GOLD, WHITE
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_figure, read_figure
from cards.drawing.text import SMALLEST, Style, sizes, words_fit, wrap_evenly
from cards.faces.card import CORNER
from cards.faces.dungeon.scenery import draw_stone, floor_of
from rules.dungeon.model.descriptions import CardContent

BANNER = 36.0  # the height of a heading with no picture
_UPRIGHT = 128.0  # from this height, the figure stands below the name and not beside it
_SMALLEST_NAME, _LINE_GAP = 6.5, 0.6

Lines = list[tuple[str, Style]]


@dataclass(frozen=True)
class Heading:
    panel: Box
    spot: Box | None
    title_box: Box
    lines: Lines

    def draw(self, pen: Pen, colour: str, portrait: Path | None) -> None:
        with pen.inside(self.panel, CORNER):
            draw_stone(pen, self.panel, colour, self.spot)
            if self.spot:
                figure = read_figure(portrait) if portrait else None
                draw_figure(pen, figure, self.spot, floor_of(colour))
        pen.ink_saving_frame(self.panel, colour, CORNER)
        x, y = self.title_box.centre[0], self.title_box.centre[1] - _height(self.lines) / 2
        for line, style in self.lines:
            pen.text(line, x, y + style.line_height / 2, style, 0.5, max(0.8, 0.085 * style.size))
            y += style.line_height + _LINE_GAP


def lay_out_heading(content: CardContent, game: str, panel: Box, pictured: bool) -> Heading | None:
    """Shrinks the picture until the words fit, and only then breaks one. None if nothing fits."""
    inner = panel.inset(3)
    ways: list[tuple[Box | None, Box]] = [] if pictured else [(None, inner)]
    if pictured and panel.height >= _UPRIGHT:
        for banner in (BANNER, 1.5 * BANNER):
            below = Box(
                inner.left + 10, inner.top + banner, inner.width - 20, inner.height - banner
            )
            ways.append((below, inner._replace(height=banner)))
    elif pictured:
        for share, depth in ((0.5, 0.88), (0.4, 0.88), (0.3, 1)):
            beside = inner._replace(width=min(inner.height, share * inner.width))
            rest = Box(beside.right, inner.top, inner.right - beside.right, depth * inner.height)
            ways.append((beside, rest))
    for whole_words in (True, False):
        for spot, title_box in ways:
            if lines := _title_lines(content, game, title_box, whole_words):
                return Heading(panel, spot, title_box, lines)
    return None


def _title_lines(content: CardContent, game: str, room: Box, whole_words: bool) -> Lines | None:
    """The game and the sort of card in small capitals, then the name, then the subtitle."""
    small = Style("Black", SMALLEST, GOLD)
    over = _lines(f"{game} · {content.group}".upper(), small, room)
    if len(over) > 1:
        over = _lines(game.upper(), small, room) + _lines(content.group.upper(), small, room)
    under = _lines(content.subtitle, Style("Bold", 6.5, WHITE), room)
    for size in sizes(17, _SMALLEST_NAME, step=0.5):
        style = Style("BlackItalic", size, WHITE)
        if whole_words and not words_fit(content.title, style, room.width - 4):
            continue
        lines = [*over, *_lines(content.title, style, room), *under]
        if _height(lines) <= room.height:
            return lines
    return None


def _lines(text: str, style: Style, room: Box) -> Lines:
    return [(line, style) for line in wrap_evenly(text, style, room.width - 4)]


def _height(lines: Lines) -> float:
    return sum(style.line_height + _LINE_GAP for _, style in lines)
