"""Beginning a monster, and the words that follow it."""

import pytest

from game.client.lab.mayhem.edits import EVERY_SIDE
from rules.games import GAMES
from rules.mayhem import deck
from rules.mayhem.lab.fairness import bare
from rules.mayhem.lab.fitting import texts
from rules.mayhem.lab.spares import Spare, spares
from tests.game.client.lab.lab_user import LabUser
from tests.game.client.sharing.post import carry_out

SPIDER, GHOST = {"like": "spider"}, {"like": "ghost"}


def test_the_doors_lead_back_to_where_they_were_opened_from(user):
    user.clicks("New", "back")
    assert user.scene is user.lab
    user.clicks("back", "Monster Lab")
    assert "Carry on" not in user.words()
    user.click("back")
    assert user.screen == "Title"


def test_a_new_look_gets_fair_numbers_and_fights_a_bot_in_one_click(user):
    user.click("New")
    user.lab.create({"body": "toad", "back": "none"}, "Hoppy")
    assert any(Spare.of(bare(user.monster)) in each for each in spares().values())
    user.click("Fight!")
    assert user.scene.session.game.entrants[0].monster.name == "Hoppy"
    assert list(user.scene.session.bots) == [1]


def test_it_can_be_shared_or_taken_to_another_game_before_it_is_saved(user, home):
    user.click("take-to")
    assert "Where shall Plain Jane go?" in user.words()
    user.keys("escape")
    carry_out(user, lambda: user.click("share"))
    assert [path.stem for path in (home / "prints").rglob("*.png")] == ["plain-jane"]


def test_a_friend_can_be_the_opponent(user):
    user.click("line-up")
    assert (user.scene.entrants[0].monster, user.scene.levels) == (user.monster, [None, None])


@pytest.mark.parametrize("game", GAMES)
def test_in_every_game_a_new_monster_is_named_and_its_flavour_follows_it(headless, game):
    user = LabUser(game)
    user.lab.create(GHOST)
    assert user.monster.look["body"] == "ghost"
    assert user.monster.name.split()[0] in ("Spook", "Shadow")
    assert user.monster.flavor.startswith(("Never uses the door.", "Lives under the stairs."))
    user.lab.give_body(SPIDER)
    assert user.monster.flavor.startswith(("Came up the water spout.", "Was in your bath."))
    user.app.close()


def test_what_was_drawn_or_described_is_asked_about_and_waits_behind_the_doors(user):
    user.lab.create(SPIDER, "Incy")
    user.reopen()
    user.app.go_home()
    user.clicks("Monster Lab", "Surprise me", "Stay", "Carry on")
    assert (user.scene, user.monster.name) == (user.lab, "Incy")


def test_each_word_follows_until_it_is_changed_even_after_a_save_and_a_restart(user):
    user.lab.create(SPIDER, "Incy")
    user.clicks("Save", "Moves", "face-red-6")
    user.write("move-name", "My Best")
    user.reopen()
    before = texts(user.monster)
    user.lab.give_body(GHOST)
    after = texts(user.monster)
    assert after["offense 6"] == "My Best"
    assert after["flavor"] != before["flavor"]
    assert "Boo!" in after.values() or "Wail" in " ".join(after.values())
    user.click("Undo")
    assert texts(user.monster) == before


def test_a_blank_face_is_named_while_it_does_something(user):
    user.lab.create(SPIDER, "Incy")
    die, value = EVERY_SIDE[at := 6]
    user.clicks("Moves", f"face-{die}-{value}", *["defense-minus"] * 3)
    assert user.monster.faces[at].name == ""
    user.click("defense-plus")
    assert user.monster.faces[at].name


def test_the_words_of_an_opened_monster_are_its_own(user):
    first = deck.shipped()[0]
    user.start_from(first.name)
    user.lab.give_body(GHOST)
    assert texts(user.monster) == texts(first)
