"""The box for the starter set, and its lid, which clicks over a bead on each side."""

from cad.kernel import workplane
from cad.lettering import lettered
from cad.mayhem.sizes import BASE_THICKNESS, FOUR_LINES, MAT, RIB, SIDES, Sizes
from cad.mayhem.stand import FLOOR as STAND_FLOOR
from cad.outlines import merged
from cad.shape import Shape, hull, modelled, prism, union
from rules.mayhem.guide import TITLE

FLOOR = 1.2
SKIRT = 9.0
DECK = (88.9, 63.5, 5.0)  # poker cards: four monsters and the rules, with room for more
DIE = 16.0
LAYER = STAND_FLOOR + DIE  # of stands, with dice in them
_BEAD = 4.5  # below the rim
_CATCH = 0.3  # how far the lid must spring to pass a bead
_TITLE = 8.0  # any smaller, and the roofs of its sunk strokes count as overhangs, not bridges


def pile_corner(sizes: Sizes) -> tuple[float, float, float]:
    """Where the cards and stands begin: beside the figures, or in a small ring on top of them."""
    left, front = 1.8 - sizes.post_offset, 4.6 - sizes.post_offset
    width, depth = max(DECK[0], sizes.stand[0]), 2 * sizes.stand[1]
    if max(left + width, front + depth) <= sizes.tile / 2 + 1.8:
        return left, front, RIB
    return -width / 2, -depth / 2, _figures_top(sizes)


def _figures_top(sizes: Sizes) -> float:
    return max(MAT + BASE_THICKNESS + sizes.figure_height, sizes.post)


def rim(sizes: Sizes) -> float:
    return FLOOR + max(_figures_top(sizes), pile_corner(sizes)[2] + DECK[2] + 2 * LAYER) + 1


def box(sizes: Sizes) -> Shape:
    beads = _beads(sizes, rim(sizes) - _BEAD, 0)
    return _tray(sizes.box, 3, rim(sizes)) + beads


def lid(sizes: Sizes) -> Shape:
    """The lid, upside down, as it prints."""
    play = sizes.printer.clearance
    tray = _tray(sizes.lid - 2 * FOUR_LINES, 3 + FOUR_LINES + play, FLOOR + SKIRT)
    words = TITLE.upper().split()
    title = merged(
        lettered(word, _TITLE).translate((0, 1.6 * _TITLE * ((len(words) - 1) / 2 - row)))
        for row, word in enumerate(words)
    )
    return tray - _beads(sizes, FLOOR + _BEAD, 0.15) - prism(title.mirror((1, 0)), -1, 0.4)


def lid_in_place(sizes: Sizes) -> Shape:
    return lid(sizes).turned(180, "y").moved(0, 0, rim(sizes) + FLOOR)


def _tray(inside: float, radius: float, height: float) -> Shape:
    outside = inside + 2 * FOUR_LINES
    tray = (
        workplane().rect(outside, outside).extrude(height).edges("|Z").fillet(radius + FOUR_LINES)
    )
    hollow = workplane(0, 0, FLOOR).rect(inside, inside).extrude(height).edges("|Z").fillet(radius)
    return modelled(tray - hollow)


def _beads(sizes: Sizes, z: float, spare: float) -> Shape:
    """In the middle of each side, where the walls give most. `spare` makes them into dents."""
    root, reach = sizes.box / 2 + FOUR_LINES - 0.2, 0.2 + sizes.printer.clearance + _CATCH + spare
    foot = [
        (x * (8 + reach + spare), root, z + up * 1.2 * reach) for x in (-1, 1) for up in (-1, 1)
    ]
    bead = hull([*foot, *((x * (8 + spare), root + reach, z) for x in (-1, 1))])
    return union(bead.turned(90 * side) for side in range(SIDES))
