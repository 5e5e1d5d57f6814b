from collections import Counter
from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from rules.core.storage.saves import read_save
from rules.dungeon.model.actions import Remove, SetNumber
from rules.dungeon.model.adventure import Goal
from rules.dungeon.saves.storage import DungeonStorage
from rules.heroquest.characters.health import Health, Wound
from rules.heroquest.dungeon.ruleset import RULES
from rules.heroquest.dungeon.sheet import party_sheet
from rules.heroquest.results import Throw, clash
from tests.rules.heroquest.dungeon.builders import answers, facing, gauge, hero, wounds
from tests.samples import SAMPLES

SAMPLE = SAMPLES / "finale-save-1.json"
UNROLLED = "AP not set"


def finale(*others, heroes=None, **more):
    heroes = heroes or [hero(Chat="20 talk", Sword="13 fight"), hero("Bob", Sing="16 talk")]
    return facing("Boss", *others, heroes=heroes, goal=Goal("defeat", "Boss"), **more)


def ap(table, *names):
    return [gauge(table, name).value for name in names]


def test_the_heroes_open_and_a_bid_moves_the_gauges_as_the_table_says():
    table = finale().do("Ann", "Talk", "Boss")
    assert answers(table) == [
        "10 AP: determined",
        "3 AP: cautious",
        "5 AP: normal",
        "20 AP: reckless",
        "Another number",
    ]
    table.then("5 AP: normal", 1, 10)
    # 14 to resist talk, 2 for a second hero, and 12 for its lair; a critical transfers the bid.
    assert ap(table, "Ann", "Boss") == [25, 14 + 2 + 12 - 5]
    table.do("Bob", "Talk", "Boss", "8 AP: determined", 18, 2)
    assert "Opponent number 2 this round −3 = 13" in table.log
    assert (ap(table, "Bob"), table.world_view.going().name) == ([8], "Boss")


def test_the_odds_of_a_bid_are_in_ap():
    table = finale(heroes=[hero(Chat="17 talk")])
    shares = table.odds("Ann", "Talk", "Boss")
    # 17 against 14, for a bid of 9.
    counts = {"They lose 27 AP": 1, "They lose 18 AP": 21, "They lose 9 AP": 95, "Tie": 17}
    assert {label: shares[label] for label in counts} == {
        label: Fraction(n, 400) for label, n in counts.items()
    }


def test_all_at_once_has_the_odds_of_its_8000_rolls():
    table = finale("Guard", heroes=[hero(Chat="17 talk")])
    # 17 − 3 against 14 and 13, for a bid of 7; the foe that does best counts.
    counts = Counter()
    for ours, *theirs in product(range(1, 21), repeat=3):
        worst = min(
            (clash(Throw(14, ours), Throw(*each)) for each in zip((14, 13), theirs, strict=True)),
            key=lambda each: each.level,
        )
        loser = "They" if worst.level > 0 else "You"
        counts[f"{loser} lose {worst.cell.cost(7)} AP" if worst.level else "Tie"] += 1
    assert table.odds("Ann", "All at once") == {k: Fraction(n, 8000) for k, n in counts.items()}


def test_a_foe_answers_in_kind():
    table = finale(heroes=[hero()]).do("Ann", "Talk", "Boss", "3 AP: cautious", 5, 5)
    table.do("Boss", "Answer in kind", "Ann", "3 AP: cautious")
    assert "Boss: Stubborn against Ann" in table.log


def test_a_parting_shot_deepens_the_victory_and_each_degree_earns_a_point():
    table = finale("Guard").do("Ann", "Talk", "Boss", "20 AP: reckless", 2, 20)
    assert answers(table) == ["That is enough", "Parting shot", "Another number"]
    table.then("Parting shot", 2, 19)
    assert "and has −22" in table.log
    assert (table.world.won, table["Guard"].gone, table["Bob"].sheet.hero_points) == (
        True,
        "fled",
        3,
    )


def test_the_fallen_get_a_final_action_and_then_the_adventure_is_lost():
    table = finale().do("Ann", "Talk", "Boss", "20 AP: reckless", 20, 5)
    table.do("Bob", "Talk", "Boss", "16 AP: reckless", 19, 5)
    assert answers(table) == ["Get back up", "Stay down"]
    table.then("Stay down", "Stay down")
    assert (wounds(table), wounds(table, "Bob")) == (["impaired"], ["hurt"])
    assert table.world.ending == "defeat"


def test_a_final_action_brings_a_hero_back():
    table = finale().do("Ann", "Talk", "Boss", "20 AP: reckless", 20, 5)
    table.do("Bob", "End turn").do("Boss", "End turn").then("Get back up", 2, 3)
    assert ap(table, "Ann") == [20]


def test_one_who_withdraws_brings_the_fallen_out():
    table = finale().do("Ann", "Withdraw").do("Bob", "Talk", "Boss", "16 AP: reckless", 19, 5)
    table.then("Stay down")
    assert (table.world.ending, table.world.fight, party_sheet(table.world_view).showdown) == (
        "",
        None,
        None,
    )


def test_retreating_from_a_finale_has_a_price():
    table = finale().do("Ann", "Retreat")
    assert (wounds(table), wounds(table, "Bob"), party_sheet(table.world_view).alarm) == (
        ["hurt"],
        ["hurt"],
        1,
    )


def test_friends_lend_ap_and_augment():
    table = finale().do("Ann", "Lend AP", "Bob", "5 AP", 2, 10)
    assert ap(table, "Ann", "Bob") == [15, 21]
    table.do("Bob", "Help a friend", "Ann", "A sure +2").do("Boss", "End turn")
    table.do("Boss", "Answer in kind", "Ann", "3 AP: cautious", 5, 5)
    assert "Chat 20, Augment: Sing 16 (Bob) +2 = 2M" in table.log


def test_an_ability_that_helps_a_friend_no_longer_augments_its_owner():
    heroes = [hero(Chat="20 talk", Smile="18 talk"), hero("Bob", Sing="16 talk")]
    table = finale(heroes=heroes)
    for _ in ("Chat", "Smile"):
        table.do("Ann", "Help a friend", "Bob", "A sure +2")
        while (going := table.world_view.going().name) != "Ann":
            table.do(going, "End turn")
    table.do("Ann", "Talk", "Boss", "3 AP: cautious", 20, 20)
    assert "Ann: Chat 20." in table.log


def test_a_foe_has_no_gauge_until_the_first_approach_sets_its_ap():
    table = finale()
    assert not RULES.summary(table.world_view, table["Boss"]).gauges
    hints = {deed.label: deed.text for deed in RULES.deeds(table.world_view, table["Ann"])}
    assert hints["Talk"].endswith(f"start with {14 + 2 + 12} AP.")
    assert hints["Fight"].endswith(f"start with {18 + 2 + 12} AP.")
    assert ap(table.do("Ann", "Fight", "Boss", "3 AP: cautious", 20, 20), "Boss") == [32]


def nurse_and_patient(health):
    bob = hero("Bob", Sing="16 talk")
    bob.sheet.character = replace(bob.sheet.character, wounds=(Wound(health),))
    return finale(heroes=[hero(Chat="20 talk", Salves="13 heal"), bob])


def test_a_wound_that_is_tended_mends_at_once_and_for_good():
    table = nurse_and_patient(Health.IMPAIRED).do("Ann", "Tend a wound", "Bob", 5, 19)
    assert "Healing the impaired 14" in table.log
    assert RULES.summary(table.world_view, table["Bob"]).conditions == [UNROLLED, "Hurt"]
    table.do("Bob", "Talk", "Boss")
    assert f"You have {16 - 1} AP." in table.game.prompt(table.state)
    table.then("15 AP: reckless", 1, 20, "That is enough")
    assert wounds(table, "Bob") == ["hurt"]


def test_one_may_tend_oneself():
    table = nurse_and_patient(Health.HURT).do("Ann", "End turn")
    table.do("Bob", "Tend a wound", "Bob", 5, 19)
    assert RULES.summary(table.world_view, table["Bob"]).conditions == [UNROLLED]


def test_a_patient_left_dying_brings_nobody_out():
    table = nurse_and_patient(Health.INJURED).do("Ann", "Tend a wound", "Bob", 20, 1)
    table.do("Boss", "Answer in kind", "Ann", "14 AP: determined", 5, 20, "Stay down")
    assert (wounds(table, "Bob"), table.world.ending) == (["dying"], "defeat")


def test_several_foes_can_be_taken_on_at_once_or_one_by_one():
    table = finale("Guard").do("Ann", "All at once", None, "3 AP: cautious", 5, 5, 5)
    assert "Chat 20, 2 opponents at once −3 = 17" in table.log
    table.do("Bob", "Talk: Guard", "Guard", "16 AP: reckless", 2, 19)
    assert table["Guard"].gone
    assert party_sheet(table.world_view).showdown


def test_the_narrator_may_give_a_point_or_remove_a_hero_midway():
    table = finale(refereed=True).act(SetNumber(0, "hero_points", 1))
    table.do("Ann", "Talk", "Boss", "3 AP: cautious", 6, 5, "Spend a hero point")
    assert (table["Ann"].sheet.hero_points, ap(table, "Ann")) == (0, [23])
    assert party_sheet(table.act(Remove(1)).world_view).showdown.pieces == (0, table["Boss"].id)


def test_a_save_from_the_middle_of_a_finale_still_opens():
    table = read_save(SAMPLE, DungeonStorage(RULES))
    view = table.game.world_view(table.state)
    assert [RULES.summary(view, view[n]).gauges[0].value for n in (0, 2)] == [25, 23]
    assert view.going().name == "Bob"
