"""Frames of the four dungeon games, played by someone who points about and takes the usual move."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from statistics import median
from typing import Any

import pygame
from pygame import Vector2

from benchmarks.frames import Stopwatch, frames_result, new_user
from benchmarks.results import Result, at_most, seconds
from game.client.dungeon.adventure_scene import set_out
from game.client.dungeon.board.camera import USUAL_ZOOM, ZOOMS
from game.client.dungeon.play.layout import MAP
from game.client.dungeon.play.scene import DelveScene
from game.client.games import DUNGEON_EXTRAS
from game.client.window.app import App
from rules.core.options import usual_options
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import around
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import of_role
from rules.dungeon.model.state import State, World
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup, piece_of
from rules.dungeon.play.world_view import WorldView
from rules.games import DUNGEON_GAMES

HEROES, ROOMS = 3, 200
THINKING = 30  # frames of pointing about before each move
MOVES_AT_A_ZOOM = 3
MOST_MOVES = 400  # so that a player who goes round in circles cannot hang the run
LARGE_MOVES, LARGE_ZOOMS = 11, (8, 6, 4, 2)  # each game starts at one, and draws back from it
SCROLL_KEYS = (pygame.K_d, pygame.K_s, pygame.K_d, pygame.K_w, pygame.K_a)


def setup_of(rules: Ruleset[Any], adventure: Adventure) -> Setup[Any]:
    kinds = library.shipped(rules)
    party = tuple(piece_of(rules, kind) for kind in of_role(kinds, "hero")[:HEROES])
    return Setup(rules, adventure, party, kinds, usual_options(rules.options))


def begin(app: App, setup: Setup[Any]) -> None:
    set_out(app, DUNGEON_EXTRAS[setup.rules.name], setup, False, None)


def late_in_the_game(setup: Setup[Any]) -> World[Any]:
    """The party has cleared the nearer nine tenths of the map, and stands at the edge of that."""
    world, grid = setup.first_world(), setup.grid
    squares = list(Ways(grid, grid.stairs[0], grid.chasms))
    cleared = squares[: len(squares) * 9 // 10]
    world.begun = True
    world.seen = frozenset(each for square in cleared for each in around(square))
    world.visited = frozenset(grid.area_of[s] for s in cleared if s in grid.area_of)
    world.doors |= dict.fromkeys(world.doors.keys() & cleared, "open")
    places = iter(Ways(grid, cleared[-1], within=set(cleared)))
    for piece in world.pieces.values():
        if piece.side == "party":
            piece.at = next(places)
        elif piece.at in world.seen:
            piece.known = not piece.hidden
            piece.gone = "" if piece.role == "scenery" or piece.hidden else "slain"
    world.sight = WorldView(setup, world).seen_from(world.pieces[0].at)
    world.seen |= world.sight
    return world


class Player(Stopwatch):
    """Plays a dungeon, going through every zoom. As the referee it sees all, and scrolls."""

    def __init__(
        self, user: Any, setup: Setup[Any], world: World[Any] | None = None, referee: bool = False
    ) -> None:
        super().__init__(user.app)
        begin(self.app, setup)
        self.scene: DelveScene = user.scene
        if world:
            self.scene.session.state = self.scene.session.at_last_roll = State(world)
            self.scene.director.reset()
        self.scene.director.see_all(referee)
        self._referee, self._chance = referee, random.Random(0)
        self._pointer, self._scrolls = Vector2(MAP.center), cycle(SCROLL_KEYS)

    def play(self, moves: int, zoom: int) -> list[float]:
        self.scene.director.displays[0].board.zoom(zoom - USUAL_ZOOM)
        out, back = [pygame.K_MINUS] * zoom, [pygame.K_PLUS] * (len(ZOOMS) - 1)
        zooms = cycle([*out, *back, *[pygame.K_MINUS] * (len(back) - len(out))])
        for move in range(1, moves + 1):
            self.frame()
            while self.scene.director.playing or self.scene.session.automatic:
                self.frame()
            if self.scene.session.state.world.ending:
                break
            if move % MOVES_AT_A_ZOOM == 0:
                self.press(next(zooms))
            self._think()
            self.press(pygame.K_RETURN)
        return self.times

    def _think(self) -> None:
        between, key = self._chance.uniform, next(self._scrolls)
        start, end = self._pointer, (between(MAP.left, MAP.right), between(MAP.top, MAP.bottom))
        self.press(key, [pygame.KEYDOWN] * self._referee)
        for step in range(1, THINKING + 1):
            self._pointer = start.lerp(end, step / THINKING)
            self.point((self._pointer.x, self._pointer.y))
            self.frame()
        self.press(key, [pygame.KEYUP] * self._referee)


def played(
    setup: Setup[Any],
    moves: int,
    world: World[Any] | None = None,
    referee: bool = False,
    zoom: int = USUAL_ZOOM,
) -> list[float]:
    with new_user() as user:
        return Player(user, setup, world, referee).play(moves, zoom)


def shipped() -> Iterator[Result]:
    for rules in DUNGEON_GAMES.values():
        adventure = shipped_adventures(rules)[0]
        times = played(setup_of(rules, adventure), MOST_MOVES)
        yield frames_result(f"{rules.title}, {adventure.name}", times)


def large() -> Iterator[Result]:
    rules = DUNGEON_GAMES["heroes"]
    make = partial(generate, rules, library.shipped(rules), rooms=ROOMS)
    times = [seconds(partial(make, seed)) for seed in range(5)]
    yield at_most(f"Generating {ROOMS} rooms", median(times), 2, "s")
    players, referees = list[float](), list[float]()
    for rules, zoom in zip(DUNGEON_GAMES.values(), cycle(LARGE_ZOOMS)):
        setup = setup_of(rules, generate(rules, library.shipped(rules), 0, ROOMS))
        players += played(setup, LARGE_MOVES, late_in_the_game(setup), zoom=zoom)
        referees += played(setup, LARGE_MOVES, referee=True, zoom=zoom)
    yield frames_result(f"{ROOMS} rooms, nine tenths explored, all four games", players)
    yield frames_result(f"{ROOMS} rooms, the referee scrolling, all four games", referees)
