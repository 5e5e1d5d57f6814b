"""The one Talk of every game, and the short way to give someone words."""

import pytest

from rules.dungeon.checking import faults
from rules.dungeon.delve.deed_rules import deeds_of
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Do, Place, Walk
from rules.dungeon.play.conditions import has
from rules.dungeon.story.people import offer_of
from rules.games import DUNGEON_GAMES
from rules.polyhedragon.basics.items import CROWN
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE
from tests.rules.dungeon.story.stories import set_out, story
from tests.rules.dungeon.story.test_verbs import FOES, every_game, purse, settled

TEDDY = '{ name = "Teddy", kind = "item" }'
RIDDLE = 'riddle = "What is wet?", answers = ["Rain", "Toast", "Sand", "Dust"]'


def meeting(game, friend="", foe="", more="", refereed=False, placed=""):
    """Tilly is in the first room, and the hero can see two Imps from the door of the second."""
    text = f"""
        kinds = [
          {TEDDY},
          {{ name = "Tilly", kind = "bystander"{friend and ", "}{friend} }},
          {{ name = "Imp", {FOES[game]}{foe and ", "}{foe} }},
        ]
        {more}
        [rooms.1]
        things = [{{ kind = "Tilly", at = [2, 2] }}]
        ideas = [
          {{ text = "Rummage", then = [{{ give = "Teddy" }}, {{ earn = 2 }}] }},
          {{ text = "Trip", then = "harm" }},
        ]
        [rooms.2]
        things = [{{ kind = "Imp", at = [12, 3]{placed} }}, {{ kind = "Imp", at = [12, 5] }}]
    """
    sitting = set_out(DUNGEON_GAMES[game], text, refereed=refereed)
    return sitting.act(Walk(FIRST_DOOR))


def talk(sitting, name, *then):
    return sitting.act(Do(0, "talk", sitting[name].id), *then)


def idea(sitting, number):
    return settled(sitting.act(Do(0, f"room-1-idea-{number}")))


def question(sitting):
    return sitting.game.question(sitting.state)


def labels(sitting):
    return [choice.label for choice in question(sitting).choices]


def health(sitting):
    view = sitting.world_view
    return view.rules.summary(view, view[0]).gauges[0].value


def buttons(sitting):
    return [deed.label for deed in deeds_of(sitting.world_view, sitting.world_view[0])]


@every_game
def test_a_friend_is_walked_up_to_and_heals_and_gives_once(game):
    words = 'says = "Hello", thanks = "Bye", heals = "d12", coins = 2, holds = ["Teddy"]'
    sitting = idea(meeting(game, words), 1)
    start, hurt = purse(sitting), health(sitting)
    for _ in range(2):
        settled(talk(sitting, "Tilly"))
    assert sitting.world_view.distance(sitting.world_view[0], sitting["Tilly"]) == 2
    assert (sitting.log.count("Hello"), sitting.log.count("Bye")) == (1, 2)
    assert (purse(sitting) - start, sitting.world.keys) == (2, ("Teddy",))
    assert health(sitting) > hurt


@every_game
def test_what_the_party_lacks_is_dimmed_with_its_reason(game):
    sitting = talk(meeting(game, 'says = "Well?", wants = "teddy", toll = 900'), "Tilly")
    assert labels(sitting) == ["Goodbye"]
    assert [(each.label, each.hint) for each in question(sitting).dimmed] == [
        ("Give teddy", "Needs the teddy."),
        ("Pay 900 coins", f"Needs 900 coins (you have {purse(sitting)})."),
    ]
    talk(idea(sitting.then("Goodbye"), 0), "Tilly")
    assert offer_of(sitting.world_view, question(sitting), "give").text == "Give teddy"
    assert not has(sitting.then("Give teddy").world_view, "Teddy")


def test_a_reply_that_waits_for_a_flag_stays_a_secret():
    talks = """talks = { who = "Tilly", says = "Hm?", replies = [
      { text = "Psst", if = [{ flag = "told" }, { has = "Teddy" }] }, { text = "Hi" }] }"""
    assert question(talk(meeting("patrol", more=talks), "Tilly")).dimmed == ()


@every_game
@pytest.mark.parametrize("fighting", [False, True])
def test_a_foe_is_called_to_and_its_toll_buys_peace_with_its_band(game, fighting):
    sitting = idea(meeting(game, placed=', says = "Pay up", toll = 2'), 0)
    if fighting:
        settled(sitting.act(Walk(INSIDE)))
        assert "Pay up" in sitting.log
    start, spot = purse(sitting), sitting.world_view[0].at
    assert buttons(sitting).count("Talk") == 1
    settled(talk(sitting, "Imp", "Pay 2 coins"))
    assert (purse(sitting), sitting.world_view[0].at) == (start - 2, spot)
    assert [imp.side for imp in sitting.world_view.named("Imp")] == ["neutral"] * 2
    assert not sitting.world.fight


@every_game
def test_a_riddle_has_one_guess_and_a_wrong_one_starts_a_fight(game):
    sitting = talk(meeting(game, placed=f", {RIDDLE}"), "Imp")
    assert labels(sitting)[:4] != ["Rain", "Toast", "Sand", "Dust"]
    assert settled(sitting.then("Toast")).world.fight
    assert "It was “Rain”" in sitting.log
    assert sitting.game.objection(sitting.state, Do(0, "talk", sitting["Imp"].id))


def test_a_riddle_that_is_solved_is_not_asked_again_before_the_toll():
    sitting = talk(meeting("polyhedragon", f"{RIDDLE}, toll = 2"), "Tilly", "Rain", "Goodbye")
    assert labels(talk(idea(sitting, 0), "Tilly")) == ["Pay 2 coins", "Goodbye"]


@every_game
def test_a_band_taunts_once_as_the_fight_begins(game):
    sitting = settled(meeting(game, foe='says = "Boo"').act(Walk(INSIDE)))
    assert sitting.log.count("Boo") == 1
    assert "Talk" not in buttons(sitting)


@every_game
def test_someone_whom_the_referee_brings_on_has_words_and_a_memory_of_their_own(game):
    sitting = meeting(game, 'says = "Here", holds = ["Teddy"]', refereed=True)
    talk(sitting, "Tilly").act(Place("Tilly", (4, 4)))
    sitting.act(Do(0, "talk", max(sitting.world.pieces)))
    assert sitting.world.keys == ("Teddy", "Teddy")


def test_a_written_talk_replaces_the_words_and_the_gift_of_a_kind():
    talks = 'talks = { who = "Tilly", says = "Mine" }'
    sitting = meeting("patrol", 'says = "Stock", coins = 10', more=talks)
    start = purse(sitting)
    assert "Stock" not in talk(sitting, "Tilly").log
    assert purse(sitting) == start


def test_after_a_failed_roll_that_changes_nothing_the_other_replies_remain():
    talks = """talks = { who = "Tilly", says = "Hm?", replies = [
      { text = "Please", roll = "charming", failure = "No.", then = { set = "a" } },
      { text = "Hi" }] }"""
    sitting = talk(meeting("heroes", more=talks), "Tilly", "Please", 3)
    assert (question(sitting).text, labels(sitting)) == ("No.", ["Hi", "Goodbye"])
    assert labels(talk(sitting.then("Goodbye"), "Tilly")) == ["Hi", "Goodbye"]


def test_polyhedragons_tricks_are_among_the_replies():
    sitting = meeting("polyhedragon", foe='behaviours = ["friendly", "greedy"], wants = "Lunch"')
    sitting.set(sitting.world_view[0].name, kit=(*sitting.world_view[0].sheet.kit, CROWN))
    assert labels(talk(sitting, "Imp")) == ["Give Lunch", "Talk it round", "Bribe", "Goodbye"]
    assert sitting.then("Talk it round", 6)["Imp"].side == "party"


def test_heroquests_approach_by_talk_is_never_a_second_talk():
    sitting = meeting("heroquest", foe="talk = 6", placed=", toll = 5").act(Walk(INSIDE))
    assert (buttons(sitting).count("Talk"), buttons(sitting).count("Persuade")) == (1, 1)
    assert labels(talk(sitting, "Imp")) == ["Persuade", "Goodbye"]
    assert settled(sitting.then("Persuade", 1, 20)).world_view.named("Imp")[0].gone


def test_an_idea_that_starts_a_fight_costs_no_turn():
    text = f"""
        kinds = [{{ name = "Imp", {FOES["patrol"]} }}]
        rooms.1.things = [{{ kind = "Imp", later = true }}]
        rooms.1.ideas = {{ text = "Whistle", then = {{ arrive = "Imp" }} }}
    """
    assert idea(set_out(DUNGEON_GAMES["patrol"], text), 0).world_view.going().id == 0


@every_game
@pytest.mark.parametrize(("terms", "winnable"), [("", True), (', wants = "Moon"', False)])
def test_the_check_knows_of_a_gift_that_the_ending_needs(game, terms, winnable):
    rules = DUNGEON_GAMES[game]
    text = f"""
        kinds = [{TEDDY}, {{ name = "Tilly", kind = "bystander", says = "Hi"{terms} }}]
        events = {{ when = {{ taken = "Teddy" }}, then = {{ end = "Home" }} }}
        rooms.1.things = [{{ kind = "Tilly", holds = ["Teddy"] }}]
    """
    causes = [each.cause for each in faults(story(rules, text), rules, library.shipped(rules))]
    assert any("no winning ending" in cause for cause in causes) != winnable


@pytest.mark.parametrize(
    ("game", "holder", "winnable"),
    [
        ("patrol", 'kind = "Ogre"', True),
        ("patrol", 'kind = "Ogre", says = "Grr"', True),
        ("patrol", 'kind = "Ogre", riddle = "Well?", answers = ["Yes", "No"]', True),
        ("patrol", 'kind = "Box"', True),
        ("heroes", 'kind = "Ogre", says = "Grr"', False),  # it gives only when it is satisfied
    ],
)
def test_the_check_knows_of_a_key_that_is_had_by_beating_or_taking(game, holder, winnable):
    rules = DUNGEON_GAMES[game]
    text = f"""
        kinds = [{TEDDY}, {{ name = "Ogre", {FOES[game]} }}, {{ name = "Box", kind = "treasure" }}]
        events = {{ when = {{ entered = 3 }}, then = {{ end = "Home" }} }}
        rooms.2.things = [{{ {holder}, holds = ["Teddy"] }}]
        rooms.3.lock = "Teddy"
    """
    causes = [each.cause for each in faults(story(rules, text), rules, library.shipped(rules))]
    assert (causes == ['the ending "Soup": nothing leads to it']) == winnable
    assert any("no winning ending" in cause for cause in causes) != winnable
