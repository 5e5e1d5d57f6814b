"""What the window adds to a dungeon game's rules: its cover, and any screens of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.client.ui.scene import Scene
from rules.dungeon.kinds import Kind, Kinds
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.state import Piece
from rules.games import DUNGEON_GAMES

if TYPE_CHECKING:
    from game.client.app import App
    from game.client.dungeon.company import Company


def deal_name(deal: str) -> str:
    return f"{deal.title()} delve"


@dataclass(frozen=True)
class Annex:
    """A screen that opens from the title."""

    name: str
    icon: str
    scene: Callable[["App"], Scene]


@dataclass(frozen=True)
class Edition:
    """`heroes` and `monsters` are the likenesses on its cover, the foremost first."""

    name: str
    colour: str
    heroes: tuple[str, str, str]
    monsters: tuple[str, str]
    annexes: tuple[Annex, ...] = ()
    # A maker of heroes. It may be given one to start from.
    maker: Callable[["App", Kinds, Callable[[Kind], object], Kind | None], Scene] | None = None
    town: Callable[["App", Kinds, "Company", Callable[[], object]], Scene] | None = None
    town_calls: Callable[[Sequence[Piece[Any]]], str] | None = None  # why to go there first

    @property
    def rules(self) -> Ruleset[Any]:
        return DUNGEON_GAMES[self.name]
