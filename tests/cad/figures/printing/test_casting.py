"""What is done to a sculpture on its way to plastic, tried on plain shapes."""

from math import pi

import numpy as np
import pytest
from manifold3d import Manifold

from cad.figures.printing import miniature
from cad.figures.printing.embossing import emboss
from cad.figures.printing.miniature import clean_sculpt, make_miniature
from cad.figures.samples import likeness_looks, seeded_look
from cad.figures.sculpting.pen import Pen
from cad.figures.sculpting.strokes import sample
from cad.strength import necks


@pytest.fixture
def pen(monkeypatch):
    """Whatever it draws is every look's sculpture."""
    pen = Pen()
    monkeypatch.setattr(miniature, "sculpt", lambda look: pen.strokes)
    return pen


def section(solid, z, x=0, wide=100):
    return (solid ^ Manifold.cube((wide, 100, 200), True).translate((x, 0, 0))).slice(z).area()


def test_a_thin_staff_is_thickened_evenly_and_its_bearer_is_not(pen):
    pen.add().block((0, 0, 0), (7, 3, 2))
    pen.add().drum((-3, 0, 0, 2.5), (-3, 0, 20, 2.5))
    pen.add().limb((4, 0, 0, 0.7), (4, 0, 18, 0.7))
    solid = make_miniature(seeded_look(0), 20, 40).solid
    x = solid.bounding_box()[3] - 3
    staff = [section(solid, z, x, 5) for z in (4, 9, 13, 16)]
    assert staff == pytest.approx([5] * 4, abs=0.5)
    assert section(solid, 10, x - 7, 7) == pytest.approx(pi * 2.5**2, rel=0.04)


def test_a_short_whisker_stays_thin(pen):
    pen.add().drum((0, 0, -1, 4), (0, 0, 16, 4))
    pen.add().limb((0, 0, 15, 0.7), (0, 0, 19.3, 0.7))
    assert section(make_miniature(seeded_look(0), 20, 40).solid, 18) < 1.8


def test_two_masses_that_barely_touch_are_joined_firmly(pen):
    pen.add("skin", 0.05).drum((0, 0, -1, 5), (0, 0, 8, 5))
    pen.add("skin", 0.05).without((0, 0, 20), (0, 0, 1)).at((0, 0, 17), roll=45, pitch=35.3).block(
        (0, 0, 0), (5.6, 5.6, 5.6)
    )
    made = make_miniature(seeded_look(0), 20, 40)
    assert necks(made.solid) == []
    assert made.shaved < 0.06


def test_hard_paint_is_raised_only_where_it_sticks(pen):
    pen.add().block((0, 0, 5), (20, 3, 5))
    pen.add("bone").block((16, 0, 5), (4.1, 3.5, 5.1))
    pen.paint("accent", "skin").block((8, 0, 5), (12, 5, 9))  # a mask, over skin and bone
    pen.paint("skin", "accent").ball((0, -3, 5), 2)  # a hole in it
    pen.paint("gold", "accent").ball((7, -3, 5), 2)  # a badge on it
    pen.paint("accent", soft=1).ball((-9, -3, 5), 2)
    pen.paint("spark").ball((-15, -3, 5), 2)
    grid = sample(pen.strokes, 0.25)
    emboss(grid, pen.strokes, 0.4)

    def raised(x):
        column, _, layer = np.rint(((x, 0, 5) - grid.origin) / grid.pitch).astype(int)
        ahead = grid.values[layer, :, column]
        first = np.argmax(ahead < 0)
        y = first - ahead[first] / (ahead[first] - ahead[first - 1])
        return -(grid.origin[1] + grid.pitch * y) - 3

    assert [raised(x) for x in (-15, -9, -5, -3, 0, 3.5, 7)] == pytest.approx(
        [0, 0, 0, 0.4, 0, 0.4, 0.68], abs=0.03
    )
    assert raised(16) == pytest.approx(0.5, abs=0.03)  # as the bone was


def test_resin_keeps_an_overhang_and_a_thin_rod_and_pins_what_is_loose(pen):
    pen.add().drum((0, 0, -1, 0.5), (0, 0, 8, 0.5))
    pen.add().drum((0, 0, 8, 3), (0, 0, 10, 3))
    pen.add().ball((0, 0, 13.5), 1.5)
    solid, _ = clean_sculpt(seeded_look(0), 15, 40)
    areas = [section(solid, z) for z in (4, 7.5, 8.5, 13.5)]
    assert areas == pytest.approx([pi * radius**2 for radius in (0.5, 0.5, 3, 1.5)], rel=0.06)
    assert len(solid.decompose()) == 1


@pytest.mark.parametrize("like", ["donkey", "ant"])
def test_an_animal_needs_no_web(like):
    assert make_miniature(likeness_looks()[like], 18, 25).webs < 1
