"""Dice of every shape, each seen from above with its number on the top face."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from assets.dice_shapes import FACETS
from assets.shapes import oval
from assets.theme import GOLD, INK, WHITE
from game.client.ui.draw import lettering, raster
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.dice import draw_die, put_turned

_BALL = [oval((0, 0), 0.9, 0.9)]  # for a die that has no shape of its own
_NUMBER_DROP = {4: 0.1}  # as a share of the die's size


def draw_polyhedron(
    canvas: Canvas, at: Point, size: float, sides: int, value: int, colour: str, angle: float = 0
) -> None:
    if sides == 6:
        draw_die(canvas, at, size * 0.8, value, colour, angle)
        return
    side = canvas.pixels(size)

    def numbered() -> Surface:
        image = canvas.cached(("blank", side, sides, colour), lambda: _blank(side, sides, colour))
        digits = lettering.render(
            lettering.FittedText(str(value), "Black", round(side * 0.38)), WHITE
        )
        digits = raster.stickered(digits, darker(colour, 0.7), max(1, side // 40))
        image, middle = image.copy(), (side / 2, side * (0.51 + _NUMBER_DROP.get(sides, 0)))
        image.blit(digits, digits.get_rect(center=middle))
        return image

    image = canvas.cached(("polyhedron", side, sides, value, colour), numbered)
    put_turned(canvas, image, at, angle)


def _blank(side: int, sides: int, colour: str) -> Surface:
    image, reach = Surface((side, side), pygame.SRCALPHA), side * 0.46
    top, *others = FACETS.get(sides, _BALL)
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
