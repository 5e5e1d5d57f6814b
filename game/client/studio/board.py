"""The square that is drawn on: the sheet, and on top of it the marks that it does not hold yet."""

import zlib
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Surface, Vector2

from assets.theme import FIFTH_SEAT, INK, WHITE, mix
from game.client.studio.sheet import GHOST, Mark, Sheet, Square
from game.client.ui.draw import raster
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point

BOARD = FRect(320, 80, 586, 586)
GROUND = mix(WHITE, FIFTH_SEAT, 0.3)  # not white, so that the paper which is body stands out
STEADY = 3 / BOARD.w  # a hand that moves less than this has only shaken
CURVE = (0.25, 0.5, 0.75, 1)


def share_of(at: Point) -> Point:
    """A point of the stage, in shares of the board."""
    return (at[0] - BOARD.x) / BOARD.w, (at[1] - BOARD.y) / BOARD.h


class Pen:
    """Makes a mark's strokes grow. Corners are rounded, so that a quick mouse draws a curve."""

    def __init__(self, mark: Mark, at: Point) -> None:
        self.mark, self._last = mark, Vector2(at)
        self._add(at)

    def move(self, to: Point) -> None:
        if self._last.distance_to(to) >= STEADY:
            start, corner = Vector2(self.mark.strokes[0][-1]), self._last
            end, self._last = corner.lerp(to, 0.5), Vector2(to)
            for share in CURVE:
                x, y = start.lerp(corner, share).lerp(corner.lerp(end, share), share)
                self._add((x, y))

    def lift(self) -> Mark:
        self._add((self._last.x, self._last.y))
        return self.mark

    def _add(self, at: Point) -> None:
        for stroke, x in zip(self.mark.strokes, (at[0], 1 - at[0]), strict=False):
            stroke.append((x, at[1]))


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
