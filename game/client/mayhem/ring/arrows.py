"""The arrows on the mat, each of which stands for a tile and a facing."""

from pygame import Vector2

from game.client.mayhem.ring.camera import facing_vector, tile_ground
from rules.mayhem.ring import Pose

ARROW = ((0, -0.115), (0.14, 0.085), (0, 0.035), (-0.14, 0.085))  # pointing north
# From the middle of the tile: a pose's arrow, and one that leads out of the ring.
ARROW_AT = 0.34
EXIT_AT = 0.68


def arrow_spot(pose: Pose, reach: float = ARROW_AT) -> Vector2:
    return tile_ground(pose.tile) + facing_vector(pose.facing) * reach
