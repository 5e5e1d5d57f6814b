from fractions import Fraction

import pytest

from rules.core.errors import RingsideError
from rules.dungeon.model.adventure import Thing
from rules.dungeon.saves.party import survivors
from rules.polyhedragon.basics.items import GHOST_ARMOUR
from rules.polyhedragon.ruleset import RULES
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, Sitting
from tests.rules.polyhedragon.builders import (
    answers,
    carried,
    facing,
    going,
    group,
    hero,
    hp,
    mapped,
    marks,
    wait,
)


@pytest.mark.parametrize(
    ("name", "die", "rolls", "total"),
    [
        ("Bryn", 4, [1, 2, 3, 4], 10),
        ("Pip", 6, [6, 5], 11),
        ("Maud", 8, [8, 7, 1], 16),
        ("Fizzwick", 10, [1], 1),
        ("Grunda", 12, [5], 17),
    ],
)
def test_each_class_rolls_its_own_dice_for_hp(name, die, rolls, total):
    table = Sitting(RULES, [name]).begin()
    for rolled in rolls:
        assert table.game.roll(table.state).sides == die
        table.then(rolled)
    assert (hp(table, name), table[name].sheet.most) == (total, total)
    assert carried(table, name) == ["Torch", "Lunch"]


def test_one_set_of_dice_means_one_of_each_class():
    twins = [hero("Thief"), hero("Thief", name="Twin")]
    with pytest.raises(RingsideError, match="one Thief"):
        Sitting(RULES, twins)
    assert len(Sitting(RULES, twins, options=["duplicates"]).world_view.heroes()) == 2


def test_heroes_go_in_order_and_then_the_monsters_once_each():
    table, order = facing("Wizard Cleric", "Goblins", "Vampire"), []
    for _ in range(5):
        order.append(going(table))
        wait(table, going(table))
    assert order == ["Wizard", "Cleric", "Goblins", "Vampire", "Wizard"]


def test_attacks_do_one_damage_but_the_fighter_rolls():
    table = facing("Cleric Fighter", "Goblins").do("Cleric", "Attack", "Goblins")
    assert hp(table, "Goblins") == 9
    assert table.odds("Fighter", "Attack", "Goblins")["3 damage"] == Fraction(1, 4)
    assert hp(table.do("Fighter", "Attack", "Goblins", 4), "Goblins") == 5


@pytest.mark.parametrize(("calling", "die"), [("Thief", 6), ("Cleric", 8), ("Wizard", 10)])
def test_the_victim_rolls_their_own_die(calling, die):
    table = wait(facing(calling, "Dog People"), calling).do("Dog People", "Attack", calling)
    assert table.game.roll(table.state).sides == die
    assert hp(table.then(die), calling) == 20 - die


def test_a_fallen_hero_sits_out_until_healed_and_all_down_is_a_loss():
    table = wait(facing("Wizard Cleric", "Troll").set("Wizard", hp=3), "Wizard", "Cleric")
    table.do("Troll", "Attack", "Wizard", 9)
    assert (hp(table, "Wizard"), going(table), marks(table, "Wizard")) == (0, "Cleric", ["Down"])
    table.do("Cleric", "Heal", "Wizard", 1).do("Troll", "Attack", "Cleric", 1)
    assert going(table) == "Wizard"
    table.set("Cleric", hp=0)
    wait(table, "Wizard").do("Troll", "Attack", "Wizard", 1)
    assert table.world.ending == "defeat"
    assert survivors(table.world_view) == ()


def test_second_wind_is_an_option():
    for options, after in (([], 0), (["second-wind"], 1)):
        table = facing("Cleric Wizard", group("Goblins", 1), options=options).set("Wizard", hp=0)
        assert hp(table.do("Cleric", "Attack", "Goblins"), "Wizard") == after


def attacked(victim, rolled, party="Fighter Wizard"):
    table = wait(facing(party, "Troll"), *party.split())
    return table.do("Troll", "Attack", victim, rolled)


def test_protection_is_declared_after_the_roll_and_its_dice_add_up():
    table = attacked("Wizard", 9).then("Spend 2 points", 3, 4)
    assert (hp(table, "Wizard"), table["Fighter"].sheet.points) == (18, 2)


def test_protection_stops_at_nothing_and_may_be_declined():
    assert hp(attacked("Fighter", 2).then("Spend 1 point", 4), "Fighter") == 20
    assert hp(attacked("Fighter", 2).then("Let it land"), "Fighter") == 18


def test_the_usual_answer_saves_a_life_and_ignores_a_scratch():
    assert answers(attacked("Wizard", 1))[0] == "Let it land"
    table = wait(facing("Fighter Wizard", "Troll").set("Wizard", hp=4), "Fighter", "Wizard")
    assert answers(table.do("Troll", "Attack", "Wizard", 7))[0] == "Spend 3 points"


def test_only_one_action_can_be_owed_and_it_is_paid():
    table = wait(facing("Fighter Wizard", "Troll", "Dog People"), "Fighter", "Wizard")
    table.do("Troll", "Attack", "Wizard", 5, "Spend next action", 2)
    table.do("Dog People", "Attack", "Wizard", 1)
    assert answers(table) == ["Let it land", "Spend 1 point"]
    assert (going(table.then("Let it land")), hp(table, "Wizard")) == ("Wizard", 16)
    assert going(wait(table, "Wizard", "Troll", "Dog People")) == "Fighter"


@pytest.mark.parametrize(("fighter_at", "asked"), [((10, 2), True), ((12, 1), False)])
def test_on_a_map_the_fighter_must_be_adjacent(fighter_at, asked):
    table = mapped("Fighter Wizard", Thing("Troll", at=(8, 4), traits={"hp": 9}))
    table.walk(FIRST_DOOR).walk(INSIDE).set("Wizard", at=(9, 3)).set("Fighter", at=fighter_at)
    wait(table, "Fighter", "Wizard").do("Troll", "Attack", "Wizard", 5)
    assert bool(table.game.question(table.state)) == asked


def test_halving_comes_first_then_armour_then_protection():
    table = facing("Fighter Barbarian", "Troll").set("Barbarian", kit=(GHOST_ARMOUR,))
    wait(table, "Fighter", "Barbarian").do("Troll", "Attack", "Barbarian", 11, "Spend 1 point", 1)
    assert hp(table, "Barbarian") == 20 - (11 // 2 - 1 - 1)


def test_the_tool_table_gives_both_rolls_even_if_they_match():
    table = Sitting(RULES, [hero("Thief")]).begin(4, 4)
    assert carried(table, "Thief") == ["Torch", "Lunch", "Grease", "Glue", "Grease", "Glue"]


@pytest.mark.parametrize(
    ("rolled", "tools"),
    [
        (1, ["Tinderbox", "Candle", "Mirror"]),
        (2, ["Rope", "Fish hook"]),
        (5, ["Ball bearings", "Clockwork mouse"]),
        (6, ["Spyglass", "Knife"]),
    ],
)
def test_the_tool_table(rolled, tools):
    table = Sitting(RULES, [hero("Thief")]).begin(rolled, 3)
    assert carried(table, "Thief")[2:] == [*tools, "Disguise"]


def test_survivors_keep_their_hp_roll_and_tools_and_get_the_rest_back():
    table = facing("Thief Fighter", "Troll", tools=["Grease", "Glue"])
    table.set("Fighter", points=1, hp=0, kit=()).do("Thief", "Use Glue", "Troll")
    table.do("Thief", "Retreat")
    again = Sitting(
        RULES, survivors(table.do("Thief", "Go home", None, "Go home").world_view)
    ).begin(2, 3)
    assert carried(again, "Thief") == ["Torch", "Lunch", "Grease", "Rope", "Fish hook", "Disguise"]
    assert carried(again, "Fighter") == ["Torch", "Lunch"]
    assert (hp(again, "Fighter"), again["Fighter"].sheet.points) == (20, 4)


def test_the_cleric_pays_half_and_heals_the_whole_roll():
    table = facing("Cleric Wizard", "Troll").set("Wizard", hp=2)
    table.do("Cleric", "Heal", "Wizard", 7, "7 to Wizard")
    assert (hp(table, "Cleric"), hp(table, "Wizard")) == (17, 9)


def test_healing_can_be_split_in_any_way_among_friends_and_undead():
    table = facing("Cleric Wizard", "Zombies").set("Wizard", hp=2)
    table.do("Cleric", "Heal", "Wizard", 8, "Split it another way", "Wizard", "3")
    table.then("Split it another way", "Cleric", "1")
    assert [hp(table, each) for each in ("Wizard", "Cleric", "Zombies")] == [5, 17, 6]


def test_healing_stops_at_the_hp_rolled_and_asks_nothing_if_there_is_enough():
    table = facing("Cleric Wizard", "Troll").set("Wizard", hp=18).do("Cleric", "Heal", "Wizard", 8)
    assert (hp(table, "Cleric"), hp(table, "Wizard"), going(table)) == (20, 20, "Wizard")


@pytest.mark.parametrize(("gets_it", "cleric", "wizard"), [("Wizard", 0, 9), ("Cleric", 8, 1)])
def test_a_cleric_who_pays_the_last_hp_still_heals(gets_it, cleric, wizard):
    table = facing("Cleric Wizard", "Troll").set("Cleric", hp=2).set("Wizard", hp=1)
    table.do("Cleric", "Heal", "Wizard", 8, f"8 to {gets_it}")
    assert (hp(table, "Cleric"), hp(table, "Wizard")) == (cleric, wizard)


def test_out_of_a_fight_the_cleric_heals_everyone_for_nothing():
    table = facing("Cleric Wizard").set("Cleric", hp=1).set("Wizard", hp=0)
    table.do("Cleric", "Heal everyone")
    assert (hp(table, "Cleric"), hp(table, "Wizard")) == (20, 20)


@pytest.mark.parametrize(("rolled", "lost"), [(1, 0), (7, 3), (12, 6)])
def test_the_barbarian_halves_weapons(rolled, lost):
    assert hp(attacked("Barbarian", rolled, "Barbarian"), "Barbarian") == 20 - lost


def test_the_barbarian_does_not_halve_spells():
    table = facing("Wizard Barbarian").do("Wizard", "Fireball", "Barbarian", 9)
    assert hp(table, "Barbarian") == 11


def test_a_frenzy_may_come_on_any_turn_but_once_a_round():
    table = wait(facing("Barbarian", group("Goblins", 20), options=["frenzy-limit"]), "Barbarian")
    assert (going(table.do("Barbarian", "Frenzy", None, 5)), hp(table, "Goblins")) == (
        "Goblins",
        15,
    )
    assert "already" in table.refusal("Barbarian", "Frenzy")
    assert not wait(table, "Goblins").refusal("Barbarian", "Frenzy")


def test_a_frenzy_is_spent_on_foes_then_friends_then_the_barbarian_unhalved():
    foes = group("Goblins", 2), group("Troll", 1)
    table = facing("Barbarian Wizard", *foes, options=["open-hp"]).set("Wizard", hp=4)
    assert table.odds("Barbarian", "Frenzy")["Spills on to the party"] == Fraction(9, 12)
    table.do("Barbarian", "Frenzy", None, 12)
    assert [hp(table, n) for n in ("Goblins", "Troll", "Wizard", "Barbarian")] == [0, 0, 0, 15]


@pytest.mark.parametrize(("answer", "left"), [("Cleric", (20, 14)), ("Healthiest first", (17, 17))])
def test_the_barbarian_chooses_among_friends(answer, left):
    table = facing("Barbarian Wizard Cleric", group("Goblins", 2))
    table.do("Barbarian", "Frenzy", None, 8, answer)
    assert (hp(table, "Wizard"), hp(table, "Cleric"), hp(table, "Barbarian")) == (*left, 20)


def test_the_barbarian_chooses_among_foes():
    table = facing("Barbarian", group("Goblins", 4), "Troll")
    table.do("Barbarian", "Frenzy", None, 11, "Troll")
    assert (hp(table, "Troll"), hp(table, "Goblins")) == (0, 3)


def test_monsters_that_were_run_from_are_rested_and_go_first():
    table = mapped("Fighter Cleric", group("Goblins")).walk(FIRST_DOOR).walk(INSIDE)
    table.do("Fighter", "Attack", "Goblins", 4).do("Cleric", "Retreat")
    assert hp(table, "Goblins") == 10
    assert going(table.walk(INSIDE)) == "Goblins"
