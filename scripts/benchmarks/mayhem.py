"""The engine, the solver and the making of monsters."""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import combinations
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from benchmarks.results import Result, amount, at_most, seconds
from rules.core.autoplay import RandomPlayer, play_out
from rules.core.dice import Dice
from rules.mayhem.bots import Bot
from rules.mayhem.deck import LIBRARY, shipped
from rules.mayhem.lab.generator import Request, generate
from rules.mayhem.match import Mayhem
from rules.mayhem.monster import Monster
from rules.mayhem.monster_file import monster_from
from rules.mayhem.state import Entrant

PLAIN = monster_from(
    {
        "name": "Plain",
        "health": 6,
        "move": 3,
        "offense": ["1 DAM", "1 DAM", "2 DAM", "2 DAM", "3 DAM", "4 DAM"],
        "defense": ["-", "1 DEF", "1 DEF", "2 DEF", "2 DEF", "3 DEF"],
    }
)


def random_play() -> Result:
    dice, monsters, actions = Dice(0), shipped(), list[int]()

    def play() -> None:
        for _ in range(3000):
            game = Mayhem([Entrant(player, dice.pick(monsters)) for player in ("One", "Two")])
            actions.append(play_out(game, [RandomPlayer(game, dice)] * 2, dice)[1])

    taken = seconds(play)
    rate = sum(actions) / taken
    job = "Random play through the engine, actions a second"
    return Result(job, f"{rate:,.0f}", "50,000 or more", rate >= 50_000)


def _solve(first: Monster, second: Monster, health: int) -> float:
    from rules.mayhem.solver.solution import odds

    return seconds(partial(odds, replace(first, health=health), replace(second, health=health)))


def solving() -> Iterator[Result]:
    _solve(PLAIN, PLAIN, 1)  # loads the compiled loops
    plain = median(_solve(PLAIN, PLAIN, 6) for _ in range(9))
    yield at_most("Solving Health 6, no effects", plain, 0.1, "s")
    times = [_solve(*pair, 6) for pair in combinations(shipped(), 2)]
    job = f"Solving Health 6, slowest of the {len(times)} shipped pairings"
    yield at_most(job, max(times), 0.4, "s", f"median {amount(median(times), 's')}")


def _big_match(first: Monster, second: Monster) -> tuple[float, float]:
    """Seconds and megabytes. It is meant for a process of its own."""
    import resource

    game = Mayhem([Entrant(m.name, m, 30 - m.health) for m in (first, second)])
    taken = seconds(lambda: play_out(game, [Bot(game, "perfect")] * 2, Dice(0)))
    if sys.platform == "linux":  # where getrusage counts the parent's peak too
        status = Path("/proc/self/status").read_text()
        return taken, int(status.split("VmHWM:")[1].split()[0]) / 2**10
    return taken, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def big_bots(first: Monster, second: Monster) -> Result:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        taken, peak = process.submit(_big_match, first, second).result()
    job = f"Peak memory of Health 30 bots, {first.name} against {second.name}"
    return at_most(job, peak, 200, "MB", f"the match takes {taken:.0f} s")


def generating(seeds: int) -> Result:
    faults: list[bool] = []

    def make(seed: int) -> None:
        faults.extend(bool(verdict.faults) for verdict in generate(Request(seed)))

    times = [seconds(partial(make, seed)) for seed in range(seeds)]
    aside = f"slowest {amount(max(times), 's')}; {sum(faults)} missed a bound"
    return at_most(f"A verified new monster, median of {seeds}", median(times), 15, "s", aside)


def usual() -> Iterator[Result]:
    yield random_play()
    yield from solving()
    yield big_bots(*shipped()[:2])
    yield generating(10)


def health_30() -> Iterator[Result]:
    _solve(PLAIN, PLAIN, 1)
    # These two both step before they strike, which makes the most choices.
    steppers = LIBRARY.find(["Gloop", "Rumblehoof"]).monsters
    yield from (big_bots(*pair) for pair in ((PLAIN, PLAIN), steppers))
    for first, second in ((PLAIN, PLAIN), shipped()[:2], steppers):
        costs = (f"{_solve(first, second, h) / h**2 * 1000:.1f}" for h in (6, 12, 20, 30))
        job = f"ms per Health × Health at 6, 12, 20 and 30, {first.name} against {second.name}"
        yield Result(job, ", ".join(costs))


def hundred_monsters() -> Iterator[Result]:
    yield generating(100)
