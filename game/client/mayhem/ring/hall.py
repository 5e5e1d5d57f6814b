"""The hall round the ring: a crowd of small monsters under the spotlights."""

import random

import numpy as np
import pygame
from pygame import FRect

from assets.theme import DUSK, GOLD, HEART, INK, NIGHT, PAPER, SEAT_COLOURS, mix, rgb
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PLUM
from game.client.ui.draw.raster import Point

_FUR = (*SEAT_COLOURS, HEART, PLUM, PLUM, GOLD)
ROWS = 6


def paint_hall(canvas: Canvas, spotlit: Point, cheering: int = 0) -> None:
    """`cheering` is 0 for a seated crowd, and 1 or 2 for the half that is on its feet."""
    bounds, barrier = canvas.bounds, spotlit[1] - 62
    canvas.surface.fill(NIGHT)
    chance = random.Random(1)
    rows = max(ROWS, int((barrier - bounds.top) / 34))
    for back in reversed(range(rows)):
        size, y = max(24, 46 - 3 * back), barrier - 22 - back * 38 + min(back, 8) ** 2 * 0.6
        x = bounds.left - chance.uniform(0, size)
        while x < bounds.right + size:
            up = chance.choice((1, 2)) == cheering
            gloom = min(0.93, 0.68 + 0.045 * back)
            _fan(canvas, (x, y + chance.uniform(-3, 3) - 9 * up), size, gloom, up, chance)
            x += size * chance.uniform(1.1, 1.4)
    floor = FRect(bounds.left - 2, barrier, bounds.w + 4, bounds.bottom - barrier + 2)
    canvas.fill(floor, mix(NIGHT, DUSK, 0.35))
    canvas.fill(floor.move_to(h=40), mix(NIGHT, DUSK, 0.85))
    canvas.fill(floor.move_to(h=5), mix(DUSK, PLUM, 0.6))
    for x in range(int(bounds.left // 80) * 80, int(bounds.right) + 80, 80):
        canvas.icon("star", (x, barrier + 22), 16, mix(DUSK, GOLD, 0.25))
    _light(canvas, spotlit)


def draw_backstage(canvas: Canvas) -> None:
    canvas.layer("backstage", _paint_backstage)


def _paint_backstage(canvas: Canvas) -> None:
    """The hall, dimmed, for screens that have no ring."""
    paint_hall(canvas, (640, 330))
    canvas.veil(NIGHT, 0.6)


def _fan(
    canvas: Canvas, at: Point, size: float, gloom: float, up: bool, chance: random.Random
) -> None:
    x, y = at
    fur, horn = mix(chance.choice(_FUR), NIGHT, gloom), mix(PAPER, NIGHT, gloom)
    hat, eyes = chance.choice(("play", "dot", "", "")), chance.choice(((0,), (-1, 1), (-1, 1)))
    for side in (-1, 1):
        if up:
            canvas.box(
                FRect(x + (side * 0.56 - 0.1) * size, y - size * 0.6, size / 5, size), fur, 5
            )
        if hat == "dot":
            canvas.icon("dot", (x + side * size * 0.34, y - size * 0.38), size * 0.34, fur)
        elif hat:
            canvas.icon("diamond", (x + side * size * 0.27, y - size * 0.45), size * 0.36, horn)
    canvas.box(FRect(x - size * 0.52, y + size * 0.25, size * 1.04, size), mix(fur, NIGHT, 0.3), 12)
    canvas.icon("dot", at, size * 0.92, fur)
    for side in eyes:
        eye, wide = (x + side * size * 0.17, y - size * 0.06), 0.25 if side else 0.38
        canvas.icon("dot", eye, size * wide, mix(PAPER, NIGHT, gloom - 0.12))
        canvas.icon("dot", (eye[0], eye[1] + 1), size * wide * 0.45, NIGHT)
    canvas.icon("dot" if up else "smile", (x, y + size * 0.2), size * (0.26 if up else 0.36), INK)


def _light(canvas: Canvas, spotlit: Point) -> None:
    """Soft light is worked out small, and stretched over the window."""
    bounds = canvas.bounds
    x = np.linspace(bounds.left, bounds.right, 256)[:, None] - spotlit[0]
    y = np.linspace(bounds.top, bounds.bottom, 144)[None, :] - spotlit[1]
    glow = 0.2 * np.exp(-(((x / 470) ** 2 + ((y - 110) / 250) ** 2) ** 2))
    drop = y + 620
    for lamp in (-520, 0, 520):
        off_beam = np.abs(x - lamp * (1 - drop / 620)) / np.maximum(1, drop * 0.3)
        glow = glow + 0.11 * np.clip(5 * (1 - off_beam), 0, 1) * np.clip((120 - y) / 300, 0, 1)
    tint = np.array(rgb(mix(PAPER, PLUM, 0.25)))
    small = pygame.surfarray.make_surface((glow[..., None] * tint).astype(np.uint8))
    light = pygame.transform.smoothscale(small.convert(canvas.surface), canvas.surface.size)
    canvas.surface.blit(light, special_flags=pygame.BLEND_RGB_ADD)
