"""A kit set out on the table, for its picture."""

from collections.abc import Mapping
from math import ceil, sqrt
from typing import TYPE_CHECKING

from cad.dungeon.tiles import INCH, Layout
from cad.part import Part
from cad.printer import Printer
from rules.dungeon.map.grid import Square, beside, distance

if TYPE_CHECKING:
    from manifold3d import Manifold

    from cad.preview import Scene


def room_scene(
    figures: Mapping[Part, "Manifold"], layout: Layout | None, printer: Printer, solid: bool
) -> "Scene":
    """As many of the figures as stand apart in the room; with no room, all of them in rows."""
    from cad.dungeon.floors import FLOOR
    from cad.dungeon.laying import layout_scene

    if layout:
        scene, squares = [*layout_scene(layout, printer, solid)], _spread(layout)
    else:
        across = ceil(sqrt(1.5 * len(figures)))
        scene, squares = [], [(n % across * 2, n // across * -2) for n in range(len(figures))]
    for (part, figure), (x, y) in zip(figures.items(), squares, strict=False):
        scene.append((figure.translate(((x + 0.5) * INCH, -(y + 0.5) * INCH, FLOOR)), part.colour))
    return scene


def _spread(layout: Layout) -> list[Square]:
    """Floor that is clear of the walls and of other figures, from the front of the room."""
    floor = {square for each in layout.laid if each.tile.kind == "floor" for square in each.squares}
    floor -= {each.square for each in layout.laid if each.tile.kind == "pillar"}
    floor = {square for square in floor if floor.issuperset(beside(square))} or floor
    squares: list[Square] = []
    for square in sorted(floor, key=lambda square: (-square[1], square[0])):
        if all(distance(square, other) > 1 for other in squares):
            squares.append(square)
    return squares
