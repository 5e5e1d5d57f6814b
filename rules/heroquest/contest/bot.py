"""A simple player for any seat. It never switches ability: only the story can say what suits."""

from rules.heroquest.contest import actions as do
from rules.heroquest.contest import queries
from rules.heroquest.contest.game import Contest
from rules.heroquest.contest.state import Bout, Phase, State
from rules.heroquest.odds import chance_to_win
from rules.heroquest.ratings import half
from rules.heroquest.results import Level

WORTH_A_POINT = 8  # AP


class Bot:
    def __init__(self, contest: Contest) -> None:
        self._contest, self._terms = contest, contest.terms

    def decide(self, view: State) -> do.Action:
        match view.phase:
            case Phase.POINT:
                assert view.bout
                return do.Spend() if self._worth_a_point(view, view.bout) else do.Pass()
            case Phase.DIVIDE:
                return self._divide(view)
            case Phase.FINAL:
                return do.FinalAction()
            case Phase.TURN | Phase.DECLARE:
                return (
                    self._attack(view)
                    if self._contest.refusal(view, do.Proceed())
                    else do.Proceed()
                )
        return do.Pass()

    def _attack(self, state: State) -> do.Action:
        """Attacks the easiest opponent, for half its AP in an uneven match, or else a quarter."""
        terms, seat = self._terms, state.seat
        ours = queries.target(terms, state, seat).value
        chances = {
            other: chance_to_win(ours, queries.defence(terms, state, other, seat).value)
            for other in queries.opponents(terms, state, seat)
        }
        other = max(chances, key=chances.__getitem__)
        if not terms.extended:
            return do.Engage((other,))
        now, start = queries.ap_now_and_start(terms, state, seat)
        wanted = half(start) if abs(chances[other] - 0.5) > 0.15 else half(half(start))
        return do.Bid((other,), min(now, max(do.DEFAULT_BID, wanted)))

    def _worth_a_point(self, state: State, bout: Bout) -> bool:
        """Whether a hero point would turn a defeat, or soften a costly one."""
        sign = 1 if state.seat == bout.seat else -1
        now, then = bout.clash, bout.bumped(state.seat).clash
        if sign * now.level >= Level.TIE:
            return False
        if not isinstance(bout.deed, do.Bid):
            return sign * then.level > Level.TIE or sign * now.level <= Level.MAJOR_DEFEAT
        ap = state.standings[state.seat].ap.value
        return now.cell.cost(bout.deed.ap) >= min(ap, WORTH_A_POINT)

    def _divide(self, state: State) -> do.Divide:
        """Finish off the weakest first."""
        assert state.bout
        count, left = queries.division(state)
        ap = [state.standings[each.seat or 0].ap.value for each in state.bout.rollers[1:]]
        shares = [0] * count
        for place in sorted(range(count), key=ap.__getitem__):
            shares[place] = min(left, ap[place])
            left -= shares[place]
        shares[0] += left
        return do.Divide(tuple(shares))
