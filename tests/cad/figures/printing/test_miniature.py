import subprocess
from math import nan

import numpy as np
import pytest

from cad.checks import check_stl
from cad.figures.look import Build, choose_look
from cad.figures.printing import miniature, supports
from cad.figures.printing.miniature import FOOT_AREA, figure_mesh, make_miniature
from cad.figures.samples import (
    USUAL_SIZE,
    every_part,
    likeness_looks,
    random_choices,
    seeded_look,
    shipped_likenesses,
)
from cad.figures.sculpting.library import COLOUR_KEYS, PARTS, pairs
from cad.figures.sculpting.pen import Pen
from cad.figures.vocabulary.likenesses import HEROES
from cad.figures.vocabulary.words import choices
from cad.solids import stl
from rules.core.errors import RingsideError
from tests.cad.figures.printing.test_inspection import box

BODIES = [body for body in choices({})["body"] if not PARTS["body"][body].plain]
LOT_BODIES = random_choices({})["body"]


def check(look, height, footprint, posed=False):
    made = make_miniature(look, height, footprint)
    stand = np.array(FOOT_AREA) * footprint
    assert made.inspection.faults() == []
    left, front, bottom, right, back, top = made.solid.bounding_box()
    assert bottom == 0
    assert top <= height + 1e-6
    assert max(-left, -front, right, back) <= footprint / 2 + 1e-6
    sole = np.array(made.solid.slice(0.05).bounds())
    assert (sole[:2] >= stand[:2]).all()
    assert (sole[2:] <= stand[2:]).all()
    assert made.added < 0.25, look
    assert made.shaved < 0.06, look
    if posed:
        assert made.struts == [], look
    return made.solid


@pytest.mark.parametrize("body", LOT_BODIES)
def test_parts_drawn_by_lot_print_on_a_humanoid_and_by_turns_on_the_other_bodies(body):
    """`figures_sweep.py --cast parts` tries every part on every body."""
    looks = [*every_part(body, random_only=True)]
    for look in looks if body == "humanoid" else looks[LOT_BODIES.index(body) % 3 :: 3]:
        check(look, 15, 20)  # the smallest size is the quickest, and the hardest for thin parts


def test_every_part_had_by_asking_prints():
    """Plain bodies and animals' parts are too many for this, and are left to `figures_sweep.py`."""
    lot = random_choices({})
    unseen = {(k, w) for k, words in choices({}).items() for w in words if w not in lot[k]}
    unseen = {(k, w) for k, w in unseen if k not in COLOUR_KEYS and (k != "body" or w in BODIES)}
    unseen = {(k, w) for k, w in unseen if "wildlife" not in PARTS[k][w].sculpt.__module__}
    for look in shipped_likenesses().values():
        if unseen & set(look.chosen):
            check(look, 15, 20, posed=not look.prop)
            unseen -= set(look.chosen)
    while left := dict(sorted(each for each in unseen if each[0] != "body")):
        check(choose_look("Al", Build(), HEROES["dwarf"] | left), 15, 20)
        unseen -= left.items()
    assert unseen == set()


@pytest.mark.parametrize(
    "words",
    [
        "body=pizza legs=usual arms=gloves hat=top-hat",
        "body=dragon head-count=3 wings-size=big",
        "body=ghost legs=bird arm-count=4 eye-count=5",
        "body=crab back=quills",
        "body=tree hat=flowers",
        "like=shark head-count=3 wings=bat hat=top-hat",
    ],
)
def test_parts_on_sockets_print(words):
    check(choose_look("Al", Build(), pairs(words)), 28, 25)


@pytest.mark.parametrize(
    "like", ["unicorn", "elephant", "t-rex", "octopus", "butterfly", "crocodile"]
)
def test_an_animal_is_posed_to_print_with_little_added(like):
    made = make_miniature(likeness_looks()[like], 20, 25)
    assert made.inspection.faults() == []
    assert made.added < 0.12
    assert made.shaved < 0.02


def test_a_gusset_never_stands_on_its_own_top():
    firm, floor = np.full((8, 5, 5), -1.0), np.ones((5, 5), bool)
    assert supports._footing(firm, (4, 2, 2), 6, -0.5, floor) == (3, 2, 2)


def test_every_prop_prints_as_a_small_token():
    for look in likeness_looks().values():
        if look.prop and not look.squares:  # furniture is printed to its squares
            made = make_miniature(look, 15, 20)
            assert made.inspection.faults() == [], look
            assert made.shaved < 0.06, look
            assert made.webs < 1, look


@pytest.mark.parametrize("body", BODIES)
def test_those_looks_do_show_every_part(body):
    looks = list(every_part(body))
    for key, words in choices({"body": body}).items():
        if key not in ("body", "colour", "accent", "trim"):
            assert {look[key] for look in looks} == set(words), key


@pytest.mark.parametrize("seed", range(5))
def test_a_seeded_figure_on_a_slab_passes_the_checks_of_its_saved_file(seed, tmp_path):
    figure = check(seeded_look(seed), *USUAL_SIZE)
    path = tmp_path / "figure.stl"
    path.write_bytes(stl(box(41, 41, 3) + figure.simplify(0.02).translate((0, 0, 2.7))))
    assert check_stl(path).steep_share < 0.005


@pytest.mark.parametrize(("height", "footprint"), [(20, 60), (70, 70)])
def test_a_figure_is_as_tall_as_asked(height, footprint):
    wizard = choose_look("Wizard", Build(), HEROES["wizard"])
    assert check(wizard, height, footprint).bounding_box()[5] == pytest.approx(height, rel=0.02)


def test_a_figure_too_wide_for_its_square_is_made_smaller():
    left, _, _, right, _, top = check(choose_look("Crab", Build(), {}), 70, 24).bounding_box()
    assert top < 24
    assert right - left > 21


@pytest.mark.parametrize(("height", "footprint"), [(14, 40), (81, 40), (nan, 40), (36, 19)])
def test_sizes_past_the_limits_are_refused(height, footprint):
    with pytest.raises(RingsideError, match=r"must be \d+ to 80 mm"):
        figure_mesh(seeded_look(0), height, footprint)


def test_a_hanging_hand_is_braced_and_not_cut_off(monkeypatch):
    pen = Pen()
    pen.limb((0, 0, 0, 5), (0, 0, 25, 5))
    pen.limb((0, 0, 24, 2), (11, 0, 24, 2), (11, 0, 15, 2))
    monkeypatch.setattr(miniature, "sculpt", lambda look: pen.strokes)
    made = make_miniature(seeded_look(0), 30, 60)
    _, front, _, _, back, _ = made.solid.bounding_box()
    hand = box(1.5, 1.5, 1.5, x=11, z=14.5).translate((0, (front + back) / 2, 0))
    assert (hand - made.solid).is_empty()
    assert made.struts
    assert made.webs > 20


def test_a_piece_that_stands_apart_counts_as_shaved(monkeypatch):
    pen = Pen()
    pen.drum((-6, 0, -1, 4), (-6, 0, 20, 4))
    pen.drum((6, 0, -1, 4), (6, 0, 10, 4))
    monkeypatch.setattr(miniature, "sculpt", lambda look: pen.strokes)
    assert make_miniature(seeded_look(0), 20, 40).shaved == pytest.approx(1 / 3, abs=0.02)


def test_a_figure_that_cannot_be_made_to_print_is_refused(monkeypatch):
    monkeypatch.setattr(miniature, "support", lambda *_: None)
    monkeypatch.setattr(miniature, "MENDINGS", 1)
    with pytest.raises(RingsideError, match=r"will not print 15 mm tall: .* overhangs"):
        figure_mesh(seeded_look(0), 15, 20)


@pytest.mark.needs("prusa-slicer")
def test_the_slicer_finds_one_manifold_part(tmp_path):
    path = tmp_path / "figure.stl"
    path.write_bytes(stl(figure_mesh(seeded_look(7), 25, 30)))
    info = subprocess.run(["prusa-slicer", "--info", path], capture_output=True, text=True).stdout
    assert "manifold = yes" in info
    assert "number_of_parts = 1" in " ".join(info.split())
