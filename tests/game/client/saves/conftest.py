import pytest

from tests.game.client.saves.scenarios import bare_window


@pytest.fixture
def app(headless):
    app = bare_window()
    yield app
    app.close()


@pytest.fixture
def other(app):
    """A second window on the same files."""
    other = bare_window()
    yield other
    other.save_queue.close()
    other.window.destroy()
