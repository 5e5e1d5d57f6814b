"""What there is to print for one game. Files are read once, when they are first wanted."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game import kits
from game.games import TOOLS
from rules.core.user_files.monster_library import AnyMonster, Deck
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.kinds import of_role
from rules.dungeon.model.state import Piece
from rules.games import DUNGEON_GAMES, GAMES


@dataclass
class Catalogue:
    """`given` is an adventure, a monster or a card to offer too, even if it is not saved. It
    replaces any other of the same name."""

    game: str
    given: AnyMonster | Adventure | CardContent | None = None
    warn: Callable[[str], object] = lambda notice: None

    @cached_property
    def adventures(self) -> dict[str, Adventure]:
        given = [self.given] if isinstance(self.given, Adventure) else []
        return {each.name: each for each in [*TOOLS[self.game].adventures(), *given]}

    @cached_property
    def sets(self) -> dict[str, tuple[str, kits.Order]]:
        return TOOLS[self.game].sets(self.adventures)

    @cached_property
    def own(self) -> Deck[Any]:
        deck = GAMES[self.game].library.saved()
        for notice in deck.notices:
            self.warn(notice)
        return deck

    @cached_property
    def monsters(self) -> dict[str, Deck[Any]]:
        """The monsters that can be printed singly: the user's own, and Mayhem's shipped ones."""
        shipped = GAMES[self.game].library.shipped() if TOOLS[self.game].offers_shipped else []
        mine = {each.name: each for each in self.own.monsters}
        if self.given and not isinstance(self.given, Adventure | CardContent):
            mine[self.given.name] = self.given
        found = mine | {each.name: each for each in shipped if each.name not in mine}
        return {name: Deck.of([each]) for name, each in found.items()}

    @cached_property
    def parties(self) -> dict[str, tuple[Piece[Any], ...]]:
        return TOOLS[self.game].parties()

    @cached_property
    def ready_heroes(self) -> list[str]:
        kinds, _ = library.all_kinds(DUNGEON_GAMES[self.game])
        return [kind.name for kind in of_role(kinds, "hero")]
