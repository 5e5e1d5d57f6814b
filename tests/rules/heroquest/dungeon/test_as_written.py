"""Each house rule switched off, and what a person as narrator may rule."""

import pytest
from msgspec.structs import replace

from rules.core.autoplay import play_out
from rules.core.dice import Dice
from rules.core.options import usual_options
from rules.core.storage.saves import read_save
from rules.dungeon.bots import simulation
from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.game import Delve
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import SetNumber
from rules.dungeon.play.setup import Setup
from rules.dungeon.saves.party import survivors
from rules.dungeon.saves.storage import DungeonStorage
from rules.heroquest.characters.character import Ability, Follower
from rules.heroquest.characters.health import Health, Wound
from rules.heroquest.dungeon import options
from rules.heroquest.dungeon.ruleset import RULES
from rules.heroquest.dungeon.sheet import character_of, party_sheet
from tests.rules.heroquest.dungeon.builders import (
    ROLLS,
    USUAL,
    answers,
    facing,
    gauge,
    hero,
    wounds,
)
from tests.rules.heroquest.dungeon.test_finale import SAMPLE, ap, finale
from tests.rules.heroquest.dungeon.test_obstacles import FAR_DOOR


def labels(table, name):
    return [deed.label for deed in RULES.deeds(table.world_view, table[name])]


def with_(piece, **changes):
    piece.sheet.character = replace(piece.sheet.character, **changes)
    return piece


def test_as_written_has_no_house_rule_and_an_old_save_has_them_all():
    assert not usual_options(RULES.options, as_written=True)
    assert read_save(SAMPLE, DungeonStorage(RULES)).game.setup.options == USUAL


def test_a_defeat_is_final_unless_the_narrator_says_that_things_have_changed():
    table = facing("Guard", off=[options.HARD_WAY], refereed=True)
    table.do("Ann", "Talk", "Guard", 6, 5, "No wound")
    assert "The hard way" not in labels(table, "Ann")
    assert character_of(table.do("Ann", "Ask to try again", None, "No")["Ann"]).failed
    assert not character_of(table.do("Ann", "Ask to try again", None, "Yes")["Ann"]).failed


def test_every_ability_that_fits_augments():
    ann = hero(Chat="17 talk", Sing="15 talk", Joke="14 talk", Wave="13 talk")
    table = facing("Guard", heroes=[ann], off=[options.TWO_AUGMENTS]).do("Ann", "Talk", "Guard")
    assert "Sing 15 +2, Augment: Joke 14 +1, Augment: Wave 13 +1 = 1M" in table.log


def test_a_victory_wins_no_ally_and_no_hero_point():
    table = facing("Guard", off=[options.ALLIES, options.EARNED_POINTS])
    table.do("Ann", "Talk", "Guard", *ROLLS["major victory"])
    assert (table["Guard"].gone, table["Ann"].sheet.hero_points) == ("left behind", 0)


@pytest.mark.parametrize(("off", "left"), [([], ["impaired"]), ([options.NURSING], ["injured"])])
def test_a_week_mends_no_injury_and_nothing_raises_the_dead(off, left):
    dead, bite = (Wound(Health.DEAD),), (Ability("Bite", 13),)
    pack = Follower("Rex", bite, sidekick=True, wounds=dead), Follower("Al", bite, wounds=dead)
    ann = with_(hero(), wounds=(Wound(Health.INJURED),), followers=pack)
    after = character_of(survivors(facing(heroes=[ann], off=off).world_view)[0])
    assert [str(each.health) for each in after.wounds] == left
    assert [each.wounds for each in after.followers] == [dead, ()]


@pytest.mark.parametrize(
    ("ruling", "left"),
    [
        (["So be it"], [(Health.IMPAIRED, ("talk",))]),
        (["No wound"], []),
        (["Something else", "Hurt", "Everything"], [(Health.HURT, ())]),
    ],
)
def test_the_narrator_has_the_last_word_on_a_wound(ruling, left):
    table = facing("Guard", refereed=True).do("Ann", "Talk", "Guard", *ROLLS["minor defeat"])
    assert table.game.actor(table.state) == 1
    assert [(w.health, w.scope) for w in character_of(table.then(*ruling)["Ann"]).wounds] == left


def test_first_aid_has_the_healers_modifiers_and_is_given_once():
    ann = with_(hero(Herbs="18 heal"), wounds=(Wound(Health.IMPAIRED),))
    table = facing(heroes=[ann]).set("Ann", modifier=-10).do("Ann", "First aid", "Ann", 2, 19)
    assert "Herbs 18, Impaired, 10% −2, Circumstances −10 = 6" in table.log
    assert wounds(table) == ["hurt"]
    assert table.refusal("Ann", "First aid", "Ann")


def test_any_ability_can_be_trained():
    ann = hero(points=1, **{f"Knack{n}": f"{20 - n} talk" for n in range(10)})
    table = facing(heroes=[ann]).do("Ann", "Train", None, "Another ability", "Knack9 12")
    assert character_of(table["Ann"]).ability("Knack9").rating == 12


def test_a_hero_has_no_ap_gauge_until_the_first_roll_sets_it():
    table = finale()
    assert gauge(table, "Ann").label == "Health"
    table.do("Ann", "Fight", "Boss")
    assert "You have 13 AP." in table.game.prompt(table.state)
    assert ap(table.then("13 AP: reckless", 20, 20), "Ann") == [13]


@pytest.mark.parametrize(("steps", "bid"), [(["1 to 3", "1"], 1), (["19 to 20", "19"], 19)])
def test_any_number_can_be_bid(steps, bid):
    table = finale().do("Ann", "Talk", "Boss", "Another number", *steps, 5, 19)
    assert ap(table, "Boss") == [28 - bid]


def test_the_winner_divides_a_loss():
    table = finale("Guard").do("Ann", "All at once", None, "5 AP: normal", 2, 19, 19)
    assert ap(table.then("Share them out", "2 AP"), "Boss", "Guard") == [28 - 2, 13 - 3]


def test_all_declare_and_the_highest_bid_goes_first():
    table = finale(off=[options.QUICK_FINALE, options.MIGHTY_LEADER])
    table.do("Ann", "Talk", "Boss", "3 AP: cautious").do("Bob", "Talk", "Boss", "8 AP: determined")
    table.do("Boss", "Answer in kind", "Ann", "4 AP: normal")
    assert labels(table, "Bob") == ["Do as declared", "Wait", "Withdraw"]
    assert ap(table.do("Bob", "Do as declared", None, 5, 19), "Boss") == [14 - 8]
    table.do("Boss", "Do as declared", None, 5, 5)
    assert {"Do as declared", "Fight"} <= set(labels(table, "Ann"))
    assert table.do("Ann", "End turn").world.fight.round == 2


def test_the_narrator_picks_the_order_and_a_foes_approach():
    table = finale(off=[options.QUICK_FINALE], refereed=True)
    assert answers(table) == ["The highest bid", "The most daring", "The most AP"]
    table = finale(heroes=[hero(Chat="20 talk", Sword="9 fight")], refereed=True)
    table.do("Ann", "Talk", "Boss", "3 AP: cautious", 5, 5).act(SetNumber(0, "modifier", -2))
    table.do("Boss", "Another approach", "Ann", "Fight", "3 AP: cautious", 20, 20)
    assert "Boss: Fierce 18. " in table.log
    assert "Ann: Sword 9, Circumstances −2 = 7" in table.log
    table.do("Ann", "End turn").do("Boss", "Answer in kind", "Ann", "3 AP: cautious", 20, 20)
    assert "Ann: Chat 20, Circumstances −2 = 18" in table.log


def test_a_declared_bid_shrinks_with_the_ap_that_a_weaker_approach_gives():
    table = finale(off=[options.QUICK_FINALE, options.MIGHTY_LEADER], refereed=True)
    table.then("The highest bid").do("Ann", "Fight", "Boss", "3 AP: cautious").do("Bob", "End turn")
    table.do("Boss", "Answer in kind", "Ann", "18 AP: reckless")
    assert "bidding 14 (reckless)" in table.do("Boss", "By another approach", None, "Talk").log


def test_a_hero_may_wait_for_another():
    table = finale().do("Ann", "Wait", None, "Bob").do("Bob", "End turn")
    assert table.world_view.going().name == "Ann"


def test_every_foe_must_fall():
    table = finale("Guard", off=[options.LEADER_FALLS])
    table.do("Ann", "Talk", "Boss", "20 AP: reckless", 2, 20, "That is enough")
    assert table["Boss"].gone
    assert not table.world.ending
    assert table.do("Bob", "Talk", "Guard", "16 AP: reckless", 2, 19).world.won


@pytest.mark.parametrize(("answer", "start"), [("Add AP", 13 + 17), ("Stand by", 17 + 1)])
def test_a_follower_adds_ap_or_lends_an_ability(answer, start):
    ann = with_(hero(), followers=(Follower("Pip", (Ability("Drum", 17, ("talk",)),)),))
    table = finale(heroes=[ann], off=[options.FOLLOWERS_ADD_AP]).then(answer)
    assert ap(table.do("Ann", "Talk", "Boss", "3 AP: cautious", 20, 20), "Ann") == [start]


def test_the_winner_of_an_exchange_may_spend_a_hero_point():
    table = finale(heroes=[hero(points=1)], off=[options.POINTS_WHEN_LOSING])
    table.do("Ann", "Talk", "Boss", "3 AP: cautious", 5, 19, "Spend a hero point")
    assert ap(table, "Ann", "Boss") == [13 + 6, 14 - 6]


def test_leaving_is_free_if_the_foe_allows_and_a_lost_ability_is_not_tried_again():
    table = finale(off=[options.SECOND_CHANCE])
    table.do("Ann", "Talk", "Boss", "20 AP: reckless", 20, 5).do("Bob", "Retreat")
    assert (wounds(table, "Bob"), party_sheet(table.world_view).alarm) == ([], 0)
    table.walk(FAR_DOOR)
    assert party_sheet(table.world_view).showdown.terms.contestants[0].acts.ability != "Chat"


def test_a_party_whose_way_is_barred_wins_only_its_escape():
    table = finale(off=[options.SECOND_CHANCE], refereed=True).do("Ann", "Retreat", None, "No")
    table.do("Ann", "Talk", "Boss", "20 AP: reckless", 2, 20)
    assert (table.world.fight, table.world.ending, table["Boss"].gone) == (None, "", "")


def test_one_who_has_withdrawn_may_rejoin():
    table = finale().do("Ann", "Withdraw").do("Ann", "Rejoin")
    table.do("Bob", "End turn").do("Boss", "End turn").do("Boss", "End turn")
    assert table.world_view.going().name == "Ann"


def test_a_fallen_friend_is_lent_ap_or_tended_without_the_helpers_other_augments():
    def fallen():
        bob = hero("Bob", Sing="16 talk", Hum="15 talk", Herbs="13 heal")
        table = finale(heroes=[hero(Chat="20 talk"), bob])
        return table.do("Ann", "Talk", "Boss", "20 AP: reckless", 20, 19)

    assert ap(fallen().do("Bob", "Lend AP", "Ann", "5 AP", 2, 19), "Ann") == [5]
    table = fallen().do("Bob", "Tend a wound", "Ann", 2, 19)
    assert "Bob: Herbs 13. " in table.log
    assert "Ann was hurt, and is now healthy." in table.log


@pytest.mark.parametrize("seed", range(4))
def test_bots_finish_as_written_and_with_any_house_rules(seed):
    dice, kinds = Dice(seed), library.shipped(RULES)
    party = simulation.sample_party(RULES, kinds, dice, 1 + seed)
    on = frozenset(each.id for each in RULES.options if seed % 2 and dice.fraction() < 0.5)
    game = Delve(Setup(RULES, generate(RULES, kinds, seed, party=party), party, kinds, on))
    end, _ = play_out(game, [Bot(game)] * len(game.players), dice)
    assert end.world.ending


def test_with_no_hard_way_bots_go_home_from_what_they_cannot_pass():
    table = facing("Gate", off=[options.HARD_WAY]).do("Ann", "Force", "Gate", 5, 4)
    table.set("Ann", modifier=-20)
    for _ in range(8):
        if table.game.roll(table.state):
            table.then(5)
        elif not table.world.ending:
            table.act(Bot(table.game).decide(table.state))
    assert (table.world.ending, table["Gate"].gone) == ("retreat", "")
