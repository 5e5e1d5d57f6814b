"""What fair means, and exact ratings of monsters against one another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean
from typing import Literal

from cachetools import LRUCache
from msgspec import structs

from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported
from rules.mayhem.monster import Monster
from rules.mayhem.odds import Odds

EVEN = 0.5
TOLERANCE = 0.05  # of a mean score, either side of its target
PAIRING_TOLERANCE = 0.15
MAX_DRAWS = 0.15
FEWEST_TURNS, MOST_TURNS = 8, 25
MIN_POWER, MAX_POWER = 0.1, 0.9
MAX_TABLE = 40

Shortfall = Literal["strong", "weak", "drawish", "quick", "slow"]

_known: LRUCache[tuple[Monster, Monster], Odds] = LRUCache(20_000)


@dataclass(frozen=True)
class Rating:
    """A monster's odds against each of some opponents, and their means."""

    against: tuple[Odds, ...]

    @property
    def score(self) -> float:
        return fmean(odds.score for odds in self.against)

    @property
    def draw(self) -> float:
        return fmean(odds.draw for odds in self.against)

    @property
    def turns(self) -> float:
        return fmean(odds.turns for odds in self.against)

    def means(self) -> dict[str, float]:
        return {"score": self.score, "draw": self.draw, "turns": self.turns}

    def row(self, own_place: int) -> list[float | None]:
        """Its scores as a row of a table, with a gap where it would meet itself."""
        scores = [odds.score for odds in self.against]
        return [*scores[:own_place], None, *scores[own_place:]]

    def summary(self) -> str:
        return f"scores {self.score:.1%}, draws {self.draw:.1%}, {self.turns:.1f} turns a match"

    def shortfalls(self, power: float = EVEN) -> dict[Shortfall, str]:
        """Each way in which it falls short of fair, or of a target score, with its words."""
        found: dict[Shortfall, str] = {}
        band = f"{power - TOLERANCE:.0%} to {power + TOLERANCE:.0%}"
        if self.score > power + TOLERANCE:
            found["strong"] = f"too strong: {self.score:.1%}, not {band}"
        if self.score < power - TOLERANCE:
            found["weak"] = f"too weak: {self.score:.1%}, not {band}"
        if self.draw >= MAX_DRAWS:
            found["drawish"] = f"too drawish: {self.draw:.1%}, not under {MAX_DRAWS:.0%}"
        if self.turns < FEWEST_TURNS:
            found["quick"] = f"too quick: {self.turns:.1f} turns, under {FEWEST_TURNS}"
        if self.turns > MOST_TURNS:
            found["slow"] = f"too slow: {self.turns:.1f} turns, over {MOST_TURNS}"
        return found

    def faults(self, power: float = EVEN) -> list[str]:
        return list(self.shortfalls(power).values())


def match_up(first: Monster, second: Monster) -> Odds:
    """Exact odds, remembered by what the two cards do and not by what they are called."""
    key = (bare(first), bare(second))
    if key[::-1] in _known:
        return _known[key[::-1]].swapped()
    if key not in _known:
        from rules.mayhem.solver.solution import odds

        _known[key] = odds(first, second)
    return _known[key]


def rate(
    monster: Monster, opponents: Sequence[Monster], report: Report = unreported, doing: str = ""
) -> Rating:
    against = []
    for done, opponent in enumerate(opponents):
        report(doing or f"Rating {monster.name}", done, len(opponents))
        against.append(match_up(monster, opponent))
    return Rating(tuple(against))


def table(monsters: Sequence[Monster], report: Report = unreported) -> list[Rating]:
    """Each monster's rating against all the others, in their order."""
    if not 2 <= len(monsters) <= MAX_TABLE:
        raise RingsideError(f"a table takes 2 to {MAX_TABLE} monsters, not {len(monsters)}")
    pairs = list(combinations(monsters, 2))
    for done, pair in enumerate(pairs):
        report("Solving every pairing", done, len(pairs))
        match_up(*pair)
    return [rate(monster, others(monsters, at)) for at, monster in enumerate(monsters)]


def others(monsters: Sequence[Monster], at: int) -> list[Monster]:
    return [*monsters[:at], *monsters[at + 1 :]]


def bare(monster: Monster) -> Monster:
    """The monster with only what its odds depend on."""
    offense, defense = (
        tuple(structs.replace(face, name="") for face in chart)
        for chart in (monster.offense, monster.defense)
    )
    return replace(monster, name="", flavor="", look={}, offense=offense, defense=defense)
