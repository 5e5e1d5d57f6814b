"""Turning the pages of a screen: two arrows, with the page's number between them."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.client.ui.canvas import Canvas
from game.client.ui.colours import HAZE
from game.client.ui.widgets import Button, Widget

_WAYS = (("left", -1, pygame.K_PAGEUP), ("right", 1, pygame.K_PAGEDOWN))


def page_buttons(rect: FRect, pages: int, turn: Callable[[int], object]) -> list[Widget]:
    """At the ends of `rect`, unless there is only one page."""
    first = rect.move_to(w=rect.h * 1.2)
    places = first, first.move_to(right=rect.right)
    return [
        Button(f"Page {icon}", place, partial(turn, step), label="", icon=icon, keys=(key,))
        for (icon, step, key), place in zip(_WAYS, places, strict=True)
        if pages > 1
    ]


def draw_page_number(canvas: Canvas, rect: FRect, page: int, pages: int) -> None:
    if pages > 1:
        room = rect.w - 2.4 * rect.h - 12
        canvas.text(f"Page {page + 1} of {pages}", rect.center, 20, HAZE, room=room)
