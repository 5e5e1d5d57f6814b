"""With every house rule off, the game is the one in the rulebook."""

import pytest

from rules.core.autoplay import play_out
from rules.core.dice import Dice
from rules.core.options import usual_options
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import sample_party
from rules.dungeon.delve.game import Delve
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import SetStance
from rules.dungeon.model.adventure import Thing
from rules.dungeon.play.setup import Setup
from rules.dungeon.saves.migrations import FORCED_IN_FORMAT_2
from rules.polyhedragon.ruleset import RULES
from tests.rules.dungeon.builders import FIRST_DOOR
from tests.rules.polyhedragon.builders import (
    QUIRKS,
    answers,
    carried,
    facing,
    give,
    going,
    group,
    hp,
    mapped,
    marks,
    wait,
)

ALLIES = ["few-allies"]


def turned(table, name, stance):
    return table.act(SetStance(table[name].id, stance))


def test_as_written_leaves_nothing_on_and_an_old_save_keeps_what_was_forced():
    assert not usual_options(RULES.options, as_written=True)
    assert {"mercy", "open-hp", "cover", *FORCED_IN_FORMAT_2[RULES.name].split()} == usual_options(
        RULES.options
    )


def test_the_barbarian_frenzies_as_often_as_they_like():
    table = facing("Barbarian", group("Goblins", 20))
    for rolled in (3, 4, 5):
        table.do("Barbarian", "Frenzy", None, rolled)
    assert (hp(table, "Goblins"), going(table)) == (8, "Barbarian")


def test_a_frenzy_out_of_a_fight_goes_to_foes_in_sight_then_friends_then_the_barbarian():
    table = mapped("Barbarian Wizard", group("Goblins", 10)).set("Wizard", hp=2)
    table.do("Barbarian", "Frenzy", None, 5)
    assert [hp(table, name) for name in ("Goblins", "Wizard", "Barbarian")] == [10, 0, 17]
    table.walk(FIRST_DOOR).do("Barbarian", "Frenzy", None, 7)
    assert (hp(table, "Goblins"), hp(table, "Barbarian"), going(table)) == (3, 17, "Barbarian")
    assert "nobody" in facing("Barbarian", options=["frenzy-limit"]).refusal("Barbarian", "Frenzy")


@pytest.mark.parametrize("deed", ["Attack", "Use Knife", "Use Fish hook", "Use Tinderbox"])
def test_an_attack_does_one_damage_whatever_the_tool_and_the_fighter_rolls(deed):
    tools = ["Knife", "Fish hook", "Tinderbox", "Spyglass"]
    table = facing("Thief Fighter Cleric", "Troll", tools=tools)
    assert table.refusal("Thief", "Use Spyglass", "Troll")
    table.set("Fighter", kit=table["Thief"].sheet.kit)
    assert hp(table.do("Thief", deed, "Troll"), "Troll") == 9
    assert hp(table.do("Fighter", deed, "Troll", 4), "Troll") == 5


def test_a_magic_weapon_is_the_dungeons_to_give():
    table = give(facing("Cleric", "Goblins"), "Cleric", "Thunder Hammer")
    assert hp(table.do("Cleric", "Attack", "Goblins"), "Goblins") < 9


def test_a_fireball_does_its_roll_to_the_greasy_and_to_a_carpet():
    table = facing("Wizard", "Goblins").do("Wizard", "Goose Grease", "Goblins", 4)
    assert hp(table.do("Wizard", "Fireball", "Goblins", 4), "Goblins") == 6
    table = facing("Wizard", "Fake Carpet").do("Wizard", "Fireball", "Nice Carpet", 4)
    assert hp(table, "Fake Carpet") == 6


@pytest.mark.parametrize(
    "monster",
    [
        *map(group, ["Goblins", "Skeleton Goblins", "Jelly Cube", "Zombies"]),
        group("Troll", behaviours=["furious"]),
    ],
    ids=lambda thing: thing.kind,
)
def test_a_monsters_attack_is_one_roll_of_the_victims_die_and_nothing_else(monster):
    table = wait(facing("Cleric", monster), "Cleric").do(monster.kind, "Attack", "Cleric", 4)
    assert (hp(table, "Cleric"), hp(table, monster.kind), going(table)) == (16, 10, "Cleric")
    assert (carried(table, "Cleric"), marks(table, "Cleric")) == (["Torch", "Lunch"], [])
    assert not table.state.pending


def test_a_monster_from_the_decider_has_no_quirk_either():
    for options, steals in (([], False), (QUIRKS, True)):
        table = facing("Cleric", options=options).do("Cleric", "Roll the Decider", None, 6, 9)
        facts = RULES.summary(table.world_view, table["Goblins"]).facts
        assert any("Steals" in fact for fact in facts) == steals


@pytest.mark.parametrize(
    ("options", "traits", "rolls", "most"),
    [
        ([], {"hp_per_hero": 3}, [7], 7),
        ([], {"hp": 2, "hp_per_hero": 9}, [7], 7),
        (["scaled-hp"], {"hp_per_hero": 3}, [7], 13),
        (["scaled-hp"], {"hp": 2, "hp_per_hero": 9}, [], 20),
    ],
)
def test_a_groups_hp_are_a_d20_whatever_the_partys_size(options, traits, rolls, most):
    table = facing("Cleric Wizard", Thing("Troll", traits=traits), options=options)
    assert hp(table.then(*rolls), "Troll") == most


@pytest.mark.parametrize(("options", "allies"), [([], 3), (ALLIES, 2)])
def test_all_the_skeletons_obey_the_crown(options, allies):
    bones = group("Skeletons", 8), "Skeleton Rats", "Skeleton Goblins"
    table = facing("Cleric", *bones, options=options)
    table.do("Cleric", "Snatch the crown", "Skeletons", 12)
    assert len(table.world_view.party()) == 1 + allies


def test_even_a_boss_obeys_the_crown():
    table = facing("Cleric", group("Skeletons", 8, boss=True))
    assert table.do("Cleric", "Snatch the crown", "Skeletons", 12)["Skeletons"].side == "party"


def with_dogs(party, foe, options):
    """It is the Dog People's turn, on the party's side, in the second round."""
    table = turned(facing(party, "Dog People", foe, options=options), "Dog People", "ally")
    while going(table) != party or table.world.fight.round < 2:
        wait(table, going(table))
    return wait(table, party)


@pytest.mark.parametrize(("options", "left", "asked"), [([], 9, True), (ALLIES, 8, False)])
def test_an_ally_does_one_damage_and_may_be_protected_from_any_blow(options, left, asked):
    table = with_dogs("Fighter", "Goblins", options).do("Dog People", "Attack", "Goblins")
    table.do("Goblins", "Attack", "Dog People", 3)
    assert (hp(table, "Goblins"), bool(table.game.question(table.state))) == (left, asked)


def test_an_ally_turns_to_stone_until_the_beast_falls():
    beast = "Many Eyed Beast"
    table = wait(with_dogs("Cleric", group(beast, 1), []), "Dog People")
    assert marks(table.do(beast, "Attack", "Dog People", 3), "Dog People") == ["Stone"]
    assert going(wait(table, "Cleric")) == beast
    assert marks(wait(table, beast).do("Cleric", "Attack", beast), "Dog People") == []


@pytest.mark.parametrize(("options", "second"), [([], "Dog People"), (ALLIES, "Dragon")])
def test_an_ally_has_its_turn_even_against_a_dragon(options, second):
    assert going(with_dogs("Cleric", group("Dragon", None), options)) == second


@pytest.mark.parametrize("stance", ["friendly", "ally", "fighting"])
@pytest.mark.parametrize(("name", "left"), [("Goblins", 6), ("Skeletons", 4)])
def test_the_clerics_magic_reaches_anyone(stance, name, left):
    table = turned(facing("Cleric", name).set(name, hp=5), name, stance)
    assert hp(table.do("Cleric", "Heal", name, 1), name) == left


def test_spare_healing_goes_to_a_neutral_but_never_to_a_living_foe():
    table = facing("Cleric Wizard", "Dog People", "Goblins").set("Wizard", hp=19)
    turned(table.set("Dog People", hp=9).set("Goblins", hp=9), "Dog People", "friendly")
    table.do("Cleric", "Heal", "Wizard", 8)
    assert [hp(table, name) for name in ("Wizard", "Dog People", "Goblins")] == [20, 10, 9]


@pytest.mark.parametrize("target", [group("Goblins"), Thing("Pit Trap")], ids=["foe", "trap"])
def test_a_person_as_dungeon_may_tell_what_a_tool_does(target):
    table = facing("Thief Cleric", target, tools=["Rope"], refereed=True)
    assert answers(table.do("Thief", "Use Rope", target.kind)) == ["The usual", "I will tell it"]
    table.then("I will tell it", "Used up")
    assert (marks(table, target.kind), carried(table, "Thief")) == ([], ["Torch", "Lunch"])


@pytest.mark.parametrize("seed", range(10))
def test_bots_finish_a_game_as_written(seed):
    dice, kinds = Dice(seed), library.shipped(RULES)
    party = sample_party(RULES, kinds, dice, 1 + seed % 5)
    game = Delve(Setup(RULES, generate(RULES, kinds, seed, 4, party=party), party, kinds))
    state, _ = play_out(game, [Bot(game)] * len(game.players), dice)
    assert state.world.ending
