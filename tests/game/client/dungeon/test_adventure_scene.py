import json
import shutil
import threading

import pygame

from game.client.saves import autosave
from rules.core.errors import RingsideError
from rules.core.storage.folders import data_folder, saves_folder
from rules.core.storage.guarded_files import GuardedFile
from rules.dungeon.saves.party import parties_folder
from rules.games import DUNGEON_GAMES
from tests.game.client.dungeon.adventures import (
    clicks,
    names,
    open_setup,
    parties,
    pick_errand,
    play_out,
    see_ending,
    setup_of,
    start_errand,
)
from tests.game.client.user import saves_of
from tests.samples import SAMPLES

TRIO = ["Elf", "Magician", "Priest"]
TERROR = 'kind = "Lizard Man", skill = 19'
MATCH = "a1 north, c3 south, 6, 1, forward, right"


def skill(heroes):
    return sum(hero.sheet.skill for hero in heroes)


def press_on(user, times):
    for _ in range(times):
        user.keys("return")
        user.frame(0.1)


def test_continue_opens_the_latest_save_of_any_game(user):
    user.match(MATCH)
    start_errand(user)
    press_on(user, 4)
    table = user.scene.session
    assert table.log
    user.reopen()
    user.keys("return")
    assert (user.scene.session.state, user.scene.session.log) == (table.state, table.log)
    user.app.go_home()
    clicks(user, "Saved games")
    assert "The Errand 2 rooms seen  ·  Elf, Magician and Priest" in user.words()
    user.click("Play 2")
    user.keys("right")
    user.reopen()
    user.keys("return")
    assert user.poses[0] == "b2 east"


def test_clearing_away_a_finished_game_spares_all_others(user):
    user.match(MATCH)
    for game in DUNGEON_GAMES:
        open_setup(user, game)
        user.click("Set out!")
    user.app.go_home()
    unfinished = sorted(saves_folder().iterdir())
    assert len(unfinished) == 1 + len(DUNGEON_GAMES)
    user.match(f"{MATCH}, forward, 1, 1, 1, 1, forward, stop, 1, 1, 6, 1, +1 DEF")
    start_errand(user)
    play_out(user)
    user.reopen()
    user.click("Saved games")
    assert len(user.scene.items) == len(unfinished)
    assert sorted(saves_folder().iterdir()) == unfinished


def test_a_damaged_save_is_reported_and_kept(user):
    start_errand(user)
    path = user.save_path()
    user.app.save_queue.finish()
    path.write_bytes(torn := path.read_bytes()[:300])
    user.reopen()
    assert f"{path}: damaged" in user.words()
    assert [kept.read_bytes() for kept in saves_folder().iterdir()] == [torn]


def test_play_goes_on_while_the_disk_is_busy_and_the_last_state_is_kept(user, monkeypatch):
    disk_free, written, write = threading.Event(), [], autosave.save_json

    def slowly(table, storage):
        assert disk_free.wait(60)
        written.append(len(table.log))
        return write(table, storage)

    monkeypatch.setattr(autosave, "save_json", slowly)
    start_errand(user)
    press_on(user, 6)
    steps = len(user.scene.session.log)
    assert steps > 1
    assert not written
    disk_free.set()
    user.reopen()
    assert written[-1] == steps
    assert len(written) <= 2


def test_a_failed_write_is_reported_and_closing_asks_first(user):
    saves_folder().write_text("a file in the folder's place")
    start_errand(user)
    user.send(pygame.QUIT)
    assert "leaving loses it" in user.words()
    (notice,) = user.app.notices.told
    assert "not being saved" in notice
    user.keys("return")
    saves_folder().unlink()
    user.send(pygame.QUIT)
    assert not user.app.scenes
    assert saves_of("heroes")


def test_the_ending_shows_its_words_and_tally_and_the_survivors_go_on(user):
    start_errand(user)
    before = skill(setup_of(user).party)
    see_ending(user)
    for words in ("Victory!", "Home in time for tea.", "Monsters slain", "Elf’s party is saved."):
        assert words in user.words()
    assert not saves_of("heroes")
    user.keys("return return")
    assert skill(setup_of(user).party) == before + 1  # for the one monster
    assert setup_of(user).adventure.name == "The Dark Dungeon"


def test_survivors_are_kept_once_if_the_window_closes_on_the_ending(user):
    start_errand(user)
    play_out(user)
    user.reopen()
    user.reopen()
    (party,) = parties()
    assert (names(party.heroes), party.won) == (TRIO, ("The Errand",))
    assert not saves_of("heroes")


def test_a_finished_save_that_lingers_never_undoes_what_came_after(user, monkeypatch):
    def locked(file):
        raise RingsideError("cannot delete", file.path)

    monkeypatch.setattr(GuardedFile, "delete", locked)
    start_errand(user)
    see_ending(user)
    user.click("Next adventure")
    pick_errand(user)
    user.click("Set out!")
    see_ending(user)
    (party,) = parties()
    assert party.won == ("The Errand",) * 2
    user.reopen()
    assert parties() == [party]


def test_the_save_stays_until_the_party_can_be_written(user):
    (data_folder() / "parties").write_text("a file in the folder's place")
    start_errand(user)
    see_ending(user)
    assert "could not be saved" in user.words()
    user.reopen()
    assert saves_of("heroes")
    (data_folder() / "parties").unlink()
    user.reopen()
    assert len(parties()) == 1


def test_a_saved_party_drops_and_takes_on_heroes_and_loses_none(user):
    start_errand(user)
    see_ending(user)
    (first,) = parties()
    clicks(user, "Home", "Saved parties", "Pick 1", "drop-1", "Add a hero", "hero-5", "party-name")
    user.type("The Brave")
    pick_errand(user)
    user.click("Set out!")
    see_ending(user)
    (party,) = parties()
    assert (party.name, names(party.heroes)) == ("The Brave", ["Magician", "Priest", "Warrior"])
    assert party.at_home == first.heroes[:1]
    clicks(user, "Next adventure", "Add a hero", "hero-1", "Set out!")
    assert setup_of(user).party[3] == first.heroes[0]


def test_a_party_that_is_out_goes_on_and_one_that_falls_stays_as_it_was(user):
    start_errand(user)
    see_ending(user)
    (before,) = parties()
    start_errand(user, pest=TERROR)
    open_setup(user)
    clicks(user, "Saved parties", "Pick 1")
    pick_errand(user)
    user.click("Set out!")
    path = user.save_path()
    open_setup(user)
    clicks(user, "Saved parties", "Go on 1")
    assert user.save_path() == path
    see_ending(user, lucky=False)
    assert "Defeated!" in user.words()
    assert [(each.heroes, each.won) for each in parties()] == [(before.heroes, before.won)]
    user.click("Try again")
    see_ending(user)
    assert [len(each.won) for each in parties()] == [2]


def test_playing_again_makes_a_second_party_and_deleting_one_asks_first(user):
    start_errand(user)
    party = setup_of(user).party
    see_ending(user)
    user.click("Play again")
    assert setup_of(user).party == party
    see_ending(user)
    assert {each.name for each in parties()} == {"Elf’s party", "Elf’s party 2"}
    clicks(user, "Next adventure", "Saved parties", "Delete 1", "Keep it")
    assert len(parties()) == 2
    clicks(user, "Delete 1", "Delete", "Close", "Set out!")
    assert [each.name for each in parties()] == ["Elf’s party"]


def test_a_survivor_whose_name_grew_past_the_limit_can_set_out_again(user):
    start_errand(user)
    user.scene.session.state.world.pieces[2].name = name = "W" * 40 + " II"
    see_ending(user)
    user.keys("return return")
    assert names(setup_of(user).party)[2] == name


def test_a_party_of_format_1_opens(user):
    folder = parties_folder(DUNGEON_GAMES["heroes"])
    folder.mkdir(parents=True)
    shutil.copy(SAMPLES / "heroes-party-1.json", folder)
    assert json.loads((folder / "heroes-party-1.json").read_text())["format"] == 1
    open_setup(user)
    clicks(user, "Saved parties", "Pick 1")
    assert [recruit.name for recruit in user.scene.roster.at_home] == ["Cy"]
    assert user.scene.destination.choice == "story"
    user.click("Set out!")
    assert setup_of(user).adventure.name == "Catch That Cake"  # since it has won the first
    assert [(h.name, h.sheet.skill) for h in setup_of(user).party] == [("Ann", 9), ("Bob", 2)]
