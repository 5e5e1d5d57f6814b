"""A deed's exact odds, found by playing it for every way that its dice can fall."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from msgspec.structs import replace

from rules.dungeon.delve import deed_rules
from rules.dungeon.model.actions import Do
from rules.dungeon.model.events import Tone
from rules.dungeon.model.pieces import Pieces
from rules.dungeon.model.state import DieWanted, T, World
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
    """A play that stops as soon as its outcome is known."""

    def verdict(self, label: str, tone: Tone) -> None:
        raise _Verdict([(label, tone, 0, Fraction(1))])

    def give_odds(self, chances: Callable[[], Iterable[VerdictOdds]]) -> None:
        raise _Verdict(chances())


def counting(view: WorldView[T], action: Do) -> Iterator[list[Chance] | None]:
    """Yields None for each play, so that a caller can pause, and then the odds, good ones first.

    Questions get their usual answers. The list is empty if the deed gives no verdict, or has more
    than MAX_PLAYS ways to reach one.
    """
    planned = deed_rules.plan(view, action)
    stepping_up = Play(view.setup, _as_known(view.world))
    if planned.path:
        stepping_up[action.doer].at = planned.path[-1]
    before = stepping_up.finish()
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
    """Without the pieces that the party has not seen, so that odds give no secret away."""
    pieces = Pieces.of(world.pieces).known()
    # The last piece is kept, though off the map if it is unknown, so that no number is used twice.
    last = max(world.pieces)
    pieces.setdefault(last, replace(world.pieces[last], gone="unseen"))
    return replace(world, pieces=pieces)
