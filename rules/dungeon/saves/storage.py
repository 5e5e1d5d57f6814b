"""Converts the engine's classes to the schema of saves and back, checking as it reads."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, Generic, TypeVar

import msgspec

from rules.core.dice import Rolled
from rules.core.errors import RingsideError, located
from rules.dungeon.delve.game import Delve
from rules.dungeon.map.grid import MAX_SIDE, Square
from rules.dungeon.model.actions import read_action, write_action
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.furniture import Fixture
from rules.dungeon.model.kinds import Kind
from rules.dungeon.model.state import Fight, Piece, State, T, World
from rules.dungeon.model.story import Progress
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup
from rules.dungeon.saves import schema
from rules.dungeon.saves.damage import refuse_unplayable
from rules.dungeon.saves.migrations import (
    keep_older_polyhedragon,
    labels_to_ids,
    share_speech,
    switch_on_forced_rules,
)

R = TypeVar("R")
_ROW = itemgetter(1)


def recast(source: object, kind: type[R]) -> R:
    """The same fields in another class."""
    return msgspec.convert(source, kind, from_attributes=True)


def dump_piece(piece: Piece[T]) -> schema.Piece:
    return recast(piece, schema.Piece)


def load_piece(rules: Ruleset[T], piece: schema.Piece, numbers: Collection[int] = ()) -> Piece[T]:
    sheet = msgspec.convert(piece.sheet, rules.sheet_type)
    fixture = piece.fixture and recast(piece.fixture, Fixture)
    fields: dict[str, Any] = msgspec.structs.asdict(piece) | {"sheet": sheet, "fixture": fixture}
    rules.check_stored(loaded := Piece(**fields), numbers)
    return loaded


class DungeonStorage(Generic[T]):
    migrations = (labels_to_ids, switch_on_forced_rules, keep_older_polyhedragon, share_speech)
    bot_levels = ()  # who runs the dungeon is part of the setup, and people play the heroes

    def __init__(self, rules: Ruleset[T]) -> None:
        self.rules, self.name = rules, rules.name
        self._written: dict[int, tuple[Piece[T], Any]] = {}  # by number: a piece, and its JSON
        self._seen: tuple[frozenset[Square], dict[int, frozenset[Square]]] = frozenset(), {}

    def dump_game(self, game: Delve[T]) -> object:
        return _definitions(game.setup)

    def load_game(self, data: object) -> Delve[T]:
        saved = msgspec.convert(data, schema.Definitions, str_keys=True)
        setup = Setup(
            self.rules,
            recast(saved.adventure, Adventure),
            tuple(load_piece(self.rules, hero) for hero in saved.party),
            {kind.name: recast(kind, Kind) for kind in saved.stock},
            frozenset(saved.options),
            saved.refereed,
        )
        goal, grid = setup.adventure.goal, setup.grid
        things = [thing for room in setup.adventure.rooms.values() for thing in room.things]
        _expect(grid.stairs, "the map has no stairs")
        _expect(setup.adventure.rooms.keys() <= grid.areas.keys(), "a room is not on the map")
        _expect(all(thing.kind in setup.kinds for thing in things), "a thing is of no known kind")
        _expect(not goal or goal.verb != "reach" or goal.what.isdecimal(), "the goal is no room")
        with located("story"):
            refuse_unplayable(setup.adventure, grid, setup.kinds)
        return Delve(setup)

    def dump_state(self, state: State[T]) -> object:
        pending = state.pending
        world = pending.before if pending else state.world
        return schema.State(
            [*map(self._json_of, world.pieces.values())],
            list(world.doors.items()),
            world.leader,
            world.begun,
            recast(world.fight, schema.Fight) if world.fight else None,
            _runs(world.sight),
            " ".join(map(_runs, self._rows_of(world.seen))),
            sorted(world.visited),
            sorted(world.searched),
            world.keys,
            world.ending,
            world.won,
            schema.Underway(write_action(pending.action), pending.answers, pending.seconds)
            if pending
            else None,
            recast(world.story, schema.Progress) if world.story != Progress() else None,
        )

    def _json_of(self, piece: Piece[T]) -> Any:
        """A resting piece is one object from state to state, so it is encoded only once."""
        written = self._written.get(piece.id)
        if written is None or written[0] is not piece:
            written = self._written[piece.id] = piece, _encoded(dump_piece(piece))
        return written[1]

    def _rows_of(self, seen: frozenset[Square]) -> list[frozenset[Square]]:
        """Row by row. A row that is as it was last time is one object, whose runs are cached."""
        before, rows = self._seen
        rows, changed = dict(rows), seen ^ before if seen is not before else ()
        for y, squares in groupby(sorted(changed, key=_ROW), _ROW):
            rows[y] = rows.get(y, frozenset()).symmetric_difference(squares)
        self._seen = seen, rows
        return [rows[y] for y in sorted(rows) if rows[y]]

    def load_state(self, game: Delve[T], data: object) -> State[T]:
        saved = msgspec.convert(data, schema.State, str_keys=True)
        numbers = {piece.id for piece in saved.pieces}
        world = World(
            {piece.id: load_piece(self.rules, piece, numbers) for piece in saved.pieces},
            dict(saved.doors),
            saved.leader,
            saved.begun,
            recast(saved.fight, Fight) if saved.fight else None,
            _squares(saved.sight),
            _squares(saved.seen),
            frozenset(saved.visited),
            frozenset(saved.searched),
            saved.keys,
            saved.ending,
            saved.won,
            recast(saved.story or Progress(), Progress),
        )
        with located("state"):
            _expect(len(numbers) == len(saved.pieces), "two pieces have one number")
            _check(game.setup, world)
        if underway := saved.underway:
            action = read_action(underway.action)
            _expect(not isinstance(action, Rolled), "a roll cannot be under way")
            # If a rule has been corrected since, the action is simply there to be taken afresh.
            with suppress(RingsideError):
                return game.resume(world, action, underway.answers, underway.seconds)[0]
        return State(world)


def _encoded(stored: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(stored))


@lru_cache(maxsize=1)
def _definitions(setup: Setup[Any]) -> msgspec.Raw:
    definitions = schema.Definitions(
        recast(setup.adventure, schema.Adventure),
        [dump_piece(hero) for hero in setup.party],
        [recast(kind, schema.Kind) for kind in setup.stock.values()],
        sorted(setup.options),
        setup.refereed,
    )
    return _encoded(definitions)


def _check(setup: Setup[Any], world: World[Any]) -> None:
    grid, pieces = setup.grid, world.pieces
    walkable = grid.ground | grid.doors.keys()
    turns = world.fight.turns if world.fight else ()
    _expect(world.doors.keys() == grid.doors.keys(), "the doors are not those of the map")
    _expect(all({p.at, p.post} <= walkable for p in pieces.values()), "a piece is off the map")
    _expect(all(number in pieces for number in turns), "a turn is nobody's")
    _expect(world.leader in pieces and pieces[world.leader].role == "hero", "no hero leads")
    endings = ("", *(ending.name for ending in setup.adventure.endings))
    _expect(world.story.ending in endings, "its ending is not one of the adventure's")
    seats = (piece.seat or 0 for piece in pieces.values())
    _expect(max(seats) < len(setup.party), "a piece has a seat that is not in the game")


def _expect(holds: object, cause: str) -> None:
    if not holds:
        raise RingsideError(cause)


@lru_cache(maxsize=2 * MAX_SIDE)
def _runs(squares: frozenset[Square]) -> str:
    """Squares as `row:first-last` runs. They count from 1, as row and column -1 can be seen."""
    firsts = sorted([(y + 1, x + 1) for x, y in squares if (x - 1, y) not in squares])
    lasts = sorted([(y + 1, x + 1) for x, y in squares if (x + 1, y) not in squares])
    runs = zip(firsts, lasts, strict=True)
    return " ".join([f"{y}:{first}-{last}" for (y, first), (_, last) in runs])


def _squares(runs: str) -> frozenset[Square]:
    squares: set[Square] = set()
    for run in runs.split():
        found = re.fullmatch(r"(\d{1,3}):(\d{1,3})-(\d{1,3})", run)
        if not found or max(numbers := [int(each) for each in found.groups()]) > MAX_SIDE + 2:
            raise RingsideError("what has been seen is not on the map")
        y, first, last = numbers
        squares.update((x - 1, y - 1) for x in range(first, last + 1))
    return frozenset(squares)
