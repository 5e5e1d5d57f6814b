"""A monster's portrait, drawn to fit a place."""

from pygame import FRect

from game.client.pictures.gallery import Gallery
from game.client.ui.draw.canvas import Canvas
from rules.mayhem.monster import Monster


def draw_portrait(
    gallery: Gallery, monster: Monster, canvas: Canvas, place: FRect, alpha: float = 1
) -> None:
    if portrait := gallery.portrait(monster):
        canvas.put(canvas.scaled(portrait, place.h, place.h), place.center, alpha=alpha)
