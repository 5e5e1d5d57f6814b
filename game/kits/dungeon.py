"""A dungeon game's kit: for some of its monsters, for an adventure, or for the whole game."""

from collections.abc import Sequence
from functools import partial

from cad.dice.parts import die_part
from cad.dungeon import parts, planner
from cad.dungeon.tiles import Layout
from cad.part import Part
from cards.games import PRINTED_DUNGEONS
from cards.needs import Needs
from game.kits import papers
from game.kits.dungeon_paper import dungeon_paper
from game.kits.dungeon_pieces import party_dials, piece_parts
from game.kits.inventory import Inventory, inventory, inventory_of_deck, most
from game.kits.kit import Group, Kit, Order, Section, SetPicture, check_roster
from game.kits.scenes import room_scene
from rules.core.phrases import listed
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure

_MOST_FIGURES_SHOWN = 12
_MOST_TILES_SHOWN = 600


def dungeon_kit(order: Order) -> Kit:
    game = PRINTED_DUNGEONS[order.game]
    title, needs, printer = game.title, game.needs, order.printer
    if order.deck:
        found = inventory_of_deck(order.game, order.deck)
        check_roster(len(found.figures))
        pieces = piece_parts(found, order)
        sections = [Section(group, each) for group, each in pieces.items()]
        cards = papers.card_documents(order, found.cards)
        return Kit(
            order,
            f"{title}: figures",
            sections,
            cards,
            _set_picture(order, pieces[Group.FIGURES], []),
            notices=[] if Group.PAPER in order.without else papers.emoji_notices(order),
        )

    found = inventory(order.game, order.adventure, order.whole_map, order.party)
    pieces = piece_parts(found, order)
    layouts = [] if Group.TILES in order.without else _layouts(found.adventures, order.whole_map)
    tiles = parts.tile_parts(most(layout.counts for layout in layouts), printer, order.solid)
    dice = [die_part(sides, count, printer) for sides, count in needs.dice.items()]
    sections = [
        Section(Group.TILES, tiles),
        *(Section(group, each, group is Group.WANDERERS) for group, each in pieces.items()),
        Section(Group.DIALS, party_dials(needs, found, printer), optional=True),
        Section(Group.DICE, dice, optional=True),
    ]
    name = order.adventure.name if order.adventure else title
    if order.adventure:
        extent = "the whole map" if order.whole_map else "room by room"
        title = f"{name}: parts for {title}, {extent}"
    else:
        title = f"{title}: parts for the whole game"
    documents, notices = dungeon_paper(order, name, found)
    show = _set_picture(order, pieces[Group.FIGURES], layouts)
    advice = {"At the table": _advice(order, needs, found)}
    return Kit(order, title, sections, documents, show, advice, [*found.notices, *notices])


def _layouts(adventures: Sequence[Adventure], whole_map: bool) -> list[Layout]:
    grids = [Grid(adventure.rows) for adventure in adventures]
    if whole_map:
        return [*map(planner.whole_map, grids)]
    return [layout for grid in grids for layout in planner.reusable_set(grid).layouts.values()]


def _set_picture(
    order: Order, figures: Sequence[Part], layouts: Sequence[Layout]
) -> SetPicture | None:
    """A picture of the figures in the largest room that is not too large to make out."""
    figures = [] if Group.FIGURES in order.without else figures[:_MOST_FIGURES_SHOWN]
    small = (layout for layout in layouts if len(layout.laid) <= _MOST_TILES_SHOWN)
    layout = max(small, key=lambda each: sum(len(laid.squares) for laid in each.laid), default=None)
    if not figures and not layout:
        return None
    return SetPicture(
        figures, partial(room_scene, layout=layout, printer=order.printer, solid=order.solid)
    )


def _advice(order: Order, needs: Needs, found: Inventory) -> list[str]:
    advice = [
        f"Bring or print {needs.dice_in_words}. "
        f"A pencil can keep {needs.stat} in place of the dials."
    ]
    if not order.whole_map:
        names = listed([adventure.name for adventure in found.adventures])
        advice.append(
            f"The counts are enough for any one room of {names}. When the party moves on, take "
            "the room up and lay the next."
        )
    if found.wanderers:
        advice.append("The wanderers are for monsters that turn up by chance. Standees will do.")
    if not order.adventure:
        advice.append("`ringside dungeon print ADVENTURE --only paper` gives maps and room plans.")
    return advice
