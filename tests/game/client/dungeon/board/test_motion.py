"""The board's camera and its animation."""

import random
from itertools import combinations
from typing import get_args

import pygame
import pytest
from msgspec.structs import replace
from pygame import Surface

from game.client.dungeon.board import Board, Marks
from game.client.dungeon.board.camera import ZOOMS
from game.client.ui.draw.canvas import Canvas
from rules.core.dice import Dice
from rules.core.session import Session
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.bots.bot import Bot
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import around
from rules.dungeon.model import events
from rules.dungeon.model.kinds import of_role
from rules.games import DUNGEON_GAMES, GAMES
from tests.game.client.dungeon.board.boards import (
    MINIMAP,
    RULES,
    VIEW,
    begun,
    board_of,
    in_rooms,
    picture,
    play_out,
    same,
)
from tests.rules.dungeon.builders import FIRST_DOOR, Sitting, adventure_of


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
        lifted.append(len(board._known.seen))
        places.append(board.point_of(board._figures.by_id[0].square))

    assert play_out(board, [events.Moved(((0, path),))], after, frame, 0.02) <= 1.5
    assert lifted == sorted(lifted)
    assert len(set(lifted)) > 5
    assert all(map(VIEW.collidepoint, places))
    assert board._figures.by_id[0].square == (79, 1)


def test_a_door_opens_only_when_it_is_reached(app):
    sitting = in_rooms()
    board, states = board_of(app, sitting), []
    sitting.walk(FIRST_DOOR)
    play_out(
        board, sitting.events, sitting.world, lambda: states.append(board._known.doors[FIRST_DOOR])
    )
    assert (states[0], states[-1]) == ("shut", "open")


@pytest.mark.parametrize("name", DUNGEON_GAMES)
def test_animation_leaves_everyone_where_the_rules_put_them(app, name):
    game = GAMES[name].sample(Dice(3))
    table, bot, board = Session.begin(game, 3), Bot(game), Board(app, game.setup)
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
        shown = {number: figure.square for number, figure in board._figures.by_id.items()}
        there = {p.id: p.at for p in world.pieces.values() if not p.gone and not p.hidden}
        assert shown == there
        assert board._known.seen <= world.seen | {game.setup.grid.stairs[0]}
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


def test_with_reduced_motion_a_hurt_neither_shakes_nor_flashes_and_the_camera_cuts(app):
    app.settings.reduced_motion = True
    app.save_settings()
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
