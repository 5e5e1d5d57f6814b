"""Check dungeon games under random moves and rulings, or count the bots' stalls in crowds."""

import argparse
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from environment import ROOT, say

from rules.core.dice import Dice
from rules.dungeon.bots import simulation
from rules.dungeon.play.ruleset import Ruleset
from rules.games import DUNGEON_GAMES

STEPS = 400
CROWDED_SEEDS = 3  # one seed in so many is meddled with in a crowd

sys.path.insert(0, str(ROOT))
crowds = import_module("tests.rules.dungeon.crowds")


def meddle(rules: Ruleset[Any], seed: int) -> None:
    tests, dice = import_module("tests.rules.dungeon.test_whole_games"), Dice(f"meddle {seed}")
    game = (simulation.sample if seed % CROWDED_SEEDS else crowds.crowded)(rules, dice)
    for number, state in enumerate(tests.meddled(game, dice, STEPS)):
        if number % 3 == 0:
            tests.check_step(game, state, dice)


def play_in_a_crowd(rules: Ruleset[Any], as_written: bool, seed: int) -> None:
    dice = Dice(f"crowd {seed}")
    if crowds.stalls(crowds.crowded(rules, dice, as_written), dice):
        raise TimeoutError(f"stalled: there is no end after {crowds.LONGEST:,} actions")


def failures(check: Callable[[int], None], seeds: range) -> list[int]:
    failed = []
    for seed in seeds:
        try:
            check(seed)
        except Exception:
            say(f"Seed {seed}: {traceback.format_exc(limit=-3)}")
            failed.append(seed)
    return failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=DUNGEON_GAMES)
    parser.add_argument("first", type=int, nargs="?", default=0, help="the first seed")
    parser.add_argument("last", type=int, nargs="?", default=99, help="the last seed")
    crowds_help = "let bots play N cramped games; those with odd seeds are played as written"
    parser.add_argument("--crowds", type=int, metavar="N", help=crowds_help)
    parser.add_argument("--as-written", action="store_true", help="play all N as written")
    asked = parser.parse_args()
    rules = DUNGEON_GAMES[asked.game]
    if asked.crowds:
        seeds = range(asked.first, asked.first + asked.crowds)
        failed = failures(
            lambda seed: play_in_a_crowd(rules, asked.as_written or seed % 2 == 1, seed), seeds
        )
        say(f"{rules.title}: {len(failed)} of {len(seeds):,} games stalled or crashed.")
    else:
        failed = failures(partial(meddle, rules), range(asked.first, asked.last + 1))
    sys.exit(f"Failed: {failed}" if failed else 0)


if __name__ == "__main__":
    main()
