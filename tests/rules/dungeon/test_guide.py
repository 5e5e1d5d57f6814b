"""Figures that the guides spell out, held to the rules that apply them."""

import pytest

from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import of_role
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES
from rules.polyhedragon.basics.items import TORCH
from tests.rules.dungeon.builders import Sitting


def said_and_hero(game):
    rules = DUNGEON_GAMES[game]
    hero = piece_of(rules, of_role(library.shipped(rules), "hero")[0])
    if game == "polyhedragon":
        hero.sheet.kit = (TORCH,)
    sitting = Sitting(rules, [hero])
    return " ".join(text for leaf in rules.guide() for text in leaf.text), sitting


@pytest.mark.parametrize("game", ["heroes", "polyhedragon", "heroquest"])
def test_a_heros_light_is_as_the_guide_says(game):
    said, sitting = said_and_hero(game)
    view = sitting.world_view
    assert f"lights {view.rules.light(view, view[0])} squares" in said


def test_polyhedragons_speed_and_tricks_are_as_its_guide_says():
    said, sitting = said_and_hero("polyhedragon")
    view = sitting.world_view
    assert f"moves up to {view.rules.speed(view, view[0])} squares" in said
    tricks = dict(next(leaf for leaf in view.rules.guide() if leaf.title == "More tricks").table)
    assert "Mirror: destroyed." in tricks["Many Eyed Beast"]
    assert "Talk: 1 less Suspicion." in tricks["Dragon"]
