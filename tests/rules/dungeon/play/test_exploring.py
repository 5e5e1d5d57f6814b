"""Walking, doors, light, fog, searching, retreat and goals, which are the same in every game."""

import pytest

from rules.core.dice import Dice
from rules.dungeon.map.grid import distance
from rules.dungeon.model.actions import Walk
from rules.dungeon.model.adventure import Goal, Room, Thing
from rules.dungeon.model.events import Moved, ReadAloud
from rules.heroes.ruleset import RULES
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, THREE_ROOMS, Sitting, adventure_of

PARTY = ["Warrior", "Priest", "Magician"]
LIZARD = Thing("Lizard Man", traits={"skill": 1})
VAULT = """
    #############
    #1...#2..#3.#
    #.<..L...S..#
    #....#...#..#
    #############
"""
BENDS = """
    ###########
    #1..#######
    #.<.+...###
    #...###.###
    #######.###
    ####....###
    ####.######
    ####...+3.#
    ###########
"""


def setting_out(*things, heroes=PARTY, **more):
    if "text" in more:
        more.setdefault("rooms", {})
    adventure = adventure_of(RULES, *things, **more)
    if not things and more.get("text") == BENDS:
        del adventure.rooms[2]
    return Sitting(RULES, heroes, adventure, ["retreat"]).begin("Yes")


def why_not(sitting, square):
    return sitting.game.objection(sitting.state, Walk(square))


def test_the_party_stops_in_the_doorway_to_look_and_hears_the_room_read_once():
    sitting = setting_out(rooms={2: Room("Hall", "It echoes.", things=(LIZARD,))})
    assert why_not(sitting, INSIDE) == "Nobody has seen what lies there yet."
    assert sitting["Lizard Man"].id not in sitting.game.view(sitting.state, 0).world.pieces
    sitting.walk(FIRST_DOOR)
    assert [(e.title, e.words) for e in sitting.events if isinstance(e, ReadAloud)] == [
        ("Hall", "It echoes.")
    ]
    assert sitting["Lizard Man"].known
    assert set(sitting.world_view.grid.areas[2]) <= sitting.world.sight
    assert sitting.world.fight is None
    assert sitting.walk((2, 2)).walk(FIRST_DOOR).log.count("It echoes.") == 1


def test_a_fight_starts_on_going_in_and_the_party_crowds_in_too():
    sitting = setting_out(LIZARD, LIZARD).walk(FIRST_DOOR).walk((14, 3), 1)
    assert len(sitting.world_view.fighters()) == 2
    assert sitting["Warrior"].at == INSIDE
    assert {sitting.world_view.area(hero) for hero in sitting.world_view.heroes()} == {2}
    assert "retreat" in why_not(sitting, (8, 3))


@pytest.mark.parametrize("seed", range(4))
def test_the_party_walks_to_any_square_that_it_has_seen_and_stays_together(seed):
    dice, sitting = Dice(seed), setting_out(heroes=[*PARTY]).walk(FIRST_DOOR)
    grid = sitting.world_view.grid
    for _ in range(25):
        square = dice.pick([(x, y) for x in range(16) for y in range(7)])
        before = {hero.id: hero.at for hero in sitting.world_view.heroes()}
        walkable = grid.sign(square) != "#" and square != sitting["Warrior"].at
        assert bool(why_not(sitting, square)) != walkable
        if walkable:
            heroes = sitting.walk(square).world_view.heroes()
            assert heroes[0].at == square
            assert len({hero.at for hero in heroes}) == 3
            assert all(distance(hero.at, square) <= 2 for hero in heroes)
            [moved] = [event for event in sitting.events if isinstance(event, Moved)]
            for number, path in moved.paths:
                whole = (before[number], *path)
                assert whole[-1] == sitting.world_view[number].at
                assert all(b in grid.steps(a) for a, b in zip(whole, path, strict=False))


def test_a_click_into_the_unknown_follows_a_corridor_round_its_bends():
    sitting = setting_out(text=BENDS).walk((4, 2))
    assert (7, 7) in sitting.world.seen
    assert sitting.world_view.door((7, 7)) == "shut"


def test_exploring_goes_on_until_there_is_something_to_see():
    sitting = setting_out(text=BENDS).do("Priest", "Explore")
    assert sitting["Warrior"].at == (7, 7)


def test_a_locked_door_needs_its_key_and_a_secret_one_a_search():
    key = Thing("Key", "brass key", (4, 1))
    rooms = {1: Room(things=(key,)), 2: Room(lock="brass key")}
    sitting = setting_out(text=VAULT, rooms=rooms, heroes=["Warrior"])
    assert why_not(sitting, (5, 2)) == "The door is locked. It needs the brass key."
    assert "key" in sitting.refusal("Warrior", "Explore")
    sitting.walk((4, 1)).walk((5, 2)).walk((7, 2))
    assert why_not(sitting, (9, 2)) == why_not(sitting, (9, 1)) == "That is solid wall."
    assert (9, 2) not in sitting.game.view(sitting.state, 0).world.doors
    assert (9, 2) in sitting.game.view(sitting.state, 1).world.doors
    sitting.do("Warrior", "Search")
    assert sitting.refusal("Warrior", "Search") == "This place has been searched."
    assert sitting.walk((9, 2)).walk((10, 2)).world.ending == "victory"


def test_a_dark_room_shows_only_what_the_torches_reach():
    far = Thing("Gold Coins", at=(14, 3))
    sitting = setting_out(rooms={2: Room(dark=True, things=(far,))}, heroes=["Warrior"])
    sitting.walk(FIRST_DOOR)
    assert {x for x in range(6, 16) if (x, 3) in sitting.world.sight} == {6, 7, 8, 9}
    assert not sitting["Gold Coins"].known
    sitting.walk((9, 3)).walk((12, 3))
    assert (sitting["Warrior"].at, sitting["Gold Coins"].known) == ((11, 3), True)
    assert INSIDE in sitting.world.seen - sitting.world.sight


def test_nobody_walks_on_a_chasm():
    sitting = setting_out(
        text=VAULT.replace("#1...#", "#1..:#").replace("<..L", "<.:+").replace("#....#", "#...:#")
    )
    assert why_not(sitting, (4, 2)) == "Nobody can walk on a chasm."
    assert why_not(sitting, (5, 2)) == "Warrior can find no way there."


def test_a_retreat_leaves_the_lair_and_the_monsters_wait_for_another_try():
    sitting = setting_out(LIZARD).walk(FIRST_DOOR).walk(INSIDE, 1).do("Priest", "Retreat")
    assert sitting.world.fight is None
    assert all(hero.at[0] <= FIRST_DOOR[0] for hero in sitting.world_view.heroes())
    assert sitting.walk(INSIDE, 1).world_view.fighters() == [sitting["Lizard Man"]]


def test_with_monsters_at_the_stairs_a_retreat_asks_before_it_leaves_the_dungeon():
    sitting = setting_out(rooms={1: Room(things=(LIZARD,))}).then(1)
    before = sitting.world
    assert sitting.do("Warrior", "Retreat", None, "Stay").world == before
    assert "retreats" not in sitting.log
    assert sitting.do("Warrior", "Retreat", None, "Flee").world.ending == "retreat"


def test_going_home_is_from_the_stairs_and_asks_first():
    sitting = setting_out().walk(FIRST_DOOR).walk((12, 3))
    assert sitting.refusal("Warrior", "Go home") == "Walk back to the stairs first."
    sitting.walk((3, 3))
    assert not sitting.do("Warrior", "Go home", None, "Stay").world.ending
    assert sitting.do("Warrior", "Go home", None, "Go home").world.ending == "retreat"


@pytest.mark.parametrize(("heroes", "monsters"), [(1, 1), (2, 1), (3, 2)])
def test_some_things_are_there_only_for_a_larger_party(heroes, monsters):
    sitting = setting_out(LIZARD, Thing("Big Boss", party=3), heroes=PARTY[:heroes])
    assert len(sitting.world_view.monsters()) == monsters


@pytest.mark.parametrize(
    "goal",
    [Goal("defeat", "Lizard Man"), Goal("clear"), Goal("rescue", "Princess"), Goal("reach", "2")],
    ids=lambda goal: goal.verb,
)
def test_a_goal_is_met_only_when_the_fight_for_it_is_won(goal):
    sitting = setting_out(LIZARD, Thing("Princess"), goal=goal).walk(FIRST_DOOR).walk(INSIDE, 1)
    assert not sitting.world.ending
    outcome = sitting.game.outcome(sitting.do("Warrior", "Fight", "Lizard Man", 6, 1).state)
    assert (outcome.ending, outcome.winners) == ("victory", (0, 1, 2))


def test_a_treasure_is_found_by_picking_it_up():
    goal, hammer = Goal("find", "Mystic Hammer"), Thing("Mystic Hammer", at=(12, 3))
    sitting = setting_out(hammer, goal=goal, heroes=["Warrior"]).walk(FIRST_DOOR)
    assert not sitting.world.ending
    assert sitting.walk((12, 3)).world.ending == "victory"


def test_a_walk_can_be_taken_back_but_not_past_a_roll():
    sitting = setting_out(LIZARD)
    before = sitting.state
    sitting.walk((5, 3)).table.undo()
    assert sitting.state == before
    assert not sitting.walk(FIRST_DOOR).walk(INSIDE, 1).table.can_undo


def test_no_follower_looks_into_a_room_before_the_leader():
    text = BENDS.replace("#.<.+...###", "#.<.+.'3###").replace("+3.#", "+..#")
    sitting = setting_out(text=text, heroes=[*PARTY]).walk((4, 2)).walk((5, 2))
    assert (sitting["Warrior"].at, 3 in sitting.world.visited) == ((5, 2), False)


def test_a_room_glimpsed_through_an_open_doorway_is_the_next_to_be_explored():
    sitting = setting_out(LIZARD, text=THREE_ROOMS.replace("<..+", "<..'"))
    assert sitting["Lizard Man"].known
    assert sitting.do("Warrior", "Explore")["Warrior"].at == FIRST_DOOR


def test_a_pillar_hides_nothing_in_a_lit_room_but_still_blocks_a_line():
    text = THREE_ROOMS.replace("+.........+", "+.#.......+")
    view = setting_out(text=text).walk(FIRST_DOOR).world_view
    assert (9, 3) in view.world.sight
    assert not view.line(FIRST_DOOR, (9, 3))
