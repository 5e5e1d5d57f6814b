"""The shapes and icons that screen and paper share."""

import math

import pytest

from assets.dice_shapes import FACETS
from assets.icons import ICONS
from assets.shapes import flattened, regular, scaled, spiked


def area(points):
    pairs = zip(points, [*points[1:], points[0]], strict=True)
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairs)) / 2


def test_a_flattened_quarter_circle_keeps_to_the_circle():
    points = flattened([(1, 0), (1, 0.5523, 0.5523, 1, 0, 1)], pieces=8)
    assert (len(points), points[-1]) == (9, (0, 1))
    assert [math.hypot(*point) for point in points] == pytest.approx([1] * 9, abs=0.001)


def test_scaling_moves_the_handles_of_curves_too():
    outline = [(1, 1), (1, 2, 3, 4, 5, 6)]
    assert scaled(outline, 2) == ((2, 2), (2, 4, 6, 8, 10, 12))
    assert scaled(outline, 2, 3, drop=1) == ((2, 4), (2, 7, 6, 13, 10, 19))


def test_a_star_starts_at_the_top_and_goes_clockwise():
    corners = [part for point in spiked(2, 0.5) for part in point]
    assert corners == pytest.approx([0, -1, 0.5, 0, 0, 1, -0.5, 0])


@pytest.mark.parametrize(("sides", "corners"), [(8, 6), (12, 10), (20, 6)])
def test_a_dies_facets_fill_its_outline(sides, corners):
    assert sum(map(area, FACETS[sides])) == pytest.approx(area(regular(corners, 1)))


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_nearly_fills_its_square_and_keeps_inside_it(name):
    assert 0.7 < max(abs(part) for point in ICONS[name] for part in point) < 1.001
