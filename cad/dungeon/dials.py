"""A stand for a card, with a dial that clicks round a disc. The disc names the stat and points.

A dial is a split ring, so that it springs over the disc's lip and from notch to notch, bending
along its layers and never across them. Tens and units meet, and are read there as one number.
"""

from collections.abc import Sequence
from math import pi

from manifold3d import CrossSection, Manifold

from assets.shapes import mirrored
from cad.dungeon.sizes import DIAL, DIAL_LEDGE
from cad.figures.printing.bases import CLIP, card_clip
from cad.lettering import label, lettered, smallest_capital
from cad.outlines import merged, polygon, rectangle
from cad.part import Filament
from cad.printer import Printer
from cad.shape import Shape, lathed, prism, union

# In millimetres.
RELIEF = 0.6
GRIP = 5.0  # how much of a card is down in the slot
CATCH = 0.35  # how far the lip reaches over the dial
CLICK = 0.25  # how far a dial springs between two numbers
_NIB = 0.9
_SPLIT = 0.8
_SHELF = 2.5  # of the ledge, under a dial's inner edge
_INSET = 1.2  # from a dial's bore to its numbers, past the lip
_SMALLEST_BORE = 10.5
_CLIP = 36.0
_TOP = DIAL_LEDGE + DIAL


def capital(printer: Printer) -> float:
    return max(3.8, smallest_capital(printer.nozzle))


def radii(top: int, printer: Printer) -> tuple[float, float]:
    """The bore and the rim of a dial from 0 to `top`."""
    size = capital(printer)
    bore = max(_SMALLEST_BORE, (top + 1) * (size + _SPLIT + 0.4) / (2 * pi) - _INSET)
    return bore, bore + _INSET + 0.93 * size * len(str(top)) + 1.4


def centres(tops: Sequence[int], printer: Printer) -> list[float]:
    """The x of each dial's middle. The card's slot is centred behind them."""
    first, *rest = (radii(top, printer)[1] for top in tops)
    return [-rest[0] - 0.5, first + 0.5] if rest else [0]


def dial(top: int, printer: Printer, units: bool = False) -> Shape:
    """0 is where it is read: toward +x, or for the units toward -x."""
    (bore, rim), step, side = radii(top, printer), 360 / (top + 1), -1 if units else 1
    slope = CATCH + printer.clearance / 2
    inside = [(bore + slope, DIAL), (bore + slope, DIAL - 0.4), (bore, DIAL - 0.4 - slope)]
    inside += [(bore, 0.4), (bore + 0.4, 0)]
    ring = lathed([*inside, (rim - 0.3, 0), (rim, 0.3), (rim, DIAL - 0.3), (rim - 0.3, DIAL)])
    grips = (CrossSection.circle(1.3, 16).translate((rim + 0.5, 0)) for _ in range(top + 1))
    cuts = merged(grip.rotate((n + 0.5) * step) for n, grip in enumerate(grips))
    cuts += rectangle(rim + 1, _SPLIT, (rim + 1) / 2).rotate(step / 2)
    nib = _nib(bore, printer, 0).rotate(step / 2 + 180)
    body = ring - prism(cuts, -1, DIAL + 1) + prism(nib, 0, DIAL - 0.6)
    numbers = []
    for number in range(top + 1):
        digits = lettered(str(number), capital(printer))
        x = side * (rim - 1.0 - digits.bounds()[2])
        numbers.append(digits.translate((x, 0)).rotate(-step * number))
    raised = prism(merged(numbers), DIAL - 0.4, DIAL + RELIEF).painted(Filament.RED.value)
    return body.turned(180 * units) + raised


def stand(tops: Sequence[int], printer: Printer, stat: str) -> Shape:
    """For dials from 0 to each of `tops`: one, or tens and then units."""
    places = centres(tops, printer)
    back = max(radii(top, printer)[1] for top in tops) + 1 + CLIP / 2
    # One web joins the discs and the slot, so that there is no arm to snap.
    feet = [CrossSection.circle(_SMALLEST_BORE, 32).translate((x, 0)) for x in places]
    web = CrossSection.batch_hull([*feet, rectangle(_CLIP - 6, 2, 0, back)])
    discs = [
        _disc(top, printer, word).moved(x)
        for x, top, word in zip(places, tops, (stat, ""), strict=False)
    ]
    clip = card_clip((_CLIP, 0, DIAL_LEDGE, GRIP)).moved(0, back)
    return union([clip, prism(web, 0, DIAL_LEDGE), *discs])


def in_place(
    dials: Sequence[Manifold], tops: Sequence[int], printer: Printer, numbers: Sequence[float]
) -> list[Manifold]:
    """The dials on their stand, each turned to one of these numbers."""
    return [
        each.rotate((0, 0, 360 * number / (top + 1))).translate((x, 0, DIAL_LEDGE))
        for each, x, top, number in zip(dials, centres(tops, printer), tops, numbers, strict=False)
    ]


def _disc(top: int, printer: Printer, word: str) -> Shape:
    """One with no word is for the units, and points to the left."""
    bore, step = radii(top, printer)[0], 360 / (top + 1)
    wall, lip = bore - printer.clearance, bore + CATCH
    ledge = [(0, 0), (bore + _SHELF, 0), (bore + _SHELF, DIAL_LEDGE), (wall, DIAL_LEDGE)]
    head = [(wall, _TOP - 0.4 - (lip - wall)), (lip, _TOP - 0.4), (lip - 0.4, _TOP), (0, _TOP)]
    notch = _nib(bore, printer, 0.1)
    notches = merged(notch.rotate((n + 0.5) * step + 180) for n in range(top + 1))
    disc = lathed([*ledge, *head]) - prism(notches, DIAL_LEDGE, _TOP + 1)
    tip = _nib_tip(bore, printer) - 0.5
    marks = polygon((tip - y, x) for x, y in mirrored((0.2, 0), (2.6, 3.8)))
    if word:
        marks += label(word, 2 * tip - 6, max(5, 0.4 * tip), printer.nozzle).outline.translate(
            (-2, 0)
        )
    else:
        marks += rectangle(tip + 1, 2, (tip + 1) / 2 - 4)
    raised = prism(marks, _TOP - 0.4, _TOP + RELIEF).painted(Filament.CREAM.value)
    return (disc + raised).turned(0 if word else 180)


def _nib(bore: float, printer: Printer, spare: float) -> CrossSection:
    """Toward +x."""
    tip = CrossSection.circle(_NIB + spare, 16).translate((_nib_tip(bore, printer) + _NIB, 0))
    return CrossSection.batch_hull([tip, tip.translate((0.6, 0))])


def _nib_tip(bore: float, printer: Printer) -> float:
    """A dial can shift by its play, so the nib is longer by as much."""
    return bore - 2 * printer.clearance - CLICK
