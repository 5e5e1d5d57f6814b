"""A contest put into words, for prompts and the log."""

from collections.abc import Iterable

from rules.core.phrases import listed
from rules.heroquest.contest import actions as do
from rules.heroquest.contest import queries, verdict
from rules.heroquest.contest.state import Phase, State
from rules.heroquest.contest.terms import Terms

ROUND = "Round "  # starts each heading of the log


def names(terms: Terms, seats: Iterable[int]) -> str:
    return listed([terms.name(seat) for seat in seats])


def stake(terms: Terms, state: State, seat: int, bid: do.Bid) -> str:
    """How bold a bid is, in words."""
    now, start = queries.ap_now_and_start(terms, state, seat, len(bid.targets))
    return "a desperation stake" if bid.ap > now else str(queries.boldness(bid.ap, now, start))


def deed(terms: Terms, state: State, seat: int, what: do.Deed | do.FinalAction) -> str:
    ability = state.standings[seat].acts.ability or "no ability"
    match what:
        case do.Engage(targets=targets):
            return f"{ability} against {names(terms, targets)}"
        case do.Bid(targets=targets, ap=ap):
            against = "against" if state.standings[targets[0]].active else "in a parting shot at"
            boldness = stake(terms, state, seat, what)
            return f"{ability} {against} {names(terms, targets)}, bidding {ap} ({boldness})"
        case do.Augment(to=to, bonus=bonus):
            whom = "" if to == seat else f" for {terms.name(to)}"
            return f"{what.ability} comes into play{whom}{f', trying for +{bonus}' * bool(bonus)}"
        case do.Lend(to=to, ap=ap):
            return f"lending {ap} AP to {terms.name(to)}"
        case do.Heal(to=to, care=care):
            return f"{care} for {terms.name(to)}"
        case do.Unrelated():
            return what.what.rstrip(".") or "an unrelated action"
        case do.FinalAction():
            return f"a final action with {ability}"


def ending(terms: Terms, state: State) -> str:
    outcome = verdict.outcome(terms, state)
    if not outcome.winners:
        return "There is no victor." if terms.extended or terms.group else "It is a tie."
    winners = names(terms, outcome.winners)
    if outcome.ending == "withdrawal":
        return f"The field is left to {winners}."
    return f"A {outcome.ending} for {winners}."


def prompt(terms: Terms, state: State) -> str:
    name = terms.name(state.seat)
    other = terms.name(state.asks[0].about) if state.asks else ""
    match state.phase:
        case Phase.OVER:
            return ending(terms, state)
        case Phase.DECLARE:
            return f"{name}, what will you do in round {state.round}?"
        case Phase.TURN:
            return f"{name}, it is your turn."
        case Phase.ROLL:
            bout = state.bout
            assert bout
            own = bout.rollers[bout.waiting or 0].seat is not None
            return f"Roll for {name}." if own else f"Roll for the resistance to {name}."
        case Phase.POINT:
            return f"{name}, will you spend a hero point?"
        case Phase.DIVIDE:
            return f"{name}, divide the loss of {queries.division(state)[1]} AP."
        case Phase.PARTING:
            return f"{name}, will you take a parting shot at {other}?"
        case Phase.CONSENT:
            return f"{name}, will you let {other} go?"
        case Phase.FINAL:
            return f"{name}, will you try a final action?"
