"""Small signs that many screens show: a seat's number, waiting dots and a progress bar."""

import math

from pygame import FRect

from assets.theme import GOLD, INK, NIGHT, seat_colour
from game.client.ui.animation import motion
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point


def draw_seat(canvas: Canvas, at: Point, size: float, seat: int) -> None:
    """A seat's badge: its colour, and its number for those who cannot tell the colours apart."""
    canvas.icon("dot", at, size, seat_colour(seat), INK)
    canvas.text(str(seat + 1), at, size * 0.66, INK, "Black", most=size * 0.66)


def draw_waiting(canvas: Canvas, at: Point, clock: float, size: float = 16) -> None:
    """Three hopping dots, for work of unknown length."""
    for n in (-1, 0, 1):
        hop = 0 if motion.reduced() else max(0, math.sin(clock * 6 - n))
        canvas.icon("dot", (at[0] + n * size * 1.6, at[1] - hop * size * 0.6), size, GOLD)


def draw_bar(canvas: Canvas, rect: FRect, share: float) -> None:
    canvas.box(rect, NIGHT, rect.h / 2)
    if share > 0:
        canvas.box(rect.move_to(w=max(rect.h, rect.w * share)), GOLD, rect.h / 2)
