"""The text of a hero's card, in full or shortened to fit."""

import re
from collections.abc import Callable
from itertools import accumulate

from pygame import FRect

from assets.theme import GOLD, INK, MUTED, PAPER
from game.client.ui.draw.canvas import LEFT, Canvas
from rules.dungeon.model.descriptions import CardContent

LONGEST_GIST = 90  # letters


def stat_line(card: CardContent, most: int | None = None) -> str:
    return " · ".join(f"{label} {value}" for label, value in card.stats[:most])


def first_sentences(text: str, fit: Callable[[str], bool]) -> str:
    """As many of the text's first sentences as `fit`, and at least one."""
    starts = list(accumulate(re.split(r"(?<=[.!?]) ", text), lambda said, more: f"{said} {more}"))
    return max(filter(fit, starts), key=len, default=starts[0])


def gist(card: CardContent) -> str:
    text = " ".join(card.text) or card.flavor
    return first_sentences(text, lambda start: len(start) <= LONGEST_GIST)


def draw_card(canvas: Canvas, card: CardContent, rect: FRect) -> None:
    """Draw a card's title, stats and text on a paper panel."""
    canvas.box(rect, PAPER, 16, GOLD, 3)
    inside = rect.inflate(-44, -28)
    canvas.text(card.title, (inside.x, inside.y + 22), 32, INK, "BlackItalic", LEFT, inside.w)
    canvas.text(card.subtitle, (inside.x, inside.y + 54), 19, MUTED, "Italic", LEFT, inside.w)
    top = inside.y + (78 if card.subtitle else 54)
    if card.stats:
        stats = canvas.paragraph(stat_line(card), inside.move_to(y=top, h=84), 20, INK, "Bold")
        top = stats.bottom + 12
    words = "\n\n".join(filter(None, [*card.text, card.flavor]))
    canvas.paragraph(words, inside.move_to(y=top, h=inside.bottom - top), 20, INK)
