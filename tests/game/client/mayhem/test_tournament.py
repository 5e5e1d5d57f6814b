import json
from dataclasses import replace

import pytest

from game.client.mayhem.thinking import jobs
from game.client.mayhem.tournament.saved import SavedTournament
from rules.core.storage.folders import saves_folder
from rules.mayhem.faces import Face
from rules.mayhem.state import Entrant
from rules.mayhem.tournament import Contestant, Tournament, read_tournament
from tests.game.client.user import SIMPLER

BEGUN = "a1 east, c3 south, 1, 6, forward, forward, right, 1, 1, 1, 1, forward, stop"
FIRST_WINS, DRAW = "6, 1, 1, 1", "6, 1, 6, 1"


def begin(user, size=3, bot=None):
    entrants = (Entrant(f"P{n}", replace(SIMPLER, name=f"M{n}"), -4) for n in range(size))
    SavedTournament.begin(user.app, Tournament(tuple(Contestant(each, bot) for each in entrants)))
    user.click("Tournament")


def brackets():
    return sorted(saves_folder().glob("tournament-*/bracket.json"))


def stored():
    (path,) = brackets()
    return read_tournament(path)


def fight(user, dice):
    user.click("Fight!")
    if user.scene.session.game.sets_up_first:
        user.arrange(BEGUN.replace("a1 east, c3 south", "c3 south, a1 east"))
    else:
        user.arrange(BEGUN)
    user.arrange(dice)
    user.wait(1)


def test_the_entry_list_takes_three_to_eight_people_or_bots(user):
    for name in ("Tournament", "seat-4-remove"):
        user.click(name)
    assert "seat-1-remove" not in [widget.id for widget in user.scene.widgets()]
    for name in (
        *["add-player"] * 5,
        "seat-8-who",
        "Champion",
        "seat-7-health-plus",
        "seat-6-monster",
        "pick",
    ):
        user.click(name)
    assert "Add player" not in user.words()
    user.click("Start!")
    players = {each.entrant.player: each for each in stored().contestants}
    assert len(players) == len({each.entrant.monster for each in players.values()}) == 8
    assert (players["Champion Bot"].bot, players["Player 7"].entrant.handicap) == ("champion", 1)


def test_a_draw_is_fought_again_and_the_champion_is_celebrated(user):
    begin(user)
    fight(user, DRAW)
    user.click("Fight it again")
    assert "Next · 1 draw" in user.words()
    for _ in range(2):
        fight(user, FIRST_WINS)
        user.click("To the bracket")
    user.wait(1)
    assert "P0 and M0 win the Ringside Cup!" in user.words()
    assert "Beat P1" in user.words()
    assert stored().results == (None, 0, 0)
    assert [path.name for path in brackets()[0].parent.iterdir()] == ["bracket.json"]


def test_a_bout_in_progress_survives_quitting(user):
    begin(user)
    user.click("Fight!")
    user.arrange(BEGUN)
    state = user.state
    user.reopen()
    user.click("Tournament")
    assert "Under way" in user.words()
    user.click("Continue")
    assert user.state == state


@pytest.mark.parametrize("size", [3, 5, 8])
def test_bots_bouts_are_played_out_at_once(user, size):
    begin(user, size, "brawler")
    while user.screen == "Bracket" and not user.scene.cup.over:
        played = len(stored().results)
        user.click("Play it out")
        user.wait_for(lambda: len(stored().results) == played + 1)  # noqa: B023
        user.frame()
    assert user.screen == "Celebration"
    assert sum(result is not None for result in stored().results) == size - 1


def test_with_no_bell_a_stalemate_of_bots_can_be_settled_by_lot(user, monkeypatch):
    monkeypatch.setattr(jobs, "STALEMATE", 100)
    harmless = replace(SIMPLER, offense=(Face(),) * 6, defense=(Face(defense=9),) * 6)
    bots = tuple(Contestant(Entrant(f"P{n}", harmless), "brawler") for n in range(3))
    SavedTournament.begin(user.app, Tournament(bots, None))
    user.click("Tournament")
    for answer, results in (("Not now", 0), ("Draw lots", 1)):
        user.click("Play it out")
        user.wait_for(lambda: user.screen == "Dialog")
        user.click(answer)
        assert len(stored().results) == results
    assert user.widget("Play it out").enabled


def test_bots_can_be_watched_and_a_failure_to_play_out_leaves_that_open(user):
    begin(user, bot="rookie")
    user.click("Play it out")
    user.wait_for(lambda: user.screen == "Dialog", fault="no room")
    user.click("OK")
    user.click("Watch")
    user.wait_for(lambda: user.screen == "Result")
    user.wait(1)
    user.keys("return")
    assert len(stored().results) == 1


def test_a_new_tournament_leaves_an_unfinished_one_among_the_saves(user):
    begin(user)
    old = brackets()
    for name in ("New tournament", "Back"):
        user.click(name)
    assert brackets() == old
    for name in ("New tournament", "Start!"):
        user.click(name)
    assert sorted(len(read_tournament(path).contestants) for path in brackets()) == [3, 4]


def test_a_damaged_bracket_is_reported_and_kept(user):
    begin(user)
    (path,) = brackets()
    path.write_bytes(torn := path.read_bytes()[:200])
    user.reopen()
    user.click("Tournament")
    assert f"{path}: damaged" in user.words()
    user.click("OK")
    user.click("Start!")
    assert path.with_name("bracket.json.kept-1").read_bytes() == torn


def test_a_damaged_bout_is_kept_and_starts_again_and_a_newer_one_is_left(user):
    begin(user)
    user.click("Fight!")
    path = user.save_path()
    path.write_text("{")
    user.reopen()
    user.click("Tournament")
    assert "The bout starts again" in user.words()
    user.click("OK")
    user.click("Fight!")
    assert path.with_name(f"{path.name}.kept-1").read_text() == "{"
    user.save_path().write_text(newer := json.dumps({"format": 99}))
    user.reopen()
    for name in ("Tournament", "OK", "Fight!"):
        user.click(name)
    assert "newer Ringside" in user.words()
    assert path.read_text() == newer


def test_with_no_room_to_save_the_tournament_goes_on_and_asks_before_leaving(user):
    saves_folder().parent.mkdir(parents=True, exist_ok=True)
    saves_folder().write_text("a file in the folder's place")
    user.click("Tournament")
    user.scene.entrants[:] = [replace(each, monster=SIMPLER) for each in user.scene.entrants]
    user.click("Start!")
    fight(user, FIRST_WINS)
    user.click("To the bracket")
    user.click("Back")
    assert "could not be saved" in user.words()
    user.click("Stay")
    saves_folder().unlink()
    user.click("Back")
    assert stored().results == (0,)
