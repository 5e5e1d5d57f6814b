"""After an error that nobody expected: save all, write a report, say where, and go on."""

import sys
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import FRect

from assets.theme import DUSK, GOLD, GREEN, INK, NIGHT, PAPER
from game.client.title.scene import Title
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PLUM
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.client.window.scene import Scene
from game.reports import write_report

PANEL = FRect(170, 110, 940, 500)
SAFE = "Your games are saved. Nothing is lost."
UNSURE = "Your last step may not have been saved."


def run(app: App) -> bool:
    """Run the window until it is closed. False if it had to give up."""
    while True:
        try:
            app.run()
        except Exception as error:
            if not recover(app, error):
                return False
        else:
            return True


def recover(app: App, error: Exception) -> bool:
    """Save, report, and show the error screen. False if that screen has itself failed.

    Only a press leads on from it, so an error cannot repeat by itself.
    """
    hopeless = not app.scenes or (isinstance(app.scene, ErrorScreen) and not app.scene.answered)
    risk = save_all(app)
    report = _report(app, error)
    where = f"A report is in {report}" if report else "The report could not be saved; it is above."
    kind = type(error).__name__
    print(f"ringside: something went wrong ({kind}). {risk or SAFE} {where}", file=sys.stderr)
    if not hopeless:
        if not risk:
            _close_scenes(app)
        scenes = [scene for scene in app.scenes if not isinstance(scene, ErrorScreen)]
        app.scenes = [*scenes, ErrorScreen(app, risk, report)]
    return not hopeless


def _close_scenes(app: App) -> None:
    for scene in reversed(app.scenes):
        with suppress(Exception):
            scene.closed()
    app.scenes = []


def save_all(app: App) -> str:
    """Have every scene save, even if some raise. Returns what is still not saved, if anything."""
    risks = []
    for scene in reversed(app.scenes):
        try:
            risks.append(scene.at_risk())
        except Exception:
            risks.append(UNSURE)
    with suppress(Exception):
        app.save_queue.finish()
    return next(filter(None, risks), "")


def _report(app: App, error: Exception) -> Path | None:
    screens = " > ".join(type(scene).__name__ for scene in app.scenes)
    doing = [f"Screen: {screens or '(none)'}", f"Seed: {app.seed}"]
    with suppress(Exception):
        width, height = app.canvas.surface.size
        doing.append(f"Window: {width}x{height}, {pygame.display.get_driver()}")
    report = write_report(error, doing)
    if report and not (picture := report.with_suffix(".png")).exists():
        with suppress(Exception):
            pygame.image.save(app.canvas.surface, picture)
    return report


class ErrorScreen(Scene):
    """Says that something went wrong. The scenes under it stay only if they hold unsaved work."""

    def __init__(self, app: App, risk: str, report: Path | None) -> None:
        super().__init__(app)
        self._risk, self._report = risk, report
        self.answered = False

    def widgets(self) -> list[Widget]:
        foot = FRect(PANEL.x + 32, PANEL.bottom - 92, PANEL.w - 64, 60)
        if self._risk:
            stay, title, leave = row(foot, 3, 16, 260)
            return [
                Button("back", stay, self.back, "Go back", icon="left", main=True),
                Button("title", title, self._to_the_title, "Leave it"),
                Button("quit", leave, self._quit, "Quit"),
            ]
        title, leave = row(foot, 2, 16, 260)
        return [
            Button("title", title, self.back, "To the title", icon="play", main=True),
            Button("quit", leave, self._quit, "Quit"),
        ]

    def back(self) -> None:
        """What is not saved is still there, to try again once there is room on the disk."""
        if self._risk:
            self.answered = True
            self.app.pop()
        else:
            self._to_the_title()

    def _to_the_title(self) -> None:
        self.answered = True
        _close_scenes(self.app)
        self.app.scenes = [self]  # for if the title is what is broken
        self.app.replace(Title(self.app))

    def _quit(self) -> None:
        _close_scenes(self.app)

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.set_clip(None)
        canvas.fill(canvas.bounds, NIGHT)
        canvas.box(PANEL, DUSK, 24, PLUM, 3)
        canvas.shout("Oof! Ringside tripped", (PANEL.centerx, PANEL.y + 62), 46, GOLD)
        inside = PANEL.inflate(-96, 0)
        blame = "Something went wrong inside the program. It was not your fault."
        canvas.text(blame, (PANEL.centerx, PANEL.y + 128), 22, PAPER, "Regular", room=inside.w)
        line = inside.move_to(y=PANEL.y + 166, h=84)
        mark = line.x + 46, line.centery
        canvas.box(line, NIGHT)
        canvas.icon("dot", mark, 48, GOLD if self._risk else GREEN, INK)
        if self._risk:
            canvas.text("!", mark, 32, INK, "Black", most=32)
        else:
            canvas.icon("tick", mark, 28, PAPER)
        words = FRect(line.x + 88, line.y + 6, line.w - 104, line.h - 12)
        canvas.paragraph(self._risk or SAFE, words, 26, PAPER, "Bold", LEFT)
        ask = "To help get it mended, pass on this report:"
        if not self._report:
            ask = "A report could not be saved, so it is in the terminal."
        canvas.text(ask, (PANEL.centerx, PANEL.y + 292), 20, HAZE, "Regular", room=inside.w)
        if self._report:
            place = inside.move_to(y=PANEL.y + 316, h=84)
            canvas.paragraph(str(self._report), place, 20, PAPER, "SemiBold", (CENTRE[0], 0))
