"""A match of Monstrous Mayhem, behind the interface that every game shares."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from rules.core.dice import Rolled, outcomes
from rules.core.engine import Outcome, Roll
from rules.core.errors import IllegalActionError, RingsideError
from rules.core.text import plain_name
from rules.mayhem import fight
from rules.mayhem.decisions import Change, Decision, Move, TakeCorner
from rules.mayhem.events import Bonus, Die, DieRolled, Ended, Event
from rules.mayhem.faces import Face
from rules.mayhem.monster import MAX_HEALTH, SIDES
from rules.mayhem.referee import DIAMOND, OVER, ROLL, ROLL_OFF, Referee, rolled_faces, verdict
from rules.mayhem.ring import Pose, Poses, read_pose
from rules.mayhem.state import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    TURNS_EACH,
    UNROLLED,
    Action,
    Entrant,
    Phase,
    State,
)

_RED, _BLUE = Die.RED, Die.BLUE
_PIPS = outcomes(SIDES)
_PLACINGS = (Move, Pose)
_BONUSES = tuple(Bonus)
_WORDS: dict[str, Action | Rolled] = {
    **{str(move): move for move in Move},
    **{f"+1 {bonus}": bonus for bonus in Bonus},
    **{f"roll {rolled.value}": rolled for rolled in _PIPS},
}
_NOTATION = {action: word for word, action in _WORDS.items()}


class Mayhem:
    """Two entrants make a duel; three or four, a rumble.

    The bell rings after `turns_each` turns for each entrant, or never if that is None.
    """

    def __init__(
        self,
        entrants: Sequence[Entrant],
        turns_each: int | None = TURNS_EACH,
        sets_up_first: int = 0,
    ) -> None:
        _check_terms(entrants, turns_each, sets_up_first)
        self.entrants = tuple(entrants)
        self.turns_each = turns_each
        self.sets_up_first = sets_up_first
        self.bell = None if turns_each is None else turns_each * len(entrants)
        self.players = tuple(entrant.player for entrant in entrants)
        self.monsters = tuple(entrant.monster for entrant in entrants)
        self.is_duel = len(entrants) == 2
        names = [monster.name for monster in self.monsters]
        self.names = tuple(
            name if names.count(name) == 1 else f"{name} ({player})"
            for name, player in zip(names, self.players, strict=True)
        )

    def start(self) -> State:
        seats = len(self.entrants)
        return State(
            phase=Phase.SET_UP,
            turn=0,
            active=self.sets_up_first,
            poses=(None,) * seats,
            tokens=tuple(entrant.health for entrant in self.entrants),
            dice=((UNROLLED, UNROLLED),) * seats,
            agenda=tuple(TakeCorner(s, s) for s in fight.fight_order(self.sets_up_first, seats)),
        )

    def actor(self, state: State) -> int | None:
        if state.agenda:
            return state.agenda[0].seat
        if state.phase is DIAMOND:
            return fight.diamond_chooser(state.poses)
        roll = self.roll(state)
        return roll.seat if roll else None

    def roll(self, state: State) -> Roll | None:
        if state.phase is ROLL:
            for seat in fight.fight_order(state.active, len(state.dice)):
                red, blue = state.dice[seat]
                if blue == UNROLLED and state.tokens[seat]:
                    return Roll(seat, SIDES, _RED if red == UNROLLED else _BLUE)
        elif state.phase is ROLL_OFF:
            return Roll(state.roll_off.index(UNROLLED), SIDES, Die.ROLL_OFF)
        return None

    def actions(self, state: State) -> Sequence[Action | Rolled]:
        if decision := state.decision:
            return decision.actions(state.poses)
        if state.phase is DIAMOND:
            return _BONUSES
        return () if state.phase is OVER else _PIPS

    def apply(self, state: State, action: Action | Rolled) -> tuple[State, Sequence[Event]]:
        if isinstance(action, Rolled):
            if 1 <= action.value <= SIDES and (roll := self.roll(state)):
                return self._after_die(state, roll, action.value)
        elif isinstance(action, Bonus):
            if state.phase is DIAMOND and (seat := self.actor(state)) is not None:
                referee = Referee(self.entrants, self.bell, state)
                referee.take_bonus(seat, action)
                return referee.play_on()
        elif isinstance(action, _PLACINGS) and (decision := state.decision):
            change = _taken(decision, state.poses, action)
            if change:
                referee = Referee(self.entrants, self.bell, state)
                referee.follow(change)
                return referee.play_on()
        raise IllegalActionError(self._refusal(state, action))

    def view(self, state: State, seat: int) -> State:
        """The whole state, since nothing is hidden in the ring."""
        return state

    def outcome(self, state: State) -> Outcome | None:
        return verdict(state.tokens) if state.phase is OVER else None

    def rolled(self, state: State) -> list[Face]:
        """What each seat's two dice come to this turn; blank until both are down."""
        return rolled_faces(self.entrants, state.dice)

    def prompt(self, state: State) -> str:
        seat = self.actor(state)
        if seat is None:
            return self.narrate(Ended(verdict(state.tokens)))
        return f"{self.players[seat]}, {self._ask(state, seat)}"

    def narrate(self, event: Event) -> str:
        return event.tell(self.names)

    def write_action(self, action: Action | Rolled) -> str:
        return str(action) if isinstance(action, Pose) else _NOTATION[action]

    def read_action(self, text: str) -> Action | Rolled:
        return _WORDS[text] if text in _WORDS else read_pose(text)

    def _after_die(self, state: State, roll: Roll, value: int) -> tuple[State, Sequence[Event]]:
        seat = roll.seat
        if state.phase is ROLL_OFF:
            referee = Referee(self.entrants, self.bell, state)
            referee.roll_off(seat, value)
            return referee.play_on()
        monster, dice = self.monsters[seat], list(state.dice)
        if roll.die is _RED:
            dice[seat] = (value, UNROLLED)
            rolled = DieRolled(seat, _RED, value, monster.offense[value - 1])
        else:
            dice[seat] = (dice[seat][0], value)
            rolled = DieRolled(seat, _BLUE, value, monster.defense[value - 1])
        state = replace(state, dice=tuple(dice))
        if roll.die is _RED or self.roll(state):
            return state, [rolled]
        referee = Referee(self.entrants, self.bell, state)
        referee.begin_fight(rolled)
        return referee.play_on()

    def _ask(self, state: State, seat: int) -> str:
        if decision := state.decision:
            return decision.ask(self.names)
        roll = self.roll(state)
        if roll is None:
            return f"{self.names[seat]} is on the diamond: take +1 DAM or +1 DEF."
        if roll.die is Die.ROLL_OFF:
            return "roll a die to see who goes first."
        return f"roll your {roll.die} die."

    def _refusal(self, state: State, action: object) -> str:
        seat = self.actor(state)
        if seat is None:
            return "The match is over."
        if decision := state.decision:
            return decision.refusal(state.poses, action, self.names)
        if isinstance(action, Rolled) and self.roll(state):
            return f"A die shows 1 to {SIDES}, not {action.value}."
        return f"Not now: {self._ask(state, seat)}"


@lru_cache(maxsize=1 << 15)
def _taken(decision: Decision, poses: Poses, action: Move | Pose) -> Change | None:
    """The result of a decision, or None if it is not allowed. It is cached for the bots."""
    return decision.take(poses, action) if action in decision.actions(poses) else None


def _check_terms(entrants: Sequence[Entrant], turns_each: int | None, sets_up_first: int) -> None:
    if not MIN_PLAYERS <= len(entrants) <= MAX_PLAYERS:
        raise RingsideError(f"a match takes {MIN_PLAYERS} to {MAX_PLAYERS} players")
    if turns_each is not None and turns_each < 1:
        raise RingsideError("the bell must leave each player at least one turn")
    if sets_up_first not in range(len(entrants)):
        raise RingsideError(f"there is no seat {sets_up_first} to set up first")
    for entrant in entrants:
        plain_name(entrant.player, "a player's name")
        if not 1 <= entrant.health <= MAX_HEALTH:
            raise RingsideError(
                f"with a handicap of {entrant.handicap:+}, {entrant.monster.name} would have "
                f"Health {entrant.health}; it must be from 1 to {MAX_HEALTH}"
            )
