import random

import pytest

from game.client.mayhem.ring.camera import spot
from rules.core.dice import Rolled
from rules.mayhem.state import Phase


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_animation_ends_where_the_rules_say(user, players):
    """Just before the director tidies up, the stunts must already have brought all into place."""
    chance = random.Random(players)
    user.match(players=("Ann", "Bob", "Cy", "Di")[:players])
    scene, show, checked = user.scene, user.scene.ring.show, []

    def check_then_show(poses):
        for puppet, pose in zip(scene.ring.puppets, poses, strict=True):
            if pose:
                assert puppet.ground.distance_to(spot(pose.tile)) < 1e-6
                assert (puppet.facing, puppet.alpha) == (pose.facing, 1)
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
