"""Take a picture of every screen of the window, with no display.

python scripts/screenshots.py OUT [--size 1280x720] [--long-names] [--only PART]
python scripts/screenshots.py --readme      # docs/pictures/match.png
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from msgspec import structs
from PIL import Image

from game.client.app import App
from game.client.mayhem.asking import AskToRoll
from game.client.mayhem.bot_turns import BotTurn
from game.client.mayhem.match import MatchScene, begin_match
from game.client.mayhem.placing import arrow_spot
from game.client.mayhem.review.scene import ReviewScene
from game.client.mayhem.tournament.bracket import Bracket
from game.client.mayhem.tournament.entry import EntryList
from game.client.mayhem.walking import AskWalk
from game.client.title import Title
from rules.core.dice import Rolled
from rules.core.places import saves_folder
from rules.mayhem import deck
from rules.mayhem.bots import Bot
from rules.mayhem.faces import read_face
from rules.mayhem.match import Mayhem
from rules.mayhem.monster import Monster
from rules.mayhem.ring import read_pose
from rules.mayhem.state import Entrant

README_PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "match.png"
PLAYERS = tuple(f"Player {number}" for number in range(1, 5))
LONG_PLAYERS = ("Wolfeschlegelsteinhausenbergerdorff Snr.", "<b>Бабушка</b> & {co}", "W" * 40, "I")
PARTS = ("menus", "duel", "rumble", "coached", "tournament", "faults")
FRAME = 1 / 30


class Tour:
    """Each part of the tour is a generator that stops with the name of a picture to take."""

    def __init__(self, app: App, long_names: bool) -> None:
        self.app = app
        self.patient = True  # whether a picture waits for the workers
        self.players = LONG_PLAYERS if long_names else PLAYERS
        self.monsters = deck.shipped()
        if long_names:
            name = "His Most Dreadful Majesty King Gobble {}"
            self.monsters = [replace(m, name=name.format(n)) for n, m in enumerate(self.monsters)]

    def press(self, name: str) -> None:
        next(each for each in self.app.scene.widgets() if each.name == name).press()

    def key(self, key: int, letter: str = "") -> None:
        self.app.handle(pygame.Event(pygame.KEYDOWN, key=key, unicode=letter, mod=0))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.app.clock += FRAME
            self.app.scene.tick(FRAME)

    def wait_for(self, ready: Callable[[], object]) -> None:
        for _ in range(2000):
            if ready():
                return
            self.wait(FRAME)
        raise SystemExit("the tour lost its way")

    def settle(self) -> None:
        """Until the workers have nothing left to do. No time passes in the window."""
        calm = 0
        while calm < 2:
            self.app.step(0)
            calm = 0 if self.app.working else calm + 1
            time.sleep(0.03 * self.app.working)

    def match(
        self,
        monsters: list[Monster],
        real_dice: bool = False,
        extra: int = 0,
        bots: dict[int, str] | None = None,
    ) -> MatchScene:
        entrants = [Entrant(*pair) for pair in zip(self.players, monsters, strict=False)]
        entrants[-1] = replace(entrants[-1], handicap=extra)
        for seat, level in (bots or {}).items():
            entrants[seat] = replace(entrants[seat], player=f"{level.capitalize()} Bot")
        self.app.go_home()
        scene = begin_match(self.app, Mayhem(entrants), real_dice, bots)
        self.app.push(scene)
        return scene

    def play(self, scene: MatchScene, actions: str, watch: bool = False) -> None:
        """Actions in the game's notation, with a bare number for a roll."""
        read = scene.session.game.read_action
        scene.act([Rolled(int(a)) if a.isdigit() else read(a) for a in actions.split(", ")])
        if scene.refusal:
            raise SystemExit(f"{actions}: {scene.refusal}")
        if not watch:
            scene.director.skip()

    def menus(self) -> Iterator[str]:
        yield "title"
        self.press("How to play")
        for page in ("Rules", "Effects", "Fine print", "Controls"):
            self.press(page)
            yield f"help-{page.split()[0].lower()}"
        self.press("Close")
        self.press("Settings")
        yield "settings"
        self.press("Done")
        self.app.settings.players = list(self.players)
        self.press("Play")
        self.key(pygame.K_TAB)
        yield "lineup"
        self.press("Change 1")
        yield "picker"
        for name in ("Back", "Add player", "Add player", "Health 2 plus", "Real dice"):
            self.press(name)
        self.press("Who 3")
        yield "who"
        self.press("Champion")
        yield "lineup-rumble"

    def duel(self) -> Iterator[str]:
        """Two monsters with charts made to reach every kind of choice."""
        faces = ["1 DAM", "Whirl: 3 DAM, spin", "Suplex: 3 DAM, throw", "Spit: 3 DAM (R)"]
        chart = tuple(map(read_face, [*faces, "Jab: step 1, 1 DAM", "Big Finish: 9 DAM"]))
        guard = tuple(map(read_face, ["-", "Block: 1 DEF"] * 3))
        scene = self.match(
            [replace(m, offense=chart, defense=guard, move=3, health=9) for m in self.monsters[2:4]]
        )
        yield "corner"
        scene.on_click(scene.ring.camera.centre)
        yield "refusal"
        self.play(scene, "a1 north, c3 south")
        yield "roll-off"
        self.play(scene, "6, 1")
        scene.on_point(scene.ring.camera.point(arrow_spot(read_pose("b2 east"))))
        yield "move"
        self.play(scene, "left")
        self.key(pygame.K_LEFT)
        yield "leave-the-ring"
        self.press("Stay in")
        scene.undo()
        self.play(scene, "forward, right, forward, 1, 1, 1, 1, forward, right, stop")
        yield "roll"
        self.play(scene, "1, 2, 2, 2", watch=True)
        self.wait(0.3)
        yield "dice"
        scene.director.skip()
        yield "diamond"
        self.key(pygame.K_c)
        self.press("Hint")
        self.settle()
        self.wait(1)
        yield "diamond-hint"
        self.key(pygame.K_c)
        self.play(scene, "+1 DAM", watch=True)
        self.wait_for(lambda: len(scene.director.display.attacks) == 2)
        self.wait(0.2)
        yield "hit"
        scene.director.skip()
        yield "spin"
        self.play(scene, "c2 south, stop, 3, 1, 1, 1")
        self.play(scene, "+1 DEF", watch=True)
        self.wait_for(lambda: scene.ring.puppets[1].height > 0.6)
        yield "ring-out"
        scene.director.skip()
        yield "put-back"
        for name in ("Card 1", "Log", "Menu"):
            self.press(name)
            yield name.split()[0].lower()
            self.app.pop()
        self.play(scene, "c2 east, stop, 1, 1, 6, 1")
        self.play(scene, "+1 DAM", watch=True)
        self.wait_for(lambda: abs(scene.ring.puppets[1].lean) > 80)
        self.wait(0.3)
        yield "knockout"
        self.wait_for(lambda: self.app.scene is not scene)
        self.wait(1.7)
        yield "result"

    def rumble(self) -> Iterator[str]:
        chart = tuple(read_face(f"{n // 2 + 1} DAM (R)") for n in range(6))
        guard = tuple(read_face(f"{n // 2} DEF") for n in range(6))
        four = [replace(m, offense=chart, defense=guard, move=3) for m in self.monsters[4:8]]
        scene = self.match(four, real_dice=True, extra=15)
        self.play(scene, "a3 east, c3 south, c1 west, a1 north, 6, 1, 1, 1, stop")
        for digit in "53421":
            self.key(ord(digit), digit)
        yield "real-dice"
        self.play(scene, "5, 3, 4, 2, 1, 6, 3, 3")
        yield "rumble"

    def coached(self) -> Iterator[str]:
        """A person who moves like a rookie, against a champion."""
        self.app.go_home()
        self.app.settings.coach = True
        self.press("Play the computer")
        yield "lineup-computer"
        scene = self.match([self.monsters[2], self.monsters[4]], bots={1: "champion"})
        self.play(scene, "a1 east")
        self.wait(4)
        self.patient = False
        yield "thinking"
        self.patient = True
        hinted = False
        while self.app.scene is scene:
            scene.director.skip()
            self.settle()
            ask, session = scene.ask, scene.session
            if isinstance(ask, AskToRoll):
                scene.roll()
            elif ask and not isinstance(ask, BotTurn):
                if isinstance(ask, AskWalk) and not hinted:
                    hinted = True
                    self.press("Hint")
                    self.settle()
                    if (hint := scene.coach.hint) and hint.pose:
                        scene.on_point(scene.ring.camera.point(arrow_spot(hint.pose)))
                    self.wait(1.5)
                    yield "coach-hint"
                scene.act(Bot(session.game, "rookie", 5).plan(session.state).actions)
            else:
                self.wait(1.1)
        self.wait(1)
        yield "result-computer"
        self.press("Review")
        yield "review"
        review = self.app.scene
        assert isinstance(review, ReviewScene)
        assert review.review
        costs = [each.cost for each in review.review.moments]
        swings = [abs(each.swing) * (each.seat is None) for each in review.review.moments]
        for name, sizes in (("review-mistake", costs), ("review-luck", swings)):
            review.go_to(1 + sizes.index(max(sizes)))
            yield name
        scene = self.match(self.monsters[4:8], bots={1: "rookie", 3: "perfect"})
        self.play(scene, "a3 east, c3 west, c1 west, a1 north, 6, 1, 1, 1, forward")
        self.press("Hint")
        self.wait(1.5)
        yield "coach-rumble"
        self.app.settings.coach = False

    def tournament(self) -> Iterator[str]:
        self.app.go_home()
        self.app.settings.players = list(self.players)
        self.press("Tournament")
        yield "entry-list"
        self.press("Start!")
        yield "bracket-of-four"
        self.press("New tournament")
        yield "give-up"
        self.press("Give it up")
        entries = self.app.scene
        assert isinstance(entries, EntryList)
        for level in ("rookie", "brawler", "rookie"):
            self.press("Add player")
            entries.levels[-1] = level
        entries.entrants = [
            replace(e, monster=m) for e, m in zip(entries.entrants, self.monsters, strict=False)
        ]
        yield "entry-list-of-seven"
        self.press("Start!")
        bracket = self.app.scene
        assert isinstance(bracket, Bracket)
        cup = bracket.cup
        bots = tuple(replace(each, bot="rookie") for each in cup.tournament.contestants)
        cup.tournament = replace(cup.tournament, contestants=bots)
        self.press("Play it out")
        yield "played-out"
        cup.tournament = replace(cup.tournament, results=(0, None, 1, 1, None))
        yield "bracket"
        cup.tournament = replace(cup.tournament, results=(*cup.tournament.results, 1, 0, 0))
        self.wait(2.6)
        yield "champion"
        self.press("Hooray!")
        yield "bracket-won"

    def faults(self) -> Iterator[str]:
        self.match(self.monsters[:2])
        (saves_folder() / "mayhem-torn.json").write_text('{"format": 1, "game": "may')
        self.app.go_home()
        yield "damaged-save"
        self.press("OK")
        yield "continue"
        self.press("Saved games")
        yield "saved-matches"
        first = self.monsters[0]
        scene = self.match([replace(first, look={"body": "teapot"}), replace(first, name="怪獣")])
        self.play(scene, "a1 east, c3 south")
        yield "faulty-monsters"

    def first_blow(self) -> None:
        """Two shipped monsters, as they are, at the moment a hit lands."""
        scene = self.match([self.monsters[2], self.monsters[10]])
        session = scene.session
        self.play(scene, "a1 east, c3 west, 6, 1")
        poses = read_pose("a2 east"), read_pose("b2 west")
        session.table.state = structs.replace(session.state, poses=poses, turn=7)
        scene.director.cut_to(session.state)
        self.play(scene, "stop, 6, 3, 4, 2", watch=True)

        def hit() -> object:
            if scene.ask:
                scene.act([session.game.actions(session.state)[-1]])
            return scene.director.display.attacks

        self.wait_for(hit)
        self.wait(0.17)

    def snap(self, path: Path) -> None:
        if self.patient:
            self.settle()
        else:
            self.app.scene.draw(self.app.canvas)
        surface = self.app.canvas.surface
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).save(path)
        print(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Take a picture of every screen of the window.")
    parser.add_argument("out", type=Path, nargs="?", help="the folder for the pictures")
    parser.add_argument("--size", default="1280x720", help="of the window, in pixels")
    parser.add_argument("--long-names", action="store_true", help="with the longest names allowed")
    parser.add_argument("--only", choices=PARTS, action="append", help="just this part")
    parser.add_argument("--readme", action="store_true", help="write the README's picture")
    options = parser.parse_args()
    if not (options.out or options.readme):
        parser.error("give a folder, or --readme")
    width, height = map(int, options.size.split("x"))
    with tempfile.TemporaryDirectory() as home:
        os.environ["RINGSIDE_HOME"] = home
        app = App(seed=1, size=(width, height))
        try:
            app.push(Title(app))
            tour = Tour(app, options.long_names)
            if options.out:
                parts = [getattr(tour, part)() for part in options.only or PARTS]
                for number, name in enumerate((name for part in parts for name in part), start=1):
                    tour.snap(options.out / f"{number:02}-{name}.png")
            if options.readme:
                app.notices.waiting.clear()
                tour.first_blow()
                tour.snap(README_PICTURE)
        finally:
            app.close()


if __name__ == "__main__":
    main()
