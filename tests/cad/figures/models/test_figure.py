"""A model on screen and in plastic."""

import numpy as np
import pytest
from manifold3d import Manifold

from cad.dungeon.pieces import figure_part
from cad.figures.dungeon import look_of
from cad.figures.models.bringing import bring_in
from cad.figures.models.figure import model_words
from cad.figures.rendering.pictures import model_of, portrait
from cad.printer import Printer
from scripts.made_up_models import hound, knight, loose, on_a_base


def look_for(folder, mesh, **words):
    mesh.export(folder / "a.stl")
    stored = bring_in(folder / "a.stl", "z", "-y").stored
    return look_of("Gus", model_words(stored.packed()) | words)


def printed(folder, shells, **words):
    """Checked as it is written: one watertight body, within its square, that does not topple."""
    return figure_part("Gus", look_for(folder, loose(shells), **words), 1, Printer()).write(folder)


def test_it_keeps_its_own_shape_and_loses_its_own_base(tmp_path):
    solid, measures = printed(tmp_path, on_a_base(knight()))
    assert measures.size == pytest.approx((24, 24, 30), abs=0.05)
    assert measures.steep_share > 0.01
    scale = 28.3 / 35.6
    assert solid.slice(2.3).area() == pytest.approx(2 * 3 * 5.5 * scale**2, rel=0.03)  # its boots
    assert solid.slice(29).area() == pytest.approx(1.6 * 0.9 * scale**2, rel=0.03)  # its sword


def block(*place):
    return Manifold.cube((5, 5, 5)).translate(place)


ODD = {
    "long": hound(),
    "ball": [Manifold.sphere(5, 24)],
    "floating": [*hound(), Manifold.sphere(1, 12).translate((0, 0, 19))],
    "hollow": [Manifold.cube((9, 9, 9)) - block(2, 2, 2)],
    "leaning": [block(0, 0, 0), Manifold.cube((30, 5, 9)).translate((1, 0, 4))],
    "stacked": [block(0, 0, 0), block(0, 0, 5), block(5, 0, 5)],
    "edge-to-edge": [block(0, 0, 0), block(5, 0, 5)],
    "flat": [Manifold.cube((30, 30, 0.4))],
}


@pytest.mark.parametrize("shape", ODD)
def test_odd_shapes_stand_on_the_base_in_one_piece(tmp_path, shape):
    solid, _ = printed(tmp_path, ODD[shape])
    assert solid.slice(2.05).area() > 1


def test_a_hat_goes_on_the_head_and_not_on_the_sword(tmp_path):
    look = look_for(tmp_path, loose(knight()), hat="party", colour="white")
    model = model_of(look)
    hat = model.corners[np.ptp(model.colours[:, :3], axis=1) > 0.4]
    assert 27 < hat[:, 2].min() < 32
    assert abs(hat[:, 0].mean()) < 1
    bare, hatted = (printed(tmp_path, hound(), hat=word)[0] for word in ("none", "top-hat"))
    assert hatted.volume() > bare.volume() + 10


def test_it_can_grow_wings_horns_and_ears(tmp_path):
    bare, _ = printed(tmp_path, knight())
    grown, _ = printed(tmp_path, knight(), wings="bat", horns="bull", ears="round")
    assert grown.surface_area() > bare.surface_area() + 100


def test_one_with_holes_is_pictured_and_its_back_is_darker(tmp_path):
    mesh = loose(knight())
    mesh.update_faces(np.arange(len(mesh.faces)) % 50 > 0)
    model = model_of(look_for(tmp_path, mesh, colour="lime"))
    front, back = (np.array(portrait(model, 96, yaw)) for yaw in (0, 180))
    assert (front[..., 3] > 128).mean() > 0.12
    assert back[back[..., 3] > 128, 1].mean() < 0.85 * front[front[..., 3] > 128, 1].mean()
