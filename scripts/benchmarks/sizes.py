"""What a bot's action and a save cost, in a small dungeon and in one ten times its size."""

import time
from collections.abc import Iterator
from itertools import count
from statistics import fmean
from typing import Any

from benchmarks.results import Result, amount
from rules.core.dice import Dice
from rules.core.options import usual_options
from rules.core.session import Session
from rules.core.storage.saves import save_json
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import PACE, sample_party
from rules.dungeon.delve.game import Delve
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files import library
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup
from rules.dungeon.saves.storage import DungeonStorage
from rules.games import DUNGEON_GAMES

SMALL, LARGE, HEROES = 30, 300, 4
ACTIONS, ACTIONS_A_GAME, ACTIONS_A_SAVE = 2_000, 1_000, 10
MOST_TIMES = 2


def costs(rules: Ruleset[Any], rooms: int) -> tuple[float, float]:
    """The mean CPU time of an action and of a save, in ms."""
    kinds, storage = library.shipped(rules), DungeonStorage(rules)
    actions, saves = list[float](), list[float]()
    for seed in count():
        party = sample_party(rules, kinds, Dice(seed), HEROES)
        adventure = generate(rules, kinds, seed, rooms, party=party)
        game = Delve(Setup(rules, adventure, party, kinds, usual_options(rules.options)))
        table: Session[Any, Any, Any, Any] = Session.begin(game, seed)
        bot = Bot(game, PACE)
        while len(table.log) < ACTIONS_A_GAME and (seat := game.actor(table.state)) is not None:
            started = time.process_time()
            if game.roll(table.state):
                table.roll()
            else:
                table.act(bot.decide(game.view(table.state, seat)))
            actions.append((acted := time.process_time()) - started)
            if len(actions) % ACTIONS_A_SAVE == 0:
                save_json(table, storage)
                saves.append(time.process_time() - acted)
        if len(actions) >= ACTIONS:
            break
    return 1000 * fmean(actions), 1000 * fmean(saves)


def sizes() -> Iterator[Result]:
    for rules in DUNGEON_GAMES.values():
        jobs = "A bot’s action", "Encoding a save"
        for job, small, large in zip(jobs, costs(rules, SMALL), costs(rules, LARGE), strict=True):
            yield Result(
                f"{job} in {LARGE} rooms, against {SMALL}: {rules.title}",
                f"{large / small:.1f} times ({amount(large, 'ms')} against {amount(small, 'ms')})",
                f"{MOST_TIMES} times",
                large <= MOST_TIMES * small,
            )
