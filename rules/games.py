"""The games that Ringside knows. A game's rules are registered here and nowhere else."""

from dataclasses import dataclass
from typing import Any, Generic

from rules.core.engine import A, E, S
from rules.core.saves import Storage
from rules.mayhem import guide
from rules.mayhem.storage import STORAGE


@dataclass(frozen=True)
class Rulebook(Generic[S, A, E]):
    title: str
    storage: Storage[S, A, E]


GAMES: dict[str, Rulebook[Any, Any, Any]] = {
    "mayhem": Rulebook(guide.TITLE, STORAGE),
}
