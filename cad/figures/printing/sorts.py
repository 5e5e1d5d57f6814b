"""How each sort of body is printed. Light to import."""

from dataclasses import dataclass, replace

from cad.figures.look import Look
from cad.figures.models.stored import read_stored
from cad.part import Part, Recipe
from cad.printer import Printer
from rules.core.user_files.bodies import FILE_KEY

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
    match look.words().get("body"):
        case "drawing":
            return _drawing(upright, look, mount, printer)
        case "model":
            return _model(upright, look, mount)
    return upright


def _model(upright: Part, look: Look, mount: Mount) -> Part:
    name = upright.title.partition(": ")[2]
    if fault := read_stored(look[FILE_KEY]).fault:
        stem, title = f"{upright.stem}-base", f"{upright.title} (only its base)"
        notice = f"{name} gets only a base, because {fault}"
        return replace(
            upright, stem=stem, title=title, recipe=mount.base, sculpted=False, notice=notice
        )
    recipe = Recipe("cad.figures.printing.mounted:mounted", look, mount)
    notice = f"{name} keeps its model's own surface, so print it with the slicer's supports"
    notice += "; thin parts are not thickened"
    return replace(upright, recipe=recipe, supported=True, notice=notice)


def _drawing(upright: Part, look: Look, mount: Mount, printer: Printer) -> Part:
    toy, base, whole = (
        Recipe(f"{_SLOTTED}:{name}", look, mount, printer.clearance)
        for name in ("lying_toy", "slotted_base", "assembled")
    )
    stem = upright.stem + printer.tag(nozzle=False)
    pieces = (("", "", toy), ("-base", " (its base)", base))
    return replace(
        upright, stem=stem, widest=printer.room, recipe=whole, purpose=_JOINING, pieces=pieces
    )
