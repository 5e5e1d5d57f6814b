"""Pictures of figures and dials. In a step of their assembly, what is still to join hovers."""

from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt
from typing import TYPE_CHECKING

from cad.magnet import Magnet
from cad.part import Filament, Part, Recipe, Solids
from cad.printer import Printer
from game.kits.kit import SetPicture

if TYPE_CHECKING:
    from cad.preview import Scene

MOST_FIGURES_SHOWN = 12
# In millimetres.
_HOVER = 12
_APART = 50.8  # figures in rows, from middle to middle, unless one is too wide for that
_GAP = 4


def figures_picture(figures: Sequence[Part]) -> SetPicture | None:
    """In rows, for a kit that has no ring or room to stand them in."""
    shown = figures[:MOST_FIGURES_SHOWN]
    return SetPicture(shown, partial(_rows_scene, shown)) if shown else None


def _rows_scene(figures: Sequence[Part], solids: Solids) -> "Scene":
    boxes = [solids(part).bounding_box() for part in figures]
    apart = max(_APART, *(box[3] - box[0] + _GAP for box in boxes))
    across = ceil(sqrt(1.5 * len(figures)))
    return [
        (solids(part).translate((n % across * apart, n // across * apart, 0)), part.colour)
        for n, part in enumerate(figures)
    ]


def slot_scene(base: Part, standing: Recipe, solids: Solids) -> "Scene":
    return [(solids(base), base.colour), (standing().mesh.translate((0, 0, _HOVER)), base.colour)]


def magnet_scene(part: Part, magnet: Magnet, solids: Solids) -> "Scene":
    from manifold3d import Manifold

    disc = Manifold.cylinder(magnet.height, magnet.diameter / 2, quality=48)
    return [(solids(part), part.colour), (disc.translate((0, 0, -_HOVER)), Filament.GREY.value)]


def dial_scene(
    stand: Part, dials: Sequence[Part], tops: Sequence[int], printer: Printer, solids: Solids
) -> "Scene":
    from cad.dungeon.dials import in_place

    placed = in_place([solids(dial) for dial in dials], tops, printer, (3, 7))
    hovering = [(each.translate((0, 0, _HOVER)), dials[0].colour) for each in placed]
    return [(solids(stand), stand.colour), *hovering]
