from math import pi

import numpy as np
import pytest
from manifold3d import Manifold

from cad.strength import necks

SLAB = Manifold.cube((60, 60, 2), True).translate((0, 0, 1))


def bar(wide, deep, low, high, x=0.0):
    return Manifold.cube((wide, deep, high - low)).translate((x - wide / 2, -deep / 2, low))


def rod(section, length):
    return Manifold.cylinder(length, (section / pi) ** 0.5, -1, 48)


def test_a_neck_is_measured_with_its_load():
    torch = SLAB + bar(1.1, 2, 2, 3) + bar(5, 5, 3, 18)
    worst = necks(torch)[0]
    assert worst.section == pytest.approx(2.2, abs=0.01)
    assert 15 <= worst.load <= 16
    assert np.abs(worst.outline[:, :2]).max(axis=0) == pytest.approx((0.55, 1), abs=0.01)
    assert str(worst).startswith("a neck of 2.2 mm² carries 15.")


@pytest.mark.parametrize(
    ("section", "tall", "weak"), [(3.9, 5.4, True), (4.1, 40, False), (1, 4.9, False)]
)
def test_both_limits_hold_for_a_post(section, tall, weak):
    assert bool(necks(SLAB + bar(1, section, 2, 2 + tall))) == weak


@pytest.mark.parametrize(("each", "sections"), [(2.1, []), (1.9, [3.8])])
def test_legs_share_their_load(each, sections):
    legs = bar(1, each, 2, 8, -3) + bar(1, each, 2, 8, 3)
    found = necks(SLAB + legs + bar(10, 5, 8, 20))
    assert [neck.section for neck in found[:1]] == pytest.approx(sections, abs=0.01)


def test_a_thin_spear_is_weak_beside_a_stout_body_until_it_is_held_near_its_top():
    guard = SLAB + bar(6, 6, 2, 30) + bar(1.5, 1.5, 2, 30, 6)
    assert necks(guard)[0].section == pytest.approx(2.25, abs=0.01)
    assert necks(guard + bar(6, 1.5, 20, 22, 3))[0].load < 8
    assert necks(guard + bar(6, 1.5, 24, 26, 3)) == []


@pytest.mark.parametrize("seed", range(6))
def test_a_leaning_rod_counts_for_its_true_section(seed):
    lean, turn = np.random.default_rng(seed).uniform((15, 0), (65, 360))

    def leaning(section):
        return SLAB + rod(section, 25).rotate((lean, 0, turn)).translate((0, 0, 1.5))

    assert 3.48 < necks(leaning(3.5))[0].section < 3.5 * 1.1
    assert necks(leaning(4.05)) == []


def test_a_level_arm_carries_what_its_hand_holds_up():
    body = SLAB + bar(6, 6, 2, 30) + bar(10, 1.5, 10, 11.5, 5)
    assert necks(body) == []
    assert necks(body + bar(3, 3, 10, 20, 10))[0].section == pytest.approx(2.25, rel=0.05)


@pytest.mark.parametrize(("radius", "weak"), [(2.4, False), (2.1, True)])
def test_a_horn_is_judged_five_millimetres_from_its_point(radius, weak):
    # There it has half its radius, and 4 mm² is a radius of 1.13.
    horn = Manifold.cylinder(10, radius, 0, 96).translate((0, 0, 2))
    assert bool(necks(SLAB + horn)) == weak


def test_a_tube_counts_for_its_wall_and_a_pocket_is_no_neck():
    assert necks(rod(10, 20) - rod(7, 20))[0].section == pytest.approx(3, abs=0.02)
    assert necks(bar(10, 10, 0, 20) - rod(2, 12)) == []


def test_the_corner_of_a_tall_wall_is_no_neck():
    assert necks(bar(40, 1.2, 0, 40)) == necks(bar(40, 1.2, 0, 40).rotate((0, 0, 31))) == []
