"""Each measurement must catch a solid made to fail it, and pass its sound twin."""

from math import atan, degrees

import pytest
from manifold3d import Manifold

from cad.figures.printing.inspection import inspect

STAND = 10


def box(width, depth, height, x=0.0, z=0.0):
    return Manifold.cube((width, depth, height)).translate((x - width / 2, -depth / 2, z))


def test_a_block_passes_and_tips_where_geometry_says():
    inspection = inspect(box(10, 10, 20), STAND)
    assert inspection.faults() == []
    assert inspection.steep == 0
    assert inspection.tilt == pytest.approx(degrees(atan(5 / 10)))


def test_a_tower_near_the_edge_of_its_stand_tips():
    assert inspect(box(2, 2, 20, x=4), STAND).faults() == ["it tips over at 6°"]


@pytest.mark.parametrize("turn", [0, 20, 45])
@pytest.mark.parametrize(("thickness", "thin"), [(0.4, True), (0.78, True), (1.1, False)])
def test_a_wall_under_the_limit_is_thin_whichever_way_it_runs(thickness, thin, turn):
    wall = box(thickness, 6, 6).rotate((0, 0, turn))
    places = inspect(box(10, 10, 2) + wall, STAND).flaws.thin
    assert bool(len(places)) == thin
    assert (places[:, 2] > 2).all()


@pytest.mark.parametrize(("radius", "necks"), [(0.3, 1), (0.7, 0)])
def test_a_short_narrow_neck_is_found(radius, necks):
    head = Manifold.cylinder(2, radius, 2, 24).translate((0, 0, 2.4)) + box(2, 2, 2, z=4)
    solid = box(10, 10, 2) + Manifold.cylinder(4, radius, radius, 24) + head
    found = inspect(solid, STAND).flaws.necks
    assert len(found) == necks
    assert all(2 < z < 3 for z in found[:, 2])


@pytest.mark.parametrize(("flare", "fails"), [(1.0, False), (1.5, True)])
def test_a_flare_is_steep_only_past_fifty_degrees(flare, fails):
    inspection = inspect(Manifold.cylinder(3, 3, 3 + 3 * flare, 48) + box(4, 4, 6), STAND)
    assert (inspection.steep > 0.2) == fails
    assert any("overhangs" in fault for fault in inspection.faults()) == fails


def test_steep_area_is_the_underside_and_not_the_sole():
    table = box(4, 4, 5) + box(10, 10, 2, z=5)
    assert inspect(table, STAND).steep == pytest.approx(84 / (16 + 80 + 84 + 80 + 100))


def test_a_hanging_point_floats_though_nothing_is_steep():
    cap = Manifold.cylinder(8, 2, 9, 48).translate((0, 0, 4))
    icicle = Manifold.cylinder(7, 0.5, 1.5, 24).translate((6, 0, 4))
    sound = Manifold.cylinder(5, 2, 2, 48) + cap
    assert len(inspect(sound, STAND).flaws.floating) == 0
    floating = inspect(sound + icicle, STAND).flaws.floating
    assert floating.mean(axis=0) == pytest.approx([6, 0, 4.1], abs=0.3)


def test_loose_pieces_and_sealed_pockets_are_counted():
    for solid in (box(3, 3, 3, x=-3) + box(3, 3, 3, x=3), box(9, 9, 9) - box(1, 1, 1, z=4)):
        assert "it has 2 separate surfaces" in inspect(solid, STAND).faults()
