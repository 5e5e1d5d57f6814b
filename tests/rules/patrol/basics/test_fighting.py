"""Dice, blows, shots, armor, falling and the monsters' ways."""

from fractions import Fraction

import pytest

from rules.dungeon.bots.bot import Bot
from rules.dungeon.map.grid import distance
from rules.dungeon.saves.party import survivors
from rules.patrol import die_sizes
from rules.patrol.basics.rolls import defense
from rules.patrol.die_sizes import D4, D6, D8, D10, D12
from rules.patrol.options import FANCY_DEFENSE, GENTLE
from rules.patrol.sheet import Skill
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, THREE_ROOMS
from tests.rules.patrol.builders import (
    USUAL,
    at,
    dummy,
    going,
    hero,
    pass_turns,
    percy,
    sit,
    wanted,
)

SWORD, BOW = Skill("weapon", "sword", D10), Skill("missile", "bow", D6)


def bot_move(game):
    return Bot(game.game).decide(game.game.view(game.state, game.game.actor(game.state)))


def test_the_ladder():
    text = "d4 d6 d8 d10 d12 d12+d4 d12+d6 d12+d8 d12+d10 d12+d12 d12+d12+d4"
    rungs = text.split()
    assert [die_sizes.written(size) for size in range(1, 12)] == rungs
    assert [die_sizes.read_size(rung.upper()) for rung in rungs] == list(range(1, 12))
    assert die_sizes.shifted(D6, -2) == D4


@pytest.mark.parametrize(("squares", "sides"), [(6, 8), (7, 6), (12, 6), (13, 4), (20, 4)])
def test_range_shrinks_the_rogue_die(squares, sides):
    game = sit([percy()], dummy((2 + squares, 3)))
    assert wanted(game.do("Percy", "Bow", "Dummy")) == sides


def test_modifiers_are_netted_before_the_floor():
    archer = hero("Al", BOW, items=["Cloak of Invisibility"])
    game = sit([archer], dummy((17, 3))).do("Al", "Use Cloak of Invisibility", None, 5)
    pass_turns(game, "Dummy")
    assert wanted(game.do("Al", "Bow", "Dummy")) == 4


def test_anyone_has_a_d4_dagger_and_a_rat_is_always_hit():
    game = sit([hero("Al")], at("Rat", (3, 3)))
    assert wanted(game.do("Al", "Dagger", "Rat")) == 4
    assert game.then(1)["Rat"].gone


def test_armor_and_shield_add_up_and_never_heal():
    armor = Skill("armor", "leather", D10), Skill("armor", "shield", D6)
    game = sit([hero("Al", *armor, health=10)], dummy((3, 3)))
    for rolls, left in (((9, 3, 2), 6), ((4, 3, 6), 6)):
        pass_turns(game, "Al")
        assert game.do("Dummy", "Club", "Al", 4, *rolls)["Al"].sheet.health == left


def test_magic_arms_add_a_die_size_and_do_not_stack():
    items = ["Magic Sword", "Magic Sword", "Magic Armor", "Ring of Protection"]
    game = sit([hero("Al", SWORD, Skill("armor", "shield", D6), items=items)], dummy((3, 3)))
    assert wanted(game.do("Al", "Sword", "Dummy", 4)) == 12
    assert game.then(1).odds("Dummy", "Club", "Al")["Hit"] == Fraction(4, 8)
    assert wanted(game.do("Dummy", "Club", "Al", 5, 9)) == 8


@pytest.mark.parametrize(("skill", "talent"), [(SWORD, "warrior"), (BOW, "rogue")])
def test_fancy_dice_may_each_attack_a_different_monster(skill, talent):
    fighter = hero("Al", skill, **{talent: D12 + 1})
    game = sit([fighter], dummy((3, 3), "One"), dummy((3, 2), "Two"))
    game.do("Al", skill.label, "One", 4, 5, "Two", 4, 3)
    assert (game["One"].sheet.health, game["Two"].sheet.health, going(game)) == (15, 17, "One")


def test_without_the_fancy_rule_the_best_talent_die_counts_once():
    game = sit([hero("Al", SWORD, warrior=D12 + 1)], dummy((3, 3)), options=())
    assert game.odds("Al", "Sword", "Dummy")["Miss"] == Fraction(3, 12) * Fraction(3, 4)
    game.do("Al", "Sword", "Dummy", 3, 4, 5)
    assert (game["Dummy"].sheet.health, going(game)) == (15, "Dummy")


@pytest.mark.parametrize(("options", "left"), [(USUAL, 10), ((), 13)])
def test_fancy_skills_add_their_dice(options, left):
    game = sit([hero("Al", Skill("weapon", "axe", D12 + 1))], dummy((3, 3)), options=options)
    assert game.do("Al", "Axe", "Dummy", 4, 7, 3)["Dummy"].sheet.health == left


def test_fancy_defense_is_half_the_largest_warrior_die():
    heroes = [hero(f"H{size}", warrior=size) for size in (D4, D8, D12, D12 + 3)]
    for options, numbers in (([FANCY_DEFENSE.id], [2, 4, 6, 6]), (USUAL, [4] * 4)):
        view = sit(heroes, options=options).world_view
        assert [defense(view, each) for each in view.heroes()] == numbers


def felled(options=USUAL):
    heroes = [hero("Al", health=1, coins=9, items=["Rope"]), hero("Bo", SWORD, items=["Salve"])]
    game = sit(heroes, dummy((3, 3)), options=options)
    pass_turns(game, "Al", "Bo")
    return game.do("Dummy", "Club", "Al", 4, 9)


def test_the_unconscious_die_after_three_rounds_unaided():
    game = felled()
    pass_turns(game, "Bo", "Dummy", "Bo", "Dummy", "Bo")
    assert (game["Al"].sheet.health, game["Al"].gone) == (0, "")
    pass_turns(game, "Dummy")
    assert game["Al"].gone == "dead"
    assert [(h.name, h.sheet.coins, len(h.sheet.items)) for h in survivors(game.world_view)] == [
        ("Bo", 9, 2)
    ]


@pytest.mark.parametrize("gentle", [False, True])
def test_help_or_the_gentle_option_saves_them_and_they_come_round_after(gentle):
    game = felled([GENTLE.id] * gentle)
    game.do("Bo", "End turn") if gentle else game.do("Bo", "Help", "Al")
    pass_turns(game, *["Dummy", "Bo"] * 4, "Dummy")
    game.set("Dummy", health=1).do("Bo", "Sword", "Dummy", 4, 1)
    assert (game["Al"].sheet.health, game["Al"].sheet.down) == (1, False)


def test_any_healing_revives():
    game = felled().do("Bo", "Use Salve", "Al", 2)
    pass_turns(game, "Dummy")
    assert (going(game), game["Al"].sheet.health) == ("Al", 2)


def test_a_beaten_party_goes_home_with_half_its_coins():
    game = sit([hero("Al", health=1, coins=30)], dummy((3, 3)))
    pass_turns(game, "Al")
    assert game.do("Dummy", "Club", "Al", 4, 1).world.ending == "defeat"
    (home,) = survivors(game.world_view)
    assert (home.sheet.coins, home.sheet.health, home.sheet.down) == (15, 8, False)


def test_monsters_recover_when_the_party_retreats():
    game = sit([percy()], dummy((9, 3)), text=THREE_ROOMS).walk(FIRST_DOOR).walk(INSIDE)
    game.do("Percy", "Sword", "Dummy", 4, 9)
    pass_turns(game, "Dummy")
    assert game.do("Percy", "Retreat")["Dummy"].sheet.health == 20


def test_poison_stings_for_three_turns():
    game = sit([hero("Al")], at("Giant Spider", (3, 3)))
    pass_turns(game, "Al")
    game.do("Giant Spider", "Fangs", "Al", 4, 2)
    pass_turns(game, *["Al", "Giant Spider"] * 5)
    assert game["Al"].sheet.health == 15 - 2 - 3


def test_a_pack_and_a_furious_boss_each_gain_a_die_size():
    game = sit([hero("Al")], at("Wolf", (3, 3)), at("Goblin King", (3, 2)))
    pass_turns(game, "Al")
    assert wanted(game.do("Wolf", "Bite", "Al")) == 8
    game.then(1).set("Goblin King", health=7)
    assert wanted(game.do("Goblin King", "Axe", "Al")) == 10


def test_slime_regrows_and_a_vampire_drains():
    game = sit([hero("Al")], at("Green Slime", (9, 3)), at("Vampire", (3, 3)))
    game.set("Green Slime", health=5).set("Vampire", health=12)
    pass_turns(game, "Al", "Green Slime")
    game.do("Vampire", "Bite", "Al", 4, 7)
    assert (game["Green Slime"].sheet.health, game["Vampire"].sheet.health) == (6, 15)


def test_an_archer_backs_off_and_then_shoots():
    game = sit([percy()], at("Goblin Archer", (3, 3)))
    pass_turns(game, "Percy")
    game.act(bot_move(game))
    assert distance(game["Goblin Archer"].at, game["Percy"].at) == 4
    assert bot_move(game).deed == "attack:Bow"


def test_a_coward_flees_at_half_health_and_drops_its_coins():
    game = sit([percy()], at("Kobold", (3, 3))).do("Percy", "Sword", "Kobold", 4, 3)
    game.act(bot_move(game))
    assert (game["Kobold"].gone, game["Percy"].sheet.coins) == ("fled", 19)


def test_a_caster_casts_and_a_hunter_picks_the_weakest():
    heroes = [hero("Near"), hero("Weak", health=3)]
    game = sit(heroes, at("Goblin Shaman", (12, 3)), at("Wolf", (6, 3)), places=[(5, 3), (2, 3)])
    pass_turns(game, "Near", "Weak")
    assert bot_move(game).deed == "cast:Bolt"
    pass_turns(game, "Goblin Shaman")
    assert bot_move(game) == game.deed("Wolf", "Bite", "Weak")


def test_a_bot_holds_its_fireball_when_friends_would_burn():
    wizard = hero("Al", Skill("spell", "Fireball", D10), Skill("spell", "Bolt", D6), mage=D12)
    crowd = [dummy((12, y)) for y in (2, 3, 4)]
    assert bot_move(sit([wizard, percy()], *crowd)).deed == "cast:Fireball"
    melee = sit([wizard, percy()], dummy((4, 3)), places=[(2, 3), (3, 3)])
    assert bot_move(melee).deed == "cast:Bolt"
