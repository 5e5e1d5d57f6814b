"""Smooth shapes as surfaces, in pixels. They are drawn large and scaled down."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from assets.theme import rgb

Point = tuple[float, float]
Size = tuple[int, int]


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
