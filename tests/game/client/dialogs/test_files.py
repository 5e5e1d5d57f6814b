import os
import time

import pytest

from game.client.dialogs import file_listing
from game.client.dialogs.file_listing import PICTURES
from game.client.dialogs.files import FileDialog
from tests.game.client.dialogs.file_user import finish_jobs, folder_of_pictures


@pytest.fixture(autouse=True)
def house(tmp_path, monkeypatch):
    """The user's home folder."""
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    folder_of_pictures(tmp_path / "Pictures", 2)
    (tmp_path / "Downloads").mkdir()
    return tmp_path


def ask(user, suffixes=PICTURES):
    picked = []
    user.app.push(FileDialog(user.app, "Which?", suffixes, picked.append))
    finish_jobs(user, user.scene.worker)
    return picked


def click(user, name):
    user.click(name)
    finish_jobs(user, user.scene.worker)


def names(user):
    return [entry.path.name for entry in user.scene.grid.items]


def enter(user, text):
    user.click("path")
    user.type(str(text))
    user.keys("return")


def test_the_newest_file_of_any_usual_place_is_the_first_click(user, house):
    for age, name in enumerate(("Downloads/b.png", "Pictures/Holiday/a.HEIC", "Downloads/c.txt")):
        (house / name).write_text("damaged")
        os.utime(house / name, (time.time() + 100 * (age + 1),) * 2)
    (house / "Downloads" / ".hidden.png").touch()
    (house / "Downloads" / "gone.png").symlink_to(house / "nowhere")
    picked = ask(user)
    assert names(user) == ["a.HEIC", "b.png", "IMG_0001.JPG", "IMG_0000.JPG"]
    assert user.app.canvas.surface.get_at(
        user.app.canvas.to_pixel(user.widget("file-4").rect.center)
    )[:3] == pytest.approx((0, 120, 90), abs=4)
    user.click("file-1")
    assert (user.screen, picked) == ("Title", [house / "Pictures/Holiday/a.HEIC"])


def test_folders_are_entered_and_left_and_the_last_is_remembered(user, house):
    (house / "Pictures/Holiday/troll.stl").touch()
    ask(user, [".stl"])
    click(user, "Home")
    assert names(user) == ["Downloads", "Pictures"]
    click(user, "file-2")
    click(user, "file-1")
    user.click("file-1")
    user.reopen()
    ask(user, [".stl"])
    assert names(user) == ["troll.stl"]
    click(user, "up")
    assert names(user) == ["Holiday"]
    ask(user)
    assert user.widget("Newest").on


@pytest.mark.parametrize(
    "form", ["{}", ' "{}" ', "~/Pictures/my cat.png", "Pictures/my cat.png", ""]
)
def test_a_path_is_taken_as_people_paste_it(user, house, form):
    (cat := house / "Pictures/my cat.png").touch()
    picked = ask(user)
    enter(user, form.format(cat) or cat.as_uri())
    assert picked == [cat]


@pytest.mark.parametrize(
    ("typed", "words"),
    [("lost.png", 'called "lost.png"'), ("x" * 300, "no file"), ("notes.txt", "ends in .jpg")],
)
def test_a_wrong_path_is_explained(user, house, typed, words):
    (house / "notes.txt").touch()
    assert not ask(user)
    enter(user, typed)
    assert words in user.words()


def test_a_folder_that_cannot_be_read_says_so_and_has_a_way_out(user, house):
    ask(user)
    (house / "Downloads").rmdir()
    click(user, "Downloads")
    assert "Downloads: cannot open" in user.words()
    click(user, "up")
    assert names(user) == ["Pictures"]


def test_a_huge_folder_shows_its_newest_files_and_counts_the_rest(user, monkeypatch):
    monkeypatch.setattr(file_listing, "MOST_SHOWN", 1)
    ask(user)
    click(user, "Pictures")
    assert names(user) == ["Holiday", "IMG_0001.JPG"]
    assert "Older files not shown: 1." in user.words()


def test_a_double_click_on_a_folder_opens_nothing_inside_it(user, house):
    (house / "Pictures/Holiday/beach.png").touch()
    picked = ask(user)
    click(user, "Pictures")
    user.click("file-1")
    finish_jobs(user, user.scene.worker, seconds=0.05)
    user.click("file-1")
    assert (names(user), picked) == (["beach.png"], [])
