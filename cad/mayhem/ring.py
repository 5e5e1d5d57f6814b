"""The ring: a closed mat on a raised apron, with a post at each corner for the ropes.

The mat's lines are sunk to the level of the apron. So bases stand on one plane, and a swap of
filament at that level leaves the lines in the apron's colour.

The apron is closed, and the slicer makes it hollow. Ribs and bridges in its place are no quicker.
"""

from manifold3d import CrossSection

from assets.shapes import regular
from assets.theme import CANVAS, GOLD
from cad import dovetail
from cad.kernel import workplane
from cad.lettering import lettered
from cad.mayhem.livery import slanted, starred, sunk_in_front
from cad.mayhem.sizes import APRON, FACETS, MAT, PAD, POST, SIDES, Sizes
from cad.outlines import grown, polygon, rectangle, rounded
from cad.part import Filament
from cad.shape import Shape, box, hull, lathed, modelled, prism, union
from cad.solids import cached_shape
from rules.mayhem.guide import TITLE
from rules.mayhem.ring import DIAMOND, TILES

LINE = 1.6  # between two squares
POST_TIP = 2.0  # how far short of the top pad's top a post ends
CATCH = 0.2  # how far a post must spring for the top rope to click on
BEAD = 2.2  # above the foot of the top pad
_STEEL = Filament.GREY.value
_HEM = 1.2
_COLLAR = 5.0


@cached_shape
def ring(sizes: Sizes) -> Shape:
    corner = _post(sizes).moved(-sizes.post_offset, -sizes.post_offset)
    posts = (corner.turned(90 * side) for side in range(SIDES))
    return union([_apron(sizes), _mat(sizes), *posts])


def _apron(sizes: Sizes) -> Shape:
    """It has the game's name on each side of its skirt, above a gold hem."""
    side, straight = sizes.ring, sizes.ring - 2 * PAD
    hem, skirt = (
        workplane(0, 0, low).rect(side, side).extrude(high - low).edges("|Z").fillet(PAD)
        for low, high in ((0, _HEM), (_HEM, APRON))
    )
    body = modelled(hem).painted(GOLD) + modelled(skirt.faces(">Z").edges().chamfer(0.8))
    name = starred(slanted(TITLE, 6, straight - 6), 6, straight - 4)
    cut = sunk_in_front(name, -side / 2, (APRON + _HEM) / 2 - 0.3)
    return body - union(cut.turned(90 * number) for number in range(SIDES))


def _mat(sizes: Sizes) -> Shape:
    square = rounded(rectangle(sizes.tile - LINE, sizes.tile - LINE), 1.2)
    diamond, inner, bonus = _diamond(sizes)
    squares = [
        prism((square - diamond if tile == DIAMOND else square), APRON - 0.4, MAT)
        .moved(*sizes.tile_centre(tile))
        .painted(CANVAS)
        for tile in TILES
    ]
    return union([*squares, prism(inner - bonus, APRON - 0.4, MAT).painted(GOLD)])


def _diamond(sizes: Sizes) -> tuple[CrossSection, CrossSection, CrossSection]:
    """The outside and the inside of the line round the diamond, and its +1."""
    outside = polygon(regular(4, sizes.tile / 2 - LINE / 2 - 1.4))
    inside = rounded(grown(outside, -2.3 * sizes.scale), 0.5)
    return outside, inside, lettered("+1", 0.24 * sizes.tile).translate((-0.012 * sizes.tile, 0))


def _post(sizes: Sizes) -> Shape:
    """The south-west post, about its own axis. The ropes' pads rest on its collar."""
    collar, top = sizes.rope_heights[0], sizes.rope_heights[-1] + sizes.rope_gap - POST_TIP
    foot = [(0, APRON - 1), (_COLLAR + 0.4, APRON - 1), (_COLLAR + 0.4, APRON + 0.6)]
    shaft = [(_COLLAR, APRON + 1.4), (_COLLAR, collar), (POST, collar), (POST, top - 0.7)]
    post = lathed([*foot, *shaft, (POST - 0.7, top), (0, top)], FACETS)
    height = sizes.rope_heights[-1] + BEAD
    return (post + bead(sizes, height, height)).painted(_STEEL)


def bead(sizes: Sizes, low: float, high: float, spare: float = 0) -> Shape:
    """The catch on the outside of the south-west post, with its crest from `low` to `high`."""
    root, crest = POST - 0.4, POST + sizes.printer.clearance + CATCH + spare
    slope, half = crest - root, 0.5 + spare
    back = [(root, y * (half + 0.6), z) for y in (-1, 1) for z in (low - slope, high + slope)]
    front = [(crest, y * half, z) for y in (-1, 1) for z in (low, high)]
    return hull([*back, *front]).turned(225)


def quarter(sizes: Sizes) -> Shape:
    """For a small bed: the south-west square with its post, and the square to its east.

    Four of them wheel round the centre and lock it in. They dovetail in the apron's border.
    """
    half, gap, far = sizes.tile / 2, sizes.printer.clearance / 2, -sizes.ring
    body = ring(sizes) & box((far, half - gap), (far, -half - gap), (-1, sizes.post))
    tail, socket = (
        each.rotate(-90).translate((half, -(sizes.ring + sizes.mat) / 4 + 0.6))
        for each in (dovetail.tail(), dovetail.socket(sizes.printer.clearance))
    )
    return body + prism(tail, 0, APRON) - prism(socket.rotate(-90), -1, MAT)


def centre(sizes: Sizes) -> Shape:
    side = sizes.tile - sizes.printer.clearance
    return ring(sizes) & prism(rectangle(side, side), -1, MAT + 1)
