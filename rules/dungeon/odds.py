"""A deed's exact odds, found by playing it for every way that its dice can fall."""

from dataclasses import dataclass
from fractions import Fraction

from rules.dungeon import doing
from rules.dungeon.actions import Do
from rules.dungeon.events import Tone
from rules.dungeon.here import Here
from rules.dungeon.play import Over, Play, Waiting
from rules.dungeon.state import DieWanted, T

MAX_PLAYS = 3_000
_TONES = ("good", "plain", "bad")


@dataclass(frozen=True)
class Chance:
    label: str
    tone: Tone
    share: Fraction


class _Verdict(Exception):  # noqa: N818
    def __init__(self, label: str, tone: Tone, rank: int) -> None:
        self.key, self.rank = (label, tone), rank


class _Trial(Play[T]):
    def verdict(self, label: str, tone: Tone, rank: int = 0) -> None:
        raise _Verdict(label, tone, rank)


def odds(here: Here[T], action: Do) -> list[Chance]:
    """Good outcomes first. Questions are given their usual answers. A deed has no odds if it gives
    no verdict, or if it has more than MAX_PLAYS ways to reach one."""
    planned = doing.plan(here, action)
    before = here.world.copy()
    # The last piece is kept, though off the map if it is unknown, so that no number is used twice.
    last = before.pieces[max(before.pieces)]
    last.gone = last.gone if last.known else "unseen"
    before.pieces = {n: p for n, p in before.pieces.items() if p.known or p is last}
    if planned.path:
        before.pieces[action.doer].at = planned.path[-1]
    shares: dict[tuple[str, Tone], Fraction] = {}
    ranks: dict[str, int] = {}
    branches: list[tuple[tuple[int | str, ...], Fraction]] = [((), Fraction(1))]
    for answers, share in branches:
        try:
            doing.perform(_Trial(here.setup, before, answers), planned.deed, action)
        except _Verdict as verdict:
            shares[verdict.key] = shares.get(verdict.key, 0) + share
            ranks[verdict.key[0]] = verdict.rank
            continue
        except Waiting as waiting:
            if isinstance(wants := waiting.wants, DieWanted):
                faces = range(1, wants.sides + 1)
                branches += [((*answers, face), share / wants.sides) for face in faces]
            else:
                branches.append(((*answers, wants.choices[0].label), share))
            if len(branches) <= MAX_PLAYS:
                continue
        except Over:
            pass
        return []
    chances = [Chance(label, tone, share) for (label, tone), share in shares.items()]
    return sorted(chances, key=lambda chance: (_TONES.index(chance.tone), -ranks[chance.label]))
