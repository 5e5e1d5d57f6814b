"""The real `ringside play`, watched from inside: python -m benchmarks.subject [GAME]

It says "shown" after its first frame. Given a game, it then plays that for a while by pressing
Enter, says "left alone", and does no more.
"""

import runpy
import sys
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.client.window.app import App

PLAYING, BETWEEN_KEYS = 12, 0.2  # seconds


def _begin(app: "App", game: str) -> None:
    if game == "mayhem":
        from game.client.mayhem.setup.lineup import begin_match
        from rules.mayhem.deck import shipped
        from rules.mayhem.match import Mayhem
        from rules.mayhem.state import Entrant

        app.settings.coach = True
        match = Mayhem([Entrant(monster.name, monster) for monster in shipped()[:2]])
        app.push(begin_match(app, match, False, {1: "perfect"}))
    else:
        from benchmarks.dungeons import begin, setup_of
        from rules.dungeon.adventure_file.library import shipped_adventures
        from rules.games import DUNGEON_GAMES

        rules = DUNGEON_GAMES[game]
        begin(app, setup_of(rules, shipped_adventures(rules)[0]))


def _script(app: "App", game: str | None) -> Iterator[None]:
    """A step after each frame."""
    print("shown", flush=True)
    if game:
        import pygame

        app.settings.speed, app.settings.learnt = "fast", ["mayhem", "dungeon"]
        _begin(app, game)
        began = pressed = time.monotonic()
        while (now := time.monotonic()) < began + PLAYING:
            if now > pressed + BETWEEN_KEYS:
                pressed = now
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, unicode="", mod=0))
            yield
        while app.scene.moving or app.working:
            yield
    print("left alone", flush=True)


def main() -> None:
    from game.client.window.app import App

    game, step, scripts = next(iter(sys.argv[1:]), None), App.step, list[Iterator[None]]()

    def watched(app: App, seconds: float) -> None:
        step(app, seconds)
        if not scripts:
            scripts.append(_script(app, game))
        next(scripts[0], None)

    App.step = watched  # type: ignore[method-assign, assignment]
    sys.argv[1:] = ["play", "--seed", "1"]
    runpy.run_module("game", run_name="__main__")


if __name__ == "__main__":
    main()
