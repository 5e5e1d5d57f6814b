"""Nothing is overwritten or lost without a question."""

import json
from dataclasses import replace

import pytest

from cad.figures.vocabulary.words import choices
from game.client.dialogs.folders import print_folder
from game.client.games import SCREENS
from rules.core.storage.drafts import abandoned_drafts
from rules.mayhem import deck
from rules.mayhem.monster_file import monster_toml
from tests.game.client.lab.lab_user import PLAIN, exported
from tests.rules.mayhem.builders import save_monster


def saved():
    return {monster.name: monster.health for monster in deck.LIBRARY.saved().monsters}


def feed(user):
    user.clicks("Name & stats", "health-plus")


def test_a_save_is_one_click_and_holds_the_whole_look(user, home):
    feed(user)
    user.click("Save")
    assert deck.LIBRARY.saved().monsters == [user.monster]
    assert user.monster.look.keys() == choices({}).keys()
    feed(user)
    user.click("Save")
    assert (user.screen, saved()) == ("MayhemLab", {"Plain Jane": 8})
    user.app.save_queue.finish()
    assert not list(home.glob("lab/*"))
    user.clicks("Undo", "Save")
    assert (user.screen, saved()) == ("MayhemLab", {"Plain Jane": 7})


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Cancel", {"PLAIN jane": 2}),
        ("Keep both", {"PLAIN jane": 2, "Plain Jane 2": 6}),
        ("Replace it", {"Plain Jane": 6}),
    ],
)
def test_another_monsters_file_is_replaced_only_when_asked(user, answer, expected):
    save_monster(replace(PLAIN, name="PLAIN jane", health=2))
    user.clicks("Save", answer)
    assert saved() == expected


def test_a_name_that_differs_by_an_accent_is_another_monster(user):
    save_monster(replace(PLAIN, name="Plain Jané", health=2))
    user.click("Save")
    assert (user.screen, saved()) == ("MayhemLab", {"Plain Jané": 2, "Plain Jane": 6})


@pytest.mark.parametrize("text", [monster_toml(replace(PLAIN, health=2)), "half a fi"])
def test_a_file_that_changed_elsewhere_is_not_replaced_silently(user, text):
    user.click("Save")
    deck.LIBRARY.saved_path(PLAIN).write_text(text)
    feed(user)
    user.clicks("Save", "Keep both")
    assert deck.LIBRARY.saved_path(PLAIN).read_text() == text


@pytest.mark.parametrize(
    ("answer", "names"), [("Keep both", {"Plain Jane", "Bo"}), ("Just rename", {"Bo"})]
)
def test_a_new_name_asks_about_the_old_file(user, answer, names):
    user.click("Save")
    user.rename("Bo")
    user.clicks("Save", answer)
    assert saved().keys() == names


def test_going_back_to_a_monster_that_was_replaced_shows_it_as_unsaved(user):
    user.clicks("Save", "roll")
    user.rename("Plain Jane")
    user.clicks("Save", "Replace it", "Undo", "Undo")
    assert user.monster.offense == PLAIN.offense
    assert "Not saved yet" in user.words()


def test_a_shipped_monster_is_saved_under_another_name(user):
    first = deck.shipped()[0]
    user.start_from(first.name)
    user.clicks("Save", "Yes")
    assert saved() == {f"{first.name} 2": first.health}


def test_a_hand_written_file_keeps_its_place_and_its_comments(user):
    path = deck.saved_folder() / "mine.toml"
    path.parent.mkdir(parents=True)
    path.write_text("# for Zoë\n" + monster_toml(replace(PLAIN, name="Bo")), encoding="utf-8")
    user.start_from("Bo")
    feed(user)
    user.click("Save")
    assert saved() == {"Bo": 7}
    assert path.read_text(encoding="utf-8").startswith("# for Zoë")


def test_a_monster_with_a_faulty_look_still_opens(user):
    save_monster(replace(PLAIN, name="Bo", look={"body": "trombone"}))
    user.start_from("Bo")
    assert user.monster.name == "Bo"
    assert "trombone" in user.app.notices.told[-1]


@pytest.mark.parametrize("button", ["back", "roll", "open"])
def test_unsaved_work_is_asked_about(user, button):
    feed(user)
    user.clicks(button, "Stay")
    assert (user.screen, user.monster.health) == ("MayhemLab", 7)
    user.clicks(button, "Save")
    assert saved() == {"Plain Jane": 7}
    assert user.screen == {"back": "Title", "roll": "MayhemLab", "open": "CardPicker"}[button]


def test_work_that_is_thrown_away_does_not_come_back(user):
    feed(user)
    user.clicks("back", "Don’t save")
    user.reopen()
    assert user.monster.name != "Plain Jane"


def test_unsaved_work_outlives_a_fight_and_the_window(user):
    feed(user)
    monster = user.monster
    user.click("Fight!")
    assert user.scene.session.game.entrants[0].monster == monster
    user.app.go_home()
    SCREENS["mayhem"].open_lab(user.app)
    assert user.scene.doc.monster == monster
    user.reopen()
    assert user.monster == monster
    assert "Not saved yet" in user.words()


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format": 1, "mon', "damaged"), (json.dumps({"format": 2}), "newer")]
)
def test_a_draft_that_will_not_open_is_reported_and_kept(user, home, text, cause):
    path = home / "lab" / "draft-1.json"
    path.parent.mkdir()
    path.write_text(text)
    user.reopen()
    assert cause in user.app.notices.told[-1]
    assert path.read_text() == text


def test_a_save_that_fails_says_so_and_stays(user, home):
    for name in ("monsters", "lab"):
        (home / name).write_text("a file in the way")
    feed(user)
    user.app.notices.waiting.clear()
    user.clicks("back", "Save")
    assert "It was not saved" in user.words()
    user.click("OK")
    assert user.screen == "MayhemLab"
    assert user.scene.at_risk() == "Plain Jane is not saved."


def test_an_export_asks_before_replacing_and_opens_its_folder(user, monkeypatch):
    opened = []
    monkeypatch.setattr("typer.launch", lambda folder: opened.append(folder) or 1)
    folder = print_folder(PLAIN.name)
    folder.mkdir(parents=True)
    (folder / "plain-jane-miniature.stl").write_text("mine")
    user.click("Export")
    assert not user.workshop.busy
    user.click("Replace them")
    user.workshop.answer(exported())
    user.click("Open folder")
    assert opened == [str(folder)]
    assert "would not open" in user.words()


def test_a_monster_is_deleted_only_when_asked_and_undo_brings_it_back(user):
    assert not user.widget("Delete").enabled
    user.clicks("Save", "Delete", "Keep")
    assert saved() == {"Plain Jane": 6}
    user.clicks("Delete", "Delete")
    assert (saved(), user.monster.name == "Plain Jane") == ({}, False)
    user.clicks("Undo", "Save")
    assert saved() == {"Plain Jane": 6}


@pytest.mark.parametrize(("question", "answer"), [("save", "Replace it"), ("Delete", "Delete")])
def test_what_another_window_writes_during_a_question_is_spared(user, question, answer):
    user.click("Save")
    save_monster(replace(PLAIN, health=2))
    user.click(question)
    save_monster(replace(PLAIN, health=3))
    user.click(answer)
    assert saved() == {"Plain Jane": 3}
    assert "another window" in user.words()


def test_a_draft_is_not_taken_from_a_window_that_is_still_open(user, home):
    feed(user)
    user.app.save_queue.finish()
    assert len(list((home / "lab").glob("draft-*.json"))) == 1
    assert abandoned_drafts(home / "lab") == []
