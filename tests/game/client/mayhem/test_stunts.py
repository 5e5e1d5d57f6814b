import random

import pytest

from game.client.mayhem.ring.camera import tile_ground
from rules.core.dice import Rolled
from rules.mayhem.state import Phase


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_animation_ends_where_the_rules_say(user, players):
    """Just before the director tidies up, the stunts must already have brought all into place."""
    chance = random.Random(players)
    user.match(players=("Ann", "Bob", "Cy", "Di")[:players])
    scene, show, checked = user.scene, user.scene.ring.show, []

    def check_then_show(poses):
        for figure, pose in zip(scene.ring.figures, poses, strict=True):
            if pose:
                assert figure.ground.distance_to(tile_ground(pose.tile)) < 1e-6
                assert (figure.facing, figure.alpha) == (pose.facing, 1)
        checked.append(poses)
        show(poses)

    scene.ring.show = check_then_show
    while scene.session.state.phase is not Phase.OVER:
        action = chance.choice(scene.session.game.actions(user.state))
        scene.roll() if isinstance(action, Rolled) else scene.act([action])
        user.frame(chance.random())
        user.watch()
    assert len(checked) > 20
    assert user.screen == "Result"
