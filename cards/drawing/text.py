"""Measuring and wrapping text. It is only ever drawn as plain letters, never read as markup."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Protocol, TypeVar

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from assets.theme import INK, Weight, font_file
from rules.core.errors import RingsideError, quoted
from rules.core.text import replace_emoji

SMALLEST = 5.0  # points; what will not fit at this size is refused, not shrunk further
CAP_HEIGHT = 0.69  # of the type size
LEADING = 1.12
STAND_IN = "*"  # for an emoji


@cache
def font(weight: Weight) -> TTFont:
    loaded = TTFont(f"FiraSans-{weight}", font_file(weight))
    pdfmetrics.registerFont(loaded)
    return loaded


def with_stand_ins(text: str) -> str:
    """With a star for each emoji, or other symbol, that the font lacks."""
    if text.isascii():
        return text
    glyphs = font("Regular").face.charToGlyph
    return replace_emoji(text, STAND_IN, lambda letter: bool(glyphs.get(ord(letter))))


@lru_cache(maxsize=8192)
def _width(weight: Weight, text: str) -> float:
    return font(weight).stringWidth(with_stand_ins(text), 1)


@dataclass(frozen=True)
class Style:
    weight: Weight
    size: float
    colour: str = INK

    @property
    def line_height(self) -> float:
        return self.size * LEADING

    def width(self, text: str) -> float:
        return _width(self.weight, text) * self.size


def check_letters(text: str, weight: Weight) -> None:
    """Refuses letters that the font lacks, for which reportlab would silently draw boxes.

    An emoji passes, since it has a stand-in: see `cards.drawing.emoji` for the notice.
    """
    glyphs, text = font(weight).face.charToGlyph, with_stand_ins(text)
    missing = [letter for letter in dict.fromkeys(text) if not glyphs.get(ord(letter))]
    if missing:
        listed = ", ".join(f"{quoted(letter)} (U+{ord(letter):04X})" for letter in missing[:5])
        more = f" and {len(missing) - 5} more" if len(missing) > 5 else ""
        raise RingsideError(f"the card's font has no {listed}{more}")


def sizes(largest: float, smallest: float = SMALLEST, step: float = 0.25) -> Iterator[float]:
    """Type sizes to try in turn, ending on the smallest."""
    while largest > smallest:
        yield largest
        largest -= step
    yield smallest


class Wide(Protocol):
    @property
    def width(self) -> float: ...


W = TypeVar("W", bound=Wide)


def flow(pieces: Iterable[W], width: float, gap: float) -> list[list[W]]:
    """Fill lines with pieces, `gap` apart. One that is too wide gets a line to itself."""
    lines: list[list[W]] = []
    used = 0.0
    for piece in pieces:
        used += gap + piece.width
        if not lines or used > width:
            lines.append([])
            used = piece.width
        lines[-1].append(piece)
    return lines


def span(line: Sequence[Wide], gap: float) -> float:
    return sum(piece.width for piece in line) + gap * (len(line) - 1)


@dataclass(frozen=True)
class Word:
    text: str
    style: Style

    @property
    def width(self) -> float:
        return self.style.width(self.text)


def words(text: str, style: Style) -> list[Word]:
    return [Word(word, style) for word in text.split()]


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Lines no wider than `width`. Only a word that is wider than that is broken."""
    pieces = [piece for word in words(text, style) for piece in _broken(word, width)]
    return [" ".join(word.text for word in line) for line in flow(pieces, width, style.width(" "))]


def wrap_evenly(text: str, style: Style, width: float) -> list[str]:
    """As few lines as `wrap` gives, but of like length, for centred text."""
    lines = wrap(text, style, width)
    while len(lines) > 1:
        width = max(map(style.width, lines)) - 1
        narrower = wrap(text, style, width)
        if len(narrower) > len(lines) or not words_fit(text, style, width):
            break
        lines = narrower
    return lines


def words_fit(text: str, style: Style, width: float) -> bool:
    """Whether `wrap` can leave every word whole."""
    return all(word.width <= width for word in words(text, style))


def _broken(word: Word, width: float) -> list[Word]:
    if word.width <= width:
        return [word]
    letters = (Word(letter, word.style) for letter in word.text)
    return [Word("".join(c.text for c in line), word.style) for line in flow(letters, width, 0)]


def shortened(text: str, style: Style, width: float) -> str:
    """The text cut to one line, with an ellipsis if any was lost."""
    first, *more = wrap(text, style, width - style.width("…")) or [""]
    return first + "…" * bool(more)


def fitted(text: str, style: Style, width: float) -> Style:
    """The style, made small enough for the text to fit one line, but no smaller than SMALLEST."""
    styles = [replace(style, size=size) for size in sizes(style.size)]
    return next((each for each in styles if each.width(text) <= width), styles[-1])
