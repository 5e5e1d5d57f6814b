"""A character's figure on a coloured ground."""

from pygame import FRect

from assets.theme import INK, NIGHT, PAPER, SEAT_COLOURS, mix
from game.client.pictures.figures import portrait
from game.client.window.app import App
from rules.heroquest.characters.character import Character, Nature


def draw_portrait(
    app: App, who: Character, rect: FRect, colour: str = "", faded: bool = False
) -> None:
    """With no `colour`, the ground's colour tells heroes from opponents and obstacles."""
    canvas, side, alpha = app.canvas, min(rect.size), 0.4 if faded else 1
    colour = colour or SEAT_COLOURS[list(Nature).index(who.nature)]
    canvas.box(rect, mix(colour, NIGHT, 0.8 if faded else 0.55), min(14, side * 0.2))
    canvas.icon("dot", rect.center, side * 0.86, mix(colour, NIGHT, 0.72 if faded else 0.3))
    if who.figure:
        canvas.put(portrait(app, who.name, who.figure, side), rect.center, alpha=alpha)
    else:
        token = "burst" if who.nature is Nature.OBSTACLE else "person"
        canvas.icon(token, rect.center, side * 0.55, PAPER, INK, alpha)
