"""How each sort of body is printed. Light to import."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from cad.figures.look import Look
from cad.figures.models.stored import read_stored
from cad.figures.printing.style import Base, Mount
from cad.figures.vocabulary.colours import COLOURS
from cad.part import Filament, Part, Recipe, Swap
from cad.printer import Printer
from rules.core.errors import RingsideError
from rules.core.phrases import listed
from rules.core.user_files.bodies import FILE_KEY

_PACKAGE = "cad.figures.printing"
_JOINING = (
    "A drawn figure prints on its back. Stand it up, and push its tab down into the slot of its "
    "base, with its face to the front. A drop of glue holds it for good."
)


@dataclass(frozen=True)
class Figure:
    name: str
    look: Look
    mount: Mount
    standing: Recipe | None = None  # upright in its base's slot, if it is printed apart from that


@dataclass(frozen=True)
class FigurePart(Part):
    """A figure, a base, or the one on the other. Both pieces of a drawn figure name both."""

    figure: Figure | None = None
    base: Base | None = None


Labelled = Callable[[Recipe], FigurePart]  # gives a part its names, count, colour and width


def figures_among(parts: Iterable[Part]) -> dict[Part, Figure]:
    return {part: part.figure for part in parts if isinstance(part, FigurePart) and part.figure}


def bases_among(parts: Iterable[Part]) -> dict[Part, Base]:
    return {part: part.base for part in parts if isinstance(part, FigurePart) and part.base}


def plain_base(base: Base) -> Recipe:
    return Recipe(f"{_PACKAGE}.bases:plain_base", base)


def swap_of(base: Base | None, *more: str) -> Swap | None:
    """At the top of the base, if it has an arrow. `more` is what else stands higher."""
    if not base or not base.has_arrow:
        return None
    coloured = ["the name"] * base.has_name + ["the arrow", *more]
    return Swap(base.thickness, Filament.CREAM, listed(coloured))


def mounted(
    labelled: Labelled, name: str, look: Look, mount: Mount, printer: Printer
) -> FigurePart:
    """The figure of this look, on its base."""

    def made_by(function: str) -> FigurePart:
        part = labelled(Recipe(f"{_PACKAGE}.{function}", look, mount))
        if not mount.resin and look.words().get("body") != "drawing":
            part = _on_a_dark_base(part, look, mount.base)
        return replace(
            part,
            figure=Figure(name, look, mount),
            base=mount.base,
            sculpted=True,
            resin=mount.resin,
            supported=mount.resin,
            steady=mount.base is not None,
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
            return _slotted(made_by("slotted:assembled"), name, look, mount, printer)
    return made_by("mounted:sculpture")


def _on_a_dark_base(part: FigurePart, look: Look, base: Base | None) -> FigurePart:
    """If it has a swap, that is to the figure's own colour."""
    if not (swap := swap_of(base, "the figure")):
        return part
    swap = replace(swap, filament=Filament.ANY, tint=COLOURS[look["colour"]][0])
    return replace(part, filament=Filament.SLATE, tint="", swap=swap)


def _only_its_base(labelled: Labelled, name: str, fault: str, base: Base | None) -> FigurePart:
    if not base:
        raise RingsideError(f"{name} can have only a base, because {fault}; choose another --base")
    part = labelled(plain_base(base))
    return replace(
        part,
        stem=f"{part.stem}-base",
        title=f"{part.title} (only its base)",
        base=base,
        swap=swap_of(base),
        notice=f"{name} gets only a base, because {fault}",
    )


def _slotted(
    whole: FigurePart, name: str, look: Look, mount: Mount, printer: Printer
) -> FigurePart:
    toy, base, standing, assembled = (
        Recipe(f"{_PACKAGE}.slotted:{function}", look, mount, printer.clearance)
        for function in ("lying_toy", "slotted_base", "standing_toy", "assembled")
    )
    fit = printer.tag(nozzle=False)
    return replace(
        whole,
        stem=whole.stem + fit * (fit not in whole.stem),
        widest=printer.room,
        recipe=assembled,
        figure=Figure(name, look, mount, standing),
        purpose=_JOINING,
        lying=True,
        pieces=(
            ("", "", toy, None),
            ("-base", " (its base)", base, swap_of(mount.base, "the slot")),
        ),
    )
