"""A saved monster is not lost to a new body, and its toy can be made bigger."""

from pathlib import Path

import pytest

from game.client.lab.exporting import ExportedPopup
from game.kits.kit import Group
from rules.core.user_files.deleted import bring_back, deleted
from rules.mayhem.deck import LIBRARY
from tests.game.client.lab.lab_user import exported


@pytest.fixture
def wolf(user):
    user.lab.create({"like": "wolf"}, "Fang")
    user.click("Save")
    return user.monster


def describe_a_hamster(user, answer):
    user.clicks("describe-body", answer)
    user.type("a zombie hamster")
    user.clicks("done", "Save")


def looks():
    return {each.name: each.look for each in LIBRARY.saved().monsters}


@pytest.mark.parametrize("way", ["draw-body", "describe-body"])
def test_it_asks_whose_body_it_is(user, wolf, way):
    user.click(way)
    assert "a new body for Fang?" in user.words()
    user.click("Cancel")
    assert (user.scene, user.monster) == (user.lab, wolf)


def test_a_new_monster_leaves_the_saved_one_alone(user, wolf):
    describe_a_hamster(user, "New monster")
    assert looks() == {"Fang": wolf.look, "Zombie Hamster": user.monster.look}


def test_the_body_that_a_save_replaces_can_be_brought_back(user, wolf):
    describe_a_hamster(user, "New body")
    [gone] = deleted(LIBRARY, [])
    bring_back(LIBRARY, gone)
    assert looks() == {"Fang": user.monster.look, "Fang 2": wolf.look}


def test_a_namesake_that_a_save_replaces_is_kept(user, wolf):
    user.lab.create({"like": "spider"}, "Fang")
    user.clicks("Save", "Replace it")
    assert [each.monster.look for each in deleted(LIBRARY, [])] == [wolf.look]


def test_a_new_hat_keeps_no_copy(user, wolf):
    user.wear("hat", "crown")
    user.click("Save")
    assert (looks()["Fang"]["hat"], deleted(LIBRARY, [])) == ("crown", [])


def test_export_leads_to_a_bigger_figure_with_no_ring_or_box(user):
    user.app.push(ExportedPopup(user.app, "mayhem", user.monster, Path("prints"), exported()))
    user.click("more")
    user.click("Height")
    user.click("80 mm")
    order = user.scene.job.order
    assert (list(order.deck.monsters), order.figures.height) == ([user.monster], 80)
    assert order.figures.grows
    assert set(Group) - order.without == {Group.FIGURES, Group.PAPER}
