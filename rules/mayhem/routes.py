"""Where a walk can end and what a monster threatens, so that a client needs no rule of its own."""

from collections import deque
from dataclasses import dataclass

from rules.mayhem import ring
from rules.mayhem.decisions import Move, Walk
from rules.mayhem.monster import Monster
from rules.mayhem.ring import Pose, Poses

Route = tuple[Move, ...]


@dataclass(frozen=True)
class Routes:
    """The shortest moves to each pose in reach, and over the ropes from each pose that faces them.

    A route holds no `Move.STOP`: the walk goes on after it if moves are left.
    """

    inside: dict[Pose, Route]
    out: dict[Pose, Route]


def routes(poses: Poses, walk: Walk) -> Routes:
    found = Routes({ring.pose_of(poses, walk.monster): ()}, {})
    frontier = deque([(poses, walk)])
    while frontier:
        so_far, rest = frontier.popleft()
        start = ring.pose_of(so_far, walk.monster)
        for move in rest.actions(so_far):
            change = rest.take(so_far, move)
            end, route = change.poses[walk.monster], (*found.inside[start], move)
            if end is None:
                found.out[start] = route
            elif end not in found.inside:
                found.inside[end] = route
                frontier.extend((change.poses, w) for w in change.then if isinstance(w, Walk))
    return found


def threatened(poses: Poses, seat: int, monster: Monster) -> tuple[int, ...]:
    """The tiles at which this monster could attack as it stands, nearest first."""
    pose = poses[seat]
    if pose is None:
        return ()
    aim = ring.aim(poses, seat)
    reach = ring.SIZE if monster.has_range else 1
    return ring.line(pose.tile, pose.facing)[: min(reach, aim.distance) if aim else reach]
