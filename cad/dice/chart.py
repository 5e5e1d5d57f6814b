"""A Mayhem monster's own die. A face reads downward, in the order in which things happen."""

from collections.abc import Sequence

from manifold3d import CrossSection

from cad.dice.polyhedra import engraved, sides_of, without_islands
from cad.lettering import lettered, smallest_capital
from cad.outlines import merged, padded, rectangle
from cad.shape import Shape
from rules.mayhem.faces import Face

SIZE = 22.0
_BORDER = 1.6
_LEADING = 1.1
_NUMBER = 7.4  # any taller, and its strokes would sag on the face that lies on the bed


def chart_die(faces: Sequence[Face], others: Sequence[Face], nozzle: float) -> Shape:
    """A die, large enough for the fullest of its faces and of its partner's, `others`."""
    marks = [face_mark(face, nozzle) for face in (*faces, *others)]
    fullest = max(abs(bound) for mark in marks for bound in mark.bounds())
    size = max(SIZE, round(2 * (fullest + _BORDER) + 0.05, 1))
    own = marks[: len(faces)]
    # The face with the least in closed letters lies on the bed, as they suffer there.
    down = min(range(len(own)), key=lambda face: _spoilt(own[face]))
    return engraved(sides_of(6, size), own[down:] + own[:down])


def _spoilt(mark: CrossSection) -> float:
    """The area of a mark that would change if it lay on the bed."""
    changed = without_islands(mark)
    return round(float((changed - mark).area() + (mark - changed).area()), 2)


def face_mark(face: Face, nozzle: float) -> CrossSection:
    capital = smallest_capital(nozzle)
    rows = [
        *(_word(str(effect), capital) for effect in face.before),
        *(_number(amount, word, capital) for amount, word in face.numbers()),
        *(_word(str(effect), capital) for effect in face.after),
    ]
    return _stacked(rows) if rows else rectangle(7, 1.6)


def _word(text: str, capital: float) -> CrossSection:
    """A word's outline, a little condensed and bolder to make up for it."""
    return padded(lettered(text.upper(), capital).scale((0.9, 1)), 0.012 * capital).simplify(0.02)


def _number(amount: int, words: str, capital: float) -> CrossSection:
    figure = lettered(str(amount), _NUMBER)
    unit = _stacked([_word(word, capital) for word in words.split()])
    row = figure + unit.translate((figure.bounds()[2] + _LEADING - unit.bounds()[0], 0))
    left, _, right, _ = row.bounds()
    return row.translate((-(left + right) / 2, 0))


def _stacked(rows: Sequence[CrossSection]) -> CrossSection:
    placed, y = [], 0.0
    for row in rows:
        _, low, _, high = row.bounds()
        placed.append(row.translate((0, y - high)))
        y -= high - low + _LEADING
    return merged(placed).translate((0, -(y + _LEADING) / 2))
