"""Check dungeon games under random moves and rulings: sweep_dungeons.py GAME [FIRST LAST]"""

import runpy
import sys
import traceback

from environment import ROOT, say

from rules.core.dice import Dice
from rules.dungeon.bots import simulation
from rules.games import DUNGEON_GAMES

STEPS = 400

if __name__ == "__main__":
    tests = runpy.run_path(str(ROOT / "tests/rules/dungeon/test_whole_games.py"))
    rules = DUNGEON_GAMES[sys.argv[1]]
    first, last = map(int, sys.argv[2:] or (0, 99))
    failed = []
    for seed in range(first, last + 1):
        dice = Dice(f"meddle {seed}")
        try:
            game = simulation.sample(rules, dice)
            for number, state in enumerate(tests["meddled"](game, dice, STEPS)):
                if number % 3 == 0:
                    tests["check_step"](game, state, dice)
        except Exception:
            say(f"Seed {seed}: {traceback.format_exc(limit=-3)}")
            failed.append(seed)
    sys.exit(f"Failed: {failed}" if failed else 0)
