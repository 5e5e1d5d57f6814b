"""Rating a monster or a deck, and the smallest changes that make it fair."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported
from rules.mayhem.deck import shipped
from rules.mayhem.lab import fairness
from rules.mayhem.lab.edits import blanks
from rules.mayhem.lab.fairness import EVEN, PAIRING_TOLERANCE, TOLERANCE, Rating, others, rate
from rules.mayhem.lab.fitting import with_move_names
from rules.mayhem.lab.search import Goal, Search, verify
from rules.mayhem.monster import Monster

MAX_BALANCED = 16
_TRIES = 4
_SHORTENINGS = 5
_ROUNDS = 4


@dataclass(frozen=True)
class Verdict:
    """A monster, its exact rating against the shipped ones, and any way in which it is unfair.

    `in_deck` is its rating against the others of its deck.
    """

    monster: Monster
    rating: Rating
    in_deck: Rating | None
    faults: tuple[str, ...]

    def lines(self) -> list[str]:
        lines = [f"Against the shipped monsters it {self.rating.summary()}."]
        if self.in_deck:
            lines.append(f"Against the rest of its deck it {self.in_deck.summary()}.")
        return lines + ([f"It is {fault}." for fault in self.faults] or ["It is on target."])

    def data(self) -> dict[str, object]:
        """For JSON."""
        return {
            "name": self.monster.name,
            **self.rating.means(),
            "in_deck": self.in_deck.score if self.in_deck else None,
            "faults": self.faults,
        }


def judge(
    monsters: Sequence[Monster], power: float = EVEN, report: Report = unreported
) -> list[Verdict]:
    check_request(len(monsters), power)
    field, verdicts = shipped(), []
    for at, monster in enumerate(monsters):
        rating, rivals = rate(monster, field, report), others(monsters, at)
        in_deck = rate(monster, rivals, report) if rivals else None
        faults = rating.faults(power) + (_deck_faults(in_deck, rivals) if in_deck else [])
        verdicts.append(Verdict(monster, rating, in_deck, tuple(faults)))
    return verdicts


def balance(
    monsters: Sequence[Monster],
    power: float = EVEN,
    keep: Collection[str] = (),
    report: Report = unreported,
    allowed: Callable[[Monster, Sequence[Monster]], bool] = lambda monster, rivals: True,
) -> list[Verdict]:
    """Each monster with the fewest edits found that make it fair, or else the nearest to fair.

    In a deck, mending one monster can upset another, so they are gone through a few times.
    """
    check_request(len(monsters), power)
    field, deck = tuple(shipped()), list(monsters)

    def mend(at: int, goal: Goal) -> None:
        doing = f"Balancing {deck[at].name}"
        best = verify(deck[at], goal, report, doing)
        for kept in dict.fromkeys([frozenset({*keep, *last_resorts(deck[at])}), frozenset(keep)]):
            search = Search(goal, report, kept, lambda monster: allowed(monster, others(deck, at)))
            best = search.tune(monsters[at], best, _TRIES, doing)
            # The estimate is poor for an unusual card, but better near one that has been solved.
            best = search.tune(best.monster, best, _TRIES, f"{doing} finely")
            if not best.misfit:
                break
        if not best.misfit and best.monster != deck[at]:
            best = search.shorten(monsters[at], best, _SHORTENINGS, f"{doing} with fewer changes")
        deck[at] = best.monster

    for at in range(len(deck)):
        mend(at, Goal(field, power, tuple(deck[:at]), even_overall=False))
    for _ in range(_ROUNDS if len(deck) > 1 else 0):
        was = list(deck)
        for at in range(len(deck)):
            mend(at, Goal(field, power, tuple(others(deck, at))))
        if deck == was:
            break
    return judge(list(map(with_new_moves_named, monsters, deck)), power, report)


def last_resorts(monster: Monster) -> list[str]:
    """A point of Move changes a monster more than three of Health, and so does a new move."""
    return ["move", *blanks(monster)]


def with_new_moves_named(old: Monster, new: Monster) -> Monster:
    """On a card whose moves have names, a blank face that gained a number gets one too."""
    if not any(face.name for face in old.faces):
        return new
    return with_move_names(new, blanks(old), Dice(new.name))


def check_request(count: int, power: float) -> None:
    if not 1 <= count <= MAX_BALANCED:
        raise RingsideError(f"1 to {MAX_BALANCED} monsters can be balanced at once, not {count}")
    if not fairness.MIN_POWER <= power <= fairness.MAX_POWER:
        limits = f"{fairness.MIN_POWER:.0%} to {fairness.MAX_POWER:.0%}"
        raise RingsideError(f"the power must be from {limits}, not {power:.0%}")


def _deck_faults(rating: Rating, rivals: Sequence[Monster]) -> list[str]:
    faults = [
        f"lopsided against {rival.name}: {odds.score:.1%}"
        for odds, rival in zip(rating.against, rivals, strict=True)
        if abs(odds.score - EVEN) > PAIRING_TOLERANCE
    ]
    if abs(rating.score - EVEN) > TOLERANCE:
        faults.append(f"uneven against the rest of its deck: {rating.score:.1%}")
    return faults
