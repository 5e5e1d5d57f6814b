"""Painting, on shapes whose paint is known exactly, and on one small figure."""

from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pytest
from manifold3d import Manifold

from assets.theme import rgb
from cad.colour.layers import layers_of
from cad.colour.legend import count_changes, in_words
from cad.colour.painting import paint, slots_of, with_plain_underside
from cad.colour.threemf import NamedPainting, read_painted, write_painted
from cad.figures.dungeon import look_of
from cad.figures.printing.miniature import make_miniature
from cad.figures.printing.paint import EYE, PUPIL
from cad.plates import slicer
from cad.plates.packing import Placement
from cad.printer import Printer
from cad.shape import box, sculpted, union
from cad.solids import to_mesh
from cad.spools import SPOOLS
from scripts.plate_faults import reading_faults

RED, BLUE, BLACK, WHITE = (SPOOLS[name] for name in ("red", "blue", "black", "white"))


def spotted(*spots):
    """A red block, 10 mm each way. Each spot on its top is x, y, radius, colour and weight."""

    def colours(points):
        found = np.tile([*np.divide(rgb(RED), 255), 1], (len(points), 1))
        for x, y, radius, colour, weight in spots:
            within = np.linalg.norm(points - (x, y, 10), axis=1) < radius
            found[within] = [*np.divide(rgb(colour), 255), weight] if colour else np.nan
        return found

    return sculpted(Manifold.cube((10, 10, 10)), colours)


def part_in(painting, name):
    slot = next(spool.slot for spool in painting.spools if spool.name == name)
    return to_mesh(painting.solid).submesh([slots_of(painting) == slot], append=True)


def changes(painting):
    return count_changes([layers_of(painting, 0.2)])


def write(file, painting):
    body, place = NamedPainting("<A & B>", painting), Placement(0, 90, 90, False)
    write_painted(file, [body], [place], {"Title": body.name})


def steps(colours):
    """A row of blocks, each lower than the last."""
    return union(
        box((3 * n, 3 * n + 3), (0, 6), (0, 4 - 0.2 * n)).painted(colour)
        for n, colour in enumerate(colours)
    )


def test_an_edge_is_clean_wherever_the_shape_is_moved():
    shape = spotted((5, 5, 3, BLUE, 1)).moved(-5, -5).turned(90, "x").moved(7, 0, 5)
    painting = paint(shape, WHITE, 4)
    assert in_words(painting.spools) == "1 red, 2 blue"
    disc = part_in(painting, "blue")
    assert disc.area == pytest.approx(np.pi * 9, rel=0.04)
    rim = disc.outline()
    radii = np.linalg.norm(rim.vertices[rim.referenced_vertices] - (7, -10, 5), axis=1)
    assert np.abs(radii - 3).max() < 0.15
    assert rim.length < 1.04 * 2 * np.pi * 3  # a sawtooth would be far longer
    assert to_mesh(painting.solid).is_watertight
    assert painting.solid.volume() == pytest.approx(1000, rel=1e-3)


def test_a_speck_goes_but_a_pupil_as_small_stays():
    painting = paint(spotted((2, 2, 0.5, BLUE, 1), (7, 7, 0.5, BLACK, PUPIL)), WHITE, 4)
    assert in_words(painting.spools) == "1 red, 2 black"
    assert 0.7 < part_in(painting, "black").area < 1.5


def test_a_pupil_comes_before_a_large_patch():
    shape = spotted((0, 0, 7, BLUE, 1), (8, 8, 0.5, BLACK, PUPIL))
    assert in_words(paint(shape, WHITE, 2).spools) == "1 red, 2 black"


def test_what_has_no_paint_takes_its_neighbours():
    painting = paint(spotted((5, 5, 4, BLUE, 1), (5, 5, 2, None, 1)), WHITE, 4)
    assert part_in(painting, "blue").area == pytest.approx(np.pi * 16, rel=0.04)


def test_neighbours_differ_on_spools_that_suit_neither():
    shape = spotted((5, 5, 1.5, SPOOLS["orange"], 3))  # its nearest is red too
    painting = paint(shape, WHITE, 3, (BLUE, SPOOLS["beige"], RED))
    assert in_words(painting.spools) == "2 beige, 3 red"


@pytest.mark.parametrize("weight", [1, EYE])
def test_yellow_takes_white_before_a_far_off_hue(weight):
    shape = spotted((5, 5, 2, SPOOLS["yellow"], weight))
    painting = paint(shape, WHITE, 4, (WHITE, BLACK, RED, SPOOLS["green"]))
    assert in_words(painting.spools) == "1 white, 3 red"


def test_a_hem_keeps_its_colour_but_not_the_underside():
    shape = box((0, 9), (0, 9), (0, 1)).painted(RED) + box((0, 9), (0, 9), (1, 5))
    painting = with_plain_underside(paint(shape, BLUE, 2))
    assert part_in(painting, "red").area == pytest.approx(4 * 9)


def test_parts_on_a_plate_share_their_changes():
    assert count_changes([(0b011,) * 10] * 5) == 10
    assert count_changes([(0b011,) * 10, (0b101,) * 4]) == 4 * 2 + 6


def test_a_cut_leaves_its_paint_and_the_rest_is_the_parts():
    shape = box((0, 9), (0, 9), (0, 3)) - box((2, 4), (2, 4), (2, 5)).painted(WHITE)
    painting = paint(shape, BLUE, 16)
    assert in_words(painting.spools) == "1 blue, 2 white"
    assert part_in(painting, "white").area == pytest.approx(4 + 8)


def test_changes_are_counted_by_the_layer():
    low, high = box((0, 9), (0, 9), (0, 2)), box((0, 9), (0, 9), (2, 4)).painted(RED)
    assert changes(paint(low + high, BLUE, 2)) == 1
    # Eighteen layers have all three, the next has two, and the last has one.
    assert changes(paint(steps([RED, BLUE, WHITE]), RED, 3)) in (37, 38, 39)


def test_all_sixteen_slots_are_written_for_each_slicer_and_read_back(tmp_path):
    spools = list(SPOOLS.values())[:16]
    painting = paint(steps(spools), RED, 16, spools)
    write(file := tmp_path / "all.3mf", painting)
    model = ElementTree.fromstring(ZipFile(file).read("3D/3dmodel.model"))
    prusa = "{http://schemas.slic3r.org/3mf/2017/06}mmu_segmentation"
    codes = {
        (each.get(prusa), each.get("paint_color")) for each in model.iterfind(".//{*}triangle")
    }
    assert codes == {(code, code) for code in ["4", "8", *(f"{n}C" for n in "0123456789ABCD")]}
    assert reading_faults(file, strict=False) == []
    read = read_painted(file)
    assert read.spools == painting.spools
    assert part_in(read, "orange").bounds[:, 0] == pytest.approx((15, 18))


@pytest.mark.needs("prusa-slicer")
def test_prusaslicer_uses_just_the_slots_in_the_legend(tmp_path):
    shape = steps([RED, BLUE, WHITE])
    painting = paint(shape, RED, 5, (SPOOLS["lime"], WHITE, RED, SPOOLS["green"], BLUE))
    write(file := tmp_path / "steps.3mf", painting)
    sliced = slicer.sliced(file, Printer(), 5)
    assert (set(sliced.slots), sliced.warnings) == ({2, 3, 5}, [])
    assert len(sliced.slots) - 1 == pytest.approx(changes(painting), abs=2)


def test_a_figure_keeps_its_colour_and_both_eyes():
    words = {"like": "slime", "colour": "green", "eyes": "round", "mouth": "none", "mood": "merry"}
    made = make_miniature(look_of("Blob", words), 20, 24)
    painting = paint(sculpted(made.solid, made.paint), WHITE, 3)
    assert in_words(painting.spools) == "1 green, 2 black, 3 white"
    assert to_mesh(painting.solid).is_watertight
    whites, darks = (
        part_in(painting, name).split(only_watertight=False, repair=False)
        for name in ("white", "black")
    )
    # Seen from the front, a pupil is a dark patch within a white one.
    eyes = [
        white.centroid[0] > 0
        for white in whites
        if any(
            (np.diff([white.bounds[0], *d.bounds, white.bounds[1]], axis=0)[:, ::2] > 0).all()
            for d in darks
        )
    ]
    assert sorted(eyes) == [False, True]
