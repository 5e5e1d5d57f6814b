"""Sneaking, locks, traps, chasms, searching, talking, treasure, healing and rests."""

from fractions import Fraction

import pytest

from rules.dungeon.bots.bot import Bot
from rules.dungeon.model.adventure import Room
from rules.patrol.bots import between_fights
from rules.patrol.die_sizes import D8
from rules.patrol.play.chasms import ClimbAcross
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, THREE_ROOMS
from tests.rules.patrol.builders import (
    CHASM,
    at,
    deeds,
    dummy,
    going,
    hero,
    mage,
    pass_turns,
    percy,
    sit,
    wanted,
)

LOCKED = THREE_ROOMS.replace("<..+", "<..L")


def rogue(name="Al", **fields):
    return hero(name, **({"rogue": D8, "warrior": D8} | fields))


def at_the_door(heroes, *things, **more):
    return sit(heroes, *things, text=THREE_ROOMS, **more).walk(FIRST_DOOR)


@pytest.mark.parametrize(
    ("traits", "items", "chance"),
    [
        ({}, [], Fraction(5, 8)),
        ({}, ["Elven Boots"], Fraction(7, 10)),
        ({"powers": "keen"}, [], Fraction(3, 8)),
        ({"powers": "keen", "asleep": True}, [], Fraction(5, 8)),
    ],
)
def test_the_odds_of_sneaking(traits, items, chance):
    game = at_the_door([rogue(items=items)], dummy((12, 3), **traits))
    assert game.odds("Al", "Sneak past", "Dummy")["Unnoticed"] == chance


def test_a_failed_sneak_starts_a_fight_and_a_sleeper_loses_its_first_turn():
    game = at_the_door([rogue()], dummy((12, 3), asleep=True)).do("Al", "Sneak past", "Dummy", 1)
    assert (going(game), game.world.fight.round) == ("Al", 2)
    assert "That was Al’s turn for the first round." in game.log


def test_after_a_sneak_the_first_attack_is_two_sizes_better():
    game = at_the_door([rogue()], dummy((12, 3))).do("Al", "Sneak past", "Dummy", 4)
    assert wanted(game.do("Al", "Dagger", "Dummy")) == 12
    pass_turns(game.then(1), "Dummy")
    assert wanted(game.do("Al", "Dagger", "Dummy")) == 8


def test_taking_a_sleepers_treasure_needs_another_roll():
    game = at_the_door([rogue()], dummy((12, 3), asleep=True), at("Gem", (14, 1)))
    game.do("Al", "Sneak past", "Dummy", 2).walk((14, 1), 1)
    assert (game["Al"].sheet.coins, game["Dummy"].fighting) == (50, True)


def test_an_ambush_springs_when_the_party_walks_in():
    game = at_the_door([rogue()], dummy((12, 3), ambush=True))
    assert not game["Dummy"].known
    assert game.walk(INSIDE)["Dummy"].fighting


def test_each_hero_has_one_try_at_a_lock():
    game = sit([rogue(), rogue("Bo", items=["Lockpicks"])], text=LOCKED)
    assert "beaten Al" in game.do("Al", "Pick the lock", FIRST_DOOR, 3).refusal(
        "Al", "Pick the lock", FIRST_DOOR
    )
    assert wanted(game.do("Bo", "Pick the lock", FIRST_DOOR)) == 10
    assert game.then(4).world.doors[FIRST_DOOR] == "open"


def test_forcing_a_chest_hurts_until_it_opens():
    game = sit([rogue()], at("Chest", (4, 3), locked=True, holds=["Salve"])).walk((4, 3))
    assert not game["Chest"].gone
    game.do("Al", "Force the lock", (4, 3), 5).do("Al", "Force the lock", (4, 3), 6)
    sheet = game["Al"].sheet
    assert (sheet.health, sheet.coins, sheet.items[0].name) == (14, 40, "Salve")


def test_a_trap_is_dodged_and_then_disarmed():
    game = sit([rogue()], at("Pit Trap", (4, 3))).walk((4, 3), 4).walk((3, 3))
    assert game.odds("Al", "Disarm", "Pit Trap")["Disarmed"] == Fraction(3, 8)
    game.do("Al", "Disarm", "Pit Trap", 6)
    assert (game["Pit Trap"].gone, game["Al"].sheet.health) == ("disarmed", 15)


def test_a_trap_springs_on_a_failed_dodge_or_a_second_slip():
    game = sit([rogue()], at("Pit Trap", (4, 3)), at("Pit Trap", (8, 1), "Other")).walk(
        (4, 3), 3, 5
    )
    assert game["Al"].sheet.health == 10
    game.do("Al", "Search", None, 4).do("Al", "Disarm", "Other", 5).do(
        "Al", "Disarm", "Other", 5, 2
    )
    assert game["Al"].sheet.health == 8


def test_an_alarm_and_too_much_searching_bring_penniless_monsters():
    alarmed = sit([rogue()], at("Alarm Bell", (4, 3))).walk((4, 3), 1)
    rummaged = sit([rogue()]).do("Al", "Search", None, 3).do("Al", "Search", None, 3, 1)
    for game in (alarmed, rummaged):
        assert {monster.sheet.coins for monster in game.world_view.fighters()} == {0}


def sides(game):
    return [hero.at[0] > 6 for hero in game.world_view.heroes()]


def test_a_failed_jump_is_a_fall_and_nobody_crosses():
    game = sit([rogue(), rogue("Bo")], text=CHASM).do("Al", "Jump the chasm", (5, 3), 5, 4)
    assert (sides(game), game["Al"].sheet.health) == ([False, False], 11)


def test_without_a_rope_each_follower_rolls_and_all_end_up_across():
    game = sit([rogue(), rogue("Bo")], text=CHASM).do("Al", "Jump the chasm", (5, 3), 6, 2, 3)
    assert (sides(game), game["Bo"].sheet.health) == ([True, True], 12)


def test_a_rope_makes_the_climb_easy_and_brings_the_rest():
    bare = sit([rogue()], text=CHASM)
    assert bare.odds("Al", "Climb across", (5, 3))["Across"] == Fraction(5, 8) ** 2
    game = sit([rogue(), rogue("Bo", items=["Rope"])], text=CHASM)
    assert sides(game.do("Al", "Climb across", (5, 3), 2, 2)) == [True, True]
    assert sides(game.do("Bo", "Climb across", (6, 3), 2, 2)) == [False, False]


def test_a_bot_crosses_a_chasm_though_it_cannot_see_behind_the_furniture():
    game = sit([rogue()], at("Cottage", (2, 1)), text=CHASM)
    game.state.world.seen -= {(3, 0)}
    tries = [getattr(action, "deed", "") for action in between_fights.decide(game.world_view)]
    assert ClimbAcross.id in tries


def test_a_bot_crosses_a_chasm_for_a_ladder_that_it_has_not_tried():
    rooms = {3: Room(things=(at("Trapdoor", (15, 2)),))}
    sealed = CHASM.replace("+", "#")
    game = sit([rogue()], at("Ladder", (9, 1), leads_to="Trapdoor"), text=sealed, rooms=rooms)
    tries = [getattr(action, "deed", "") for action in between_fights.decide(game.world_view)]
    assert ClimbAcross.id in tries


def test_a_flier_ferries_the_party():
    game = sit([mage("Fly"), rogue()], text=CHASM).do("Mage", "Cast Fly", "Mage", 4, 2)
    assert sides(game.do("Mage", "Climb across", (5, 3))) == [True, True]


def test_after_a_fight_the_party_is_together_again():
    game = sit([rogue(), rogue("Bo")], at("Rat", (9, 3)), text=CHASM)
    assert sides(game.do("Al", "Jump the chasm", (5, 3), 6)) == [True, False]
    assert sides(game.do("Bo", "Thrown knife", "Rat", 1)) == [True, True]


@pytest.mark.parametrize(("items", "reach"), [([], 1), (["Torch"], 3), (["Torch", "Lantern"], 5)])
def test_how_far_a_hero_sees_in_the_dark(items, reach):
    game = sit([rogue(items=items)], rooms={2: Room(dark=True)})
    assert max(x for x, y in game.world.sight & game.world_view.grid.ground if y == 3) == 2 + reach


def test_coins_are_shared_and_the_player_says_who_takes_a_magic_item():
    game = sit([rogue(coins=1), percy(), rogue("Bo")], at("Chest", (9, 3), holds=["Magic Sword"]))
    game.walk((9, 3))
    assert game.game.question(game.state).choices[0].label == "Percy"
    game.then("Bo").do("Bo", "Give an item", "Al")
    assert [each.sheet.coins for each in game.world_view.heroes()] == [14, 28, 14]
    assert [len(each.sheet.items) for each in game.world_view.heroes()] == [1, 0, 0]


@pytest.mark.parametrize(("answer", "side"), [("Yes", "neutral"), ("No", "dungeon")])
def test_a_monsters_riddle(answer, side):
    sphinx = dummy((12, 3), riddle="Is it?", answers=["Yes", "No"])
    game = at_the_door([rogue()], sphinx, at("Rat", (13, 3))).do("Al", "Talk", "Dummy", answer)
    assert (game["Rat"].side, bool(game.world.fight)) == (side, side == "dungeon")


def test_a_trade_needs_the_goods_and_happens_once():
    things = at("Hungry Hermit", (5, 3)), at("Lost Pedlar", (5, 4))
    game = sit([rogue(coins=11, items=["Rations", "Rations"])], *things)
    [toll] = game.game.question(game.do("Al", "Talk", "Lost Pedlar").state).dimmed
    assert toll.hint == "Needs 12 coins (you have 11)."
    game.then("Goodbye").do("Al", "Talk", "Hungry Hermit", "Give Rations").do(
        "Al", "Talk", "Hungry Hermit"
    )
    assert [item.name for item in game["Al"].sheet.items] == ["Rations", "Scroll of Sleep"]


def test_a_bot_talks_first_and_shields_only_when_a_fight_is_in_sight():
    def choice(game):
        return game.label(Bot(game.game).decide(game.game.view(game.state, 0)))

    rooms = {1: Room(things=(at("Riddling Statue", (2, 1)),))}
    assert choice(sit([mage("Shield")], text=THREE_ROOMS, rooms=rooms)) == "Take a look"
    assert choice(sit([mage("Shield")], text=THREE_ROOMS)) == "Explore"
    assert choice(at_the_door([mage("Shield")], dummy((12, 3)))) == "Cast Shield"


def test_a_spring_keeps_until_it_is_needed():
    game = sit([rogue()], at("Healing Spring", (4, 3)))
    assert game.refusal("Al", "Take a look", "Healing Spring").endswith("needs it just now.")
    game.set("Al", health=5).do("Al", "Take a look", "Healing Spring", 4)
    assert game["Al"].sheet.health == 9


def test_healing_weakens_across_all_sources_until_a_nights_sleep():
    items = ["Healing Potion", "Salve", "Salve", "Rations", "Bedroll"]
    game = sit([mage("Heal", health=1, items=items)])
    assert wanted(game.do("Mage", "Use Healing Potion", "Mage")) == 12
    assert wanted(game.then(1).do("Mage", "Use Salve", "Mage")) == 4
    assert "healed too often" in game.then(1).refusal("Mage", "Use Salve", "Mage")
    assert wanted(game.do("Mage", "Cast Heal", "Mage", 2)) == 6
    assert wanted(game.then(1).do("Mage", "Cast Heal", "Mage", 2)) == 4
    assert game.then(1).refusal("Mage", "Cast Heal", "Mage")
    assert wanted(game.do("Mage", "Night’s sleep", None, 3)) == 8
    assert wanted(game.then(1).do("Mage", "Use Salve", "Mage")) == 6


def test_each_rest_comes_once_after_a_fight():
    game = sit([rogue(health=2, items=["Rations", "Rations", "Torch"])], at("Rat", (3, 3)))
    assert "Quick break" not in deeds(game, "Al")
    game.do("Al", "Dagger", "Rat", 1)
    assert wanted(game.do("Al", "Quick break")) == 4
    assert "Not again" in game.then(4).refusal("Al", "Quick break")
    assert wanted(game.do("Al", "Hour’s rest", None, 2)) == 6
    assert [item.name for item in game.then(6)["Al"].sheet.items] == ["Rations"]
    assert wanted(game.do("Al", "Night’s sleep", None, 3)) == 6  # with no bedroll
    assert game.then(6)["Al"].sheet.health == 15


def test_a_long_rest_needs_food_and_may_be_broken():
    assert sit([rogue(health=2)]).refusal("Al", "Hour’s rest") == "Nobody has any rations."
    game = sit([rogue(health=2, items=["Rations"])])
    assert game.odds("Al", "Night’s sleep")["Disturbed"] == Fraction(2, 6)
    game.do("Al", "Night’s sleep", None, 2)
    assert game.world.fight
    assert (game["Al"].sheet.health, len(game["Al"].sheet.items)) == (2, 1)


def test_the_director_sets_the_target_of_a_talent_roll():
    game = sit([rogue()], refereed=True).do("Al", "Talent roll", None, "Rogue")
    assert game.game.actor(game.state) == 1
    assert game.then("Hard (6)", 6).log.endswith("Al succeeds.")


def test_forcing_a_chest_wakes_its_keeper():
    game = at_the_door([rogue()], dummy((12, 3), asleep=True), at("Chest", (14, 1), locked=True))
    game.do("Al", "Sneak past", "Dummy", 2).do("Al", "Force the lock", (14, 1), 6)
    assert game["Dummy"].fighting


def test_a_rest_gives_another_try_at_a_lock_even_to_the_unhurt():
    game = sit([rogue(items=["Rations"])], text=LOCKED).do("Al", "Pick the lock", FIRST_DOOR, 3)
    assert not game.do("Al", "Hour’s rest", None, 6).refusal("Al", "Pick the lock", FIRST_DOOR)


def test_a_friend_who_could_never_make_the_jump_climbs():
    game = sit([rogue(), hero("Bo")], text=CHASM).do("Al", "Jump the chasm", (5, 3), 6, 4, 4)
    assert (sides(game), game["Bo"].sheet.health) == ([True, True], 15)


def test_nobody_jumps_through_a_wall():
    game = sit([mage("Wall")], text=CHASM, places=[(4, 3)])
    game.do("Mage", "Cast Wall", (7, 3), 2, 5, "That will do")
    assert game.refusal("Mage", "Jump the chasm", (5, 3)) == "A magic wall is in the way."


def test_knowing_of_a_trap_never_makes_it_harder():
    game = sit([rogue()], at("Pit Trap", (4, 3), dodge=1)).walk((4, 3), 1).walk((3, 3))
    assert game.walk((4, 3), 1)["Al"].sheet.health == 15


@pytest.mark.parametrize(
    ("talk", "answers"),
    [({"says": "Guards!"}, []), ({"riddle": "Is it?", "answers": "Yes, No"}, ["Goodbye"])],
)
def test_nobody_sneaks_past_a_band_that_they_have_hailed(talk, answers):
    game = at_the_door([rogue()], dummy((12, 3), **talk), at("Rat", (13, 3)))
    game.do("Al", "Sneak past", "Dummy", 8).do("Al", "Talk", "Dummy", *answers)
    for name in ("Dummy", "Rat"):
        assert game.refusal("Al", "Sneak past", name) == f"{name} knows that the party is here."
    assert game.walk(INSIDE).world.fight


@pytest.mark.parametrize("square", [(8, 1), (8, 5), (9, 1), (11, 5), (12, 3), (14, 1)])
def test_a_wall_just_inside_a_doorway_stops_every_shot_and_glance(square):
    game = at_the_door([mage("Wall")], dummy(square))
    view = game.do("Mage", "Cast Wall", INSIDE, 2, 5, "That will do").world_view
    assert game.refusal("Mage", "Thrown knife", "Dummy")
    assert not view.line(FIRST_DOOR, square)
    assert not view.line(square, FIRST_DOOR)
    assert square not in view.world.sight
