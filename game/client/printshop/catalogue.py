"""What there is to print for one game. Files are read once, when they are first wanted."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game import kits
from rules.core.decks import AnyMonster, Deck
from rules.dungeon import library
from rules.dungeon.adventure import Adventure
from rules.dungeon.adventure_file import saved_adventures, shipped_adventures
from rules.dungeon.kinds import of_role
from rules.dungeon.party import saved_parties
from rules.dungeon.state import Piece
from rules.dungeon.words import Leaf
from rules.games import DUNGEON_GAMES, GAMES
from rules.mayhem.deck import starter_deck


@dataclass
class Catalogue:
    """`given` is an adventure, a monster or a card. It need not be saved; it hides a namesake."""

    game: str
    given: AnyMonster | Adventure | Leaf | None = None

    @cached_property
    def adventures(self) -> dict[str, Adventure]:
        if not (rules := DUNGEON_GAMES.get(self.game)):
            return {}
        given = [self.given] if isinstance(self.given, Adventure) else []
        found = [*shipped_adventures(rules), *saved_adventures(rules)[0], *given]
        return {each.name: each for each in found}

    @cached_property
    def sets(self) -> dict[str, kits.Order]:
        """Those that are enough to play with."""
        game = self.game
        if game not in DUNGEON_GAMES:
            return {
                "The starter set": kits.Order(game, starter_deck()),
                "Every monster": kits.Order(game, Deck.of(GAMES[game].library.shipped())),
            }
        orders = {name: kits.Order(game, adventure=each) for name, each in self.adventures.items()}
        return orders | {"The whole game": kits.Order(game)}

    @cached_property
    def own(self) -> Deck[Any]:
        return GAMES[self.game].library.saved()

    @cached_property
    def monsters(self) -> dict[str, Deck[Any]]:
        """Those that may be wanted alone: the user's own, and Mayhem's shipped ones."""
        shipped = [] if self.game in DUNGEON_GAMES else GAMES[self.game].library.shipped()
        mine = {each.name: each for each in self.own.monsters}
        if self.given and not isinstance(self.given, Adventure | Leaf):
            mine[self.given.name] = self.given
        found = mine | {each.name: each for each in shipped if each.name not in mine}
        return {name: Deck.of([each]) for name, each in found.items()}

    @cached_property
    def parties(self) -> dict[str, tuple[Piece[Any], ...]]:
        rules = DUNGEON_GAMES.get(self.game)
        parties = saved_parties(rules)[0].values() if rules else ()
        return {party.name: party.heroes for party in parties if party.heroes}

    @cached_property
    def ready_heroes(self) -> list[str]:
        return [kind.name for kind in of_role(library.stock(DUNGEON_GAMES[self.game])[0], "hero")]
