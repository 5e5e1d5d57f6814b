"""A person as Dungeon, what the players are told, and whose rules the cards give."""

import pytest

from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Answer, Attempt, SetNumber
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.events import DieCast
from rules.dungeon.play.setup import piece_of
from rules.polyhedragon.ruleset import RULES
from tests.rules.polyhedragon.builders import answers, carried, facing, going, group, hp, wait

CLOAK = Attempt(0, "I throw a cloak over them")


def question(table):
    return table.game.question(table.state)


@pytest.mark.parametrize(
    ("upshot", "next_up"),
    [
        ("Overcome", None),
        ("Makes peace", None),
        ("Loses a turn", "Cleric"),
        ("Nothing more", "Goblins"),
    ],
)
def test_the_dungeon_says_what_an_idea_that_works_does(upshot, next_up):
    table = facing("Cleric", "Goblins", refereed=True).act(CLOAK, "It works", upshot)
    assert (table.world.fight and going(table)) == next_up
    assert bool(table["Goblins"].gone) == (upshot == "Overcome")


def test_an_idea_can_be_for_any_foe_or_trap_at_hand_and_the_question_is_about_that_one():
    table = facing("Cleric", "Goblins", "Troll", Thing("Pit Trap"), refereed=True)
    table.act(CLOAK, "Roll a d8", 5, "It works")
    assert set(answers(table)) == {"Goblins", "Troll", "Pit Trap", "Nothing more"}
    assert question(table.then("Pit Trap")).about == table["Pit Trap"].id
    assert answers(table) == ["Overcome", "Nothing more"]
    assert table.then("Overcome")["Pit Trap"].role == "scenery"


@pytest.mark.parametrize("first", [(), ("Roll a d8", 5)])
def test_a_saved_ruling_with_no_upshot_still_replays(first):
    table = facing("Cleric", "Goblins", refereed=True).act(CLOAK, *first).act(Answer("it-works"))
    assert going(table) == "Goblins"


def test_only_a_person_as_dungeon_hears_talk_that_is_on_no_card():
    assert facing("Cleric", "Goblins").refusal("Cleric", "Talk", "Goblins")
    table = facing("Cleric Thief", "Zombies", "Goblins", tools=["Mirror"], refereed=True)
    assert question(table.do("Cleric", "Talk", "Goblins")).about == table["Goblins"].id
    assert table.then("It fails")["Goblins"].fighting
    table.do("Thief", "Bribe", "Goblins", "It works", "Makes peace")
    assert (table["Goblins"].side, carried(table, "Thief")) == ("neutral", ["Torch", "Lunch"])


@pytest.mark.parametrize(("ruled", "busy"), [(("Yes",), False), (("No", "It works"), True)])
def test_the_dungeon_says_whether_the_clever_see_through_a_lunch(ruled, busy):
    table = facing("Cleric Wizard", "Goblins", refereed=True)
    assert (
        bool(table.do("Cleric", "Use Lunch", "Goblins", *ruled)["Goblins"].sheet.conditions) == busy
    )


def test_a_question_on_a_monsters_turn_is_about_that_monster():
    table = facing("Cleric", "Cat People", "Troll", refereed=True).do("Cleric", "Attack", "Troll")
    assert question(table).about == table["Cat People"].id


@pytest.mark.parametrize("shown", [False, True])
def test_as_written_players_learn_how_scary_a_group_looks_and_not_its_hp(shown):
    table = facing("Fighter", group("Troll", 0), options=["open-hp"] * shown, refereed=True).then(
        19
    )
    assert any(isinstance(event, DieCast) for event in table.events) == shown
    assert "Troll looks terrifying" in table.log
    table.do("Fighter", "Attack", "Troll", 3, 1)
    summary = RULES.summary(table.world_view, table["Troll"])
    assert [each.value for each in summary.gauges] == [17] * shown
    assert [each.value for each in summary.secrets] == [17] * (not shown)
    table.act(SetNumber(table["Troll"].id, "hp", 13))
    assert [number in table.log for number in ("19", "16", "17", "13")] == [shown] * 4


def test_odds_give_no_secret_hp_away():
    weak, strong = (facing("Fighter Barbarian", group("Goblins", n)) for n in (2, 20))
    for deed in (("Fighter", "Attack", "Goblins"), ("Barbarian", "Frenzy")):
        assert weak.odds(*deed) == strong.odds(*deed) != {}


@pytest.mark.parametrize(
    ("answer", "wizard", "left"),
    [
        ("Healthiest first", 6, [10, 11, 6]),
        ("Share it evenly", 6, [8, 15, 4]),
        ("Share it evenly", 2, [7, 15, 1]),
    ],
)
def test_seven_damage_of_a_frenzy_are_shared_as_the_answer_says(answer, wizard, left):
    table = facing("Barbarian Thief Cleric Wizard", group("Goblins", 2))
    table.set("Thief", hp=10).set("Cleric", hp=18).set("Wizard", hp=wizard)
    table.do("Barbarian", "Frenzy", None, 9, answer)
    assert [hp(table, name) for name in ("Thief", "Cleric", "Wizard")] == left


def test_treasure_waits_until_a_frenzy_is_over():
    table = facing("Barbarian Cleric Wizard", group("Goblins", 2, loot=True), refereed=True)
    wait(table, "Barbarian").do("Barbarian", "Frenzy", None, 9, "Cleric")
    assert hp(table, "Cleric") == 13
    assert "treasure" in question(table).text


def test_a_game_from_an_older_save_asks_what_its_log_answers():
    foes, older = [group("Goblins", 2, loot=True)], ["older-questions"]
    table = facing("Barbarian Cleric Wizard", *foes, options=older, refereed=True)
    assert "too clever" in table.do("Barbarian", "Use Lunch", "Goblins").log
    table = facing("Barbarian Cleric Wizard", *foes, options=older, refereed=True)
    assert hp(table.do("Barbarian", "Frenzy", None, 9, "It fails", "Cleric"), "Cleric") == 13


@pytest.mark.parametrize(
    ("title", "authors", "ours"),
    [
        ("Fireball", "equal to the roll", "burn up"),
        ("Handy Heal", "3 HP", "stone"),
        ("Handy Heal", "undead", "mended"),
        ("Frightening Lightning", "no damage", "loses a turn"),
        ("Sudden Death", "Roll less", "whole group"),
        ("Rats", "kills only one", "food"),
        ("Zombies", "Hates fire", "torchless"),
        ("Troll", "d20 HP", "bribe 4+"),
        ("Goblins", "", "weakest"),
    ],
)
def test_a_card_marks_what_is_not_in_the_rulebook(title, authors, ours):
    monsters = [RULES.card(piece_of(RULES, kind)) for kind in library.shipped(RULES).values()]
    card = next(each for each in [*RULES.cards(), *monsters] if each.title == title)
    marked = " ".join(line for line in card.text if line.startswith("House rule"))
    plain = " ".join(line for line in card.text if not line.startswith(("House rule", "Hint")))
    assert (authors in plain, ours in marked, ours in plain) == (True, True, False)
