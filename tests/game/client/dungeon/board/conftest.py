import pytest

from game.client.startup import new_app
from tests.game.client.dungeon.board.boards import (
    SMALL,
)


@pytest.fixture
def app(headless):
    app = new_app(seed=1, size=SMALL)
    app.heard = []
    app.sound.play = app.heard.append
    yield app
    app.close()
