"""A dungeon game's kit. It holds what the fullest room needs, since play goes room by room."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial, reduce
from operator import or_
from typing import Any, TypeVar

from cad.dungeon import parts, planner
from cad.dungeon.sizes import ONE_DIAL, TWO_DIALS
from cad.dungeon.tiles import Layout
from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cad.part import Part
from cad.printer import Printer
from cards.kits import papers
from cards.kits.kit import Document, Group, Kit, Order, Section, Show, check_roster
from cards.kits.needs import Needs, Room
from cards.kits.scenes import company
from rules.core.decks import Deck
from rules.core.errors import located
from rules.dungeon import library
from rules.dungeon.adventure import MAX_HEROES, Adventure
from rules.dungeon.adventure_file import shipped_adventures
from rules.dungeon.grid import Grid
from rules.dungeon.kinds import KEY, Kind, Kinds, of_role
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import piece_of
from rules.dungeon.state import Piece
from rules.dungeon.words import listed
from rules.games import DUNGEON_GAMES

T = TypeVar("T")
_ON_SHOW = 12


def dungeon_kit(needs: Needs, order: Order) -> Kit:
    from cad.dice.parts import die_part

    rules = DUNGEON_GAMES[order.game]
    if order.deck:
        return _monsters_kit(rules, order, order.deck)
    shipped = library.shipped(rules)
    heroes = [piece_of(rules, kind) for kind in of_role(shipped, "hero")]
    if adventure := order.adventure:
        adventures, (stock, notices) = [adventure], library.stock(rules)
        kinds = _kinds_of(adventure, stock)
        rooms = _rooms(rules, adventure, kinds)
        rooms = [[piece for room in rooms for piece in room]] if order.whole_map else rooms
        met = dict.fromkeys(piece.kind for room in [heroes, *rooms] for piece in room)
        cards = [kinds[name] for name in met if kinds[name].role not in ("scenery", "key")]
        deck = Deck(cards, [1] * len(cards), [], [adventure.name] * len(cards))
        tiles = "the whole map" if order.whole_map else "tiles to lay room by room"
        title = f"{adventure.name}: parts for {rules.title}, with {tiles}"
    else:
        adventures, notices, deck = shipped_adventures(rules), [], None
        rooms = [r for each in adventures for r in _rooms(rules, each, _kinds_of(each, shipped))]
        rooms += [[piece_of(rules, kind)] for kind in shipped.values() if kind.role != "hero"]
        title = f"{rules.title}: parts for the whole game"

    printer, rooms = order.printer, rooms or [[]]
    figures, tokens = _figures([heroes, *rooms], printer, needs.props)
    counters = _most(Counter(needs.counters(room)) for room in rooms)
    tokens += [parts.counter_part(word, count, printer) for word, count in counters.items()]
    layouts = [] if Group.TILES in order.without else _layouts(adventures, order.whole_map)
    tile_counts = _most(layout.counts for layout in layouts)
    sections = [
        Section(Group.TILES, parts.tile_parts(tile_counts, printer, order.solid)),
        Section(Group.FIGURES, figures),
        Section(Group.TOKENS, tokens),
        Section(Group.DIALS, _dials(needs, heroes, rooms, printer), optional=True),
        Section(Group.DICE, [die_part(*each, printer) for each in needs.dice.items()], True),
    ]
    documents = _documents(order, deck, needs, heroes)
    advice = {"At the table": _advice(order, needs, adventures)}
    return Kit(order, title, sections, documents, _show(order, figures, layouts), advice, notices)


def _monsters_kit(rules: Ruleset[Any], order: Order, deck: Deck[Kind]) -> Kit:
    wanted = [(kind, n) for kind, n in zip(deck.monsters, deck.copies, strict=True) if n]
    check_roster(len({repr(kind) for kind, _ in wanted}))
    room = [piece for kind, copies in wanted for piece in [piece_of(rules, kind)] * copies]
    figures, tokens = _figures([room], order.printer, {})
    sections = [Section(Group.FIGURES, figures), Section(Group.TOKENS, tokens)]
    show = _show(order, figures, [])
    return Kit(order, f"{rules.title}: figures", sections, _cards(order, deck), show)


def _kinds_of(adventure: Adventure, stock: Kinds) -> Kinds:
    return {KEY.name: KEY, **stock, **{kind.name: kind for kind in adventure.kinds}}


def _rooms(rules: Ruleset[Any], adventure: Adventure, kinds: Kinds) -> list[Room]:
    """As the largest party finds them."""
    return [
        [piece_of(rules, kinds[thing.kind], thing) for thing in room.things]
        for room in adventure.rooms.values()
    ]


def _most(counts: Iterable[Counter[T]]) -> Counter[T]:
    return reduce(or_, counts, Counter())


def _figures(
    rooms: Sequence[Room], printer: Printer, props: Mapping[str, int]
) -> tuple[list[Part], list[Part]]:
    """Figures, then tokens. Those that would come out alike, as potions do, are one part."""
    names: dict[tuple[Look, float, bool], str] = {}

    def mould(name: str, words: Mapping[str, str], hero: bool = False) -> tuple[Look, float, bool]:
        with located(name):
            look = look_of(name, words)
        if look.prop:
            like = look["like"]
            name, look = like.replace("-", " ").capitalize(), look_of(like, {"like": like})
        names.setdefault((look, look.size, hero), name)
        return look, look.size, hero

    counts = _most(
        Counter(mould(p.kind, p.look, p.role == "hero") for p in room if p.role != "spell")
        for room in rooms
    )
    counts += {mould(word, {"like": word}): count for word, count in props.items()}
    made: dict[str, Part] = {}
    for (look, size, hero), count in counts.items():
        part = parts.figure_part(names[look, size, hero], look, count, printer, hero)
        stem, number = part.stem, 1
        while stem in made:
            number += 1
            stem = f"{part.stem}-{number}"
        made[stem] = replace(part, stem=stem)
    props_made = [look.prop is not None for look, _, _ in counts]
    pairs = list(zip(made.values(), props_made, strict=True))
    return [part for part, prop in pairs if not prop], [part for part, prop in pairs if prop]


def _dials(needs: Needs, heroes: Room, rooms: Sequence[Room], printer: Printer) -> list[Part]:
    """One for each of a full party, and for each monster of the fullest room."""
    party = [max(map(needs.highest, heroes))] * MAX_HEROES
    tables = [party + [needs.highest(p) for p in room if p.role == "monster"] for room in rooms]
    dials = []
    for scale in (range(1, ONE_DIAL + 1), range(ONE_DIAL + 1, TWO_DIALS + 1)):
        wanted = [[n for n in table if min(n, TWO_DIALS) in scale] for table in tables]
        if count := max(map(len, wanted)):
            highest = min(TWO_DIALS, max(n for table in wanted for n in table))
            dials += parts.dial_parts(needs.stat, highest, count, printer)
    return dials


def _layouts(adventures: Sequence[Adventure], whole_map: bool) -> list[Layout]:
    grids = [Grid(adventure.rows) for adventure in adventures]
    if whole_map:
        return [*map(planner.whole_map, grids)]
    return [layout for grid in grids for layout in planner.reusable_set(grid).layouts.values()]


def _show(order: Order, figures: Sequence[Part], layouts: Sequence[Layout]) -> Show | None:
    figures = [] if Group.FIGURES in order.without else figures[:_ON_SHOW]
    layout = max(layouts, key=lambda each: len(each.counts), default=None)
    if not figures and not layout:
        return None
    return Show(figures, partial(company, layout=layout, printer=order.printer, solid=order.solid))


def _cards(order: Order, deck: Deck[Kind] | None) -> list[Document]:
    return [
        Document(
            f"cards-{paper}.pdf",
            "the cards, with the rules in brief",
            partial(papers.dungeon_cards, order.game, deck, paper),
        )
        for paper in order.papers
    ]


def _documents(
    order: Order, deck: Deck[Kind] | None, needs: Needs, heroes: Sequence[Piece[Any]]
) -> list[Document]:
    documents = _cards(order, deck)
    for paper in order.papers:
        if needs.sheets:
            sheets = partial(needs.sheets, heroes, paper)
            documents.append(Document(f"heroes-{paper}.pdf", "the ready-made heroes", sheets))
    return documents


def _advice(order: Order, needs: Needs, adventures: Sequence[Adventure]) -> list[str]:
    dice = listed([f"{n} d{sides}s" if n > 1 else f"a d{sides}" for sides, n in needs.dice.items()])
    advice = [f"Bring or print {dice}. A pencil can keep {needs.stat} in place of the dials."]
    if not order.whole_map:
        names = listed([adventure.name for adventure in adventures])
        advice.append(
            f"There are tiles, figures and tokens enough for any one room of {names}, with up to "
            f"{MAX_HEROES} heroes. When the party moves on, take the room up and lay the next."
        )
    if not order.adventure:
        advice.append("`ringside dungeon print ADVENTURE --only paper` gives maps and room plans.")
    return advice
