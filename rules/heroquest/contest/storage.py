"""Contests in saves. Terms and states are stored as they are, and checked as they are read."""

import msgspec

from rules.core.errors import RingsideError
from rules.heroquest.contest.actions import Bid, Engage
from rules.heroquest.contest.game import Contest
from rules.heroquest.contest.state import Bout, Phase, State, Status
from rules.heroquest.contest.terms import Terms, check_use
from rules.heroquest.results import SIDES

_FAR_TOO_MANY = 100_000  # AP, or points of a target number
_ASKED = (Phase.PARTING, Phase.CONSENT, Phase.FINAL)
_ROLLING = (Phase.ROLL, Phase.POINT, Phase.DIVIDE)


class ContestStorage:
    name = "heroquest-contest"
    migrations = ()
    bot_levels = ("plain",)

    def dump_game(self, game: Contest) -> object:
        return game.terms

    def load_game(self, data: object) -> Contest:
        return Contest(msgspec.convert(data, Terms))

    def dump_state(self, state: State) -> object:
        return state

    def load_state(self, game: Contest, data: object) -> State:
        return check_state(game.terms, msgspec.convert(data, State))


STORAGE = ContestStorage()


def check_state(terms: Terms, state: State) -> State:
    """Raises RingsideError if a state that was read from a file does not fit its terms."""
    standings = state.standings
    if len(standings) != len(terms.contestants):
        raise RingsideError("the contest has the wrong number of contestants")
    bouts = [bout for bout in (state.bout, state.last) if bout]
    seats: list[int | None] = [state.seat, *state.queue, *state.fallen]
    seats += (seat for ask in state.asks for seat in (ask.seat, ask.about))
    seats += (roller.seat for bout in bouts for roller in bout.rollers)
    for each in standings:
        seats += (*each.faced, *(bonus.giver for bonus in each.bonuses))
        seats += (defeat.by for defeat in (each.defeat, each.earlier) if defeat)
    for deed in (*(each.plan for each in standings), *(bout.deed for bout in bouts)):
        seats += (*getattr(deed, "targets", ()), getattr(deed, "to", None))
    if any(seat is not None and not 0 <= seat < len(standings) for seat in seats):
        raise RingsideError("the contest names a contestant who is not in it")
    for contestant, each in zip(terms.contestants, standings, strict=True):
        check_use(contestant, each.acts)
        check_use(contestant, each.resists or each.acts, resisting=True)
        for name in (*each.used, *each.besides):
            contestant.with_loans.owner(name)
        for bonus in each.bonuses:
            terms.contestants[bonus.giver].with_loans.ability(bonus.ability)
    tallies = [*(each.ap for each in standings), *(r.target for b in bouts for r in b.rollers)]
    if any(abs(line.amount) > _FAR_TOO_MANY for tally in tallies for line in tally.lines):
        raise RingsideError("the contest has a number that is far too large")
    if not (all(map(_well_formed, bouts)) and _consistent(state)):
        raise RingsideError("the contest is in a state that the rules cannot reach")
    return state


def _well_formed(bout: Bout) -> bool:
    """Whether a bout has a valid roller for its actor and for each resistance."""
    others = bout.deed.targets if isinstance(bout.deed, Engage | Bid) else (None,)
    return (
        bool(others)
        and [each.seat for each in bout.rollers] == [bout.seat, *others]
        and all(each.target.lines and 0 <= each.roll <= SIDES for each in bout.rollers)
    )


def _consistent(state: State) -> bool:
    """Whether the phase agrees with the rest of the state."""
    phase, bout, standings = state.phase, state.bout, state.standings
    down = {seat for seat, each in enumerate(standings) if each.defeat}
    marked = {seat for seat, each in enumerate(standings) if each.status is Status.DEFEATED}
    if not down == marked == set(state.fallen) or (phase in _ROLLING) != bool(bout):
        return False
    if any(bool(each.start) != bool(each.ap.lines) for each in standings):
        return False
    if bout:
        return (
            (phase is Phase.ROLL) == (bout.waiting is not None)
            and state.seat in [each.seat for each in bout.rollers]
            and (phase is not Phase.DIVIDE or isinstance(bout.deed, Bid))
        )
    if phase in _ASKED:
        ask = state.asks[0] if state.asks else None
        return bool(ask and ask.phase is phase and (phase is Phase.CONSENT) != (ask.about in down))
    return phase is Phase.OVER or state.queue[:1] == (state.seat,)
