"""The target numbers, AP and next roll that the contest's screen shows."""

from dataclasses import dataclass

from game.client.heroquest.contest.turn import Turn
from rules.heroquest.contest import queries
from rules.heroquest.contest.state import Bout, Phase
from rules.heroquest.tally import Tally


@dataclass(frozen=True)
class ShownNumbers:
    coming: Bout | None  # the roll whose odds are shown
    targets: list[Tally]  # by seat; for the roll in view, if the seat has a part in it
    ap: list[Tally]


def shown_numbers(turn: Turn) -> ShownNumbers:
    terms, state, coming = turn.terms, turn.shown, _coming(turn)
    bout = state.bout or coming or (None if terms.extended else state.last)
    rolling = {each.seat: each.target for each in (bout.rollers if bout else ())}

    def target(seat: int) -> Tally:
        opponents = state.standings[seat].planned_opponents
        return rolling.get(seat) or queries.attack(terms, state, seat, opponents)

    targets = [*map(target, range(len(terms.contestants)))]
    ap = [queries.ap(terms, state, seat, each) for seat, each in enumerate(targets)]
    return ShownNumbers(coming, targets, ap)


def _coming(turn: Turn) -> Bout | None:
    if turn.tumble:
        return turn.state.bout or turn.state.last
    return turn.state.bout if turn.state.phase is Phase.ROLL else turn.intended_bout()
