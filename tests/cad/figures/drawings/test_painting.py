import math
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image

from cad.figures.drawings import painting
from cad.figures.drawings.cutout import WHITE, Cutout

INK, RED = (30, 20, 60), (230, 50, 40)
PAGE = Cutout.of(Image.new("RGBA", (240, 240)))


def arc(radius, gap=0):
    """Round the middle of the page, with its ends this many pixels apart."""
    half = gap / radius / 2
    return [
        (120 + radius * math.cos(a), 120 + radius * math.sin(a))
        for a in np.linspace(half, math.tau - half, 80)
    ]


def area(cutout):
    return np.count_nonzero(cutout.kept)


def at(cutout, x, y):
    *colour, alpha = cutout.picture().getpixel((x, y))
    return tuple(colour) if alpha else None


@pytest.mark.parametrize("seed", range(8))
def test_a_ring_is_a_disc_however_the_page_is_turned_and_though_it_has_a_small_gap(seed):
    random = Random(seed)
    radius, brush = random.uniform(40, 90), random.uniform(3, 9)
    page = PAGE.turned(90 * random.randrange(4))
    ring = painting.painted(page, [arc(radius, 2 * brush + random.uniform(0, 12))], brush, INK)
    assert area(ring) == pytest.approx(math.pi * (radius + brush) ** 2, rel=0.04)
    assert at(ring, 120, 120) == WHITE
    assert at(ring, round(120 - radius), 120) == INK


def test_a_wide_gap_leaves_the_inside_out():
    assert at(painting.painted(PAGE, [arc(60, 50)], 4, INK), 120, 120) is None


def test_a_hole_that_was_cut_stays_open_when_more_is_drawn():
    holed = painting.painted(PAGE, [arc(60)], 4, INK).rubbed_out([(120, 120)], 20)
    assert at(painting.painted(holed, [[(120, 60), (120, 10)]], 4, INK), 120, 120) is None
    assert not painting.is_outlined(holed)


def test_a_fill_meets_its_line_and_can_be_filled_again():
    rings = painting.painted(PAGE, [arc(90), arc(30)], 4, INK)
    filled = painting.filled(painting.filled(rings, (60, 120), (0, 200, 0)), (60, 120), RED)
    assert {at(filled, x, 120) for x in range(30, 90)} == {INK, RED}
    assert at(filled, 120, 120) == WHITE
    assert painting.filled(filled, (2, 2), RED) == painting.filled(filled, (-9, 500), RED) == filled


def test_a_stored_drawing_opens_with_room_round_it_and_is_stored_the_same():
    png = painting.painted(PAGE, [arc(60)], 4, INK).png()
    opened = painting.with_room(Cutout.of(Image.open(BytesIO(png))), 0.25)
    assert opened.size == pytest.approx((160, 160), abs=3)
    assert painting.is_outlined(opened)
    assert opened.png() == png
