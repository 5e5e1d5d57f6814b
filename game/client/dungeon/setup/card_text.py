"""A hero's card in words: whole, or cut down to fit."""

import re
from itertools import accumulate

from pygame import FRect

from assets.theme import GOLD, INK, MUTED, PAPER
from game.client.ui.draw.canvas import LEFT, Canvas
from rules.dungeon.model.descriptions import CardContent

GIST = 90  # letters


def stat_line(leaf: CardContent, most: int | None = None) -> str:
    return " · ".join(f"{label} {value}" for label, value in leaf.stats[:most])


def beginnings(text: str) -> list[str]:
    """Its first sentence, its first two, and so on."""
    return list(accumulate(re.split(r"(?<=[.!?]) ", text), lambda said, more: f"{said} {more}"))


def gist(leaf: CardContent) -> str:
    """As many of a card's first sentences as fit in a few lines."""
    starts = beginnings(" ".join(leaf.text) or leaf.flavor)
    return max((start for start in starts if len(start) <= GIST), key=len, default=starts[0])


def draw_leaf(canvas: Canvas, leaf: CardContent, rect: FRect) -> None:
    """A card's words, on paper."""
    canvas.box(rect, PAPER, 16, GOLD, 3)
    inside = rect.inflate(-44, -28)
    canvas.text(leaf.title, (inside.x, inside.y + 22), 32, INK, "BlackItalic", LEFT, inside.w)
    canvas.text(leaf.subtitle, (inside.x, inside.y + 54), 19, MUTED, "Italic", LEFT, inside.w)
    top = inside.y + (78 if leaf.subtitle else 54)
    if leaf.stats:
        stats = canvas.paragraph(stat_line(leaf), inside.move_to(y=top, h=84), 20, INK, "Bold")
        top = stats.bottom + 12
    words = "\n\n".join(filter(None, [*leaf.text, leaf.flavor]))
    canvas.paragraph(words, inside.move_to(y=top, h=inside.bottom - top), 20, INK)
