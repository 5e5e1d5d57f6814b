"""Pictures for the steps that put figures and dials together. What is still to join hovers."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

from cad.magnet import Magnet
from cad.part import Filament, Part
from cad.printer import Printer

if TYPE_CHECKING:
    from manifold3d import Manifold

    from cad.preview import Scene

Solids = Mapping[Part, "Manifold"]
_HOVER = 12  # millimetres


def slot_scene(toy: Part, solids: Solids) -> "Scene":
    [(part, base)] = solids.items()
    return [(base, part.colour), (toy.build().translate((0, 0, _HOVER)), part.colour)]


def magnet_scene(magnet: Magnet, solids: Solids) -> "Scene":
    from manifold3d import Manifold

    [(part, figure)] = solids.items()
    disc = Manifold.cylinder(magnet.height, magnet.diameter / 2, quality=48)
    return [(figure, part.colour), (disc.translate((0, 0, -_HOVER)), Filament.GREY.value)]


def dial_scene(printer: Printer, solids: Solids) -> "Scene":
    from cad.dungeon.dials import in_place

    [(part, stand)] = solids.items()
    tops = cast("tuple[int, ...]", part.recipe.arguments[0])
    dials = [each.moved(z=_HOVER).mesh for each in in_place(tops, printer, (3, 7))]
    return [(stand, part.colour), *((each, Filament.CREAM.value) for each in dials)]
