"""What a user can do to a cut-out."""

import pickle
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw

from cad.figures.drawings.cutout import Cutout
from rules.core.errors import RingsideError

RED, GREEN = (220, 30, 30), (30, 160, 60)
WHITE, BLACK = (255, 255, 255, 255), (0, 0, 0, 255)
LEFT, RIGHT, STRAY = (80, 100), (220, 100), (350, 50)


@pytest.fixture
def cutout():
    """A box with a wall down its middle, which has a gap of 8 pixels, and a stray red blot."""
    image = Image.new("RGBA", (400, 200))
    pen = ImageDraw.Draw(image)
    pen.rectangle((20, 20, 280, 180), "white", "black", 4)
    pen.line((150, 20, 150, 95), "black", 4)
    pen.line((150, 104, 150, 180), "black", 4)
    pen.circle(STRAY, 15, RED)
    return Cutout.of(image)


def at(cutout, *points):
    return [cutout.picture().getpixel(point) for point in points]


def test_a_fill_stops_at_a_line_with_a_gap_and_keeps_the_line(cutout):
    filled = cutout.coloured(LEFT, GREEN)
    assert at(filled, LEFT, (24, 24), RIGHT, (150, 50)) == [(*GREEN, 255)] * 2 + [WHITE, BLACK]
    assert filled.coloured(LEFT, RED) == cutout.coloured(LEFT, RED)
    assert at(cutout, LEFT) == [WHITE]


def test_a_click_on_a_line_colours_the_paper_beside_it(cutout):
    assert at(cutout.coloured((21, 100), GREEN), (21, 100), LEFT) == [BLACK, (*GREEN, 255)]


@pytest.mark.parametrize("point", [(320, 150), (-5, 10), (400, 200)])
def test_a_click_on_nothing_changes_nothing(cutout, point):
    assert cutout.coloured(point, GREEN) == cutout.dropped(point) == cutout


def test_a_click_drops_a_stray_piece_or_a_patch_and_a_fill_brings_a_patch_back(cutout):
    cut = cutout.dropped(STRAY).dropped(LEFT)
    assert [pixel[3] for pixel in at(cut, STRAY, LEFT, RIGHT, (21, 100))] == [0, 0, 255, 255]
    assert at(cut.coloured(LEFT, GREEN), LEFT) == [(*GREEN, 255)]


def test_what_is_rubbed_out_is_not_stored_and_can_be_put_back(cutout):
    stroke = [(330, 50), (370, 50)]
    rubbed = cutout.rubbed_out(stroke, 30)
    assert Image.open(BytesIO(rubbed.png())).size == (261, 161)
    assert rubbed.put_back(stroke, 40) == cutout
    holed = np.asarray(Image.open(BytesIO(cutout.rubbed_out([STRAY], 8).png())))
    assert not holed[holed[..., 3] == 0].any()


def test_nothing_left_cannot_be_stored(cutout):
    empty = cutout.rubbed_out([(200, 100)], 400)
    assert empty.is_empty
    with pytest.raises(RingsideError, match="put some of it back"):
        empty.png()


def test_turning(cutout):
    turned = cutout.picture().transpose(Image.Transpose.ROTATE_270)
    assert cutout.turned(90).picture() == turned
    assert cutout.turned(7).turned(-7).png() == cutout.png()


@pytest.mark.parametrize("degrees", [0, 25, 90, 200])
def test_a_click_lands_on_what_is_shown(cutout, degrees):
    shown = pickle.loads(pickle.dumps(cutout.turned(degrees)))
    y, x = np.argwhere((np.asarray(shown.picture()) == (*RED, 255)).all(2)).mean(0)
    assert shown.dropped((x, y)).kept == cutout.dropped(STRAY).kept != cutout.kept


def test_a_fill_changes_crayon_with_its_streaks_but_not_the_next_colour():
    image = Image.new("RGBA", (200, 100), "white")
    pen = ImageDraw.Draw(image)
    for x in range(0, 200, 10):
        pen.rectangle((x, 0, x + 7, 99), (250, 230, 60) if x < 100 else (245, 140, 30))
    filled = Cutout.of(image).coloured((44, 50), GREEN)
    assert at(filled, (44, 50), (69, 20), (124, 50)) == [(*GREEN, 255)] * 2 + [(245, 140, 30, 255)]
