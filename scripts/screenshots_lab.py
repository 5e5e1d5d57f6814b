"""Take a picture of every state of the Monster Lab, with no display.

python scripts/screenshots_lab.py OUT [--size 1280x720] [--parts pages errands extremes]
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from screenshots import FRAME, Tour  # first, since it chooses SDL's drivers

# isort: split
import pygame

from game.client.app import App
from game.client.lab.scene import Lab
from rules.mayhem.faces import read_face

PARTS = ("pages", "errands", "extremes")
CROWDED = "The Incredible Flying Elbow of Real Doom: push 9, 9 DAM, 9 DAM (R), 9 DEF, recoil 9"


class LabTour(Tour):
    """Each part stops with the name of a picture, and whether to let the workers finish first."""

    def __init__(self, app: App) -> None:
        super().__init__(app, long_names=False)
        self.lab = Lab(app)
        app.push(self.lab)

    def presses(self, *names: str) -> None:
        for name in names:
            self.press(name)

    def run_until(self, ready: Callable[[], object]) -> None:
        while not ready():
            self.app.step(FRAME)
            time.sleep(0.1 * self.app.working)

    def settle(self) -> None:
        self.wait(1)
        self.run_until(lambda: not self.app.working and not self.app.scene.moving)

    def pages(self) -> Iterator[tuple[str, bool]]:
        yield "opening", False
        yield "body", True
        for key in ("colour", "mood", "wings"):
            self.press(f"Part {key}")
            yield key, True
        self.presses("Name & stats", "Turn right")
        yield "stats", True
        self.presses("Moves", "Red 1", "Add an effect")
        yield "effects", False
        self.presses("push", "Effect 1 Before", "Shoot plus")
        yield "guess", False
        yield "moves", True
        self.press("Meter")
        yield "match-ups", True
        self.presses("Close", "Style")
        yield "styles", False
        self.presses("Cancel", "Back")
        yield "unsaved", False
        self.press("Cancel")

    def errands(self) -> Iterator[tuple[str, bool]]:
        self.presses("Name & stats", *["Health plus"] * 3)
        self.settle()
        self.press("Balance")
        yield "balancing", False
        yield "balanced", True
        self.app.pop()
        self.press("Save")
        yield "saved", True
        self.press("Export")
        yield "exported", True
        self.app.pop()
        self.press("Export")
        yield "export-again", False
        self.presses("Cancel", "Open")
        yield "open", False
        self.presses("Pick", "Any name", "Save")
        yield "new-name", False
        self.presses("Cancel", "Fight!")
        yield "fight", False
        self.app.pop()

    def extremes(self) -> Iterator[tuple[str, bool]]:
        bench, name = self.lab.bench, "His Most Dreadful Majesty King Gobble IV"
        offense = (read_face(CROWDED), *bench.monster.offense[1:])
        bench.edit(replace(bench.monster, name=name, flavor="Wow. " * 39 + "Gosh!", health=30))
        bench.edit(replace(bench.monster, move=9, offense=offense))
        self.press("Name & stats")
        yield "giant", True
        self.presses("Moves", "Red 1")
        blank = (read_face("-"),) * 6
        bench.edit(replace(bench.monster, name="怪獣", health=1, move=0, defense=blank))
        yield "unprintable", True

    def picture(self, path: Path, settled: bool) -> None:
        if settled:
            self.settle()
        self.app.step(0)
        pygame.image.save(self.app.canvas.surface, path)
        print(path, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Take a picture of every state of the Lab.")
    parser.add_argument("out", type=Path, help="the folder for the pictures")
    parser.add_argument("--size", default="1280x720", help="of the window, in pixels")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS, help="of the tour")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["RINGSIDE_HOME"] = home
        app = App(seed=1, size=(width, height))
        try:
            tour = LabTour(app)
            for part in options.parts:
                for number, (name, settled) in enumerate(getattr(tour, part)(), start=1):
                    tour.picture(options.out / f"{part}-{number:02}-{name}.png", settled)
        finally:
            app.close()


if __name__ == "__main__":
    main()
