"""Every icon's outline, since the font has no hearts or shields. Screen and paper fill them.

Each lies inside the square from -1 to 1.
"""

from assets.shapes import Outline, Point, arc, flattened, mirrored, oval, spiked, turned

_HEART: Outline = (
    (0, 0.904),
    (-0.385, 0.615, -1, 0.192, -1, -0.327),
    (-1, -0.923, -0.25, -1.058, 0, -0.538),
    (0.25, -1.058, 1, -0.923, 1, -0.327),
    (1, 0.192, 0.385, 0.615, 0, 0.904),
)
_SHIELD: Outline = (
    (0, -0.965),
    (0.263, -0.842, 0.526, -0.807, 0.842, -0.807),
    (0.842, 0.175),
    (0.842, 0.667, 0.351, 0.86, 0, 1),
    (-0.351, 0.86, -0.842, 0.667, -0.842, 0.175),
    (-0.842, -0.807),
    (-0.526, -0.807, -0.263, -0.842, 0, -0.965),
)
_LEAP: Outline = (
    (-0.926, 0.833),
    (-0.926, -0.093, -0.463, -0.5, 0.148, -0.5),
    (0.148, -0.926),
    (1, -0.185),
    (0.148, 0.556),
    (0.148, 0.13),
    (-0.333, 0.13, -0.648, 0.333, -0.926, 0.833),
)


def _undo() -> list[Point]:
    outer, inner = (arc((0.2, 0.2), radius, range(0, 181, 15)) for radius in (0.78, 0.38))
    head = [(-0.3, 0.1), (-1.0, -0.4), (-0.3, -0.95), (-0.3, -0.58)]
    return [*head, *outer, (-0.4, 0.98), (-0.4, 0.58), *inner[::-1], (-0.3, -0.18)]


def _person() -> list[Point]:
    head = arc((0, -0.48), 0.46, range(-150, 151, 20))
    return [*head, *mirrored((0.22, 0.08), (0.66, 0.28), (0.85, 0.9))]


def _bot() -> list[Point]:
    """A robot's head as one outline: each eye is a hole, reached by a cut of no width."""
    aerial = [(0.18, -1), (0.18, -0.72), (0.07, -0.72), (0.07, -0.5)]
    eye = [(0.78, -0.2), (0.52, -0.2), (0.18, -0.2), (0.18, 0.18), (0.52, 0.18), (0.52, -0.2)]
    ear = [(0.78, -0.2), (1, -0.2), (1, 0.35), (0.78, 0.35)]
    jaw = [(0.78, 0.85), (0, 0.85), (0, 0.6), (0.4, 0.6), (0.4, 0.42)]
    return mirrored(*aerial, (0.78, -0.5), *eye, *ear, *jaw)


def _cup() -> list[Point]:
    handle = [(0.62, -0.78), (1, -0.78), (0.94, -0.3), (0.48, 0.04)]
    hole = [(0.56, -0.2), (0.8, -0.38), (0.83, -0.62), (0.61, -0.62), (0.56, -0.2), (0.48, 0.04)]
    foot = [(0.32, 0.22), (0.12, 0.34), (0.12, 0.62), (0.46, 0.74), (0.46, 0.95)]
    return mirrored((0.62, -0.95), *handle, *hole, *foot)


def _key() -> list[Point]:
    bow = arc((-0.52, 0), 0.48, range(110, 431, 20))
    teeth = [(1, 0.55), (0.76, 0.55), (0.76, 0.16), (0.6, 0.16), (0.6, 0.45), (0.36, 0.45)]
    return [*bow, (1, -0.16), *teeth, (0.36, 0.16)]


def _lock() -> list[Point]:
    outer, inner = (arc((0, -0.42), radius, range(0, 91, 15)) for radius in (0.56, 0.3))
    hole = [(0, -0.1), (0.3, -0.1), *inner[::-1]]
    return mirrored(*outer, (0.56, -0.1), (0.8, -0.1), (0.8, 0.95), (0, 0.95), *hole)


def _door() -> list[Point]:
    arch = arc((0, -0.2), 0.78, range(0, 91, 15))
    bow = arc((0, -0.12), 0.24, range(150, -1, -30))
    return mirrored(*arch, (0.78, 1), (0, 1), (0, 0.58), (0.22, 0.58), *bow)


def _keyboard() -> list[Point]:
    """One outline: the keys are holes, reached by cuts of no width."""
    points: list[Point] = [(-1, 0.68), (1, 0.68), (1, -0.68), (-1, -0.68)]
    letters = [(x, x + 0.25) for x in (-0.78, -0.34, 0.1, 0.54)]
    for y, keys in ((-0.46, letters), (-0.1, letters), (0.26, [(-0.56, 0.56)])):
        points.append((-1, y))
        for left, right in keys:
            points += [(left, y), (left, y + 0.22), (right, y + 0.22), (right, y), (left, y)]
        points.append((-1, y))
    return points


def _camera() -> list[Point]:
    """One outline: the ring of the lens is a hole, reached by a cut of no width."""
    rim, lens = (arc((0, 0.14), radius, range(180, -1, -15)) for radius in (0.48, 0.3))
    body = [(0.34, -0.8), (0.48, -0.52), (1, -0.52), (1, 0.8), (0, 0.8)]
    return mirrored(*body, *rim, *lens[::-1])


_UP = mirrored((0, -1), (0.9, 0.1), (0.36, 0.1), (0.36, 0.9))
_BAR: list[Point] = [(-0.85, -0.2), (0.85, -0.2), (0.85, 0.2), (-0.85, 0.2)]
_PLUS = [p for q in range(4) for p in turned([(-0.2, -0.85), (0.2, -0.85), (0.2, -0.2)], 90 * q)]

OUTLINES: dict[str, Outline] = {
    "heart": _HEART,
    "star": spiked(5, 0.48),
    "burst": spiked(8, 0.532),
    "shield": _SHIELD,
    "diamond": [(0, -1), (0.85, 0), (0, 1), (-0.85, 0)],
    "crown": mirrored((0, -0.8), (0.42, -0.05), (1, -0.5), (0.8, 0.65)),
    "move": turned(mirrored((0, -1), (0.839, -0.107), (0.518, -0.107), (0.518, 0.893)), 90),
    "leap": _LEAP,
    "bolt": [
        (0.364, -1),
        (-0.618, 0.182),
        (-0.073, 0.182),
        (-0.364, 1),
        (0.618, -0.218),
        (0.073, -0.218),
    ],
    "dot": oval((0, 0), 1, 1),
    "smile": oval((0, -0.2), 1, 0.9)[:19],
    "confetti": [(-1, -0.5), (1, -0.5), (1, 0.5), (-1, 0.5)],
    "tick": turned([(-0.5, 0.35), (0, 0.35), (0, -1), (0.4, -1), (0.4, 0.75), (-0.5, 0.75)], 42),
    "play": [(-0.65, -0.85), (0.9, 0), (-0.65, 0.85)],
    "skip": [(-1, -0.75), (0, -0.1), (0, -0.75), (1, 0), (0, 0.75), (0, 0.1), (-1, 0.75)],
    "undo": _undo(),
    "redo": [(-x, y) for x, y in _undo()],
    "camera": _camera(),
    "folder": [(-1, -0.78), (-0.3, -0.78), (-0.08, -0.5), (1, -0.5), (1, 0.78), (-1, 0.78)],
    "house": mirrored((0, -1), (1, 0), (0.7, 0), (0.7, 0.9), (0.2, 0.9), (0.2, 0.3)),
    "page": [(-0.72, -1), (0.26, -1), (0.72, -0.54), (0.72, 1), (-0.72, 1)],
    "copy": [
        *((-0.9, -1), (0.4, -1), (0.4, -0.72), (-0.62, -0.72), (-0.62, -0.42), (0.9, -0.42)),
        *((0.9, 1), (-0.34, 1), (-0.34, -0.42), (-0.62, -0.42), (-0.62, 0.5), (-0.9, 0.5)),
    ],
    "person": _person(),
    "bot": _bot(),
    "cup": _cup(),
    "key": _key(),
    "lock": _lock(),
    "flask": mirrored(
        (0.4, -1), (0.4, -0.78), (0.24, -0.78), (0.24, -0.2), (0.9, 0.7), (0.7, 0.95)
    ),
    "keyboard": _keyboard(),
    "book": mirrored(
        (0.06, -0.5), (0.4, -0.75), (1, -0.75), (1, 0.6), (0.4, 0.6), (0.06, 0.85), (0.06, -0.5)
    ),
    "pencil": turned(mirrored((0.24, -1.1), (0.24, 0.6), (0, 1.2)), 45),
    "printer": mirrored(
        (0.55, -0.95),
        (0.55, -0.5),
        (0, -0.5),
        (0, -0.38),
        (1, -0.38),
        (1, 0.55),
        (0.62, 0.55),
        (0.62, 0.95),
        (0, 0.95),
        (0, 0.78),
        (0.45, 0.78),
        (0.45, 0.2),
        (0, 0.2),
    ),
    "door": _door(),
    "minus": _BAR,
    "plus": _PLUS,
    "cross": turned(_PLUS, 45),
    "up": _UP,
    "right": turned(_UP, 90),
    "down": turned(_UP, 180),
    "left": turned(_UP, 270),
}
# The same as polygons, for whatever cannot draw a curve.
ICONS = {name: flattened(outline) for name, outline in OUTLINES.items()}
