"""The target numbers, AP and next roll that the contest's screen shows."""

from game.client.heroquest.contest.turn import Turn
from rules.heroquest.contest import queries
from rules.heroquest.contest.state import Bout, Phase


class ShownNumbers:
    """`coming` is the roll whose odds are shown. `targets` and `ap` are by seat."""

    def __init__(self, turn: Turn) -> None:
        terms, state = turn.terms, turn.shown
        self.coming = _coming(turn)
        bout = state.bout or self.coming or (None if terms.extended else state.last)
        # A seat that has a part in the roll in view shows its target for that roll.
        rolling = {each.seat: each.target for each in (bout.rollers if bout else ())}
        self.targets = [
            rolling.get(seat) or queries.attack(terms, state, seat, standing.planned_opponents)
            for seat, standing in enumerate(state.standings)
        ]
        self.ap = [queries.ap(terms, state, seat, each) for seat, each in enumerate(self.targets)]


def _coming(turn: Turn) -> Bout | None:
    if turn.tumble:
        return turn.state.bout or turn.state.last
    return turn.state.bout if turn.state.phase is Phase.ROLL else turn.intended_bout()
