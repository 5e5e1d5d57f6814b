"""Capital letters, for the few words that are written on props."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

# Each is one line through points "xz", on a grid of 0 to 4 across and 0 to 6 up.
_LETTERS = {
    "A": "00 26 40 32 12",
    "B": "03 33 45 36 06 00 30 42 33",
    "C": "45 36 16 04 02 10 30 41",
    "E": "46 06 03 33 03 00 40",
    "G": "45 36 16 04 02 10 30 41 43 23",
    "H": "06 00 03 43 46 40",
    "I": "26 20",
    "L": "06 00 40",
    "N": "00 06 40 46",
    "O": "16 04 02 10 30 42 44 36 16",
    "P": "00 06 36 45 44 33 03",
    "R": "00 06 36 45 44 33 03 23 40",
    "S": "45 36 16 05 04 42 41 30 10 01",
    "T": "06 46 26 20",
    "W": "06 10 24 30 46",
    "Y": "06 23 20 23 46",
}


def write(pen: "Pen", word: str, tall: float, tone: str = "ink") -> None:
    """Etches a word on a surface that passes through the pen and faces the front."""
    unit = tall / 6
    for index, letter in enumerate(word):
        left = 6.2 * (index - (len(word) - 1) / 2) - 2
        points = (divmod(int(point), 10) for point in _LETTERS[letter].split())
        line = [((left + x) * unit, (z - 3) * unit) for x, z in points]
        pen.etch(tone).line(line, 0.72 * unit, 0, 1)
