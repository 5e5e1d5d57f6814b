import pytest


@pytest.fixture
def player(user):
    from tests.game.client.dungeon.play.toy import Player

    return Player(user)
