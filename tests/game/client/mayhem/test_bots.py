import multiprocessing
import time

import pytest

from game.client.mayhem.thinking import jobs
from game.client.mayhem.thinking.thinker import Thinker, thinker_of
from rules.core.session import Session
from rules.mayhem.levels import LEVELS
from rules.mayhem.state import Phase
from tests.game.client.user import SIMPLER

PEOPLES = ("WalkQuestion", "PlaceQuestion", "DiamondQuestion", "RollQuestion", "RealDiceQuestion")


def test_the_computer_is_two_clicks_from_the_title_and_its_level_is_remembered(user):
    user.click("Play the computer")
    user.click("Fight!")
    assert (user.saved().bots, user.saved().game.players[1]) == ({1: "rookie"}, "Rookie Bot")
    user.reopen()
    for name in ("Play the computer", "seat-2-who", "Perfect", "Fight!"):
        user.click(name)
    user.reopen()
    user.click("Play the computer")
    assert user.scene.levels == [None, "perfect"]


def test_bots_take_any_seats_by_keys_and_keep_them_when_one_is_removed(user):
    user.keys("return tab tab return down down return")
    for name in ("add-player", "add-player", "seat-4-who", "Brawler", "seat-2-remove", "Fight!"):
        user.click(name)
    assert user.saved().bots == {0: "brawler", 2: "brawler"}
    assert user.saved().game.players == ("Brawler Bot 1", "Player 2", "Brawler Bot 2")


@pytest.mark.parametrize("levels", [("rookie", "perfect"), ("champion", "brawler"), tuple(LEVELS)])
def test_bots_alone_finish_a_match_as_it_would_be_played_out_and_keep_their_seats(user, levels):
    bots = dict(enumerate(levels))
    user.app.settings.speed = "instant"
    user.match(players=("Ann", "Bob", "Cy", "Di")[: len(levels)], bots=bots, monster=SIMPLER)
    table = user.scene.session
    twin = Session.begin(table.game, table.dice.seed)
    twin.bots = bots
    user.wait_for(lambda: user.screen == "Result")
    assert table.log == jobs.played_out(twin).log
    user.wait(1)
    user.click("Rematch!")
    user.reopen()
    user.click("Continue")
    assert user.scene.session.bots == bots


def test_a_bot_never_makes_a_persons_choice_or_starts_their_fight(user):
    user.match(bots={1: "brawler"})
    session, kinds = user.scene.session, set()
    while user.asked != "Result":
        state = user.state
        user.wait(3)
        assert user.state == state
        assert user.scene.question.seat == 0
        kinds.add(user.asked)
        if user.asked == "RollQuestion":
            user.keys("return")
        else:
            user.scene.act(thinker_of(user.app).quick_plan(session).actions)
        done = len(session.log)
        user.wait_for(lambda: user.asked in (*PEOPLES, "Result"))
        assert all(e.seat == 1 or e.action.startswith("roll") for e in session.log[done:])
    assert {"WalkQuestion", "PlaceQuestion", "RollQuestion"} <= kinds


def test_a_bot_pauses_before_it_moves_and_waits_for_the_menu(user):
    user.match("a1 north", bots={1: "rookie"})
    user.frame(0.3)
    user.bot_worker.finish()
    assert "Bob is thinking" in user.words()
    user.click("Menu")
    user.wait(5)
    user.click("Play on")
    assert user.poses[1] is None
    user.frame(1)
    assert user.poses[1].startswith("c3")


@pytest.mark.parametrize("reopened", [False, True])
def test_undo_takes_back_a_bots_answer_with_the_persons_move(user, reopened):
    user.match("a1 north", bots={1: "rookie"})
    user.wait_for(lambda: user.asked == "RollQuestion")
    if reopened:
        user.reopen()
        user.click("Continue")
    user.click("Undo")
    assert user.poses == [None, None]


def test_a_bots_own_move_cannot_be_undone(user):
    user.match(bots={0: "rookie"})
    user.wait_for(lambda: user.asked == "PlaceQuestion")
    assert not user.widget("Undo").enabled
    user.keys("backspace")
    assert "Only your own moves" in user.words()
    assert user.poses[0]


def test_an_answer_that_comes_after_an_undo_is_dropped(user):
    user.match("a1 north", bots={1: "perfect"})
    user.bot_worker.cancel()
    user.frame()
    assert b"bot_plan" in user.bot_worker.job[0]
    user.click("Undo")
    user.arrange("a3 east")
    user.bot_worker.finish()
    user.wait_for(lambda: user.poses[1])
    assert user.poses[1].startswith("c1")
    assert not user.scene.refusal


def test_a_slow_bot_can_be_hurried(user):
    user.match("a1 north", bots={1: "perfect"})
    user.frame(4)
    assert user.poses[1] is None
    user.click("Hurry up!")
    user.frame()
    assert user.poses[1]


def test_with_real_dice_people_enter_only_their_own(user):
    user.match("a1 north, c3 south, 6, 1, stop", real_dice=True, bots={1: "rookie"})
    table = user.scene.session
    user.keys("4 2")
    assert table.dice.position == 0
    user.keys("return")
    assert [entry.action for entry in table.log if entry.seat == 0][-2:] == ["roll 4", "roll 2"]
    assert table.dice.position == 2
    user.wait_for(lambda: user.asked == "RealDiceQuestion" and user.state.active == 1)
    assert "Ann, roll your red die" in user.words()
    user.keys("1")
    assert "Ann, roll your blue die" in user.words()
    user.keys("3 return")
    assert [entry.action for entry in table.log if entry.seat == 0][-2:] == ["roll 1", "roll 3"]


def test_a_thinker_that_keeps_failing_is_reported_and_the_match_ends(user):
    user.app.settings.coach = True
    user.match(bots={0: "perfect", 1: "champion"})
    table = user.scene.session
    user.wait_for(lambda: table.state.phase is Phase.OVER, fault="out of memory")
    assert len(user.app.notices.told) == 2
    assert all("out of memory" in notice for notice in user.app.notices.told)


def test_leaving_a_match_stops_its_solving_for_the_next(user):
    user.match(bots={1: "perfect"})
    user.frame()
    user.app.go_home()
    user.match(players=("Cy", "Di"), bots={1: "perfect"})
    user.frame()
    assert b"Cyster" in user.bot_worker.job[0]


def test_a_thinker_whose_process_is_killed_starts_another(user):
    worker = user.app.new_worker()
    user.app.shared[Thinker] = Thinker(worker)
    others = set(multiprocessing.active_children())
    user.match(players=("Ann", "Bob", "Cy"), bots={0: "perfect"})
    user.frame()
    worker.poll()
    (process,) = set(multiprocessing.active_children()) - others
    process.kill()
    deadline = time.monotonic() + 240
    while not user.poses[0]:
        assert time.monotonic() < deadline
        worker.poll()
        user.scene.tick(0.1)
        time.sleep(0.03)
    assert not user.app.notices.told


def test_solving_waits_until_the_cards_are_drawn(user):
    user.app.shared[Thinker] = Thinker(user.bot_worker, user.app.gallery.make_room)
    user.match(bots={0: "perfect"})
    user.frame()
    assert not user.bot_worker.busy
    for worker in user.app._workers:
        worker.cancel()
    user.scene.tick(0)
    assert user.bot_worker.busy
