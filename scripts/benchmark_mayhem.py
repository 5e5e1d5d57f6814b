"""Time the engine, the solver and the generator. Run it on an idle machine.

python scripts/benchmark_mayhem.py [--seeds N]
"""

import argparse
import multiprocessing
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import combinations
from statistics import median

from rules.core.dice import Dice
from rules.core.playing import RandomPlayer, play_out
from rules.mayhem.bots import Bot
from rules.mayhem.deck import find, shipped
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


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def random_play() -> None:
    dice, monsters, actions = Dice(0), shipped(), 0
    started = time.perf_counter()
    for _ in range(3000):
        game = Mayhem([Entrant(player, dice.pick(monsters)) for player in ("One", "Two")])
        actions += play_out(game, [RandomPlayer(game, dice)] * 2, dice)[1]
    print(f"Random play: {actions / (time.perf_counter() - started):,.0f} actions a second")


def solving() -> None:
    from rules.mayhem.solver.solution import odds

    def timed(first: Monster, second: Monster, health: int) -> float:
        return seconds(partial(odds, replace(first, health=health), replace(second, health=health)))

    timed(PLAIN, PLAIN, 1)  # loads the compiled loops
    print(f"Health 6, no effects: {median(timed(PLAIN, PLAIN, 6) for _ in range(9)):.3f} s")
    times = sorted(timed(*pair, 6) for pair in combinations(shipped(), 2))
    print(
        f"Health 6, the shipped pairings: median {median(times):.2f} s, slowest {times[-1]:.2f} s, "
        f"{sum(each > 0.4 for each in times)} of {len(times)} over 0.4 s"
    )
    for label, pair in (("no effects", (PLAIN, PLAIN)), ("effects", shipped()[:2])):
        costs = (f"{timed(pair[0], pair[1], h) / h**2 * 1000:.1f}" for h in (6, 12, 20, 30))
        print(f"ms per Health × Health at 6, 12, 20, 30, {label}: {', '.join(costs)}")


def big_bot(first: Monster, second: Monster) -> None:
    """Meant for a process of its own, whose peak memory is then the bot's."""
    import resource

    game = Mayhem([Entrant(m.name, m, 30 - m.health) for m in (first, second)])
    taken = seconds(lambda: play_out(game, [Bot(game, "perfect")] * 2, Dice(0)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 2**20 if sys.platform == "darwin" else peak / 2**10
    print(f"Health 30 bots, {first.name} v {second.name}: {taken:.0f} s, peak {megabytes:.0f} MB")


def generating(seeds: int) -> None:
    times, missed = [], []
    for seed in range(seeds):
        started = time.perf_counter()
        [verdict] = generate(Request(seed))
        times.append(time.perf_counter() - started)
        missed += [seed] * bool(verdict.faults)
        print(f"  {seed}: {times[-1]:.1f} s, {verdict.monster.name} {verdict.rating.summary()}")
    print(f"A new monster: median {median(times):.1f} s, slowest {max(times):.1f} s")
    print(f"Seeds of {seeds} that missed a bound: {missed or 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="how many monsters to generate")
    seeds = parser.parse_args().seeds
    random_play()
    # The last two both step before they strike, which makes the most choices.
    for pair in ((PLAIN, PLAIN), shipped()[:2], find(["Gloop", "Rumblehoof"]).monsters):
        process = multiprocessing.get_context("spawn").Process(target=big_bot, args=pair)
        process.start()
        process.join()
    solving()
    if seeds:
        generating(seeds)


if __name__ == "__main__":
    main()
