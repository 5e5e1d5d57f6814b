"""How dangerous a monster is: what trial fights against it cost the ready-made heroes."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.progress import Report, unreported
from rules.dungeon.bots.simulation import sample_party
from rules.dungeon.bots.trials import trial
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.play.ruleset import Ruleset

FIGHTS = 20  # for each matchup
# Each rank, and the least danger that earns it.
RANKS = {"Pushover": 0.0, "Easy": 0.08, "Worthy foe": 0.2, "Tough": 0.4, "Deadly": 0.65}


class Matchup(NamedTuple):
    name: str
    heroes: int
    monsters: int


MATCHUPS = (
    Matchup("1 hero v it", 1, 1),
    Matchup("3 heroes v it", 3, 1),
    Matchup("3 heroes v 3 of it", 3, 3),
)


@dataclass(frozen=True)
class Score:
    """`cost` runs from 0, for a win without a scratch every time, to 1, for no win at all."""

    bout: Matchup
    fights: int
    won: int
    cost: float


def fight(
    rules: Ruleset[Any], kinds: Kinds, kind: Kind, bout: Matchup, report: Report = unreported
) -> Score:
    """Play the trial fights of one matchup. Every monster meets the same heroes and dice."""
    kind, trials = replace(kind, name="Monster"), []
    for number in range(FIGHTS):
        report("Fighting", number, FIGHTS)
        dice = Dice(f"trial {number}")
        party = sample_party(rules, kinds, dice, bout.heroes)
        trials.append(trial(rules, kinds, party, kind, dice, bout.monsters))
    cost = fmean(each.worn if each.won else 1 for each in trials)
    return Score(bout, FIGHTS, sum(each.won for each in trials), cost)


def danger(scores: Sequence[Score]) -> float:
    return fmean(score.cost for score in scores)


def rank(danger: float) -> str:
    return [word for word, least in RANKS.items() if danger >= least][-1]
