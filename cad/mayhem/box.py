"""The box for a four-player kit, and its lid, which slides in under the rim and clicks shut.

A sliding lid prints face up, so its title is raised, and one swap of filament colours it.
"""

from manifold3d import CrossSection

from assets.theme import CANVAS, GOLD
from cad.kernel import workplane
from cad.mayhem.livery import icon, slanted, starred, sunk_in_front
from cad.mayhem.packing import FLOOR, ledge
from cad.mayhem.sizes import FOUR_LINES, PLATE, SIDES, Sizes
from cad.outlines import grown, merged, rectangle, rounded
from cad.shape import Shape, hull, modelled, prism, union
from rules.mayhem.guide import TITLE

RELIEF = 0.8
_LEDGE = 1.5  # how much of the lid's edge lies on each wall
_RIM = PLATE + RELIEF + 0.2  # above the ledge
_CATCH = 0.5  # how far the lid must bow to pass the bead on the front wall
_BEAD = 5.0  # half its length


def box(sizes: Sizes) -> Shape:
    """It opens toward the front, which is south."""
    inside, outside, top = sizes.box, sizes.box + 2 * FOUR_LINES, ledge(sizes)
    flare = top - 2.4 * FOUR_LINES
    walls = workplane().rect(outside, outside).extrude(top).edges("|Z").fillet(3 + FOUR_LINES)
    rim = workplane(0, 0, flare).rect(sizes.box_outside, sizes.box_outside)
    rim = rim.extrude(top + _RIM - flare).edges("|Z").fillet(3 + 2 * FOUR_LINES)
    rim = rim.faces("<Z").edges().chamfer(FOUR_LINES + 0.1)
    hollow = workplane(0, 0, FLOOR).rect(inside, inside).extrude(top + _RIM).edges("|Z").fillet(3)
    body = modelled(walls) + modelled(rim) - modelled(hollow) - _track(sizes).moved(z=top)
    name = starred(slanted(TITLE, 9, inside - 16), 9, inside - 10)
    cut = sunk_in_front(name, -outside / 2, flare / 2)
    body -= union(cut.turned(90 * side) for side in range(SIDES))
    return body + _bead(sizes, 0).moved(z=top)


def _plate(half: float, front: float) -> Shape:
    """The lid's bare plate, whose sides and back lean in. `half` is to the foot of those edges."""
    wedge = hull(
        (x, y, z)
        for z, reach in ((0, half), (0.6, half), (PLATE, half - _LEDGE))
        for x in (-reach, reach)
        for y in (front - 1, reach)
    )
    plan = rounded(rectangle(2 * half + 0.02, half - front + 0.01, 0, (half + front + 0.01) / 2), 4)
    return wedge & prism(plan, -1, PLATE + 1)


def _track(sizes: Sizes) -> Shape:
    """What the lid slides through."""
    opening = rounded(rectangle(sizes.box, 2 * sizes.box, 0, -sizes.box / 2), 3)
    return _plate(sizes.box / 2 + _LEDGE, -sizes.box) + prism(opening, 1, _RIM + 1)


def _bead(sizes: Sizes, spare: float, back: float = 0) -> Shape:
    """On the front wall. `spare` makes it into a dent, and `back` draws that out to a channel."""
    y, tall = -sizes.box / 2 - FOUR_LINES + 0.4, _CATCH + spare
    foot = [
        (way * (_BEAD + tall + spare), each, -0.1)
        for way in (-1, 1)
        for each in (y - tall - 0.6, y + tall + 0.6 + back)
    ]
    crest = [(way * (_BEAD + spare), each, tall) for way in (-1, 1) for each in (y, y + back)]
    return hull([*foot, *crest])


def lid(sizes: Sizes) -> Shape:
    plate = _plate(sizes.box / 2 + _LEDGE - sizes.printer.clearance, -sizes.box_outside / 2)
    # The bead runs in the channel, so that the lid bows only for its last few millimetres.
    channel = _bead(sizes, 0.2, sizes.box_outside).moved(y=5)
    return plate - _bead(sizes, 0.2) - channel + _title(sizes)


def _title(sizes: Sizes) -> Shape:
    """The game's name under stars, in a frame of three ropes."""
    side = sizes.box - 10
    unit, line = side / 150, max(1.2, sizes.printer.thinnest)
    square = rounded(rectangle(side - 5 * unit, side - 5 * unit), 4 * unit)
    ropes = merged(
        grown(square, -inset) - grown(square, -inset - line) for inset in (0, 2 * line, 4 * line)
    )
    corner = side / 2 - 4 * unit - 2 * line
    posts = merged(
        CrossSection.circle(4 * line, 32).translate((corner, corner)).rotate(90 * turn)
        for turn in range(SIDES)
    )
    first, second = (slanted(word, 19 * unit, side - 12 * line - 10) for word in TITLE.split())
    words = first.translate((0, 14 * unit)) + second.translate((0, -11 * unit))
    stars = merged(
        icon("star", (20 - 4 * abs(place)) * unit).translate(
            (place * 20 * unit, (44 - 1.5 * place**2) * unit)
        )
        for place in range(-2, 3)
    )
    maker = starred(slanted("Ringside", max(5, 8 * unit), side), 7 * unit, 0.7 * side)
    gold = merged([words, stars, posts])
    cream = merged([ropes - posts, maker.translate((0, -42 * unit))])
    return union(
        prism(outline.simplify(0.02), PLATE - 0.2, PLATE + RELIEF).painted(colour)
        for outline, colour in ((gold, GOLD), (cream, CANVAS))
    )
