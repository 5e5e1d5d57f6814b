"""Choosing a tile and a facing, by mouse or by keys."""

from collections.abc import Iterable, Sequence
from functools import partial

import pygame
from pygame import Vector2

from assets.theme import GOLD, INK, SEAT_COLOURS, WHITE
from game.client.mayhem.panels.layout import CAMERA
from game.client.mayhem.panels.match_view import MatchView
from game.client.mayhem.questions.question import Question, Replies, main_button
from game.client.mayhem.ring.arrows import ARROW, arrow_spot
from game.client.mayhem.ring.camera import facing_vector, square, tile_at, tile_ground
from game.client.mayhem.ring.figure import RingFigure
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget
from rules.mayhem import ring
from rules.mayhem.decisions import Decision
from rules.mayhem.ring import Facing, Pose, Poses

ARROW_KEYS = dict(
    zip((pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT), ring.FACINGS, strict=True)
)


class PoseQuestion(Question):
    """Lights the tiles on offer, with an arrow for each facing, and previews the one pointed at."""

    def __init__(
        self, view: MatchView, replies: Replies, decision: Decision, offered: Iterable[Pose]
    ) -> None:
        super().__init__(view, replies)
        self.decision, self.offered = decision, list(offered)
        self.previewed: Pose | None = None
        self._colour = SEAT_COLOURS[decision.monster]

    @property
    def begun(self) -> bool:
        return self.previewed is not None

    def pose_at(self, at: Point) -> Pose | None:
        """The pose of the nearest arrow on the lit tile under this point, if there is one."""
        ground = CAMERA.ground(at)
        on_tile = [pose for pose in self.offered if pose.tile == tile_at(ground)]
        return min(on_tile, key=lambda pose: ground.distance_to(arrow_spot(pose)), default=None)

    def poses(self) -> Poses:
        if self.previewed is None:
            return self.state.poses
        return ring.with_pose(self.state.poses, self.decision.monster, self.previewed)

    def ghosts(self) -> Sequence[RingFigure]:
        seat = self.decision.monster
        if self.previewed in (None, self.state.poses[seat]):
            return ()
        ghost = RingFigure(seat, self.game.monsters[seat])
        ghost.stand(self.previewed)
        pose = self.state.poses[seat]
        ghost.alpha = 1 if pose and ghost.ground == tile_ground(pose.tile) else 0.7
        return (ghost,)

    def paint_mat(self, canvas: Canvas) -> None:
        lit = {pose.tile for pose in self.offered}
        for tile in ring.TILES:
            if tile not in lit:
                canvas.polygon(CAMERA.points(square(tile_ground(tile), 0.5)), INK, alpha=0.2)
                continue
            corners = CAMERA.points(square(tile_ground(tile), 0.465))
            pointed = self.previewed is not None and tile == self.previewed.tile
            canvas.polygon(corners, self._colour, alpha=0.36 if pointed else 0.16)
            canvas.stroke([*corners, corners[0]], self._colour, 3)
        self._draw_arrows(canvas, 1)

    def paint_over(self, canvas: Canvas) -> None:
        # Again, faintly, for the arrows that a figure stands in front of.
        self._draw_arrows(canvas, 0.5)
        if self.previewed:
            self.draw_arrow(
                canvas, arrow_spot(self.previewed), self.previewed.facing, GOLD, size=1.4
            )

    def draw_arrow(
        self,
        canvas: Canvas,
        at: Vector2,
        facing: Facing,
        fill: str,
        alpha: float = 1,
        size: float = 1,
    ) -> None:
        shape = CAMERA.placed(ARROW, (at.x, at.y), facing, size=size)
        canvas.polygon(shape, fill, darker(self._colour, 0.65), 2, alpha)

    def _draw_arrows(self, canvas: Canvas, alpha: float) -> None:
        for pose in self.offered:
            if pose != self.state.poses[self.decision.monster]:
                self.draw_arrow(canvas, arrow_spot(pose), pose.facing, WHITE, alpha)


class PlaceQuestion(PoseQuestion):
    """A corner, a return after a ring-out, or a spin: any decision whose actions are poses."""

    advice = "Click an arrow on a lit tile, or use the arrow keys and Enter."

    def __init__(self, view: MatchView, replies: Replies, decision: Decision) -> None:
        listed = decision.actions(view.session.state.poses)
        super().__init__(
            view, replies, decision, (each for each in listed if isinstance(each, Pose))
        )
        inward = (pose for pose in self.offered if ring.line(pose.tile, pose.facing))
        self.inward = next(inward, self.offered[0])
        self.previewed = self.state.poses[decision.monster] or self.inward

    def widgets(self) -> list[Widget]:
        assert self.previewed
        press, label = partial(self.replies.act, [self.previewed]), "Put it here"
        if pose := self.state.poses[self.decision.monster]:
            label = "Leave it be" if self.previewed == pose else "Face this way"
        return [main_button("place", press, label)]

    def on_point(self, at: Point) -> None:
        self.previewed = self.pose_at(at) or self.previewed

    def on_click(self, at: Point) -> None:
        tile = tile_at(CAMERA.ground(at))
        if tile is not None:
            # The game refuses a tile that is not on offer, and says why.
            self.replies.act([self.pose_at(at) or Pose(tile, Facing.NORTH)])

    def on_key(self, key: int, letter: str) -> bool:
        """An arrow key turns the monster that way or, if it faces that way, moves it on."""
        if key not in ARROW_KEYS or self.previewed is None:
            return False
        facing, start = ARROW_KEYS[key], tile_ground(self.previewed.tile)
        ahead, aside = facing_vector(facing), facing_vector(facing + 1)

        def distance(pose: Pose) -> float:
            offset = tile_ground(pose.tile) - start
            return offset.dot(ahead) + 3 * abs(offset.dot(aside))

        least = 0.5 if facing is self.previewed.facing else -0.5
        choices = (
            pose
            for pose in self.offered
            if pose.facing is facing and (tile_ground(pose.tile) - start).dot(ahead) > least
        )
        self.previewed = min(choices, key=distance, default=self.previewed)
        return True
