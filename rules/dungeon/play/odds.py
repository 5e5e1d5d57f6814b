"""A deed's exact odds, found by playing it for every way that its dice can fall."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from rules.dungeon.model.actions import Do
from rules.dungeon.model.events import Tone
from rules.dungeon.model.state import DieWanted, T, World
from rules.dungeon.play import deed_rules
from rules.dungeon.play.play import AdventureOver, InputNeeded, Play, VerdictOdds
from rules.dungeon.play.world_view import WorldView

MAX_PLAYS = 3_000
_TONES = ("good", "plain", "bad")


@dataclass(frozen=True)
class Chance:
    label: str
    tone: Tone
    share: Fraction


class _Verdict(Exception):  # noqa: N818
    def __init__(self, outcomes: Iterable[VerdictOdds]) -> None:
        self.outcomes = outcomes


class _Trial(Play[T]):
    def verdict(self, label: str, tone: Tone, rank: int = 0) -> None:
        raise _Verdict([(label, tone, rank, Fraction(1))])

    def give_odds(self, chances: Callable[[], Iterable[VerdictOdds]]) -> None:
        raise _Verdict(chances())


def odds(view: WorldView[T], action: Do) -> list[Chance]:
    """Good outcomes first. Questions are given their usual answers. A deed has no odds if it gives
    no verdict, or if it has more than MAX_PLAYS ways to reach one."""
    return next(chances for chances in counting(view, action) if chances is not None)


def counting(view: WorldView[T], action: Do) -> Iterator[list[Chance] | None]:
    """`odds`, a play at a time: it yields None until it has them."""
    planned = deed_rules.plan(view, action)
    before = _as_known(view.world)
    if planned.path:
        before.pieces[action.doer].at = planned.path[-1]
    shares: dict[tuple[str, Tone], Fraction] = {}
    ranks: dict[str, int] = {}
    branches: list[tuple[tuple[int | str, ...], Fraction]] = [((), Fraction(1))]
    for answers, share in branches:
        yield None
        try:
            deed_rules.perform(_Trial(view.setup, before, answers), planned.deed, action)
        except _Verdict as verdict:
            for label, tone, rank, part in verdict.outcomes:
                shares[label, tone] = shares.get((label, tone), 0) + share * part
                ranks[label] = rank
            continue
        except InputNeeded as waiting:
            if isinstance(wants := waiting.wants, DieWanted):
                each = share / wants.sides
                branches += [((*answers, face), each) for face in range(1, wants.sides + 1)]
            else:
                branches.append(((*answers, wants.choices[0].id), share))
            if len(branches) <= MAX_PLAYS:
                continue
        except AdventureOver:
            pass
        yield []
        return
    chances = [Chance(label, tone, share) for (label, tone), share in shares.items() if share]
    yield sorted(chances, key=lambda chance: (_TONES.index(chance.tone), -ranks[chance.label]))


def _as_known(world: World[T]) -> World[T]:
    known = world.copy()
    # The last piece is kept, though off the map if it is unknown, so that no number is used twice.
    last = known.pieces[max(known.pieces)]
    last.gone = last.gone if last.known else "unseen"
    known.pieces = {n: p for n, p in known.pieces.items() if p.known or p is last}
    return known
