"""The torch-lit stonework behind the dungeon games' menus, and figures standing before it."""

import math
import random
from collections.abc import Mapping
from functools import partial
from itertools import pairwise

import numpy as np
import pygame
from pygame import FRect

from assets.shapes import oval
from assets.theme import DUSK, GOLD, INK, NIGHT, PAPER, mix
from game.client.pictures.figures import portrait
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import BLACK, PLUM, darker, lighter
from game.client.ui.draw.raster import Point
from game.client.window.app import App

FLOOR = 392
GATE = 868  # the middle of the archway
TORCHES: tuple[Point, ...] = ((GATE - 250, 170), (GATE + 250, 170))
EMBER = "#ff7a1f"
BRICK = 104, 49
ARCH, ARCH_SPRING, ARCH_STONES = 112, 232, 9
FEET = (0.5, 0.95)  # of a portrait
_FLAME = (*((x, y) for x, y in oval((0, 0), 1, 1, 16) if y > -0.3), (-0.6, -1.1), (0.1, -2.5))


def draw_gateway(canvas: Canvas, tint: str, clock: float) -> None:
    canvas.layer(("gateway", tint), partial(_paint_gateway, tint=tint))
    for n, (x, y) in enumerate(TORCHES):
        flicker = round(2 * math.sin(clock * 9 + 2 * n) + math.sin(clock * 14))
        for size, colour in ((19, EMBER), (11, GOLD), (5, PAPER)):
            tall = size * (1 + flicker / 24)
            shape = [(x + a * size - b * flicker * 0.6, y - size + b * tall) for a, b in _FLAME]
            canvas.polygon(shape, colour)


def draw_wall(canvas: Canvas) -> None:
    """A dim brick wall, for screens that are full of panels."""

    def paint(layer: Canvas) -> None:
        _paint_bricks(layer, mix(DUSK, PLUM, 0.2), layer.bounds.bottom + BRICK[1])
        _light(layer, ((120, 40), (1160, 40)))
        layer.veil(NIGHT, 0.45)

    canvas.layer("wall", paint)


def draw_standing(
    app: App,
    kind: str,
    look: Mapping[str, str],
    feet: Point,
    size: float,
    *,
    hop: float = 0,
    turned: bool = False,
    alpha: float = 1,
) -> None:
    """A figure with its shadow. It looks to the right, unless it is `turned`."""
    canvas, image = app.canvas, portrait(app, kind, look, size)
    canvas.polygon(oval(feet, size * 0.24, size * 0.055), BLACK, alpha=0.35)
    if turned:
        image = canvas.cached(("turned", image), partial(pygame.transform.flip, image, True, False))
    canvas.put(image, (feet[0], feet[1] - hop), FEET, alpha)


def _paint_gateway(canvas: Canvas, tint: str) -> None:
    stone = mix(mix(DUSK, "#77708c", 0.45), tint, 0.16)
    _paint_bricks(canvas, stone, FLOOR)
    _paint_floor(canvas, lighter(stone, 0.06))
    _paint_arch(canvas, lighter(stone, 0.14), tint)
    for x, y in TORCHES:
        canvas.polygon([(x - 9, y), (x + 9, y), (x + 5, y + 70), (x - 5, y + 70)], "#7a4a2b", INK)
        canvas.box(FRect(x - 17, y - 4, 34, 14), darker(stone, 0.6), 4, INK)
    _light(canvas, TORCHES)


def _paint_bricks(canvas: Canvas, stone: str, foot: float) -> None:
    bounds, chance, (wide, high) = canvas.bounds, random.Random(2), BRICK
    canvas.surface.fill(darker(stone, 0.65))
    for course in range(math.ceil((foot - bounds.top) / high)):
        first = math.floor(bounds.left / wide) - 1
        for n in range(first, math.ceil(bounds.right / wide)):
            brick = FRect(
                (n + course % 2 / 2) * wide, foot - (course + 1) * high, wide - 4, high - 4
            )
            colour = darker(stone, chance.choice((0.1, 0.2, 0.2, 0.3)))
            canvas.box(brick, lighter(colour, 0.08), 7)
            canvas.box(brick.move(0, 3).move_to(h=brick.h - 3), colour, 7)


def _paint_floor(canvas: Canvas, stone: str) -> None:
    bounds, chance = canvas.bounds, random.Random(3)
    canvas.fill(FRect(bounds.left - 2, FLOOR, bounds.w + 4, bounds.bottom), darker(stone, 0.65))

    def corner(across: float, y: float) -> Point:
        return canvas.to_pixel((GATE + across * (y - 60) * 0.3, y))

    lines = [float(FLOOR)]
    while lines[-1] < bounds.bottom:
        lines.append(lines[-1] + (lines[-1] - 60) * 0.115)
    for far, near in pairwise(lines):
        for n in range(-16, 12):
            sides = (n + 0.52, n + 1.48)
            flag = [corner(x, far + 2) for x in sides] + [corner(x, near - 2) for x in sides[::-1]]
            colour = darker(stone, chance.choice((0.05, 0.15, 0.25)))
            pygame.draw.polygon(canvas.surface, colour, flag)
            pygame.draw.aalines(canvas.surface, colour, True, flag)


def _paint_arch(canvas: Canvas, stone: str, tint: str) -> None:
    def rim(share: float, radius: float) -> Point:
        turn = math.pi * share
        return GATE - radius * math.cos(turn), ARCH_SPRING - radius * math.sin(turn)

    for radius, glow in ((ARCH, 0.0), (ARCH * 0.72, 0.08), (ARCH * 0.46, 0.2)):
        curve = [rim(n / 24, radius) for n in range(25)]
        sill = FLOOR - (ARCH - radius) * 0.5
        doorway = [(GATE - radius, sill), *curve, (GATE + radius, sill)]
        canvas.polygon(doorway, mix(mix(NIGHT, BLACK, 0.4), tint, glow))
    for n in range(ARCH_STONES):
        ends = n / ARCH_STONES, (n + 1) / ARCH_STONES
        outer = ARCH + (50 if n == ARCH_STONES // 2 else 38)
        wedge = [rim(end, ARCH - 2) for end in ends] + [rim(end, outer) for end in ends[::-1]]
        canvas.polygon(wedge, darker(stone, 0.1 * (n % 2)), darker(stone, 0.7), 4)
    for x in (GATE - ARCH - 40, GATE + ARCH - 2):
        for y in range(ARCH_SPRING, FLOOR, 40):
            canvas.box(FRect(x, y, 42, 42), stone, 6, darker(stone, 0.7), 3)


def _light(canvas: Canvas, lamps: tuple[Point, ...]) -> None:
    """Light the scene. It is computed at a small size and stretched over the window."""
    bounds = canvas.bounds
    x = np.linspace(bounds.left, bounds.right, 160)[:, None]
    y = np.linspace(bounds.top, bounds.bottom, 90)[None, :]
    middle = sum(lamp[0] for lamp in lamps) / len(lamps)
    reach = 0.42 + 0.58 * np.exp(-((((x - middle) / 520) ** 2 + ((y - 380) / 330) ** 2) ** 1.5))
    glow = sum(np.exp(-np.hypot(x - at, y - up + 20) / 105) for at, up in lamps)
    for levels, blend in (
        (reach[..., None] * (245, 240, 255), pygame.BLEND_RGB_MULT),
        (np.asarray(glow)[..., None] * (190, 105, 25), pygame.BLEND_RGB_ADD),
    ):
        small = pygame.surfarray.make_surface(levels.clip(0, 255).astype(np.uint8))
        light = pygame.transform.smoothscale(small.convert(canvas.surface), canvas.surface.size)
        canvas.surface.blit(light, special_flags=blend)
