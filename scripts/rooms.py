"""Take a picture of every room of an adventure, as the board shows it, with its text beside it."""

import argparse
import os
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from pygame import FRect, Surface

from assets.theme import GOLD, INK, NIGHT, PAPER
from cad.figures.dungeon import look_of
from game.client.dungeon.board import Board
from game.client.startup import new_app
from game.client.ui.draw.canvas import LEFT, STAGE, Canvas
from game.client.window.app import App
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.library import adventure_path
from rules.dungeon.adventure_file.report import examine
from rules.dungeon.bots.simulation import sample_party
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Square, around, distance
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.adventure import MAX_HEROES, Thing
from rules.dungeon.model.state import World
from rules.dungeon.play.setup import Setup
from rules.games import DUNGEON_GAMES

MAP, WORDS = FRect(0, 0, 900, 720), FRect(916, 12, 348, 696)
SHEET = 1920, 1080


def way_in(setup: Setup[Any], room: int) -> Square:
    """The first square of a room on the way from the stairs; on another floor, one by a door."""
    grid = setup.grid
    reached = (s for s in Ways(grid, grid.stairs[0], frozenset()) if grid.area_of.get(s) == room)
    return next(reached, None) or (grid.doors_of(room) or grid.areas[room])[0]


def world_at(setup: Setup[Any], room: int, later: bool) -> World[Any]:
    """The party has just come into a room, and has found all that is in it."""
    world, floor = setup.first_world(), setup.grid.areas[room]
    world.seen = world.sight = frozenset(s for each in floor for s in (each, *around(each)))
    world.begun, world.visited = True, frozenset([room])
    heroes = [piece for piece in world.pieces.values() if piece.role == "hero"]
    things = [p for p in world.pieces.values() if p.role != "hero" and p.at in world.seen]
    for piece in things:
        piece.known, piece.hidden = True, False
        piece.gone = "" if later else piece.gone
    taken = setup.grid.chasms.union(setup.grid.stairs, *(piece.squares for piece in things))
    door = way_in(setup, room)
    free = sorted({*floor} - taken, key=lambda square: (distance(square, door), square))
    for hero in heroes:
        hero.at = x, y = (free or [door])[0]
        # Straight in front of a hero or behind, one would hide the other.
        free = sorted(free[1:], key=lambda square: square in ((x, y - 1), (x, y + 1)))
    return world


def _listed(thing: Thing) -> str:
    notes = ["hidden"] * thing.hidden + ["later"] * thing.later
    notes += [f"{thing.party}+ heroes"] * (thing.party > 1)
    return (thing.name or thing.kind) + f" ({', '.join(notes)})" * bool(notes)


def draw_room(app: App, canvas: Canvas, setup: Setup[Any], number: int, later: bool) -> None:
    board, room = Board(app, setup, quiet=True), setup.room(number)
    board.show(world_at(setup, number, later))
    board.draw(canvas, MAP)
    board.show_room(number)
    board.update(60)
    board.draw(canvas, MAP)
    while app.working:  # on figures that have yet to be drawn
        time.sleep(0.05)
        app.advance(0)
        if not app.working:
            board.draw(canvas, MAP)
    canvas.fill(FRect(MAP.topright, (STAGE.w - MAP.w, STAGE.h)), NIGHT)
    title = f"{number}. {setup.adventure.room_name(number)}"
    canvas.text(title, (WORDS.x, WORDS.y + 18), 28, GOLD, "Black", LEFT, WORDS.w)
    page = FRect(WORDS.x, WORDS.y + 46, WORDS.w, 400)
    canvas.box(page, PAPER)
    canvas.paragraph(room.text or "(No text.)", page.inflate(-24, -20), 23, INK)
    things = ", ".join(dict.fromkeys(map(_listed, room.things))) or "Nothing"
    lines = [f"{setup.adventure.theme_of(number)}{', dark' * room.dark}", f"{things}."]
    lines += [f"Idea: {idea.text}" for idea in room.ideas]
    canvas.paragraph("\n".join(lines), FRect(WORDS.x, page.bottom + 10, WORDS.w, 240), 20)


def sheets(
    app: App, setup: Setup[Any], rooms: list[int], across: int, later: bool
) -> Iterator[tuple[list[int], Surface]]:
    """Each sheet, with the numbers of the rooms on it."""
    size = SHEET[0] // across, SHEET[1] // across
    canvas, waiting = Canvas(Surface(size, 0, app.canvas.surface)), iter(rooms)
    while batch := list(islice(waiting, across**2)):
        sheet = Surface((size[0] * min(across, len(batch)), size[1] * -(-len(batch) // across)))
        for n, room in enumerate(batch):
            draw_room(app, canvas, setup, room, later)
            sheet.blit(canvas.surface, (n % across * size[0], n // across * size[1]))
        yield batch, sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adventure", help="its name, or its file")
    parser.add_argument("out", type=Path, help="the folder for the pictures")
    parser.add_argument("rooms", nargs="*", type=int, help="their numbers; all, if none is given")
    parser.add_argument("--heroes", type=int, default=3, choices=range(1, MAX_HEROES + 1))
    parser.add_argument("--across", type=int, default=2, choices=(1, 2, 3), help="rooms in a row")
    parser.add_argument("--later", action="store_true", help="with what events bring on")
    options = parser.parse_args()
    report = examine(adventure_path(options.adventure, DUNGEON_GAMES), DUNGEON_GAMES)
    adventure = report.adventure or report.playable()
    for fault in report.faults:  # an unfinished adventure is worth looking at too
        print(f"{report.path}: line {fault.line}: {fault.cause}", file=sys.stderr)
    rules = DUNGEON_GAMES[adventure.game]
    party = sample_party(rules, library.shipped(rules), Dice(0), options.heroes)
    setup = Setup(rules, adventure, party, library.all_kinds(rules)[0])
    for piece in setup.first_world().pieces.values():
        try:
            look_of(piece.kind, piece.look)
        except RingsideError as error:
            print(f"{piece.name} shows as a ghost: {error}", file=sys.stderr)
    numbers = sorted(area for area in setup.grid.areas if area > 0)
    if missing := {*options.rooms} - {*numbers}:
        raise RingsideError(f"{adventure.name} has no room {min(missing)}")
    options.out.mkdir(parents=True, exist_ok=True)
    app = new_app(seed=0, size=(320, 180))
    try:
        rooms = options.rooms or numbers
        for batch, sheet in sheets(app, setup, rooms, options.across, options.later):
            path = options.out / f"rooms-{'-'.join(map(str, batch))}.png"
            pygame.image.save(sheet, path)
            print(path)
    finally:
        for notice in app.notices.waiting:
            print(notice, file=sys.stderr)
        app.close()


if __name__ == "__main__":
    try:
        main()
    except RingsideError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
