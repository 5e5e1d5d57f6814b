"""`Contest`: the engine's `Game` for a contest on given terms."""

from collections.abc import Iterator, Sequence

import msgspec

from rules.core.dice import Rolled, outcomes
from rules.core.engine import Outcome, Roll
from rules.core.errors import IllegalActionError, RingsideError, quoted
from rules.heroquest.contest import actions as do
from rules.heroquest.contest import checks, queries, verdict, words
from rules.heroquest.contest.actions import Action
from rules.heroquest.contest.referee import Referee, seated
from rules.heroquest.contest.state import Event, Phase, State
from rules.heroquest.contest.terms import Terms, Use, check_terms
from rules.heroquest.results import SIDES

# Any number within the limits is accepted; these are the ones that are listed.
LISTED_BIDS = (1, 2, 3, 5, 8, 12, 20, 30, 50)
LISTED_LOANS = (5, 10)
LISTED_BONUSES = (0, 3)

_READER: msgspec.json.Decoder[Action | int] = msgspec.json.Decoder(Action | int)


class Contest:
    def __init__(self, terms: Terms) -> None:
        check_terms(terms)
        self.terms = terms
        self.players = tuple(each.character.name for each in terms.contestants)

    def start(self) -> State:
        referee = Referee(self.terms, seated(self.terms))
        referee.advance()
        return referee.state

    def actor(self, state: State) -> int | None:
        return None if state.phase is Phase.OVER else state.seat

    def roll(self, state: State) -> Roll | None:
        return Roll(state.seat, SIDES, "d20") if state.phase is Phase.ROLL else None

    def actions(self, state: State) -> Sequence[Action | Rolled]:
        if state.phase is Phase.ROLL:
            return outcomes(SIDES)
        return [each for each in self._candidates(state) if not self.refusal(state, each)]

    def refusal(self, state: State, action: Action | Rolled) -> str:
        """Why this action would be refused; empty if it would not."""
        try:
            checks.check(self.terms, state, action)
        except IllegalActionError as error:
            return str(error)
        return ""

    def apply(self, state: State, action: Action | Rolled) -> tuple[State, Sequence[Event]]:
        checks.check(self.terms, state, action)
        referee = Referee(self.terms, state)
        referee.take(action, state.seat)
        referee.advance()
        return referee.state, referee.events

    def view(self, state: State, seat: int) -> State:
        return state

    def outcome(self, state: State) -> Outcome | None:
        return verdict.outcome(self.terms, state) if state.phase is Phase.OVER else None

    def prompt(self, state: State) -> str:
        return words.prompt(self.terms, state)

    def narrate(self, event: Event) -> str:
        return event.text

    def write_action(self, action: Action | Rolled) -> str:
        """A roll is its number, and a bid of 5 against seat 1 is `["bid",[1],5]`."""
        return msgspec.json.encode(action.value if isinstance(action, Rolled) else action).decode()

    def read_action(self, text: str) -> Action | Rolled:
        try:
            action = _READER.decode(text)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise RingsideError(f"{quoted(text)} is not an action in a contest") from error
        return Rolled(action) if isinstance(action, int) else action

    def _candidates(self, state: State) -> Iterator[Action]:
        terms, seat = self.terms, state.seat
        yield from (do.Proceed(), do.Pass(), do.Spend(), do.Hold(), do.FinalAction())
        if state.phase is Phase.DIVIDE:
            yield from map(do.Divide, queries.divisions(state))
        if state.phase not in checks.BETWEEN_ROLLS:
            return
        parting = state.phase is Phase.PARTING
        for other in [state.asks[0].about] if parting else queries.opponents(terms, state, seat):
            yield do.Engage((other,))
            yield from (do.Bid((other,), ap) for ap in LISTED_BIDS)
        names = terms.contestants[seat].with_loans.ability_names
        yield from (do.Switch(Use(name)) for name in names)
        yield from (do.Delay(), do.Unrelated(), do.Withdraw(), do.Rejoin())
        yield from map(do.Delay, state.queue[1:])
        for ally in queries.borrowers(terms, state, seat):
            yield from (do.Lend(ally, ap) for ap in LISTED_LOANS)
        for friend in queries.friends(terms, state, seat):
            yield from (do.Augment(n, friend, bonus) for n in names for bonus in LISTED_BONUSES)
