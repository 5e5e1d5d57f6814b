"""A game's box on the title screen."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Surface, Vector2

from assets.theme import GOLD, INK, NIGHT, PAPER, WHITE, mix
from game.client.title_page import TitlePage
from game.client.ui.draw import raster
from game.client.ui.draw.canvas import CENTRE, TOP_LEFT, Canvas
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.widgets.buttons import Widget

CORNER = 10
DEPTH = 9
BANNER = 44
FIGURE = 104
RAYS = 12


@dataclass(kw_only=True)
class GameBox(Widget):
    """The chosen box is raised and lit. A badge marks a game that has a save to continue."""

    label: str
    page: TitlePage
    chosen: bool
    has_save: bool

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        box = self.rect.move(0, -10 if self.chosen else -4 * hovered)
        face = box.move_to(h=box.h - DEPTH)
        colour = self.page.colour if self.chosen or hovered else mix(self.page.colour, NIGHT, 0.4)
        if self.chosen or focused:
            canvas.box(box.inflate(10, 10), WHITE if focused else GOLD, CORNER + 5)
        canvas.box(box, darker(colour, 0.6), CORNER)
        size = canvas.pixels(face.w), canvas.pixels(face.h)
        rays = canvas.cached(
            ("game box", size, colour), lambda: _sunburst(size, canvas.scale, colour)
        )
        canvas.put(rays, face.topleft, TOP_LEFT)
        figure = FRect(0, 0, FIGURE, FIGURE).move_to(centerx=face.centerx, top=face.y - 2)
        self.page.paint_cover(canvas, figure.move(-28, 0), figure.move(28, 0))
        banner = FRect(face.x + 5, face.bottom - BANNER - 5, face.w - 10, BANNER)
        canvas.box(banner, PAPER if self.chosen else INK, CORNER - 3)
        ink = INK if self.chosen else PAPER
        canvas.paragraph(self.label, banner.inflate(-6, 0), 18, ink, "BlackItalic", CENTRE)
        if self.has_save:
            corner = face.right - 6, face.y + 6
            canvas.icon("dot", corner, 30, GOLD, INK)
            canvas.icon("play", (corner[0] + 1, corner[1]), 13, INK)


def _sunburst(size: raster.Size, scale: float, colour: str) -> Surface:
    large = Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    large.fill(colour)
    centre, ray = Vector2(size[0], size[1] * 0.9), Vector2(0, 2 * sum(size))
    for turn in range(0, 360, 360 // RAYS):
        edges = [centre + ray.rotate(turn), centre + ray.rotate(turn + 180 / RAYS)]
        pygame.draw.polygon(large, lighter(colour, 0.2), [centre, *edges])
    return raster.round_corners(pygame.transform.smoothscale(large, size), CORNER * scale)
