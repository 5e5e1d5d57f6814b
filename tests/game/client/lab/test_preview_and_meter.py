"""The card, the figure and the meter follow the edits, and never show a stale result."""

import os
from dataclasses import replace

import pytest
from PIL import Image

from cad.figures.art import art_in, make_art
from cad.figures.monsters import look_of
from game.client.lab import jobs
from game.client.pictures import shots
from game.client.pictures.card_jobs import CardPixels, any_card
from rules.core.errors import RingsideError
from rules.mayhem import deck
from rules.mayhem.events import Die
from rules.mayhem.odds import Odds
from tests.game.client.lab.lab_user import PLAIN

OPPONENTS = deck.shipped()


def pixels(width):
    faces = {(Die.BLUE, 4): (0.5, 0.5, 0.4, 0.1)}
    return CardPixels((width, width), bytes(4 * width * width), faces)


def solve(user, scores):
    for score in scores:
        user.pause()
        user.solver.answer(Odds(score, 12, 0.04))


def test_the_meter_guesses_until_every_opponent_is_solved(user):
    solve(user, [0.9, 0.3, *[0.72] * (len(OPPONENTS) - 3)])
    assert "Just a guess about" in user.words()
    solve(user, [0.72])
    words = user.words()
    assert "guess" not in words
    assert "Too strong 70.0%" in words
    assert "4.0% draws · 12.0 turns" in words
    assert f"Best v {OPPONENTS[0].name} 90% Worst v {OPPONENTS[1].name} 30%" in words


def test_the_exact_score_survives_what_does_not_change_the_odds(user):
    solve(user, [0.5] * len(OPPONENTS))
    user.clicks("any-look", "Name & stats", "any-name", "Moves", "any-move-name")
    assert "Fair! 50.0%" in user.words()
    guessed = user.lab.meter.estimate
    user.clicks("Name & stats", "health-plus", "health-plus")
    assert "Just a guess" in user.words()
    assert user.lab.meter.estimate > guessed
    user.clicks("Undo", "Undo")
    assert "Fair! 50.0%" in user.words()


def test_quick_edits_start_no_work_until_they_stop(user):
    user.click("Name & stats")
    for _ in range(8):
        user.click("health-plus")
        user.scene.tick(0.1)
    assert not user.printer.busy
    assert not user.solver.busy
    user.pause()
    assert user.printer.work.args[0].health == user.solver.work.args[0].health == 14


def test_stale_odds_are_not_counted_and_slow_ones_are_abandoned(user):
    user.pause()
    user.clicks("Name & stats", "health-plus")
    user.solver.answer(Odds(0.5, 12, 0))
    assert user.lab.meter.results == {}
    user.pause(10)
    assert user.solver.cancels == 1
    assert user.solver.work.args[0].health == 7


def test_the_old_card_stays_until_the_right_one_comes(user):
    user.pause()
    user.printer.answer(pixels(10))
    user.scene.tick(0)
    user.clicks("Name & stats", "health-plus")
    user.pause()
    user.click("health-plus")
    user.pause()
    user.printer.answer(pixels(20))
    user.scene.tick(0)
    assert user.lab.preview.card.width == 10
    user.pause()
    user.printer.answer(pixels(30))
    user.scene.tick(0)
    assert user.lab.preview.card.width == 30
    user.click(user.lab.face_places()[Die.BLUE, 4].center)
    user.click("defense-plus")
    assert user.monster.defense[3].defense == 2


def test_the_old_figure_stays_until_the_right_one_comes(user):
    art, first = make_art(look_of(OPPONENTS[0])), user.monster
    user.pause()
    user.sculptor.answer(art)
    user.scene.tick(0)
    user.sculptor.cancel()  # it has gone on to the pictures of parts
    user.wear("body", "blob")
    user.pause()
    user.wear("body", "crab")
    user.pause()
    user.sculptor.answer(art)
    user.scene.tick(0)
    assert user.lab.preview.figure.monster == first
    assert "Growing…" in user.words()
    user.pause()
    assert user.sculptor.work.args[0]["body"] == "crab"


def test_faults_are_put_in_words_and_not_tried_for_ever(user):
    user.click("Moves")
    user.pause()
    for worker, fault in ((user.sculptor, "no clay"), (user.printer, "no ink")):
        worker.fail(fault)
    while user.solver.busy:
        user.solver.fail("no sums")
    user.pause()
    assert all(fault in user.words().lower() for fault in ("no clay", "no ink", "no sums"))
    assert not any(worker.busy for worker in (user.sculptor, user.printer, user.solver))


def test_a_cards_fault_names_the_place():
    with pytest.raises(RingsideError, match=r"^name: the card's font has no"):
        any_card(replace(PLAIN, name="怪"), None, 100, "mayhem")


def test_an_export_can_be_cancelled_and_reports_its_faults(user):
    user.clicks("Export", (5, 5))
    assert user.screen == "ProgressDialog"
    user.workshop.jobs[0][3](("Sculpting Jane", 3, 12))
    assert "Sculpting Jane" in user.words()
    user.click("Cancel")
    assert (user.screen, user.workshop.busy) == ("MayhemLab", False)
    user.click("Export")
    user.workshop.fail("the disk is full")
    assert "The disk is full." in user.words()


def test_tried_on_looks_do_not_fill_the_disk(home):
    folder, look = home / "cache" / "lab", look_of(PLAIN)
    folder.mkdir(parents=True)
    wanted = art_in(folder, look)
    for age, path in enumerate([*wanted.files, *(folder / f"{n}.png" for n in range(200))]):
        path.touch()
        os.utime(path, (age, age))
    assert jobs.figure(look) == wanted
    assert len(list(folder.iterdir())) == jobs.PICTURES_KEPT
    assert all(path.exists() for path in wanted.files)


def test_a_close_up_is_filled_by_the_face():
    look = look_of(PLAIN)
    whole, close = shots.whole(look, 40, 20)[3::4], shots.close_up(look, 40, 0)[3::4]
    assert close[20 * 40 + 20] == 255
    assert sum(close) > 1.2 * sum(whole)


def test_the_sharp_figure_stands_just_where_the_sprite_did():
    look = look_of(OPPONENTS[0])
    with Image.open(make_art(look).sprites[1]) as sprite:
        sharp = Image.frombytes("RGBA", sprite.size, shots.sharp_sprite(look, sprite.width, 1))
        assert sharp.getbbox() == pytest.approx(sprite.getbbox(), abs=2)
