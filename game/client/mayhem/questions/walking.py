"""Asks where a monster walks, in its turn or for a step."""

from collections.abc import Sequence
from functools import partial

import pygame

from assets.theme import GOLD, HEART, INK, MUTED, NIGHT, PAPER
from game.client.dialogs.dialog import Dialog
from game.client.mayhem.panels.layout import ASIDE, CAMERA
from game.client.mayhem.panels.match_view import MatchView
from game.client.mayhem.questions.placing import ARROW_KEYS, PoseQuestion
from game.client.mayhem.questions.question import Replies, main_button
from game.client.mayhem.ring.arrows import EXIT_AT, arrow_spot
from game.client.mayhem.ring.camera import APRON, tile_at
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget
from rules.mayhem import ring
from rules.mayhem.decisions import RING_OUT_COST, Move, Walk
from rules.mayhem.ring import Pose
from rules.mayhem.routes import Route, routes

MOVE_KEYS = {pygame.K_w: Move.FORWARD, pygame.K_a: Move.LEFT, pygame.K_d: Move.RIGHT}


class WalkQuestion(PoseQuestion):
    advice = "Click an arrow to go there and face that way, or steer with the arrow keys."

    def __init__(self, view: MatchView, replies: Replies, walk: Walk) -> None:
        self._routes = routes(view.session.state.poses, walk)
        super().__init__(view, replies, walk, self._routes.inside)
        self._walk, self._pose = walk, ring.pose_of(self.state.poses, walk.monster)
        self._exit: Pose | None = None
        monster = self.game.monsters[walk.monster]
        self._allowance = walk.moves if walk.extra else max(walk.moves, monster.move)
        self.under_way = walk.moves < self._allowance
        # Whether the main button rolls. Not before a move, or a stray press would cost a turn.
        self.rolls = self.under_way and not (walk.extra or view.session.real_dice)

    @property
    def begun(self) -> bool:
        return super().begun or self.under_way

    @property
    def hides_odds(self) -> bool:
        return self._exit is not None

    def widgets(self) -> list[Widget]:
        if self.rolls:
            return [main_button("roll", partial(self.replies.roll, first=[Move.STOP]), "Roll!")]
        stop = partial(self.replies.act, [Move.STOP])
        return [main_button("stay", stop, "Stay here")]

    def paint_mat(self, canvas: Canvas) -> None:
        super().paint_mat(canvas)
        for pose in self._routes.out:
            lit = pose == self._exit
            at = arrow_spot(pose, EXIT_AT)
            self.draw_arrow(canvas, at, pose.facing, HEART, 1 if lit else 0.55, 1.4 if lit else 0.8)

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        cost = len(self._previewed_route())
        canvas.box(ASIDE, PANEL)
        x, y = ASIDE.center
        left = self._walk.moves
        canvas.text(f"{left} move{'s' * (left > 1)} left", (x, y + 16), 15, HAZE, room=ASIDE.w - 8)
        step = min(30, (ASIDE.w - 12) / self._allowance)
        for n in range(self._allowance):
            fill = GOLD if n < left - cost else PAPER if n < left else NIGHT
            at = x + step * (n - (self._allowance - 1) / 2), y - 9
            canvas.icon("right", at, step * 0.9, fill, INK if n < left else MUTED)
        if self._exit:
            x, y = CAMERA.point(arrow_spot(self._exit, EXIT_AT))
            canvas.shout("Ring-out", (x, y - 34), 22, PAPER)

    def on_point(self, at: Point) -> None:
        self.previewed, self._exit = self.pose_at(at), None
        ground = CAMERA.ground(at)
        if tile_at(ground) is None and max(map(abs, ground)) <= APRON + 0.1:
            near = (p for p in self._routes.out if ground.distance_to(arrow_spot(p, EXIT_AT)) < 0.4)
            self._exit = next(near, None)

    def on_click(self, at: Point) -> None:
        self.on_point(at)
        tile, name = tile_at(CAMERA.ground(at)), self.game.names[self._walk.monster]
        if route := self._previewed_route():
            self._go(route)
        elif self.previewed:
            self.replies.refuse(f"{name} is there already. Pick an arrow, or the yellow button.")
        elif tile is not None and (other := ring.occupant(self.state.poses, tile)) is not None:
            self.replies.refuse(f"{self.game.names[other]} is standing there.")
        elif tile is not None:
            self.replies.refuse("That is too far. Each step and each quarter turn takes a move.")

    def on_key(self, key: int, letter: str) -> bool:
        """An arrow key steps that way or, if the monster faces another way, turns toward it."""
        if key in ARROW_KEYS:
            quarters = (ARROW_KEYS[key] - self._pose.facing) % 4
            self._go([(Move.FORWARD, Move.RIGHT, Move.RIGHT, Move.LEFT)[quarters]])
        elif key in MOVE_KEYS:
            self._go([MOVE_KEYS[key]])
        return key in ARROW_KEYS or key in MOVE_KEYS

    def _previewed_route(self) -> Route:
        if self._exit:
            return self._routes.out[self._exit]
        return self._routes.inside[self.previewed] if self.previewed else ()

    def _go(self, route: Sequence[Move]) -> None:
        go = partial(self.replies.act, route)
        if tuple(route) not in self._routes.out.values():
            go()
            return
        seat = self._walk.monster
        price = f"loses {RING_OUT_COST} heart, and another player chooses where it comes back"
        if self.state.tokens[seat] <= RING_OUT_COST:
            price = "loses its last heart and is knocked out"
        text, app = f"{self.game.names[seat]} {price}.", self.view.app
        app.push(Dialog(app, "Leave the ring?", text, "Stay in", [("Jump out", go)]))
