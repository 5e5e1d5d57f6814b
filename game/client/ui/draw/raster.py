"""Smooth shapes as surfaces, in pixels. They are drawn large and scaled down."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from assets.theme import WHITE, rgb

Point = tuple[float, float]
Size = tuple[int, int]


def _oversized(size: Size, ground: str) -> tuple[Surface, int]:
    area = size[0] * size[1]
    factor = 4 if area < 40_000 else 2 if area < 1_500_000 else 1
    large = Surface((size[0] * factor, size[1] * factor), pygame.SRCALPHA)
    # Clear pixels take the edge's colour, or scaling down would leave a dark fringe.
    large.fill((*rgb(ground), 0))
    return large, factor


def rounded(size: Size, radius: float, fill: str | None, edge: str | None, width: float) -> Surface:
    """A rounded box. For speed a small one is drawn, and its middle is stretched."""
    end = math.ceil(max(radius, width)) + 1
    across, down = (min(side, 2 * end + 1) for side in size)
    small = _rounded((across, down), radius, fill, edge, width)
    whole = Surface(size, pygame.SRCALPHA)
    for x, w, to_x, to_w in _slices(across, size[0]):
        for y, h, to_y, to_h in _slices(down, size[1]):
            part, place = small.subsurface(x, y, w, h), whole.subsurface(to_x, to_y, to_w, to_h)
            if part.size == (1, 1):
                place.fill(part.get_at((0, 0)))
            else:
                pygame.transform.scale(part, place.size, place)
    return whole


def round_corners(image: Surface, radius: float) -> Surface:
    """A copy of the image with its corners cut round."""
    image = image.convert_alpha()
    image.blit(rounded(image.size, radius, WHITE, None, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return image


def _slices(small: int, whole: int) -> list[tuple[int, int, int, int]]:
    """Each part's start and length, before and after stretching."""
    if small == whole:
        return [(0, small, 0, small)]
    end = small // 2
    return [(0, end, 0, end), (end, 1, end, whole - 2 * end), (end + 1, end, whole - end, end)]


@lru_cache(maxsize=128)
def _rounded(
    size: Size, radius: float, fill: str | None, edge: str | None, width: float
) -> Surface:
    large, factor = _oversized(size, edge or fill or "#000000")
    corner = round(radius * factor)
    if fill:
        pygame.draw.rect(large, fill, large.get_rect(), border_radius=corner)
    if edge:
        pygame.draw.rect(large, edge, large.get_rect(), max(1, round(width * factor)), corner)
    return pygame.transform.smoothscale(large, size)


def outline(
    size: Size, points: Sequence[Point], fill: str | None, edge: str | None, width: float
) -> Surface:
    """A filled polygon or, with no fill, an open line; either has round joints."""
    large, factor = _oversized(size, edge or fill or "#000000")
    corners = [Vector2(point) * factor for point in points]
    if fill:
        pygame.draw.polygon(large, fill, corners)
        corners.append(corners[0])
    if edge:
        draw_line(large, corners, edge, width * factor)
    return pygame.transform.smoothscale(large, size)


def draw_line(surface: Surface, corners: Sequence[Vector2], colour: str, width: float) -> None:
    """A thick line with round joints. It is jagged until the surface is scaled down."""
    for start, end in pairwise(corners):
        if start.distance_to(end) > 0.01:
            side = (end - start).normalize().rotate(90) * width / 2
            strip = [start + side, end + side, end - side, start - side]
            pygame.draw.polygon(surface, colour, strip)
    for corner in corners:
        pygame.draw.circle(surface, colour, corner, width / 2)


def stickered(image: Surface, edge: str, width: int) -> Surface:
    """The image with a thick border and a drop shadow, as on a comic's sound effect."""
    shadow = image.copy()
    shadow.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    shadow.fill(edge, special_flags=pygame.BLEND_RGB_ADD)
    large = Surface((image.width + 2 * width, image.height + 3 * width), pygame.SRCALPHA)
    for step in range(20):
        x, y = (width * (1 + wave(step * math.tau / 20)) for wave in (math.cos, math.sin))
        large.blit(shadow, (round(x), round(y)))
        large.blit(shadow, (round(x), round(y + width * 0.8)))
    large.blit(image, (width, width))
    return large
