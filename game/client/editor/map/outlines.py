"""Marking squares and rooms on the paper."""

import math
from collections.abc import Collection, Iterable
from functools import lru_cache

import pygame
from pygame import FRect

from assets.theme import INK, mix
from game.client.dungeon.board.camera import Lens
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point
from rules.dungeon.map.grid import Square, beside

_SIDES = ((0, 0, 1, 0), (1, 0, 1, 1), (0, 1, 1, 1), (0, 0, 0, 1))


def place_of(lens: Lens, one: Square, other: Square) -> FRect:
    (left, right), (top, bottom) = (sorted(axis) for axis in zip(one, other, strict=True))
    size = (right + 1 - left) * lens.tile, (bottom + 1 - top) * lens.row
    return FRect(lens.point((left - 0.5, top - 0.5)), size)


def draw_mark(canvas: Canvas, place: FRect, colour: str) -> None:
    """Tints and frames a rectangle. It changes size with the mouse, so it is not cached."""
    pixels, surface = canvas.pixel_rect(place), canvas.surface
    if seen := pixels.clip(surface.get_clip()):
        surface.fill(mix(colour, "#000000", 0.72), seen, pygame.BLEND_RGB_ADD)
        pygame.draw.rect(surface, colour, pixels, canvas.pixels(2.5))


@lru_cache(maxsize=2)
def edges_of(floor: Collection[Square], corner: Square) -> list[tuple[Square, Square]]:
    """The lines round a room, from the top left of one square on the paper to that of another."""
    inside, (left, top) = set(floor), corner
    return [
        ((left + x + a, top + y + b), (left + x + c, top + y + d))
        for x, y in floor
        for side, (a, b, c, d) in zip(beside((x, y)), _SIDES, strict=True)
        if side not in inside
    ]


def draw_outline(
    canvas: Canvas, lens: Lens, edges: Iterable[tuple[Square, Square]], colour: str
) -> None:
    width, ink, seen = canvas.pixels(3), pygame.Color(colour), canvas.surface.get_clip()
    for start, end in edges:
        (left, top), (right, bottom) = lens.corner(canvas, start), lens.corner(canvas, end)
        line = pygame.Rect(left, top, right - left, bottom - top).inflate(width, width)
        canvas.surface.fill(ink, line.clip(seen))


def draw_dots(canvas: Canvas, start: Point, end: Point, colour: str) -> None:
    dots = min(200, int(math.dist(start, end) / 16))
    for n in range(1, dots):
        x, y = pygame.Vector2(start).lerp(end, n / dots)
        canvas.icon("dot", (x, y), 8, colour, INK)
