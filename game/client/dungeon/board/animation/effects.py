"""Sparks, bolts, bursts and floating words. They are given in squares, and move with the map."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Surface, Vector2

from assets.shapes import oval
from assets.theme import INK, OFFENSE, WHITE
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.scenery.brush import Brush, halo, painted
from game.client.ui.animation import motion
from game.client.ui.animation.particles import Particle, Particles
from game.client.ui.animation.timeline import arc, ease_out
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import BLACK, darker, lighter
from game.client.ui.draw.lettering import grown
from game.client.ui.draw.raster import Point

CHEST = 0.5  # the height at which things are thrown and land
WORD_SECONDS, BURST_SECONDS = 1.25, 0.5
DUST = "#d9d3e8"


@dataclass
class _Animation:
    life: float
    paint: Callable[[Canvas, Lens, float], None]  # given how far through its life it is
    age: float = 0


@dataclass
class _Word:
    text: str
    colour: str
    ground: Vector2
    height: float
    line: int = 0  # how many have come beneath it
    age: float = 0

    def draw(self, canvas: Canvas, lens: Lens) -> None:
        share = self.age / WORD_SECONDS
        size = grown(min(40, max(19, lens.tile * (0.42 if len(self.text) < 9 else 0.33))))
        image = canvas.shout_image(self.text, size, self.colour, room=340)
        risen = 1 if motion.reduced() else share
        if (popped := risen / 0.12) < 1:
            image = pygame.transform.rotozoom(image, 0, 0.4 + 0.6 * popped + 0.4 * arc(popped))
        x, y = lens.point(self.ground, self.height + 0.35 * ease_out(risen))
        canvas.put(image, (x, y - self.line * size * 1.1), alpha=(1 - share) * 5)


class Effects:
    def __init__(self, lens: Lens) -> None:
        self._lens = lens
        self._particles = Particles()
        self._animations: list[_Animation] = []
        self._words: list[_Word] = []
        self._chance = random.Random(0)
        self.darkness = 0.0  # from 0 to 1, as the party goes from floor to floor

    @property
    def moving(self) -> bool:
        return bool(self._particles.flying or self._animations or self._words)

    def clear(self) -> None:
        self._particles.flying, self._animations, self._words = [], [], []

    def update(self, seconds: float) -> None:
        self._particles.update(seconds)
        for each in self._animations:
            each.age += seconds
        self._animations = [each for each in self._animations if each.age < each.life]
        for word in self._words:
            word.age += seconds
        self._words = [word for word in self._words if word.age < WORD_SECONDS]

    def draw(self, canvas: Canvas, lens: Lens) -> None:
        if lens != self._lens:
            for particle in self._particles.flying:
                particle.at.update(lens.point(self._lens.ground((particle.at.x, particle.at.y))))
            self._lens = lens
        if self.darkness:
            canvas.veil(BLACK, self.darkness)
        self._particles.draw(canvas)
        for each in self._animations:
            each.paint(canvas, lens, each.age / each.life)
        for word in self._words:
            word.draw(canvas, lens)

    def sparks(
        self,
        icon: str,
        colour: str,
        ground: Vector2,
        count: int,
        size: float = 0.22,
        speed: float = 2.2,
        gravity: float = 5,
        height: float = CHEST,
    ) -> None:
        """Sparks that fly out on all sides. With `gravity` below zero they drift up."""
        tile, between = self._lens.tile, self._chance.uniform
        for n in range(0 if motion.reduced() else count):
            velocity = Vector2(speed * between(0.5, 1), 0).rotate(360 * (n + between(0, 1)) / count)
            shade = lighter(colour, n % 3 * 0.2)
            image = partial(_spark, icon, tile * size * (1 - n % 3 * 0.2), shade)
            at, life = Vector2(self._lens.point(ground, height)), between(0.4, 0.7)
            self._particles.flying.append(
                Particle(image, at, life, velocity * tile, gravity * tile)
            )

    def puff(self, ground: Vector2) -> None:
        self.sparks("dot", DUST, ground, 10, 0.5, 1.5, -1.2, 0.35)

    def flash(self, icon: str, colour: str, ground: Vector2, size: float = 0.8) -> None:
        at = self._lens.point(ground, CHEST)
        self._particles.flash(icon, at, size * self._lens.tile, colour, darker(colour, 0.6), 0.36)

    def alarm(self, ground: Vector2, height: float) -> None:
        at, size = self._lens.point(ground, height), min(60, self._lens.tile * 0.75)
        self._particles.flash("burst", at, size, OFFENSE, INK, 0.8)
        self._particles.flying.append(Particle(partial(_exclamation, size * 0.7), Vector2(at), 0.8))

    def word(self, text: str, colour: str, ground: Vector2, height: float) -> None:
        """A word that rises from over a head, and lifts any that are there already."""
        for earlier in self._words:
            earlier.line += earlier.ground.distance_to(ground) < 0.5
        self._words.append(_Word(text, colour, ground.copy(), height))

    def missile(
        self, kind: str, colour: str, start: Vector2, end: Vector2, seconds: float, lob: float
    ) -> None:
        """Something that flies from `start` to `end`. `kind` is an icon, "arrow" or "bubble"."""

        def paint(canvas: Canvas, lens: Lens, share: float) -> None:
            def at(share: float) -> Point:
                return lens.point(start + (end - start) * share, CHEST + lob * arc(share))

            if kind == "arrow":
                heading = (Vector2(at(share + 0.01)) - at(share)).as_polar()[1]
                image = painted(canvas, (lens.tile * 0.8, lens.tile * 0.24), _arrow)
                canvas.put(pygame.transform.rotozoom(image, -heading, 1), at(share))
                return
            if kind == "bubble":
                canvas.put(painted(canvas, (lens.tile * 0.7, lens.tile * 0.6), _bubble), at(share))
                return
            canvas.put(halo(canvas, (lens.tile * 1.3,) * 2, colour, 0.7), at(share))
            gap = 0.2 / max(1, start.distance_to(end))
            for n in range(4, -1, -1):
                if share >= n * gap:
                    size, shade = lens.tile * (0.54 - 0.09 * n), lighter(colour, 0.4 * (n == 0))
                    canvas.put(_spark(kind, size, shade, canvas), at(share - n * gap))

        self._animations.append(_Animation(seconds, paint))

    def beam(self, colour: str, start: Vector2, end: Vector2, seconds: float, jag: float) -> None:
        """A ray from `start` to `end`. With some `jag`, it zigzags."""
        kinks = max(4, round(start.distance_to(end) * 2.5))

        def paint(canvas: Canvas, lens: Lens, share: float) -> None:
            between = random.Random(0 if motion.reduced() else int(share * 6)).uniform
            one, other = (Vector2(canvas.to_pixel(lens.point(g, CHEST))) for g in (start, end))
            tile = lens.tile * canvas.scale
            aside = Vector2(0, tile * jag).rotate((other - one).as_polar()[1])
            points = [
                one.lerp(other, n / kinks) + aside * (0 < n < kinks) * (-1) ** n * between(0.2, 1)
                for n in range(kinks + 1)
            ]
            for shade, width in ((darker(colour, 0.3), 0.17), (colour, 0.12), (WHITE, 0.05)):
                thick = max(1, round(tile * width * (1.1 - share**3)))
                for n in range(kinks):
                    pygame.draw.aaline(canvas.surface, shade, points[n], points[n + 1], thick)

        self._animations.append(_Animation(seconds, paint))

    def burst(self, colour: str, ground: Vector2, radius: float) -> None:
        """A ring that runs out along the floor, with a glow inside it."""
        radius = min(radius, 6)

        def paint(canvas: Canvas, lens: Lens, share: float) -> None:
            # One picture, stretched: a new one for each frame would crowd all else from the cache.
            disc = painted(canvas, (lens.tile * 3, lens.tile * 3), _shock, colour)
            reach = 2 * radius * (1 if motion.reduced() else 0.15 + 0.85 * ease_out(share))
            size = canvas.pixels(reach * lens.tile), canvas.pixels(reach * lens.row)
            alpha = min(1, 1.8 * (1 - share))
            canvas.put(pygame.transform.smoothscale(disc, size), lens.point(ground), alpha=alpha)

        self._animations.append(_Animation(BURST_SECONDS, paint))


def _spark(icon: str, size: float, colour: str, canvas: Canvas) -> Surface:
    return canvas.icon_image(icon, size, colour, None if icon == "dot" else darker(colour, 0.55))


def _exclamation(size: float, canvas: Canvas) -> Surface:
    return canvas.text_image("!", size, WHITE, "Black")


def _bubble(brush: Brush) -> None:
    for rim, colour in ((0.04, INK), (0, WHITE)):
        brush.shape([(0.2 - rim, 0.6), (0.5 + rim, 0.7), (0.14 - rim, 0.88 + 2 * rim)], colour)
        brush.oval((0.5, 0.44), 0.44 + rim, 0.31 + rim, colour)
    for x in (0.3, 0.5, 0.7):
        brush.dot((x, 0.44), 0.06, INK)


def _arrow(brush: Brush) -> None:
    brush.line([(0.08, 0.5), (0.8, 0.5)], INK, 0.085)
    brush.line([(0.08, 0.5), (0.8, 0.5)], "#e0b070", 0.045)
    brush.shape([(0.74, 0.12), (0.98, 0.5), (0.74, 0.88)], WHITE, INK)
    brush.shape(
        [(0.03, 0.1), (0.2, 0.1), (0.3, 0.5), (0.2, 0.9), (0.03, 0.9), (0.1, 0.5)], "#ea3a6c", INK
    )


def _shock(brush: Brush, colour: str) -> None:
    for radius, alpha in ((0.48, "b0"), (0.42, "88"), (0.33, "60")):
        brush.dot((0.5, 0.5), radius, colour + alpha)
    rim = oval((0.5, 0.5), 0.475, 0.475, 60)
    brush.line([*rim, rim[0]], lighter(colour, 0.6), 0.025)
