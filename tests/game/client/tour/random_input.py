"""Random input from every stop of the tour. `INPUT_SEED` in the environment varies it."""

import os
import pickle
import random
from collections import Counter
from functools import partial

import pygame
import typer

from cad.figures.art import cached_art, make_art
from cad.figures.monsters import look_of
from game.client.mayhem.thinking import jobs
from game.client.mayhem.thinking.thinker import thinker_of
from game.client.pictures.shots import Shot
from game.client.title.scene import Title
from game.client.ui.widgets.text_field import TextField
from game.client.worker import Worker
from rules.core.errors import RingsideError
from rules.mayhem import deck
from rules.mayhem.levels import QUICK_LEVELS
from tests.game.client.tour.all_walks import WALKS, import_every_screen
from tests.game.client.tour.forking import in_a_fork

SEED = os.environ.get("INPUT_SEED", "0")
EVENTS_A_STOP = 100  # or fewer, if they lead back to the title
DRAWN = 0.04  # the share of events that a picture follows, which is most of the cost
HALVES = list(WALKS)[::2], list(WALKS)[1::2]

STEERING = ["up", "down", "left", "right", "return", "space", "tab"]
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789+-=[],.",
    *("escape", "backspace", "delete", "home", "end", "page up", "page down", "f1"),
]
MODS = (0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)
TYPED = ["é", "\u0301", "\u200b", "😀", "<b>", " ", "\t", "ß", "7", "-1", "M2", '"\\', "W" * 70]
SIZES = [(1024, 640), (1100, 700), (1300, 640), (1024, 760)]


def mash(user, chance):
    """One thing that a hand might do."""
    kind, widgets = chance.random(), user.scene.widgets()

    def anywhere():
        return chance.uniform(-20, 1300), chance.uniform(-40, 760)

    def on_the_board():
        return chance.uniform(240, 960), chance.uniform(100, 580)

    typing = any(isinstance(w, TextField) and w.id == user.scene.focus for w in widgets)
    if kind < (0.4 if typing else 0.02):
        user.send(pygame.TEXTINPUT, text=chance.choice(TYPED))
    elif kind < 0.32 and widgets:
        place = chance.choice(widgets).rect
        user.click((place.x + place.w * chance.uniform(0.02, 0.98), place.centery))
    elif kind < 0.7:
        name = chance.choice(STEERING if chance.random() < 0.55 else KEYS)
        key, letter = pygame.key.key_code(name), name * (len(name) == 1)
        user.send(pygame.KEYDOWN, key=key, unicode=letter, mod=chance.choice(MODS))
        user.send(pygame.KEYUP, key=key, unicode=letter, mod=0)
    elif kind < 0.8:
        user.click(on_the_board() if user.scene.overlay or kind < 0.78 else anywhere())
    elif kind < 0.86:
        user.drag(on_the_board(), on_the_board(), chance.choice((on_the_board, anywhere))())
    elif kind < 0.9:  # a press or a release of any button, with no partner
        event = chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        user.send(event, pos=user.app.canvas.to_pixel(anywhere()), button=chance.randint(1, 3))
    elif kind < 0.95:
        user.point(anywhere())
    elif kind < 0.996:
        user.send(pygame.MOUSEWHEEL, x=0, y=chance.choice((-3, -1, 1, 3)))
    elif kind < 0.999:
        user.send(chance.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED, pygame.QUIT)))
    else:
        user.app.window.size = chance.choice(SIZES)
        user.app.step(0)


def quick_answer(work):
    """What a worker would say, if that takes no time. Pictures are borrowed; long jobs fail."""
    job = getattr(work, "func", work)
    if job is jobs.forecast or (job is jobs.bot_plan and work.args[1] in QUICK_LEVELS):
        return work()
    if job is make_art:
        return cached_art(look_of(deck.shipped()[0]))
    if isinstance(shot := getattr(job, "__self__", None), Shot):
        return bytes(4 * shot.pixels**2)
    raise RingsideError("it would take too long")


def answer_by_chance(worker, chance):
    """In place of `Worker.poll`: no process starts, and answers come late or not at all."""
    if not worker._running and worker._waiting:
        worker._running = worker._waiting.pop(next(iter(worker._waiting)))
    elif worker._running and chance.random() < 0.3:
        job, worker._running = worker._running, None
        try:
            answer = quick_answer(pickle.loads(pickle.dumps(job.work)))
        except RingsideError as error:
            job.failed(str(error))
        else:
            job.done(answer)


def check_the_save(user):
    if user.app.scenes and user.screen == "MatchScene" and not user.scene.at_risk():
        assert user.saved().state == user.state


def play(user, seed, events):
    """How many events each kind of scene took. It is for a `in_a_fork`, and puts nothing back."""
    app, chance, taken = user.app, random.Random(seed), Counter()
    typer.launch = lambda _: chance.randint(0, 1)
    Worker.poll = lambda worker: answer_by_chance(worker, chance)
    thinker_of(app).worker = app.new_worker()
    app.notices.add = app.notices.record if chance.random() < 0.9 else app.notices.add
    os.fsync = lambda _: None
    from_title = len(app.scenes) == 1
    while taken.total() < events and (from_title or app.scenes[1:]):
        taken[user.screen] += 1
        mash(user, chance)
        if not app.scenes:
            app.push(Title(app))
        seconds = chance.choice((0, 0.02, 0.1, 0.1, 1))
        if chance.random() < DRAWN:
            app.step(seconds)
            check_the_save(user)
        elif chance.random() < 0.7:  # or else two events fall within one frame
            app.advance(seconds)
    return taken


def play_from_every_stop(user, walk, counts):
    import_every_screen()  # once, and not in every branch
    for number, stop in enumerate(WALKS[walk](user)):
        user.frame(0)
        attempt = partial(play, user, f"{SEED} {walk} {number}", EVENTS_A_STOP)
        try:
            counts += in_a_fork(user, attempt)
        except AssertionError as error:
            raise AssertionError(f"from {stop}, with seed {SEED}:\n{error}") from None


def play_on_to(user, total, counts):
    """One long sitting from the title, to make up the number."""
    events = max(500, total - counts.total())
    counts += in_a_fork(user, partial(play, user, f"{SEED} {events}", events))
