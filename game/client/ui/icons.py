"""Icons as outlines inside a square from -1 to 1, since the font has no hearts or shields."""

import math

from game.client.ui.raster import Point


def oval(centre: Point, across: float, down: float, steps: int = 36) -> list[Point]:
    angles = (step * math.tau / steps for step in range(steps))
    return [(centre[0] + across * math.cos(a), centre[1] + down * math.sin(a)) for a in angles]


def turned(points: list[Point], degrees: float) -> list[Point]:
    """Turned clockwise on the screen."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in points]


def _mirrored(*right: Point) -> list[Point]:
    return [*right, *((-x, y) for x, y in reversed(right))]


def _spiked(spikes: int, inner: float) -> list[Point]:
    tips = range(2 * spikes)
    return [turned([(0, -inner if n % 2 else -1)], n * 180 / spikes)[0] for n in tips]


def _heart() -> list[Point]:
    def depth(t: float) -> float:
        return 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)

    angles = (step * math.tau / 48 for step in range(48))
    return [(math.sin(t) ** 3, -depth(t) / 15.5 - 0.16) for t in angles]


def _undo() -> list[Point]:
    def bend(radius: float) -> list[Point]:
        return [(x + 0.2, y + 0.2) for a in range(0, 181, 15) for x, y in turned([(0, -radius)], a)]

    head = [(-0.3, 0.1), (-1.0, -0.4), (-0.3, -0.95), (-0.3, -0.58)]
    return [*head, *bend(0.78), (-0.4, 0.98), (-0.4, 0.58), *bend(0.38)[::-1], (-0.3, -0.18)]


def _person() -> list[Point]:
    head = [(x, y - 0.48) for a in range(-150, 151, 20) for x, y in turned([(0, -0.46)], a)]
    return [
        *head,
        (0.22, 0.08),
        (0.66, 0.28),
        (0.85, 0.9),
        (-0.85, 0.9),
        (-0.66, 0.28),
        (-0.22, 0.08),
    ]


def _bot() -> list[Point]:
    """One outline: each eye is reached by a cut of no width."""
    aerial = [(0.18, -1), (0.18, -0.72), (0.07, -0.72), (0.07, -0.5)]
    eye = [(0.78, -0.2), (0.52, -0.2), (0.18, -0.2), (0.18, 0.18), (0.52, 0.18), (0.52, -0.2)]
    ear = [(0.78, -0.2), (1, -0.2), (1, 0.35), (0.78, 0.35)]
    jaw = [(0.78, 0.85), (0, 0.85), (0, 0.6), (0.4, 0.6), (0.4, 0.42)]
    return _mirrored(*aerial, (0.78, -0.5), *eye, *ear, *jaw)


def _cup() -> list[Point]:
    handle = [(0.62, -0.78), (1, -0.78), (0.94, -0.3), (0.48, 0.04)]
    hole = [(0.56, -0.2), (0.8, -0.38), (0.83, -0.62), (0.61, -0.62), (0.56, -0.2), (0.48, 0.04)]
    foot = [(0.32, 0.22), (0.12, 0.34), (0.12, 0.62), (0.46, 0.74), (0.46, 0.95)]
    return _mirrored((0.62, -0.95), *handle, *hole, *foot)


def _key() -> list[Point]:
    bow = [(x - 0.52, y) for a in range(110, 431, 20) for x, y in turned([(0, -0.48)], a)]
    teeth = [(1, 0.55), (0.76, 0.55), (0.76, 0.16), (0.6, 0.16), (0.6, 0.45), (0.36, 0.45)]
    return [*bow, (1, -0.16), *teeth, (0.36, 0.16)]


def _door() -> list[Point]:
    arch = [(x, y - 0.2) for a in range(0, 91, 15) for x, y in turned([(0, -0.78)], a)]
    bow = [(x, y - 0.12) for a in range(150, -1, -30) for x, y in turned([(0, -0.24)], a)]
    return _mirrored(*arch, (0.78, 1), (0, 1), (0, 0.58), (0.22, 0.58), *bow)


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


_UP = _mirrored((0, -1), (0.9, 0.1), (0.36, 0.1), (0.36, 0.9))
_BAR: list[Point] = [(-0.85, -0.2), (0.85, -0.2), (0.85, 0.2), (-0.85, 0.2)]
_PLUS = [p for q in range(4) for p in turned([(-0.2, -0.85), (0.2, -0.85), (0.2, -0.2)], 90 * q)]

ICONS: dict[str, list[Point]] = {
    "heart": _heart(),
    "star": _spiked(5, 0.48),
    "burst": _spiked(9, 0.6),
    "shield": _mirrored((0, -1), (0.85, -0.7), (0.8, 0.15), (0.5, 0.65), (0, 1)),
    "diamond": [(0, -1), (0.85, 0), (0, 1), (-0.85, 0)],
    "crown": _mirrored((0, -0.8), (0.42, -0.05), (1, -0.5), (0.8, 0.65)),
    "dot": oval((0, 0), 1, 1),
    "smile": oval((0, -0.2), 1, 0.9)[:19],
    "confetti": [(-1, -0.5), (1, -0.5), (1, 0.5), (-1, 0.5)],
    "tick": turned([(-0.5, 0.35), (0, 0.35), (0, -1), (0.4, -1), (0.4, 0.75), (-0.5, 0.75)], 42),
    "play": [(-0.65, -0.85), (0.9, 0), (-0.65, 0.85)],
    "skip": [(-1, -0.75), (0, -0.1), (0, -0.75), (1, 0), (0, 0.75), (0, 0.1), (-1, 0.75)],
    "undo": _undo(),
    "person": _person(),
    "bot": _bot(),
    "cup": _cup(),
    "key": _key(),
    "flask": _mirrored(
        (0.4, -1), (0.4, -0.78), (0.24, -0.78), (0.24, -0.2), (0.9, 0.7), (0.7, 0.95)
    ),
    "keyboard": _keyboard(),
    "book": _mirrored(
        (0.06, -0.5), (0.4, -0.75), (1, -0.75), (1, 0.6), (0.4, 0.6), (0.06, 0.85), (0.06, -0.5)
    ),
    "pencil": turned(_mirrored((0.24, -1.1), (0.24, 0.6), (0, 1.2)), 45),
    "printer": _mirrored(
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
