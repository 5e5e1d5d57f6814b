"""From a model file to a monster, in the window."""

import numpy as np
import pytest

from cad.figures.models.mesh import Mesh
from cad.figures.models.standing import turn_for
from cad.figures.models.stored import read_stored
from game.client.dialogs.files import FileDialog
from game.client.lab.model_scene import TURNS
from tests.game.client.lab.modeller import wait, write_knight

TOP, FACE, LEFT = np.array([(0, 0, 1), (0, -1, 0), (-1, 0, 0)])


@pytest.mark.parametrize(
    ("id", "moved", "to"),
    [
        ("turn-left", FACE, LEFT),
        ("turn-right", FACE, -LEFT),
        ("tip-left", TOP, LEFT),
        ("tip-right", TOP, -LEFT),
        ("tip-forward", TOP, FACE),
        ("tip-back", TOP, -FACE),
    ],
)
def test_each_button_turns_it_as_it_says_and_never_mirrors_it(id, moved, to):
    turn = turn_for(*TURNS[id][1])
    assert ((turn @ moved).tolist(), np.linalg.det(turn)) == (to.tolist(), 1)


def test_a_dropped_model_is_tipped_and_brought_to_life(user, tmp_path, home):
    user.app.open_files([write_knight(tmp_path / "sir-prize.stl")])
    wait(user)
    for id in ("tip-left", "turn-right", "turn-left"):
        user.click(id)
    wait(user)
    assert not list(home.rglob("*.msh"))
    user.click("done")
    wait(user)
    monster = user.scene.doc.monster
    assert (monster.name, monster.look["body"]) == ("Sir Prize", "model")
    assert np.ptp(Mesh.of(read_stored(monster.look["file"])).corners, axis=0).argmax() == 0
    user.click("turn-model")
    user.click("tip-right")
    user.click("done")
    wait(user)
    again = user.scene.doc.monster
    assert np.ptp(Mesh.of(read_stored(again.look["file"])).corners, axis=0).argmax() == 2
    assert dict(again.look) | {"file": ""} == dict(monster.look) | {"file": ""}


def test_the_doors_ask_for_a_model_and_a_bad_one_is_explained(user, tmp_path):
    user.click("lab")
    user.click("model")
    assert isinstance(user.scene, FileDialog)
    (path := tmp_path / "a.3mf").write_text("not a model")
    user.scene._pick(path)
    wait(user)
    assert "this 3MF file is damaged" in user.scene.text
