import pytest


@pytest.fixture
def narrator(headless):
    from tests.game.client.heroquest.narrator import Narrator

    narrator = Narrator()
    yield narrator
    narrator.app.close()
