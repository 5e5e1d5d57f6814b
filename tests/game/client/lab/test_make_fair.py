from dataclasses import replace

from rules.mayhem.deck import shipped
from rules.mayhem.faces import read_face
from rules.mayhem.lab.fairness import Rating
from rules.mayhem.lab.ways import Way
from rules.mayhem.odds import Odds
from tests.game.client.lab.lab_user import PLAIN


def rating(score):
    return Rating((Odds(score, 12, 0.04),) * len(shipped()))


FRAIL = Way(PLAIN, replace(PLAIN, health=4), rating(0.51))
SOFT = Way(PLAIN, replace(PLAIN, offense=(*PLAIN.offense[:5], read_face("3 DAM"))), rating(0.49))


def offer(user, *ways):
    for way in ways:
        user.solver.jobs[0][3](way)


def test_a_way_changes_nothing_until_it_is_chosen_and_can_be_undone(user):
    before = user.monster
    user.click("balance")
    offer(user, FRAIL, SOFT)
    for words in ("Less Health", "6 → 4", "Softer attacks", "4 DAM → 3 DAM"):
        assert words in user.words()
    assert user.monster == before
    user.click("way-1")
    assert (user.screen, user.monster.health) == ("MayhemLab", 4)
    assert user.lab.meter.exact == FRAIL.rating
    user.click("undo")
    assert user.monster == before


def test_a_lock_drops_the_ways_that_touch_it_and_looks_again(user):
    user.click("balance")
    offer(user, FRAIL, SOFT)
    user.click("lock-offense-6")
    assert user.scene.ways == [FRAIL]
    assert user.solver.work.args == (user.monster, {"offense 6"})
    offer(user, FRAIL)
    assert user.scene.ways == [FRAIL]
    user.click("lock-offense-6")
    assert user.solver.work.args == (user.monster, set())


def test_with_too_much_locked_it_offers_the_nearest_and_says_what_to_do(user):
    user.clicks("balance", "lock-health")
    offer(user, replace(SOFT, rating=rating(0.7)))
    user.solver.answer(None)
    for words in ("As near as it gets", "It is still too strong", "Unlock something"):
        assert words in user.words()


def test_the_search_can_be_cancelled_and_reports_its_faults(user):
    user.clicks("balance", (5, 5))
    assert user.screen == "FairPopup"
    user.click("Cancel")
    assert (user.screen, user.solver.busy) == ("MayhemLab", False)
    user.click("balance")
    user.solver.fail("the disk is full")
    assert "The disk is full." in user.words()


def test_a_fair_monster_needs_no_search(user):
    user.lab.meter.learn(PLAIN, rating(0.5))
    user.click("balance")
    assert "Already fair!" in user.words()
    assert not user.solver.busy
