"""Dice of every shape, each seen from above with its number on the top face."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from assets.theme import GOLD, INK, WHITE
from game.client.ui import lettering, raster
from game.client.ui.canvas import Canvas
from game.client.ui.colours import darker, lighter
from game.client.ui.dice import draw_die, put_turned
from game.client.ui.icons import oval, turned
from game.client.ui.raster import Point
from game.client.ui.widgets import Widget

Facet = list[Point]


def _ring(corners: int, radius: float, degrees: float = 0) -> Facet:
    return [turned([(0, -radius)], degrees + n * 360 / corners)[0] for n in range(corners)]


def _d8() -> list[Facet]:
    rim = _ring(6, 1)
    return [rim[::2], *([rim[n], rim[n + 1], rim[(n + 2) % 6]] for n in (0, 2, 4))]


def _d10() -> list[Facet]:
    top, foot, chin = (0, -1), (0, 1), (0, 0.62)
    sides: list[Facet] = []
    for x in (-1, 1):
        cheek, brow, jaw = (0.62 * x, 0.26), (0.96 * x, -0.16), (0.96 * x, 0.3)
        sides += [[top, brow, jaw, cheek], [cheek, jaw, foot, chin]]
    return [[top, (0.62, 0.26), chin, (-0.62, 0.26)], *sides]


def _d12() -> list[Facet]:
    top, rim = _ring(5, 0.66), _ring(10, 1)
    sides = (
        [top[n], rim[2 * n], rim[2 * n + 1], rim[(2 * n + 2) % 10], top[(n + 1) % 5]]
        for n in range(5)
    )
    return [top, *sides]


def _d20() -> list[Facet]:
    top, rim = _ring(3, 0.72), _ring(6, 1)
    sides = []
    for n in range(3):
        here, there, between = top[n], top[(n + 1) % 3], rim[2 * n + 1]
        sides += [
            [here, between, there],
            [here, rim[2 * n], between],
            [there, between, rim[(2 * n + 2) % 6]],
        ]
    return [top, *sides]


# The first facet of each is its top face. A die that has no shape of its own is a ball.
SHAPES: dict[int, list[Facet]] = {
    4: [[(0, -1), (1, 0.74), (-1, 0.74)], [(-1, 0.74), (1, 0.74), (0, 0.92)]],
    8: _d8(),
    10: _d10(),
    12: _d12(),
    20: _d20(),
}
_BALL = [oval((0, 0), 0.9, 0.9)]
_NUMBER_DROP = {4: 0.1}  # as a share of the die's size


def draw_polyhedron(
    canvas: Canvas, at: Point, size: float, sides: int, value: int, colour: str, angle: float = 0
) -> None:
    if sides == 6:
        draw_die(canvas, at, size * 0.8, value, colour, angle)
        return
    side = canvas.pixels(size)

    def numbered() -> Surface:
        image = canvas.keep(("blank", side, sides, colour), lambda: _blank(side, sides, colour))
        digits = lettering.render(lettering.Setting(str(value), "Black", round(side * 0.38)), WHITE)
        digits = raster.stickered(digits, darker(colour, 0.7), max(1, side // 40))
        image, middle = image.copy(), (side / 2, side * (0.51 + _NUMBER_DROP.get(sides, 0)))
        image.blit(digits, digits.get_rect(center=middle))
        return image

    image = canvas.keep(("polyhedron", side, sides, value, colour), numbered)
    put_turned(canvas, image, at, angle)


def _blank(side: int, sides: int, colour: str) -> Surface:
    image, reach = Surface((side, side), pygame.SRCALPHA), side * 0.46
    top, *others = SHAPES.get(sides, _BALL)
    for width, edge in ((side / 16, INK), (side / 50, lighter(colour, 0.45))):
        for facet in [*others, top]:
            # The light comes from the top left.
            away = sum(x * 0.4 + y * 0.6 for x, y in facet) / len(facet)
            fill = colour if facet is top else darker(colour, 0.3 + 0.35 * away)
            points = [(side / 2 + x * reach, side / 2 + y * reach) for x, y in facet]
            image.blit(raster.outline((side, side), points, fill, edge, width))
    return image


@dataclass(kw_only=True)
class FaceButton(Widget):
    sides: int
    value: int
    colour: str
    chosen: bool = False

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        if self.chosen or hovered or focused:
            canvas.box(self.rect, GOLD if self.chosen else None, 12, WHITE if focused else GOLD, 3)
        size = min(self.rect.size)
        draw_polyhedron(canvas, self.rect.center, size, self.sides, self.value, self.colour)
