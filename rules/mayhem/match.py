"""A match of Monstrous Mayhem, behind the interface that every game shares."""

from collections.abc import Sequence

from rules.core.dice import Rolled, outcomes
from rules.core.engine import Outcome, Roll
from rules.core.errors import IllegalActionError, RingsideError
from rules.core.text import plain_name
from rules.mayhem import fight
from rules.mayhem.decisions import Move, TakeCorner
from rules.mayhem.events import Bonus, Die, Ended, Event
from rules.mayhem.faces import Face
from rules.mayhem.monster import MAX_HEALTH, SIDES
from rules.mayhem.referee import Referee, rolled_faces, verdict
from rules.mayhem.ring import Pose, read_pose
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

_BONUSES = tuple(Bonus)
_WORDS: dict[str, Action | Rolled] = {
    **{str(move): move for move in Move},
    **{f"+1 {bonus}": bonus for bonus in Bonus},
    **{f"roll {rolled.value}": rolled for rolled in outcomes(SIDES)},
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
        monsters = [entrant.monster.name for entrant in entrants]
        self.names = tuple(
            name if monsters.count(name) == 1 else f"{name} ({player})"
            for name, player in zip(monsters, self.players, strict=True)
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
        if state.phase is Phase.DIAMOND:
            return fight.diamond_chooser(state.poses)
        roll = self.roll(state)
        return roll.seat if roll else None

    def roll(self, state: State) -> Roll | None:
        if state.phase is Phase.ROLL:
            for seat in fight.fight_order(state.active, len(state.dice)):
                red, blue = state.dice[seat]
                if blue == UNROLLED and state.tokens[seat]:
                    return Roll(seat, SIDES, Die.RED if red == UNROLLED else Die.BLUE)
        if state.phase is Phase.ROLL_OFF:
            return Roll(state.roll_off.index(UNROLLED), SIDES, Die.ROLL_OFF)
        return None

    def actions(self, state: State) -> Sequence[Action | Rolled]:
        if decision := state.decision:
            return decision.actions(state.poses)
        if state.phase is Phase.DIAMOND:
            return _BONUSES
        return () if state.phase is Phase.OVER else outcomes(SIDES)

    def apply(self, state: State, action: Action | Rolled) -> tuple[State, Sequence[Event]]:
        seat = self.actor(state)
        # A plain string equals the Move or Bonus of that spelling, but is not one.
        if seat is None or type(action) is str or action not in self.actions(state):
            raise IllegalActionError(self._refusal(state, action))
        referee = Referee(self.entrants, self.bell, state)
        if isinstance(action, Rolled):
            if state.phase is Phase.ROLL_OFF:
                referee.roll_off(seat, action.value)
            else:
                referee.roll_to_fight(seat, action.value)
        elif isinstance(action, Bonus):
            referee.take_bonus(seat, action)
        elif decision := state.decision:
            referee.follow(decision.take(state.poses, action))
        return referee.play_on()

    def view(self, state: State, seat: int) -> State:
        """Nothing is hidden in the ring."""
        return state

    def outcome(self, state: State) -> Outcome | None:
        return verdict(state.tokens) if state.phase is Phase.OVER else None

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
