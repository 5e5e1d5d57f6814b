"""Text as surfaces, in pixels, and how large the player has asked for it to be."""

from bisect import bisect_right
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Font, Surface, freetype

from assets.theme import Weight, font_file

TextSize = Literal["normal", "large", "largest"]

# What is added to the size of small print. The gain tapers off, to nothing for a headline.
GAINS: dict[TextSize, float] = {"normal": 0, "large": 3, "largest": 6}
SMALL_PRINT, HEADLINE = 14, 40
SMALLEST_SHARE = 0.7  # how far text may shrink to fit before it is cut

_gain = 0.0


def set_text_size(size: TextSize) -> bool:
    """Set the text size for the whole process. Returns whether it has changed."""
    global _gain
    before, _gain = _gain, GAINS[size]
    return _gain != before


def grown(size: float) -> float:
    """How large text of this size is drawn, at the player's text size."""
    return size + _gain * max(0, min(1, (HEADLINE - size) / (HEADLINE - SMALL_PRINT)))


def leading(size: float, usual: float) -> float:
    """The step from line to line, for text whose `usual` step suits the normal text size."""
    return max(usual, grown(size) * min(1.2, usual / size))


@lru_cache(maxsize=160)
def font(weight: Weight, pixels: int) -> Font:
    return Font(font_file(weight), max(4, pixels))


def forget_fonts() -> None:
    """Empty the caches of fonts, which cannot be used once pygame has quit."""
    font.cache_clear()
    _width.cache_clear()


def missing_letters(text: str) -> list[str]:
    """The letters that the font lacks, which would show as boxes."""
    freetype.init()
    metrics = freetype.Font(font_file("Bold"), 20).get_metrics(text)
    return [letter for letter, found in zip(text, metrics, strict=True) if found is None]


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def rows(text: str, face: Font, room: float) -> list[tuple[int, int]]:
    """Where each row starts and ends. A row takes the space or line break that ends it."""
    found, start, end = [], 0, 0
    for paragraph in text.split("\n"):
        used = 0
        for word in paragraph.split(" "):
            width = _width(face, word)
            # Words are measured apart, which is quick but a little out, so a near miss is checked.
            near = word and used and used + width > 0.95 * room
            if near and (used + width > 1.05 * room or _width(face, text[start:end] + word) > room):
                found.append((start, end))
                start, used = end, 0
            end += len(word)
            while width > room and end - start > 1:
                found.append((start, start := start + max(1, fitting(text[start:end], face, room))))
                width = _width(face, text[start:end])
            end, used = end + 1, used + width + _width(face, " ")
        found.append((start, end))
        start = end
    return found


def wrapped(text: str, size: float, weight: Weight, room: float) -> tuple[str, ...]:
    """The text in lines that fit `room` at the player's text size. Sizes are in stage units."""
    return _wrapped(text, round(grown(size)), weight, room)


@lru_cache(maxsize=4096)
def _wrapped(text: str, size: int, weight: Weight, room: float) -> tuple[str, ...]:
    text = "\n".join(" ".join(line.split()) for line in printable(text).split("\n"))
    return tuple(text[start:end].rstrip() for start, end in rows(text, font(weight, size), room))


@lru_cache(maxsize=8192)
def _width(face: Font, text: str) -> int:
    return face.size(text)[0]


def fitting(text: str, face: Font, room: float) -> int:
    """How many letters, from the first, fit in `room`."""
    return bisect_right(range(1, len(text) + 1), room, key=lambda n: face.size(text[:n])[0])


class FittedText(NamedTuple):
    """Text as it will be drawn: wrapped, sized, and `cut` short if it had to be."""

    text: str
    weight: Weight
    pixels: int
    cut: bool = False


def line(text: str, weight: Weight, pixels: int, least: int, room: int | None) -> FittedText:
    """One line, shrunk as far as `least` and then cut, until it is no wider than `room`."""
    text = printable(text).replace("\n", " ")
    while room and (width := _width(font(weight, pixels), text)) > room and len(text) > 1:
        if pixels <= least:
            return FittedText(_cut(text, font(weight, pixels), room), weight, pixels, cut=True)
        pixels = max(least, min(pixels - 1, pixels * room // width + 1))
    return FittedText(text, weight, pixels)


def block(text: str, weight: Weight, pixels: int, least: int, room: tuple[int, int]) -> FittedText:
    """Wrapped text, shrunk as far as `least` and then cut, until it fits `room`."""
    text, step = printable(text).rstrip(), max(1, pixels // 20)
    while True:
        face = font(weight, pixels)
        lines = [text[start:end].rstrip() for start, end in rows(text, face, room[0])]
        most = max(1, room[1] // face.get_linesize())
        if len(lines) <= most and (pixels <= least or face.get_linesize() <= room[1]):
            return FittedText("\n".join(lines), weight, pixels)
        if pixels <= least:
            last = _cut(" ".join(lines[most - 1 : most + 1]), face, room[0])
            return FittedText("\n".join([*lines[: most - 1], last]), weight, pixels, cut=True)
        pixels = max(least, pixels - step)


def _cut(text: str, face: Font, room: float) -> str:
    return text[: fitting(text, face, room - face.size("…")[0])].rstrip() + "…"


def render(fitted: FittedText, colour: str, centred: bool = False) -> Surface:
    face, text = font(fitted.weight, fitted.pixels), fitted.text
    face.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    # SDL refuses text of no width, such as a lone accent.
    return face.render(
        text if (text.isascii() and text.strip()) or _width(face, text) else " ", True, colour
    )
