"""Stars, hearts, confetti and shouted words: things that fly for a moment and change nothing.

With reduced motion nothing flies: words and marks stand still for their time.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pygame
from pygame import Surface, Vector2

from assets.theme import INK
from game.client.ui.animation import motion
from game.client.ui.animation.timeline import arc
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point

POP_SECONDS = 0.16
FADE_SECONDS = 0.25


@dataclass
class Particle:
    image: Callable[[Canvas], Surface]
    at: Vector2
    life: float
    velocity: Vector2 = field(default_factory=Vector2)
    gravity: float = 0
    spin: float = 0  # degrees a second
    age: float = 0


class Particles:
    def __init__(self) -> None:
        self.flying: list[Particle] = []
        self._chance = random.Random(0)

    def shout(self, text: str, at: Point, size: float, colour: str, life: float = 1.0) -> None:
        def image(canvas: Canvas) -> Surface:
            return canvas.shout_image(text, size, colour, room=520)

        self.flying.append(Particle(image, Vector2(at), life, Vector2(0, -16)))

    def flash(
        self, icon: str, at: Point, size: float, colour: str, edge: str, life: float = 0.5
    ) -> None:
        self.flying.append(Particle(_icon(icon, size, colour, edge), Vector2(at), life))

    def spray(
        self, icon: str, at: Point, count: int, size: float, colour: str, gravity: float = 700
    ) -> None:
        """A fountain. With a negative `gravity` it drifts upward."""
        between = self._chance.uniform
        for n in range(0 if motion.reduced() else count):
            angle = -70 + 140 * (n + between(0.2, 0.8)) / count
            velocity = Vector2(0, -between(260, 400) if gravity > 0 else -70).rotate(angle)
            image = _icon(icon, size, colour, INK)
            spin = between(-160, 160) * (gravity > 0)
            self.flying.append(Particle(image, Vector2(at), 0.95, velocity, gravity, spin))

    def confetti(self, area: pygame.FRect, count: int, colours: Sequence[str]) -> None:
        between = self._chance.uniform
        for _ in range(0 if motion.reduced() else count):
            image = _icon("confetti", 14, self._chance.choice(colours), None)
            at = Vector2(between(area.left, area.right), area.top - between(10, 420))
            velocity = Vector2(between(-40, 40), between(130, 260))
            self.flying.append(Particle(image, at, 6, velocity, 20, between(-400, 400)))

    def update(self, seconds: float) -> None:
        for each in self.flying:
            each.age += seconds
            if not motion.reduced():
                each.velocity.y += each.gravity * seconds
                each.at += each.velocity * seconds
        self.flying = [each for each in self.flying if each.age < each.life]

    def draw(self, canvas: Canvas) -> None:
        for each in self.flying:
            image, popped = each.image(canvas), min(1, each.age / POP_SECONDS)
            if (each.spin or popped < 1) and not motion.reduced():
                zoom = 0.3 + 0.7 * popped + 0.45 * arc(popped)
                image = pygame.transform.rotozoom(image, each.spin * each.age, zoom)
            canvas.put(image, (each.at.x, each.at.y), alpha=(each.life - each.age) / FADE_SECONDS)


def _icon(name: str, size: float, fill: str, edge: str | None) -> Callable[[Canvas], Surface]:
    return lambda canvas: canvas.icon_image(name, size, fill, edge)
