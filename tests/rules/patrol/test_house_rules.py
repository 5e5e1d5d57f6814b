"""Each house rule, on and off. What holds with it off is the rulebook's."""

from fractions import Fraction

import pytest

from rules.core.autoplay import play_out
from rules.core.dice import Dice
from rules.core.options import usual_options
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import sample_party
from rules.dungeon.delve.game import Delve
from rules.dungeon.generator.building import generate
from rules.dungeon.play.setup import Setup
from rules.dungeon.saves.migrations import FORCED_IN_FORMAT_2
from rules.dungeon.saves.party import survivors
from rules.patrol.die_sizes import D8
from rules.patrol.options import GENTLE, OPTIONS
from rules.patrol.ruleset import RULES
from tests.rules.dungeon.builders import FIRST_DOOR, THREE_ROOMS
from tests.rules.patrol.builders import (
    KINDS,
    USUAL,
    dummy,
    going,
    hero,
    mage,
    pass_turns,
    percy,
    sit,
    wanted,
)

WRITTEN = usual_options(OPTIONS, as_written=True)


def both_ways(house, written):
    return pytest.mark.parametrize(("options", "expected"), [(USUAL, house), (WRITTEN, written)])


def outside(options, *things):
    heroes = [hero("Al", rogue=D8, warrior=D8)]
    return sit(heroes, *things, text=THREE_ROOMS, options=options).walk(FIRST_DOOR)


def test_old_saves_get_every_house_rule_that_had_no_switch():
    house = {option.id for option in OPTIONS if option.house} - {GENTLE.id, "cover"}
    assert set(FORCED_IN_FORMAT_2["patrol"].split()) == house


@both_ways(Fraction(5, 8), Fraction(7, 8))
def test_sneaking_is_easy(options, expected):
    assert (
        outside(options, dummy((12, 3))).odds("Al", "Sneak past", "Dummy")["Unnoticed"] == expected
    )


@both_ways(12, 8)
def test_a_surprise_attack_is_a_plain_warrior_roll(options, expected):
    game = outside(options, dummy((12, 3))).do("Al", "Sneak past", "Dummy", 8)
    assert wanted(game.do("Al", "Dagger", "Dummy")) == expected


def slept(options):
    game = sit([mage("Sleep"), percy()], dummy((4, 3)), dummy((20, 3), "Other"), options=options)
    return game.do("Mage", "Cast Sleep", "Dummy", 6, 3)


@both_ways(1, Fraction(9, 12))
def test_a_sleeper_keeps_its_defense(options, expected):
    assert slept(options).odds("Percy", "Sword", "Dummy")["Hit"] == expected


def test_sleep_lasts_its_turns_whatever_the_hurts_and_blows_use_them_up():
    game = sit([mage("Sleep")], dummy((3, 3)), options=WRITTEN)
    game.do("Mage", "Cast Sleep", "Dummy", 6, 3)
    assert not game.world.fight
    blows = 0
    while game["Dummy"].sheet.mark("sleep") and blows < 10:
        game.do("Mage", "Dagger", "Dummy", 4, 1)
        blows += 1
    # Three turns, and the blow that starts the fight again.
    assert (blows, going(game)) == (4, "Dummy")


@both_ways(True, False)
def test_a_spell_names_its_house_rule_only_while_that_is_on(options, expected):
    game = sit([mage("Sleep")], options=options)
    deed = next(d for d in RULES.deeds(game.world_view, game["Mage"]) if d.id == "cast:Sleep")
    assert ("house rule: No attack misses" in deed.text) == expected


@both_ways(6, 8)
def test_a_flier_is_no_harder_to_hit(options, expected):
    game = sit([mage("Fly")], dummy((3, 3)), options=options).do("Mage", "Cast Fly", "Mage", 4, 5)
    assert wanted(game.do("Dummy", "Club", "Mage")) == expected


@both_ways(Fraction(5, 12), Fraction(7, 12))
def test_a_boss_sleeps_like_any_monster(options, expected):
    game = sit([mage("Sleep")], dummy((4, 3), powers="boss", defense=8), options=options)
    assert game.odds("Mage", "Cast Sleep", "Dummy")["Works"] == expected


@both_ways("", "fled")
def test_an_undead_boss_is_turned(options, expected):
    game = sit([mage("Turn")], dummy((4, 3), powers="boss, undead"), options=options)
    assert game.do("Mage", "Cast Turn", "Dummy", 4, 2)["Dummy"].gone == expected


def test_healing_never_falls_below_a_d4():
    game = sit([hero("Al", health=1, items=["Bandage"] * 3)], options=WRITTEN)
    for _ in range(3):
        assert wanted(game.do("Al", "Use Bandage", "Al")) == 4
        game.then(4)
    assert game["Al"].sheet.health == 13


def test_long_rests_need_only_food_and_leave_a_shield_alone():
    game = sit([mage("Shield", health=1, items=["Rations"] * 3)], options=WRITTEN)
    game.do("Mage", "Cast Shield", "Mage", 4, 5)
    for rest, sides in (("Night’s sleep", 8), ("Hour’s rest", 6), ("Hour’s rest", 6)):
        assert wanted(game.do("Mage", rest)) == sides
        game.then(1)
    assert (game["Mage"].sheet.health, game["Mage"].sheet.mark("shield").amount) == (4, 5)
    assert game.refusal("Mage", "Hour’s rest") == "Nobody has any rations."
    assert "after each fight" in game.refusal("Mage", "Quick break")


@both_ways(True, False)
def test_a_quick_break_follows_a_fight_that_was_fled(options, expected):
    game = outside(options, dummy((12, 3))).set("Al", health=5).walk((7, 3)).do("Al", "Retreat")
    assert bool(game.refusal("Al", "Quick break")) == expected


def test_failed_searches_bring_no_monster():
    game = sit([hero("Al")], options=WRITTEN)
    assert not game.do("Al", "Search", None, 1).do("Al", "Search", None, 1).state.pending


@both_ways(1, 0)
def test_with_nobody_left_to_help_the_fallen_die(options, expected):
    game = sit([hero("Al", health=1)], dummy((3, 3)), options=options)
    pass_turns(game, "Al")
    assert game.do("Dummy", "Club", "Al", 8, 8).world.ending == "defeat"
    assert len(survivors(game.world_view)) == expected


@pytest.mark.parametrize("refereed", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_bots_finish_as_written(seed, refereed):
    dice = Dice(f"as written {seed}")
    party = sample_party(RULES, KINDS, dice, 1 + seed)
    adventure = generate(RULES, KINDS, seed, 4, party=party)
    game = Delve(Setup(RULES, adventure, party, KINDS, WRITTEN, refereed))
    assert play_out(game, [Bot(game)] * len(game.players), dice)[0].world.ending
