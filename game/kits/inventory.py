"""How many of each figure, token and counter a dungeon game needs, in plastic or on paper.

Play goes room by room, so it is the most that any one room holds for the largest party, or
that may wander in at once.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Any, NamedTuple, TypeVar

from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cards.games import PRINTED_DUNGEONS
from cards.needs import RoomPieces
from rules.core.errors import located
from rules.core.user_files.monster_library import Deck
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kind, Kinds, of_role
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES

T = TypeVar("T")


class NeededFigure(NamedTuple):
    """Pieces that would come out alike, as all potions do, are one figure."""

    name: str  # for a prop, its likeness
    look: Look
    hero: bool
    copies: int

    @property
    def shape(self) -> "_Shape":
        return _Shape(self.look, self.look.size, self.hero)


@dataclass(frozen=True)
class Inventory:
    """The figures, counters and cards that are needed, and the rooms that need them."""

    stands_for: Mapping[NeededFigure, Sequence[str]]  # the names of kinds
    counters: Mapping[str, int] = field(default_factory=dict)
    heroes: RoomPieces = ()
    rooms: Sequence[RoomPieces] = ()
    adventures: Sequence[Adventure] = ()
    cards: Deck[Kind] | None = None  # None for all that the game ships with
    notices: Sequence[str] = ()
    # How many of a figure's copies are wanted only for what may wander in.
    wanderers: Mapping[NeededFigure, int] = field(default_factory=dict)

    @property
    def figures(self) -> list[NeededFigure]:
        return [*self.stands_for]


def inventory(game: str, adventure: Adventure | None = None, whole_map: bool = False) -> Inventory:
    """What one adventure needs, or else the game's every kind and every shipped adventure."""
    rules, needs = DUNGEON_GAMES[game], PRINTED_DUNGEONS[game].needs
    shipped = library.shipped(rules)
    heroes = [piece_of(rules, kind) for kind in of_role(shipped, "hero")]
    rooms: list[RoomPieces]
    bands: list[RoomPieces] = []
    if adventure:
        adventures, (stock, notices) = [adventure], library.all_kinds(rules)
        kinds = adventure.kinds_with(stock)
        rooms = _rooms(rules, adventure, kinds) or [[]]
        rooms = [[piece for room in rooms for piece in room]] if whole_map else rooms
        chance = needs.wanderers(adventure, kinds) if needs.wanderers else {}
        bands = [[piece_of(rules, kinds[name])] * count for name, count in chance.items()]
        names = dict.fromkeys(piece.kind for room in [heroes, *rooms, *bands] for piece in room)
        met = (kinds[name] for name in names)
        cards = Deck.of(kind for kind in met if kind.role not in ("scenery", "key"))
    else:
        adventures, notices, cards = shipped_adventures(rules), [], None
        rooms = [[piece_of(rules, kind)] for kind in shipped.values() if kind.role != "hero"]
        rooms += [r for each in adventures for r in _rooms(rules, each, each.kinds_with(shipped))]
    counters = most(Counter(needs.counters(room)) for room in rooms)
    figures = _figures([heroes, *rooms, *bands], needs.props)
    keyed = {f.shape: f.copies for f in _figures([heroes, *rooms], needs.props)} if bands else {}
    spare = {figure: figure.copies - keyed.get(figure.shape, 0) for figure in figures if bands}
    wanderers = {figure: count for figure, count in spare.items() if count}
    return Inventory(figures, counters, heroes, rooms, adventures, cards, notices, wanderers)


def inventory_of_deck(game: str, deck: Deck[Kind]) -> Inventory:
    """The figures of a deck, each as often as it has copies."""
    rules = DUNGEON_GAMES[game]
    room = [piece for kind, n, _ in deck.entries() for piece in [piece_of(rules, kind)] * n]
    return Inventory(_figures([room], {}), cards=deck)


def most(counts: Iterable[Counter[T]]) -> Counter[T]:
    return reduce(or_, counts, Counter())


def _rooms(rules: Ruleset[Any], adventure: Adventure, kinds: Kinds) -> list[RoomPieces]:
    return [
        [piece_of(rules, kinds[thing.kind], thing) for thing in room.things]
        for room in adventure.rooms.values()
    ]


class _Shape(NamedTuple):
    """Pieces with the same shape are printed from one file."""

    look: Look
    size: float  # kept apart, as two looks of different sizes are equal
    hero: bool


def _figures(
    rooms: Sequence[RoomPieces], carried: Mapping[str, int]
) -> dict[NeededFigure, list[str]]:
    shapes: dict[tuple[str, bool, str], _Shape] = {}
    counts: Counter[_Shape] = Counter()
    for room in rooms:
        in_room: Counter[_Shape] = Counter()
        for piece in room:
            if piece.role != "spell":
                key = piece.kind, piece.role == "hero", repr(piece.look)
                shapes[key] = shapes.get(key) or _shape(piece.kind, piece.look, key[1])
                in_room[shapes[key]] += 1
        counts |= in_room
    for like, count in carried.items():
        shapes[like.capitalize(), False, ""] = shape = _shape(like, {"like": like}, False)
        counts[shape] += count
    figures = {}
    for shape, count in counts.items():
        names = [*{name: 0 for (name, _, _), each in shapes.items() if each == shape}]
        look = shape.look
        name = look["like"].replace("-", " ").capitalize() if look.prop else names[0]
        figures[NeededFigure(name, look, shape.hero, count)] = names
    return figures


def _shape(name: str, words: Mapping[str, str], hero: bool) -> _Shape:
    with located(name):
        look = look_of(name, words)
    if look.prop:
        return _Shape(look_of(name, {"like": look["like"]}), look.size, False)  # without its dyes
    return _Shape(look, look.size, hero)
