"""Everyone and everything that a party can meet in an adventure, and the cards that explain it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from cards.faces.fronts import Subject, content_of
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.descriptions import CardContent, ChanceTable
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of

_HANDED_OUT = ("treasure", "spell", "tool")


@dataclass(frozen=True)
class CastCards:
    """An adventure's cards, in the order in which they are wanted at the table."""

    party: Sequence[CardContent] = ()  # the heroes, and all that they set out with
    finds: Sequence[CardContent] = ()  # treasure, and the monsters' spells
    others: Sequence[CardContent] = ()  # monsters, traps and people

    @property
    def all(self) -> list[CardContent]:
        return [*self.party, *self.finds, *self.others]


def with_all_they_bring(
    rules: Ruleset[Any], kinds: Kinds, first: Iterable[Subject]
) -> list[Subject]:
    """These, what they bring into play, what that brings, and so on."""
    found: dict[str, Subject] = {}
    queue = list(first)
    for subject in queue:
        if (key := repr(subject)) not in found:
            found[key] = subject
            if not isinstance(subject, CardContent):
                piece = piece_of(rules, subject) if isinstance(subject, Kind) else subject
                queue += rules.brings(piece, kinds)
    return [*found.values()]


def cast_cards(
    rules: Ruleset[Any],
    adventure: Adventure,
    kinds: Kinds,
    heroes: Sequence[Piece[Any]],
    tables: Sequence[ChanceTable],
) -> CastCards:
    things = [thing for room in adventure.rooms.values() for thing in room.things]
    rolled = [kind for table in tables if not table.rare for kind, _ in table.kinds]
    rare = [piece_of(rules, kind) for table in tables if table.rare for kind, _ in table.kinds]
    # A thing's own keys may give it spells or treasure that its kind has not.
    placed = [piece_of(rules, kinds[thing.kind], thing) for thing in things]
    met: list[Subject] = [*(_kind_on_card(thing, kinds) for thing in things), *rolled]
    met += (each for piece in (*placed, *rare) for each in rules.brings(piece, kinds))
    listed = {kind.name: kind for kind in (*library.shipped(rules).values(), *rolled)}

    def cards(first: Iterable[Subject]) -> dict[str, CardContent]:
        made = {}
        for subject in with_all_they_bring(rules, kinds, first):
            if isinstance(subject, Kind) and listed.get(subject.name) != subject:
                subject = rules.off_the_tables(subject)
            card = replace(content_of(rules, subject), picture=_picture(subject, kinds))
            if card.sort not in ("scenery", "key"):
                made[repr((card.sort, card.title, card.stats, card.text))] = card
        return made

    party = cards(heroes)
    rest = [card for key, card in cards(met).items() if key not in party]
    return CastCards(
        sorted(
            party.values(),
            key=lambda card: (card.sort != "hero", card.sort == "monster", card.sort),
        ),
        [card for card in rest if card.sort in _HANDED_OUT],
        [card for card in rest if card.sort not in _HANDED_OUT],
    )


def _kind_on_card(thing: Thing, kinds: Kinds) -> Kind:
    """Players keep a treasure's card, so one with a name of its own has a card of its own."""
    kind = kinds[thing.kind]
    if kind.role == "treasure" and thing.name:
        return structs.replace(kind, name=thing.name, traits=kind.traits | thing.traits)
    return kind


def _picture(subject: Subject, kinds: Kinds) -> str:
    kind = kinds.get(subject.kind) if isinstance(subject, Piece) else subject
    return kind.picture if kind else ""
