"""A model on a stand, with buttons to tip and turn it until it stands up and faces you."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Surface

from assets.shapes import arc, oval, turned
from assets.theme import GOLD, INK, NIGHT, PAPER, SEAT_COLOURS, WHITE, mix
from cad.figures.models.stored import Stored
from game.client.dialogs.progress import ProgressDialog
from game.client.lab import model_jobs as jobs
from game.client.studio.tool_pictures import Stencil
from game.client.studio.toolbox import picture_tile
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import PLUM, WARNING, darker, lighter
from game.client.ui.draw.layout import grid
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.client.window.scene import Scene
from game.client.worker import Worker
from rules.core.text import sentence

Done = Callable[[dict[str, str]], object]
Backdrop = Callable[[Canvas], None]

STAND = FRect(20, 84, 700, 622)
FEET = STAND.centerx, STAND.bottom - 104
BUTTONS = FRect(744, 84, 516, 400)
NOTES = FRect(744, 492, 516, 128)
SIZE, SHARPEST = 470, 640  # on the stage, and in pixels
GLOW = SEAT_COLOURS[1]

_ROUND = [(x, 0.3 + 0.42 * y) for x, y in arc((0, 0), 1.1, range(80, 251, 10))]
_OVER = arc((0, 0.35), 1.15, range(30, -71, -10))
_DOWN = [(0.75 + 0.35 * x, y) for x, y in arc((0, 0), 0.8, range(0, 171, 10))]
# By id: the label, the turn, and the arrow in its picture.
TURNS: dict[str, tuple[str, jobs.Turn, Sequence[Point]]] = {
    "turn-left": ("Turn left", ("z", "x"), _ROUND),
    "turn-right": ("Turn right", ("z", "-x"), [(-x, y) for x, y in _ROUND]),
    "tip-left": ("Tip left", ("x", "-y"), _OVER),
    "tip-right": ("Tip right", ("-x", "-y"), [(-x, y) for x, y in _OVER]),
    "tip-forward": ("Tip toward you", ("y", "z"), _DOWN),
    "tip-back": ("Tip away", ("-y", "-z"), _DOWN[::-1]),
}


def open_model(app: App, path: Path, done: Done, backdrop: Backdrop) -> None:
    """Reads the file behind a progress bar, and then shows it."""
    worker = app.new_worker()
    ProgressDialog(app, "Unpacking your model", worker.cancel).run(
        worker,
        partial(jobs.brought, path),
        lambda found: ModelScene(app, worker, done, backdrop, {}, *found),
        "That model cannot be used",
    )


class ModelScene(Scene):
    """Closes, and gives `done` the words of the model's look. Those that are `given` stay."""

    def __init__(
        self,
        app: App,
        worker: Worker,
        done: Done,
        backdrop: Backdrop,
        given: Mapping[str, str],
        model: Stored,
        notices: Sequence[str] = (),
    ) -> None:
        super().__init__(app)
        self.worker, self.model, self._given = worker, model, dict(given)
        self._done, self._backdrop, self._notices = done, backdrop, notices
        self.picture: Surface | None = None
        self._turns: list[jobs.Turn] = []  # asked for, and not yet begun
        self._finishing, self._fault = False, ""

    def widgets(self) -> list[Widget]:
        places, free = grid(BUTTONS, 2, 3, 10), not (self._finishing or self._fault)
        return [
            *(
                picture_tile(
                    id, place, partial(self._turn, turn), label, partial(_draw_turn, arrow),
                    enabled=free,
                )
                for (id, (label, turn, arrow)), place in zip(TURNS.items(), places, strict=True)
            ),
            Button(
                "done", FRect(744, 628, 516, 78), self._finish, "Bring it to life!", icon="tick",
                main=True, enabled=free,
            ),
            Button("back", FRect(20, 14, 116, 52), self.back, "Back", icon="left"),
        ]  # fmt: skip

    def _turn(self, turn: jobs.Turn) -> None:
        self._turns.append(turn)

    def _finish(self) -> None:
        self._finishing = True

    def update(self, seconds: float) -> None:
        if self.worker.busy or self._fault:
            return
        if self._turns or not self.picture:
            turns, self._turns = self._turns, []
            pixels = min(SHARPEST, self.app.canvas.pixels(SIZE))
            job = partial(jobs.turned, self.model, turns, self._given, pixels)
            self.worker.run(self, job, partial(self._pictured, pixels), self._failed)
        elif self._finishing:
            last = partial(jobs.finished, self.model, self._given)
            self.worker.run(self, last, self._finished, self._failed)

    def _pictured(self, pixels: int, made: tuple[Stored, str, bytes]) -> None:
        self.model, self._given["colour"], rgba = made
        picture = pygame.image.frombytes(rgba, (pixels, pixels), "RGBA").convert_alpha()
        # It is moved down, so that a long, low figure stands on the stand too.
        self.picture = Surface(picture.size, pygame.SRCALPHA)
        self.picture.blit(picture, (0, pixels - picture.get_bounding_rect(128).bottom))

    def _finished(self, words: dict[str, str]) -> None:
        self._finishing = False
        if self is self.app.scene:
            self.app.sound.play("triumph")
            self.app.pop()
            self._done(words)

    def _failed(self, cause: str) -> None:
        self._finishing, self._fault = False, cause

    def closed(self) -> None:
        self.worker.cancel()

    def paint(self, canvas: Canvas) -> None:
        canvas.layer(("model", self._backdrop), self._paint_room)
        if self.picture:
            canvas.put(canvas.scaled(self.picture, SIZE, SIZE), (FEET[0], FEET[1] + 14), (0.5, 1))
        if self.worker.busy:
            label = FRect(0, 0, 190, 36).move_to(topleft=(STAND.x + 16, STAND.y + 16))
            canvas.box(label, NIGHT, 18, GLOW)
            doing = "Waking it up…" if self._finishing else "Standing it up…"
            canvas.text(doing, label.center, 19, room=label.w - 16)
        holes = [
            f"it plays on screen but will not print, because {fault}"
            for fault in [self.model.fault]
            if fault
        ]
        notes = " ".join(map(sentence, [self._fault] if self._fault else [*self._notices, *holes]))
        words = notes or "Tip and turn it until it stands on its feet and looks along the arrow."
        canvas.paragraph(words, NOTES, 20, WARNING if notes else PAPER, "Medium", CENTRE)

    def _paint_room(self, canvas: Canvas) -> None:
        self._backdrop(canvas)
        canvas.veil(NIGHT, 0.55)
        canvas.shout("Is it standing up, and looking at you?", (700, 42), 40, GOLD, 1060)
        canvas.box(STAND, mix(NIGHT, GLOW, 0.28), 26, GLOW, 3)
        for size in range(540, 100, -44):
            canvas.icon("dot", (FEET[0], FEET[1] - 220), size, lighter(GLOW, 0.4), alpha=0.06)
        canvas.polygon(oval((FEET[0], FEET[1] + 26), 270, 66), darker(PLUM), INK, 3)
        canvas.polygon(oval((FEET[0], FEET[1] + 10), 270, 66), lighter(PLUM, 0.2), INK, 3)
        arrow = (-18, 24), (28, 24), (33, 42), (66, 42), (18, 70), (-48, 42), (-15, 42)
        canvas.polygon([(FEET[0] + x, FEET[1] + y) for x, y in arrow], GOLD, INK, 3)


def _draw_turn(arrow: Sequence[Point], pen: Stencil) -> None:
    """A little monster, and an arrow that goes the way that it will."""
    pen.shape([*arc((0, -0.1), 0.46, range(-90, 91, 15)), (0.5, 0.62), (-0.5, 0.62)], GLOW)
    for x in (-0.18, 0.18):
        pen.shape(oval((x, -0.12), 0.15, 0.17), WHITE)
        pen.shape(oval((x, -0.1), 0.04, 0.04), INK)
    pen.line(arrow, INK, 0.28)
    pen.line(arrow, GOLD, 0.16)
    (x, y), tip = arrow[-1], pygame.Vector2(arrow[-1]) - arrow[-2]
    head = turned([(0.34, 0), (-0.1, 0.28), (-0.1, -0.28)], tip.as_polar()[1])
    pen.shape([(x + across, y + down) for across, down in head], GOLD)
