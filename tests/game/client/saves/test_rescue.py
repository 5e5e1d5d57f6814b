"""Errors that nobody expected."""

import pygame
import pytest

from cad.processes import Subprocess
from game import reports
from game.cli import main as commands
from game.client import rescue
from game.client.mayhem.title_page import MayhemTitlePage
from game.client.saves import autosave
from game.client.worker import _explain
from rules.core.storage.drafts import abandoned_drafts
from rules.core.storage.folders import data_folder, saves_folder
from rules.dungeon.drafting import wording
from rules.dungeon.drafting.saving import unsaved_folder
from tests.game.client.editor.editor_user import EditorUser
from tests.game.client.user import path_of

BEGUN = "a1 north, c3 south, 6, 1"


def broken(*given, **named):
    raise ZeroDivisionError("on purpose")


def written():
    return sorted((data_folder() / "reports").glob("*.txt"))


def run(user, *keys):
    """The real loop. Each key is pressed at an apology, and the window is closed after the last."""
    app, waiting, step, met = user.app, list(keys), type(user.app).step, []

    def guided(seconds):
        if user.screen == "ErrorScreen":
            met.append(user.words())
            if waiting:
                user.keys(waiting.pop(0))
            else:
                user.click("Quit")
        elif met and not waiting and user.screen == "Title":
            met.append(user.words())
            user.send(pygame.QUIT)
        step(app, seconds)

    app.step = guided
    assert rescue.run(app)
    return met


@pytest.fixture(autouse=True)
def _no_workers(monkeypatch):
    monkeypatch.setattr("game.client.worker.Worker.poll", lambda worker: None)


def test_the_game_is_saved_and_reported_and_goes_on_from_the_title(user, capsys):
    user.match(BEGUN)
    table = user.scene.session
    table.act(table.game.read_action("forward"))  # the error comes before this step is saved
    user.scene.paint = user.scene.left = broken
    apology, title = run(user, "return")
    (report,) = written()
    for place in (apology, capsys.readouterr().err):
        assert str(report) in place
        assert "Your games are saved" in place
    for words in (
        "ZeroDivisionError: on purpose",
        "in broken",
        "Title > MatchScene",
        "pygame-ce 2",
    ):
        assert words in report.read_text()
    assert pygame.image.load(report.with_suffix(".png")).size == user.size
    assert "Continue" in title
    user.reopen()
    user.click("Continue")
    assert user.state == table.state


def test_words_just_typed_in_the_editor_are_kept(user):
    EditorUser(user)
    doc = user.scene.doc
    doc.edit(lambda draft: wording.story(draft, "name", "Typed just now"), topic="title")
    assert rescue.recover(user.app, ZeroDivisionError())
    (draft,) = abandoned_drafts(unsaved_folder(doc.rules.name))
    assert "Typed just now" in draft.read_text()


def test_a_game_that_cannot_be_saved_is_held_until_it_can(user):
    saves_folder().write_text("a file in the folder's place")
    user.match(BEGUN)
    state = user.state
    assert rescue.recover(user.app, ZeroDivisionError())
    assert "This match could not be saved" in user.words()
    saves_folder().unlink()
    user.keys("return")
    assert rescue.recover(user.app, ZeroDivisionError())
    assert "Your games are saved" in user.words()
    user.keys("return return")
    assert user.state == state


def test_a_broken_title_waits_for_a_press_each_time_and_adds_no_more_reports(user, monkeypatch):
    monkeypatch.setattr(MayhemTitlePage, "paint", broken)
    assert len(run(user, "return", "return", "return")) == 4
    assert len(written()) == 1


def test_if_even_the_apology_fails_the_window_closes_with_the_game_saved(user, monkeypatch):
    user.match(BEGUN)
    session = user.scene.session
    monkeypatch.setattr(user.app, "step", broken)
    assert not rescue.run(user.app)
    assert path_of(session).exists()


def test_an_error_in_saving_is_reported_and_the_next_save_is_tried(user, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(autosave, "save_json", broken)
        user.match(BEGUN)
        assert user.scene.at_risk()
    (notice,), (report,) = user.app.notices.told, written()
    assert str(report) in notice
    user.keys("up")
    assert user.saved().state == user.state


def test_an_error_in_a_worker_is_reported():
    process = Subprocess(_explain)
    process.send(broken)
    kind, message = process.receive()
    process.stop()
    assert kind == "failed"
    assert str(written()[0]) in message


@pytest.mark.parametrize("part", ["saves.kinds.SavedGame", "mayhem.saves.RingView"])
def test_one_save_that_breaks_the_list_keeps_nobody_from_it(user, monkeypatch, part):
    user.match(BEGUN)
    path = user.save_path()
    monkeypatch.setattr(f"game.client.{part}", broken)
    user.reopen()
    if user.screen == "Dialog":
        user.click("OK")
    user.click("Saved games")
    user.frame()
    assert user.screen == "SavedGames"
    assert str(written()[0]) in user.app.notices.told[0]
    assert path.exists()


def test_a_command_says_where_its_report_is_and_shows_no_traceback(monkeypatch, capsys):
    monkeypatch.setattr("rules.heroquest.ratings.unicodedata", None)
    with pytest.raises(SystemExit) as stop:
        commands.main(["contest", "5", "7"])
    (line,), (report,) = capsys.readouterr().err.splitlines(), written()
    assert (stop.value.code, line.endswith(str(report))) == (1, True)
    assert "read_rating" in report.read_text()


def test_a_report_that_cannot_be_kept_goes_elsewhere_or_to_stderr(tmp_path, monkeypatch, capsys):
    (data_folder() / "reports").write_text("a file in the folder's place")
    monkeypatch.setattr(reports, "gettempdir", lambda: tmp_path)
    assert reports.write_report(KeyError("first")).parent == tmp_path
    monkeypatch.setattr(reports, "gettempdir", lambda: data_folder() / "reports")
    assert "could not be saved" in reports.reported(ValueError("second"))
    assert "ValueError: second" in capsys.readouterr().err
