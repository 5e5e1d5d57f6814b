"""The figures, tokens and dials of a dungeon game's kit."""

from dataclasses import replace

from cad.dungeon.pieces import counter_part, dial_parts, figure_part
from cad.dungeon.sizes import ONE_DIAL, TWO_DIALS
from cad.part import Part, distinct
from cad.printer import Printer
from cards.needs import Needs
from game.kits.inventory import Inventory
from game.kits.kit import Group, Order
from game.kits.parts_list import few
from rules.dungeon.model.adventure import MAX_HEROES


def piece_parts(found: Inventory, order: Order) -> dict[Group, list[Part]]:
    printer, style = order.printer, order.figures
    groups: dict[Group, list[Part]] = {Group.FIGURES: [], Group.TOKENS: [], Group.WANDERERS: []}
    made = [figure_part(f.name, f.look, f.copies, printer, f.hero, style) for f in found.figures]
    stems = distinct(part.stem for part in made)
    for (figure, names), part, stem in zip(found.stands_for.items(), made, stems, strict=True):
        group, word = (Group.TOKENS, "Token") if figure.look.prop else (Group.FIGURES, "Figure")
        spare, title = found.wanderers.get(figure, 0), f"{word}: {few(names)}"
        if keyed := figure.copies - spare:
            groups[group].append(replace(part, stem=stem, title=title, count=keyed))
        if spare:
            more = replace(part, stem=f"wandering-{stem}", title=f"{title}, wandering", count=spare)
            groups[Group.WANDERERS].append(more)
    groups[Group.TOKENS] += (counter_part(*each, printer) for each in found.counters.items())
    return groups


def party_dials(needs: Needs, found: Inventory, printer: Printer) -> list[Part]:
    """A dial for each hero of a full party, and for each monster of the fullest room."""
    party = [max(map(needs.highest, found.heroes))] * MAX_HEROES
    tables = [
        party + [min(TWO_DIALS, needs.highest(each)) for each in room if each.role == "monster"]
        for room in found.rooms
    ]
    dials = []
    for scale in (range(1, ONE_DIAL + 1), range(ONE_DIAL + 1, TWO_DIALS + 1)):
        wanted = [[highest for highest in table if highest in scale] for table in tables]
        if count := max(map(len, wanted)):
            highest = max(highest for table in wanted for highest in table)
            dials += dial_parts(needs.stat, highest, count, printer)
    return dials
