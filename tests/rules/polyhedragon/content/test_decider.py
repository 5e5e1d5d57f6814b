from fractions import Fraction

import pytest

from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Thing
from rules.polyhedragon.basics.items import CROWN
from rules.polyhedragon.content.decider import entries
from rules.polyhedragon.magic.spells import MAGIC_O_METER
from rules.polyhedragon.ruleset import RULES
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE
from tests.rules.polyhedragon.builders import (
    QUIRKS,
    carried,
    facing,
    going,
    group,
    hp,
    intent,
    mapped,
    marks,
    wait,
)

DECIDER = (
    *("Skeletons", "Zombies", "Rats", "Skeleton Rats", "Mosquito Bats", "Goblins"),
    *("Skeleton Goblins", "Troll", "Dog People", "Cat People", "Pit Trap", "Spike Trap"),
    *("Arrow Trap", "Fake Carpet", "Jelly Cube", "Armoured Ghost", "Vampire", "Ancient Wizard"),
    *("Many Eyed Beast", "Dragon"),
)
DRAGON = group("Dragon", None)


def small(kind):
    """With too few HP to be any harder to trick."""
    return group(kind, 8)


@pytest.mark.parametrize(("face", "name"), list(enumerate(DECIDER, start=1)))
def test_the_decider_brings_on_each_entry_with_a_hint(face, name):
    table = facing("Cleric").do("Cleric", "Roll the Decider", None, face)
    piece = table.world_view[1]
    assert piece.kind == name
    facts = " ".join(RULES.summary(table.world_view, piece).facts)
    assert "Hint: " in facts or "twitch" in facts


def test_the_undead():
    table = entries(library.shipped(RULES))
    undead = [n for n, (kind,) in table.items() if "undead" in kind.traits.get("behaviours", ())]
    assert sorted(undead) == [1, 2, 4, 7, 16, 17]


@pytest.mark.parametrize(
    ("party", "groups"), [("Cleric Wizard", 1), ("Cleric Wizard Thief", 2)], ids=["two", "three"]
)
def test_there_is_a_group_for_every_two_heroes(party, groups):
    table = facing(party).do("Cleric", "Roll the Decider", None, *[6, 12] * groups)
    assert [monster.sheet.hp for monster in table.world_view.fighters()] == [12] * groups


@pytest.mark.parametrize(
    ("rolled", "looks"),
    [(4, "pitiful"), (5, "a bit scary"), (12, "scary"), (13, "very scary"), (17, "terrifying")],
)
def test_the_hp_roll_says_how_scary_they_look(rolled, looks):
    table = facing("Cleric", Thing("Goblins"), options=["open-hp"]).then(rolled)
    assert f"Goblins look {looks}: {rolled} HP" in table.log


def test_mercy_halves_the_roll_for_a_lone_hero_only():
    for party, left in (("Cleric", 7), ("Cleric Wizard", 13)):
        assert hp(facing(party, Thing("Troll"), options=["mercy"]).then(13), "Troll") == left


def test_mercy_halves_the_damage_to_a_lone_hero_only():
    for party, lost in (("Cleric", 3), ("Cleric Wizard", 7)):
        table = wait(facing(party, "Troll", options=["mercy"]).set("Cleric", hp=12), *party.split())
        assert hp(table.do("Troll", "Attack", "Cleric", 7), "Cleric") == 12 - lost


def test_mercy_heals_a_lone_hero_who_wins_but_not_one_who_runs():
    for deed, target, left in (("Attack", "Troll", 20), ("Retreat", None, 5)):
        table = facing("Cleric", group("Troll", 1), options=["mercy"]).set("Cleric", hp=5)
        assert hp(table.do("Cleric", deed, target), "Cleric") == left


def test_a_decider_room_is_rolled_in_the_log_when_the_party_looks_in():
    table = mapped("Cleric", Thing("Dungeon Decider"))
    assert "Decider" not in table.log
    table.walk(FIRST_DOOR, 8, 15)
    assert "rolls a d20 on the Dungeon Decider: 8" in table.log
    assert (hp(table, "Troll"), table["Dungeon Decider"].gone) == (15, "rolled")


@pytest.mark.parametrize(("rolled", "found"), [(20, 1), (19, 0)])
def test_the_scarier_the_monster_the_likelier_a_treasure(rolled, found):
    table = facing("Cleric").do("Cleric", "Roll the Decider", None, 6, 1)
    table.do("Cleric", "Attack", "Goblins", rolled, *[1] * found)
    assert len(carried(table, "Cleric")) == 2 + found


def test_skeletons_obey_whoever_takes_the_crown_and_so_do_other_bones():
    table = facing("Cleric", small("Skeletons"), "Skeleton Rats", "Troll", options=["few-allies"])
    table.do("Cleric", "Snatch the crown", "Skeletons", 12)
    assert [p.name for p in table.world_view.party()] == ["Cleric", "Skeletons", "Skeleton Rats"]
    assert "Skeleton crown" in carried(table, "Cleric")
    assert hp(table.do("Skeletons", "Attack", "Troll"), "Troll") == 8


def test_the_crown_is_easier_for_a_thief_and_certain_with_a_hook():
    table = facing("Thief", small("Skeletons"), tools=["Fish hook"])
    assert table.odds("Thief", "Snatch the crown", "Skeletons")["It works"] == Fraction(13, 20)
    assert table.do("Thief", "Use Fish hook", "Skeletons")["Skeletons"].side == "party"


def test_the_crown_can_be_used_once_more_later():
    table = facing("Cleric", "Skeleton Goblins").set("Cleric", kit=(CROWN,))
    table.do("Cleric", "Use Skeleton crown", "Skeleton Goblins")
    assert (table["Skeleton Goblins"].side, carried(table, "Cleric")) == ("party", [])


@pytest.mark.parametrize(("left", "share"), [(8, 9), (14, 6), (20, 3), (60, 3)])
def test_a_monster_is_harder_to_trick_the_more_hp_it_has(left, share):
    odds = facing("Cleric", group("Skeletons", left)).odds(
        "Cleric", "Snatch the crown", "Skeletons"
    )
    assert odds["It works"] == Fraction(share, 20)


def test_a_person_as_dungeon_says_whether_a_trick_works():
    table = facing("Cleric", "Dog People", refereed=True)
    assert table.do("Cleric", "Talk", "Dog People", "It works")["Dog People"].side == "party"


def test_zombies_are_slow_and_flee_from_fire():
    table = wait(facing("Cleric", small("Zombies"), options=QUIRKS), "Cleric")
    assert (going(table), RULES.speed(table.world_view, table["Zombies"])) == ("Cleric", 3)
    assert table.do("Cleric", "Use Torch", "Zombies", 6)["Zombies"].gone == "fled"


@pytest.mark.parametrize("rats", ["Rats", "Skeleton Rats"])
def test_an_attack_kills_one_rat_and_a_frenzy_one_a_point(rats):
    table = facing("Fighter Wizard Barbarian", Thing(rats)).then(15)
    table.do("Fighter", "Attack", rats, 4).do("Wizard", "Fireball", rats, 10)
    assert hp(table, rats) == 13
    assert hp(table.do("Barbarian", "Frenzy", None, 9), rats) == 4


def test_rats_follow_food_and_skeleton_rats_fear_a_bang():
    assert facing("Cleric", small("Rats")).do("Cleric", "Use Lunch", "Rats", 4)["Rats"].gone
    table = facing("Wizard", "Skeleton Rats")
    assert table.do("Wizard", "Frightening Lightning", "Skeleton Rats", 6)["Skeleton Rats"].gone


def test_bats_go_for_a_light_or_else_the_most_hp_with_ties_in_party_order():
    table = facing("Wizard Cleric Thief", "Mosquito Bats").set("Wizard", hp=5)
    wait(table, "Wizard", "Cleric", "Thief")
    assert intent(table, "Mosquito Bats") == ("Attack", "Wizard")
    table.set("Wizard", doused=True).set("Cleric", doused=True)
    assert intent(table, "Mosquito Bats") == ("Attack", "Thief")
    assert intent(table.set("Thief", doused=True), "Mosquito Bats") == ("Attack", "Cleric")


def test_bats_chase_a_thrown_torch():
    table = facing("Cleric", small("Mosquito Bats")).do("Cleric", "Use Torch", "Mosquito Bats", 6)
    assert table["Mosquito Bats"].gone == "fled"


@pytest.mark.parametrize(
    ("monster", "victim"),
    [
        ("Skeletons", "Barbarian"),  # who leads
        ("Goblins", "Wizard"),  # the weakest
        ("Skeleton Goblins", "Barbarian"),  # the toughest
        ("Vampire", "Barbarian"),
        ("Troll", "Thief"),  # who carries most
        ("Dog People", "Thief"),  # who hit them
        ("Many Eyed Beast", "Cleric"),  # on an even number
    ],
)
def test_each_monster_has_its_own_taste(monster, victim):
    table = facing("Barbarian Wizard Cleric Thief", group(monster, 9), tools=["Rope"])
    table.set("Barbarian", hp=19).set("Wizard", hp=3).set("Cleric", hp=8).set("Thief", hp=7)
    wait(table, "Barbarian", "Wizard", "Cleric").do("Thief", "Attack", monster)
    table.then(*[1] * (monster == "Troll"))
    assert intent(table, monster) == ("Attack", victim)


def test_goblins_steal_and_give_back_when_beaten():
    table = wait(facing("Cleric Wizard", group("Goblins", 1), options=QUIRKS), "Cleric", "Wizard")
    assert carried(table.do("Goblins", "Attack", "Wizard", 1), "Wizard") == ["Torch"]
    assert carried(table.do("Cleric", "Attack", "Goblins"), "Wizard") == ["Torch", "Lunch"]


def test_skeleton_goblins_blunder():
    table = wait(facing("Cleric", "Skeleton Goblins", options=QUIRKS), "Cleric")
    table.do("Skeleton Goblins", "Attack", "Cleric", 5)
    assert (hp(table, "Cleric"), hp(table, "Skeleton Goblins")) == (20, 9)


def test_the_troll_regenerates_up_to_its_first_hp_unless_burned_since_its_last_turn():
    table = facing("Wizard", group("Troll", 18)).do("Wizard", "Fireball", "Troll", 10)
    assert (hp(table, "Troll"), going(table), table.state.pending) == (8, "Troll", None)
    assert hp(wait(table, "Troll", "Wizard").then(3), "Troll") == 11
    assert hp(wait(table, "Troll", "Wizard").then(20), "Troll") == 18


def test_a_beaten_troll_stays_dead_and_a_bribed_one_stands_aside():
    assert facing("Cleric", group("Troll", 1)).do("Cleric", "Attack", "Troll").world.fight is None
    table = facing("Thief", small("Troll"), tools=["Rope"]).do("Thief", "Bribe", "Troll", 4)
    assert (table["Troll"].side, carried(table, "Thief")) == ("neutral", ["Torch", "Lunch"])


def test_dog_people_become_friends_less_easily_once_hurt():
    table = facing("Cleric Wizard", group("Dog People", 20))
    assert table.odds("Cleric", "Talk", "Dog People")["It works"] == Fraction(15, 20)
    table.do("Cleric", "Attack", "Dog People")
    assert table.odds("Wizard", "Talk", "Dog People")["It works"] == Fraction(10, 20)
    assert table.do("Wizard", "Use Lunch", "Dog People")["Dog People"].side == "party"


def test_cat_people_lose_interest_if_left_alone():
    assert wait(facing("Cleric", "Cat People"), "Cleric").then(8)["Cat People"].side == "neutral"
    assert (
        going(facing("Cleric", "Cat People").do("Cleric", "Attack", "Cat People")) == "Cat People"
    )


@pytest.mark.parametrize("trap", ["Pit Trap", "Spike Trap", "Arrow Trap"])
def test_a_trap_hurts_by_the_victims_die_with_a_map_or_without(trap):
    table = mapped("Barbarian", Thing(trap, at=INSIDE)).walk(FIRST_DOOR)
    assert table[trap].known
    assert hp(table.walk(INSIDE, 9), "Barbarian") == 16
    assert (
        hp(
            facing("Cleric", Thing(trap)).do(
                "Cleric", "Roll the Decider", None, "Walk straight on", 7
            ),
            "Cleric",
        )
        == 13
    )


@pytest.mark.parametrize(
    ("trap", "way", "needs"), [("Pit Trap", "Leap over", 11), ("Spike Trap", "Edge round", 9)]
)
def test_getting_past_a_trap(trap, way, needs):
    table = facing("Cleric", Thing(trap)).do("Cleric", way, trap, needs - 1, 2)
    assert (hp(table, "Cleric"), table[trap].role) == (18, "trap")
    assert marks(table.do("Cleric", way, trap, needs), trap) == ["Safe"]


def test_arrows_fly_at_head_height():
    table = facing("Cleric", Thing("Arrow Trap")).do("Cleric", "Leap over", "Arrow Trap", 3)
    assert hp(table, "Cleric") == 17
    assert marks(table.do("Cleric", "Crawl under", "Arrow Trap"), "Arrow Trap") == ["Safe"]


@pytest.mark.parametrize(
    ("trap", "tool"),
    [
        *(("Pit Trap", tool) for tool in ("Rope", "Fish hook", "Glue")),
        *(("Spike Trap", tool) for tool in ("Knife", "Clockwork mouse", "Ball bearings")),
        *(("Arrow Trap", tool) for tool in ("Grease", "Tinderbox", "Knife")),
    ],
)
def test_tools_foil_traps(trap, tool):
    table = facing("Thief", Thing(trap), tools=[tool]).do("Thief", f"Use {tool}", trap)
    assert (marks(table, trap), carried(table, "Thief")) == (["Safe"], ["Torch", "Lunch"])


def test_the_carpet_lies_still_until_it_is_stepped_on():
    table = mapped("Cleric", Thing("Fake Carpet", at=(9, 3))).walk(FIRST_DOOR).walk((8, 3))
    assert (table.world.fight, table["Nice Carpet"].role) == (None, "treasure")
    table.walk((9, 3), 12, 5)
    assert (hp(table, "Fake Carpet"), hp(table, "Cleric"), going(table)) == (12, 15, "Cleric")
    assert table["Cleric"].at != table["Fake Carpet"].at


def test_a_prodded_carpet_gets_no_first_blow_and_burns_well():
    table = facing("Cleric Wizard", "Fake Carpet", options=QUIRKS).do(
        "Cleric", "Prod", "Nice Carpet"
    )
    table.do("Wizard", "Fireball", "Fake Carpet", 4)
    assert (hp(table, "Cleric"), hp(table, "Fake Carpet")) == (20, 2)


def test_the_cube_blocks_the_way_swallows_heroes_and_holds_a_treasure():
    table = wait(
        facing("Cleric Wizard", group("Jelly Cube", 1), options=QUIRKS), *["Cleric", "Wizard"] * 2
    )
    assert table["Jelly Cube"].blocks == "way"
    assert going(table.do("Jelly Cube", "Attack", "Cleric", 2)) == "Wizard"
    assert len(carried(table.do("Wizard", "Attack", "Jelly Cube", 1), "Wizard")) == 3


def test_the_ghost_ignores_taps_and_one_hero_may_wear_it():
    table = facing("Cleric Wizard", group("Armoured Ghost", 9))
    assert hp(table.do("Cleric", "Attack", "Armoured Ghost"), "Armoured Ghost") == 9
    table.do("Wizard", "Fireball", "Armoured Ghost", 10, "Cleric")
    assert "Ghost armour" not in carried(table, "Wizard")
    assert hp(table.do("Wizard", "Fireball", "Cleric", 5), "Cleric") == 16


def test_the_vampire_feeds():
    table = wait(facing("Cleric", "Vampire").set("Vampire", hp=2), "Cleric")
    assert hp(table.do("Vampire", "Attack", "Cleric", 5), "Vampire") == 7


@pytest.mark.parametrize(
    ("who", "deed", "dice", "state"),
    [
        ("Wizard", "Bright Light", [1], (2, "", ["Dazzled"])),
        ("Thief", "Use Torch", [11], (0, "slain", [])),
        ("Thief", "Use Lunch", [], (8, "", ["Busy"])),
        ("Thief", "Use Mirror", [], (8, "", ["Dazzled"])),
        ("Thief", "Use Ball bearings", [], (8, "", ["Busy"])),
        ("Thief", "Talk", [14], (8, "fled", [])),
    ],
)
def test_all_the_normal_rules_about_vampires_work(who, deed, dice, state):
    table = facing(f"{who} Cleric", small("Vampire"), tools=["Mirror", "Ball bearings"])
    table.do(who, deed, "Vampire", *dice)
    assert (hp(table, "Vampire"), table["Vampire"].gone, marks(table, "Vampire")) == state


def test_the_ancient_wizard_casts_the_first_eight_spells_with_a_d20():
    table = wait(facing("Barbarian", "Ancient Wizard"), "Barbarian")
    able = [
        s.label for s in MAGIC_O_METER if not table.refusal("Ancient Wizard", s.label, "Barbarian")
    ]
    assert able == [spell.label for spell in MAGIC_O_METER[:8]]
    assert intent(table, "Ancient Wizard") == ("Fireball", "Barbarian")
    assert hp(table.do("Ancient Wizard", "Fireball", "Barbarian", 17), "Barbarian") == 3
    wait(table, "Barbarian").do("Ancient Wizard", "Teleport", "Barbarian", 3)
    assert hp(table, "Barbarian") == 6


def gazed_at(rolled):
    table = wait(facing("Wizard Cleric", group("Many Eyed Beast", 1)), "Wizard", "Cleric")
    return table.do("Many Eyed Beast", "Attack", "Wizard", rolled)


def test_the_beast_turns_to_stone_whoever_it_leaves_on_an_odd_number():
    assert (marks(gazed_at(3), "Wizard"), going(gazed_at(3))) == (["Stone"], "Cleric")
    assert marks(gazed_at(4), "Wizard") == []
    table = wait(facing("Barbarian", "Many Eyed Beast").set("Barbarian", hp=19), "Barbarian")
    assert marks(table.do("Many Eyed Beast", "Attack", "Barbarian", 1), "Barbarian") == []


def test_stone_lasts_until_healing_or_the_beasts_fall():
    assert marks(gazed_at(3).do("Cleric", "Heal", "Wizard", 1), "Wizard") == []
    assert marks(gazed_at(3).do("Cleric", "Attack", "Many Eyed Beast"), "Wizard") == []
    assert marks(gazed_at(3).do("Cleric", "Retreat"), "Wizard") == ["Stone"]


def test_a_mirror_undoes_the_beast_and_the_ancient_wizard():
    for foe in ("Many Eyed Beast", "Ancient Wizard"):
        assert (
            facing("Thief", small(foe), tools=["Mirror"])
            .do("Thief", "Use Mirror", foe, 4)[foe]
            .gone
        )


@pytest.mark.parametrize("spell", [spell.label for spell in MAGIC_O_METER])
def test_no_spell_touches_the_dragon(spell):
    table = facing("Wizard", DRAGON)
    before = table["Dragon"]
    assert table.do("Wizard", spell, "Dragon", 10)["Dragon"] == before


def test_nor_does_a_blow_or_a_frenzy():
    table = facing("Barbarian", DRAGON)
    assert "Nothing can hurt" in table.refusal("Barbarian", "Attack", "Dragon")
    assert hp(table.do("Barbarian", "Frenzy", None, 7), "Barbarian") == 13


def test_the_dragon_is_tricked_bit_by_bit():
    table = facing("Cleric Thief", DRAGON, tools=["Disguise"]).do("Cleric", "Talk", "Dragon", 10)
    assert table["Dragon"].sheet.wits == 2
    assert table.do("Thief", "Use Disguise", "Dragon")["Dragon"].gone == "fled"


def test_a_boss_outlasts_a_trick_and_never_loses_two_turns_running():
    table = facing("Cleric", group("Vampire", 8, boss=True), options=QUIRKS).do(
        "Cleric", "Use Torch", "Vampire", 20
    )
    assert (hp(table, "Vampire"), going(table)) == (3, "Cleric")
    assert going(table.do("Cleric", "Use Lunch", "Vampire")) == "Vampire"


def test_an_ambusher_goes_first_and_a_furious_monster_strikes_twice():
    table = facing("Cleric", group("Troll", ambush=True, behaviours=["furious"]), options=QUIRKS)
    assert hp(table.do("Troll", "Attack", "Cleric", 2, 3), "Cleric") == 15
