"""The pictures of the rules show what the rules do."""

from unittest.mock import Mock

import pytest

from rules.mayhem.diagrams import THUMBNAILS, Painter, flanks
from rules.mayhem.effects import EFFECTS
from rules.mayhem.ring import TILES, Facing, Flank, Pose, tile_centre

TILE_AT = {tile_centre(tile): tile for tile in TILES}


def drawn(topic):
    paint = Mock(Painter)
    THUMBNAILS[topic](paint)
    return paint


def test_a_monster_facing_south_has_its_back_to_the_north():
    assert dict(flanks(Facing.SOUTH)) == {
        (0, -1): Flank.BACK,
        (1, 0): Flank.SIDE,
        (0, 1): Flank.FRONT,
        (-1, 0): Flank.SIDE,
    }


def test_the_bonuses_are_one_at_each_side_and_two_behind():
    marked = dict(call.args for call in drawn("bonuses").bonus.call_args_list)
    assert marked == {(-1, 0): 1, (1, 0): 1, (0, 1): 2}


@pytest.mark.parametrize("word", ["push", "pull"])
def test_the_arrow_is_where_the_effect_leaves_the_enemy(word):
    paint = drawn(f"effect-{word}")
    monsters = (call.args for call in paint.monster.call_args_list)
    poses = tuple(Pose(TILE_AT[at], facing) for _, at, facing in monsters)
    assert (
        EFFECTS[word](1).resolve(poses, 0, 1).poses[1].tile == TILE_AT[paint.arrow.call_args[0][0]]
    )
