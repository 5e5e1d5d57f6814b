"""The square that is drawn on: the sheet, and on top of it the marks that it does not hold yet."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import pygame
from pygame import FRect, Surface, Vector2

from assets.theme import FIFTH_SEAT, GOLD, HEART, INK, NIGHT, PAPER, SEAT_COLOURS, WHITE, mix
from game.client.studio.sheet import GHOST, Mark, Sheet, Square
from game.client.studio.tool_pictures import Stencil, crayon
from game.client.ui.draw import raster
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import PLUM
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget

BOARD = FRect(320, 80, 586, 586)
GROUND = mix(WHITE, FIFTH_SEAT, 0.3)  # not white, so that the paper which is body stands out


@dataclass
class Paper(Widget):
    """The board as a place to click. It draws only the frame."""

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        canvas.box(BOARD.inflate(12, 12), None, 16, WHITE if focused else PLUM, 8)


def draw_mirror_line(canvas: Canvas) -> None:
    for y in range(int(BOARD.y) + 10, int(BOARD.bottom) - 14, 24):
        canvas.box(FRect(BOARD.centerx - 1.5, y, 3, 12), PLUM, 1, alpha=0.6)


def draw_invitation(canvas: Canvas) -> None:
    ink, (x, y) = mix(GROUND, INK, 0.6), BOARD.center
    crayon(Stencil(canvas, (x, y - 110), 80, HEART))
    canvas.text("Draw your monster here", (x, y + 20), 36, ink, "Black", room=BOARD.w - 40)
    words = "Drew it on paper? Take a photo, and drop it on this window."
    canvas.paragraph(words, FRect(x - 200, y + 54, 400, 90), 22, ink, "Medium", CENTRE)


def draw_waiting(canvas: Canvas, words: str, clock: float) -> None:
    label = FRect(0, 0, 330, 104).move_to(center=BOARD.center)
    canvas.box(label, NIGHT, 30, GOLD, 3)
    canvas.text(words, (label.centerx, label.y + 34), 28, PAPER, "Bold", room=label.w - 40)
    for n, colour in enumerate(SEAT_COLOURS):
        hop = 12 * max(0, math.sin(6 * clock - n))
        canvas.icon("dot", (label.centerx + 28 * (n - 1.5), label.bottom - 22 - hop), 18, colour)


class Board:
    def __init__(self) -> None:
        self._of: tuple[Sheet, Square, int] | None = None
        self._figure = self._picture = Surface((0, 0))
        self._restored: Surface | None = None
        self._stamped: dict[Mark, int] = {}  # how many of each mark's points are in the picture

    def draw(self, canvas: Canvas, sheet: Sheet, view: Square, marks: Sequence[Mark]) -> None:
        of = sheet, view, canvas.pixels(BOARD.w)
        if of != self._of or self._stamped.keys() - set(marks):
            self._of, self._stamped, self._restored = of, {}, None
            self._figure = _figure(*of)
            self._picture = _on_the_ground(self._figure)
        for mark in marks:
            if (done := self._stamped.get(mark, 0)) < len(mark.strokes[0]):
                for stroke in mark.strokes:
                    self._stamp_along(mark, stroke[max(0, done - 1) :])
        self._stamped = {mark: len(mark.strokes[0]) for mark in marks}
        canvas.put(self._picture, BOARD.center)

    def _stamp_along(self, mark: Mark, stroke: Sequence[Point]) -> None:
        side = self._picture.width
        points, radius = [Vector2(point) * side for point in stroke], mark.radius * side
        self._stamp(mark, points[0], radius)
        for start, end in pairwise(points):
            steps = 1 + int(start.distance_to(end) / max(1, radius / 4))
            for step in range(steps):
                self._stamp(mark, start.lerp(end, (step + 1) / steps), radius)

    def _stamp(self, mark: Mark, at: Vector2, radius: float) -> None:
        if mark.tool in ("brush", "rub-out"):
            colour = mark.colour if mark.tool == "brush" else GROUND
            pygame.draw.aacircle(self._picture, colour, at, radius)
        elif mark.tool == "put-back":
            self._restored = self._restored or _without_ghosts(self._figure)
            width = round(2 * radius)
            spot, corner = Surface((width, width), pygame.SRCALPHA), at - (radius, radius)
            spot.blit(self._restored, -corner)
            self._picture.blit(raster.round_corners(spot, radius), corner)


def _figure(sheet: Sheet, view: Square, pixels: int) -> Surface:
    if not sheet.shown:
        return Surface((pixels, pixels), pygame.SRCALPHA)
    whole = pygame.image.frombuffer(zlib.decompress(sheet.shown), (sheet.side,) * 2, "RGBA")
    left, top, side = (round(share * sheet.side) for share in view)
    part = whole.subsurface(whole.get_rect().clip(left, top, side, side))
    return pygame.transform.smoothscale(part, (pixels, pixels)).convert_alpha()


def _on_the_ground(figure: Surface) -> Surface:
    """What is kept casts a shadow, as a piece of paper would. A ghost casts none."""
    picture = Surface(figure.size)
    picture.fill(GROUND)
    shadow = pygame.mask.from_surface(figure, 2 * GHOST)
    drop = figure.width / 130
    shadow.to_surface(picture, setcolor=mix(GROUND, INK, 0.25), unsetcolor=None, dest=(drop, drop))
    picture.blit(figure)
    return picture


def _without_ghosts(figure: Surface) -> Surface:
    solid = figure.copy()
    alpha = pygame.surfarray.pixels_alpha(solid)
    alpha[alpha > GHOST // 2] = 255
    return solid
