"""The games on the title's shelf. The window's side of a game is registered here."""

from typing import TYPE_CHECKING

from game.client.front import Front
from game.client.mayhem.front import MayhemFront

if TYPE_CHECKING:
    from game.client.app import App


def fronts(app: "App") -> list[Front]:
    return [MayhemFront(app)]
