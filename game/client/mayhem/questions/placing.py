"""Choosing a tile and a facing, by mouse or by keys."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from assets.theme import GOLD, INK, SEAT_COLOURS, WHITE
from game.client.mayhem.panels.layout import MAIN_BUTTON
from game.client.mayhem.questions.question import Question
from game.client.mayhem.ring.arrows import ARROW, arrow_spot
from game.client.mayhem.ring.camera import spot, square, tile_at, way
from game.client.mayhem.ring.figure import Puppet
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from rules.mayhem import ring
from rules.mayhem.decisions import Decision
from rules.mayhem.ring import Facing, Pose, Poses

if TYPE_CHECKING:
    from game.client.mayhem.match.scene import MatchScene

ARROW_KEYS = dict(
    zip((pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT), ring.FACINGS, strict=True)
)


class PoseQuestion(Question):
    """Lights the tiles on offer, with an arrow for each facing, and previews the one in mind."""

    def __init__(self, scene: "MatchScene", decision: Decision, offered: Iterable[Pose]) -> None:
        super().__init__(scene)
        self.decision, self.offered = decision, list(offered)
        self.camera = scene.ring.camera
        self.in_mind: Pose | None = None
        self._colour = SEAT_COLOURS[decision.monster]

    @property
    def begun(self) -> bool:
        return self.in_mind is not None

    def pose_at(self, at: Point) -> Pose | None:
        """Anywhere on a lit tile means the nearest of its arrows."""
        ground = self.camera.ground(at)
        here = [pose for pose in self.offered if pose.tile == tile_at(ground)]
        return min(here, key=lambda pose: ground.distance_to(arrow_spot(pose)), default=None)

    def mat_key(self) -> Hashable:
        return self, self.in_mind

    def poses(self) -> Poses:
        if self.in_mind is None:
            return self.state.poses
        return ring.with_pose(self.state.poses, self.decision.monster, self.in_mind)

    def ghosts(self) -> Sequence[Puppet]:
        seat = self.decision.monster
        if self.in_mind in (None, self.state.poses[seat]):
            return ()
        ghost = Puppet(seat, self.game.entrants[seat].monster)
        ghost.stand(self.in_mind)
        pose = self.state.poses[seat]
        ghost.alpha = 1 if pose and ghost.ground == spot(pose.tile) else 0.7
        return (ghost,)

    def paint_mat(self, canvas: Canvas) -> None:
        lit = {pose.tile for pose in self.offered}
        for tile in ring.TILES:
            if tile not in lit:
                canvas.polygon(self.camera.points(square(spot(tile), 0.5)), INK, alpha=0.2)
                continue
            corners = self.camera.points(square(spot(tile), 0.465))
            pointed = self.in_mind is not None and tile == self.in_mind.tile
            canvas.polygon(corners, self._colour, alpha=0.36 if pointed else 0.16)
            canvas.stroke([*corners, corners[0]], self._colour, 3)
        self._draw_arrows(canvas, 1)

    def paint_over(self, canvas: Canvas) -> None:
        # Again, faintly, for the arrows that a figure stands in front of.
        self._draw_arrows(canvas, 0.5)
        if self.in_mind:
            self.draw_arrow(canvas, arrow_spot(self.in_mind), self.in_mind.facing, GOLD, size=1.4)

    def draw_arrow(
        self,
        canvas: Canvas,
        at: Vector2,
        facing: Facing,
        fill: str,
        alpha: float = 1,
        size: float = 1,
    ) -> None:
        shape = self.camera.placed(ARROW, (at.x, at.y), facing, size=size)
        canvas.polygon(shape, fill, darker(self._colour, 0.65), 2, alpha)

    def _draw_arrows(self, canvas: Canvas, alpha: float) -> None:
        for pose in self.offered:
            if pose != self.state.poses[self.decision.monster]:
                self.draw_arrow(canvas, arrow_spot(pose), pose.facing, WHITE, alpha)


class PlaceQuestion(PoseQuestion):
    """A corner, a return after a ring-out, or a spin: any decision whose actions are poses."""

    advice = "Click an arrow on a lit tile, or use the arrow keys and Enter."

    def __init__(self, scene: "MatchScene", decision: Decision) -> None:
        listed = decision.actions(scene.session.state.poses)
        super().__init__(scene, decision, (each for each in listed if isinstance(each, Pose)))
        inward = (pose for pose in self.offered if ring.line(pose.tile, pose.facing))
        self.inward = next(inward, self.offered[0])
        self.in_mind = self.state.poses[decision.monster] or self.inward

    def widgets(self) -> list[Widget]:
        assert self.in_mind
        press, label = partial(self.scene.act, [self.in_mind]), None
        if pose := self.state.poses[self.decision.monster]:
            label = "Leave it be" if self.in_mind == pose else "Face this way"
        return [Button("Put it here", MAIN_BUTTON, press, label=label, main=True, hint="Enter")]

    def on_point(self, at: Point) -> None:
        self.in_mind = self.pose_at(at) or self.in_mind

    def on_click(self, at: Point) -> None:
        tile = tile_at(self.camera.ground(at))
        if tile is not None:
            # The game refuses a tile that is not on offer, and says why.
            self.scene.act([self.pose_at(at) or Pose(tile, Facing.NORTH)])

    def on_key(self, key: int, letter: str) -> bool:
        """An arrow key turns the monster that way or, if it faces that way, moves it on."""
        if key not in ARROW_KEYS or self.in_mind is None:
            return False
        facing, here = ARROW_KEYS[key], spot(self.in_mind.tile)
        ahead, aside = way(facing), way(facing + 1)

        def distance(pose: Pose) -> float:
            offset = spot(pose.tile) - here
            return offset.dot(ahead) + 3 * abs(offset.dot(aside))

        least = 0.5 if facing is self.in_mind.facing else -0.5
        choices = (
            pose
            for pose in self.offered
            if pose.facing is facing and (spot(pose.tile) - here).dot(ahead) > least
        )
        self.in_mind = min(choices, key=distance, default=self.in_mind)
        return True
