"""Themes, furniture, floors and the story's doings, as the board shows them."""

import pytest
from msgspec.structs import replace

from game.client.dungeon.board import Board, Marks
from game.client.dungeon.board.backdrop.dressing import BARE
from game.client.dungeon.board.known_map import Tile
from rules.dungeon.model import events
from rules.dungeon.model.adventure import Room, Thing
from rules.dungeon.model.kinds import OUTDOORS, Kind
from rules.dungeon.model.story import Clause, StoryEvent
from tests.game.client.dungeon.board.boards import (
    RULES,
    VIEW,
    begun,
    board_of,
    in_rooms,
    picture,
    play_out,
    same,
)
from tests.rules.dungeon.builders import FIRST_DOOR, THREE_ROOMS, adventure_of

TWO_FLOORS = """
    ################
    #1....#2....#3.#
    #.....#.....#..#
    #..<..#.....+..#
    #.....#.....#..#
    #.....#.....#..#
    ################
"""
SECRET_DOOR = THREE_ROOMS.replace("<..+", "<..S")


def scenery(name, like, **traits):
    """With the look of a prop whose sprite ships."""
    return Kind(name, "scenery", look={"like": like}, traits=traits)


KINDS = (
    scenery("Giant", "statue", size=[2, 2], blocks="way"),
    scenery("Mat", "rug", size=[2, 2], stands="flat"),
    scenery("Keg", "barrel", blocks="way", can=["search", "push"]),
    scenery("Lamp", "altar", glow=3),
    scenery("Shrine", "altar"),
    scenery("Switch", "lever", can=["pull"]),
)


def furnished(*things, then=(), text=THREE_ROOMS, beyond=None, **room):
    """The party is in room 1 with these. `then` follows when the Switch is pulled."""
    rooms = {1: Room(things=things, **room), 2: beyond or Room()}
    adventure = adventure_of(RULES, text=text, rooms=rooms, kinds=KINDS)
    pulled = (StoryEvent(Clause("used", "Switch"), then),) if then else ()
    return begun(replace(adventure, events=pulled))


def colour_at(board, canvas, square):
    x, y = map(round, canvas.to_pixel(board.point_of(square)))
    return picture(board, canvas)[x - 6 : x + 6, y - 6 : y + 6].mean(axis=(0, 1))


@pytest.mark.parametrize("theme", OUTDOORS)
def test_out_of_doors_is_daylight_with_country_all_round_and_no_torches(app, theme):
    indoors, outdoors = (board_of(app, furnished(theme=each)) for each in ("caves", theme))
    assert colour_at(indoors, app.canvas, (-2, 3)).max() == 0
    assert colour_at(outdoors, app.canvas, (-2, 3)).max() > 80
    assert colour_at(outdoors, app.canvas, (5, 5)).max() > 190
    assert Tile.TORCH in indoors._known.tiles
    assert Tile.TORCH not in outdoors._known.tiles
    assert not outdoors._known.shows((-2, 3))


@pytest.mark.parametrize("theme", ["caves", "village"])
def test_the_theme_of_a_secret_room_does_not_show_in_its_wall(app, theme):
    sittings = (
        furnished(text=SECRET_DOOR, theme=theme, beyond=Room(theme=other))
        for other in ("house", "shore")
    )
    assert same(*(picture(board_of(app, each), app.canvas) for each in sittings))


def test_a_house_with_a_door_to_the_open_air_has_its_own_walls_and_a_roof(app):
    board = board_of(app, furnished(theme="forest", beyond=Room(theme="house")))
    dressing = board._map._dressing
    wallings = [dressing.theme_at(square).walling for square in ((0, 2), (6, 2), (8, 2))]
    assert wallings == ["trees", "plaster", "plaster"]
    red, green, _ = colour_at(board, app.canvas, (8, 2))
    assert red > 1.5 * green


def test_a_large_thing_is_found_on_each_of_its_squares_and_has_no_litter_under_it(app):
    sitting = furnished(Thing("Mat", at=(4, 4)), Thing("Keg", at=(5, 5)))
    board, (mat, keg) = board_of(app, sitting), (sitting[name].id for name in ("Mat", "Keg"))
    squares = (4, 4), (5, 4), (4, 5), (5, 5), (3, 5)
    assert [board.piece_at(board.point_of(s)) for s in squares] == [mat, mat, mat, keg, None]
    bare = board._map._dressing.codes(board._known.whole) & BARE
    assert [bool(bare[square]) for square in squares] == [True] * 4 + [False]


def test_where_one_may_walk_shows_on_a_rug_and_can_be_clicked(app):
    board = board_of(app, furnished(Thing("Mat", at=(4, 4))))
    plain = colour_at(board, app.canvas, (4, 4))
    board.marks = Marks(reachable=[(4, 4)])
    assert colour_at(board, app.canvas, (4, 4))[2] > plain[2] + 10
    assert [board.piece_at(board.point_of(s)) is None for s in ((4, 4), (5, 4))] == [True, False]


def test_a_thing_that_would_hide_a_hero_lets_him_be_seen_and_clicked(app):
    sitting = furnished(Thing("Giant", at=(1, 4))).set("Priest", at=(5, 5))
    boards = [board_of(app, sitting.set("Warrior", at=at)) for at in ((5, 1), (1, 3))]
    found = [board.piece_at(board.point_of((1.25, 2.6))) for board in boards]
    assert found == [sitting["Giant"].id, sitting["Warrior"].id]
    solid, faded = (colour_at(board, app.canvas, (1.5, 4.5)) for board in boards)
    assert abs(solid - faded).max() > 15


def test_a_glowing_thing_lights_the_floor(app):
    sittings = (furnished(Thing(kind, at=(5, 4)), dark=True) for kind in ("Shrine", "Lamp"))
    dull, lit = (colour_at(board_of(app, each), app.canvas, (4, 4)).sum() for each in sittings)
    assert lit > dull + 30


def test_a_thing_twinkles_only_while_it_can_be_used(app):
    def usable(sitting, name):
        return board_of(app, sitting)._figures.by_id[sitting[name].id].appearance.usable

    sitting = furnished(Thing("Switch", at=(4, 4)), Thing("Shrine", at=(5, 5)))
    assert [usable(sitting, name) for name in ("Switch", "Shrine")] == [True, False]
    assert not usable(sitting.do("Warrior", "Pull", "Switch"), "Switch")


def test_a_disguise_and_a_thing_to_come_make_no_difference_to_the_players_picture(app):
    plain = furnished(Thing("Keg", at=(5, 5)))
    sly = furnished(
        Thing("Big Boss", at=(5, 5), disguise="Keg"), Thing("Giant", at=(1, 4), later=True)
    )
    assert same(*(picture(board_of(app, each), app.canvas) for each in (plain, sly)))
    assert not same(*(picture(board_of(app, each, True), app.canvas) for each in (plain, sly)))


def test_furniture_comes_with_its_room_and_keeps_nobody_waiting(app):
    sitting = in_rooms(*(Thing("Barrel", at=(x, 1)) for x in range(8, 14)))
    board = board_of(app, sitting)
    sitting.walk(FIRST_DOOR)
    appearances = [event for event in sitting.events if isinstance(event, events.Appeared)]
    assert len(appearances) == 6
    assert play_out(board, appearances, sitting.world) == 0
    assert len(board._figures.by_id) == 8


def test_the_storys_doings_are_each_shown_before_the_world_is(app):
    things = Thing("Switch", at=(4, 4)), Thing("Shrine", at=(1, 5)), Thing("Keg", at=(5, 1))
    later = Thing("Lamp", at=(5, 5), later=True)
    then = Clause("change", "Shrine", "Mat"), Clause("leave", "Keg"), Clause("arrive", "Lamp")
    sitting = furnished(*things, later, then=(*then, Clause("lock", "1")))
    board = board_of(app, sitting)
    sitting.do("Warrior", "Pull", "Switch")
    seconds = {type(event): play_out(board, [event], sitting.world) for event in sitting.events}
    shown = (events.Changed, events.Left, events.Appeared, events.Locked)
    assert all(seconds[kind] > 0.2 for kind in shown)
    kinds = [figure.piece.kind for figure in board._figures.by_id.values() if not figure.creature]
    assert (kinds, board._known.doors[FIRST_DOOR]) == (["Switch", "Mat", "Lamp"], "locked")


def test_a_thing_that_changes_out_of_sight_looks_the_same_until_it_is_seen_again(app):
    far, then = (14, 1), (Clause("change", "Shrine", "Lamp"),)
    beyond = Room(things=(Thing("Shrine", at=far),))
    sitting = furnished(Thing("Switch", at=(1, 1)), then=then, beyond=beyond)
    sitting.walk(FIRST_DOOR).walk((2, 1))
    board, shrine = board_of(app, sitting), sitting["Shrine"].id
    referees = board_of(app, sitting, all_seeing=True)

    def shown(board, all_seeing=False):
        play_out(board, sitting.events, sitting.world)
        board.show(sitting.world, all_seeing)
        return board._figures.by_id[shrine].piece.kind

    sitting.do("Warrior", "Pull", "Switch")
    assert (shown(board), shown(referees, True)) == ("Shrine", "Lamp")
    assert board.piece_at(board.point_of(far)) is None
    sitting.walk(FIRST_DOOR)
    assert shown(board) == "Lamp"


def test_a_door_that_opens_by_itself_opens_at_once_however_far_off(app):
    sitting = furnished(Thing("Switch", at=(1, 2)), then=(Clause("open", "1", "2"),))
    board = board_of(app, sitting)
    play_out(board, sitting.do("Warrior", "Pull", "Switch").events, sitting.world)
    assert board._known.doors[FIRST_DOOR] == "open"


def test_a_pushed_thing_slides_without_hopping(app):
    sitting = furnished(Thing("Keg", at=(4, 4)))
    board, keg, places = board_of(app, sitting), sitting["Keg"].id, []
    figure, push = board._figures.by_id[keg], events.Moved(((keg, ((5, 4),)),))
    play_out(board, [push], sitting.world, lambda: places.append((figure.ground.x, figure.height)))
    assert places == sorted(places)
    assert (places[-1], {height for _, height in places}) == ((5, 0), {0})


def test_only_the_partys_floor_shows_and_the_referee_sees_all(app):
    down, up = (
        Thing("Shrine", name, at, traits={"leads_to": other})
        for name, at, other in (("Down", (4, 4), "Up"), ("Up", (8, 2), "Down"))
    )
    sitting = furnished(down, text=TWO_FLOORS, beyond=Room(things=(up,), floor="The cellar"))
    board, first = board_of(app, sitting), sitting.world

    def showing():
        return board._known.shows((2, 2)), board._known.shows((9, 3)), board._known.floor_name

    assert showing() == (True, False, "")  # "Floor 1" would tell of a second
    sitting.do("Warrior", "Go this way", "Down")
    play_out(board, sitting.events, sitting.world, lambda: board.draw(app.canvas, VIEW), 0.2)
    assert showing() == (False, True, "The cellar")
    assert all(figure.size == 1 for figure in board._figures.party())
    assert VIEW.collidepoint(board.point_of(sitting["Warrior"].at))
    board.show(sitting.world, all_seeing=True)
    assert showing()[:2] == (True, True)
    board.show(first)
    assert showing() == (True, False, "")

    loaded = Board(app, sitting.game.setup)
    loaded.show(sitting.world)
    assert loaded.piece_at(loaded.point_of((4, 4))) is None
