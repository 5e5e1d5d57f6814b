"""Laying out the fronts of cards: Mayhem's, and any dungeon game's."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cad.figures import dungeon, mayhem
from cad.figures.look import Look
from cards.faces.card import Card, Frame
from cards.faces.dungeon import layout as dungeon_layout
from cards.faces.mayhem import layout as mayhem_layout
from cards.faces.mayhem.rules_cards import rules_cards
from rules.dungeon.kind_files import library
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.kinds import Kind
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of
from rules.dungeon.play.world_view import CREATURES
from rules.mayhem.monster import Monster


@dataclass(frozen=True)
class PendingCard:
    """A card that is laid out. Call `card` with its portrait, which is slow to paint."""

    card: Callable[[Path | None], Card]
    look: Look | None = None
    picture: str = ""  # its own, in place of one painted from the look


class CardMaker(ABC):
    @abstractmethod
    def lay_out(self, subject: Any, frame: Frame) -> list[PendingCard]:
        """The cards of one entry of a deck. Raises RingsideError if its text does not fit."""

    @abstractmethod
    def reference(self, frame: Frame) -> list[Card]:
        """The rules cards."""


class MayhemCardMaker(CardMaker):
    def lay_out(self, subject: Monster, frame: Frame) -> list[PendingCard]:
        monster = replace(subject, source="")  # the caller says where it is from
        layout = mayhem_layout.lay_out(monster, frame)
        return [PendingCard(layout.card, mayhem.look_of(monster), monster.picture)]

    def reference(self, frame: Frame) -> list[Card]:
        return rules_cards(frame)


class DungeonCardMaker(CardMaker):
    def __init__(self, rules: Ruleset[Any]) -> None:
        self.rules = rules

    def content(self, subject: Kind | Piece[Any] | CardContent) -> CardContent:
        """What the card says. A creature with no look gets one that is chosen from its name."""
        if isinstance(subject, CardContent):
            return subject
        piece = piece_of(self.rules, subject) if isinstance(subject, Kind) else subject
        content = self.rules.card(piece)
        if not content.look and piece.role in CREATURES:
            return replace(content, look=dungeon.look_of(piece.kind, {}).words())
        return content

    def lay_out(self, subject: Kind | Piece[Any] | CardContent, frame: Frame) -> list[PendingCard]:
        content = self.content(subject)
        kind = (
            library.all_kinds(self.rules)[0].get(subject.kind)
            if isinstance(subject, Piece)
            else subject
        )
        picture = kind.picture if isinstance(kind, Kind) else ""
        look = dungeon.look_of(content.title, content.look) if content.look else None
        layouts = dungeon_layout.lay_out(content, self.rules.title, frame, bool(picture))
        return [PendingCard(each.card, look, picture) for each in layouts]

    def reference(self, frame: Frame) -> list[Card]:
        return [
            p.card(None) for content in self.rules.guide() for p in self.lay_out(content, frame)
        ]
