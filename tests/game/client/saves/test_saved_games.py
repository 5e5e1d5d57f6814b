import json
import shutil
from datetime import date, datetime

import pygame
import pytest

from game.client.heroquest.campaign import CAST_FILES, Campaign
from game.client.saves.screen import day_and_time
from rules.core.storage.folders import data_folder, saves_folder
from rules.games import GAMES
from tests.game.client.saves import scenarios
from tests.game.client.user import saves_of
from tests.samples import SAMPLES


def create(user, kind):
    """Gives the screen that it goes on in."""
    if kind in GAMES:
        saves_folder().mkdir(exist_ok=True)
        shutil.copy(SAMPLES / f"{kind}-save-1.json", saves_folder())
    else:
        {"cup": scenarios.Bouts, "story": scenarios.Campaign}[kind]().create(user.app)
    user.app.go_home()
    return {"mayhem": "MatchScene", "cup": "Bracket", "story": "NarratorsTable"}.get(
        kind, "AdventureScene"
    )


def press(user, name):
    """By the keyboard alone."""
    name = user.widget(name).id
    for _ in range(2 * len(user.scene.widgets())):
        if user.scene.focus != name:
            user.keys("tab")
    assert user.scene.focus == name
    user.keys("return")


def pictures(user):
    user.scene.tick(0)
    while user.scene.moving:
        user.scene.tick(0)
    return [pygame.image.tobytes(each.image, "RGB") for each in user.scene.snapshots.values()]


@pytest.mark.parametrize("kind", [*GAMES, "cup", "story"])
def test_each_kind_of_save_is_renamed_played_on_and_deleted(user, kind):
    screen = create(user, kind)
    (path,) = data_folder().rglob("*.json")
    before, played = json.loads(path.read_bytes()), path.stat().st_mtime
    press(user, "Saved games")
    press(user, "Rename 1")
    user.frame()
    user.type("  Zoë’s   game")
    user.keys("return")
    assert json.loads(path.read_bytes()) == before | {"name": "Zoë’s game"}
    assert path.stat().st_mtime == pytest.approx(played, abs=0.001)
    press(user, "Play 1")
    assert user.screen == screen
    user.app.go_home()
    user.click("Saved games")
    assert "Zoë’s game" in user.words()
    user.click("Delete 1")
    user.click("Delete")
    assert not [each for each in data_folder().rglob("*.json") if each.name != "settings.json"]
    assert not list(saves_folder().glob("*"))


def test_a_name_outlives_play_and_an_empty_one_gives_back_the_usual(user):
    create(user, "story")
    (path,) = CAST_FILES.paths()
    CAST_FILES.rename(path, "Hill folk")
    list(scenarios.Campaign().play(user.app, Campaign(user.app), 0))
    for name in ("Saved games", "Rename 1"):
        user.click(name)
    user.frame()
    assert user.scene.text == "Hill folk"
    user.keys("end" + " backspace" * 9 + " return")
    assert user.scene.items[0].title == "Narrator’s table"
    assert "name" not in json.loads(path.read_bytes())


def test_renaming_a_save_that_has_gone_says_so(user):
    create(user, "mayhem")
    for name in ("Saved games", "Rename 1"):
        user.click(name)
    saves_of("mayhem")[0].unlink()
    user.click("OK")
    assert "it is no longer there" in user.words()


def test_a_picture_shows_where_the_monsters_stand(user):
    for corners in ("a1 north, c3 south", "a1 north, c3 south", "c1 north, a3 south"):
        user.match(corners)
        user.app.go_home()
    user.click("Saved games")
    taken = pictures(user)
    assert sorted(map(taken.count, taken)) == [1, 2, 2]


def test_a_picture_shows_what_the_party_sees_and_nothing_that_is_hidden(user):
    save = json.loads((SAMPLES / "heroes-save-1.json").read_bytes())
    saves_folder().mkdir()
    foe = next(p for p in save["state"]["pieces"] if p["role"] == "monster" and p.get("fighting"))
    hidden = {"hidden": True, "known": False}
    for name, change in enumerate(({}, hidden, {"at": save["state"]["pieces"][0]["at"]})):
        foe.update(change)
        (saves_folder() / f"heroes-{name}.json").write_text(json.dumps(save))
    user.app.go_home()
    user.click("Saved games")
    taken = pictures(user)
    assert sorted(map(taken.count, taken)) == [1, 2, 2]


def test_days_are_named_as_people_name_them():
    today = date(2030, 3, 1)
    assert day_and_time(datetime(2030, 3, 1, 9, 5), today) == "Today, 09:05"
    assert day_and_time(datetime(2030, 2, 28, 23, 59), today) == "Yesterday, 23:59"
    assert day_and_time(datetime(2030, 2, 7, 18, 0), today) == "7 Feb 2030, 18:00"
