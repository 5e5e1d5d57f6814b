"""What stands for each monster in the ring. Light to import."""

from dataclasses import replace
from itertools import cycle

from assets.theme import SEAT_COLOURS
from cad.figures.monsters import look_of
from cad.figures.printing.sorts import Mount, as_printed
from cad.mayhem.parts import Roster, size_tag, stems
from cad.mayhem.sizes import BASE_THICKNESS, Piece, Sizes
from cad.part import Filament, Part, Recipe
from cad.printer import Printer
from rules.core.errors import located

_TITLES = {
    Piece.MINIATURE: "Miniature",
    Piece.BASE: "Plain base",
    Piece.STANDEE: "Standee base",
}


def monster_parts(roster: Roster, piece: Piece, sizes: Sizes) -> list[Part]:
    """One part for each monster, in the roster's order."""
    figure = piece is Piece.MINIATURE
    ending = f"-{piece}{size_tag(sizes, with_height=figure)}{sizes.printer.tag(clearance=False)}"
    # Another bed or clearance must not cost the sculpting again.
    printer, sizes = sizes.printer, replace(sizes, printer=Printer(nozzle=sizes.printer.nozzle))
    parts = []
    for (monster, copies), stem, tint in zip(roster, stems(roster), cycle(SEAT_COLOURS)):
        make = "standee_base" if piece is Piece.STANDEE else "plain_base"
        base = Recipe(f"cad.mayhem.bases:{make}", monster.name, sizes)
        title = f"{_TITLES[piece]}: {monster.name}"
        part = Part(stem + ending, title, copies, Filament.ANY, sizes.tile, base, tint=tint)
        if figure:
            with located(part.file):
                look = look_of(monster)
            recipe = Recipe("cad.mayhem.bases:miniature", monster.name, look, sizes)
            mount = Mount(
                base, BASE_THICKNESS, 0.16 * sizes.base, sizes.figure_height, sizes.tile - 1
            )
            part = as_printed(replace(part, recipe=recipe, sculpted=True), look, mount, printer)
        parts.append(part)
    return parts
