"""The As written switch of every game, and what the rules then say."""

import json

import pytest

from game.client.dungeon.setup.options import PlayOptions
from game.client.mayhem.setup.lineup import Lineup
from game.client.window.settings import LastSetup
from rules.core.options import Option
from rules.core.storage.folders import data_folder
from rules.core.storage.saves import read_save
from rules.games import DUNGEON_GAMES, GAMES
from tests.game.client.dungeon.adventures import clicks, open_setup, setup_of


def ids(user):
    return {widget.id for widget in user.scene.widgets()}


def help_text(user):
    return " ".join(span.text for line in user.scene.column.lines for span in line)


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_it_turns_off_exactly_the_house_rules_and_is_saved_and_remembered(user, game):
    options = DUNGEON_GAMES[game].options
    open_setup(user, game)
    user.scene.options.switches = {option.id: True for option in options}
    clicks(user, "As written", "Set out!")
    authors = {option.id for option in options if not option.house}
    saved = read_save(user.save_path(), GAMES[game].storage)
    assert setup_of(user).options == saved.game.setup.options == authors
    user.reopen()
    open_setup(user, game)
    assert (user.widget("As written").on, user.scene.options.switched_on) == (True, authors)
    user.click("As written")
    assert len(user.scene.options.switched_on) == len(options)


def test_it_belongs_to_one_game_and_locks_its_house_rules(user):
    open_setup(user, "heroes")
    clicks(user, "Options", "As written", "Running away", "The Dungeon Guy nags")
    assert user.widget("Running away").note == "House rule, off while As written"
    assert user.widget("The Dungeon Guy nags").note == "Option, usually on"
    user.click("Done")
    assert user.scene.options.switched_on == set()
    user.app.go_home()
    open_setup(user, "patrol")
    assert not user.widget("As written").on


def test_older_settings_keep_their_choices_and_the_rules_that_had_no_switch(user):
    old = {"format": 1, "musters": {"heroes": {"options": {"newcomers": False, "nagging": True}}}}
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "settings.json").write_text(json.dumps(old))
    user.reopen()
    open_setup(user, "heroes")
    assert user.scene.options.switched_on == {"nagging", "retreat"}


@pytest.mark.parametrize("count", [1, 7, 8, 12, 20])
def test_the_popup_reaches_every_option_however_many(user, monkeypatch, count):
    text = "A sentence of a rule that runs on and on. " * 4
    many = [Option(f"rule-{n}", f"A rather long label, no. {n}", text) for n in range(count)]
    monkeypatch.setattr(DUNGEON_GAMES["heroes"], "options", many)
    open_setup(user, "heroes")
    options = user.scene.options
    user.click("Options")
    for option in many:
        if f"option-{option.id}" not in ids(user):
            user.check_layout()
            user.click("page-next")
        user.click(f"option-{option.id}")
    user.check_layout()
    assert len(options.switched_on) == count


@pytest.mark.parametrize(
    ("switches", "summary", "state"),
    [
        ((), "in this game: New heroes catch up; Running away.", "on"),
        (("As written",), "This game is played as written", "off"),
    ],
)
def test_a_dungeons_rules_say_what_is_on(user, switches, summary, state):
    open_setup(user, "heroes")
    clicks(user, *switches, "Set out!")
    user.keys("r")
    assert summary in help_text(user)
    for page in ("Rules", "Exploring", "House rules"):
        user.click(page)
        assert f"house rule, {state} in this game: The party may retreat" in help_text(user)


def test_a_match_as_written_is_a_duel_to_a_knockout_with_no_handicap(user):
    clicks(user, "Play", "add-player", "seat-1-health-plus", "As written", "The bell")
    assert not ids(user) & {"add-player", "seat-1-health-plus"}
    user.click("Fight!")
    game = user.saved().game
    assert (game.bell, [each.handicap for each in game.entrants]) == (None, [0, 0])
    user.keys("r")
    user.click("House rules")
    assert str(user.words()).count("off in this game") == 3
    user.reopen()
    clicks(user, "New match", "As written")
    assert user.widget("The bell").on


def test_a_new_match_after_one_with_house_rules_is_like_it_whatever_is_remembered(user):
    user.match(players=("Ann", "Bob", "Cy"))
    user.app.settings.as_written["mayhem"] = True
    lineup = Lineup.like(user.app, user.scene.session)
    assert (lineup.as_written, lineup.bell, len(lineup.entrants)) == (False, True, 3)


@pytest.mark.parametrize("switches", [(), ("As written",)])
def test_the_next_adventure_keeps_the_rules_of_the_last(user, switches):
    open_setup(user, "heroes")
    clicks(user, *switches, "Set out!")
    last = setup_of(user)
    user.app.settings.as_written["heroes"] = True
    options = PlayOptions(user.app, last.rules, LastSetup())
    options.copy_from(last, real_dice=False)
    assert (options.switched_on, options.as_written) == (last.options, bool(switches))
    assert all(options.switches.values())


def test_a_matchs_rules_say_which_house_rules_it_has(user):
    clicks(user, "Play", "seat-1-health-plus", "Fight!")
    user.keys("r")
    user.click("House rules")
    words = str(user.words())
    assert "on in this game: When the bell" in words
    assert "on in this game: A player may start" in words
    assert "off in this game: Three or four" in words


@pytest.mark.parametrize(("switches", "turns", "extra"), [((), 15, 1), (("As written",), None, 0)])
def test_a_tournament_as_written_has_no_bell_and_no_handicap(user, switches, turns, extra):
    clicks(user, "Tournament", "seat-1-health-plus", *switches, "Start!")
    user.reopen()
    user.click("Tournament")
    cup = user.scene.cup.tournament
    assert cup.next_match()[0].turns_each == turns
    assert sum(each.entrant.handicap for each in cup.contestants) == extra
