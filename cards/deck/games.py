"""Each game's cards. A game is registered for cards here and nowhere else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cad.figures import dungeon, mayhem
from cad.figures.look import Look
from cards.card import Card, Frame
from cards.deck import emblems
from cards.deck.backs import Back, ropes, stone
from cards.dungeon import leaves
from cards.mayhem import layout
from cards.mayhem.rules_cards import rules_cards
from rules.core.decks import Deck
from rules.dungeon import library
from rules.dungeon.here import CREATURES
from rules.dungeon.kinds import ROLES, Kind
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import piece_of
from rules.dungeon.state import Piece
from rules.dungeon.words import Leaf
from rules.games import DUNGEON_GAMES, GAMES
from rules.mayhem import deck
from rules.mayhem.monster import Monster


@dataclass(frozen=True)
class Proof:
    """A card whose words are known to fit. It waits for its portrait, which is slow to paint."""

    card: Callable[[Path | None], Card]
    look: Look | None = None
    picture: str = ""  # its own, in place of one painted from the look


@dataclass(frozen=True)
class GameCards(ABC):
    name: str
    back: Back
    credit: str = ""  # what its licence asks every card to say

    @property
    def title(self) -> str:
        return GAMES[self.name].title

    @abstractmethod
    def shipped(self) -> Deck[Any]: ...

    @abstractmethod
    def proofs(self, subject: Any, frame: Frame) -> list[Proof]:
        """The card or cards of one entry of a deck. Raises RingsideError if they cannot be set."""

    @abstractmethod
    def reference(self, frame: Frame) -> list[Card]: ...


class _Mayhem(GameCards):
    def shipped(self) -> Deck[Monster]:
        return Deck.of(deck.shipped())

    def proofs(self, subject: Monster, frame: Frame) -> list[Proof]:
        monster = replace(subject, source="")  # the caller says where it is from
        return [
            Proof(layout.lay_out(monster, frame).card, mayhem.look_of(monster), monster.picture)
        ]

    def reference(self, frame: Frame) -> list[Card]:
        return rules_cards(frame)


class _Dungeon(GameCards):
    @property
    def rules(self) -> Ruleset[Any]:
        return DUNGEON_GAMES[self.name]

    def shipped(self) -> Deck[Any]:
        """Heroes, monsters, what lies about, and spells and tools."""
        kinds = sorted(library.shipped(self.rules).values(), key=lambda k: ROLES.index(k.role))
        every: list[Any] = [kind for kind in kinds if kind.role != "scenery"]
        return Deck.of([*every, *self.rules.cards()])

    def leaf(self, subject: Kind | Piece[Any] | Leaf) -> Leaf:
        """A creature with no look of its own still gets a figure, chosen from its name."""
        if isinstance(subject, Leaf):
            return subject
        piece = piece_of(self.rules, subject) if isinstance(subject, Kind) else subject
        leaf = self.rules.card(piece)
        if not leaf.look and piece.role in CREATURES:
            return replace(leaf, look=dungeon.look_of(piece.kind, {}).words())
        return leaf

    def proofs(self, subject: Kind | Piece[Any] | Leaf, frame: Frame) -> list[Proof]:
        leaf = self.leaf(subject)
        kind = (
            library.stock(self.rules)[0].get(subject.kind)
            if isinstance(subject, Piece)
            else subject
        )
        picture = kind.picture if isinstance(kind, Kind) else ""
        look = dungeon.look_of(leaf.title, leaf.look) if leaf.look else None
        layouts = leaves.lay_out(leaf, self.title, frame, bool(picture))
        return [Proof(each.card, look, picture) for each in layouts]

    def reference(self, frame: Frame) -> list[Card]:
        return [p.card(None) for leaf in self.rules.guide() for p in self.proofs(leaf, frame)]


def _games() -> Iterator[GameCards]:
    yield _Mayhem("mayhem", Back("#8a55e0", emblems.clashing_dice, ropes))
    yield _Dungeon("heroes", Back("#1fbfae", emblems.sword_and_shield, stone))
    yield _Dungeon("polyhedragon", Back("#9a6bf0", emblems.twenty_sider, stone))
    yield _Dungeon(
        "patrol",
        Back("#6fb53a", emblems.three_talents, stone),
        "Monster Patrol by mike cremer, after Jason Morningstar's Dungeon Squad · CC BY-NC-SA 2.5",
    )
    # The name is a trademark, so the back uses it only to say which rules are meant.
    yield _Dungeon(
        "heroquest", Back("#e0607e", emblems.story_flame, stone, "Tales for the HeroQuest rules")
    )


GAME_CARDS = {game.name: game for game in _games()}
