import pytest


@pytest.fixture
def user(headless):
    from tests.game.client.lab.inventor import Inventor

    user = Inventor()
    yield user
    user.app.close()
