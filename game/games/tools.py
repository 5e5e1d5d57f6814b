"""What the commands and the window ask of a game, beside its rules. None of it needs pygame."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from cad.part import Part
from game.kits import Kit, Order
from rules.core.dice import Dice
from rules.core.progress import Report
from rules.core.user_files.monster_library import Deck, M
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.state import Piece


@dataclass(frozen=True)
class Simulation:
    """The options of `ringside simulate`. Each is None if it was not given. Files are read late,
    so that a faulty option is refused first."""

    games: int
    seed: int
    players: int | None
    as_written: bool

    # For Mayhem
    read_monsters: Callable[[], Deck[Any]] | None
    levels: Sequence[str] | None

    # For the dungeon games
    read_adventure: Callable[[], Adventure] | None
    rooms: int | None
    deal: str | None


@dataclass(frozen=True)
class SimulationResults:
    """What came of a simulation."""

    actions: int
    outcomes: Counter[str]
    figures: Mapping[str, object]  # the game's own, for JSON
    line: str  # and in words
    rows: list[tuple[str, int]]


@dataclass(frozen=True)
class MonsterRequest:
    """The options of `ringside monster new`."""

    seed: int
    name: str | None
    power: float
    count: int

    # For Mayhem
    style: str | None
    health: int | None
    move: int | None

    look: Mapping[str, str] | None = None  # in place of the one that its name would give it


@dataclass(frozen=True)
class NewMonster(Generic[M]):
    monster: M
    data: dict[str, object]  # how it fares, for JSON
    lines: Sequence[str]  # and in words
    on_target: bool = True


class GameTools(ABC, Generic[M]):
    """A method imports what is slow to load when it is called, so that commands start quickly."""

    offers_shipped: bool  # whether the print shop lists each shipped monster by itself
    on_a_map: bool  # if so, a monster's `like` word gives its size, and may name a prop
    options: tuple[str, ...]  # of the commands, that only its sort of game takes
    sort_name: str  # as in "--rooms is only for the dungeon games"

    @abstractmethod
    def simulate(self, wanted: Simulation, report: Report) -> SimulationResults: ...

    @abstractmethod
    def new_monsters(
        self, wanted: MonsterRequest, check_names: Callable[[list[str]], object], report: Report
    ) -> list[NewMonster[M]]:
        """Makes monsters. `check_names` is given their names before any long work."""

    @abstractmethod
    def monster_for(self, look: Mapping[str, str], name: str, dice: Dice) -> M:
        """At once, a fair monster with this look, and numbers and words to suit it. With no name,
        it is given one."""

    @abstractmethod
    def kit(self, order: Order) -> Kit:
        """All that the order could have; `plan` takes out what it does not want."""

    @abstractmethod
    def sets(self, adventures: Mapping[str, Adventure]) -> dict[str, tuple[str, Order]]:
        """The title and the order of each set that is enough to play with, by id."""

    @abstractmethod
    def paper_pieces(self, deck: Deck[M] | None, paper: str, report: Report) -> bytes:
        """A PDF of the standees and tokens of a deck, or with no deck of the whole game."""

    @abstractmethod
    def standee(self, monster: M, paper: str) -> bytes:
        """A PDF of its standee alone."""

    @abstractmethod
    def miniature(self, monster: M) -> tuple[Part, str]:
        """The part, and what its base says if that is less than the monster's name."""

    @abstractmethod
    def with_full_look(self, monster: M) -> M:
        """The monster with every word of its look written out, so that a change of name or numbers
        cannot change its body."""

    @abstractmethod
    def card_look(self, monster: M) -> Mapping[str, str] | None:
        """The words for the figure on its card, or None if it has no figure."""

    def other_cards(self) -> list[CardContent]:
        """The cards that have no file: rules, spells and tools."""
        return []

    def adventures(self) -> list[Adventure]:
        """The shipped adventures, then the user's."""
        return []

    def parties(self) -> dict[str, tuple[Piece[Any], ...]]:
        """The heroes of each saved party, by its name."""
        return {}
