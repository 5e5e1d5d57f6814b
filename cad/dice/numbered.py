"""The d4, d6, d8, d10, d12 and d20."""

import numpy as np
from manifold3d import CrossSection

from cad.dice.polyhedra import Side, engraved, sides_of
from cad.lettering import lettered, smallest_capital
from cad.outlines import merged, rectangle
from cad.shape import Shape

# Each one's size, the height of its numerals, and how far above a face's middle they stand.
_MEASURES = {
    4: (10.0, 4.6, 5.4),
    6: (16.0, 7.5, 0.0),
    8: (16.0, 6.0, 0.3),
    10: (17.0, 4.8, 0.2),
    12: (19.0, 5.2, 0.0),
    20: (23.0, 3.9, -0.3),
}


def measures(count: int, nozzle: float) -> tuple[float, float, float]:
    """A die grows if its numerals would be too fine for the nozzle."""
    size, capital, rise = _MEASURES[count]
    scale = max(1, smallest_capital(nozzle) / capital)
    return size * scale, capital * scale, rise * scale


def die(count: int, nozzle: float) -> Shape:
    size, capital, rise = measures(count, nozzle)
    sides = sides_of(count, size)
    if count == 4:
        # The face on the bed shows 1, 2 and 3, which have no closed middles.
        sides = [Side(side.corners, 5 - side.number) for side in sides]
        return engraved(sides, (_corner_numbers(side, sides, capital, rise) for side in sides))
    marks = (numeral(side.number, capital).translate((0, rise)) for side in sides)
    return engraved(sides, marks)


def numeral(number: int, capital: float) -> CrossSection:
    """A number's outline. A 6 or a 9 is underlined."""
    figures = lettered(str(number), capital)
    if number not in (6, 9):
        return figures
    bar = 0.25 * min(capital, 4.8)
    underlined = figures + rectangle(0.7 * capital, bar, 0, -capital / 2 - 1.3 * bar)
    return underlined.translate((0, 0.9 * bar))


def _corner_numbers(side: Side, sides: list[Side], capital: float, rise: float) -> CrossSection:
    """Each corner shows the number of the face opposite, which is down when that corner is up."""
    across, marks = np.cross(side.up, side.normal), []
    for corner in side.corners:
        opposite = min(sides, key=lambda other: float(other.normal @ (corner - other.middle)))
        spoke = corner - side.middle
        turn = np.degrees(np.arctan2(-spoke @ across, spoke @ side.up))
        marks.append(lettered(str(opposite.number), capital).translate((0, rise)).rotate(turn))
    return merged(marks)
