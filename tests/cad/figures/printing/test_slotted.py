from dataclasses import replace

import numpy as np
import pytest

from cad.checks import LEAST_TILT, tilt_of
from cad.dungeon.pieces import figure_part
from cad.figures.drawings.toys.toy import drawing_words
from cad.figures.dungeon import look_of
from cad.figures.printing.bases import plain_base
from cad.figures.printing.inspection import inspect
from cad.figures.printing.relief import relief
from cad.mayhem.pieces import monster_parts, usual_base
from cad.mayhem.sizes import Piece, Sizes
from cad.outlines import rectangle
from cad.printer import Printer
from cad.solids import to_mesh
from game.games import plan
from game.kits import Group, Order, quote
from game.kits.parts_list import parts_list
from rules.mayhem.deck import Deck, shipped
from scripts.made_up_drawings import made_up_drawing
from tests.cad.figures.toys import AWKWARD, BLACK, GREEN, dog, stored, waver
from tests.cad.fitting import collide, is_held


def for_mayhem(png, sizes, **words):
    monster = replace(shipped()[0], name="Jiggly", look=drawing_words(png) | words)
    return monster_parts([(monster, 1)], Piece.MINIATURE, sizes)[0]


def for_a_dungeon(png):
    return figure_part("Al", look_of("Al", drawing_words(png)), 1, Printer())


def sound(part, square, folder):
    """Checks both pieces, and the two together. Gives the toy as it stands, and its base."""
    toy, base = (piece.write(folder)[0] for piece in part.printed())
    assert inspect(toy, 1000).faults() == []
    standing = part.figure.standing().mesh
    assert standing.volume() == pytest.approx(toy.volume())
    assert not collide(standing, base)
    whole = to_mesh(part.build())
    assert tilt_of(whole) >= LEAST_TILT
    assert np.abs(whole.bounds[:, :2]).max() <= square / 2
    return standing, base


def test_the_tab_has_the_printers_clearance_and_the_base_keeps_its_name(tmp_path):
    sizes = Sizes(printer=Printer(clearance=0.4))
    part = for_mayhem(stored(waver), sizes, hat="wizard", wings="bat")
    assert [piece.file for piece in part.printed()] == [
        "jiggly-miniature-fit0.4.stl",
        "jiggly-miniature-fit0.4-base.stl",
    ]
    toy, base = sound(part, 45, tmp_path)
    assert is_held(toy, base, 0.45)
    for way in ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)):
        assert not is_held(toy, base, 0.39, [way])
    assert is_held(toy.translate((0, 0, 3)), base, 0.45)
    lettering = plain_base(usual_base("Jiggly", sizes)).mesh.slice(3.4)
    assert (lettering - base.slice(3.4)).area() < 1e-3
    assert (lettering.offset(0.3) ^ (base.slice(3.4) - lettering)).area() < 1e-3


def test_a_kit_has_both_pieces_and_says_how_they_join():
    monster = replace(shipped()[0], name="Jiggly", look=drawing_words(stored(waver)))
    without = frozenset(Group) - {Group.FIGURES}
    listing = quote(plan(Order("mayhem", Deck.of([monster]), without=without)))
    files = [line.part.file for line in listing.lines]
    assert files == ["jiggly-miniature.stl", "jiggly-miniature-base.stl"]
    assert "push its tab down into the slot" in " ".join(parts_list(listing).split())


def test_it_is_as_tall_as_asked(tmp_path):
    toy, _ = sound(for_mayhem(stored(waver), Sizes(height=30)), 45, tmp_path)
    assert toy.bounding_box()[5] == pytest.approx(3 + 30, abs=0.7)


def test_a_wide_drawing_stands_across_its_square_with_its_head_forward(tmp_path):
    part = for_mayhem(stored(dog), Sizes())
    toy, _ = sound(part, 45, tmp_path)
    assert np.ptp(to_mesh(part.printed()[0].build()).vertices[:, 0]) > 45
    corners = to_mesh(toy).vertices
    x, y, _ = corners[corners[:, 2].argmax()]
    assert x > 5
    assert y < 0


def test_a_line_is_carved_wide_and_deep_enough_to_print():
    def lined(pen):
        pen.circle((200, 200), 199, GREEN)
        pen.line([(150, 200), (250, 200)], BLACK, 2)  # a tenth of a millimetre, in plastic

    ball = relief(look_of("", drawing_words(stored(lined))), 0.5)
    top = ball.bounding_box()[5]
    layer = ball.slice(top - 0.4)
    assert (layer ^ rectangle(4, 0.35, 0, 9.87)).is_empty()
    for side in (-0.8, 0.8):
        assert (rectangle(1, 0.2, 0, 9.87 + side) - layer).is_empty()


@pytest.mark.parametrize("name", ["an upright line", "a hoop", "a weight on a long arm"])
def test_any_marks_at_all_print_in_one_steady_piece(name, tmp_path):
    sound(for_a_dungeon(stored(AWKWARD[name])), 25.4, tmp_path)


def test_stray_pieces_are_joined_and_not_dropped():
    toy = relief(look_of("", drawing_words(stored(AWKWARD["three islands"]))), 0.5)
    assert len(toy.decompose()) == 1
    assert np.ptp(to_mesh(toy).vertices[:, :2], axis=0) == pytest.approx((20.5, 20), abs=1)


@pytest.mark.parametrize(("seed", "tile", "height"), [(7, 30, 80), (86, 45, 40), (155, 65, 15)])
def test_made_up_drawings_print_across_the_range_of_sizes(seed, tile, height, tmp_path):
    sizes = Sizes(tile, height, Printer(clearance=0.5))
    sound(for_mayhem(made_up_drawing(seed).png(), sizes), tile, tmp_path)
