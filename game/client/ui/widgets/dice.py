"""Six-sided dice, lying still or tumbling."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from assets.theme import INK, PAPER, PIPS, WHITE
from game.client.ui.animation import motion
from game.client.ui.draw import raster
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget


def draw_die(
    canvas: Canvas, at: Point, size: float, value: int, colour: str, angle: float = 0
) -> None:
    side = canvas.pixels(size)
    image = canvas.cached(("die", side, value, colour), lambda: _die(side, value, colour))
    put_turned(canvas, image, at, angle)


def put_turned(canvas: Canvas, image: Surface, at: Point, angle: float) -> None:
    turned = angle and not motion.reduced()
    canvas.put(pygame.transform.rotozoom(image, angle, 1) if turned else image, at)


def _die(side: int, value: int, colour: str) -> Surface:
    image = Surface((side + 4, side + 4), pygame.SRCALPHA)  # the margin keeps a turned edge smooth
    face = round(side * 0.91)
    image.blit(raster.rounded((side, side), side * 0.22, darker(colour, 0.45), None, 0), (2, 2))
    image.blit(
        raster.rounded((side, face), side * 0.22, colour, lighter(colour), side / 30), (2, 2)
    )
    for across, down in PIPS.get(value, ()):
        x, y = 2 + side * (0.5 + 0.24 * across), 2 + face * (0.5 + 0.25 * down)
        pygame.draw.aacircle(image, INK if colour == PAPER else WHITE, (x, y), side * 0.088)
    return image


@dataclass(kw_only=True)
class DieButton(Widget):
    value: int
    colour: str

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        draw_die(canvas, self.rect.center, self.rect.w, self.value, self.colour)
        super().draw(canvas, hovered, focused)
