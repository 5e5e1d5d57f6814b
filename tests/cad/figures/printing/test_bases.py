from itertools import product

import numpy as np
import pytest
from manifold3d import Manifold

from assets.theme import GOLD, INK, WHITE
from cad.checks import check_stl
from cad.figures.printing import bases
from cad.figures.printing.placing import Stand, fitted
from cad.figures.printing.sorts import swap_of
from cad.figures.printing.style import BaseShape, FigureStyle
from cad.magnet import Magnet
from cad.mayhem.pieces import usual_base
from cad.mayhem.sizes import Sizes
from cad.outlines import rectangle
from cad.printer import Printer
from cad.shape import colour_of
from cad.solids import stl
from tests.cad.fitting import collide, is_held

SHAPES = [BaseShape.ARROW, BaseShape.ROUND, BaseShape.SQUARE]


def named(name="Madame Tangle", clearance=0.25, **style):
    return FigureStyle(**style).base_for(usual_base(name, Sizes()), Printer(clearance=clearance))


@pytest.mark.parametrize("size", [15, 26, 41, 61])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_arrow_points_forward_and_feet_leave_it_and_the_name_clear(shape, size):
    base = named(base=shape, base_size=size)
    mesh = bases.plain_base(base).mesh
    arrow, raised, top = mesh.slice(4), mesh.slice(3.5), mesh.slice(2.99)
    assert mesh.slice(1).bounds() == pytest.approx([-size / 2] * 2 + [size / 2] * 2, abs=0.01)
    _, tip, _, tail = arrow.bounds()
    point, stem = (arrow ^ rectangle(99, 0.1, 0, y) for y in (tip + 0.2, tail - 0.2))
    assert point.area() < stem.area()
    assert tail < 0
    name = raised - arrow.offset(0.01)
    assert name.is_empty() == (size < 26)
    assert (name ^ arrow.offset(0.4)).is_empty()
    assert (raised - top).area() < 1e-3
    assert (raised ^ bases.free_top(base).offset(0.5)).is_empty()
    assert bases.free_top(base).area() > 0.5 * top.area()


@pytest.mark.parametrize("shape", SHAPES)
def test_a_base_is_painted_and_its_swap_is_just_under_the_name(shape):
    base = named(base=shape, magnet=Magnet(6, 3))
    mesh, height = bases.plain_base(base).mesh, swap_of(base).height
    assert set(map(colour_of, mesh.to_mesh().run_original_id)) == {INK, GOLD, WHITE}
    assert height == pytest.approx(4.4)  # 3 mm and its clearance are 17 layers, and the roof is 5
    assert mesh.slice(height + 0.1).area() < 0.2 * mesh.slice(height - 0.1).area()
    assert bases.name_label(base).text == "MADAME TANGLE"


@pytest.mark.parametrize(
    ("diameter", "height", "clearance"), [(2, 0.5, 0.05), (6, 2, 0.25), (15, 5, 0.5)]
)
def test_a_pocket_takes_its_magnet_from_below_under_a_sound_roof(
    diameter, height, clearance, tmp_path
):
    style = {"base": BaseShape.ROUND, "base_size": 20, "magnet": Magnet(diameter, height)}
    base = named(clearance=clearance, **style)
    mesh = bases.plain_base(base).mesh
    (tmp_path / "a.stl").write_bytes(stl(mesh))
    check_stl(tmp_path / "a.stl")
    magnet = Manifold.cylinder(height, diameter / 2, quality=96)
    assert not any(collide(magnet.translate((0, 0, z)), mesh) for z in (-height / 2, 0, clearance))
    assert is_held(magnet, mesh, clearance + 0.05)
    assert not is_held(magnet, mesh, clearance - 0.02, [(1, 0, 0)])
    above = Manifold.cube((0.2, 0.2, base.thickness)) ^ mesh
    assert above.volume() / 0.04 >= 0.99


@pytest.mark.parametrize(("shape", "size"), [*zip(SHAPES, (41, 26, 61), strict=True)])
def test_the_standee_slot_takes_folded_card_but_makes_it_bow(shape, size):
    base = bases.standee_base(named("I", base=shape, base_size=size), 5).mesh
    front, back = sorted(base.slice(6).decompose(), key=lambda jaw: jaw.bounds()[1])
    assert front.extrude(1).min_gap(back.extrude(1), 5) == pytest.approx(1, abs=0.05)
    assert 0 < back.bounds()[1] - front.bounds()[3] < 0.25
    assert base.bounding_box()[5] == pytest.approx(8, abs=0.01)


@pytest.mark.parametrize(
    ("width", "length", "turn", "across"), [(10, 60, 45, 70 / 2**0.5), (60, 10, 0, 60)]
)
def test_a_long_body_stands_across_its_square_and_a_wide_one_faces_front(
    width, length, turn, across
):
    corners = np.array([*product((0, width), (0, length), (0, 5))], float)
    stand = Stand(np.array([*product((-99, 99), repeat=2)], float), turns=(30, 45, 60))
    fit = fitted(corners, corners, corners.mean(axis=0), 40, 40, stand)
    assert (fit.turn, fit.scale) == (turn, pytest.approx(39.2 / across, rel=0.01))
    assert np.abs(fit.placed(corners)[:, :2]).max() < 20
    assert fit.unplaced(fit.placed(corners)) == pytest.approx(corners)
