"""Take pictures of the screens round the dungeon games, with no display.

python scripts/screenshots_menus.py OUT [--size 1280x720] [--long-names] [--only PART]
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from screenshots import Tour

from game.client.app import App
from game.client.dungeon.expedition import delve_of
from game.client.dungeon.muster import Muster
from game.client.dungeon.outing import Outing
from game.client.title import Title
from rules.dungeon.bots import Bot
from rules.games import DUNGEON_GAMES

PARTS = ("titles", "musters", "endings", "maker", "town")


class MenuTour(Tour):
    def muster(self, game: str) -> Muster:
        self.app.go_home()
        title = self.app.scene
        assert isinstance(title, Title)
        title.choose(title.fronts[game])
        title.front.begin()
        muster = self.app.scene
        assert isinstance(muster, Muster)
        for recruit, name in zip(muster.roster.going, self.players, strict=False):
            recruit.typed = "" if name.startswith("Player") else name
        return muster

    def fill_party(self, muster: Muster) -> None:
        for seat in (3, 4):
            self.press("Add a hero")
            self.press(f"Hero {min(seat + 1, len(muster.roster.candidates()))}")

    def play_out(self) -> None:
        """Bots play the adventure, unseen."""
        outing = self.app.scene
        assert isinstance(outing, Outing)
        table = outing.expedition.table
        game = delve_of(table)
        bot = Bot(game)
        while (seat := game.actor(table.state)) is not None:
            table.roll() if game.roll(table.state) else table.act(
                bot.decide(game.view(table.state, seat))
            )
        outing.come_home()
        self.wait(2)

    def titles(self) -> Iterator[str]:
        self.app.go_home()
        self.press("Monstrous Mayhem")
        yield "title-mayhem"
        for name, rules in DUNGEON_GAMES.items():
            self.press(rules.title)
            yield f"title-{name}"

    def musters(self) -> Iterator[str]:
        for name in DUNGEON_GAMES:
            muster = self.muster(name)
            yield f"muster-{name}"
            self.press("Change 1")
            yield f"heroes-{name}"
            self.press("Back")
            if muster.terms.switches:
                self.press("Options")
                yield f"options-{name}"
                self.press("Done")
            if len(muster.plan.stories) > 1:
                self.press("Other stories")
                yield f"stories-{name}"
                self.press("Close")

    def endings(self) -> Iterator[str]:
        for name in DUNGEON_GAMES:
            muster = self.muster(name)
            self.fill_party(muster)
            self.press("Set out!")
            self.play_out()
            yield f"ending-{name}"
        self.muster(next(iter(DUNGEON_GAMES)))
        self.press("Saved parties")
        yield "parties"
        self.press("Pick 1")
        self.press("A new dungeon")
        self.press("Who runs it")
        yield "muster-saved"
        self.press("Set out!")
        self.app.go_home()
        yield "title-continue"
        self.press("Saved games")
        yield "saved-games"

    def maker(self) -> Iterator[str]:
        self.muster("patrol").make_first()
        yield "maker-name"
        self.presses("Any name", "Dwarf", "Next")
        yield "maker-looks"
        self.presses("Hat", "Wear wizard")
        yield "maker-hats"
        self.presses("Outfit colour", "Wear pink")
        yield "maker-colours"
        self.press("Next")
        yield "maker-talents"
        self.presses("Step 5", "Done!")
        yield "maker-refused"
        self.presses("Axe", "Shelf Hard spells", "Fireball spell")
        self.point_at("Lightning spell")
        yield "maker-skills"
        self.presses("Next", "Rope", "Torch", "Salve")
        yield "maker-stuff"
        self.press("Done!")
        yield "maker-done"

    def town(self) -> Iterator[str]:
        muster = self.muster("patrol")
        self.fill_party(muster)
        sheet = muster.roster.going[0].piece.sheet
        sheet.coins, sheet.health = 167, 9
        self.press("Town")
        yield "town-inn"
        self.presses("Stay at the inn", "Shop", "Rope")
        self.point_at("Lockpicks")
        yield "town-shop"
        self.presses("Training", "Health: 15 to 16", "Shelf Learn: hard spells", "Bolt spell d4")
        self.press("Shelf Get better")
        yield "town-training"
        self.press("Share")
        yield "town-share"
        self.press("Ready!")
        yield "town-muster"

    def presses(self, *names: str) -> None:
        for name in names:
            self.press(name)

    def point_at(self, name: str) -> None:
        self.app.pointer = next(w for w in self.app.scene.widgets() if w.name == name).rect.center


def main() -> None:
    parser = argparse.ArgumentParser(description="Take pictures of the dungeon games' menus.")
    parser.add_argument("out", type=Path, help="the folder for the pictures")
    parser.add_argument("--size", default="1280x720", help="of the window, in pixels")
    parser.add_argument("--long-names", action="store_true", help="with the longest names allowed")
    parser.add_argument("--only", choices=PARTS, action="append", help="just this part")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    with tempfile.TemporaryDirectory() as home:
        os.environ["RINGSIDE_HOME"] = home
        app = App(seed=1, size=(width, height))
        try:
            app.push(Title(app))
            tour = MenuTour(app, options.long_names)
            for part in options.only or PARTS:
                for name in getattr(tour, part)():
                    tour.snap(options.out / f"{name}.png")
        finally:
            app.close()


if __name__ == "__main__":
    main()
