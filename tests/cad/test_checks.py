import numpy as np
import pytest
from manifold3d import Manifold
from trimesh import Trimesh

from cad.checks import UnprintableError, check_stl
from cad.solids import stl, to_mesh


def block(width, depth, height, x=0, y=0, z=0):
    return Manifold.cube((width, depth, height)).translate((x, y, z))


def arch(span, depth=12):
    return block(span + 8, depth, 10) - block(span, depth, 7, x=4)


def funnel(degrees):
    return Manifold.cylinder(5, 10, 10 + 5 * np.tan(np.radians(degrees)), 64)


def remade(change):
    mesh = to_mesh(block(10, 10, 10))
    return Trimesh(mesh.vertices, change(mesh.faces), process=False)


@pytest.fixture
def check(tmp_path):
    def written_and_checked(shape, **limits):
        path = tmp_path / "part.stl"
        path.write_bytes(stl(shape) if isinstance(shape, Manifold) else shape.export(None, "stl"))
        return check_stl(path, **limits)

    return written_and_checked


def test_a_block_is_measured(check):
    measures = check(block(10, 20, 10))
    assert measures.size == (10, 20, 10)
    assert measures.volume == pytest.approx(2000)
    assert measures.tilt == pytest.approx(45)
    assert (measures.steep_share, measures.longest_bridge) == (0, 0)


@pytest.mark.parametrize("turn", [0, 37, 90])
@pytest.mark.parametrize("depth", [12, 40])
def test_a_bridge_may_be_15_mm_whichever_way_it_runs(check, turn, depth):
    assert check(arch(15, depth).rotate((0, 0, turn))).longest_bridge == pytest.approx(15, abs=0.01)
    with pytest.raises(UnprintableError, match=r"a bridge is 15\.5 mm long"):
        check(arch(15.5, depth).rotate((0, 0, turn)))


def test_a_slope_of_49_degrees_prints(check):
    assert check(funnel(49)).steep_share == 0


BAD = {
    "empty": Trimesh,
    "not watertight": lambda: remade(lambda faces: faces[1:]),
    "face inward": lambda: remade(lambda faces: np.vstack([faces[:1, ::-1], faces[1:]])),
    "inside out": lambda: remade(lambda faces: faces[:, ::-1]),
    "in 2 pieces": lambda: block(5, 5, 5) + block(1, 1, 1, x=9),
    "not lie flat": lambda: block(5, 5, 5, z=1),
    "not lie flat on the bed": lambda: block(5, 5, 5).rotate((20, 0, 0)),
    "tips over at a lean of 6°": lambda: block(4, 4, 40),
    "overhangs by more than 50°": lambda: funnel(52),
    "a ledge has nothing under it, 8.1 mm": lambda: block(40, 40, 10) + block(3, 3, 2, x=40, z=8),
    "starts in mid-air, 4.1 mm up": lambda: arch(10) + block(2, 2, 4, x=8, y=5, z=4),
}


@pytest.mark.parametrize("cause", BAD)
def test_each_check_fails_a_bad_mesh(check, cause):
    with pytest.raises(UnprintableError, match=cause):
        check(BAD[cause]())


def test_a_part_must_fit_its_room(check):
    with pytest.raises(UnprintableError, match=r"46\.0 mm across, over 45 mm"):
        check(block(10, 46, 5), widest=45)


def test_a_sealed_bubble_is_filled(check):
    assert check(block(10, 10, 10) - block(1, 1, 1, 4, 4, 4)).volume == pytest.approx(1000)


def test_edges_that_touch_still_read_back_watertight(check):
    chequers = block(20, 20, 2) + block(5, 5, 5, 5, 5) + block(5, 5, 5, 10, 10)
    assert check(chequers).volume == pytest.approx(950, abs=0.1)


def test_a_thin_neck_is_refused_but_only_measured_in_what_is_left_as_sculpted(check):
    torch = block(20, 20, 2, -10, -10) + block(1.1, 2, 18)
    with pytest.raises(UnprintableError, match=r"a neck of 2\.\d mm² carries 15\.\d mm, .* 4 mm²"):
        check(torch)
    assert check(torch, supported=True).neck == pytest.approx(2.2, abs=0.01)
    assert check(block(20, 20, 2, -10, -10) + block(2.1, 2, 18)).neck is None


def test_what_prints_on_its_back_is_judged_as_it_stands(check):
    toy = block(10, 4, 3) + block(1, 4, 3, 4, 4) + block(10, 10, 3, 0, 8)
    assert check(toy).neck is None
    with pytest.raises(UnprintableError, match=r"a neck of [23]\.\d mm² carries 13\."):
        check(toy, lying=True)
