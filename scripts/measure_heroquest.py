"""How parties of bots fare in HeroQuest: measure_heroquest.py [GAMES for each size of party]"""

import sys
from collections import Counter
from collections.abc import Sequence

from environment import say

from rules.core.dice import Dice
from rules.core.playing import ACTION_CAP, STALLED, play_out
from rules.dungeon import library
from rules.dungeon.adventure import MAX_HEROES, Adventure
from rules.dungeon.adventure_file import shipped_adventures
from rules.dungeon.bots import Bot
from rules.dungeon.delve import Delve
from rules.dungeon.events import Event
from rules.dungeon.exhibition import sample_party
from rules.dungeon.generator import generate
from rules.dungeon.setup import Setup
from rules.heroquest.quest.ruleset import RULES

# What is counted, by the words that tell of it in the log.
SIGNS = {
    "attempts": " tries to ",
    "hard ways": "The hard way.",
    "alarms": "The alarm rises",
    "allies": "joins the party",
    "shortcuts": "A shortcut!",
    "bids": ", bidding ",
}


def measure(adventure: Adventure | None, heroes: int, games: int) -> str:
    kinds, seen, endings = library.shipped(RULES), Counter[str](), Counter[str]()

    def watch(events: Sequence[Event]) -> None:
        seen.update(name for event in events for name, sign in SIGNS.items() if sign in event.text)

    for number in range(games):
        dice = Dice(f"measure {heroes} {number}")
        party = sample_party(RULES, kinds, dice, heroes)
        game = Delve(Setup(RULES, adventure or generate(RULES, kinds, number), party, kinds))
        state, _ = play_out(game, [Bot(game)] * len(game.players), dice, ACTION_CAP, watch)
        endings[state.world.ending or STALLED] += 1
    averages = ", ".join(f"{seen[name] / games:.1f} {name}" for name in SIGNS)
    return f"  {heroes} heroes: {dict(endings.most_common())}; a game has {averages}"


if __name__ == "__main__":
    for each in [*shipped_adventures(RULES), None]:
        say(each.name if each else "Generated dungeons of 10 rooms")
        for size in range(1, MAX_HEROES + 1):
            say(measure(each, size, int(sys.argv[1]) if sys.argv[1:] else 40))
