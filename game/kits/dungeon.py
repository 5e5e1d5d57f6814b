"""A dungeon game's kit: for some of its monsters, for an adventure, or for the whole game."""

from dataclasses import replace

from cad.dice.parts import die_part
from cad.dungeon.parts import tile_parts
from cad.dungeon.pieces import dial_parts
from cad.plates.usual import usual_cost
from cards.games import PRINTED_DUNGEONS
from cards.needs import Needs
from game.kits import papers
from game.kits.dungeon_paper import dungeon_paper, hero_paper
from game.kits.dungeon_pieces import dial_step, dials_needed, furniture_parts, piece_parts
from game.kits.inventory import Inventory, inventory, inventory_of_deck, most
from game.kits.kit import Group, Kit, Order, Section, check_roster
from game.kits.parts_list import duration
from game.kits.terrain import laying_steps, layouts_of, room_picture, terrain_of
from rules.core.phrases import counted, listed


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
            [*cards, *hero_paper(order, title, found)],
            room_picture(order, pieces[Group.FIGURES], []),
            notices=[] if Group.PAPER in order.without else papers.emoji_notices(order),
        )

    found = inventory(order.game, order.adventure, order.whole_map, order.party)
    pieces = piece_parts(found, order)
    layouts = layouts_of(found.adventures, order)
    tiles = tile_parts(most(layout.counts for layout in layouts), terrain_of(order))
    stands = dials_needed(needs, found)
    dials = [part for each in stands.items() for part in dial_parts(needs.stat, *each, printer)]
    dice = [die_part(sides, count, printer) for sides, count in needs.dice.items()]
    sections = [
        Section(Group.TILES, tiles),
        *(Section(group, each, group is Group.WANDERERS) for group, each in pieces.items()),
        Section(Group.FURNITURE, furniture_parts(found, order), optional=True),
        Section(Group.DIALS, dials, optional=True),
        Section(Group.DICE, dice, optional=True),
    ]
    name = order.adventure.name if order.adventure else title
    if order.adventure:
        extent = "the whole map" if order.whole_map else "room by room"
        title = f"{name}: parts for {title}, {extent}"
    else:
        title = f"{title}: parts for the whole game"
    documents, notices = dungeon_paper(order, name, found)
    show = room_picture(order, pieces[Group.FIGURES], layouts)
    advice = {"At the table": _advice(order, needs, found)}
    if tiles and order.light and order.figures.magnet:
        notices.append("The light tiles are too thin for magnets, so they have no pockets")
    notices = [*found.notices, *notices]
    steps = laying_steps(order) if tiles else []
    steps += [dial_step(needs.stat, max(stands), printer)] if stands else []
    return Kit(order, title, sections, documents, show, advice, notices, steps)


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
    advice += _furniture_advice(order, found)
    if not order.adventure:
        command = "ringside dungeon print ADVENTURE --only paper" + " --light" * order.light
        advice.append(f"`{command}`, for the same printer, gives maps and room plans.")
    return advice


def _furniture_advice(order: Order, found: Inventory) -> list[str]:
    if order.all_furniture or not (rest := found.furniture.every - found.furniture.storied):
        return []
    parts = (furniture_parts(found, replace(order, all_furniture=way)) for way in (True, False))
    every, usual = (sum(part.count * usual_cost(part).minutes for part in each) for each in parts)
    return [
        "Furniture is in plastic only if the story moves or needs it. The rest, "
        f"{counted(rest.total(), 'piece')}, is on paper. --all-furniture prints that too, in "
        f"~{duration(every - usual)} more."
    ]
