"""The ring with its figures. It draws any poses, and knows nothing of whose turn it is."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from assets.theme import OFFENSE
from game.client.mayhem.ring.arena import draw_near_ropes, paint_arena
from game.client.mayhem.ring.camera import ROPES, Camera, facing_vector, tile_ground
from game.client.mayhem.ring.figure import RingFigure
from game.client.pictures.gallery import Gallery
from game.client.ui.animation import motion
from game.client.ui.animation.particles import Particles
from game.client.ui.draw.canvas import Canvas
from rules.mayhem.monster import Monster
from rules.mayhem.ring import Poses
from rules.mayhem.routes import threatened


class RingView:
    def __init__(
        self, gallery: Gallery, monsters: Sequence[Monster], camera: Camera, numbered: bool = True
    ) -> None:
        self.camera = camera
        self.figures = [RingFigure(seat, monster) for seat, monster in enumerate(monsters)]
        self.particles = Particles()
        self.shake = 0.0  # how far the picture jolts, in stage units
        self.cheering = 0.0  # for how many more seconds
        self._gallery, self._numbered = gallery, numbered

    def show(self, poses: Poses) -> None:
        for figure, pose in zip(self.figures, poses, strict=True):
            figure.stand(pose)

    def update(self, seconds: float) -> None:
        self.particles.update(seconds)
        self.shake = max(0, self.shake - 36 * seconds)
        self.cheering = max(0, self.cheering - seconds)

    def draw(
        self,
        canvas: Canvas,
        clock: float,
        on_mat: Callable[[Canvas], None] | None = None,
        ghosts: Sequence[RingFigure] = (),
    ) -> None:
        """`on_mat` paints under the figures. The caller draws the particles, over all else."""
        shake, cheering = (0, 0) if motion.reduced() else (self.shake, self.cheering)
        cheer = 1 + int(clock * 5) % 2 if cheering else 0
        jolt = round(shake * math.sin(clock * 70)), round(shake * math.cos(clock * 53) / 2)
        arena = partial(paint_arena, camera=self.camera, cheering=cheer)
        canvas.layer((self.camera, cheer), arena, jolt)
        (x, y), tile = self.camera.centre, self.camera.tile
        camera = Camera((x + jolt[0], y + jolt[1]), tile)
        if on_mat:
            on_mat(canvas)
        # A ghost that only turns on the spot is shown in its monster's place.
        solid = (p for p in self.figures if all(p.ground != ghost.ground for ghost in ghosts))
        seen = sorted((p for p in (*solid, *ghosts) if p.alpha), key=lambda p: p.ground.y)
        for figure in (p for p in seen if p.ground.y <= ROPES):
            self._draw_figure(canvas, camera, figure, clock)
        draw_near_ropes(canvas, camera)
        for figure in (p for p in seen if p.ground.y > ROPES):
            self._draw_figure(canvas, camera, figure, clock)

    def draw_threats(self, canvas: Canvas, poses: Poses) -> None:
        """A red beam over the tiles that each monster could hit."""
        for figure, pose in zip(self.figures, poses, strict=True):
            tiles = threatened(poses, figure.seat, figure.monster)
            if pose and tiles:
                ahead, aside = facing_vector(pose.facing), facing_vector(pose.facing + 1)
                start, end = tile_ground(pose.tile), tile_ground(tiles[-1])
                tip = [end + ahead * 0.14 + (ahead * 0.26).rotate(a) for a in range(-90, 91, 30)]
                beam = [start - aside * 0.1, *tip, start + aside * 0.1]
                canvas.polygon(self.camera.points(beam), OFFENSE, alpha=0.22)
                for tile in tiles:
                    at = self.camera.point(tile_ground(tile))
                    canvas.icon("burst", at, self.camera.tile * 0.17, OFFENSE, alpha=0.8)

    def _draw_figure(
        self, canvas: Canvas, camera: Camera, figure: RingFigure, clock: float
    ) -> None:
        figure.draw_base(canvas, camera)
        figure.draw_figure(canvas, camera, self._gallery, clock)
        if self._numbered and figure.alpha == 1:
            figure.draw_number(canvas, camera)
