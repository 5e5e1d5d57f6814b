"""The games that Ringside knows. A game's rules are registered here and nowhere else."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from rules.core.dice import Dice
from rules.core.engine import A, E, Game, S
from rules.core.saves import Storage
from rules.mayhem import exhibition, guide, storage


@dataclass(frozen=True)
class Rulebook(Generic[S, A, E]):
    title: str
    storage: Storage[S, A, E]
    sample: Callable[[Dice], Game[S, A, E]]  # a game on any terms that the rules allow


GAMES: dict[str, Rulebook[Any, Any, Any]] = {
    "mayhem": Rulebook(guide.TITLE, storage.STORAGE, exhibition.sample),
}
