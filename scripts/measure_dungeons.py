"""How parties of bots fare in a dungeon game, as a Markdown table. Heroes are drawn by lot."""

import argparse
from collections import Counter
from functools import cache
from typing import Any

from rules.core.autoplay import STALLED, play_out
from rules.core.dice import Dice
from rules.core.options import usual_options
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import PACE, sample_party
from rules.dungeon.delve.common_deeds import EndTurn
from rules.dungeon.delve.game import Delve
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Action, Do
from rules.dungeon.model.adventure import MAX_HEROES, Adventure
from rules.dungeon.model.events import FightBegan
from rules.dungeon.model.state import State
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup
from rules.games import DUNGEON_GAMES

FIRST_SEED = 1_000  # tuning is done on lower ones
SHIPPED, GENERATED = "shipped", "generated"


class Watched(Bot[Any]):
    """Notes the fights in which a monster did something in a turn of its own."""

    def __init__(self, game: Delve[Any], count: Counter[str], acted: set[int]) -> None:
        super().__init__(game, PACE)
        self._count, self._acted, self._referee = count, acted, game.setup.referee_seat

    def decide(self, view: State[Any]) -> Action:
        action = super().decide(view)
        monsters = self._game.actor(view) == self._referee
        if monsters and isinstance(action, Do) and action.deed != EndTurn.id:
            self._acted.add(self._count["fights"])
        return action


@cache
def shipped(rules: Ruleset[Any]) -> dict[str, Adventure]:
    return {each.name: each for each in shipped_adventures(rules)}


def game_in(rules: Ruleset[Any], place: str, heroes: int, seed: int) -> Delve[Any]:
    kinds = library.shipped(rules)
    party = sample_party(rules, kinds, Dice(f"party {seed}"), heroes)
    if not (adventure := shipped(rules).get(place)):
        adventure = generate(rules, kinds, seed, party=party, deal=place * (place != GENERATED))
    return Delve(Setup(rules, adventure, party, kinds, usual_options(rules.options)))


def played(game: Delve[Any], seed: int) -> Counter[str]:
    count, acted = Counter[str](), set[int]()
    state, actions = play_out(
        game,
        [Watched(game, count, acted)] * len(game.players),
        Dice(seed),
        watch=lambda events: count.update("fights" for e in events if isinstance(e, FightBegan)),
    )
    count.update(won=state.world.won, acted=len(acted), actions=actions)
    count[state.world.ending or STALLED] += 1
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=DUNGEON_GAMES)
    parser.add_argument("places", nargs="*", help=f"{SHIPPED}, {GENERATED}, or one of its deals")
    parser.add_argument("--games", type=int, default=100, help="for each row")
    parser.add_argument("--heroes", type=int, nargs="+", default=range(1, MAX_HEROES + 1))
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first")
    options = parser.parse_args()
    rules, games = DUNGEON_GAMES[options.game], options.games
    print("| Place | Heroes | Won | Lost | Went home | Stalled | Monsters act | Actions a game |")
    print("|---" * 8 + "|")
    asked = options.places or (SHIPPED, GENERATED, *rules.deals)
    for place in (one for each in asked for one in (shipped(rules) if each == SHIPPED else [each])):
        for heroes in options.heroes:
            total = Counter[str]()
            for seed in range(options.seed, options.seed + games):
                total += played(game_in(rules, place, heroes, seed), seed)
            ends = [f"{total[each] / games:.0%}" for each in ("won", "defeat", "retreat")]
            acted = f"{total['acted'] / max(1, total['fights']):.0%} of {total['fights']:,} fights"
            cells = [place, heroes, *ends, total[STALLED], acted, round(total["actions"] / games)]
            print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
