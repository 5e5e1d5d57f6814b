"""Check dungeon games under random moves and rulings, or have bots play many and count stalls."""

import sys
import traceback
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from environment import ROOT, say

from game.cli.arguments import read_adventure
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.bots import simulation
from rules.dungeon.checking.places import part_name
from rules.dungeon.model.adventure import MAX_HEROES, Adventure
from rules.dungeon.model.clauses import part_id, parts
from rules.dungeon.model.story import StoryEvent
from rules.dungeon.model.vocabulary import sentence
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


def play_through(rules: Ruleset[Any], adventure: Adventure | None, asked: Namespace) -> bool:
    """Game number n is the same in every run, with a party of 1 + n % 5. True if all is well."""
    tally, wins, games = simulation.Tally(), Counter[int](), Counter[int]()

    def play(number: int) -> None:
        size = 1 + number % MAX_HEROES
        one = simulation.simulate(
            rules, 1, 0, size, adventure, as_written=asked.as_written, first=number
        )
        wins[size], games[size] = wins[size] + one.won, games[size] + 1
        tally.outcomes += one.outcomes
        tally.endings += one.endings
        tally.came_up |= one.came_up
        tally.stalls += one.stalls

    crashed = failures(play, range(asked.first, asked.first + (asked.generated or asked.games)))
    print(f"{adventure.name if adventure else rules.title}: {_counts(tally.outcomes)}")
    print("Won, by heroes:", ", ".join(f"{n}: {wins[n]} of {games[n]}" for n in sorted(games)))
    print(f"Stalled or given up: {tally.stalls or 'none'}. Crashed: {crashed or 'none'}.")
    print(f"Endings reached: {_counts(tally.endings) or 'none'}")
    missed = [e.name for e in adventure.endings if not tally.endings[e.name]] if adventure else []
    if adventure:
        print(f"Endings missed: {', '.join(missed) or 'none'}")
        for path, part in parts(adventure):
            if part_id(path) not in tally.came_up:
                words = sentence(part, adventure.room_name) if isinstance(part, StoryEvent) else ""
                print(f"Never came up: {part_name(adventure, path)}. {words[:100]}".rstrip())
    return not (crashed or tally.stalls or missed)


def _counts(counter: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counter.most_common())


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    games = ", ".join(DUNGEON_GAMES)
    parser.add_argument("what", help=f"a game ({games}), or an adventure's name or file")
    parser.add_argument("first", type=int, nargs="?", default=0, help="the first seed")
    parser.add_argument("last", type=int, nargs="?", default=99, help="the last seed")
    crowds_help = "let bots play N cramped games; those with odd seeds are played as written"
    parser.add_argument("--crowds", type=int, metavar="N", help=crowds_help)
    parser.add_argument("--generated", type=int, metavar="N", help="let bots play N new dungeons")
    parser.add_argument("--games", type=int, metavar="N", default=50, help="of an adventure")
    parser.add_argument("--as-written", action="store_true", help="play all N as written")
    asked = parser.parse_args()
    if asked.what not in DUNGEON_GAMES:
        try:
            adventure = read_adventure(asked.what)
        except RingsideError as error:
            parser.error(str(error))
        sys.exit(not play_through(DUNGEON_GAMES[adventure.game], adventure, asked))
    rules = DUNGEON_GAMES[asked.what]
    if asked.generated:
        sys.exit(not play_through(rules, None, asked))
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
