import pytest


@pytest.fixture
def user(headless):
    from tests.game.client.lab.lab_user import LabUser

    user = LabUser()
    yield user
    user.app.close()
