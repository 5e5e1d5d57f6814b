"""The choices that move monsters about.

They see poses and nothing else, and say what follows as a `Change`. That is why the solver can
work them out once for every amount of Health.
"""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from rules.mayhem import ring
from rules.mayhem.move_events import Entered, Event, Moved, Names, RingOut
from rules.mayhem.ring import Facing, Pose, Poses

RING_OUT_COST = 1


class Move(StrEnum):
    FORWARD = "forward"
    LEFT = "left"
    RIGHT = "right"
    STOP = "stop"


class Change(Struct, frozen=True):
    """New poses, at most one monster's tokens as (seat, change), and what must be decided next."""

    poses: Poses
    events: tuple[Event, ...] = ()
    tokens: tuple[int, int] | None = None
    then: "tuple[Decision, ...]" = ()


class Decision(Struct, frozen=True):
    """`seat` chooses, and `monster` is the seat whose monster the choice moves."""

    seat: int
    monster: int

    def actions(self, poses: Poses) -> Sequence[Move | Pose]:
        raise NotImplementedError

    def take(self, poses: Poses, action: Move | Pose) -> Change:
        """The result of one of the listed actions."""
        raise NotImplementedError

    def ask(self, names: Names) -> str:
        """What the player is to do, in words that follow their name."""
        raise NotImplementedError

    def refusal(self, poses: Poses, action: object, names: Names) -> str:
        """Why an action is not among the listed ones."""
        if isinstance(action, Pose) and (other := ring.occupant(poses, action.tile)) is not None:
            return f"{names[other]} is standing there."
        return f"Not now: {self.ask(names)}"


class Walk(Decision, frozen=True):
    """A turn's movement or, if `extra`, a step's."""

    moves: int
    extra: bool = False

    def actions(self, poses: Poses) -> Sequence[Move]:
        aim = ring.aim(poses, self.monster)
        return _ALL_MOVES[1:] if aim and aim.distance == 1 else _ALL_MOVES

    def take(self, poses: Poses, action: Move | Pose) -> Change:
        if action is Move.STOP:
            return Change(poses)
        start = ring.pose_of(poses, self.monster)
        if action is not Move.FORWARD:
            end = Pose(start.tile, start.facing.turned(1 if action is Move.RIGHT else -1))
        elif ahead := ring.line(start.tile, start.facing):
            end = Pose(ahead[0], start.facing)
        else:
            return ring_out(poses, self.monster, start.facing)
        rest = Walk(self.seat, self.monster, self.moves - 1, self.extra)
        return Change(
            ring.with_pose(poses, self.monster, end),
            (Moved(self.monster, start, end),),
            then=(rest,) if rest.moves else (),
        )

    def ask(self, names: Names) -> str:
        moves = f"{self.moves} move{'s' * (self.moves > 1)}"
        if self.extra:
            return f"{names[self.monster]} may step, with {moves}."
        return f"move {names[self.monster]}, with {moves} left."

    def refusal(self, poses: Poses, action: object, names: Names) -> str:
        if action is Move.FORWARD and (aim := ring.aim(poses, self.monster)):
            return f"{names[aim.target]} is in the way."
        return f"Not now: {self.ask(names)}"


_ALL_MOVES = tuple(Move)


class PutBack(Decision, frozen=True):
    """After a ring-out: any empty tile and any facing."""

    def tiles(self, poses: Poses) -> Sequence[int]:
        return ring.TILES

    def actions(self, poses: Poses) -> Sequence[Pose]:
        free = set(self.tiles(poses)) - {pose.tile for pose in poses if pose}
        return [pose for pose in ring.POSES if pose.tile in free]

    def take(self, poses: Poses, action: Move | Pose) -> Change:
        assert isinstance(action, Pose)
        return Change(ring.with_pose(poses, self.monster, action), (Entered(self.monster, action),))

    def ask(self, names: Names) -> str:
        return f"put {names[self.monster]} back in the ring, on any empty tile, facing any way."


class TakeCorner(PutBack, frozen=True):
    """Set-up: any free corner, but the second of two players takes the opposite one."""

    def tiles(self, poses: Poses) -> Sequence[int]:
        taken = [pose.tile for pose in poses if pose]
        return [ring.opposite_corner(taken[0])] if taken and len(poses) == 2 else ring.CORNERS

    def ask(self, names: Names) -> str:
        return f"choose a corner and a facing for {names[self.monster]}."

    def refusal(self, poses: Poses, action: object, names: Names) -> str:
        if isinstance(action, Pose) and ring.occupant(poses, action.tile) is None:
            where = "a corner" if len(self.tiles(poses)) > 1 else "the opposite corner"
            return f"{names[self.monster]} must start in {where}."
        return super().refusal(poses, action, names)


class SpinRound(Decision, frozen=True):
    """Choose which way an enemy faces. Leaving it as it is counts too."""

    def actions(self, poses: Poses) -> Sequence[Pose]:
        tile = ring.pose_of(poses, self.monster).tile
        return [Pose(tile, facing) for facing in ring.FACINGS]

    def take(self, poses: Poses, action: Move | Pose) -> Change:
        assert isinstance(action, Pose)
        spun = Moved(self.monster, ring.pose_of(poses, self.monster), action, "spun")
        return Change(ring.with_pose(poses, self.monster, action), (spun,))

    def ask(self, names: Names) -> str:
        return f"spin {names[self.monster]} to face any way."

    def refusal(self, poses: Poses, action: object, names: Names) -> str:
        if isinstance(action, Pose):
            return f"A spin leaves {names[self.monster]} on the same tile."
        return super().refusal(poses, action, names)


def ring_out(
    poses: Poses, seat: int, toward: Facing, by: int | None = None, forced: str = ""
) -> Change:
    """A monster leaves the ring. Whoever put it out, or else the next player, puts it back."""
    left = RingOut(seat, ring.pose_of(poses, seat), toward, forced)
    poses = ring.with_pose(poses, seat, None)
    placer = ring.next_seat(poses, seat) if by is None else by
    return Change(poses, (left,), (seat, -RING_OUT_COST), (PutBack(placer, seat),))
