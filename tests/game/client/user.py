"""Drives the window with SDL's dummy driver, by the events that a mouse and keyboard send."""

import pickle
import re
from collections import Counter
from dataclasses import replace

import pygame

from game.client.dialogs.form import FieldList
from game.client.mayhem.ring.arrows import arrow_spot
from game.client.mayhem.setup.lineup import begin_match
from game.client.mayhem.thinking.thinker import Thinker
from game.client.startup import new_app
from game.client.title.scene import Title
from game.client.ui.draw.canvas import STAGE
from game.client.window.settings import Settings, save_settings
from rules.core.dice import Rolled
from rules.core.errors import RingsideError
from rules.core.storage.folders import saves_folder
from rules.core.storage.saves import read_save
from rules.mayhem.faces import read_face
from rules.mayhem.match import Mayhem
from rules.mayhem.monster import Monster
from rules.mayhem.ring import read_pose
from rules.mayhem.state import Entrant
from rules.mayhem.storage import STORAGE

OFFENSE = ("-", "1 DAM, spin", "1 DAM, throw", "3 DAM", "step 2, 1 DAM (R)", "9 DAM")
DEFENSE = ("-", "2 DEF", "heal 1", "swap, 1 DEF", "1 DAM, push 2", "pull 1, 1 DEF, recoil 1")
TESTER = Monster("Tester", 6, 3, tuple(map(read_face, OFFENSE)), tuple(map(read_face, DEFENSE)))
# With one listed-first effect, not three, it is far quicker for bots to think about.
SIMPLER = replace(TESTER, defense=tuple(map(read_face, ("-", "2 DEF", "heal 1") * 2)))


def path_of(session):
    return session.saver.autosave.place / session.saver.part


def saves_of(game):
    return sorted(saves_folder().glob(f"{game}-*.json"))


def widgets_by_name(scene):
    """Each widget under its id, and under what a person would call it.

    That is its label, or "Delete 2" for the second with that label. In a form it is the field's
    label: "Goal", "Contest: Simple", "Penalty plus".
    """
    widgets, names, seen = scene.widgets(), {}, Counter()
    form = getattr(scene, "lines", None)
    fields = form.fields if isinstance(form, FieldList) else ()
    for widget in widgets:
        if label := getattr(widget, "label", None):
            seen[label] += 1
            names[label] = names[f"{label} {seen[label]}"] = widget
    for widget in widgets:
        if fields and (match := re.fullmatch(r"field-(\d+)(?:-(\d+)|-(\w+))?", widget.id)):
            number, option, step = match.groups()
            rest = f": {widget.label}" if option else f" {step}" if step else ""
            names[fields[int(number) - 1].label + rest] = widget
    return names | {widget.id: widget for widget in widgets}


class ManualWorker:
    """Stands in for the thinker's process, and does its job only when told to."""

    def __init__(self):
        self.job, self.started = None, False

    @property
    def busy(self):
        return self.job is not None

    def run(self, topic, work, done, failed, progress=None):
        self.job, self.started = (pickle.dumps(work), done, failed), True

    def retire(self):
        self.started = self.busy

    def cancel(self):
        self.job = None

    def finish(self, fault=None):
        if self.job:
            (work, done, failed), self.job = self.job, None
            try:
                if fault:
                    raise RingsideError(fault)
                answer = pickle.loads(work)()
            except RingsideError as error:
                failed(str(error))
            else:
                done(pickle.loads(pickle.dumps(answer)))


class User:
    def __init__(self, size=(1024, 640), **settings):
        self.size = size
        if settings:
            save_settings(Settings(**settings))
        self.open()
        if "learnt" not in settings:
            self.app.settings.learnt = ["mayhem", "dungeon"]

    def open(self):
        self.app = new_app(seed=7, size=self.size)
        self.bot_worker = ManualWorker()
        self.app.shared[Thinker] = Thinker(self.bot_worker)
        self.app.push(Title(self.app))

    def reopen(self):
        self.app.close()
        self.open()

    @property
    def scene(self):
        return self.app.scene

    @property
    def screen(self):
        return type(self.scene).__name__

    @property
    def state(self):
        return self.scene.session.state

    @property
    def poses(self):
        return [pose and str(pose) for pose in self.state.poses]

    def save_path(self):
        """The file of the game in play, once it has been written."""
        self.app.save_queue.finish()
        return path_of(self.scene.session)

    def saved(self):
        return read_save(self.save_path(), STORAGE)

    def widget(self, name):
        return widgets_by_name(self.scene)[name]

    def send(self, kind, **details):
        self.app.handle(pygame.Event(kind, **details))

    def point(self, at):
        self.send(
            pygame.MOUSEMOTION, pos=self.app.canvas.to_pixel(at), rel=(0, 0), buttons=(0, 0, 0)
        )

    def click(self, target):
        at = self.widget(target).rect.center if isinstance(target, str) else target
        self.point(at)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(kind, pos=self.app.canvas.to_pixel(at), button=1)

    def drag(self, *points):
        """With the left button down from the first point to the last."""
        first, last = (self.app.canvas.to_pixel(points[n]) for n in (0, -1))
        self.point(points[0])
        self.send(pygame.MOUSEBUTTONDOWN, pos=first, button=1)
        for at in points[1:]:
            pixel = self.app.canvas.to_pixel(at)
            self.send(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(1, 0, 0))
        self.send(pygame.MOUSEBUTTONUP, pos=last, button=1)

    def click_pose(self, pose, **reach):
        self.click(self.scene.ring.camera.point(arrow_spot(read_pose(pose), **reach)))

    def keys(self, names, mod=0):
        for name in names.split():
            letter = name if len(name) == 1 else ""
            self.send(pygame.KEYDOWN, key=pygame.key.key_code(name), unicode=letter, mod=mod)

    def type(self, text):
        for letter in text:
            self.send(pygame.TEXTINPUT, text=letter)

    def frame(self, seconds=0.05):
        self.app.clock += seconds
        self.scene.tick(seconds)
        self.scene.draw(self.app.canvas)

    def watch(self):
        """Let the animation play out."""
        while self.screen == "MatchScene" and self.scene.question is None:
            self.scene.tick(0.1)

    def wait_for(self, ready, fault=None):
        """Let time pass, and the thinker answer or fail."""
        for _ in range(5000):
            if ready():
                return
            self.app.clock += 0.25
            self.scene.tick(0.25)
            self.bot_worker.finish(fault)
        raise AssertionError(f"stuck at {self.screen}")

    def wait(self, seconds):
        end = self.app.clock + seconds
        self.wait_for(lambda: self.app.clock >= end)

    @property
    def asked(self):
        return type(self.scene.question).__name__ if self.screen == "MatchScene" else self.screen

    def words(self):
        """All the text that one frame draws."""
        canvas, seen = self.app.canvas, []

        def spy(draw):
            return lambda text, *rest, **more: (seen.append(text), draw(text, *rest, **more))[1]

        canvas.text, canvas.paragraph, canvas.shout = map(
            spy, (canvas.text, canvas.paragraph, canvas.shout)
        )
        self.frame(0)
        del canvas.text, canvas.paragraph, canvas.shout
        return " ".join(seen)

    def check_layout(self):
        """Tab reaches every widget, none overlap, and it all draws."""
        widgets, reached = self.scene.widgets(), set()
        for widget in widgets:
            self.keys("tab")
            reached.add(self.scene.focus)
            assert STAGE.contains(widget.rect)
            assert len(widget.rect.collidelistall([other.rect for other in widgets])) == 1
        assert reached == {widget.id for widget in widgets if widget.enabled}
        self.frame()

    def match(self, actions="", players=("Ann", "Bob"), real_dice=False, bots=None, monster=TESTER):
        entrants = [Entrant(name, replace(monster, name=f"{name}ster")) for name in players]
        self.app.push(begin_match(self.app, Mayhem(entrants), real_dice, bots))
        if actions:
            self.arrange(actions)

    def arrange(self, actions):
        """Set a scene with actions in the game's notation; a bare number is a roll."""
        read = self.scene.session.game.read_action
        self.scene.act([Rolled(int(a)) if a.isdigit() else read(a) for a in actions.split(", ")])
        assert not self.scene.refusal
        self.watch()
