"""Take a picture of every screen of the narrator's table, with no display.

python scripts/screenshots_heroquest.py OUT [--size 1280x720] [--parts duel group sheets crowd]
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from screenshots import Tour  # first, since it chooses SDL's drivers

# isort: split
import pygame
from msgspec.structs import replace

from game.client.app import App
from game.client.heroquest.table import NarratorsTable
from game.client.ui.text_field import TextField
from rules.heroquest import ready

PARTS = ("duel", "group", "sheets", "crowd")
BRENNA, TROLL = "Brenna Oakshield", "Grumble the Troll"


class TableTour(Tour):
    """Each part starts from the ready cast, and stops with the name of a picture to take."""

    def __init__(self, app: App) -> None:
        super().__init__(app, long_names=False)
        app.push(NarratorsTable(app))

    def presses(self, *names: str) -> None:
        for name in names:
            self.press(name)
            self.wait(2)

    def fill(self, **texts: str) -> None:
        for each in self.app.scene.widgets():
            if isinstance(each, TextField) and each.name in texts:
                each.change(texts[each.name])

    def rolls(self, *faces: int) -> None:
        self.presses(*(f"Rolled {face}" for face in faces))

    def duel(self) -> Iterator[str]:
        yield "table"
        self.presses(f"Prepare {BRENNA}", "Augment with Brave", "Augment with Strong as an Ox")
        yield "prepare"
        self.presses("Target number")
        yield "how"
        self.presses("OK", "Done", "Begin")
        yield "simple"
        self.presses("Go")
        yield "rolled"
        self.presses("Menu", "Abandon it", "Abandon", "Extended", "Begin", "Dice", "Bid normal")
        yield "bidding"
        self.presses("Go")
        self.rolls(9)
        yield "real-dice"
        self.rolls(2)
        yield "hero-point"
        self.presses("Keep the roll", "Bid determined", "Go")
        self.rolls(2, 12)
        self.presses("How the roll went")
        yield "how-rolled"
        self.presses("OK", "Keep the roll", "Bid desperate", "Go")
        self.rolls(1, 9)
        yield "parting-shot"
        self.presses("Let it rest")
        yield "over"
        self.presses("Consequences")
        yield "consequences"
        self.presses("Apply", "Rules")
        yield "rules"

    def group(self) -> Iterator[str]:
        self.presses("Extended", "Add left", "Wick Underbough", "Add left", "Isolde Lark")
        self.presses("Add right")
        yield "who"
        self.presses("Red Meg")
        self.fill(Goal="Take the bridge")
        yield "table"
        self.presses("Options")
        yield "options"
        self.presses("OK", "Begin", "Dice", "Also Red Meg", "Bid determined")
        yield "declaring"
        self.presses("Go", "Other actions")
        yield "other-actions"
        self.presses("Lend AP")
        yield "lend"
        self.presses("Do it", "Other actions", "Augment")
        yield "augment"
        self.presses("Cancel", "Go", "Go", "Go")
        yield "declared"
        self.presses("Go")
        self.rolls(1, 9, 19)
        yield "divide"
        self.presses("Split it evenly", f"AP of {TROLL}")
        yield "ap"
        self.presses("OK", "Log")
        yield "log"

    def sheets(self) -> Iterator[str]:
        self.presses(f"Sheet of {BRENNA}", "Give a wound", "State: Impaired", "OK", "Raise Brave")
        yield "sheet"
        self.presses("Healing")
        yield "healing"
        self.presses("Cancel", "Ask a community")
        yield "community"
        self.presses("Cancel", "Note 2")
        yield "follower"
        self.presses("Cancel", "Back", "Let time pass", "A week")
        yield "time"
        self.presses("OK", "New character", "A hero")
        self.fill(Name="Sorrel", Homeland="Deep Woods")
        self.presses("Choose abilities")
        yield "new-hero"
        self.presses("Figure")
        yield "figures"
        self.presses("Ranger")
        self.fill(Occupation="Hunter")
        self.presses("Choose abilities", "New ability", "A skill", "Good for: fight")
        self.app.scene.focus = None
        self.fill(Name="Longbow")
        yield "new-ability"
        self.presses("Add", "Raise Longbow")
        yield "making"

    def crowd(self) -> Iterator[str]:
        """As many contestants as fit, with the longest names."""
        table = self.app.scene
        assert isinstance(table, NarratorsTable)
        table.lineup.set(contestants=(), extended=True, goal="Hold the gate until dawn " * 3)
        for number, who in enumerate([*ready.heroes(), *ready.opponents()[:2]] * 2):
            name = f"Her Most Serene Highness Wilhelmina {number:04}"
            table.lineup.add(replace(who, name=name), number // 6)
        yield "table"
        self.presses("Approach")
        yield "approach"
        self.presses("Talk", "Begin")
        self.presses(*(f"Also {table.lineup.terms.name(seat)}" for seat in range(7, 12)))
        yield "declaring"
        self.presses(*["Go"] * 13)
        yield "rolled"


def main() -> None:
    parser = argparse.ArgumentParser(description="Take pictures of the narrator's table.")
    parser.add_argument("out", type=Path, help="the folder for the pictures")
    parser.add_argument("--size", default="1280x720", help="of the window, in pixels")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS, help="of the tour")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    options.out.mkdir(parents=True, exist_ok=True)
    for part in options.parts:
        with tempfile.TemporaryDirectory() as home:
            os.environ["RINGSIDE_HOME"] = home
            app = App(seed=1, size=(width, height))
            try:
                tour = TableTour(app)
                for number, name in enumerate(getattr(tour, part)(), start=1):
                    tour.settle()
                    path = options.out / f"{part}-{number:02}-{name}.png"
                    pygame.image.save(app.canvas.surface, path)
                    print(path, flush=True)
            finally:
                app.close()


if __name__ == "__main__":
    main()
