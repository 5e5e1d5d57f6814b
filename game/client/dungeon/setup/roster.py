"""Who is going: new heroes of the ready-made kinds, and those of a saved party."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from game.client.dialogs.names import checked_name
from game.client.dungeon.saved_party import SavedParty
from game.client.window.settings import LastSetup
from rules.core.text import MAX_NAME
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import MAX_HEROES
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.kinds import Kind, Kinds, of_role
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of

USUAL_HEROES = 3


@dataclass(eq=False)
class Recruit:
    """A hero in the roster. A `typed` name takes the place of the name of the `piece`."""

    piece: Piece[Any]
    card: CardContent
    veteran: bool = False  # of the saved party
    typed: str = ""

    @property
    def name(self) -> str:
        return self.typed.strip() or self.piece.name

    def named(self) -> Piece[Any]:
        """A copy of the piece, under its final name. Raises RingsideError for a bad name."""
        hero = self.piece.copy()
        if self.typed.strip():
            hero.name = checked_name(self.typed, "a hero's name")
        return hero


class Roster:
    """The heroes who are going. A dropped veteran stays at home, and can be added again."""

    def __init__(self, rules: Ruleset[Any], kinds: Kinds) -> None:
        self.rules, self.kinds = rules, kinds
        self.going: list[Recruit] = []
        self.at_home: list[Recruit] = []

    def start_afresh(self, usual: LastSetup) -> None:
        self.going, self.at_home = [], []
        heroes = {kind.name: kind for kind in of_role(self.kinds, "hero")}
        known = [(kind, name) for kind, name in usual.heroes if kind in heroes][:MAX_HEROES]
        for kind, name in known or [(kind, "") for kind in heroes][:USUAL_HEROES]:
            self.take_on(self.recruit(heroes[kind]), len(self.going))
            self.going[-1].typed = name[:MAX_NAME] if name.isprintable() else ""

    def welcome(self, newcomers: Sequence[str]) -> None:
        """Put these kinds of hero at the head of the party. No veteran is left out for them."""
        heroes = {kind.name: kind for kind in of_role(self.kinds, "hero")}
        for name in newcomers:
            if name in heroes and all(e.piece.kind != name for e in (*self.going, *self.at_home)):
                recruit = self.recruit(heroes[name])
                leaving = self._making_way_for(recruit)
                if not any(each.veteran for each in leaving):
                    self.going = [each for each in self.going if each not in leaving]
                    self.take_on(recruit, len(self.going))
                    self.going.insert(0, self.going.pop())

    def _making_way_for(self, recruit: Recruit) -> list[Recruit]:
        """One who cannot go with them; or a nameless ready-made hero; or a full party's last."""
        going, shipped = self.going, library.shipped(self.rules)
        objection = self.rules.party_objection
        rivals = [each for each in going if objection((each.piece, recruit.piece), frozenset())]
        spare = [e for e in going if e.piece.kind in shipped and not (e.veteran or e.typed)]
        return (rivals or spare * (len(going) >= USUAL_HEROES) or going[MAX_HEROES - 1 :])[-1:]

    def load(self, saved: SavedParty) -> None:
        everyone = [*saved.party.heroes, *saved.party.at_home]
        veterans = [Recruit(hero, self.rules.card(hero), veteran=True) for hero in everyone]
        going = min(MAX_HEROES, len(saved.party.heroes))
        self.going, self.at_home = veterans[:going], veterans[going:]

    def refresh(self) -> None:
        """Rebuild the new heroes from their kinds, which may have been edited."""
        for each in self.going:
            if not each.veteran and (kind := self.kinds.get(each.piece.kind)):
                fresh = self.recruit(kind)
                fresh.piece.name = each.piece.name
                each.piece, each.card = fresh.piece, fresh.card

    def recruit(self, kind: Kind) -> Recruit:
        piece = piece_of(self.rules, kind)
        return Recruit(piece, self.rules.card(piece))

    def candidates(self) -> list[Recruit]:
        """The heroes who can be added: those at home, the user's own, then the shipped ones."""
        shipped = library.shipped(self.rules)
        kinds = sorted(of_role(self.kinds, "hero"), key=lambda kind: kind.name in shipped)
        return [*self.at_home, *map(self.recruit, kinds)]

    def take_on(self, recruit: Recruit, seat: int) -> None:
        """Seat a hero in place of whoever is there. A name typed for the seat is kept."""
        if seat < len(self.going):
            if not (recruit.veteran or self.going[seat].veteran):
                recruit.typed = self.going[seat].typed
            self.drop(seat)
        if recruit.veteran:
            self.at_home.remove(recruit)
        else:
            taken = {each.name.casefold() for each in (*self.going, *self.at_home)}
            first = recruit.piece.name
            names = (first if n == 1 else f"{first[: MAX_NAME - 3]} {n}" for n in count(1))
            recruit.piece.name = next(name for name in names if name.casefold() not in taken)
        self.going.insert(seat, recruit)

    def drop(self, seat: int) -> None:
        if (dropped := self.going.pop(seat)).veteran:
            self.at_home.append(dropped)

    def party(self) -> tuple[Piece[Any], ...]:
        return tuple(recruit.named() for recruit in self.going)
