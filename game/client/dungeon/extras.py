"""What the window adds to a dungeon game's rules: its cover, and any screens of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.client.dungeon.saved_party import SavedParty
from game.client.saves.kinds import SaveKind
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.games import DUNGEON_GAMES

# Takes the game's kinds, a callback for the new hero, and optionally a hero to start from.
OpenHeroMaker = Callable[[App, Kinds, Callable[[Kind], object], Kind | None], Scene]


def deal_name(deal: str) -> str:
    return f"{deal.title()} delve"


@dataclass(frozen=True)
class ExtraScreen:
    """A screen that opens from the title."""

    name: str
    icon: str
    scene: Callable[[App], Scene]


@dataclass(frozen=True)
class DungeonExtras:
    """`heroes` and `monsters` name the likenesses on the game's cover, front one first."""

    name: str
    heroes: tuple[str, str, str]
    monsters: tuple[str, str]
    open_editor: Callable[[App, str, Adventure | None], object]
    screens: tuple[ExtraScreen, ...] = ()
    save_kinds: tuple[SaveKind[Any], ...] = ()  # of those screens
    maker: OpenHeroMaker | None = None
    town: Callable[[App, Kinds, SavedParty, Callable[[], object]], Scene] | None = None
    town_calls: Callable[[Sequence[Piece[Any]]], str] | None = None  # a reason to visit it first

    @property
    def rules(self) -> Ruleset[Any]:
        return DUNGEON_GAMES[self.name]
