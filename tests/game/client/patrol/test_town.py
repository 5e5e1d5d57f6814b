import pytest

from game.client.patrol.town import PLACES
from rules.core.errors import RingsideError
from rules.core.storage.guarded_files import GuardedFile
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.patrol.die_sizes import written
from rules.patrol.ruleset import RULES
from tests.game.client.dungeon.adventures import (
    clicks,
    open_setup,
    parties,
    see_ending,
    setup_of,
    start_errand,
)


@pytest.fixture
def shopper(user):
    """In town, with the rulebook's 67 coins in the first purse and none in the others."""
    open_setup(user, "patrol")
    for recruit, coins in zip(user.scene.roster.going, (67, 0, 0), strict=True):
        recruit.piece.sheet.coins, recruit.piece.sheet.items = coins, ()
    user.click("Town")
    return user


def sheets():
    (party,) = parties("patrol")
    return [hero.sheet for hero in party.heroes]


def purses():
    return [sheet.coins for sheet in sheets()]


def test_training_is_paid_for_saved_at_once_and_refused_without_the_coins(shopper):
    shopper.click("Training")
    labels = {ware.id: ware.label for ware in shopper.scene.stall.wares}
    assert (labels["Sword"], labels["health"]) == ("Sword: d10 to d12", "Health: 15 to 16")
    shopper.click(labels["Sword"])
    assert "That costs 100 coins, and Astrid has 67." in shopper.words()
    shopper.click(labels["health"])
    first = sheets()[0]
    assert (first.most_health, first.coins, written(first.skills[0].size)) == (16, 17, "d10")


def test_a_thing_is_bought_passed_on_and_sold_and_each_step_can_be_undone(shopper):
    before = sheets()
    clicks(shopper, "Rope", "Share", "Give Briar Rope", "Give Briar 50 coins")
    assert (purses(), [len(sheet.items) for sheet in sheets()]) == ([7, 50, 0], [0, 1, 0])
    clicks(shopper, "hero-2", "Sell", "Rope", "Share", "Everyone", "Share coins evenly")
    assert sorted(purses()) == [20, 21, 21]
    clicks(shopper, *["undo"] * 5)
    assert sheets() == before


def test_the_wounded_are_shown_to_the_inn(user):
    open_setup(user, "patrol")
    user.scene.roster.going[1].piece.sheet.health = 4
    user.click("Set out!")
    assert "Briar could do with a night at the inn." in user.words()
    clicks(user, "To town", "Stay at the inn")
    assert [sheet.health for sheet in sheets()] == [15, 15, 15]


def test_a_purchase_that_cannot_be_saved_does_not_happen(shopper, monkeypatch):
    def full(file, data):
        raise RingsideError("cannot write: no space left on device", file.path)

    monkeypatch.setattr(GuardedFile, "write", full)
    shopper.click("Rope")
    assert "nothing has changed" in shopper.words()
    assert shopper.scene.heroes[0].sheet.coins == purses()[0] == 67


def test_what_is_bought_goes_on_the_next_adventure(shopper):
    clicks(shopper, "Rope", "Ready!", "Set out!")
    assert [item.name for item in setup_of(shopper).party[0].sheet.items] == ["Rope"]


def test_the_ending_leads_to_town_and_the_adventures_come_in_order(user):
    start_errand(user, "patrol")
    see_ending(user)
    user.keys("return")
    assert user.screen == "Town"
    home = user.scene.saved_party
    stories = shipped_adventures(RULES)
    assert len(stories) == 3
    for story in stories:
        open_setup(user, "patrol")
        assert (user.scene.destination.choice, user.scene.destination.story) == ("story", story)
        home.change(won=(*home.party.won, story.name))
    open_setup(user, "patrol")
    assert user.scene.destination.choice == "new"


def test_every_place_is_in_reach_of_the_keyboard(shopper):
    for place in PLACES:
        shopper.click(place)
        shopper.check_layout()
