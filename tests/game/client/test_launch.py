import builtins
import os
import subprocess
import sys

import pygame
import pytest

from game.cli.main import main
from game.client.launch import launch
from game.client.window.app import App
from rules.games import GAMES


def refusal(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(list(arguments))
    assert stopped.value.code == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_clear_line(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env["XDG_RUNTIME_DIR"] = str(tmp_path)
    run = subprocess.run(
        [sys.executable, "-m", "game"], env=env, capture_output=True, text=True, timeout=120
    )
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr.startswith("ringside: there is no display")
    assert run.stderr.count("\n") == 1


def test_an_unknown_game_is_refused(capsys):
    assert 'did you mean "mayhem"' in refusal(capsys, "play", "mayhen")


@pytest.mark.parametrize("game", GAMES)
def test_naming_a_game_goes_straight_to_it(game, monkeypatch, headless):
    opened = []
    monkeypatch.setattr(
        App, "run", lambda app: opened.extend((app.scenes[0].page.name, type(app.scene).__name__))
    )
    launch(game, 1)
    assert opened == [game, "Lineup" if game == "mayhem" else "PartySetup"]


def test_plain_pygame_gets_its_repair(capsys, monkeypatch, headless):
    monkeypatch.delattr(pygame, "IS_CE")
    assert "uninstall -y pygame pygame-ce" in refusal(capsys)


def test_a_missing_library_is_named(capsys, monkeypatch, headless):
    real = builtins.__import__

    def without_sdl(name, *rest, **more):
        if name == "pygame":
            raise ImportError("libSDL2-2.0.so.0: cannot open shared object file")
        return real(name, *rest, **more)

    monkeypatch.setattr(builtins, "__import__", without_sdl)
    assert "libSDL2-2.0.so.0" in refusal(capsys, "play")
