"""Smooth shapes and text as surfaces, in pixels. Shapes are drawn large and scaled down."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Font, Surface, Vector2, freetype

from assets.theme import Weight, font_file, rgb

Point = tuple[float, float]
Size = tuple[int, int]

SMALLEST_SHARE = 0.7  # how far text may shrink to fit before it is cut


def _oversized(size: Size, ground: str) -> tuple[Surface, int]:
    area = size[0] * size[1]
    factor = 4 if area < 40_000 else 2 if area < 1_500_000 else 1
    sheet = Surface((size[0] * factor, size[1] * factor), pygame.SRCALPHA)
    # Clear pixels take the edge's colour, or scaling down would leave a dark fringe.
    sheet.fill((*rgb(ground), 0))
    return sheet, factor


def rounded(size: Size, radius: float, fill: str | None, edge: str | None, width: float) -> Surface:
    sheet, factor = _oversized(size, edge or fill or "#000000")
    corner = round(radius * factor)
    if fill:
        pygame.draw.rect(sheet, fill, sheet.get_rect(), border_radius=corner)
    if edge:
        pygame.draw.rect(sheet, edge, sheet.get_rect(), max(1, round(width * factor)), corner)
    return pygame.transform.smoothscale(sheet, size)


def outline(
    size: Size, points: Sequence[Point], fill: str | None, edge: str | None, width: float
) -> Surface:
    """A filled polygon or, with no fill, an open line; either has round joints."""
    sheet, factor = _oversized(size, edge or fill or "#000000")
    corners = [Vector2(point) * factor for point in points]
    if fill:
        pygame.draw.polygon(sheet, fill, corners)
        corners.append(corners[0])
    if edge:
        half = width * factor / 2
        for start, end in pairwise(corners):
            if (end - start).length() > 0.01:
                side = (end - start).normalize().rotate(90) * half
                pygame.draw.polygon(
                    sheet, edge, [start + side, end + side, end - side, start - side]
                )
        for corner in corners:
            pygame.draw.circle(sheet, edge, corner, half)
    return pygame.transform.smoothscale(sheet, size)


@lru_cache(maxsize=96)
def font(weight: Weight, pixels: int) -> Font:
    return Font(font_file(weight), max(4, pixels))


def missing_letters(text: str) -> list[str]:
    """Those that would show as boxes."""
    freetype.init()
    metrics = freetype.Font(font_file("Bold"), 20).get_metrics(text)
    return [letter for letter, found in zip(text, metrics, strict=True) if found is None]


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def line(text: str, weight: Weight, pixels: int, colour: str, room: int | None) -> Surface:
    """One line, shrunk and then cut with an ellipsis until it is no wider than `room`."""
    text, face = printable(text).replace("\n", " "), font(weight, pixels)
    floor = pixels * SMALLEST_SHARE
    while room and face.size(text)[0] > room and len(text) > 1:
        if pixels - 1 >= floor:
            pixels -= 1
            face = font(weight, pixels)
        else:
            text = text[:-2].rstrip() + "…"
    return _render(face, text, colour)


def paragraph(
    text: str, weight: Weight, pixels: int, colour: str, room: Size, centred: bool
) -> Surface:
    """Wrapped text, shrunk and then cut with an ellipsis until it fits `room`."""
    text, floor = printable(text), pixels * SMALLEST_SHARE
    while True:
        face = font(weight, pixels)
        face.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        block = _render(face, text, colour, room[0])
        if block.height <= room[1] or len(text) < 12:
            return block
        if pixels - 1 >= floor:
            pixels -= 1
        else:
            text = text[: int(len(text) * 0.9)] + "…"


def _render(face: Font, text: str, colour: str, wrap: int = 0) -> Surface:
    # SDL refuses text of no width, such as a lone accent.
    return face.render(text if face.size(text)[0] else " ", True, colour, wraplength=wrap)


def stickered(image: Surface, edge: str, width: int) -> Surface:
    """The image with a thick border and a drop shadow, as on a comic's sound effect."""
    shadow = image.copy()
    shadow.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    shadow.fill(edge, special_flags=pygame.BLEND_RGB_ADD)
    sheet = Surface((image.width + 2 * width, image.height + 3 * width), pygame.SRCALPHA)
    for step in range(20):
        x, y = (width * (1 + wave(step * math.tau / 20)) for wave in (math.cos, math.sin))
        sheet.blit(shadow, (round(x), round(y)))
        sheet.blit(shadow, (round(x), round(y + width * 0.8)))
    sheet.blit(image, (width, width))
    return sheet
