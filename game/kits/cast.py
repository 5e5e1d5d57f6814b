"""Everyone and everything that a party can meet in an adventure, and the cards that explain it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cards.faces.card import USUAL
from cards.faces.fronts import Subject, content_of, dungeon_fronts
from cards.maps.extras import extras
from rules.core.errors import RingsideError
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import MAX_HEROES, Adventure, Thing
from rules.dungeon.model.descriptions import CardContent, ChanceTable
from rules.dungeon.model.furniture import furniture
from rules.dungeon.model.kinds import KEY, Kind, Kinds
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of

_HANDED_OUT = ("treasure", "key", "spell", "tool")
_MOST_ROOMS = 4  # that one card names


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
    things = [(n, thing) for n, room in adventure.rooms.items() for thing in room.things]
    unplaced = extras(rules, adventure, kinds)
    things += ((each.room, each.thing) for each in unplaced if each.how in ("change", "inside"))
    things += (
        (each.room, each.thing) for each in unplaced if each.how == "given" and not each.room
    )
    things = [(n, thing) for n, thing in things if not _is_bare(thing, kinds)]
    rolled = [kind for table in tables if not table.rare for kind, _ in table.kinds]
    rare = [piece_of(rules, kind) for table in tables if table.rare for kind, _ in table.kinds]
    listed = {kind.name: kind for kind in (*library.shipped(rules).values(), *rolled)}

    made: dict[str, CardContent] = {}

    def card_of(subject: Subject) -> CardContent:
        if (key := repr(subject)) not in made:
            if isinstance(subject, Kind) and listed.get(subject.name) != subject:
                subject = rules.off_the_tables(subject)
            made[key] = replace(content_of(rules, subject), picture=_picture(subject, kinds))
        return made[key]

    def lot(sure: Sequence[Subject], maybe: Iterable[Subject] = ()) -> list[CardContent]:
        """A card for each and for all that they bring. One that is kept has a copy for each time
        that it is sure to be there, up to one a hero."""
        counts = Counter(_words(card_of(each)) for each in sure)
        cards = map(card_of, with_all_they_bring(rules, kinds, [*sure, *maybe]))
        unique = {_words(card): card for card in cards if _is_dealt(card)}
        return [
            card
            for words, card in unique.items()
            for _ in range(min(MAX_HEROES, counts[words] or 1) if card.kept else 1)
        ]

    def brought(pieces: Iterable[Piece[Any]]) -> list[Subject]:
        return [each for piece in pieces for each in rules.brings(piece, kinds)]

    party = lot([*map(card_of, heroes), *brought(heroes)])
    placed = [*_as_placed(rules, kinds, things, card_of)]
    placed += brought(piece_of(rules, kinds[thing.kind], thing) for _, thing in things)
    to_find = {_words(card) for card in map(card_of, placed) if card.kept}
    dealt = {*map(_words, party)} - to_find
    rest = [card for card in lot(placed, [*rolled, *brought(rare)]) if _words(card) not in dealt]
    return CastCards(
        sorted(party, key=lambda card: (card.sort != "hero", card.sort == "monster", card.sort)),
        [card for card in rest if card.sort in _HANDED_OUT],
        [card for card in rest if card.sort not in _HANDED_OUT],
    )


def _is_bare(thing: Thing, kinds: Kinds) -> bool:
    """Furniture with no gifts of its own, which there can be thousands of."""
    return kinds[thing.kind] == furniture().get(thing.kind) and "holds" not in thing.traits


def _is_dealt(card: CardContent) -> bool:
    """Scenery is in the key alone, and a door's key is only a token."""
    return card.sort != "scenery" and (
        card.sort != "key" or card.look.get("like") != KEY.look["like"]
    )


def _words(card: CardContent) -> str:
    return repr((card.sort, card.title, card.stats, card.text, card.table, card.look))


def _as_placed(
    rules: Ruleset[Any],
    kinds: Kinds,
    things: Sequence[tuple[int, Thing]],
    card_of: Callable[[Subject], CardContent],
) -> Iterator[Subject]:
    """What is on the card of each thing, given with its room, so that cards agree with the key.

    One that differs from its kind has a card of its own, as has treasure or a person with a name.
    """
    rooms: dict[str, list[str]] = {}
    cards = []
    for room, thing in things:
        card = card_of(piece_of(rules, rules.off_the_tables(kinds[thing.kind]), thing))
        rooms.setdefault(_words(card), []).append(str(room))
        cards.append((thing, card))
    for thing, card in cards:
        usual, where = card_of(kinds[thing.kind]), [*dict.fromkeys(rooms[_words(card)])]
        where = where * ("0" not in where)  # a gift belongs to no room
        distinct = thing.look or (thing.name and kinds[thing.kind].role == "bystander")
        if card.sort in ("treasure", "key") and (thing.name or thing.look or thing.flavor):
            yield card
        elif _words(replace(card, title=usual.title)) == _words(usual) and not distinct:
            yield usual
        else:
            place = f"Room{'s' * (len(where) > 1)} {', '.join(where)}" * (
                0 < len(where) <= _MOST_ROOMS
            )
            subtitle = [thing.kind if card.title != thing.kind else card.subtitle, place]
            card = replace(card, subtitle=" · ".join(filter(None, subtitle)))
            yield from [card] * _fits(rules, card)


def _fits(rules: Ruleset[Any], card: CardContent) -> bool:
    """The key has room for more words than a card has."""
    try:
        dungeon_fronts(rules, card, USUAL)
    except RingsideError:
        return False
    return True


def _picture(subject: Subject, kinds: Kinds) -> str:
    kind = kinds.get(subject.kind) if isinstance(subject, Piece) else subject
    return kind.picture if kind else ""
