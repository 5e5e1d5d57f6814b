from fractions import Fraction

import pytest

from rules.dungeon.model.actions import Place, SetNumber, Walk
from rules.dungeon.model.adventure import Thing
from rules.dungeon.saves.party import survivors
from rules.heroquest.dungeon.ruleset import RULES
from rules.heroquest.dungeon.sheet import character_of, party_sheet
from tests.rules.dungeon.builders import THREE_ROOMS, Sitting
from tests.rules.heroquest.dungeon.builders import ROLLS, answers, facing, hero, wounds

FAR_DOOR = (16, 3)
LOCKED = THREE_ROOMS.replace("+...#", "L...#")


@pytest.mark.parametrize(
    ("rating", "resistance", "counts"),
    [
        ("13", "13", [1, 18, 90, 81, 20, 81, 90, 18, 1]),
        ("13M", "13", [19, 90, 182, 0, 0, 90, 18, 1, 0]),
        ("17", "14", [1, 21, 95, 79, 17, 124, 47, 15, 1]),
    ],
)
def test_the_odds_shown_are_the_counts_of_the_four_hundred_rolls(rating, resistance, counts):
    guard = Thing("Guard", traits={"talk": resistance})
    table = facing(guard, heroes=[hero(points=3, Chat=f"{rating} talk")])
    expected = {k.capitalize(): Fraction(n, 400) for k, n in zip(ROLLS, counts, strict=True) if n}
    assert table.odds("Ann", "Talk", "Guard") == expected


def test_nobody_walks_past_an_obstacle_until_it_is_overcome():
    table = facing("Guard")
    assert table.game.objection(table.state, Walk(FAR_DOOR))
    table.do("Ann", "Retreat").walk(FAR_DOOR)
    assert table.world.fight
    assert table.world.doors[FAR_DOOR] == "shut"
    table.do("Ann", "Talk", "Guard", *ROLLS["marginal victory"]).walk(FAR_DOOR)
    assert table.world.doors[FAR_DOOR] == "open"


def test_the_log_shows_how_each_target_number_was_reached():
    ann = hero(Chat="17 talk", Sing="15 talk", Joke="14 talk", Wave="13 talk", Shy="20 talk flaw")
    table = facing(Thing("Guard", traits={"modifier": 3}), heroes=[ann])
    table.do("Ann", "Talk", "Guard", 5, 6)
    assert "Chat 17, Augment: Sing 15 +2, Augment: Joke 14 +1, Flaw: Shy 20 −2 = 18" in table.log
    assert "Stubborn 13, Circumstances +3 = 16" in table.log


@pytest.mark.parametrize(
    ("ability", "working"),
    [("17 climb", "Knack 17, Improvising −5 = 12."), ("20M talk", "No ability 6.")],
)
def test_a_stretch_is_improvised_and_the_far_fetched_is_left_alone(ability, working):
    assert working in facing("Guard", heroes=[hero(Knack=ability)]).do("Ann", "Sneak", "Guard").log


def test_a_player_may_insist_on_the_far_fetched():
    table = facing("Gate", heroes=[hero(Chat="5M talk")]).do("Ann", "Improvise", "Gate")
    table.then(next(label for label in answers(table) if label.startswith("Lore")))
    table.then(next(label for label in answers(table) if label.startswith("Chat")))
    assert "Chat 5M, Improvising −15 = 10." in table.log


def test_a_person_as_narrator_may_overrule_the_penalty():
    table = facing("Guard", heroes=[hero(Knack="17 climb")], refereed=True)
    table.do("Ann", "Sneak", "Guard")
    assert (table.game.actor(table.state), answers(table)[0]) == (1, "−5")
    assert "Ann: Knack 17." in table.then("None").log


@pytest.mark.parametrize(
    ("level", "past", "boons", "points", "door", "wound", "alarm"),
    [
        ("complete victory", True, 1, 1, "shut", [], 0),
        ("major victory", True, 1, 1, "shut", [], 1),
        ("minor victory", True, 1, 0, "locked", [], 1),
        ("marginal victory", True, 0, 0, "locked", [], 1),
        ("tie", False, 0, 0, "locked", [], 1),
        ("marginal defeat", False, 0, 0, "locked", ["hurt"], 1),
        ("minor defeat", False, 0, 0, "locked", ["impaired"], 2),
        ("major defeat", False, 0, 0, "locked", ["injured"], 2),
        ("complete defeat", False, 0, 0, "locked", ["dying"], 2),
    ],
)
def test_each_degree_changes_what_happens_next(level, past, boons, points, door, wound, alarm):
    table = facing(Thing("Guard", traits={"fight": 11}), text=LOCKED).set("Ann", alarm=1)
    table.do("Ann", "Fight", "Guard", *ROLLS[level])
    ann = character_of(table["Ann"])
    assert "Fierce 11, Alarm +2 = 13" in table.log
    assert (bool(table["Guard"].gone), len(ann.pledges), ann.hero_points) == (past, boons, points)
    assert (table.world.doors[FAR_DOOR], wounds(table)) == (door, wound)
    assert party_sheet(table.world_view).alarm == alarm
    assert table.world.ending == ("defeat" if wound == ["dying"] else "")


def test_a_boon_counts_once():
    table = facing("Guard", "Guard", "Guard").do("Ann", "Fight", "Guard", *ROLLS["minor victory"])
    table.do("Ann", "Fight", "Guard", 5, 6).do("Ann", "Fight", "Guard", 5, 6)
    assert table.log.count("Sword 13, Password +3 = 16") == 1


def test_words_win_an_ally_who_augments_what_it_is_good_at():
    table = facing("Guard", Thing("Guard", "Sergeant"))
    table.do("Ann", "Talk", "Guard", *ROLLS["minor victory"]).do("Ann", "Fight", "Sergeant")
    assert table["Guard"].side == "party"
    assert "Sword 13, Ally: Guard +1 = 14" in table.log


def test_a_hero_point_is_offered_after_the_dice_and_buys_no_point_back():
    table = facing("Guard", heroes=[hero(points=2)]).do("Ann", "Fight", "Guard", 5, 15)
    assert "A minor victory. A hero point makes it: a major victory." in table.game.prompt(
        table.state
    )
    table.then("Spend a hero point")
    assert table["Ann"].sheet.hero_points == 1
    assert "a major victory for Ann" in table.log


def test_a_lost_ability_is_not_tried_again_even_after_a_retreat():
    table = facing("Guard", heroes=[hero(Chat="17 talk", Sing="13 talk")])
    table.do("Ann", "Talk", "Guard", 6, 5).do("Ann", "Retreat").walk(FAR_DOOR)
    assert "Sing 13, Hurt −1, Augment: Chat 16 +2 = 14" in table.do("Ann", "Talk", "Guard").log


def test_lost_face_hinders_only_talk_and_a_cut_hinders_everything():
    table = facing("Guard").do("Ann", "Talk", "Guard", 6, 5).do("Ann", "Fight", "Guard", 6, 5)
    table.do("Ann", "Sneak", "Guard")
    assert "Ann: Sword 13." in table.log
    assert "Ann: No ability 6, Hurt −1 = 5." in table.log


def test_after_a_defeat_there_is_always_the_hard_way():
    table = facing("Gate", heroes=[hero(), hero("Bob")])
    assert table.refusal("Ann", "The hard way", "Gate")
    table.do("Ann", "Force", "Gate", 5, 4)
    table.do(table.world_view.going().name, "The hard way", "Gate")
    assert (wounds(table), wounds(table, "Bob")) == (["hurt", "hurt"], ["hurt"])
    assert (table.world.fight, party_sheet(table.world_view).alarm) == (None, 1)
    assert table.refusal("Ann", "First aid", "Bob")


def test_the_likeliest_hero_is_asked_but_another_may_step_up_and_friends_share_a_defeat():
    table = facing("Guard", heroes=[hero(), hero("Bob", Sing="15M talk")])
    assert table.world_view.going().name == "Bob"
    table.do("Ann", "Step up").do("Ann", "All together").do("Ann", "Talk", "Guard", 18, 5)
    assert "Chat 13, Augment: Sing 15M (Bob) +4 = 17" in table.log
    assert wounds(table) == wounds(table, "Bob") == ["impaired"]


def test_namesakes_can_meet():
    table = facing("Guard", heroes=[hero("guard")]).do("guard", "Fight", "Guard", 6, 5)
    assert wounds(table, "guard") == ["hurt"]


def test_a_trap_gives_one_try_and_is_spent():
    table = facing(Thing("Tilting Floor", at=(7, 3)))
    table.then(answers(table)[0], 15, 2)
    assert (table["Tilting Floor"].gone, wounds(table)) == ("sprung", ["impaired"])


def wounded(level, *things):
    table = facing("Guard", *things, heroes=[hero(), hero("Bob", Herbs="17 heal")])
    table.do("Ann", "Fight", "Guard", *ROLLS[level])
    return table.do(table.world_view.going().name, "The hard way", "Guard")


def test_first_aid_is_the_best_healers_contest_against_the_wound():
    table = wounded("minor defeat").do("Ann", "First aid", "Ann", 3, 15)
    assert "Bob: Herbs 17, Hurt −1 = 16. " in table.log
    assert "Healing the impaired 14." in table.log
    assert wounds(table) == ["hurt", "hurt"]


def test_the_dying_need_magic_and_a_remedy_is_used_up():
    table = wounded("complete defeat", Thing("Healing Draught", at=(9, 1))).walk((9, 1))
    assert not RULES.standing(table["Ann"])
    table.do("Bob", "Use Healing Draught", "Ann", 3, 15)
    assert wounds(table) == ["injured"]
    assert table.refusal("Bob", "Use Healing Draught", "Ann")


def test_rest_mends_lesser_wounds_and_raises_the_alarm():
    table = wounded("minor defeat").do("Ann", "Rest")
    assert (wounds(table), wounds(table, "Bob"), party_sheet(table.world_view).alarm) == ([], [], 3)
    assert table.refusal("Ann", "Rest")


def test_survivors_keep_grave_wounds_points_and_what_they_cemented():
    loot = [Thing("Bright Blade", at=(9, 1)), Thing("Honeyed Ring", at=(9, 5))]
    table = wounded("major defeat", *loot).set("Ann", hero_points=3)
    table.walk((9, 1), "Ann").walk((9, 5), "Ann").do("Ann", "Keep Bright Blade")
    ann = survivors(table.world_view)[0]
    assert [str(wound.health) for wound in character_of(ann).wounds] == ["impaired"]
    assert [tool.name for tool in ann.sheet.tools] == ["Bright Blade"]
    assert (ann.sheet.hero_points, ann.sheet.alarm) == (3 - 1 + 2, 0)


def test_training_costs_one_point_and_then_two():
    table = Sitting(RULES, [hero(points=3)]).begin()
    table.do("Ann", "Train", None, "Chat 14").do("Ann", "Train", None, "Chat 15")
    assert character_of(table["Ann"]).ability("Chat").rating == 15
    assert table.refusal("Ann", "Train")


def test_with_no_map_the_dice_or_the_narrator_bring_obstacles():
    table = Sitting(RULES, [hero()]).begin().do("Ann", "Roll an obstacle", None, 18)
    assert [foe.sheet.finale for foe in table.world_view.fighters()] == [False]
    table.do("Ann", "Retreat").act(Place("Toll Troll", (8, 4)))
    table.act(SetNumber(0, "modifier", -4)).do("Ann", "Talk", "Toll Troll", 2, 2)
    assert "Chat 13, Circumstances −4 = 9" in table.log
    assert party_sheet(
        table.do("Ann", "Retreat").do("Ann", "Roll an obstacle", None, 19).world_view
    ).showdown
