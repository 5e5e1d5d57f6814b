"""What the board shows, and what it keeps hidden."""

from dataclasses import replace as changed
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace
from pygame import Surface

from game.client.dungeon.board import Board, Marks
from game.client.dungeon.board.camera import USUAL_ZOOM
from game.client.pictures import figures
from game.client.ui.draw.canvas import Canvas
from rules.dungeon.model import events
from rules.dungeon.model.adventure import Goal, Room, Thing
from rules.dungeon.model.descriptions import Gauge, Summary
from rules.dungeon.model.kinds import ROOM_THEMES
from tests.game.client.dungeon.board.boards import (
    RULES,
    SMALL,
    VIEW,
    begun,
    board_of,
    in_rooms,
    picture,
    play_out,
    same,
)
from tests.rules.dungeon.builders import FIRST_DOOR, Sitting, adventure_of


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
    themed = (begun(replace(adventure_of(RULES), theme=theme)) for theme in ROOM_THEMES)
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
            for figure in each._figures.by_id.values():
                figure.facing = figures.SOUTH
        assert same(picture(board, app.canvas), picture(fresh, app.canvas))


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
        monkeypatch.setattr(RULES, "summary", lambda view, p, s=summary: asked.append(p) or s)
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
    assert 0 < board._map._terrain._chunks.currsize <= 4 * SMALL[0] * SMALL[1]


def test_a_look_that_must_be_drawn_has_a_stand_in_and_is_sent_to_the_worker(app):
    ready = figures.portrait(app, "Troll", {"like": "troll"}, 64)
    assert ready.size == (24, 24)
    assert not app.working
    waiting = figures.portrait(app, "Troll", {"like": "troll", "colour": "pink"}, 64)
    assert app.working
    assert waiting is figures.portrait(app, "Nonsense", {"like": "no such thing"}, 64)
    assert waiting is not ready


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
