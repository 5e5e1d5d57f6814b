import pytest

from tests.game.client.tour import WALKS


@pytest.mark.parametrize("walk", WALKS)
def test_every_stop_is_laid_out_and_within_reach_of_the_keyboard(user, walk):
    for _ in WALKS[walk](user):
        user.frame(0)
