"""A few different ways to make one monster fair, each of which leaves what its owner has locked."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from rules.core.progress import Report, unreported
from rules.mayhem.deck import shipped
from rules.mayhem.lab.balance import balance, last_resorts, with_new_moves_named
from rules.mayhem.lab.edits import CHARTS, STATS, changes
from rules.mayhem.lab.fairness import Rating, rate
from rules.mayhem.lab.search import Goal, Search, verify
from rules.mayhem.monster import Monster

MOST_WAYS = 3
_TRIES = 3
_HOPELESS = 0.03  # a guessed misfit that is not worth the seconds that solving takes
_MOST_PLANS = 10
# What a way is called if it lowers one stat, and if it raises it.
_TITLES = {
    "health": ("Less Health", "More Health"),
    "move": ("Slower", "Faster"),
    "offense": ("Softer attacks", "Harder attacks"),
    "defense": ("Weaker guard", "Stronger guard"),
}


@dataclass(frozen=True)
class Way:
    old: Monster
    new: Monster
    rating: Rating  # of the new one, and exact

    @property
    def even(self) -> bool:
        """Whether it is fair, or would be but that its matches are quick."""
        return self.rating.shortfalls().keys() <= {"quick"}

    @property
    def changes(self) -> dict[str, str]:
        return changes(self.old, self.new)

    @property
    def stats(self) -> list[str]:
        return [stat for stat in STATS if getattr(self.old, stat) != getattr(self.new, stat)]

    @property
    def title(self) -> str:
        titles = [_TITLES[s][_total(self.new, s) > _total(self.old, s)] for s in self.stats]
        if len(titles) > 2:
            return "A bit of everything"
        return ", ".join([*titles[:1], *(each[0].lower() + each[1:] for each in titles[1:])])


def _total(monster: Monster, stat: str) -> int:
    value = getattr(monster, stat)
    return sum(f.dam + f.ranged + f.defense for f in value) if stat in CHARTS else int(value)


def ways(
    monster: Monster, locked: Collection[str] = (), report: Report = unreported
) -> Iterator[Way]:
    """Up to three `even` ones, as they are found, each paid for with different stats.

    If there is none, it gives the nearest, which for a fair monster is no change at all.
    """
    fair = Goal(tuple(shipped()))
    found: list[Way] = []
    plans = _plans(monster, fair, found) if rate(monster, fair.field).faults() else ()
    for done, (goal, start, kept) in enumerate(plans, 1):
        report("Looking for ways", done, _MOST_PLANS + 1)
        search = Search(goal, unreported, {*locked, *kept})
        now = verify(monster, goal, unreported, "")
        if changes(monster, start).keys() & set(locked) or search.hope(start, now) > _HOPELESS:
            continue
        best = search.tune(start, now, _TRIES, "")
        way = Way(monster, with_new_moves_named(monster, best.monster), best.rating)
        if not best.misfit and way.changes and all(way.title != other.title for other in found):
            found.append(way)
            yield way
        if len(found) == MOST_WAYS:
            return
    if not found:
        [nearest] = balance([monster], keep=locked)
        yield Way(monster, nearest.monster, nearest.rating)


def _plans(
    monster: Monster, fair: Goal, found: list[Way]
) -> Iterator[tuple[Goal, Monster, list[str]]]:
    """Each search's goal, start and kept stats, the plainest first. `found` grows meanwhile."""
    spared = last_resorts(monster)
    yield fair, monster, [*spared, *CHARTS]
    if not found:
        # One huge blow makes matches short. That may be a better price than a card of ones.
        yield replace(fair, fewest_turns=0), monster, [*spared, *CHARTS]
    for chart in reversed(CHARTS):
        yield fair, monster, [*spared, "health", chart]
    by_health = [way.new.health for way in found if way.stats == ["health"]]
    if by_health and abs(by_health[0] - monster.health) > 1:
        halfway = replace(monster, health=(monster.health + by_health[0]) // 2)
        for chart in reversed(CHARTS):
            yield fair, halfway, [*spared, "health", chart]
    for kept in ([*spared, "health"], spared, ["health"], []):
        yield fair, monster, kept
