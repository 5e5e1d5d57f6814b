import random
from dataclasses import replace as changed
from itertools import combinations
from typing import get_args

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect, Surface

from game.client.app import App
from game.client.dungeon.board import Board, Marks, figures
from game.client.dungeon.board.camera import USUAL_ZOOM, ZOOMS
from game.client.ui.canvas import Canvas
from rules.core.dice import Dice
from rules.core.table import Table
from rules.dungeon import events, library
from rules.dungeon.adventure import Goal, Room, Thing
from rules.dungeon.adventure_file import shipped_adventures
from rules.dungeon.bots import Bot
from rules.dungeon.grid import around
from rules.dungeon.kinds import THEMES, of_role
from rules.dungeon.words import Gauge, Summary
from rules.games import DUNGEON_GAMES, GAMES
from tests.rules.dungeon.builders import FIRST_DOOR, Sitting, adventure_of

RULES = DUNGEON_GAMES["heroes"]
VIEW, MINIMAP = FRect(200, 40, 800, 520), FRect(1040, 40, 200, 140)
SMALL = (480, 270)


@pytest.fixture
def app(headless):
    app = App(seed=1, size=SMALL)
    app.heard = []
    app.sound.play = app.heard.append
    yield app
    app.close()


def begun(adventure, heroes=("Warrior", "Priest")):
    sitting = Sitting(RULES, heroes, adventure).begin()
    while sitting.state.pending:
        sitting.then(sitting.state.pending.wants.choices[0].label)
    return sitting


def in_rooms(*things, **details):
    return begun(adventure_of(RULES, *things, **details))


def board_of(app, sitting, all_seeing=False, **details):
    board = Board(app, sitting.game.setup, **details)
    board.show(sitting.world, all_seeing)
    board.draw(app.canvas, VIEW)
    return board


def picture(board, canvas):
    canvas.surface.fill("#123456")
    board.draw(canvas, VIEW)
    board.draw_minimap(canvas, MINIMAP)
    return pygame.surfarray.array3d(canvas.surface)


def play_out(board, happenings, world, frame=lambda: None, step=0.05):
    """Returns the seconds that it took on the screen."""
    seconds = 0
    for event in happenings:
        board.animate(event, world)
        while board.busy:
            board.update(step)
            seconds += step
            frame()
    return seconds


def same(one, other):
    return np.array_equal(one, other)


def test_what_has_not_been_seen_makes_no_difference_to_the_picture(app):
    plain = in_rooms()
    rows = [list(row) for row in plain.game.setup.adventure.rows]
    for x in range(1, 6):
        rows[0][x] = "S"
    rows[2][9], rows[4][10] = "~", ":"
    rows += ["#4..........#", "#" * 13]
    text = "\n".join(map("".join, rows))
    secretive = in_rooms(Thing("Big Boss", at=(7, 3)), Thing("Gold Coins"), text=text)
    boards = [board_of(app, sitting) for sitting in (plain, secretive)]
    for board in boards:
        board.zoom(-2)
        board.scroll(5000, 5000)
        board.update(5)
    players = picture(boards[0], app.canvas)
    assert same(players, picture(boards[1], app.canvas))
    assert boards[1].piece_at(boards[1].point_of((7, 3))) is None

    boards[1].show(secretive.world, all_seeing=True)
    assert not same(players, picture(boards[1], app.canvas))
    assert boards[1].piece_at(boards[1].point_of((7, 3))) == secretive["Big Boss"].id
    boards[1].show(secretive.world)
    assert same(players, picture(boards[1], app.canvas))


def test_events_of_an_unseen_monster_show_nothing(app):
    sitting = in_rooms(Thing("Big Boss", at=(8, 3)))
    board, boss = board_of(app, sitting), sitting["Big Boss"].id
    unseen = [
        events.Moved(((boss, ((9, 3),)),)),
        events.Struck(boss, (9, 4), "fire", 1),
        events.Marked(boss, "Grr", "bad"),
        events.Jumped(boss, (10, 3)),
        events.Left(boss, "slain"),
    ]
    assert play_out(board, unseen, sitting.world) == 0
    assert not app.heard


def test_sight_is_bright_memory_is_dim_and_the_rest_is_black(app):
    sitting = in_rooms()
    world = sitting.world.copy()
    world.sight = frozenset(square for square in world.sight if square[0] < 4)
    board = board_of(app, sitting)
    board.show(world)
    board.update(5)
    pixels = picture(board, app.canvas)

    def brightness(square):
        x, y = map(round, app.canvas.to_pixel(board.point_of(square)))
        return pixels[x - 5 : x + 5, y - 5 : y + 5].mean()

    assert brightness((1, 4)) > 1.5 * brightness((5, 4)) > brightness((8, 4)) == 0


def test_a_dark_room_is_darker(app):
    lit, dark = (in_rooms(rooms={1: Room(dark=dark)}) for dark in (False, True))
    one, other = (picture(board_of(app, each), app.canvas).mean() for each in (lit, dark))
    assert other < one


def test_no_two_themes_look_alike(app):
    themed = (begun(replace(adventure_of(RULES), theme=theme)) for theme in THEMES)
    pictures = [picture(board_of(app, each), app.canvas).astype(int) for each in themed]
    assert all(abs(one - other).mean() > 1 for one, other in combinations(pictures, 2))


def test_doors_differ_without_their_colours(app):
    sitting = in_rooms()
    board, greys = board_of(app, sitting), []
    for door in ("open", "shut", "locked", "secret"):
        world = sitting.world.copy()
        world.doors[FIRST_DOOR] = door
        board.show(world)
        x, y = map(round, app.canvas.to_pixel(board.point_of(FIRST_DOOR)))
        greys.append(picture(board, app.canvas)[x - 8 : x + 8, y - 8 : y + 8].mean(axis=2))
    assert all(abs(one - other).mean() > 10 for one, other in combinations(greys, 2))


@pytest.mark.parametrize("size", [(1024, 640), (701, 533)])
def test_points_and_squares_agree_at_every_zoom_and_nothing_spills(app, size):
    canvas, chance = Canvas(Surface(size)), random.Random(size[0])
    board = board_of(app, in_rooms(), all_seeing=True)
    board.zoom(-9)
    for _ in ZOOMS:
        board.scroll(chance.uniform(-40, 40), chance.uniform(-40, 40))
        board.update(0.03)  # part of the way through the zoom
        canvas.surface.fill("#123456")
        board.draw(canvas, VIEW)
        corner, far = (map(round, canvas.to_pixel(at)) for at in (VIEW.topleft, VIEW.bottomright))
        (left, top), (right, bottom) = corner, far
        canvas.surface.fill("#123456", (left, top, right - left, bottom - top))
        assert (pygame.surfarray.array3d(canvas.surface) == (0x12, 0x34, 0x56)).all()
        for square in [(chance.randrange(21), chance.randrange(7)) for _ in range(30)]:
            at = board.point_of(square)
            assert board.square_at(at) == (square if VIEW.collidepoint(at) else None)
        board.zoom(1)


def test_a_zoom_holds_the_square_under_the_pointer(app):
    board = board_of(app, in_rooms(), all_seeing=True)
    at = board.point_of((5, 2))
    for steps in (1, -2, -1, 3):
        board.zoom(steps, at)
        assert board.point_of((5, 2)) == pytest.approx(at, abs=4)


def test_the_minimap_finds_known_squares(app):
    board = board_of(app, in_rooms())
    picture(board, app.canvas)
    assert board.minimap_square_at(MINIMAP.center) == (3, 3)
    assert board.minimap_square_at((MINIMAP.right - 1, MINIMAP.centery)) == FIRST_DOOR
    assert board.minimap_square_at(VIEW.center) is None


def test_a_long_walk_is_brisk_and_lifts_the_fog_as_it_goes(app):
    # The hall is too large to be seen whole on entry.
    text = "\n".join(["#" * 250, "#1<" + "." * 244 + "+3#", "#" * 250])
    sitting = begun(replace(adventure_of(RULES, text=text), rooms={}))
    board, lifted, places = board_of(app, sitting), [], []
    sitting.walk((26, 1))
    after = sitting.world.copy()
    after.seen |= {(x, y) for x in range(88) for y in range(3)}
    path = tuple((x, 1) for x in range(3, 80))

    def frame():
        lifted.append(len(board._chart.seen))
        places.append(board.point_of(board._cast.actors[0].square))

    assert play_out(board, [events.Moved(((0, path),))], after, frame, 0.02) <= 1.5
    assert lifted == sorted(lifted)
    assert len(set(lifted)) > 5
    assert all(map(VIEW.collidepoint, places))
    assert board._cast.actors[0].square == (79, 1)


def test_a_door_opens_only_when_it_is_reached(app):
    sitting = in_rooms()
    board, states = board_of(app, sitting), []
    sitting.walk(FIRST_DOOR)
    play_out(
        board, sitting.events, sitting.world, lambda: states.append(board._chart.doors[FIRST_DOOR])
    )
    assert (states[0], states[-1]) == ("shut", "open")


def test_kept_pictures_are_never_stale(app):
    sitting = in_rooms(Thing("Gold Coins"))
    first, board = sitting.world, board_of(app, sitting)
    sitting.walk(FIRST_DOOR)
    play_out(board, sitting.events, sitting.world, lambda: board.draw(app.canvas, VIEW), 0.1)
    for world in (sitting.world, first):  # and then it is undone
        fresh = Board(app, sitting.game.setup)
        for each in (board, fresh):
            each.show(world)
            each.look_at((5, 3))
            each.update(5)
            each._clock = 0
            for actor in each._cast.actors.values():
                actor.facing = figures.SOUTH
        assert same(picture(board, app.canvas), picture(fresh, app.canvas))


@pytest.mark.parametrize("name", DUNGEON_GAMES)
def test_animation_leaves_everyone_where_the_rules_put_them(app, name):
    game = GAMES[name].sample(Dice(3))
    table, bot, board = Table.begin(game, 3), Bot(game), Board(app, game.setup)
    board.show(table.state.world)
    kinds = set()
    while len(table.log) < 70 and (seat := game.actor(table.state)) is not None:
        rolling = game.roll(table.state)
        happenings = (
            table.roll() if rolling else table.act(bot.decide(game.view(table.state, seat)))
        )
        world = game.view(table.state, 0).world
        play_out(board, happenings, world, step=0.3)
        board.draw(app.canvas, VIEW)
        kinds.update(map(type, happenings))
        shown = {number: actor.square for number, actor in board._cast.actors.items()}
        there = {p.id: p.at for p in world.pieces.values() if not p.gone and not p.hidden}
        assert shown == there
        assert board._chart.seen <= world.seen | {game.setup.grid.stairs[0]}
        board.show(world)
    assert events.Appeared in kinds


def test_each_style_has_a_look_of_its_own(app):
    sitting, pictures = in_rooms(), []
    for style in get_args(events.Style):
        board = board_of(app, sitting)
        board.animate(events.Struck(0, (5, 5), style, 1), sitting.world)
        board.update(0.25)
        pictures.append(picture(board, app.canvas))
        while board.moving:
            board.update(0.15)
            board.draw(app.canvas, VIEW)
    assert not any(same(one, other) for one, other in combinations(pictures, 2))


def test_speed_setting_skip_and_quiet(app):
    sitting = in_rooms()
    blow = [events.Struck(0, (5, 5), "blow")]
    normal = play_out(board_of(app, sitting, quiet=True), blow, sitting.world, step=0.01)
    app.settings.speed = "instant"
    assert play_out(board_of(app, sitting), blow, sitting.world) == 0
    assert not app.heard
    app.settings.speed = "fast"
    board = board_of(app, sitting)
    assert play_out(board, blow, sitting.world, step=0.01) == pytest.approx(normal / 2.5, abs=0.02)
    assert "hit" in app.heard
    board.animate(blow[0], sitting.world)
    board.skip()
    assert not board.busy


def test_every_mark_shows(app):
    board = board_of(app, in_rooms())
    marks = [
        Marks(), Marks(going=0), Marks(selected=0), Marks(hovered=0), Marks(targets=[0]),
        Marks(notes={0: "50%"}), Marks(pointed=(5, 5)), Marks(cursor=(5, 5)),
        Marks(reachable=[(5, 5)]), Marks(path=[(4, 4), (5, 5)]), Marks(ways_on=[FIRST_DOOR]),
        Marks(area={(5, 5): 1, (5, 4): 1}), Marks(area={(5, 5): 1, (5, 4): 0.5}),
    ]  # fmt: skip
    pictures = set()
    for board.marks in marks:
        pictures.add(picture(board, app.canvas).tobytes())
    assert len(pictures) == len(marks)


def test_a_summary_shows_and_is_asked_for_once(app, monkeypatch):
    sitting, asked, pictures = in_rooms(), [], set()
    plain = Summary("", [Gauge("HP", 3, 6)])
    summaries = [
        plain, changed(plain, gauges=[Gauge("HP", 0, 0)]), changed(plain, conditions=["Stuck"]),
        changed(plain, like="toad"), changed(plain, figures=9),
    ]  # fmt: skip
    for summary in summaries:
        monkeypatch.setattr(RULES, "summary", lambda here, p, s=summary: asked.append(p) or s)
        board = board_of(app, sitting)
        board.show(sitting.world)
        pictures.add(picture(board, app.canvas).tobytes())
    assert len(asked) == 2 * len(summaries)
    monkeypatch.setattr(RULES, "standing", lambda piece: False)
    pictures.add(picture(board_of(app, sitting), app.canvas).tobytes())
    assert len(pictures) == len(summaries) + 1


@pytest.mark.parametrize("foes", [1, 14])
def test_with_no_map_the_sides_line_up_and_all_can_be_clicked(app, foes):
    sitting = begun(None)
    world = sitting.world.copy()
    for n in range(2, 2 + foes):
        world.pieces[n] = replace(
            world.pieces[0],
            id=n,
            role="monster",
            side="dungeon",
            seat=None,
            at=(9 + n % 4, n // 4 + 1),
        )
    board = board_of(app, sitting)
    play_out(board, [events.Appeared(n) for n in range(2, 2 + foes)], world)
    board.update(5)
    board.draw(app.canvas, VIEW)
    for piece in world.pieces.values():
        at = board.point_of(piece.at)
        assert (at[0] < VIEW.centerx) == (piece.side == "party")
        assert (board.piece_at(at), board.square_at(at)) == (piece.id, piece.at)


def test_the_largest_map_keeps_only_a_few_windowfuls(app):
    rows = ["#" * 300, "#1<" + "." * 296 + "#", *["#" + "." * 298 + "#"] * 297, "#" * 300]
    adventure = replace(adventure_of(RULES, text="\n".join(rows), goal=Goal("clear")), rooms={})
    board = board_of(app, Sitting(RULES, ["Warrior"], adventure), all_seeing=True)
    board.zoom(-USUAL_ZOOM)
    board.update(5)
    for _ in range(12):
        board.scroll(500, 400)
        board.draw(app.canvas, VIEW)
    assert 0 < board._map._terrain._chunks._pixels <= 4 * SMALL[0] * SMALL[1]


def test_a_look_that_must_be_drawn_has_a_stand_in_and_is_sent_to_the_worker(app):
    ready = figures.portrait(app, "Troll", {"like": "troll"}, 64)
    assert ready.size == (24, 24)
    assert not app.working
    waiting = figures.portrait(app, "Troll", {"like": "troll", "colour": "pink"}, 64)
    assert app.working
    assert waiting is figures.portrait(app, "Nonsense", {"like": "no such thing"}, 64)
    assert waiting is not ready


def test_with_reduced_motion_a_hurt_neither_shakes_nor_flashes_and_the_camera_cuts(app):
    app.settings.reduced_motion = True
    app.remember()
    sitting = in_rooms()
    board, pictures = board_of(app, sitting, all_seeing=True), set()
    board.marks = Marks(going=0, targets=[1], path=[(4, 4), (5, 5)], ways_on=[FIRST_DOOR])
    board.update(5)
    hurt = [events.Marked(0, "−2", "bad")]
    play_out(board, hurt, sitting.world, lambda: pictures.add(picture(board, app.canvas).tobytes()))
    assert len(pictures) == 1
    board.look_at((15, 3))
    board.zoom(-1)
    board.update(0.001)
    assert board.point_of((15, 3)) == pytest.approx(VIEW.center, abs=3)


@pytest.mark.parametrize("name", DUNGEON_GAMES)
def test_the_referee_can_see_the_whole_of_a_shipped_map(app, name):
    rules = DUNGEON_GAMES[name]
    for adventure in shipped_adventures(rules):
        sitting = Sitting(rules, [of_role(library.shipped(rules), "hero")[0].name], adventure)
        board = board_of(app, sitting, all_seeing=True)
        board.show_whole_map()
        board.update(5)
        walls = {near for square in sitting.game.setup.grid.ground for near in around(square)}
        assert all(VIEW.collidepoint(board.point_of(square)) for square in walls)
        assert board._map.camera.level > 0


def test_reach_and_blast_differ_from_bare_floor_and_each_other_without_colour(app):
    canvas, board, greys = Canvas(Surface((1280, 720))), board_of(app, in_rooms()), []
    block = [(x, y) for x in (3, 4, 5) for y in (3, 4, 5)]
    for board.marks in (Marks(), Marks(reachable=block), Marks(area=dict.fromkeys(block, 0.99))):
        board.draw(canvas, VIEW)
        x, y = map(round, board.point_of((4, 4)))
        inside = pygame.transform.grayscale(canvas.surface.subsurface(x - 7, y - 3, 24, 20))
        grey = pygame.surfarray.array_red(inside).astype(int)
        greys.append(grey - grey.mean())  # a pattern, and not just a tint
    assert all(abs(one - other).max() > 30 for one, other in combinations(greys, 2))
