"""What the title screen shows for one game: its box, its backdrop and its buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from assets.theme import GAME_COLOURS
from game.client.ui.draw.canvas import Canvas
from rules.games import GAMES


@dataclass(frozen=True)
class MenuItem:
    """A button of the title's menu."""

    label: str
    icon: str
    press: Callable[[], object]
    colour: str = ""


class TitlePage(ABC):
    name: str
    blurb: str  # one line that says what the game is
    noun: str  # "match" or "adventure", for "New ..."

    @property
    def title(self) -> str:
        return GAMES[self.name].title

    @property
    def colour(self) -> str:
        return GAME_COLOURS[self.name]

    @abstractmethod
    def begin(self) -> None:
        """Open the screen that starts a new game."""

    @abstractmethod
    def show_rules(self) -> None:
        """Open the rules."""

    @abstractmethod
    def menu_items(self) -> list[MenuItem]:
        """The buttons below Play."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Fill the window, with the figures on the right and above the boxes."""

    @abstractmethod
    def paint_cover(self, canvas: Canvas, left: FRect, right: FRect) -> None:
        """The two figures on the lid of its box."""

    def shown(self) -> None:  # noqa: B027
        """The title has come up with this game chosen."""

    def update(self) -> None:  # noqa: B027
        """Called on each frame while it is the chosen game."""
