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
from cards.maps.checks import printable
from cards.maps.extras import extras
from cards.needs import RoomPieces
from cards.paper_pieces.dungeon import PaperFigure
from game.kits.cast import CastCards, cast_cards, with_all_they_bring
from game.kits.furniture import FurnitureCounts, as_furniture, count_furniture
from rules.core.errors import located
from rules.core.user_files.monster_library import Deck
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import clauses
from rules.dungeon.model.descriptions import ChanceTable, role_label
from rules.dungeon.model.furniture import spoken_name
from rules.dungeon.model.kinds import Kind, Kinds, of_role
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES

T = TypeVar("T")
Occupants = Sequence[RoomPieces]  # for each that can be in a room, all the forms that it takes


class NeededFigure(NamedTuple):
    """Pieces that would come out alike, as all potions do, are one figure."""

    name: str  # for a prop, its likeness
    look: Look
    monster: bool
    copies: int

    @property
    def shape(self) -> "_Shape":
        return _Shape(self.look, self.look.size, self.monster)


@dataclass(frozen=True)
class Inventory:
    """The figures, counters and cards that are needed, and the rooms that need them."""

    stands_for: Mapping[NeededFigure, Sequence[str]]  # the names of kinds
    standees: Sequence[PaperFigure]  # and the paper tokens of props
    counters: Mapping[str, int] = field(default_factory=dict)
    heroes: RoomPieces = ()
    rooms: Sequence[RoomPieces] = ()
    occupants: Sequence[Occupants] = ()  # of the same rooms
    adventures: Sequence[Adventure] = ()
    cards: Deck[Any] | None = None  # None for all that the game ships with
    cast: CastCards | None = None  # an adventure's cards again, by when they are wanted
    notices: Sequence[str] = ()
    # How many of a figure's copies are wanted only for what may wander in.
    wanderers: Mapping[NeededFigure, int] = field(default_factory=dict)
    furniture: FurnitureCounts = field(default_factory=FurnitureCounts)  # of one adventure

    @property
    def figures(self) -> list[NeededFigure]:
        return [*self.stands_for]


def inventory(
    game: str,
    adventure: Adventure | None = None,
    whole_map: bool = False,
    party: Sequence[Piece[Any]] = (),
) -> Inventory:
    """What one adventure needs, or else the game's every kind and every shipped adventure.

    With no party, it is for the ready-made heroes.
    """
    rules, needs = DUNGEON_GAMES[game], PRINTED_DUNGEONS[game].needs
    shipped = library.shipped(rules)
    heroes = [*party] or [piece_of(rules, kind) for kind in of_role(shipped, "hero")]
    occupants: list[Occupants]
    tables: Sequence[ChanceTable] = ()
    furniture = FurnitureCounts()
    if adventure:
        adventures, (stock, notices) = [adventure], library.all_kinds(rules)
        kinds = adventure.kinds_with(stock)
        occupants = _rooms(rules, adventure, kinds, whole_map)
        furniture = count_furniture(rules, adventure, kinds, whole_map)
        on_tables, unprintable = printable(stock)
        tables = rules.chance_tables(adventure, on_tables, party)
        notices = [*notices, *(unprintable if tables else ())]
        cast = cast_cards(rules, adventure, kinds, heroes, tables)
    else:
        adventures, notices, kinds, cast = shipped_adventures(rules), [], shipped, None
        occupants = [[[piece_of(rules, kind)]] for kind in shipped.values() if kind.role != "hero"]
        occupants += (r for it in adventures for r in _rooms(rules, it, it.kinds_with(shipped)))
    rooms: list[RoomPieces] = [[piece for forms in room for piece in forms] for room in occupants]
    rolled, rare = (_bands(rules, [t for t in tables if t.rare is way]) for way in (False, True))
    bands = [*rolled, *rare]
    counters = most(Counter(needs.counters(room)) for room in rooms)
    figures = _figures([heroes, *rooms, *bands], needs.props)
    keyed = {f.shape: f.copies for f in _figures([heroes, *rooms], needs.props)} if bands else {}
    spare = {figure: figure.copies - keyed.get(figure.shape, 0) for figure in figures if bands}
    wanderers = {figure: count for figure, count in spare.items() if count}
    on_paper = [heroes, *rooms, *rolled]
    on_paper += ([each] for each in _made_in_play(rules, kinds, on_paper))
    standees = _paper_figures(on_paper, needs.props, kinds, named_treasure=bool(adventure))
    if stand_ins := max(map(len, rare), default=0):
        standees.append(PaperFigure("Wanderer", None, False, stand_ins))
    cards = Deck.of(cast.all) if cast else None
    return Inventory(
        figures,
        standees,
        counters,
        heroes,
        rooms,
        occupants,
        adventures,
        cards,
        cast,
        notices,
        wanderers,
        furniture,
    )


def inventory_of_deck(game: str, deck: Deck[Kind]) -> Inventory:
    """The figures of a deck, each as often as it has copies."""
    rules = DUNGEON_GAMES[game]
    room = [piece for kind, n, _ in deck.entries() for piece in [piece_of(rules, kind)] * n]
    standees = _paper_figures([room], {}, {kind.name: kind for kind in deck.monsters})
    return Inventory(_figures([room], {}), standees, cards=deck)


def most(counts: Iterable[Counter[T]]) -> Counter[T]:
    return reduce(or_, counts, Counter())


def _rooms(
    rules: Ruleset[Any], adventure: Adventure, kinds: Kinds, whole_map: bool = False
) -> list[Occupants]:
    """All but furniture that can be in each room, with those whom the story brings there."""
    rooms = {n: [[thing] for thing in room.things] for n, room in adventure.rooms.items()}
    placed = [(n, thing) for n, room in adventure.rooms.items() for thing in room.things]
    for extra in extras(rules, adventure, kinds):
        there = rooms.setdefault(extra.room, [])
        if extra.how in ("change", "disguise"):
            namesakes = (it for it in there if (it[0].name or it[0].kind) == extra.source)
            min(namesakes, key=len).append(extra.thing)
        # A gift goes straight to a hero, and needs a token only if the whole party carries it.
        elif extra.how != "given" or kinds[extra.thing.kind].role == "key":
            there.append([extra.thing])
    story = {clause for *_, clause in clauses(adventure) if not whole_map}
    allies = {each.what for each in story if each.verb == "turn" and each.other == "ally"}
    visits = {(each.what, each.other) for each in story if each.verb == "arrive"}
    travellers = allies | {name for name, room in visits if room}
    for home, thing in placed:
        if (name := thing.name or thing.kind) in travellers:
            for number, things in rooms.items():
                things += [[thing]] * (
                    number != home and (name in allies or (name, str(number)) in visits)
                )
    pieces = [
        [
            [piece_of(rules, kinds[it.kind], it) for it in forms if not as_furniture(it, kinds)]
            for forms in things
        ]
        for things in rooms.values()
    ]
    return [[forms for room in pieces for forms in room]] if whole_map or not pieces else [*pieces]


def _bands(rules: Ruleset[Any], tables: Sequence[ChanceTable]) -> list[RoomPieces]:
    """What one roll may put on the map. Treasure goes straight to a hero."""
    rows = (row for table in tables for row in table.kinds)
    return [[piece_of(rules, kind)] * count for kind, count in rows if kind.role != "treasure"]


def _made_in_play(rules: Ruleset[Any], kinds: Kinds, rooms: Sequence[RoomPieces]) -> RoomPieces:
    """What these summon or pass for."""
    pieces = [piece for room in rooms for piece in room]
    first = (each for piece in pieces for each in rules.brings(piece, kinds))
    brought = with_all_they_bring(rules, kinds, first)
    made = (piece_of(rules, each) if isinstance(each, Kind) else each for each in brought)
    return [p for p in made if isinstance(p, Piece) and p.role in ("monster", "scenery")]


def _name(piece: Piece[Any]) -> str:
    return piece.name if piece.role in ("hero", "bystander") else spoken_name(piece.kind)


def _paper_figures(
    rooms: Sequence[RoomPieces],
    carried: Mapping[str, int],
    kinds: Kinds,
    named_treasure: bool = False,
) -> list[PaperFigure]:
    """A standee has its kind's name, unless it is a person's or has a look of its own.
    Props that look alike share
    their tokens, except that with `named_treasure` each treasure, story item and piece of scenery
    has its own."""

    def key_of(piece: Piece[Any]) -> tuple[str, str, str]:
        unusual = piece.kind in kinds and piece.look != kinds[piece.kind].look
        own_name = piece.role != "scenery" and (named(piece) or unusual)
        return piece.name if own_name else _name(piece), piece.role, repr(piece.look) * unusual

    def named(piece: Piece[Any]) -> bool:
        special = piece.role in ("treasure", "scenery") or role_label(piece) == "Item"
        return named_treasure and special

    def picture(piece: Piece[Any]) -> str:
        return kinds[piece.kind].picture if piece.kind in kinds else ""

    pieces = {key_of(p): p for room in rooms for p in room if p.role != "spell"}
    looks = {key: _look(p.kind, p.look) for key, p in pieces.items()}
    own = {key: p for key, p in pieces.items() if picture(p) or named(p) or not looks[key].prop}
    counts = most(Counter(map(key_of, room)) for room in rooms)
    figures = [
        PaperFigure(key[0], looks[key], p.side == "party", counts[key], picture(p))
        for key, p in own.items()
    ]
    props = [[p for p in room if key_of(p) not in own] for room in rooms]
    for prop, names in _figures(props, carried).items():
        name = prop.name if len(names) > 1 else names[0]
        figures.append(PaperFigure(name, prop.look, False, prop.copies))
    return figures


class _Shape(NamedTuple):
    """Pieces with the same shape are printed from one file."""

    look: Look
    size: float  # kept apart, as two looks of different sizes are equal
    monster: bool


def _figures(
    rooms: Sequence[RoomPieces], carried: Mapping[str, int]
) -> dict[NeededFigure, list[str]]:
    shapes: dict[tuple[str, bool, str], _Shape] = {}
    counts: Counter[_Shape] = Counter()
    for room in rooms:
        in_room: Counter[_Shape] = Counter()
        for piece in room:
            if piece.role != "spell":
                key = _name(piece), piece.role == "monster", repr(piece.look)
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
        figures[NeededFigure(name, look, shape.monster, count)] = names
    return figures


def _look(name: str, words: Mapping[str, str]) -> Look:
    with located(name):
        return look_of(name, words)


def _shape(name: str, words: Mapping[str, str], monster: bool) -> _Shape:
    look = _look(name, words)
    if look.prop:
        return _Shape(look_of(name, {"like": look["like"]}), look.size, False)  # without its dyes
    return _Shape(look, look.size, monster)
