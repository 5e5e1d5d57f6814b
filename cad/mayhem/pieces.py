"""What stands for each monster in the ring. Light to import."""

from dataclasses import replace
from functools import partial
from itertools import cycle

from assets.theme import SEAT_COLOURS
from cad.figures.monsters import look_of
from cad.figures.printing.sorts import FigurePart, mounted, plain_base, swap_of
from cad.figures.printing.style import USUAL, Base, BaseShape, FigureStyle, Mount
from cad.mayhem.parts import Roster, size_tag, stems
from cad.mayhem.sizes import BASE_THICKNESS, STANDEE_GRIP, Piece, Sizes
from cad.part import Filament, Part, Recipe
from rules.core.errors import RingsideError, located

_TITLES = {Piece.MINIATURE: "Miniature", Piece.BASE: "Plain base", Piece.STANDEE: "Standee base"}


def usual_base(name: str, sizes: Sizes) -> Base:
    return Base(BaseShape.ARROW, float(sizes.base), BASE_THICKNESS, name)


def mount_of(name: str, sizes: Sizes, style: FigureStyle = USUAL) -> Mount:
    usual = Mount(usual_base(name, sizes), sizes.figure_height, sizes.tile - 2)
    return style.mount_for(usual, sizes.printer)


def monster_parts(
    roster: Roster, piece: Piece, sizes: Sizes, style: FigureStyle = USUAL
) -> list[Part]:
    """One part for each monster, in the roster's order. The height is that of `sizes`."""
    figure, printer = piece is Piece.MINIATURE, sizes.printer
    style = replace(style, height=sizes.height)
    if not figure:
        style = replace(style, height=None, resin=False, grows=False)
    ending = f"-{piece}{size_tag(sizes)}{style.tag(BaseShape.ARROW, printer)}"
    ending += printer.tag(clearance=False)
    parts: list[Part] = []
    for (monster, copies), stem, tint in zip(roster, stems(roster), cycle(SEAT_COLOURS)):
        mount, title = mount_of(monster.name, sizes, style), f"{_TITLES[piece]}: {monster.name}"
        widest = mount.most_room or min(mount.room + 2, printer.room)
        labelled = partial(
            FigurePart, stem + ending, title, copies, Filament.ANY, widest, tint=tint
        )
        if figure:
            with located(f"{stem}{ending}.stl"):
                parts.append(mounted(labelled, monster.name, look_of(monster), mount, printer))
        elif not mount.base:
            raise RingsideError(
                f"--piece {piece} is a base; leave it out, or choose another --base"
            )
        elif piece is Piece.STANDEE:
            recipe = Recipe("cad.figures.printing.bases:standee_base", mount.base, STANDEE_GRIP)
            parts.append(labelled(recipe, base=mount.base, swap=swap_of(mount.base, "the slot")))
        else:
            parts.append(
                labelled(plain_base(mount.base), base=mount.base, swap=swap_of(mount.base))
            )
    return parts
