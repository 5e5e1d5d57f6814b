"""The effects that a face can hold. Each is one class that resolves and describes itself."""

from typing import ClassVar, TypeVar

from msgspec import Struct

from rules.core import phrases
from rules.mayhem import ring
from rules.mayhem.decisions import RING_OUT_COST, Change, SpinRound, Walk, ring_out
from rules.mayhem.move_events import Moved
from rules.mayhem.ring import Facing, Pose, Poses


class Effect(Struct, frozen=True):
    word: ClassVar[str]
    text: ClassVar[str]  # on a card; `{s}` is a plural ending, left out if `{amount}` is 1
    counted: ClassVar[bool] = True  # written with a number, as in "push 2"
    on_enemy: ClassVar[bool] = True

    amount: int = 1

    def resolve(self, poses: Poses, seat: int, target: int) -> Change:
        """What `seat` does to `target`, which is `seat` itself unless `on_enemy`."""
        raise NotImplementedError

    @classmethod
    def meaning(cls, amount: str) -> str:
        """The line on a card, for an amount such as "1", "2" or "N"."""
        return cls.text.format(amount=amount, s="" if amount == "1" else "s")

    def describe(self) -> str:
        return self.meaning(str(self.amount))

    def __str__(self) -> str:
        return f"{self.word} {self.amount}" if self.counted else self.word


EFFECTS: dict[str, type[Effect]] = {}
_Kind = TypeVar("_Kind", bound=type[Effect])


def known(kind: _Kind) -> _Kind:
    """Let monster files, cards and the solver use this effect."""
    EFFECTS[kind.word] = kind
    return kind


def _slide(poses: Poses, seat: int, way: Facing, tiles: int, forced: str) -> tuple[Change, bool]:
    """Slide a monster until something stops it, and say whether that was the ropes."""
    start = end = ring.pose_of(poses, seat)
    path = ring.line(start.tile, way)
    over_the_ropes = tiles > len(path)
    for tile in path[:tiles]:
        if ring.occupant(poses, tile) is not None:
            over_the_ropes = False
            break
        end = Pose(tile, start.facing)
    events = (Moved(seat, start, end, forced),) if end != start else ()
    return Change(ring.with_pose(poses, seat, end), events), over_the_ropes


def _way(poses: Poses, start: int, end: int) -> Facing | None:
    """None if an earlier effect has taken the two monsters out of line."""
    return ring.direction(ring.pose_of(poses, start).tile, ring.pose_of(poses, end).tile)


@known
class Push(Effect, frozen=True):
    word = "push"
    text = "Shove the enemy {amount} tile{s} straight away."

    def resolve(self, poses: Poses, seat: int, target: int) -> Change:
        away = _way(poses, seat, target)
        if away is None:
            return Change(poses)
        slid, over_the_ropes = _slide(poses, target, away, self.amount, "pushed")
        if not over_the_ropes:
            return slid
        out = ring_out(slid.poses, target, away, seat, "pushed")
        return Change(out.poses, slid.events + out.events, out.tokens, out.then)


@known
class Pull(Effect, frozen=True):
    word = "pull"
    text = "Drag the enemy up to {amount} tile{s} toward you."

    def resolve(self, poses: Poses, seat: int, target: int) -> Change:
        toward = _way(poses, target, seat)
        if toward is None:
            return Change(poses)
        return _slide(poses, target, toward, self.amount, "pulled")[0]


@known
class Spin(Effect, frozen=True):
    word = "spin"
    text = "Turn the enemy to face any way."
    counted = False

    def resolve(self, poses: Poses, seat: int, target: int) -> Change:
        return Change(poses, then=(SpinRound(seat, target),))


@known
class Swap(Effect, frozen=True):
    word = "swap"
    text = "Trade tiles with the enemy; facings stay."
    counted = False

    def resolve(self, poses: Poses, seat: int, target: int) -> Change:
        mine, theirs = ring.pose_of(poses, seat), ring.pose_of(poses, target)
        moves = (
            Moved(seat, mine, Pose(theirs.tile, mine.facing), "swapped"),
            Moved(target, theirs, Pose(mine.tile, theirs.facing), "swapped"),
        )
        for move in moves:
            poses = ring.with_pose(poses, move.seat, move.end)
        return Change(poses, moves)


@known
class Throw(Effect, frozen=True):
    word = "throw"
    text = f"Ring-out! The enemy loses {phrases.counted(RING_OUT_COST, 'heart')}; you place it."
    counted = False

    def resolve(self, poses: Poses, seat: int, target: int) -> Change:
        return ring_out(poses, target, ring.pose_of(poses, seat).facing, seat, "thrown")


@known
class Step(Effect, frozen=True):
    word = "step"
    text = "You may take {amount} extra move{s}."
    on_enemy = False

    def resolve(self, poses: Poses, seat: int, target: int) -> Change:
        return Change(poses, then=(Walk(seat, seat, self.amount, extra=True),))


@known
class Heal(Effect, frozen=True):
    word = "heal"
    text = "Take back {amount} lost heart{s}."
    on_enemy = False

    def resolve(self, poses: Poses, seat: int, target: int) -> Change:
        return Change(poses, tokens=(seat, self.amount))


@known
class Recoil(Effect, frozen=True):
    word = "recoil"
    text = "You lose {amount} heart{s}, hit or miss."
    on_enemy = False

    def resolve(self, poses: Poses, seat: int, target: int) -> Change:
        return Change(poses, tokens=(seat, -self.amount))
