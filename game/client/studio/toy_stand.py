"""The toy that the drawing makes, down the right of the studio. It follows every change."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect, Surface

from assets.shapes import oval
from assets.theme import GOLD, INK, NIGHT, PAPER, SEAT_COLOURS, mix
from game.client.studio import jobs, tool_pictures
from game.client.studio.sheet import Sheet
from game.client.studio.toolbox import picture_tile
from game.client.ui.animation.timeline import arc
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import PLUM, darker, lighter
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Widget
from game.client.worker import Worker
from rules.core.text import sentence

T = TypeVar("T")

PLACE = FRect(922, 80, 338, 344)
FEET = PLACE.centerx, PLACE.bottom - 44
FACES = FRect(PLACE.x, 524, PLACE.w, 92)
GLOW = SEAT_COLOURS[1]
SIZE, SHARPEST = 288, 512  # on the stage, and in pixels
HOP_SECONDS = 0.35
WAYS = {"left": ("Left", -1), "front": ("At you", 0), "right": ("Right", 1)}


def paint_stand(canvas: Canvas) -> None:
    """The parts that never move."""
    canvas.box(PLACE, mix(NIGHT, GLOW, 0.28), 26, GLOW, 3)
    for size in range(290, 60, -24):
        canvas.icon("dot", (FEET[0], FEET[1] - 140), size, lighter(GLOW, 0.4), alpha=0.06)
    canvas.polygon(oval((FEET[0], FEET[1] + 6), 120, 26), darker(PLUM), INK, 2)
    canvas.polygon(oval((FEET[0], FEET[1] - 4), 120, 26), lighter(PLUM, 0.2), INK, 2)
    canvas.text("Which way does it look?", (FACES.centerx, FACES.y - 20), 20, room=FACES.w)


class ToyStand:
    """`given` holds the words of its look that are not to be guessed from the drawing."""

    def __init__(
        self, worker: Worker, given: Mapping[str, str], changed: Callable[[], object]
    ) -> None:
        self.worker, self.given, self._changed = worker, dict(given), changed
        self.picture: Surface | None = None
        self._of: object = None  # what the picture, or the fault, is of
        self._wanted: object = None
        self._faces = self._fault = ""
        self._hop = 1.0  # how far through a hop it is
        jobs.warm_up(worker, jobs.for_sculpting)

    @property
    def growing(self) -> bool:
        return self._of != self._wanted

    @property
    def moving(self) -> bool:
        return self._hop < 1

    def widgets(self) -> list[Widget]:
        faces = self.given.get("faces", self._faces)
        return [
            picture_tile(
                f"faces-{word}",
                place,
                partial(self._face, word),
                label,
                partial(tool_pictures.looking, way),
                word == faces,
            )
            for (word, (label, way)), place in zip(WAYS.items(), row(FACES, 3, 8), strict=True)
        ]

    def forget(self) -> None:
        """Another drawing is coming."""
        self.given.pop("faces", None)
        self.picture, self._of, self._faces = None, None, ""

    def _face(self, word: str) -> None:
        self.given["faces"] = word
        self._changed()

    def update(self, seconds: float, sheet: Sheet, settled: bool, canvas: Canvas) -> None:
        """No work is begun on a sheet that is not `settled`, since it is about to change."""
        self._hop = min(1, self._hop + seconds / HOP_SECONDS)
        if not sheet.has_figure:
            self.picture, self._faces, self._fault = None, "", ""
            self._of = self._wanted = None
            return
        pixels = min(SHARPEST, canvas.pixels(SIZE))
        self._wanted = wanted = sheet, dict(self.given)
        if self.growing and settled and not self.worker.busy:
            job = partial(jobs.toy, *wanted, pixels)
            grown, failed = partial(self._grown, wanted, pixels), partial(self._failed, wanted)
            self.run(job, grown, failed)

    def run(
        self, job: Callable[[], T], done: Callable[[T], object], failed: Callable[[str], object]
    ) -> None:
        # Its process may have ended, and handing a sheet to one that is starting would block.
        jobs.warm_up(self.worker, jobs.for_sculpting)
        self.worker.run(self, job, done, failed)

    def _grown(self, of: object, pixels: int, toy: tuple[str, bytes]) -> None:
        self._of, self._fault, self._hop, (self._faces, rgba) = of, "", 0, toy
        picture = pygame.image.frombytes(rgba, (pixels, pixels), "RGBA").convert_alpha()
        # It is moved down, so that a long, low toy stands on the stand too.
        self.picture = Surface(picture.size, pygame.SRCALPHA)
        self.picture.blit(picture, (0, pixels - picture.get_bounding_rect(128).bottom))

    def _failed(self, of: object, cause: str) -> None:
        self._of, self.picture, self._fault = of, None, sentence(cause)

    def draw(self, canvas: Canvas, clock: float) -> None:
        if self.picture:
            breath = round(2 * math.sin(clock * 3)) * 0.006
            image = canvas.scaled(self.picture, SIZE * (1 + breath * 0.6), SIZE * (1 - breath))
            canvas.put(image, (FEET[0], FEET[1] - 16 * arc(self._hop)), (0.5, 1))
        else:
            canvas.text("?", (FEET[0], FEET[1] - 190), 170, GOLD, "Black", most=170)
            words = self._fault or "Your toy will grow here."
            place = FRect(PLACE.x + 16, FEET[1] - 116, PLACE.w - 32, 80)
            canvas.paragraph(words, place, 20, PAPER, "SemiBold", CENTRE)
        if self.growing:
            label = FRect(0, 0, 136, 30).move_to(midtop=(PLACE.centerx, PLACE.y + 10))
            canvas.box(label, NIGHT, 15, GLOW)
            canvas.text("Growing…", label.center, 17, room=label.w - 16)
