"""What every page of the Lab has."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pygame import FRect

from assets.theme import GOLD
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.widgets.buttons import Widget

PAGE = FRect(350, 142, 532, 478)  # where a page lays itself out


class Page(ABC):
    label: str  # on its tab

    @abstractmethod
    def widgets(self) -> list[Widget]: ...

    def paint(self, canvas: Canvas) -> None:  # noqa: B027
        """What lies behind its widgets."""


def new_idea(think: Callable[[], str], present: str) -> str:
    """Random words that differ from the present ones, if a few tries can find any."""
    return next((idea for _ in range(8) if (idea := think()) != present), present)


def draw_heading(canvas: Canvas, heading: str, note: str, y: float) -> None:
    written = canvas.text(heading, (PAGE.x + 2, y), 20, GOLD, "Bold", LEFT)
    room = PAGE.right - written.right - 12
    canvas.text(note, (written.right + 10, y + 1), 16, HAZE, "Regular", LEFT, room)
