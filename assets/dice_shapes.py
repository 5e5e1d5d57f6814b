"""Dice seen from above, by their number of sides: as facets, and as flat badges."""

from assets.shapes import Outline, Point, regular

Facet = list[Point]


def _d8() -> list[Facet]:
    rim = regular(6, 1)
    return [rim[::2], *([rim[n], rim[n + 1], rim[(n + 2) % 6]] for n in (0, 2, 4))]


def _d10() -> list[Facet]:
    top, foot, chin = (0, -1), (0, 1), (0, 0.62)
    sides: list[Facet] = []
    for x in (-1, 1):
        cheek, brow, jaw = (0.62 * x, 0.26), (0.96 * x, -0.16), (0.96 * x, 0.3)
        sides += [[top, brow, jaw, cheek], [cheek, jaw, foot, chin]]
    return [[top, (0.62, 0.26), chin, (-0.62, 0.26)], *sides]


def _d12() -> list[Facet]:
    top, rim = regular(5, 0.66), regular(10, 1)
    sides = (
        [top[n], rim[2 * n], rim[2 * n + 1], rim[(2 * n + 2) % 10], top[(n + 1) % 5]]
        for n in range(5)
    )
    return [top, *sides]


def d20_facets(face: float) -> list[Facet]:
    """A d20's facets. `face` is how far the corners of the top one are from the middle."""
    top, rim = regular(3, face), regular(6, 1)
    sides = []
    for n in range(3):
        corner, following, between = top[n], top[(n + 1) % 3], rim[2 * n + 1]
        sides += [
            [corner, between, following],
            [corner, rim[2 * n], between],
            [following, between, rim[(2 * n + 2) % 6]],
        ]
    return [top, *sides]


# The first facet of each is its top face.
FACETS: dict[int, list[Facet]] = {
    4: [[(0, -1), (1, 0.74), (-1, 0.74)], [(-1, 0.74), (1, 0.74), (0, 0.92)]],
    8: _d8(),
    10: _d10(),
    12: _d12(),
    20: d20_facets(0.72),
}

# Each is about one unit across.
BADGES: dict[int, Outline] = {
    4: regular(3, 0.72, (0, 0.1)),
    6: (
        (-0.3, -0.5),
        (0.3, -0.5),
        (0.43, -0.5, 0.5, -0.43, 0.5, -0.3),
        (0.5, 0.3),
        (0.5, 0.43, 0.43, 0.5, 0.3, 0.5),
        (-0.3, 0.5),
        (-0.43, 0.5, -0.5, 0.43, -0.5, 0.3),
        (-0.5, -0.3),
        (-0.5, -0.43, -0.43, -0.5, -0.3, -0.5),
    ),
    8: regular(4, 0.6),
    10: ((0, -0.6), (0.58, 0.14), (0, 0.56), (-0.58, 0.14)),
    12: regular(5, 0.6),
    20: regular(6, 0.6),
}
