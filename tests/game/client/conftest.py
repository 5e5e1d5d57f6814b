import os

import pytest

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


@pytest.fixture
def headless(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")  # silence, and no mixer thread to upset a fork


@pytest.fixture
def user(headless):
    """Someone at the title screen. Their workers are never polled, so no art ever arrives."""
    from tests.game.client.user import User

    user = User()
    yield user
    user.app.close()


@pytest.fixture
def window():
    from tests.game.client.real_window import Window, display

    with display() as name:
        window = Window(name)
        yield window
        if window.process:
            window.process.kill()
            window.process.wait()
