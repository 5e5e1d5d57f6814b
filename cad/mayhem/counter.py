"""The turn counter: a bell that clicks round a dial, one number for each round of turns.

After the last number comes a star, where the bell rings. The bell snaps on to a split axle, and
grooves under its lip settle on ridges in the dial.
"""

from assets.shapes import arc
from assets.theme import CANVAS, GOLD, OFFENSE
from cad.kernel import workplane
from cad.lettering import lettered
from cad.mayhem.livery import icon
from cad.mayhem.sizes import BELL_PLACES, BELL_STEP, COUNTER, PLATE
from cad.outlines import merged, padded, polygon, rounded
from cad.printer import Printer
from cad.shape import Shape, box, hull, lathed, modelled, prism, union
from cad.solids import cached_shape

NUMBERS = 19.8  # the radius of their circle
CAPITAL = 4.4
RELIEF = 0.8
RIDGE = 0.7
_RADIUS, _HEIGHT = COUNTER[0] / 2, COUNTER[1] - PLATE
_LIP = 11.2
_AXLE = 3.5
_SLIT = 1.8
_LEDGE = 8.6  # inside the bell, for the axle's barbs
_CATCH = 0.3
# The outside of the bell, from its lip to the knob on its crown.
_BELL = (
    (_LIP, 0), (_LIP, 1.8), (10.4, 2.8), (9.1, 4.2), (8.1, 6.2), (7.5, 8.6), (7.2, 11.4),
    (6.9, 13.4), (6.1, 15.2), (4.7, 16.5), (2.6, 17.2), (2.4, 17.8), (3.1, 18.8), (3.2, 19.8),
    (2.6, 20.8), (1.5, _HEIGHT), (0, _HEIGHT),
)  # fmt: skip


@cached_shape
def dial(printer: Printer) -> Shape:
    """Its numbers run clockwise from the star at the top, and all stand upright."""
    plate = workplane().circle(_RADIUS).extrude(PLATE).faces(">Z").edges().chamfer(0.6)
    star, *places = arc((0, 0), NUMBERS, (180 - BELL_STEP * place for place in range(BELL_PLACES)))
    numbers = merged(
        lettered(str(number), CAPITAL).scale((0.86 if number > 9 else 1, 1)).translate(place)
        for number, place in enumerate(places, 1)
    )
    numbers = padded(numbers, 0.65 * max(0, printer.nozzle - Printer.nozzle)).simplify(0.01)
    marks = (
        prism(outline, PLATE - 0.2, PLATE + RELIEF).painted(colour)
        for outline, colour in ((numbers, CANVAS), (icon("star", 7.8).translate(star), GOLD))
    )
    ridges = (
        _ridge(0).turned(BELL_STEP * place).moved(z=PLATE) for place in range(0, BELL_PLACES, 4)
    )
    return union([modelled(plate), *marks, *ridges, _axle(printer).moved(z=PLATE)])


def _ridge(spare: float) -> Shape:
    half, near, far = RIDGE + spare + 0.2, 7.2 - spare, _LIP - 1.4 + spare
    foot = [(way * half, y, -0.2) for way in (-1, 1) for y in (near, far)]
    return hull([*foot, (0, near, RIDGE + spare), (0, far, RIDGE + spare)])


def _axle(printer: Printer) -> Shape:
    """Its barbs leave the bell room to ride over the ridges."""
    reach = printer.clearance + _CATCH
    neck = _LEDGE + RIDGE + 0.2 - printer.clearance
    crest, top = neck + reach, neck + reach + 2
    barb = [(_AXLE, neck), (_AXLE + reach, crest), (_AXLE + reach, crest + 0.4), (_AXLE - 0.6, top)]
    axle = lathed([(0, -0.2), (_AXLE, -0.2), *barb, (0, top)])
    # Its sides are flat, or the two halves could not close enough to enter the bell.
    axle &= box((-9, 9), (-2.2, 2.2), (-1, top + 1))
    return axle - box((-_SLIT / 2, _SLIT / 2), (-9, 9), (0, top + 1))


@cached_shape
def bell(printer: Printer) -> Shape:
    """It points north, at the star."""
    bore = _AXLE + printer.clearance
    room, eaves = bore + _CATCH + 0.3, _LEDGE + RIDGE + 2.4
    hollow = [(0, eaves + room), (room, eaves), (room, _LEDGE), (bore, _LEDGE), (bore, 0.5)]
    body = lathed([(bore + 0.5, 0), *_BELL, *hollow])
    arrow = rounded(polygon([(-4.4, _LIP - 1.2), (4.4, _LIP - 1.2), (0, NUMBERS - 3.7)]), 0.5)
    grooves = union(_ridge(0.15).turned(BELL_STEP * place) for place in range(BELL_PLACES))
    return body + prism(arrow, 0, 2.4).painted(OFFENSE) - grooves
