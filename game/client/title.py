"""The first screen."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, PAPER
from game.client.app import App
from game.client.mayhem import picker, shelf
from game.client.mayhem.camera import Camera
from game.client.mayhem.help import Help
from game.client.mayhem.lineup import Lineup
from game.client.mayhem.match import open_match
from game.client.mayhem.ring_view import RingView
from game.client.mayhem.saved_matches import SavedMatches
from game.client.mayhem.tournament.bracket import open_tournament
from game.client.options import Options
from game.client.ui.canvas import Canvas
from game.client.ui.dialog import Dialog
from game.client.ui.scene import Scene
from game.client.ui.widgets import Button, Widget, row
from rules.core.dice import Dice
from rules.mayhem import deck, guide
from rules.mayhem.ring import Facing, Pose

CAMERA = Camera((880, 400), 168)
MENU = FRect(80, 250, 340, 450)
POSES = (Pose(6, Facing.EAST), Pose(8, Facing.WEST), Pose(1, Facing.SOUTH))


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved: list[shelf.SavedMatch] = []
        self._stars = Dice(app.seed).shuffled(deck.shipped())
        self._ring = RingView(app.gallery, self._stars[: len(POSES)], CAMERA, numbered=False)
        self._ring.show(POSES)

    def shown(self) -> None:
        self.focus = None
        self.saved, faults = shelf.unfinished()
        if untold := [fault for fault in faults if fault not in self.app.notices.told]:
            for fault in untold:
                self.app.notices.record(fault)
            self.app.push(Dialog(self.app, "A saved match would not open", "\n\n".join(untold[:3])))

    def new_match(self) -> None:
        self.app.push(Lineup(self.app, self._stars))

    def _play_the_computer(self) -> None:
        self.app.push(Lineup.against_the_computer(self.app, self._stars))

    def _open_lab(self) -> None:
        from game.client.lab.scene import open_lab  # kept out of the wait for the title

        open_lab(self.app)

    def _ways_to_play(self) -> list[tuple[str, str, Callable[[], object]]]:
        """Each with its icon. The first is the one that Enter presses."""
        ways: list[tuple[str, str, Callable[[], object]]] = [
            (
                "New match" if self.saved else "Play",
                "person" if self.saved else "play",
                self.new_match,
            ),
            ("Play the computer", "bot", self._play_the_computer),
            ("Tournament", "cup", partial(open_tournament, self.app)),
            ("Monster Lab", "flask", self._open_lab),
        ]
        if self.saved:
            ways.insert(0, ("Continue", "play", partial(open_match, self.app, self.saved[0].path)))
        return ways

    def _extras(self) -> list[tuple[str, Callable[[], object]]]:
        app = self.app
        saved = [("Saved matches", lambda: app.push(SavedMatches(app, self.saved)))]
        return [
            *(saved if self.saved else []),
            ("How to play", lambda: app.push(Help(app))),
            ("Settings", lambda: app.push(Options(app))),
            ("Quit", app.quit),
        ]

    def widgets(self) -> list[Widget]:
        (name, icon, action), *rest = self._ways_to_play()
        place = MENU.move_to(h=76)
        hint = self.saved[0].players if self.saved else ""
        buttons: list[Widget] = [Button(name, place, action, icon=icon, main=True, hint=hint)]
        for name, icon, action in rest:
            place = MENU.move_to(y=place.bottom + 10, h=54)
            colour = GREEN if icon == "bot" else ""  # as a bot's seat is in the line-up
            buttons.append(Button(name, place, action, icon=icon, colour=colour))
        lines = [MENU.move_to(y=place.bottom + y, h=44) for y in (18, 70)]
        extras = self._extras()
        places = [*row(lines[0], len(extras) - 2, 8), *row(lines[1], 2, 8)]
        for (name, action), place in zip(extras, places, strict=True):
            keys = Help.KEYS if name == "How to play" else ()
            buttons.append(Button(name, place, action, keys=keys))
        return buttons

    def back(self) -> None:
        self.focus = "Quit"

    def update(self, seconds: float) -> None:
        for seat, puppet in enumerate(self._ring.puppets):
            puppet.height = 0.9 * max(0, math.sin(self.app.clock * 2.2 + seat * 2.1) - 0.8)
        picker.warm_up(self.app, self._stars)

    def paint(self, canvas: Canvas) -> None:
        self._ring.draw(canvas, self.app.clock)
        canvas.shout("RINGSIDE", (MENU.centerx + 12, 112), 100, GOLD)
        canvas.shout(guide.TITLE, (MENU.centerx, 198), 40, PAPER)
