"""What the window adds to a dungeon game's rules: its cover, and any screens of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.client.ui.scene import Scene
from rules.dungeon.kinds import Kind
from rules.dungeon.ruleset import Ruleset

if TYPE_CHECKING:
    from game.client.app import App
    from game.client.dungeon.company import Company


@dataclass(frozen=True)
class Cover:
    """Likenesses, the foremost first."""

    colour: str
    heroes: tuple[str, str, str]
    monsters: tuple[str, str]


@dataclass(frozen=True)
class Annex:
    """A screen that opens from the title."""

    name: str
    icon: str
    scene: Callable[["App"], Scene]


@dataclass(frozen=True)
class Edition:
    rules: Ruleset[Any]
    cover: Cover
    annexes: tuple[Annex, ...] = ()
    maker: Callable[["App", Callable[[Kind], object]], Scene] | None = None  # of heroes
    town: Callable[["App", "Company", Callable[[], object]], Scene] | None = None
