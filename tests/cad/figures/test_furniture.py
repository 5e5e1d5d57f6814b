import numpy as np
import pytest

from cad.dungeon.pieces import furniture_part
from cad.dungeon.tiles import INCH
from cad.figures.dungeon import look_of
from cad.figures.footprint import sprite_box
from cad.figures.printing.furniture import PLAY, as_cast
from cad.figures.printing.inspection import inspect
from cad.figures.rendering.pictures import pictures_of
from cad.figures.samples import furniture_looks
from cad.figures.sculptor import sculpt
from cad.figures.vocabulary.describing import describe
from cad.printer import Printer
from cad.strength import LEAST_SECTION, LOAD, necks
from rules.core.dice import Dice
from rules.dungeon.model.furniture import fixture_of, furniture

LOOKS = furniture_looks()


def drawn_over(look, sprite, size):
    """West, north, east and south of all that shows, in squares."""
    left, top, width, height = sprite_box(look, size, sprite.size)
    scale = np.array([width, height] * 2) / (sprite.size * 2)
    return (np.array(sprite.getchannel("A").getbbox()) * scale + [left, top] * 2).tolist()


def test_every_sculpture_is_in_the_catalogue_and_lies_as_its_kind_does():
    used = set()
    for name, kind in furniture().items():
        look, fixture = look_of(name, kind.look), fixture_of(kind, {})
        used.add(look.words().get("like"))
        if look.squares:
            assert look.flat == (fixture.stands == "flat"), name
            assert look.flat or fixture.size == look.squares, name
    assert set(LOOKS) <= used


def test_every_sculpture_takes_a_colour():
    for like, look in LOOKS.items():
        tones = {stroke.tone for stroke in sculpt(look)}
        assert tones & {"skin", "lid", "dark", "pale", "accent", "deep", "glow", "trim"}, like


def test_a_rug_fills_whatever_squares_it_is_given():
    look = LOOKS["big-rug"]
    sprite = pictures_of(look)[1]
    for size in ((3, 2), (1, 4), (4, 4)):
        assert drawn_over(look, sprite, size) == pytest.approx([0, 0, *size], abs=0.07 * size[1])


def test_a_bed_covers_its_squares_and_keeps_its_shape_on_others():
    look = LOOKS["bed"]
    sprite = pictures_of(look)[1]
    west, north, east, south = own = drawn_over(look, sprite, (1, 2))
    assert [west, east, south] == pytest.approx([0, 1, 2], abs=0.15)
    assert -0.5 < north < 0  # its head rises over the square behind
    assert drawn_over(look, sprite, (2, 4)) == pytest.approx([2 * each for each in own])
    assert drawn_over(look, sprite, (3, 2)) == pytest.approx([west + 1, north, east + 1, south])


def test_a_thing_for_a_wall_keeps_to_the_north_edge():
    look = LOOKS["wardrobe"]
    sprite = pictures_of(look)[1]
    assert drawn_over(look, sprite, (1, 3)) == pytest.approx(drawn_over(look, sprite, (1, 1)))


def test_a_creature_grows_with_its_squares():
    troll = look_of("Troll", {})
    one, four = (sprite_box(troll, size, (256, 256)) for size in ((1, 1), (2, 2)))
    assert one.width == pytest.approx(1.5 * troll.size)
    assert four == pytest.approx([2 * each for each in one])


def test_neither_a_name_nor_a_description_asks_for_furniture():
    for like in LOOKS:
        assert not look_of(f"Killer {like}", {}).squares, like
    assert describe("a bed").words["body"] == "bed"
    assert describe("a table").understood == ()


@pytest.mark.parametrize(
    "like", Dice("furniture").shuffled([k for k, v in LOOKS.items() if v.squares == (1, 1)])[:2]
)
def test_a_sample_prints_as_it_is_sculpted(like):
    """`figures_sweep.py --cast furniture` tries them all."""
    made = as_cast(LOOKS[like], (1, 1), INCH)
    assert made.inspection.faults() == []
    assert made.webs < 4
    assert made.shaved < 0.06


def test_a_tall_thin_thing_stands_far_enough_from_its_wall_not_to_tip():
    solid = furniture_part("Curtains", LOOKS["closed-curtains"], (3, 1), 1, Printer()).build()
    assert inspect(solid, 3 * INCH).faults() == []


@pytest.mark.parametrize(
    ("like", "size"), [("table", (1, 1)), ("doormat", (3, 2)), ("barrel", (1, 1))]
)
def test_a_part_covers_the_squares_that_it_is_given(like, size):
    solid = furniture_part("Thing", look_of("", {"like": like}), size, 1, Printer()).build()
    wide, deep = np.array(size) * INCH / 2 - PLAY
    assert solid.bounding_box()[:5] == pytest.approx([-wide, -deep, 0, wide, deep], abs=0.3)
    assert inspect(solid, INCH).faults() == []
    assert necks(solid, LEAST_SECTION, LOAD) == []
