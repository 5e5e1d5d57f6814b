"""The bubbling tank in which the figure stands, and turns."""

import math
from functools import partial

from pygame import FRect

from assets.shapes import oval, turned
from assets.theme import GOLD, INK, NIGHT, PAPER, SEAT_COLOURS, mix
from cad.figures.look import SPRITE_ANCHOR, Look
from game.client.lab.editing.monsters import cached_look
from game.client.lab.preview.loading import Figure, Preview
from game.client.pictures.figures import placeholder
from game.client.pictures.shots import Shot, sharp_sprite
from game.client.ui.animation.motion import reduced
from game.client.ui.animation.particles import Particles
from game.client.ui.animation.timeline import arc
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import PANEL, PLUM, darker, lighter
from game.client.ui.widgets.buttons import Button, Widget
from rules.core.user_files.bodies import FILE_KEY
from rules.mayhem.ring import Facing

PLACE = FRect(20, 78, 300, 334)
FEET = (PLACE.centerx, PLACE.bottom - 62)
SPRITE = 300
SHARPEST = 720  # pixels
BREW = SEAT_COLOURS[1]
HOP_SECONDS = 0.35
BUBBLES = 11
LONG_BODY = 20  # degrees: a body whose portrait is turned this much further is known by its side


def best_facing(look: Look) -> Facing:
    """The way that a figure stands to look most like its portrait."""
    usual = Facing.EAST if look.turn >= LONG_BODY else Facing.SOUTH
    return {"left": Facing.WEST, "right": Facing.EAST}.get(look.words().get("faces", ""), usual)


def paint_tank(canvas: Canvas) -> None:
    """The parts that never move."""
    canvas.box(PLACE, mix(NIGHT, BREW, 0.28), 26)
    for size in range(280, 60, -24):
        canvas.icon("dot", (FEET[0], FEET[1] - 110), size, lighter(BREW, 0.4), alpha=0.06)
    canvas.box(FRect(PLACE.x + 14, PLACE.y + 30, 8, 150), PAPER, 4, alpha=0.2)
    canvas.box(FRect(PLACE.x, FEET[1] + 2, PLACE.w, PLACE.bottom - FEET[1] - 2), PANEL, 26)
    canvas.fill(FRect(PLACE.x, FEET[1] - 6, PLACE.w, 36), PANEL)
    canvas.box(PLACE, None, 26, BREW, 3)
    canvas.polygon(oval((FEET[0], FEET[1] + 14), 94, 34), darker(PLUM), INK, 2)
    canvas.polygon(oval((FEET[0], FEET[1] + 3), 94, 34), lighter(PLUM, 0.2), INK, 2)


class Tank:
    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        self.facing = Facing.SOUTH
        self.sparks = Particles()
        self._shown: Figure | None = None
        self._posed: object = None  # the body that was last turned to its best side
        self._hop = 1.0  # how far through a hop it is

    @property
    def moving(self) -> bool:
        return self._hop < 1 or bool(self.sparks.flying)

    def widgets(self) -> list[Widget]:
        return [
            Button(
                f"turn-{way}",
                FRect(x, PLACE.bottom - 52, 42, 40),
                partial(self.turn, quarters),
                icon=way,
            )
            for way, x, quarters in (("left", PLACE.x + 10, 1), ("right", PLACE.right - 52, -1))
        ]

    def shot(self, canvas: Canvas) -> Shot | None:
        """The figure on show, at the size that it is shown."""
        figure = self._preview.figure
        if not figure or figure.fault or (look := cached_look(figure.monster)).prop:
            return None
        return Shot(sharp_sprite, look, min(SHARPEST, canvas.pixels(SPRITE)), self.facing)

    def turn(self, quarters: int) -> None:
        self.facing, self._hop = Facing((self.facing + quarters) % len(Facing)), 0

    def cheer(self) -> None:
        self._hop = 0
        for side in (-90, 90):
            self.sparks.spray("star", (FEET[0] + side, FEET[1] - 60), 4, 22, GOLD)

    def update(self, seconds: float) -> None:
        self._hop = min(1, self._hop + seconds / HOP_SECONDS)
        self.sparks.update(seconds)
        if self._preview.figure is not self._shown:
            self._shown = self._preview.figure
            self.cheer()
            if self._shown:
                self._pose(cached_look(self._shown.monster))

    def _pose(self, look: Look) -> None:
        """A new body shows its best side. One that is only dressed stays as the user turned it."""
        body = [look.words().get(key) for key in ("body", FILE_KEY, "faces")]
        if body != self._posed:
            self._posed, self.facing = body, best_facing(look)

    def draw(self, canvas: Canvas, clock: float) -> None:
        figure, sculpting = self._preview.figure, self._preview.sculpting
        for n in range(0 if reduced() else BUBBLES * (1 + sculpting)):
            risen = (clock * (0.07 + 0.013 * (n % 5)) + n * 0.37) % 1
            x = PLACE.x + 26 + n * 97 % (PLACE.w - 52) + 5 * math.sin(clock * 1.5 + n)
            at = x, FEET[1] - 18 - risen * (FEET[1] - PLACE.y - 36)
            canvas.icon("dot", at, 7 + n % 4 * 4, lighter(BREW, 0.6), alpha=0.4 * arc(risen))
        arrow = turned([(-0.2, -0.66), (0, -0.96), (0.2, -0.66)], 90 * self.facing)
        canvas.polygon([(FEET[0] + 94 * x, FEET[1] + 3 + 34 * y) for x, y in arrow], GOLD, INK, 1)
        ready = figure and figure.sprites
        sprite = ready[self.facing] if ready else placeholder(canvas, BREW, self.facing)
        sharp = self.shot(canvas)
        sprite = (sharp and self._preview.shot_loader.kept.get(sharp)) or sprite
        breath = round(2 * math.sin(clock * 3)) * 0.006
        image = canvas.scaled(sprite, SPRITE * (1 + breath * 0.6), SPRITE * (1 - breath))
        anchor = cached_look(figure.monster).anchor if figure and ready else SPRITE_ANCHOR
        canvas.put(image, (FEET[0], FEET[1] - 16 * arc(self._hop)), anchor)
        if sculpting:
            label = FRect(0, 0, 136, 30).move_to(midtop=(PLACE.centerx, PLACE.y + 10))
            canvas.box(label, NIGHT, 15, BREW)
            canvas.text("Growing…", label.center, 17, room=label.w - 16)
        elif figure and figure.fault:
            note = FRect(PLACE.x + 12, PLACE.y + 12, PLACE.w - 24, 90)
            canvas.box(note, NIGHT, 14, GOLD)
            words = f"This body could not be drawn: {figure.fault}"
            canvas.paragraph(words, note.inflate(-16, -8), 16, anchor=CENTRE)
