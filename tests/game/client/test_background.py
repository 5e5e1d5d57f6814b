"""The worker and the gallery, with real processes."""

import os
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
import pytest

from cad.figures.art import cached_art
from cad.figures.mayhem import look_of
from cad.processes import report
from cards.drawing.pdf_pictures import picture
from cards.faces.mayhem import monster_card
from game.client.worker import Worker
from rules.core.text import plain_name
from tests.game.client.user import TESTER


def until(ready, step):
    deadline = time.monotonic() + 240
    while not ready():
        assert time.monotonic() < deadline
        step()
        time.sleep(0.05)


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.cancel()


def test_a_worker_reports_results_progress_errors_and_its_own_death(worker):
    heard = []
    jobs = [
        ("sum", partial(pow, 2, 3)),
        ("sum", partial(pow, 2, 5)),
        ("progress", partial(report, "half")),
        ("refused", partial(plain_name, "")),
        ("bug", partial(divmod, 1, 0)),
        ("death", partial(os._exit, 1)),
        ("after", os.getpid),
    ]
    for topic, work in jobs:
        worker.run(topic, work, heard.append, heard.append, heard.append)
    until(lambda: not worker.busy, worker.poll)
    assert heard[:4] == [32, "half", None, "a name cannot be empty"]
    said, _, report_file = heard[4].partition("; a report is in ")
    assert "ZeroDivisionError" in said
    assert "Traceback" in Path(report_file).read_text("utf-8")
    assert heard[5] == "the background process stopped"
    assert heard[6] != os.getpid()


def test_art_arrives_later_and_the_card_is_the_one_that_prints(user):
    gallery = user.app.gallery
    assert gallery.sprite(TESTER, 0) is gallery.card(TESTER, 200) is None

    def finished():
        return gallery.card(TESTER, 200) and not user.app.working

    until(finished, partial(user.app.step, 0))
    assert len({pygame.image.tobytes(gallery.sprite(TESTER, way), "RGBA") for way in range(4)}) == 4
    printed = picture(monster_card(TESTER, cached_art(look_of(TESTER)).portrait), 200)
    middle = gallery.card(TESTER, 200).image.subsurface(10, 10, 180, 260)
    assert pygame.image.tobytes(middle, "RGBA") == printed.crop((10, 10, 190, 270)).tobytes()


def test_a_bad_look_and_an_unprintable_card_are_reported_and_still_play(user):
    user.click("Play")
    odd = replace(TESTER, name="怪獣", look={"body": "teapot"})
    user.scene.entrants[:] = [replace(entrant, monster=odd) for entrant in user.scene.entrants]
    user.click("Fight!")
    told = user.app.notices.told
    until(lambda: len(told) == 2, partial(user.app.step, 0))
    assert "teapot" in told[0]
    assert "font has no" in told[1]
    user.keys("return")
    assert "1 DAM, throw" in user.words()


def test_an_idle_worker_ends_its_process_and_starts_another_when_needed():
    worker, heard = Worker(idle_seconds=0), []
    for _ in range(2):
        worker.run("who", os.getpid, heard.append, heard.append)
        until(lambda: not (worker.busy or worker.started), worker.poll)
    assert len(set(heard)) == 2
    assert all(isinstance(pid, int) for pid in heard)
