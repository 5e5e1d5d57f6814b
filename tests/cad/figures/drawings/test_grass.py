"""A figure that is drawn standing on grass."""

import pytest
from PIL import Image, ImageDraw

from cad.figures.drawings.cutout import Cutout, cut_out
from rules.core.errors import RingsideError

GREEN, RED = (40, 160, 60), (220, 50, 40)
BODY, LEG, BETWEEN, GRASS, EAR = (500, 350), (415, 590), (500, 560), (120, 625), (500, 170)


def beast(page, colour=RED, grass="solid"):
    pen = ImageDraw.Draw(page)
    if page.mode == "RGBA":
        pen.rectangle((440, 450, 560, 620), "white")
    if grass == "solid":
        pen.rectangle((60, 610, 940, 660), GREEN)
    elif grass == "zigzag":
        pen.line([(x, 595 if x % 40 else 660) for x in range(60, 941, 20)], GREEN, 7)
    else:
        pen.line((60, 650, 940, 650), GREEN, 14)
        for x in range(64, 940, 14):
            pen.line((x, 650, x + 5, 610 - x * 7 % 25), GREEN, 5)
    pen.rectangle((470, 120, 530, 240), "white", "black", 4)
    for x in (390, 560):
        pen.rectangle((x, 420, x + 50, 615), colour, "black", 4)
    pen.ellipse((320, 220, 680, 490), colour, "black", 4)
    return page


def kept(cutout, *points):
    return [cutout.picture().getpixel(point)[3] > 127 for point in points]


def photographed(folder, *how):
    beast(Image.new("RGB", (1000, 750), "white"), *how).save(folder / "a.png", compress_level=1)
    return cut_out(folder / "a.png")


@pytest.fixture
def on_grass():
    return Cutout.of(beast(Image.new("RGBA", (1000, 750))))


@pytest.mark.parametrize(
    ("colour", "grass"), [(RED, "solid"), (RED, "zigzag"), ("white", "blades")]
)
def test_grass_is_left_out_and_can_be_put_back(tmp_path, colour, grass):
    cutout = photographed(tmp_path, colour, grass)
    assert kept(cutout, BODY, LEG, BETWEEN) == [True, True, False]
    assert cutout.kept.getbbox() == pytest.approx((320, 120, 680, 615), abs=8)
    assert cutout.put_back([GRASS], 40).kept.getbbox()[0] < 100


def test_a_strip_in_the_figures_own_colour_is_part_of_it(tmp_path):
    assert kept(photographed(tmp_path, GREEN), GRASS) == [True]


def test_a_snip_takes_the_grass_and_the_paper_that_it_closed_in(on_grass):
    assert kept(on_grass, GRASS, BETWEEN) == [True, True]
    snipped = on_grass.dropped(GRASS)
    assert kept(snipped, BODY, LEG, EAR, GRASS, BETWEEN) == [True, True, True, False, False]
    with pytest.raises(RingsideError, match="Rub out"):
        snipped.dropped((321, 355))  # its outline


def test_rubbing_out_opens_the_legs_but_does_not_empty_a_trimmed_ear(on_grass):
    rubbed = on_grass.rubbed_out([(40, 640), (960, 640)], 34).rubbed_out([(500, 110)], 40)
    assert kept(rubbed, LEG, EAR, BETWEEN) == [True, True, False]
    assert kept(rubbed.put_back([BETWEEN], 9), BETWEEN) == [True]
    upside_down = on_grass.turned(180).rubbed_out([(40, 110), (960, 110)], 34)
    assert kept(upside_down.turned(180), BETWEEN) == [True]
