"""A plain player for any seat. It keeps its ability, since only the story knows what suits."""

from rules.heroquest.contest import checks, queries
from rules.heroquest.contest.actions import (
    DEFAULT_BID,
    Action,
    Bid,
    Divide,
    Engage,
    FinalAction,
    Pass,
    Proceed,
    Spend,
)
from rules.heroquest.contest.game import Contest
from rules.heroquest.contest.state import Bout, Phase, State
from rules.heroquest.odds import chance_to_win
from rules.heroquest.ratings import half
from rules.heroquest.results import Level

WORTH_A_POINT = 8  # AP


class Bot:
    def __init__(self, contest: Contest) -> None:
        self._contest, self._terms = contest, contest.terms

    def decide(self, view: State) -> Action:
        match view.phase:
            case Phase.POINT:
                assert view.bout
                return Spend() if self._worth_a_point(view, view.bout) else Pass()
            case Phase.DIVIDE:
                return self._divide(view)
            case Phase.FINAL:
                return FinalAction()
            case Phase.TURN | Phase.DECLARE:
                return self._attack(view) if self._contest.refusal(view, Proceed()) else Proceed()
        return Pass()

    def _attack(self, state: State) -> Action:
        """At the easiest opponent. The favourite bids steadily, and the underdog gambles."""
        terms, seat = self._terms, state.seat
        ours = queries.target(terms, state, seat).value
        chances = {
            other: chance_to_win(ours, queries.defence(terms, state, other, seat).value)
            for other in queries.opponents(terms, state, seat)
        }
        other = max(chances, key=chances.__getitem__)
        if not terms.extended:
            return Engage((other,))
        now, start = queries.purse(terms, state, seat)
        wanted = half(start) if abs(chances[other] - 0.5) > 0.15 else half(half(start))
        return Bid((other,), min(now, max(DEFAULT_BID, wanted)))

    def _worth_a_point(self, state: State, bout: Bout) -> bool:
        """To turn a defeat, or to get out of a costly one."""
        sign = 1 if state.seat == bout.seat else -1
        now, then = bout.clash, bout.bumped(state.seat).clash
        if sign * now.level >= Level.TIE:
            return False
        if not isinstance(bout.deed, Bid):
            return sign * then.level > Level.TIE or sign * now.level <= Level.MAJOR_DEFEAT
        ap = state.standings[state.seat].ap.value
        return now.cell.cost(bout.deed.ap) >= min(ap, WORTH_A_POINT)

    def _divide(self, state: State) -> Divide:
        """Finish off the weakest first."""
        assert state.bout
        count, left = checks.division(state)
        ap = [state.standings[each.seat or 0].ap.value for each in state.bout.rollers[1:]]
        shares = [0] * count
        for place in sorted(range(count), key=ap.__getitem__):
            shares[place] = min(left, ap[place])
            left -= shares[place]
        shares[0] += left
        return Divide(tuple(shares))
