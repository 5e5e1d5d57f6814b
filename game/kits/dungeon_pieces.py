"""The figures, tokens and dials of a dungeon game's kit."""

from dataclasses import replace
from functools import partial

from cad.dungeon.pieces import counter_part, dial_parts, dial_tops, figure_part, furniture_part
from cad.dungeon.sizes import ONE_DIAL, TWO_DIALS
from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cad.part import Part, distinct
from cad.printer import Printer
from cards.needs import Needs, RoomPieces
from game.kits.inventory import Inventory
from game.kits.kit import Group, Order, SetPicture, Step
from game.kits.parts_list import few
from game.kits.piece_scenes import dial_scene
from rules.dungeon.model.adventure import MAX_HEROES


def piece_parts(found: Inventory, order: Order) -> dict[Group, list[Part]]:
    printer, style = order.printer, order.figures
    groups: dict[Group, list[Part]] = {Group.FIGURES: [], Group.TOKENS: [], Group.WANDERERS: []}
    made = [figure_part(f.name, f.look, f.copies, printer, f.monster, style) for f in found.figures]
    stems = distinct(part.stem for part in made)
    for (figure, names), part, stem in zip(found.stands_for.items(), made, stems, strict=True):
        group, word = (Group.TOKENS, "Token") if figure.look.prop else (Group.FIGURES, "Figure")
        spare, title = found.wanderers.get(figure, 0), f"{word}: {few(names)}"
        part = replace(part, figure=part.figure and replace(part.figure, name=few(names)))
        if keyed := figure.copies - spare:
            groups[group].append(replace(part, stem=stem, title=title, count=keyed))
        if spare:
            more = replace(part, stem=f"wandering-{stem}", title=f"{title}, wandering", count=spare)
            groups[Group.WANDERERS].append(more)
    groups[Group.TOKENS] += (counter_part(*each, printer) for each in found.counters.items())
    return groups


def furniture_parts(found: Inventory, order: Order) -> list[Part]:
    """Pieces of one shape are printed from one file, whatever their colours."""
    counts = found.furniture.every if order.all_furniture else found.furniture.storied
    shapes: dict[tuple[Look, tuple[int, int]], tuple[str, int]] = {}
    for (name, look, size), count in counts.items():
        plain = look_of(name, {"like": look["like"]}) if look.prop else look
        first, so_far = shapes.get((plain, size), (name, 0))
        shapes[plain, size] = first, so_far + count
    made = [
        furniture_part(name, look, size, count, order.printer, order.figures)
        for (look, size), (name, count) in shapes.items()
    ]
    stems = distinct(part.stem for part in made)
    return [replace(part, stem=stem) for part, stem in zip(made, stems, strict=True)]


def dials_needed(needs: Needs, found: Inventory) -> dict[int, int]:
    """How many, by their highest number: for a full party, and the monsters of the fullest room."""
    party = [max(map(needs.highest, found.heroes))] * MAX_HEROES

    def dial_of(forms: RoomPieces) -> int:
        """One serves for all the forms of a monster. It is 0 for anything else."""
        highest = (needs.highest(each) for each in forms if each.role == "monster")
        return min(TWO_DIALS, max(highest, default=0))

    tables = [[*party, *map(dial_of, room)] for room in found.occupants]
    stands = {}
    for scale in (range(1, ONE_DIAL + 1), range(ONE_DIAL + 1, TWO_DIALS + 1)):
        wanted = [[highest for highest in table if highest in scale] for table in tables]
        if count := max(map(len, wanted)):
            stands[max(highest for table in wanted for highest in table)] = count
    return stands


def dial_step(stat: str, highest: int, printer: Printer) -> Step:
    stand, *dials = shown = dial_parts(stat, highest, 1, printer)
    words = (
        "Press a dial down over each disc until it clicks, so that the number at the pointer is "
        "upright. Push a card into the slot, and turn the dial to count."
    )
    picture = SetPicture(
        shown, partial(dial_scene, stand, dials, dial_tops(highest), printer), 10, 45
    )
    return Step(Group.DIALS, "Click the dials onto their stands", words, picture)
