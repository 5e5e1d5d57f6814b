"""How a match is written in a save. These shapes are a file format, so they only ever grow."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rules.core.errors import RingsideError, quoted
from rules.core.storage.saves import Count
from rules.mayhem import fight
from rules.mayhem.decisions import Decision, PutBack, SpinRound, TakeCorner, Walk
from rules.mayhem.faces import read_effect
from rules.mayhem.fight import Trigger
from rules.mayhem.levels import LEVELS
from rules.mayhem.match import Mayhem
from rules.mayhem.monster import MAX_MOVE, SIDES
from rules.mayhem.monster_file import GAME, monster_data, monster_from
from rules.mayhem.referee import concerns
from rules.mayhem.ring import CORNERS, read_pose
from rules.mayhem.state import UNROLLED, Entrant, Phase, State, Task

_Pips = Annotated[int, Meta(ge=UNROLLED, le=SIDES)]
_PLACINGS = {"corner": TakeCorner, "put back": PutBack, "spin": SpinRound}


class _Entrant(Struct):
    player: str
    monster: dict[str, Any]
    handicap: int


class _Terms(Struct):
    entrants: list[_Entrant]
    turns_each: int | None
    sets_up_first: int


class _Task(Struct, omit_defaults=True):
    do: str
    seat: Count
    on: Count | None
    moves: Annotated[int, Meta(ge=0, le=MAX_MOVE)] = 0
    effect: str = ""


class _State(Struct):
    phase: str
    turn: Count
    active: Count
    poses: list[str | None]
    tokens: tuple[Count, ...]
    dice: tuple[tuple[_Pips, _Pips], ...]
    agenda: list[_Task]
    roll_off: tuple[_Pips | None, ...]


class MayhemStorage:
    name = GAME
    migrations = ()
    bot_levels = tuple(LEVELS)

    def dump_game(self, game: Mayhem) -> object:
        entrants = [_Entrant(e.player, monster_data(e.monster), e.handicap) for e in game.entrants]
        return _Terms(entrants, game.turns_each, game.sets_up_first)

    def load_game(self, data: object) -> Mayhem:
        terms = msgspec.convert(data, _Terms)
        entrants = [
            Entrant(e.player, monster_from(e.monster, stored=True), e.handicap)
            for e in terms.entrants
        ]
        return Mayhem(entrants, terms.turns_each, terms.sets_up_first)

    def dump_state(self, state: State) -> object:
        return _State(
            phase=state.phase.value,
            turn=state.turn,
            active=state.active,
            poses=[str(pose) if pose else None for pose in state.poses],
            tokens=state.tokens,
            dice=state.dice,
            agenda=[_dump_task(task) for task in state.agenda],
            roll_off=state.roll_off,
        )

    def load_state(self, game: Mayhem, data: object) -> State:
        saved = msgspec.convert(data, _State)
        if saved.phase not in tuple(Phase):
            raise RingsideError(f"unknown phase {quoted(saved.phase)}")
        state = State(
            phase=Phase(saved.phase),
            turn=saved.turn,
            active=saved.active,
            poses=tuple(None if pose is None else read_pose(pose) for pose in saved.poses),
            tokens=saved.tokens,
            dice=saved.dice,
            agenda=tuple(map(_load_task, saved.agenda)),
            roll_off=saved.roll_off,
        )
        if not (_seats_fit(game, state) and _ring_fits(state) and _phase_fits(game, state)):
            raise RingsideError("the position is not one that a match can reach")
        return state


STORAGE = MayhemStorage()


def _dump_task(task: Task) -> _Task:
    if isinstance(task, Trigger):
        return _Task("effect", task.seat, task.target, effect=str(task.effect))
    if isinstance(task, Walk):
        return _Task("step" if task.extra else "walk", task.seat, task.monster, task.moves)
    word = next(word for word, kind in _PLACINGS.items() if type(task) is kind)
    return _Task(word, task.seat, task.monster)


def _load_task(saved: _Task) -> Task:
    if saved.do == "effect":
        return Trigger(saved.seat, read_effect(saved.effect), saved.on)
    if saved.do in ("walk", "step") and saved.on == saved.seat and saved.moves:
        return Walk(saved.seat, saved.seat, saved.moves, extra=saved.do == "step")
    if saved.do in _PLACINGS and saved.on is not None:
        return _PLACINGS[saved.do](saved.seat, saved.on)
    raise RingsideError(f"unknown or incomplete task {quoted(saved.do)}")


def _seats_fit(game: Mayhem, state: State) -> bool:
    seats = len(game.entrants)
    named = [seat for task in state.agenda for seat in concerns(task) if seat is not None]
    return (
        len(state.poses) == len(state.tokens) == len(state.dice) == seats
        and len(state.roll_off) == (seats if state.phase is Phase.ROLL_OFF else 0)
        and state.active < seats
        and (game.bell is None or state.turn <= game.bell)
        and all(seat < seats and state.tokens[seat] for seat in named)
        and all(held <= e.health for held, e in zip(state.tokens, game.entrants, strict=True))
    )


def _ring_fits(state: State) -> bool:
    """Every standing monster has a tile of its own, or is about to be given one."""
    tiles = [pose.tile for pose in state.poses if pose]
    waiting = [task.monster for task in state.agenda if isinstance(task, PutBack)]
    outside = [seat for seat, held in enumerate(state.tokens) if held and not state.poses[seat]]
    return (
        len(set(tiles)) == len(tiles)
        and sorted(waiting) == outside
        and all(isinstance(task, PutBack) for task in state.agenda[: len(waiting)])
        and all(held or not pose for held, pose in zip(state.tokens, state.poses, strict=True))
    )


def _phase_fits(game: Mayhem, state: State) -> bool:
    if state.phase is Phase.OVER:
        return not state.agenda
    if sum(map(bool, state.tokens)) < 2 or any(blue and not red for red, blue in state.dice):
        return False
    if (state.turn == 0) != (state.phase in (Phase.SET_UP, Phase.ROLL_OFF)):
        return False
    if state.phase is Phase.ROLL_OFF:
        return not state.agenda and UNROLLED in state.roll_off and all(state.tokens)
    if state.phase is Phase.ROLL:
        return not state.agenda and game.roll(state) is not None
    if state.phase is Phase.DIAMOND:
        return not state.agenda and fight.diamond_chooser(state.poses) is not None
    if state.phase is Phase.SET_UP:
        in_corners = all(pose.tile in CORNERS for pose in state.poses if pose)
        only_corners = all(isinstance(task, TakeCorner) for task in state.agenda)
        return bool(state.agenda) and in_corners and only_corners and all(state.tokens)
    return (
        bool(state.agenda)
        and isinstance(state.agenda[0], Decision)
        and not any(isinstance(task, TakeCorner) for task in state.agenda)
        and (state.phase is not Phase.MOVE or not any(map(any, state.dice)))
        and all(
            task.effect.on_enemy == (task.target != task.seat)
            for task in state.agenda
            if isinstance(task, Trigger)
        )
    )
