import pytest

from game.client.window.app import App
from tests.game.client.dungeon.board.boards import (
    SMALL,
)


@pytest.fixture
def app(headless):
    app = App(seed=1, size=SMALL)
    app.heard = []
    app.sound.play = app.heard.append
    yield app
    app.close()
