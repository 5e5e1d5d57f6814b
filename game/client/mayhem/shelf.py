"""Mayhem's saves, as the title lists them."""

from pygame import FRect

from game.client.pictures.gallery import Gallery
from game.client.ui.canvas import Canvas
from rules.core.table import Table
from rules.mayhem.events import Event
from rules.mayhem.match import Mayhem
from rules.mayhem.monster import Monster
from rules.mayhem.state import Action, State

MayhemTable = Table[State, Action, Event]


def game_of(table: MayhemTable) -> Mayhem:
    assert isinstance(table.game, Mayhem)
    return table.game


def draw_portrait(gallery: Gallery, monster: Monster, canvas: Canvas, place: FRect) -> None:
    if portrait := gallery.portrait(monster):
        canvas.put(canvas.scaled(portrait, place.h, place.h), place.center)
