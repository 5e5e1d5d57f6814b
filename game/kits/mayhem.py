"""Monstrous Mayhem's kit: the ring, hearts and fighters, and the extras that go with them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from cad.mayhem import packing, parts
from cad.mayhem.parts import Roster, hearts_needed, players
from cad.mayhem.pieces import monster_parts, mount_of
from cad.mayhem.sizes import BASE_THICKNESS, Piece, Sizes
from cad.part import Part
from cad.plates.making import PartFacts
from game.kits import papers
from game.kits.kit import Document, Group, Kit, Order, Section, check_roster
from game.kits.mayhem_scenes import box_steps, ring_steps, table_picture
from game.kits.parts_list import few
from game.kits.piece_scenes import figures_picture
from rules.core.errors import RingsideError
from rules.mayhem.deck import Deck, shipped
from rules.mayhem.guide import TITLE
from rules.mayhem.monster import Monster
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS


def mayhem_kit(order: Order) -> Kit:
    deck = order.deck or Deck.of(shipped())
    roster, sizes = _roster(deck), Sizes(order.tile, order.figures.height, order.printer)
    check_roster(len(roster))
    pieces = {piece: monster_parts(roster, piece, sizes, order.figures) for piece in order.pieces}
    mount = mount_of("", sizes, order.figures)
    table = replace(sizes, light=order.light, base_thickness=max(BASE_THICKNESS, mount.lift))
    sections = [
        # A ring that is not wanted need not fit the bed.
        Section(Group.RING, [] if Group.RING in order.without else parts.ring_parts(table)),
        Section(Group.TOKENS, [parts.heart_part(hearts_needed(roster), sizes)]),
        Section(Group.FIGURES, [part for each in pieces.values() for part in each]),
    ]
    notices = (
        [] if Group.PAPER in order.without else papers.emoji_notices(replace(order, deck=deck))
    )
    for group, extras in (
        (Group.DICE, lambda: parts.chart_dice_parts(roster, sizes)),
        (Group.STANDS, lambda: [parts.stand_part(players(roster), sizes)]),
        (Group.BOX, lambda: parts.box_parts(table)),
    ):
        if group not in order.without:
            try:
                sections.append(Section(group, extras(), optional=True))
            except RingsideError as error:
                notices.append(f"Left out: {error}")
    groups = frozenset(each.group for each in sections) - order.without
    if groups >= {Group.BOX, Group.FIGURES} and mount.room > sizes.tile - 2:
        notices.append(f"The box has no place for a figure wider than its {sizes.tile:g} mm tile")
    if Group.BOX in groups and not table.box_holds_ring:
        notices.append(
            "A box for the ring would not fit the bed, so this one holds everything but the ring "
            "and its ropes. With --light it holds the ring too"
        )
    figures = pieces[order.pieces[0]] * (Group.FIGURES in groups)
    dice = parts.chart_dice_parts(roster, sizes) * (Group.DICE in groups)
    fighters, their_dice = figures[:MAX_PLAYERS], dice[: 2 * MAX_PLAYERS]
    show, steps = figures_picture(figures), list(ring_steps(table))
    if groups >= {Group.FIGURES, Group.RING}:
        show = table_picture(fighters, their_dice, groups, table)
    if Group.BOX in groups:
        steps += box_steps(fighters, their_dice, hearts_needed(roster), table)
    return Kit(
        order,
        f"{TITLE}: parts for a ring with {sizes.tile:g} mm tiles",
        sections,
        _documents(order, deck, roster, sizes),
        show,
        {"At the table": _advice(order, roster)},
        notices,
        steps,
        review=partial(_review_dice, dice, sizes) if Group.BOX in groups else None,
    )


def _review_dice(dice: Sequence[Part], sizes: Sizes, made: Mapping[Part, PartFacts]) -> list[str]:
    """A die grows to fit its fullest face, so its size is known only once it is made."""
    room = round(packing.own_die(sizes), 1)
    sides = {part.file: round(max(facts.size), 1) for part, facts in made.items()}
    large = {die.file: sides[die.file] for die in dice if sides[die.file] > room}
    if not large:
        return []
    return [
        f"The box has room for dice of {room:g} mm, and the lid may not shut over these, of up to "
        f"{max(large.values()):g} mm: {few([*large])}"
    ]


def _roster(deck: Deck) -> Roster:
    """Each monster with its count. One that is asked for twice is one file, printed twice."""
    counts: Counter[Monster] = Counter()
    for monster, copies in zip(deck.monsters, deck.copies, strict=True):
        counts[monster] += copies
    return list((+counts).items())


def _documents(order: Order, deck: Deck, roster: Roster, sizes: Sizes) -> list[Document]:
    documents = papers.card_documents(order, deck)
    if Piece.STANDEE in order.pieces:
        monsters = [each for each, copies in roster for _ in range(copies)]
        draw, title = partial(_standees, monsters, sizes), "a figure for each standee base"
        tag = parts.size_tag(sizes, with_height=True)
        documents += papers.documents(order, "standees", title, draw, tag)
    pieces = partial(_paper_pieces, roster)
    documents += papers.documents(order, "paper-pieces", "paper ring, standees and hearts", pieces)
    return documents + papers.booklets(order)


def _standees(monsters: Sequence[Monster], sizes: Sizes, paper: str) -> bytes:
    from cards.paper_pieces.slotted import standee_sheets  # late, as in `papers`

    return standee_sheets(monsters, sizes, paper)


def _paper_pieces(roster: Roster, paper: str) -> bytes:
    from cards.paper_pieces.mayhem import mayhem_pieces

    return mayhem_pieces(roster, paper)


def _advice(order: Order, roster: Roster) -> list[str]:
    seats = players(roster)
    advice = [f"Bring {seats} red dice and {seats} blue dice: one of each for every player."]
    if Group.DICE not in order.without:
        advice[0] += " A monster's own dice can take their place."
    if Group.TOKENS not in order.without:
        advice.append(_hearts(roster))
    if len(order.pieces) > 1:
        advice.append(f"A monster needs only one piece: {' or '.join(order.pieces)}.")
    if Piece.STANDEE in order.pieces:
        advice.append("Fold each standee, and push it into its base with FRONT toward the arrow.")
    return advice


def _hearts(roster: Roster) -> str:
    if sum(copies for _, copies in roster) == 1:
        return "The hearts are for this monster alone; its opponent needs its own."
    if players(roster) == MIN_PLAYERS:
        return "There is one heart for each point of the two monsters' Health."
    return (
        f"The hearts are enough for a rumble of {players(roster)}. "
        f"Any match of two needs at most {hearts_needed(roster, MIN_PLAYERS)}."
    )
