"""Frames of Mayhem, and of every screen on the tour."""

import math
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import count, islice
from typing import Any

from benchmarks.frames import TARGET, Stopwatch, frames_result, new_user, ninety_ninth
from benchmarks.results import Result, amount
from game.client.mayhem.setup.lineup import begin_match
from game.client.ui.draw.canvas import STAGE
from game.client.ui.draw.raster import Point
from game.client.window.app import App
from rules.mayhem.deck import shipped
from rules.mayhem.match import Mayhem
from rules.mayhem.state import Entrant

AT_A_STOP, AFTER_A_MATCH = 100, 240  # frames
LONGEST_MATCH = 30_000


def _wandering(frame: int) -> Point:
    """The pointer loops over the whole stage in a couple of seconds."""
    across, down = math.sin(frame * 0.063), math.sin(frame * 0.17)
    return STAGE.centerx * (1 + 0.95 * across), STAGE.centery * (1 + 0.95 * down)


def _watch_bots(monsters: int) -> list[float]:
    with new_user() as user:
        watch, game = (
            Stopwatch(user.app),
            Mayhem([Entrant(m.name, m) for m in shipped()[:monsters]]),
        )
        scene = begin_match(user.app, game, False, dict.fromkeys(range(monsters), "rookie"))
        user.app.push(scene)
        left = AFTER_A_MATCH
        for frame in count():
            watch.point(_wandering(frame))
            watch.frame()
            user.bot_worker.finish()  # it stands in for the process in which bots think
            left -= game.outcome(scene.session.state) is not None
            if not left:
                break
            assert frame < LONGEST_MATCH, "the match has stalled"
        return watch.times


def match() -> Iterator[Result]:
    times = _watch_bots(2) + _watch_bots(4)
    yield frames_result("Monstrous Mayhem, a whole duel and a whole rumble", times)


def _linger(app: App) -> list[float]:
    """Times frames at a stop. The pointer moves with no event, which would take the focus."""
    watch, pointer = Stopwatch(app), app.pointer
    for frame in range(AT_A_STOP):
        app.pointer = _wandering(frame)
        watch.frame()
    app.pointer = pointer
    return watch.times


def _along(walk: Callable[[Any], Iterator[str]]) -> list[tuple[str, list[float]]]:
    """A walk may lose its way when time passes at a stop. It then starts again, and goes by the
    stops that have been timed."""
    timed: list[tuple[str, list[float]]] = []
    while True:
        already = len(timed)
        try:
            with new_user() as user:
                for stop in islice(walk(user), already, None):
                    timed.append((stop, _linger(user.app)))
                return timed
        except Exception:
            if len(timed) == already:
                raise


def tour() -> Iterator[Result]:
    stops = {
        f"{name} {number}, {stop}": times
        for name, walk in import_module("tests.game.client.tour.all_walks").WALKS.items()
        for number, (stop, times) in enumerate(_along(walk), start=1)
    }
    yield frames_result("every stop of the tour", [t for times in stops.values() for t in times])
    slow = sorted(stops, key=lambda stop: -ninety_ninth(stops[stop]))
    over = sum(ninety_ninth(times) > TARGET for times in stops.values())
    worst = "; ".join(f"{stop}: {amount(ninety_ninth(stops[stop]), 'ms')}" for stop in slow[:3])
    yield Result("Stops that miss that by themselves", f"{over} of {len(stops)}. Slowest: {worst}")
