"""A game's share of the title screen: its box, its scene and its buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.client.ui.canvas import Canvas


@dataclass(frozen=True)
class Way:
    """A button of the title's menu."""

    name: str
    icon: str
    press: Callable[[], object]
    colour: str = ""


class Front(ABC):
    name: str
    title: str
    blurb: str
    colour: str
    bout: str  # what one sitting of it is called

    @abstractmethod
    def begin(self) -> None:
        """Open the screen that starts a new game."""

    @abstractmethod
    def explain(self) -> None:
        """Open the rules."""

    @abstractmethod
    def ways(self) -> list[Way]:
        """Up to two more ways in."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Fill the window, with the figures on the right and above the boxes."""

    @abstractmethod
    def paint_cover(self, canvas: Canvas, left: FRect, right: FRect) -> None:
        """The two figures on the lid of its box."""

    def shown(self) -> None:  # noqa: B027
        """The title has come up with this game in hand."""

    def update(self) -> None:  # noqa: B027
        """Called on each frame while it is the game in hand."""
