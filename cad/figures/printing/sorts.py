"""How each sort of body is printed. Light to import."""

from dataclasses import dataclass, replace

from cad.figures.look import Look
from cad.part import Part, Recipe
from cad.printer import Printer

FLOOR = 0.8  # millimetres of base under a slot
_SLOTTED = "cad.figures.printing.slotted"
_JOINING = (
    "A drawn figure prints on its back. Stand it up, and push its tab down into the slot of its "
    "base, with its face to the front. A drop of glue holds it for good."
)


@dataclass(frozen=True)
class Mount:
    """A game's base, and the room above it, in millimetres."""

    base: Recipe
    thickness: float
    y: float  # of the middle of the figure
    height: float  # of the figure above the base
    room: float  # the side of the centred square that it stays in


def as_printed(upright: Part, look: Look, mount: Mount, printer: Printer) -> Part:
    """The miniature for this look, given the one that is printed upright in one piece."""
    if look.words().get("body") != "drawing":
        return upright
    toy, base, whole = (
        Recipe(f"{_SLOTTED}:{name}", look, mount, printer.clearance)
        for name in ("lying_toy", "slotted_base", "assembled")
    )
    stem = upright.stem + printer.tag(nozzle=False)
    pieces = (("", "", toy), ("-base", " (its base)", base))
    return replace(
        upright, stem=stem, widest=printer.room, recipe=whole, purpose=_JOINING, pieces=pieces
    )
