"""How each sort of body is printed. Light to import."""

from collections.abc import Callable
from dataclasses import replace

from cad.figures.look import Look
from cad.figures.models.stored import read_stored
from cad.figures.printing.style import Base, Mount
from cad.part import Filament, Part, Recipe, Swap
from cad.printer import Printer
from rules.core.errors import RingsideError
from rules.core.phrases import listed
from rules.core.user_files.bodies import FILE_KEY

Labelled = Callable[[Recipe], Part]  # gives a part its names, count, colour and width

_PACKAGE = "cad.figures.printing"
_JOINING = (
    "A drawn figure prints on its back. Stand it up, and push its tab down into the slot of its "
    "base, with its face to the front. A drop of glue holds it for good."
)


def plain_base(base: Base) -> Recipe:
    return Recipe(f"{_PACKAGE}.bases:plain_base", base)


def swap_of(base: Base | None, *more: str) -> Swap | None:
    """At the top of the base, if it has an arrow. `more` is what else stands higher."""
    if not base or not base.has_arrow:
        return None
    coloured = ["the name"] * base.has_name + ["the arrow", *more]
    return Swap(base.thickness, Filament.CREAM, listed(coloured))


def mounted(labelled: Labelled, name: str, look: Look, mount: Mount, printer: Printer) -> Part:
    """The figure of this look, on its base."""

    def made_by(function: str) -> Part:
        return replace(
            labelled(Recipe(f"{_PACKAGE}.{function}", look, mount)),
            sculpted=True,
            resin=mount.resin,
            supported=mount.resin,
            steady=mount.base is not None,
            swap=None if mount.resin else swap_of(mount.base, "the figure"),
        )

    match look.words().get("body"):
        case "model" if fault := read_stored(look[FILE_KEY]).fault:
            return _only_its_base(labelled, name, fault, mount.base)
        case "model" if mount.resin:
            return made_by("mounted:model")
        case "model":
            notice = f"{name} keeps its model's own surface, so print it with the slicer's supports"
            notice += "; thin parts are not thickened"
            return replace(made_by("mounted:model"), supported=True, notice=notice)
        case "drawing" if mount.resin:
            return made_by("mounted:round_toy")
        case "drawing" if not mount.base:
            notice = f"{name} has a flat back and no base, so it will not stand by itself"
            return replace(
                made_by("slotted:flat_toy"), widest=printer.room, lying=True, notice=notice
            )
        case "drawing":
            return _slotted(made_by("slotted:assembled"), look, mount, printer)
    return made_by("mounted:sculpture")


def _only_its_base(labelled: Labelled, name: str, fault: str, base: Base | None) -> Part:
    if not base:
        raise RingsideError(f"{name} can have only a base, because {fault}; choose another --base")
    part = labelled(plain_base(base))
    return replace(
        part,
        stem=f"{part.stem}-base",
        title=f"{part.title} (only its base)",
        swap=swap_of(base),
        notice=f"{name} gets only a base, because {fault}",
    )


def _slotted(whole: Part, look: Look, mount: Mount, printer: Printer) -> Part:
    toy, base, assembled = (
        Recipe(f"{_PACKAGE}.slotted:{name}", look, mount, printer.clearance)
        for name in ("lying_toy", "slotted_base", "assembled")
    )
    fit = printer.tag(nozzle=False)
    return replace(
        whole,
        stem=whole.stem + fit * (fit not in whole.stem),
        widest=printer.room,
        recipe=assembled,
        purpose=_JOINING,
        lying=True,
        swap=None,
        pieces=(
            ("", "", toy, None),
            ("-base", " (its base)", base, swap_of(mount.base, "the slot")),
        ),
    )
