from fractions import Fraction

import pytest

from rules.dungeon.model.adventure import Goal, Room, Thing
from rules.polyhedragon.magic.spells import MAGIC_O_METER
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE
from tests.rules.polyhedragon.builders import (
    SHARP,
    answers,
    carried,
    facing,
    going,
    group,
    hp,
    mapped,
    marks,
    wait,
)

SPELLS = (
    *("Bright Light", "Fireball", "Handy Heal", "Goose Grease", "Goblin Glue"),
    *("Frightening Lightning", "Transform-a-Toad", "Teleport", "Sudden Death", "Magic Wish"),
)


def cast(spell, target, *then, foe="Goblins"):
    return facing("Wizard Cleric", foe).do("Wizard", spell, target, *then)


@pytest.mark.parametrize(("number", "spell"), list(enumerate(SPELLS, start=1)))
def test_a_spell_works_on_its_number_or_more_and_otherwise_misfires(number, spell):
    assert MAGIC_O_METER[number - 1].label == spell
    misfires = {f"{lower} instead": Fraction(1, 10) for lower in SPELLS[: number - 1]}
    odds = facing("Wizard", "Goblins").odds("Wizard", spell, "Goblins")
    assert odds == {spell: Fraction(11 - number, 10), **misfires}


def test_one_roll_decides_the_spell_and_the_fireballs_damage():
    assert hp(cast("Fireball", "Goblins", 7), "Goblins") == 3
    assert hp(cast("Magic Wish", "Goblins", 2), "Goblins") == 8


def test_a_misfire_hits_the_same_target_friend_or_foe():
    assert hp(cast("Handy Heal", "Cleric", 2), "Cleric") == 18
    table = facing("Wizard", "Goblins").set("Goblins", hp=4).do("Wizard", "Teleport", "Goblins", 3)
    assert hp(table, "Goblins") == 7


def test_handy_heal_heals_three_whatever_the_roll_and_hurts_the_undead():
    table = facing("Wizard Cleric").set("Cleric", hp=0).do("Wizard", "Handy Heal", "Cleric", 10)
    assert hp(table, "Cleric") == 3
    assert hp(cast("Handy Heal", "Zombies", 10, foe="Zombies"), "Zombies") == 7


@pytest.mark.parametrize(
    ("spell", "lost"),
    [("Goose Grease", 1), ("Goblin Glue", 1), ("Frightening Lightning", 1), ("Teleport", 2)],
)
def test_spells_that_cost_a_foe_turns_do_no_damage(spell, lost):
    table = wait(cast(spell, "Goblins", 10), "Cleric")
    for _ in range(lost):
        assert going(table) == "Wizard"
        wait(table, "Wizard", "Cleric")
    assert (going(table), hp(table, "Goblins")) == ("Goblins", 10)


@pytest.mark.parametrize("spell", SPELLS[3:6])
def test_they_cost_a_friend_a_turn_too(spell):
    assert going(cast(spell, "Cleric", 10)) == "Goblins"


def test_grease_doubles_fire_and_frees_from_glue():
    table = facing("Wizard Cleric", "Goblins", options=SHARP)
    wait(table.do("Wizard", "Goose Grease", "Goblins", 4), "Cleric")
    table.do("Wizard", "Fireball", "Goblins", 4)
    assert hp(table, "Goblins") == 2
    table = facing("Wizard Cleric", options=SHARP).do("Wizard", "Goblin Glue", "Cleric", 5)
    assert marks(table.do("Wizard", "Goose Grease", "Cleric", 4), "Cleric") == ["Greasy"]


def test_glue_keeps_a_foe_from_walking():
    table = mapped("Wizard", group("Goblins")).walk(FIRST_DOOR).walk(INSIDE)
    wait(table.do("Wizard", "Goblin Glue", "Goblins", 5), "Wizard")
    assert (going(table), table.world.fight.moves) == ("Goblins", 0)


def test_bright_light_lights_a_dark_room_and_shows_what_is_hidden():
    rooms = {1: Room(dark=True, things=(Thing("Healing Potion", hidden=True),))}
    table = mapped("Wizard", rooms=rooms).do("Wizard", "Put out torch")
    assert (1, 1) not in table.world.sight
    table.do("Wizard", "Bright Light", "Wizard", 1)
    assert (1, 1) in table.world.sight
    assert table["Healing Potion"].known


def test_a_toad_bites_for_one_and_turns_back_after_three_turns():
    table = wait(cast("Transform-a-Toad", "Troll", 7, foe="Troll").set("Troll", hp=5), "Cleric")
    for _ in range(3):
        assert marks(table, "Troll") == ["Toad"]
        table.do("Troll", "Attack", "Wizard")
        wait(table, "Wizard", "Cleric")
    assert (hp(table, "Wizard"), hp(table, "Troll"), marks(table, "Troll")) == (17, 5, [])


def test_animals_turn_into_people_and_back():
    table = cast("Transform-a-Toad", "Rats", 7, foe="Rats")
    assert (table.world.fight, marks(table, "Rats")) == (None, ["Person"])
    table.do("Wizard", "Transform-a-Toad", "Rats", 7)
    assert (table["Rats"].fighting, marks(table, "Rats")) == (True, [])


def test_a_hero_who_is_a_toad_needs_a_kiss_or_the_same_spell():
    table = facing("Wizard Cleric").do("Wizard", "Transform-a-Toad", "Wizard", 8)
    assert "croak" in table.refusal("Wizard", "Fireball", "Cleric")
    assert not table.refusal("Wizard", "Transform-a-Toad", "Wizard")
    assert marks(table.do("Cleric", "Help", "Wizard"), "Wizard") == []


def test_a_teleported_friend_goes_where_the_wizard_likes_and_cannot_be_hit():
    table = mapped("Wizard Cleric", Thing("Troll", at=(14, 3), traits={"hp": 9}))
    table.walk(FIRST_DOOR).walk(INSIDE).do("Wizard", "Teleport", "Cleric", 8, "Beside Troll")
    assert table.world_view.distance(table["Cleric"], table["Troll"]) == 1
    assert "blinking" in wait(table, "Cleric").refusal("Troll", "Attack", "Cleric")


def test_sudden_death_kills_a_group_or_one_rat_or_fells_a_friend():
    assert cast("Sudden Death", "Goblins", 9)["Goblins"].gone == "slain"
    assert hp(cast("Sudden Death", "Rats", 9, foe="Rats"), "Rats") == 9
    assert hp(cast("Sudden Death", "Cleric", 9), "Cleric") == 0


def test_wishes():
    assert cast("Magic Wish", "Goblins", 10, "Be our friend")["Goblins"].side == "party"
    assert cast("Magic Wish", "Goblins", 10, "Begone")["Goblins"].gone
    table = facing("Wizard Fighter").set("Fighter", hp=0, points=0)
    table.do("Wizard", "Magic Wish", "Wizard", 10, "Make us all well")
    assert (hp(table, "Fighter"), table["Fighter"].sheet.points) == (20, 4)
    table = mapped("Wizard", Thing("Troll")).do(
        "Wizard", "Magic Wish", "Wizard", 10, "Show us the way"
    )
    assert "Room 2: Troll. Room 3: nothing but dust." in table.log


def test_treasure_can_be_wished_for_only_once():
    table = facing("Wizard Cleric").do("Wizard", "Magic Wish", "Cleric", 10, "Give me treasure", 1)
    assert len(carried(table, "Wizard")) == 3
    table.do("Wizard", "Magic Wish", "Cleric", 10)
    assert (len(carried(table, "Wizard")), table.state.pending) == (3, None)


def at_thing(spell, thing, *then):
    return facing("Wizard", Thing(thing)).do("Wizard", spell, thing, 10, *then)


@pytest.mark.parametrize("spell", ["Fireball", "Transform-a-Toad", "Sudden Death"])
def test_some_spells_ruin_treasure_but_never_the_quest(spell):
    assert at_thing(spell, "Healing Potion")["Healing Potion"].gone == "destroyed"
    rooms = {1: Room(things=(Thing("Healing Potion"),))}
    table = mapped("Wizard", rooms=rooms, goal=Goal("find", "Healing Potion"))
    assert marks(table.do("Wizard", spell, "Healing Potion", 10), "Healing Potion") == ["Shining"]


@pytest.mark.parametrize("spell", ["Goose Grease", "Teleport"])
def test_some_spells_fetch_treasure(spell):
    assert "Healing Potion" in carried(at_thing(spell, "Healing Potion"), "Wizard")


def test_glued_treasure_may_break_and_mended_treasure_gains_one_use_only():
    table = at_thing("Goblin Glue", "Healing Potion").do("Wizard", "Take", "Healing Potion", 10)
    assert table["Healing Potion"].gone == "broken"
    table = at_thing("Handy Heal", "Healing Potion").do("Wizard", "Handy Heal", "Healing Potion", 3)
    assert table["Healing Potion"].sheet.item.uses == 2 + 1


def test_lightning_sets_off_a_trap_and_healing_mends_it():
    table = at_thing("Frightening Lightning", "Spike Trap")
    assert marks(table, "Spike Trap") == ["Safe"]
    assert table.do("Wizard", "Handy Heal", "Spike Trap", 3)["Spike Trap"].role == "trap"


@pytest.mark.parametrize("spell", SPELLS[:9])
@pytest.mark.parametrize("target", ["Cleric", "Goblins", "Dinner Bell", "Healing Fountain"])
def test_every_spell_changes_any_target(spell, target):
    table = facing(
        "Wizard Fighter Cleric", "Goblins", Thing("Dinner Bell"), Thing("Healing Fountain")
    )
    table.set("Cleric", hp=15).set("Goblins", hp=9).set("Fighter", points=0, owes=True)
    before = table[target]
    assert table.do("Wizard", spell, target, 10)[target] != before


def test_a_person_as_dungeon_may_tell_what_a_narrated_spell_does():
    table = facing("Wizard", "Goblins", refereed=True).do("Wizard", "Goblin Glue", "Goblins", 5)
    assert answers(table) == ["The usual", "I will tell it"]
    assert going(table.then("I will tell it")) == "Goblins"
