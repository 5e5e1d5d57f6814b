"""Time the making of a large dungeon, and its frames. All times are CPU time.

python scripts/benchmark_dungeon.py [--rooms N] [--size 1280x720] [--game NAME]

A frame is one update and one drawing, without the window's flip. With SDL_VIDEODRIVER=dummy it
needs no screen.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from statistics import median
from typing import Any

from game.client.app import App
from game.client.dungeon.board import Board
from game.client.dungeon.board.camera import USUAL_ZOOM, ZOOMS
from game.client.dungeon.play.layout import MINIMAP
from game.client.dungeon.play.scene import DelveScene
from rules.core.table import Table
from rules.dungeon import library
from rules.dungeon.bots import Bot
from rules.dungeon.delve import Delve
from rules.dungeon.events import Moved
from rules.dungeon.generator import generate
from rules.dungeon.grid import around
from rules.dungeon.here import Here
from rules.dungeon.kinds import of_role
from rules.dungeon.paths import Ways
from rules.dungeon.setup import Setup, piece_of
from rules.dungeon.state import State, World
from rules.games import DUNGEON_GAMES

FRAME = 1 / 60
SEEDS, WALKS, WALK_LENGTH, FRAMES = 5, 4, 40, 240


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def report(what: str, times: list[float]) -> None:
    slow = sorted(times)[len(times) * 99 // 100]
    print(f"  {what:<26}{median(times):6.1f}{slow:8.1f}{max(times):9.1f}{len(times):8}")


def explored(setup: Setup[Any]) -> World[Any]:
    """The party at the stairs, having seen every square and every piece."""
    world = setup.first_world()
    world.seen = frozenset(each for square in setup.grid.ground for each in around(square))
    world.sight = Here(setup, world).seen_from(world.pieces[0].at)
    for piece in world.pieces.values():
        piece.known = not piece.hidden
    return world


def time_board(app: App, setup: Setup[Any], level: int) -> None:
    """The board alone, but filling the whole window."""
    board, canvas, whole = Board(app, setup, quiet=True), app.canvas, explored(setup)

    def frame() -> None:
        board.update(FRAME)
        board.draw(canvas, canvas.bounds)
        board.draw_minimap(canvas, MINIMAP)

    def scrolled() -> None:
        board.scroll(9, 5)
        frame()

    fresh = whole.copy()
    fresh.seen = fresh.sight
    board.show(fresh)
    board.zoom(level - USUAL_ZOOM)
    ways = Ways(setup.grid, whole.pieces[0].at, setup.grid.chasms)
    steps, walking = iter(ways.to(list(ways)[-1]) or ()), []
    for _ in range(WALKS):
        path = tuple(islice(steps, WALK_LENGTH))
        board.animate(Moved(tuple((hero, path) for hero in range(len(setup.party)))), whole)
        while board.busy:
            walking.append(milliseconds(frame))
    report(f"{ZOOMS[level]} wide, lifting fog", walking)
    board.show(whole)
    report(f"{ZOOMS[level]} wide, still", [milliseconds(frame) for _ in range(FRAMES)])
    board.show(whole, all_seeing=True)
    report(f"{ZOOMS[level]} wide, scrolling", [milliseconds(scrolled) for _ in range(FRAMES)])


def time_scene(app: App, setup: Setup[Any], level: int, moves: int = 8) -> None:
    """The whole screen, while a bot plays the heroes of a dungeon that has all been seen."""
    game = Delve(setup)
    table, bot, times = Table.begin(game, 0), Bot(game), []
    table.state = State(explored(setup))
    scene = DelveScene(app, table, keep=lambda: None, finished=lambda: None)
    scene.director.screens[0].board.zoom(level - USUAL_ZOOM)

    def frame() -> None:
        app.clock += FRAME
        scene.tick(FRAME)
        scene.draw(app.canvas)

    while moves and (seat := game.actor(table.state)) is not None:
        times.append(milliseconds(frame))
        if not scene.moving:
            scene.act(bot.decide(game.view(table.state, seat)))
            moves -= 1
    report(f"{ZOOMS[level]} wide, whole screen", times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--size", default="1280x720", help="of the window")
    parser.add_argument("--game", choices=DUNGEON_GAMES, default="heroes")
    asked = parser.parse_args()
    rules = DUNGEON_GAMES[asked.game]
    kinds = library.shipped(rules)
    make = partial(generate, rules, kinds, rooms=asked.rooms)
    times = [milliseconds(partial(make, seed)) / 1000 for seed in range(SEEDS)]
    print(
        f"{asked.rooms} rooms, {SEEDS} seeds: median {median(times):.2f} s, most {max(times):.2f} s"
    )
    party = tuple(piece_of(rules, kind) for kind in of_role(kinds, "hero")[:4])
    setup = Setup(rules, make(0), party, kinds)
    width, height = map(int, asked.size.split("x"))
    app = App(0, (width, height))
    app.sound.on, app.settings.speed = False, "normal"
    print(f"Frames at {asked.size}, in ms, on {setup.grid.width} × {setup.grid.height} squares")
    print(f"  {'squares':<26}median    99th  slowest  frames")
    try:
        for level in range(len(ZOOMS)):
            time_board(app, setup, level)
            time_scene(app, setup, level)
    finally:
        app.close()


if __name__ == "__main__":
    main()
