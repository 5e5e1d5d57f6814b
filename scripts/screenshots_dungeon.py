"""Play a dungeon game with no display, and take a picture of each new thing on the screen.

python scripts/screenshots_dungeon.py OUT [--game GAME] [--part PART] [--heroes N] [--size 1280x720]
python scripts/screenshots_dungeon.py docs/pictures --readme
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game.client.app import App
from game.client.dungeon.play.modes.choosing import Choosing
from game.client.dungeon.play.modes.mode import MoveButton
from game.client.dungeon.play.modes.waiting import Ending, Throwing, Watching
from game.client.dungeon.play.scene import DelveScene
from game.client.ui.raster import Point
from rules.core.dice import Dice
from rules.core.table import Table
from rules.dungeon import library
from rules.dungeon.adventure import mapless
from rules.dungeon.adventure_file import shipped_adventures
from rules.dungeon.delve import Delve
from rules.dungeon.exhibition import sample_party, usual_options
from rules.dungeon.generator import generate
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import Setup
from rules.games import DUNGEON_GAMES

PARTS = ("adventure", "deeds", "sheets", "referee", "mapless")
FRAME = 1 / 30
MOST_PRESSES = 600


class Tour:
    """Each part of the tour is a generator that stops with the name of a picture to take."""

    def __init__(self, app: App, rules: Ruleset[Any], heroes: int) -> None:
        self.app, self._rules, self._kinds = app, rules, library.shipped(rules)
        self._party = sample_party(rules, self._kinds, Dice(app.seed), heroes)
        self.scene: DelveScene

    def open(self, refereed: bool = False, with_map: bool = True) -> None:
        rules, kinds, party = self._rules, self._kinds, self._party
        adventure = next(iter(shipped_adventures(rules)), None) if with_map else mapless(rules.name)
        adventure = adventure or generate(rules, kinds, self.app.seed, party=party)
        game = Delve(Setup(rules, adventure, party, kinds, usual_options(rules), refereed))
        self.scene = DelveScene(self.app, Table.begin(game, self.app.seed), list, list)
        self.app.quit()
        self.app.push(self.scene)
        self.app.step(0)

    def key(self, key: int, letter: str = "") -> None:
        self.app.handle(pygame.Event(pygame.KEYDOWN, key=key, unicode=letter, mod=0))

    def point(self, at: Point) -> None:
        self.app.handle(pygame.Event(pygame.MOUSEMOTION, pos=self.app.canvas.to_pixel(at)))

    def press(self, name: str) -> None:
        next(each for each in self.app.scene.widgets() if each.name == name).press()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.app.clock += FRAME
            self.app.scene.tick(FRAME)

    def watch(self) -> None:
        while isinstance(self.scene.mode, Watching):
            self.wait(FRAME)
        self.wait(1)

    def play_until(self, ready: Callable[[], object]) -> None:
        for _ in range(MOST_PRESSES):
            if ready() or isinstance(self.scene.mode, Ending):
                return
            self.key(pygame.K_RETURN)
            self.watch()

    def fighting(self) -> bool:
        return isinstance(self.scene.mode, Choosing) and bool(self.scene.view.world.fight)

    def settle(self) -> None:
        """Until the workers have nothing left to do. No time passes in the window."""
        calm = 0
        while calm < 2:
            self.app.step(0)
            calm = 0 if self.app.working else calm + 1
            time.sleep(0.03 * self.app.working)

    def adventure(self) -> Iterator[str]:
        """From start to ending on the yellow button alone."""
        self.open()
        scene, pictured = self.scene, set[object]()
        for _ in range(MOST_PRESSES):
            world, mode = scene.view.world, type(scene.mode).__name__.lower()
            sight = mode, sum(area > 0 for area in world.visited), bool(world.fight)
            if sight not in pictured:
                pictured.add(sight)
                yield f"{mode}{'-fight' * bool(world.fight)}"
            if isinstance(scene.mode, Ending):
                return
            self.key(pygame.K_RETURN)
            if world.fight and scene.director.playing and ("blow", sight) not in pictured:
                pictured.add(("blow", sight))
                self.wait(1)
                yield "blow"
            self.watch()

    def readme(self) -> None:
        self.open()
        self.play_until(self.fighting)
        for _ in range(3):
            self.key(pygame.K_RETURN)
            self.watch()
        self.play_until(self.fighting)
        self.wait(20)
        self.settle()

    def deeds(self) -> Iterator[str]:
        """The menus and the aiming of each hero, in the first fight."""
        self.open()
        scene = self.scene
        self.play_until(self.fighting)
        for _ in self._party:
            for menu in [w for w in scene.widgets() if isinstance(w, MoveButton) and w.icon]:
                menu.press()
                deeds = [w for w in scene.widgets() if isinstance(w, MoveButton)]
                deed = next(
                    (w for w in deeds if not w.move.refusal and not w.move.action), deeds[0]
                )
                self.point(deed.rect.center)
                yield "menu"
                if not deed.move.action:
                    deed.press()
                    self.key(pygame.K_n)
                    yield "aiming"
                scene.enter(None)
            self.key(pygame.K_n)
            yield "cursor"
            self.key(pygame.K_ESCAPE)
            self.key(pygame.K_h)
            self.key(pygame.K_RETURN)
            self.watch()
            self.play_until(self.fighting)
        self.scene.table.real_dice = True
        self.play_until(lambda: isinstance(scene.mode, Throwing))
        self.key(pygame.K_3, "3")
        yield "real-dice"

    def sheets(self) -> Iterator[str]:
        self.open()
        self.play_until(self.fighting)
        for name in ("Menu", "Rules", "Log", "Quest", "Sheet", "Try"):
            self.press(name)
            self.wait(0.1)
            yield name.lower()
            self.app.pop()

    def referee(self) -> Iterator[str]:
        self.open(refereed=True)
        self.play_until(self.fighting)
        self.press("Tools")
        yield "tools"
        self.press("Place")
        yield "place"
        self.app.pop()
        self.press("Numbers")
        yield "pick"
        self.key(pygame.K_1, "1")
        yield "numbers"
        self.app.pop()
        self.press("Whole map")
        self.press("Pass the screen")
        yield "curtain"
        self.key(pygame.K_RETURN)
        self.wait(1)
        yield "whole-map"

    def mapless(self) -> Iterator[str]:
        self.open(with_map=False)
        self.play_until(lambda: isinstance(self.scene.mode, Choosing))
        self.press("d20")
        self.watch()
        yield "table"
        self.play_until(self.fighting)
        yield "fight"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--game", choices=DUNGEON_GAMES, default=next(iter(DUNGEON_GAMES)))
    parser.add_argument("--part", choices=PARTS, action="append")
    parser.add_argument("--heroes", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--readme", action="store_true", help="only the README's picture")
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    width, height = map(int, given.size.split("x"))
    with tempfile.TemporaryDirectory() as home:
        os.environ["RINGSIDE_HOME"] = home
        app = App(given.seed, (width, height))
        tour = Tour(app, DUNGEON_GAMES[given.game], given.heroes)
        if given.readme:
            tour = Tour(app, DUNGEON_GAMES["polyhedragon"], 5)
            tour.readme()
            pygame.image.save(app.canvas.surface, given.out / "dungeon.png")
        for part in () if given.readme else given.part or PARTS:
            for number, name in enumerate(getattr(tour, part)(), start=1):
                tour.settle()
                pygame.image.save(app.canvas.surface, given.out / f"{part}-{number:02}-{name}.png")
        app.close()


if __name__ == "__main__":
    main()
