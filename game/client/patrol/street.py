"""The backdrop of the town: a street at dusk."""

import random

from pygame import FRect

from assets.theme import DUSK, GOLD, HEART, NIGHT, PAPER, mix
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PLUM

BANDS = 36


def paint_street(canvas: Canvas) -> None:
    bounds, chance = canvas.bounds, random.Random(5)
    for band in range(BANDS):
        strip = FRect(bounds.x - 2, bounds.y + bounds.h * band / BANDS - 1, bounds.w + 4, bounds.h)
        canvas.fill(strip, mix(DUSK, mix(HEART, GOLD, 0.35), 0.75 * (band / BANDS) ** 1.2))
    for _ in range(60):
        at = chance.uniform(bounds.left, bounds.right), chance.uniform(bounds.top, 240)
        canvas.icon("star", at, chance.choice((5, 7, 10)), PAPER, alpha=0.7)
    for eaves, wall in ((330, mix(PLUM, NIGHT, 0.35)), (470, mix(DUSK, NIGHT, 0.4))):
        x = bounds.left - 40
        while x < bounds.right:
            wide, top = chance.uniform(110, 170), eaves + chance.uniform(-50, 40)
            _paint_house(canvas, FRect(x, top, wide, bounds.bottom - top + 2), wall, chance)
            x += wide + chance.uniform(0, 14)
    canvas.fill(FRect(bounds.x - 2, 628, bounds.w + 4, bounds.h), NIGHT)
    canvas.veil(NIGHT, 0.3)


def _paint_house(canvas: Canvas, house: FRect, wall: str, chance: random.Random) -> None:
    roof = mix(wall, NIGHT, 0.45)
    canvas.fill(house, wall)
    canvas.fill(FRect(house.x + house.w * 0.7, house.y - 66, 16, 50), roof)
    gable = [(house.x - 9, house.y), (house.centerx, house.y - 76), (house.right + 9, house.y)]
    canvas.polygon(gable, roof, roof, 6)
    for across in (0.3, 0.7):
        for down in (40, 104):
            pane = FRect(0, 0, 20, 28).move_to(center=(house.x + house.w * across, house.y + down))
            canvas.box(pane, mix(wall, GOLD, 0.55) if chance.random() < 0.5 else roof, 6)
