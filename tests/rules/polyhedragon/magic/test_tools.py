import pytest

from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Attempt
from rules.dungeon.model.adventure import Room, Thing
from rules.polyhedragon.basics.behaviours import BEHAVIOURS
from rules.polyhedragon.basics.items import LUNCH, TOOL_TABLE, TORCH
from rules.polyhedragon.basics.loot import treasures
from rules.polyhedragon.magic.tools import EFFECTS
from rules.polyhedragon.play.deeds import TRICKS
from rules.polyhedragon.ruleset import RULES
from tests.rules.dungeon.builders import FIRST_DOOR
from tests.rules.polyhedragon.builders import (
    SHARP,
    TOOLS,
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

# Nothing special about it, and no weakness.
PLAIN = group("Goblins", 20, "Orcs", behaviours=[])


def used(tool, *then, foe=PLAIN):
    table = facing("Thief", foe, tools=[tool] * (tool in TOOLS), options=SHARP)
    return table.do("Thief", f"Use {tool}", foe.name or foe.kind, *then)


def turns_lost(table):
    lost = 0
    while going(table) == "Thief":
        wait(table, "Thief")
        lost += 1
    return lost


@pytest.mark.parametrize(
    ("tool", "dice", "turns"),
    [
        ("Lunch", [11], 1),
        ("Lunch", [10], 0),
        ("Mirror", [], 2),
        ("Rope", [], 3),
        ("Fish hook", [4], 1),
        ("Grease", [], 1),
        ("Glue", [], 1),
        ("Ball bearings", [], 2),
        ("Clockwork mouse", [], 3),
    ],
)
def test_tools_that_buy_time_are_destroyed_by_it(tool, dice, turns):
    table = used(tool, *dice)
    assert tool not in carried(table, "Thief")
    assert turns_lost(table) == turns


@pytest.mark.parametrize(
    ("tool", "dice", "damage"),
    [
        ("Torch", [], 1 + 2),
        ("Tinderbox", [5], 5 + 2),
        ("Candle", [], 1 + 5),
        ("Knife", [6], 8),
        ("Fish hook", [4], 4),
    ],
)
def test_tools_that_do_damage(tool, dice, damage):
    table = used(tool, *dice)
    for _ in range(14):
        wait(table, going(table))
    assert (hp(table, "Orcs"), tool in carried(table, "Thief")) == (20 - damage, False)


def test_each_item_of_a_bundle_is_destroyed_by_itself():
    table = facing("Thief", PLAIN, tools=["Grease", "Glue", "Glue"]).do("Thief", "Use Glue", "Orcs")
    assert carried(table, "Thief") == ["Torch", "Lunch", "Grease", "Glue"]


def test_a_person_as_dungeon_may_let_an_item_survive():
    table = facing("Thief", PLAIN, tools=["Rope"], refereed=True)
    assert "Rope" in carried(table.do("Thief", "Use Rope", "Orcs", "The usual", "Kept"), "Thief")


def test_lunch_heals_nothing():
    assert facing("Thief").set("Thief", hp=1).refusal("Thief", "Use Lunch", "Thief")


def test_a_disguise_may_end_a_fight_but_not_with_the_clever():
    assert used("Disguise", 6).world.fight is None
    assert used("Disguise", 5).world.fight
    assert going(used("Disguise", foe=group("Goblins"))) == "Goblins"


def test_ball_bearings_trip_all_but_fliers():
    table = facing("Thief Cleric", "Goblins", "Troll", "Mosquito Bats", tools=["Ball bearings"])
    wait(table.do("Thief", "Use Ball bearings", "Troll"), "Cleric")
    assert going(table) == "Mosquito Bats"


def test_a_knife_adds_one_and_a_weak_spot_two():
    table = facing("Thief Cleric", PLAIN, tools=["Knife", "Spyglass"], options=SHARP)
    table.do("Thief", "Use Spyglass", "Orcs").do("Cleric", "Attack", "Orcs")
    assert hp(wait(table, "Orcs").do("Thief", "Attack", "Orcs"), "Orcs") == 20 - 3 - 4


def test_a_spyglass_shows_the_next_room():
    table = mapped("Thief", group("Troll"), tools=["Spyglass"]).do("Thief", "Use Spyglass", "Thief")
    assert "Room 2: Troll." in table.log
    assert not table.refusal("Thief", "Explore")


def test_a_tinderbox_makes_new_torches():
    table = facing("Thief Cleric", tools=["Tinderbox"]).set("Cleric", kit=())
    assert carried(table.do("Thief", "Use Tinderbox", "Thief"), "Cleric") == ["Torch"]


@pytest.mark.parametrize(("tools", "seen"), [(["Candle"], True), ([], False)])
def test_a_candle_gives_light(tools, seen):
    table = mapped("Thief", rooms={1: Room(dark=True)}, tools=tools).do("Thief", "Put out torch")
    assert ((5, 3) in table.world.sight) == seen


def test_a_hook_reels_in_treasure():
    table = facing("Thief", Thing("Dinner Bell"), tools=["Fish hook"])
    assert carried(table.do("Thief", "Use Fish hook", "Dinner Bell"), "Thief")[2:] == [
        "Dinner Bell"
    ]


def test_items_can_be_handed_over():
    table = facing("Thief Cleric", tools=["Rope"]).do("Thief", "Hand over", "Cleric", "Rope")
    assert ("Rope" in carried(table, "Thief"), "Rope" in carried(table, "Cleric")) == (False, True)


def test_walking_on_to_treasure_asks_who_wears_it():
    table = mapped("Thief Cleric", Thing("Turtle Shield", at=(9, 3))).walk(FIRST_DOOR)
    assert "Turtle Shield" in carried(table.walk((9, 3), "Cleric"), "Cleric")


def with_treasure(treasure, *foes):
    return give(facing("Cleric Wizard", *(foes or [PLAIN])), "Cleric", treasure)


def test_there_are_at_least_ten_treasures():
    assert len(treasures(library.shipped(RULES))) >= 10


def test_a_potion_has_two_uses():
    table = give(facing("Thief"), "Thief", "Healing Potion").set("Thief", hp=1)
    assert hp(table.do("Thief", "Use Healing Potion", "Thief"), "Thief") == 9
    assert hp(table.do("Thief", "Use Healing Potion", "Thief"), "Thief") == 17
    assert "Healing Potion" not in carried(table, "Thief")


def test_the_bell_and_the_fountain_heal_everyone():
    table = with_treasure("Dinner Bell").set("Cleric", hp=1).set("Wizard", hp=0)
    table.do("Cleric", "Use Dinner Bell", "Cleric")
    assert (hp(table, "Cleric"), hp(table, "Wizard")) == (6, 5)
    table = facing("Thief Wizard", Thing("Healing Fountain")).set("Wizard", hp=0)
    assert hp(table.do("Thief", "Try it", "Healing Fountain"), "Wizard") == 20
    assert "no magic left" in table.refusal("Thief", "Try it", "Healing Fountain")


def test_magic_weapons():
    assert hp(with_treasure("Thunder Hammer").do("Cleric", "Attack", "Orcs"), "Orcs") == 17
    table = wait(with_treasure("Flaming Sword", "Troll").do("Cleric", "Attack", "Troll"), "Wizard")
    assert (hp(table, "Troll"), table.state.pending) == (8, None)


def test_the_shield_the_amulet_and_the_boots():
    table = give(with_treasure("Turtle Shield"), "Cleric", "Troll-Hair Amulet")
    wait(table, "Cleric", "Wizard").do("Orcs", "Attack", "Cleric", 5)
    assert hp(table, "Cleric") == 20 - 4 + 1
    table = with_treasure("Hare Boots", group("Cat People", 5))
    assert RULES.speed(table.world_view, table["Cleric"]) == 9
    assert table.do("Cleric", "Talk", "Cat People", 9 - 3).world.fight is None


@pytest.mark.parametrize(
    ("treasure", "then", "state"),
    [
        ("Scroll of Fireball", [], (10, "dungeon", [])),
        ("Bag of Thunder", [], (15, "dungeon", [])),
        ("Wand of Toads", [], (20, "dungeon", ["Toad"])),
        ("Very Dull Book", [], (20, "dungeon", ["Busy"])),
        ("Friendship Ring", [], (20, "party", [])),
        ("Wishing Gem", ["Be our friend"], (20, "party", [])),
    ],
)
def test_treasure_that_is_used_on_a_foe_never_misfires(treasure, then, state):
    table = with_treasure(treasure).do("Cleric", f"Use {treasure}", "Orcs", *then)
    assert (hp(table, "Orcs"), table["Orcs"].side, marks(table, "Orcs")) == state


def test_every_weakness_has_a_button_a_tool_or_a_spell():
    tools = [TORCH, LUNCH, *(tool for row in TOOL_TABLE for tool in row)]
    reached = {ploy for tool in tools for ploy in EFFECTS[tool.use].ploys}
    reached |= {trick.ploy for trick in TRICKS}
    by_magic = {"sunlight", "noise", "crown"}  # Bright Light, Frightening Lightning, the crown
    assert {w.ploy for each in BEHAVIOURS.values() for w in each.weaknesses} <= reached | by_magic


def test_the_computer_rules_on_no_typed_idea_and_takes_no_turn_for_it():
    table = facing("Cleric", PLAIN).act(Attempt(0, "I do a cartwheel"))
    assert (going(table), "Only a person as Dungeon" in table.log) == ("Cleric", True)
