"""Each of the 24 spells and six reversals, and its effect on the grid."""

from fractions import Fraction

import pytest

from rules.dungeon.model.actions import Walk
from rules.dungeon.model.adventure import Room
from rules.dungeon.model.kinds import of_role
from rules.patrol.content.fields import spell_of
from rules.patrol.die_sizes import D6, D12
from rules.patrol.ruleset import RULES
from rules.patrol.sheet import Skill
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, THREE_ROOMS
from tests.rules.patrol.builders import (
    CHASM,
    KINDS,
    area,
    at,
    choices,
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

BOOK = {
    2: "Blink Climb Heal Light Luck Unlock Wall Warn Harm Darkness Unlucky Lock",
    4: "Bless Charm Dazzle Fly Haste Shield Turn Ward Curse Slow",
    6: "Bolt Change Conjure Dispel Fireball Invisibility Lightning Sleep",
}


def health(game, *names):
    return [game[name].sheet.health for name in names]


def test_the_book_has_the_rulebooks_spells_at_their_targets():
    spells = {kind.name: spell_of(kind) for kind in of_role(KINDS, "spell")}
    wanted = {name: target for target, names in BOOK.items() for name in names.split()}
    assert {name: spell.target for name, spell in spells.items()} == wanted
    assert {name: spell.reverses for name, spell in spells.items() if spell.reverses} == {
        "Harm": "Heal",
        "Darkness": "Light",
        "Unlucky": "Luck",
        "Lock": "Unlock",
        "Curse": "Bless",
        "Slow": "Haste",
    }


@pytest.mark.parametrize(("rolled", "landing"), [(6, (8, 3)), (2, (4, 3))])
def test_blink_crosses_a_chasm_if_the_roll_reaches(rolled, landing):
    game = sit([mage("Blink")], text=CHASM).do("Mage", "Cast Blink", (8, 3), 2, rolled)
    assert game["Mage"].at == landing


@pytest.mark.parametrize(("spell", "target"), [("Climb", 2), ("Fly", 4)])
def test_climb_and_fly_cross_a_chasm(spell, target):
    game = sit([mage(spell)], text=CHASM)
    assert game.game.objection(game.state, Walk((9, 3)))
    game.do("Mage", f"Cast {spell}", "Mage", target, 3).walk((9, 3))
    assert game["Mage"].at == (9, 3)


def test_a_flier_falls_when_the_spell_stops_over_a_chasm():
    game = sit([mage("Fly")], text=CHASM).do("Mage", "Cast Fly", "Mage", 4, 3).walk((5, 3))
    game.do("Mage", "Stop Fly", None, 5)
    assert (game["Mage"].at, game["Mage"].sheet.health) == ((4, 3), 10)


def test_a_flier_passes_over_traps_and_is_harder_to_hit():
    game = sit([mage("Fly")], at("Pit Trap", (3, 3)), dummy((8, 3)))
    game.do("Mage", "Cast Fly", "Mage", 4, 3)
    assert wanted(game.do("Dummy", "Club", "Mage")) == 6
    game.then(1).set("Dummy", at=(8, 3)).walk((3, 3))
    assert not game.state.pending
    assert not game["Pit Trap"].gone


def test_heal_is_easy_in_peace_and_hard_in_battle():
    calm = sit([mage("Heal", health=3)])
    assert calm.odds("Mage", "Cast Heal", "Mage")["Works"] == Fraction(11, 12)
    assert health(calm.do("Mage", "Cast Heal", "Mage", 2, 7), "Mage") == [10]
    battle = sit([mage("Heal", health=3)], dummy((9, 3)))
    assert battle.odds("Mage", "Cast Heal", "Mage")["Works"] == Fraction(7, 12)


def test_harm_ignores_armor():
    game = sit([mage("Heal")], at("Troll", (9, 3)))
    assert game.odds("Mage", "Cast Harm", "Troll")["Works"] == Fraction(7, 12)
    assert health(game.do("Mage", "Cast Harm", "Troll", 6, 7), "Troll") == [5]
    assert not game.state.pending


def test_light_shows_a_circle_in_the_dark():
    game = sit([mage("Light")], rooms={2: Room(dark=True)}, places=[(9, 3)])
    assert (11, 3) not in game.world.sight
    assert (12, 3) in area(game, "Mage", "Cast Light", (9, 3))
    game.do("Mage", "Cast Light", None, 2, 4)
    assert (12, 3) in game.world.sight
    assert (13, 3) not in game.world.sight
    assert (15, 3) in game.walk((12, 3)).world.sight


def test_darkness_hides_the_caster_from_archers():
    game = sit([mage("Light")], at("Goblin Archer", (9, 3)))
    game.do("Mage", "Cast Darkness", None, 2, 4)
    assert (4, 3) not in game.world.sight
    assert game.refusal("Goblin Archer", "Bow", "Mage") == "Goblin Archer cannot see Mage."


def test_luck_adds_to_a_friends_next_roll_only():
    game = sit([mage("Luck"), percy()], dummy((4, 3)))
    assert "not for Mage" in game.refusal("Mage", "Cast Luck", "Mage")
    game.do("Mage", "Cast Luck", "Percy", 2, 3).do("Percy", "Sword", "Dummy", 1, 5)
    assert health(game, "Dummy") == [15]


def test_unlucky_takes_from_a_foes_next_roll():
    game = sit([mage("Luck")], dummy((3, 3))).do("Mage", "Cast Unlucky", "Dummy", 2, 3)
    assert game.odds("Dummy", "Club", "Mage")["Hit"] == Fraction(2, 8)
    assert not game.do("Dummy", "Club", "Mage", 6)["Dummy"].sheet.marks
    assert health(game, "Mage") == [15]


def test_unlock_opens_a_chest_from_afar():
    game = sit([mage("Unlock")], at("Chest", (6, 3), locked=True))
    game.do("Mage", "Cast Unlock", (6, 3), 2).walk((6, 3))
    assert game["Mage"].sheet.coins == 40


def test_lock_shuts_a_monster_out_and_can_be_undone():
    game = (
        sit([mage("Unlock")], dummy((14, 3), speed=1), text=THREE_ROOMS)
        .walk(FIRST_DOOR)
        .walk(INSIDE)
    )
    game.walk((4, 3)).do("Mage", "Cast Lock", FIRST_DOOR, 2)
    assert game.world.doors[FIRST_DOOR] == "locked"
    assert not game.world.fight
    assert game.do("Mage", "Stop Lock").world.doors[FIRST_DOOR] == "shut"


def test_a_wall_rises_square_by_square_as_it_is_laid_out():
    game = sit([mage("Wall")], dummy((12, 3)))
    game.do("Mage", "Cast Wall", (5, 1), 2, 10, "Down")
    risen = [each.at for each in game.world_view.pieces() if each.kind == "Magic Wall"]
    assert risen == [(5, 1), (5, 2)]


def test_wall_blocks_way_and_sight_for_the_turns_paid():
    game = sit([mage("Wall")], dummy((12, 3)))
    game.do("Mage", "Cast Wall", (5, 1), 2, 10, "Down", "Down", "Down", "Down", "That will do")
    walls = [piece for piece in game.world_view.pieces() if piece.name == "Magic Wall"]
    assert [wall.at for wall in walls] == [(5, y) for y in range(1, 6)]
    assert (8, 3) not in game.world.sight
    assert "no way" in game.game.objection(game.state, Walk((2, 3)))
    pass_turns(game, "Dummy", "Mage", "Dummy")
    assert not game["Magic Wall"].gone
    pass_turns(game, "Mage")
    assert game["Magic Wall"].gone
    assert (8, 3) in game.world.sight


def test_a_wall_has_no_more_squares_than_points():
    game = sit([mage("Wall")]).do("Mage", "Cast Wall", (5, 1), 2, 2, "Down")
    assert not game.state.pending
    assert game["Magic Wall"].sheet.marks[0].turns == 1


def test_warn_shows_dangers_within_six_squares_through_walls():
    things = at("Pit Trap", (8, 2)), at("Dart Trap", (10, 2)), dummy((8, 4))
    game = sit([mage("Warn")], *things, text=THREE_ROOMS).do("Mage", "Cast Warn", None, 2)
    assert [game[n].known for n in ("Pit Trap", "Dummy", "Dart Trap")] == [True, True, False]
    assert not game.world.fight


def test_bless_adds_two_sizes_and_does_not_stack():
    second = mage("Bless")
    second.name = "Second"
    game = sit([mage("Bless"), second, percy()], dummy((5, 3)))
    for caster in ("Mage", "Second"):
        game.do(caster, "Cast Bless", "Percy", 4, 3, "Bow")
    assert wanted(game.do("Percy", "Bow", "Dummy", 8)) == 10


def test_curse_takes_two_sizes_down_to_a_d4():
    game = sit([mage("Bless")], at("Goblin", (3, 3))).do(
        "Mage", "Cast Curse", "Goblin", 4, 3, "Warrior"
    )
    assert wanted(game.do("Goblin", "Axe", "Mage")) == 4


def test_a_charmed_monster_fights_for_the_party_until_it_is_hurt():
    game = sit([mage("Charm")], dummy((8, 3), "Friend"), dummy((9, 3), "Foe"))
    game.do("Mage", "Cast Charm", "Friend", 4, 5)
    assert game.game.actor(game.state) == 0
    assert health(game.do("Friend", "Club", "Foe", 4, 6), "Foe") == [14]
    game.do("Foe", "Club", "Friend", 4, 1)
    assert (game["Friend"].side, game["Friend"].fighting) == ("dungeon", True)


def test_dazzle_is_paid_in_points():
    things = at("Goblin", (8, 2)), at("Orc", (8, 3)), at("Troll", (8, 4)), at("Rat", (9, 3))
    game = sit([mage("Dazzle")], *things).do("Mage", "Cast Dazzle", "Troll", 4, 5)
    assert choices(game) == ["Goblin", "Orc", "Rat"]
    game.then("Orc")
    pass_turns(game, "Goblin")
    assert going(game) == "Rat"
    pass_turns(game, "Rat", "Mage", "Goblin")
    assert going(game) == "Orc"


def test_haste_gives_two_turns_a_round():
    game = sit([mage("Haste"), percy()], dummy((20, 3))).do("Mage", "Cast Haste", "Percy", 4, 3)
    pass_turns(game, "Percy", "Dummy", "Mage", "Percy", "Percy", "Dummy")


def test_slow_gives_a_turn_every_other_round():
    game = sit([mage("Haste")], dummy((20, 3))).do("Mage", "Cast Slow", "Dummy", 4, 9)
    pass_turns(game, "Mage", "Dummy", "Mage", "Mage", "Dummy")


def test_shield_soaks_what_armor_lets_through_until_used_up():
    caster = hero("Mage", Skill("spell", "Shield", D6), Skill("armor", "shield", D6), mage=D12)
    game = sit([caster], dummy((3, 3))).do("Mage", "Cast Shield", "Mage", 4, 5)
    game.do("Dummy", "Club", "Mage", 4, 5, 2)
    assert (health(game, "Mage"), game["Mage"].sheet.mark("shield").amount) == ([15], 2)
    pass_turns(game, "Mage")
    game.do("Dummy", "Club", "Mage", 4, 6, 1)
    assert (health(game, "Mage"), game["Mage"].sheet.marks) == ([12], ())


def test_turn_sends_the_undead_away_and_only_them():
    things = at("Skeleton", (8, 2)), at("Zombie", (8, 3)), at("Goblin", (8, 4)), at("Mummy", (9, 3))
    game = sit([mage("Turn")], *things)
    assert game.refusal("Mage", "Cast Turn", "Goblin")
    game.do("Mage", "Cast Turn", "Skeleton", 4, 3)
    assert [game[n].gone for n in ("Skeleton", "Zombie", "Mummy")] == ["fled", "fled", ""]


def test_a_ward_blasts_the_foe_that_comes_up_and_then_is_gone():
    game = sit([mage("Ward")], dummy((8, 3))).do("Mage", "Cast Ward", (3, 3), 4)
    assert wanted(game.walk((4, 3))) == 10
    assert health(game.then(7), "Dummy") == [13]
    assert game["Magic Ward"].gone


def test_a_ward_blasts_a_friend_who_treads_on_it():
    game = sit([mage("Ward")]).do("Mage", "Cast Ward", (3, 3), 4).walk((3, 3), 4)
    assert health(game, "Mage") == [11]


def test_bolt_flies_round_a_corner_but_armor_stops_it():
    game = sit([mage("Bolt", "Lightning")], at("Goblin", (8, 1)), text=THREE_ROOMS)
    game.walk(FIRST_DOOR).walk(INSIDE).walk((2, 1))
    assert not game.world_view.line(game["Mage"].at, (8, 1))
    assert game.refusal("Mage", "Cast Lightning", "Goblin")
    game.do("Mage", "Cast Bolt", "Goblin", 6, 7, 2)
    assert (health(game, "Goblin"), game["Mage"].at) == ([3], (2, 1))


def test_change_fools_monsters_until_the_wearer_attacks():
    game = sit([mage("Change")], at("Goblin", (12, 3)), text=THREE_ROOMS)
    assert "not yet seen" in game.refusal("Mage", "Cast Change")
    game.walk(FIRST_DOOR).do("Mage", "Cast Change", None, 6, 3).walk((11, 3))
    assert RULES.summary(game.world_view, game["Mage"]).like == "goblin"
    assert not game.world.fight
    game.do("Mage", "Dagger", "Goblin", 1)
    assert not game.refusal("Goblin", "Axe", "Mage")


def test_change_does_not_fool_a_boss():
    game = sit([mage("Change")], at("Goblin King", (12, 3)), text=THREE_ROOMS)
    game.walk(FIRST_DOOR).do("Mage", "Cast Change", None, 6, 3).walk((9, 3))
    assert game.world.fight


def test_conjure_trades_turns_for_dice_and_the_creature_acts():
    game = sit([mage("Conjure")], dummy((4, 3)))
    game.do("Mage", "Cast Conjure", None, 6, 5, "Warrior d10", "Claws d8")
    spirit = game["Conjured Spirit"].sheet
    assert (spirit.health, spirit.defense, spirit.marks[0].turns) == (10, 4, 1)
    assert wanted(game.do("Conjured Spirit", "Claws", "Dummy")) == 10
    assert wanted(game.then(4)) == 8
    game.then(8)
    pass_turns(game, "Dummy", "Mage")
    assert (health(game, "Dummy"), game["Conjured Spirit"].gone) == ([12], "vanished")


def test_dispel_ends_a_foes_spell_but_not_ones_own():
    game = sit([mage("Dispel", "Shield")], at("Necromancer", (9, 3)))
    game.do("Mage", "Cast Shield", "Mage", 4, 3)
    game.do("Necromancer", "Cast Conjure", None, 6, 2)
    pass_turns(game, "Conjured Spirit")
    assert game.refusal("Mage", "Cast Dispel", "Mage")
    assert game.do("Mage", "Cast Dispel", "Conjured Spirit", 6)["Conjured Spirit"].gone


def test_fireball_has_three_rings_and_spares_nobody():
    things = (
        dummy((8, 3), "Centre"),
        dummy((10, 4), "Near"),
        dummy((12, 3), "Far"),
        dummy((13, 3), "Out"),
    )
    game = sit([mage("Fireball"), percy()], *things, places=[(4, 3), (6, 3)])
    shares = area(game, "Mage", "Cast Fireball", (8, 3))
    assert [shares.get((x, 3)) for x in range(8, 14)] == [1, 0.5, 0.5, 0.25, 0.25, None]
    game.do("Mage", "Cast Fireball", "Centre", 6, 9)
    assert health(game, "Centre", "Near", "Far", "Out", "Percy", "Mage") == [11, 16, 18, 20, 11, 13]


def test_invisibility_is_defense_8_and_two_sizes_and_outlasts_an_attack():
    game = sit([mage("Invisibility")], dummy((3, 3))).do("Mage", "Cast Invisibility", "Mage", 6, 4)
    assert game.odds("Dummy", "Club", "Mage")["Hit"] == Fraction(1, 8)
    pass_turns(game, "Dummy")
    assert wanted(game.do("Mage", "Dagger", "Dummy")) == 8
    assert game.then(1).odds("Dummy", "Club", "Mage")["Hit"] == Fraction(1, 8)


def test_lightning_is_split_by_the_player():
    things = dummy((8, 2), "One"), dummy((8, 3), "Two"), dummy((8, 4), "Three")
    game = sit([mage("Lightning")], *things).do("Mage", "Cast Lightning", "One", 6, 9)
    assert choices(game)[0] == "All 9"
    game.then("2", "Three", "4")
    assert health(game, "One", "Two", "Three") == [18, 17, 16]


def test_sleep_takes_a_monster_out_until_it_is_hurt():
    game = sit([mage("Sleep"), percy()], dummy((4, 3), "Sleeper"), dummy((20, 3)))
    game.do("Mage", "Cast Sleep", "Sleeper", 6, 5)
    pass_turns(game, "Percy", "Dummy", "Mage")
    game.do("Percy", "Sword", "Sleeper", 3)
    assert health(game, "Sleeper") == [17]
    assert game["Sleeper"].fighting
    assert "Stop Sleep" not in deeds(game, "Mage")
