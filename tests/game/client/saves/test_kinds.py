"""A kind of save that is made from the recipe in docs/extending.md, in a file and in a folder."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.client.games import SAVE_KINDS
from game.client.saves.kinds import SaveRegistry
from rules.core.storage.folders import saves_folder
from tests.test_docs import block

IN_A_FOLDER = {
    "diary-*.json": "diary-*/diary.json",
    "read(read_diary)": 'read(read_diary, "diary.json")',
    "as_json, self.diary)": 'as_json, self.diary), "diary.json"',
}


@pytest.fixture(params=[{}, IN_A_FOLDER], ids=["file", "folder"])
def toy(request):
    recipe, names = block("extending.md", "python", "A kind of save"), {"__name__": "diary"}
    for old, new in request.param.items():
        assert old in recipe
        recipe = recipe.replace(old, new)
    exec(recipe, names)
    return SimpleNamespace(**names)


@pytest.fixture
def register(user, toy, monkeypatch):
    def add(**changes):
        kind = replace(toy.DIARIES, **changes)
        monkeypatch.setattr("game.client.title.scene.SAVE_KINDS", [*SAVE_KINDS, kind])
        user.reopen()

    return add


def write_diary(user, toy, days):
    user.app.push(toy.DiaryScene(user.app))
    for _ in range(days):
        user.click("Next day")
    user.app.save_queue.finish()
    user.app.go_home()


def test_it_is_listed_renamed_continued_and_deleted(user, toy, register):
    register()
    write_diary(user, toy, 2)
    assert "Continue" not in user.words()
    user.click("Saved games")
    assert "Diary Day 2" in user.words()
    user.click("Rename 1")
    user.frame()
    user.type("Summer")
    user.keys("return")
    user.click("Play 1")
    user.click("Next day")
    user.app.go_home()
    (path,) = toy.FILES.paths()
    assert json.loads(path.read_bytes()) == {"format": 1, "day": 3, "name": "Summer"}
    user.click("Saved games")
    assert "Summer Diary  ·  Day 3" in user.words()
    user.click("Delete 1")
    assert "Delete this diary?" in user.words()
    user.click("Delete")
    assert not list(saves_folder().iterdir())


def test_the_title_continues_it_if_asked_to(user, toy, register):
    register(on_title=True)
    write_diary(user, toy, 2)
    user.click("Continue")
    assert user.scene.diary.day == 2


def test_only_the_finished_ones_are_cleared_away(user, toy, register):
    register(finish=lambda path, diary: diary.day > 2)
    for days in (2, 3):
        write_diary(user, toy, days)
    user.click("Saved games")
    assert [save.summary.details for save in user.scene.items] == ["Day 2"]
    assert len(list(saves_folder().iterdir())) == 1


def test_a_damaged_one_is_set_aside_and_the_rest_are_listed(user, toy):
    for _ in range(2):
        write_diary(user, toy, 1)
    damaged, whole = toy.FILES.paths()
    damaged.write_text("{")
    saves, (fault,) = SaveRegistry(user.app, [toy.DIARIES]).find_all()
    assert [save.path for save in saves] == [whole]
    assert fault.startswith(f"{damaged}: damaged")
    assert damaged.with_name(f"{damaged.name}.kept-1").read_text() == "{"


def test_it_is_read_again_only_once_it_has_changed(user, toy):
    write_diary(user, toy, 1)
    reads = []
    kind = replace(toy.DIARIES, read=lambda path: reads.append(path) or toy.read_diary(path))
    registry = SaveRegistry(user.app, [kind])
    assert registry.find_all() == registry.find_all()
    (path,) = reads
    toy.DiaryScene(user.app, path).next_day()
    (save,), _ = registry.find_all()
    assert (save.summary.details, reads) == ("Day 2", [path, path])
