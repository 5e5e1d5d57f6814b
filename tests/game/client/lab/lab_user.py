"""A user in the Lab, whose workers do a job only when a test says so."""

import pickle

import pygame

from cad.figures.art import cached_art
from cad.figures.monsters import look_of
from game.client.games import SCREENS
from game.client.lab.body.catalogue import TABS
from game.client.lab.editing.document import WorkingCopy
from game.client.lab.jobs import ExportResult
from rules.mayhem.deck import shipped
from rules.mayhem.faces import read_face
from rules.mayhem.monster import Monster
from tests.game.client.user import User, widgets_by_name

OFFENSE = ("Poke: 1 DAM", "1 DAM (R)", "2 DAM", "2 DAM", "3 DAM", "4 DAM")
DEFENSE = ("-", "1 DEF", "1 DEF", "1 DEF", "2 DEF", "2 DEF")
PLAIN = Monster(
    "Plain Jane",
    6,
    3,
    tuple(map(read_face, OFFENSE)),
    tuple(map(read_face, DEFENSE)),
    look={"body": "brute", "weapon": "club"},
)


def exported(slotted=False):
    """What an export gives, with a portrait in place of its pictures."""
    png = cached_art(look_of(shipped()[0])).portrait.read_bytes()
    return ExportResult(43, "", slotted, {"As it will print": png, "From behind": png})


class QueuedWorker:
    """Stands in for a Worker: jobs lie in it until they are answered."""

    def __init__(self):
        self.jobs, self.cancels = [], 0

    @property
    def busy(self):
        return bool(self.jobs)

    @property
    def work(self):
        return self.jobs[0][0]

    def run(self, topic, work, done, failed, progress=None):
        self.jobs.append((pickle.loads(pickle.dumps(work)), done, failed, progress))

    def cancel(self):
        self.jobs.clear()
        self.cancels += 1

    def answer(self, result):
        self.jobs.pop(0)[1](result)

    def finish(self):
        self.answer(self.work())

    def fail(self, fault):
        self.jobs.pop(0)[2](fault)


def toggle_option(user, word):
    """In the popup of a trait, whose tiles go by number."""
    user.click(f"option-{user.scene.grid.items.index(word) + 1}")


class LabUser(User):
    def __init__(self, game="mayhem", real_workers=False):
        self._game, self._real_workers = game, real_workers
        super().__init__()
        if game == "mayhem":
            self.doc.history.present = WorkingCopy.on(game, PLAIN)
            self.lab.meter.follow(self.monster)

    def open(self):
        super().open()
        if not self._real_workers:
            workers = self.sculptor, self.printer, self.workshop, self.solver = [
                QueuedWorker() for _ in range(4)
            ]
            spare = iter(workers)
            self.app.new_worker = lambda *_, **__: next(spare, QueuedWorker())
        self.lab = SCREENS[self._game].open_lab(self.app)
        self.doc = self.lab.doc

    def reopen(self):
        self.app.quit()
        super().reopen()

    @property
    def monster(self):
        return self.doc.monster

    def clicks(self, *names):
        for name in names:
            self.click(name)

    def ctrl(self, letter, more=0):
        self.send(pygame.KEYDOWN, key=ord(letter), unicode="", mod=pygame.KMOD_LCTRL | more)

    def write(self, field, text):
        self.click(field)
        self.type(text)
        self.keys("return")
        self.scene.tick(0)

    def wear(self, key, word):
        """On the Body page."""
        tab = next(tab for tab in TABS if any(part.key == key for part in tab.parts))
        self.clicks(f"shelf-{tab.id}", f"part-{key}")
        for _ in range(20):
            if f"{key}-{word}" not in widgets_by_name(self.scene):
                self.click("page-next")
        self.click(f"{key}-{word}")

    def rename(self, name):
        self.click("Name & stats")
        self.write("name", name)

    def pause(self, seconds=1):
        """Long enough for the last edit to settle."""
        self.scene.tick(0)
        self.scene.tick(seconds)

    def start_from(self, name):
        self.click("open")
        self.scene.grid.go_to([each.name for each in self.scene.grid.items].index(name))
        self.click("pick")
