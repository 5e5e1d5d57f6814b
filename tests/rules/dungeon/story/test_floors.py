"""Several floors: climbing, exploring, going home and retreating across them."""

import pytest

from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.fights import cornered, retreat
from rules.dungeon.model.actions import Walk
from rules.dungeon.play.play import Play
from tests.rules.dungeon.story.stories import set_out
from tests.rules.dungeon.story.test_things import HEROES, a_monster, do, every_game, leader

HEAD = '''
name = "Test"
goal = "See it through"
map = """
#########################
#1....#2....#4....#3....#
#.....#.....#.....#.....#
#....<#.....+.....#.....#
#.....#.....#.....#.....#
#########################
"""
kinds = [{ name = "Rungs", kind = "scenery", blocks = "way" }]
'''
STAIRS = 5, 3


def tower(rules=HEROES, back="A", attic="", heroes=2, rest=""):
    """Room 1 leads to rooms 2 and 4, and those to room 3."""
    text = f"""
        [rooms.1]
        things = [{{ kind = "Rungs", name = "A", leads_to = "B", at = [2, 2] }}]
        [rooms.2]
        floor = "The Cellar"
        things = [{{ kind = "Rungs", name = "B", leads_to = "{back}", at = [8, 2] }}]
        [rooms.4]
        things = [{{ kind = "Rungs", name = "C", leads_to = "D", at = [18, 2] }}]
        [rooms.3]
        things = [{{ kind = "Rungs", name = "D", leads_to = "C", at = [20, 2] }}, {attic}]
        {rest}
    """
    return set_out(rules, text.replace(', leads_to = ""', ""), HEAD, heroes)


def rooms(table):
    return {table.world_view.area(piece) for piece in table.world_view.party()}


def explored(table):
    while not table.world.fight and not table.refusal(leader(table).name, "Explore"):
        do(table, "Explore")
        while table.state.pending:
            table.act(table.game.actions(table.state)[-1 if table.game.roll(table.state) else 0])
    return table


def test_floors_are_the_patches_that_no_door_joins():
    floors = tower().game.setup.floors
    named = [(floor.name, floor.rooms) for floor in floors]
    assert named == [("Floor 1", (1,)), ("The Cellar", (2, 4)), ("Floor 3", (3,))]
    assert (floors.at((12, 3)), floors.at((9, 0)), floors.at((40, 40))) == (*[floors[1]] * 2, None)
    assert floors[1].bounds == ((6, 0), (18, 5))


@every_game
def test_a_ladder_takes_the_whole_party_and_the_stairs_are_found_again(rules):
    table = do(tower(rules), "Go this way", "A")
    assert rooms(table) == {2}
    assert "comes to The Cellar" in table.log
    assert table.world.sight.isdisjoint(table.game.setup.floors[0].squares)
    assert rooms(explored(table)) == {3}
    assert table.refusal(leader(table).name, "Go home") == "Walk back to the stairs first."
    assert Walk(STAIRS) in table.game.actions(table.state)
    assert leader(table.walk(STAIRS)).at == STAIRS
    assert rooms(table) == {1}


def test_the_stairs_are_not_near_through_a_wall_between_floors():
    table = do(tower(), "Go this way", "A").walk((7, 3))
    assert table.refusal(leader(table).name, "Go home")
    assert table.world_view.distance(leader(table), table["A"]) > 100


def test_a_one_way_drop_leaves_the_party_free_to_give_up():
    table = do(tower(back=""), "Go this way", "A")
    assert "no way" in table.game.objection(table.state, Walk(STAIRS))
    assert not table.refusal(leader(table).name, "Go home")


def test_explore_goes_back_through_known_floors_for_what_is_left():
    table = do(tower(), "Go this way", "A").walk(STAIRS)
    assert do(table, "Explore").world.visited == {1, 2, 4}


def test_a_ladder_whose_other_end_has_yet_to_come_leads_nowhere_and_is_tried_once():
    story = """
        [[events]]
        when = "begins"
        then = { leave = "B" }
        [[rooms.1.ideas]]
        text = "Whistle"
        then = { arrive = "B" }
    """
    table = explored(tower(rest=story))
    assert (rooms(table), table.log.count("leads nowhere")) == ({1}, 1)
    assert rooms(explored(do(table, "Whistle"))) == {3}


@pytest.mark.parametrize("back", ["A", ""])
def test_a_retreat_goes_back_down_the_ladder_whether_or_not_that_leads_home(back):
    table = explored(tower(back=back, attic=f'"{a_monster(HEROES)}"'))
    assert table.world.fight
    assert not cornered(table.world_view)
    play = Play(table.game.setup, table.world)
    retreat(play)
    assert {play.area(piece) for piece in play.party()} <= {2, 4, None}


@every_game
def test_a_bot_sees_every_floor_and_comes_home(rules):
    table = tower(rules)
    bot = Bot(table.game)
    for _ in range(150):
        if table.world.ending:
            break
        rolling = table.game.roll(table.state)
        seen = table.game.view(table.state, 0)
        table.act(table.game.actions(table.state)[-1] if rolling else bot.decide(seen))
    assert (table.world.visited, table.world.ending, rooms(table)) == ({1, 2, 3, 4}, "retreat", {1})
