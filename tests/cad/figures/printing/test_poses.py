"""Figures hold themselves up, so that their prints look like their cards."""

from itertools import combinations
from math import dist

import pytest

from cad.dungeon import pieces as dungeon
from cad.figures import sculptor
from cad.figures.dungeon import look_of as dungeon_look
from cad.figures.monsters import look_of
from cad.figures.printing.bases import SINK, stand_of
from cad.figures.printing.miniature import make_miniature
from cad.figures.sculpting.library import pairs
from cad.figures.sculpting.pen import Pen
from cad.mayhem import pieces as mayhem
from cad.mayhem.sizes import Sizes
from cad.printer import Printer
from rules.mayhem.deck import shipped

MOST_WEB = 4  # mm³, which is a fillet under a belly


def assert_holds_itself_up(look, mount):
    made = make_miniature(look, mount.height + SINK, mount.room, stand_of(mount))
    assert made.struts == []
    assert made.webs < MOST_WEB


@pytest.mark.parametrize("monster", shipped(), ids=lambda monster: monster.name)
def test_a_shipped_monster_needs_no_strut_or_web(monster):
    assert_holds_itself_up(look_of(monster), mayhem.mount_of(monster.name, Sizes()))


@pytest.mark.parametrize("words", ["like=fighter", "like=ranger", "like=snake wings=feathered"])
def test_a_sword_a_shield_a_bow_and_a_serpents_wings_need_none(words):
    look = dungeon_look("Al", pairs(words))
    assert_holds_itself_up(look, dungeon.mount_of(look, Printer()))


def test_a_touch_finds_the_near_side_of_a_leg_from_beyond_it():
    pen = Pen()
    pen.both.ball((4, 0, 3), 2)
    assert pen.touch((9, 0, 3), (0, 0, 3)) == pytest.approx((6, 0, 3), abs=0.02)
    assert pen.touch((9, 0, 8), (0, 0, 8)) == (0, 0, 8)


@pytest.mark.parametrize("words", ["body=robot arm-count=4", "like=troll arm-count=6"])
def test_several_hands_are_apart_from_the_front_so_that_they_can_be_counted(words, monkeypatch):
    rigs, assemble = [], sculptor._assemble
    monkeypatch.setattr(sculptor, "_assemble", lambda rig: rigs.append(rig) or assemble(rig))
    sculptor.sculpt(dungeon_look("Al", pairs(words)))
    hands = rigs[0].hands
    assert len(hands) == int(words[-1])
    for one, other in combinations(hands, 2):
        assert dist(one.origin[::2], other.origin[::2]) > one.size + other.size
