"""A dial: a ring of numbers round a cup for a figure's base, and a pointer that clicks round it.

The pointer is a split ring. That lets it spring over the cup's lip and from notch to notch, and
the two ends of the split are the prongs that frame a number.
"""

from math import pi
from typing import NamedTuple

from manifold3d import CrossSection

from cad.dungeon.sizes import BASE, BASE_THICKNESS
from cad.lettering import lettered, smallest_capital
from cad.mayhem.sizes import FOUR_LINES
from cad.outlines import merged, rectangle, rounded
from cad.printer import Printer
from cad.shape import Shape, lathed, prism

PLATE = 1.4
TOP = PLATE + BASE_THICKNESS
UNITS = range(10)
_DEPTH = 0.6  # of the numbers
_CATCH = 0.35  # how far the lip reaches over the pointer
_NIB = 0.7
_LEDGE = 2.5
_PRONG = 1.3


class Radii(NamedTuple):
    cup: float
    wall: float
    collar: float
    numbers: float  # where they begin
    rim: float


def capital(printer: Printer) -> float:
    return max(3.6, smallest_capital(printer.nozzle))


def radii(numbers: range, printer: Printer) -> Radii:
    """A dial that counts in tens holds a dial of units, in place of a base."""
    held = radii(UNITS, printer).rim if numbers.step > 1 else BASE / 2
    wall = held + printer.clearance + FOUR_LINES
    collar = wall + printer.clearance + FOUR_LINES
    start = max(collar + 0.6, len(numbers) * (capital(printer) + 1.2) / (2 * pi))
    longest = 0.95 * capital(printer) * max(2, len(str(numbers[-1])))
    return Radii(held + printer.clearance, wall, collar, start, start + longest + 1.0)


def dial(numbers: range, printer: Printer) -> Shape:
    """The first number is toward +x, and they go up clockwise."""
    r, lip = radii(numbers, printer), printer.clearance + _CATCH
    cup = [
        (r.wall, PLATE),
        (r.wall, TOP - 0.2 - lip),
        (r.wall + lip, TOP - 0.2),
        (r.wall + lip, TOP),
    ]
    ledge = [(r.cup, TOP), (r.cup, PLATE), (r.cup - _LEDGE, PLATE), (r.cup - _LEDGE, 0)]
    body = lathed([(r.rim, 0), (r.rim, PLATE), *cup, *ledge])
    turns = [-360 * place / len(numbers) for place in range(len(numbers))]
    middle = (r.numbers + r.rim - 1.0) / 2
    marks = merged(
        lettered(str(number), capital(printer)).translate((middle, 0)).rotate(turn)
        for number, turn in zip(numbers, turns, strict=True)
    )
    notches = merged(_nib(r, 0.1).rotate(turn) for turn in turns)
    return body - prism(marks, PLATE - _DEPTH, TOP) - prism(notches, PLATE, TOP + 1)


def pointer(numbers: range, printer: Printer, stat: str) -> Shape:
    """It points toward +x, and lies on the dial's plate."""
    r, size, play = radii(numbers, printer), capital(printer), printer.clearance
    window, word = size + 1.0, lettered(stat, smallest_capital(printer.nozzle)).rotate(90)
    _, low, _, high = word.bounds()
    prongs = rectangle(r.rim, window + 2 * _PRONG, r.rim / 2 - 0.2)
    reach = r.collar + size + 2
    tab = rounded(rectangle(reach, high - low + 3, -reach / 2), 1.5)
    rim, split = CrossSection.circle(r.rim, 96), rectangle(2 * r.rim, window, r.rim)
    ring = CrossSection.circle(r.collar, 96) + (tab ^ rim) - split
    height, bore = TOP - PLATE, r.wall + play
    # The bore opens out under the dial's lip.
    flare = [
        (bore, height - 0.3 - _CATCH - play),
        (bore + _CATCH + play / 2, height - 0.3 - play / 2),
    ]
    hole = lathed([(0, -1), (bore, -1), *flare, (flare[1][0], height + 1), (0, height + 1)])
    body = prism(ring, 0, height) + prism((prongs ^ rim) - split, 0, height / 2) - hole
    body += prism(_nib(r, 0), 0, height - 0.4)
    return body + prism(word.translate((-r.collar - size / 2 - 0.5, 0)), 1, height + _DEPTH)


def _nib(r: Radii, spare: float) -> CrossSection:
    """Opposite the prongs. It sinks 0.3 mm into the cup's wall."""
    tip = CrossSection.circle(_NIB + spare, 16).translate((0.3 - _NIB - r.wall, 0))
    return CrossSection.batch_hull([tip, tip.translate((-0.5, 0))])
