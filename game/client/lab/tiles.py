"""The small parts that the Lab's pages and sheets share."""

from pygame import FRect

from assets.theme import GOLD
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import HAZE

PAGE = FRect(350, 142, 532, 478)  # where a page lays itself out


def draw_heading(canvas: Canvas, heading: str, note: str, y: float) -> None:
    written = canvas.text(heading, (PAGE.x + 2, y), 20, GOLD, "Bold", LEFT)
    room = PAGE.right - written.right - 12
    canvas.text(note, (written.right + 10, y + 1), 16, HAZE, "Regular", LEFT, room)
