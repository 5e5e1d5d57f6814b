"""What a person who directs is asked, and what follows from their rulings."""

from fractions import Fraction

import pytest

from rules.dungeon.model.actions import Place, SetStance, Shift
from rules.dungeon.model.kinds import Kind
from rules.patrol.die_sizes import D8
from rules.patrol.options import NEVER_ASK
from tests.rules.dungeon.builders import FIRST_DOOR, THREE_ROOMS, Sitting
from tests.rules.patrol.builders import (
    CHASM,
    KINDS,
    RULES,
    USUAL,
    at,
    choices,
    dummy,
    hero,
    pass_turns,
    percy,
    sit,
    wanted,
)

LOCKED = THREE_ROOMS.replace("<..+", "<..L")


def directed(*things, options=USUAL, **more):
    al = hero("Al", rogue=D8, warrior=D8, health=9, items=["Rations"])
    return sit([al], *things, options=options, refereed=True, **more)


TASKS = {
    "sneak": (
        lambda **how: directed(dummy((12, 3)), text=THREE_ROOMS, **how).walk(FIRST_DOOR),
        ("Sneak past", "Dummy"),
        4,
    ),
    "pick": (lambda **how: directed(text=LOCKED, **how), ("Pick the lock", FIRST_DOOR), 4),
    "force": (lambda **how: directed(text=LOCKED, **how), ("Force the lock", FIRST_DOOR), 6),
    "search": (directed, ("Search", None), 4),
    "jump": (lambda **how: directed(text=CHASM, **how), ("Jump the chasm", (5, 3)), 6),
    "climb": (lambda **how: directed(text=CHASM, **how), ("Climb across", (5, 3)), 4),
    "disarm": (
        lambda **how: directed(at("Pit Trap", (3, 3)), **how).set(
            "Pit Trap", hidden=False, known=True
        ),
        ("Disarm", "Pit Trap"),
        6,
    ),
}


@pytest.mark.parametrize("task", TASKS)
def test_the_director_gives_the_target_with_the_usual_one_first(task):
    make, deed, usual = TASKS[task]
    game = make()
    good = next(iter(game.odds("Al", *deed).values()))
    assert good == Fraction(9 - usual, 8) ** (2 if task == "climb" else 1)
    game.do("Al", *deed)
    assert (game.game.actor(game.state), choices(game)[0][-2]) == (1, str(usual))
    assert "(needs 8)" in game.then("Very Difficult (8)").game.prompt(game.state)


@pytest.mark.parametrize("task", TASKS)
def test_a_table_may_do_without_the_questions(task):
    make, deed, usual = TASKS[task]
    game = make(options={*USUAL, NEVER_ASK.id}).do("Al", *deed)
    assert f"(needs {usual})" in game.game.prompt(game.state)


def test_a_d4_may_try_what_the_director_could_call_easy():
    game = sit([hero("Al")], text=CHASM, refereed=True)
    assert game.do("Al", "Jump the chasm", (5, 3), "Easy (2)", 2)["Al"].at[0] > 6


def test_the_director_rules_on_a_dodge_and_on_an_alarm():
    game = directed(at("Alarm Bell", (4, 3))).walk((4, 3), "Hard (6)", 5, "Nothing comes")
    assert (game["Alarm Bell"].gone, game.world.fight) == ("sprung", None)


def test_percys_spider_is_at_long_range_because_the_director_says_so():
    game = sit([percy()], at("Giant Spider", (6, 3)), refereed=True)
    assert choices(game.do("Percy", "Bow", "Giant Spider")) == ["Short", "Medium", "Long"]
    assert wanted(game.then("Long")) == 4
    pass_turns(game.then(2), "Giant Spider")
    assert wanted(game.do("Percy", "Bow", "Giant Spider")) == 4  # and is not asked again


def test_what_is_nearer_than_a_short_shot_is_short():
    game = sit([percy()], dummy((12, 3)), refereed=True)
    assert choices(game.do("Percy", "Bow", "Dummy"))[0] == "Medium"
    pass_turns(game.then("Short", 1).walk((9, 3)), "Dummy")
    assert wanted(game.do("Percy", "Bow", "Dummy")) == 8


def test_with_no_map_the_director_still_gives_the_range():
    game = Sitting(RULES, [percy()], refereed=True).begin().act(Place("Ogre", (3, 3)))
    assert wanted(game.do("Percy", "Bow", "Ogre", "Medium")) == 6


@pytest.mark.parametrize(
    ("options", "usual"), [(USUAL, "Roll for it (2 in 6)"), ((), "Nothing comes")]
)
def test_the_director_says_whether_a_monster_wanders_in(options, usual):
    game = directed(options=options).do("Al", "Night’s sleep")
    assert choices(game)[0] == usual
    assert game.then("Nothing comes", 3)["Al"].sheet.health == 12
    assert directed(options=options).do("Al", "Night’s sleep", None, "A monster comes").world.fight


def sleepy():
    return Kind("Dozer", "monster", traits=KINDS["Ogre"].traits | {"asleep": True})


def test_a_sleeper_that_is_placed_beside_the_party_sleeps_until_it_is_roused():
    game = directed(kinds=[sleepy()]).act(Place("Dozer", (5, 3))).walk((3, 2))
    assert not game.world.fight
    pass_turns(game.act(SetStance(game["Dozer"].id, "fighting")), "Al")
    assert wanted(game.do("Al", "Dagger", "Dozer")) == 8


def test_so_does_one_that_is_moved_there_but_not_one_that_is_walked_in_on():
    game = directed(kinds=[sleepy()], text=THREE_ROOMS).act(Place("Dozer", (12, 3)))
    assert not game.act(Shift(game["Dozer"].id, (2, 1))).world.fight
    assert game.act(Place("Dozer", (12, 3))).walk(FIRST_DOOR).walk((7, 3)).world.fight


def test_namesakes_are_numbered_in_the_directors_questions():
    asked = []
    for number in range(2):
        game = directed(dummy((12, 3)), dummy((12, 2)), text=THREE_ROOMS).walk(FIRST_DOOR)
        target = sorted(p.id for p in game.world_view.known() if p.name == "Dummy")[number]
        asked.append(game.game.question(game.do("Al", "Sneak past", target).state).text)
    assert asked == [f"How hard is it for Al to sneak past Dummy ({n})?" for n in (1, 2)]
