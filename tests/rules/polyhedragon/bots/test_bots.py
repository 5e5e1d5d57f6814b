import pytest

from rules.core.autoplay import STALLED
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.bots.simulation import simulate
from rules.dungeon.model.adventure import Thing
from rules.polyhedragon.ruleset import RULES
from tests.rules.polyhedragon.builders import facing, group, intent


@pytest.mark.parametrize(
    ("party", "foe", "deed"),
    [
        ("Cleric", group("Skeleton Goblins", 6, behaviours=["undead"]), "Heal"),
        ("Wizard", group("Troll", 6), "Fireball"),
        ("Wizard", group("Vampire", 6), "Bright Light"),
        ("Barbarian", group("Goblins", 12), "Frenzy"),
        ("Barbarian", group("Goblins", 1), "Attack"),
        ("Cleric", group("Cat People", 15), "Talk"),
        ("Cleric", group("Rats", 15), "Use Lunch"),
        ("Thief", group("Many Eyed Beast", 12), "Use Mirror"),
        ("Thief", group("Dragon", None), "Use Mirror"),
        ("Cleric", Thing("Arrow Trap"), "Crawl under"),
        ("Thief", Thing("Pit Trap"), "Use Rope"),
    ],
)
def test_bots_pick_the_right_tool_for_the_job(party, foe, deed):
    assert intent(facing(party, foe, tools=["Mirror", "Rope"]), party)[0] == deed


def test_bots_pick_up_the_fallen_and_run_when_nearly_beaten():
    table = facing("Cleric Wizard", "Goblins").set("Wizard", hp=0)
    assert intent(table, "Cleric") == ("Heal", "Wizard")
    assert intent(table.set("Cleric", hp=3), "Cleric") == ("Retreat", None)


@pytest.mark.parametrize(("number", "heroes"), [(0, 2), (0, 5), (1, 3)])
def test_bots_can_win_each_shipped_adventure(number, heroes):
    tally = simulate(RULES, 2, 0, heroes, shipped_adventures(RULES)[number])
    assert tally.won
    assert STALLED not in tally.outcomes


def test_bots_both_win_and_lose_decider_delves():
    """A lone hero wins about half. A full party wins nine in ten, and so may well lose none."""
    tally = simulate(RULES, 10, 0, heroes=1, rooms=5, deal="decider")
    assert 0 < tally.won < tally.games
    assert STALLED not in tally.outcomes
