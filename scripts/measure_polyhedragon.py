"""The figures in docs/polyhedragon.md: measure_polyhedragon.py [GAMES [PLACE…]]

Each row is GAMES games by bot parties of one size, their classes drawn by lot. A PLACE is
adventure, dungeons or decider.
"""

import sys
from collections import Counter

from environment import say

from rules.core.dice import Dice
from rules.core.playing import ACTION_CAP, STALLED
from rules.core.table import Table
from rules.dungeon import events, library
from rules.dungeon.actions import Do
from rules.dungeon.adventure import MAX_HEROES
from rules.dungeon.adventure_file import shipped_adventures
from rules.dungeon.bots import Bot
from rules.dungeon.common_deeds import EndTurn
from rules.dungeon.delve import Delve
from rules.dungeon.exhibition import sample_party, usual_options
from rules.dungeon.generator import generate
from rules.dungeon.setup import Setup
from rules.polyhedragon.ruleset import RULES
from rules.polyhedragon.sheet import Sheet

FIRST_SEED = 1_000  # the adventure was tuned on lower ones
PLACES = ("adventure", "dungeons", "decider")


def game_in(place: str, heroes: int, seed: int) -> Delve[Sheet]:
    kinds = library.shipped(RULES)
    party = sample_party(RULES, kinds, Dice(f"party {seed}"), heroes)
    if place == "adventure":
        adventure = shipped_adventures(RULES)[0]
    else:
        deal = place if place in RULES.deals else ""
        adventure = generate(RULES, kinds, seed, party=party, deal=deal)
    return Delve(Setup(RULES, adventure, party, kinds, usual_options(RULES)))


def played(game: Delve[Sheet], seed: int) -> Counter[str]:
    """The monsters have acted in a fight if one has attacked or cast a spell in its own turn."""
    table, bot, count, acted = Table.begin(game, seed), Bot(game), Counter[str](), False
    while (seat := game.actor(table.state)) is not None and len(table.log) < ACTION_CAP:
        if game.roll(table.state):
            happenings = table.roll()
            count["rolls"] += 1
        else:
            action = bot.decide(game.view(table.state, seat))
            if seat != game.setup.referee_seat:
                count["choices"] += 1
            elif isinstance(action, Do) and action.deed != EndTurn.name and not acted:
                count["acted"], acted = count["acted"] + 1, True
            happenings = table.act(action)
        if any(isinstance(event, events.FightBegan) for event in happenings):
            count["fights"], acted = count["fights"] + 1, False
    count[table.state.world.ending or STALLED] += 1
    return count


def main(games: int, places: list[str]) -> None:
    say("| Place | Heroes | Won | Lost | Went home | Stalled | Monsters act | Choices | Rolls |")
    say("|---" * 9 + "|")
    for place in places:
        for heroes in range(1, MAX_HEROES + 1):
            total = Counter[str]()
            for seed in range(FIRST_SEED, FIRST_SEED + games):
                total += played(game_in(place, heroes, seed), seed)
            ends = [f"{total[each] / games:.0%}" for each in ("victory", "defeat", "retreat")]
            acted = f"{total['acted'] / total['fights']:.0%} of {total['fights']:,} fights"
            lengths = [round(total[each] / games) for each in ("choices", "rolls")]
            cells = [place, heroes, *ends, total[STALLED], acted, *lengths]
            say(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:] or [*PLACES])
