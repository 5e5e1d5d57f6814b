"""Checks whether an action is legal. Each check raises IllegalActionError with the reason."""

from rules.core.dice import Rolled
from rules.core.errors import IllegalActionError, RingsideError
from rules.core.text import capital, plain_line
from rules.heroquest.characters import healing
from rules.heroquest.characters.character import AbilityKind
from rules.heroquest.characters.health import Health, consequence, worst
from rules.heroquest.contest import actions as do
from rules.heroquest.contest import queries, verdict
from rules.heroquest.contest.state import Phase, State, Status
from rules.heroquest.contest.terms import (
    LONGEST_GOAL,
    Terms,
    Use,
    check_free,
    check_fresh,
    check_modifier,
    check_use,
)
from rules.heroquest.ratings import HIGHEST, write_rating
from rules.heroquest.results import SIDES
from rules.heroquest.tally import Line

_TURNS = (Phase.DECLARE, Phase.TURN)
BETWEEN_ROLLS = (*_TURNS, Phase.PARTING, Phase.FINAL)


def _require(condition: object, reason: str) -> None:
    if not condition:
        raise IllegalActionError(reason)


def takes_a_turn(terms: Terms, seat: int, deed: do.Deed) -> bool:
    """An augment is free, unless an extended contest has it rolled or given to another."""
    if isinstance(deed, do.Augment):
        return terms.extended and (deed.to != seat or deed.bonus > 0)
    return True


def check(terms: Terms, state: State, action: object) -> None:
    try:
        _check(terms, state, action)
    except IllegalActionError:
        raise
    except RingsideError as error:
        raise IllegalActionError(f"{capital(error.cause)}.") from error


def _check(terms: Terms, state: State, action: object) -> None:
    phase, seat = state.phase, state.seat
    _require(phase is not Phase.OVER, "The contest is over.")
    match action:
        case Rolled(value=value):
            _require(phase is Phase.ROLL, "There is no die to roll just now.")
            _require(1 <= value <= SIDES, f"The die shows a number from 1 to {SIDES}.")
        case do.Spend() if phase is Phase.POINT:
            pass
        case do.Hold() if phase is Phase.CONSENT:
            pass
        case do.Pass() if phase in (Phase.POINT, Phase.PARTING, Phase.CONSENT, Phase.FINAL):
            pass
        case do.FinalAction() if phase is Phase.FINAL:
            pass
        case do.CallOff() if state.bout is None:
            pass
        case do.Divide(shares=shares) if phase is Phase.DIVIDE:
            count, loss = queries.division(state)
            fair = len(shares) == count and sum(shares) == loss and min(shares) >= 0
            _require(fair, f"Share exactly {loss} AP among the {count} opponents.")
        case do.Bid(targets=targets) if phase is Phase.PARTING:
            fallen = state.asks[0].about
            _require(
                targets == (fallen,), f"A parting shot is aimed at {terms.name(fallen)} alone."
            )
            _check_stake(terms, state, seat, action)
        case do.Switch() if phase in BETWEEN_ROLLS:
            _check_switch(terms, state, seat, action)
        case do.Modify(seat=other, why=why, amount=amount) if phase in BETWEEN_ROLLS:
            _check_seat(state, other)
            check_modifier(Line(why, amount))
        case do.NewGoal(goal=goal) if phase in _TURNS:
            _check_goal(terms, state, goal)
        case do.Aside(seat=other, action=inner) if phase in BETWEEN_ROLLS:
            _check_seat(state, other)
            _check_aside(terms, state, other, inner)
        case _ if phase in _TURNS:
            _check_turn(terms, state, seat, action)
        case _:
            raise IllegalActionError(f"{terms.name(seat)} cannot do that just now.")


def _check_seat(state: State, seat: int) -> None:
    _require(0 <= seat < len(state.standings), "There is no such contestant.")


def _check_goal(terms: Terms, state: State, goal: str) -> None:
    _require(terms.extended, "Only an extended contest can change its goal halfway.")
    _require(goal := plain_line(goal, "a goal", LONGEST_GOAL), "Say what is at stake now.")
    _require(goal.casefold() != (state.goal or terms.goal).casefold(), "That is the goal already.")
    for contestant, standing in zip(terms.contestants, state.standings, strict=True):
        check_fresh(goal, contestant.character, standing.acts)


def _check_turn(terms: Terms, state: State, seat: int, action: object) -> None:
    standing, name = state.standings[seat], terms.name(seat)
    match action:
        case do.Proceed():
            _require(standing.plan, f"{name} has declared nothing.")
            assert standing.plan
            _check_deed(terms, state, seat, standing.plan)
        case do.Delay(after=after):
            _check_delay(terms, state, after)
        case do.Withdraw():
            _require(terms.extended, "Only an extended contest can be left halfway.")
            _require(standing.status is Status.IN, f"{name} is already trying to get away.")
        case do.Rejoin():
            _check_rejoin(terms, state, seat, action)
        case do.Engage() | do.Bid() | do.Augment() | do.Lend() | do.Heal() | do.Unrelated():
            _check_deed(terms, state, seat, action)
            if takes_a_turn(terms, seat, action):
                _require(
                    may_choose(terms, state),
                    f"{name} has declared, and may change only if attacked or thwarted.",
                )
        case _:
            raise IllegalActionError(f"{name} cannot do that just now.")


def _check_delay(terms: Terms, state: State, after: int | None) -> None:
    _require(
        terms.extended and terms.group, "Only a group extended contest has an order to change."
    )
    _require(state.phase is Phase.TURN, "Declare first, and wait when the turn comes.")
    _require(len(state.queue) > 1, "Everybody else has acted.")
    _require(after is None or after in state.queue[1:], "Wait for somebody who has yet to act.")
    # Otherwise all could wait for each other for ever.
    waiting = (state.standings[n].delayed for n in (state.seat, *queries.waits_for(state, after)))
    _require(not all(waiting), "They are waiting too, so somebody must act.")


def may_choose(terms: Terms, state: State) -> bool:
    """Whether the seat whose turn it is may pick a deed, and is not bound to its plan."""
    return bool(state.standings[state.seat].faced) or not plan_stands(terms, state)


def plan_stands(terms: Terms, state: State) -> bool:
    """Whether the seat whose turn it is has declared a deed, and can still do it."""
    plan = state.standings[state.seat].plan
    if plan is None:
        return False
    try:
        _check_deed(terms, state, state.seat, plan)
    except IllegalActionError:
        return False
    return True


def _check_deed(terms: Terms, state: State, seat: int, deed: do.Deed) -> None:
    if isinstance(deed, do.Engage):
        _require(not terms.extended, "In an extended contest, an action needs a bid.")
    elif not isinstance(deed, do.Augment):
        _require(terms.extended, "That belongs to an extended contest.")
    if isinstance(deed, do.Engage | do.Bid):
        targets, open_to = set(deed.targets), set(queries.opponents(terms, state, seat))
        _require(0 < len(targets) == len(deed.targets), "Pick one or more opponents, once each.")
        _require(targets <= open_to, "Only an opponent who is still in can be a target.")
        if isinstance(deed, do.Bid):
            _check_stake(terms, state, seat, deed)
    elif isinstance(deed, do.Augment):
        _check_augment(terms, state, seat, deed)
    else:
        check_use(terms.contestants[seat], Use(deed.ability or ""))
        _check_unrelated(terms, state, seat, deed)


def _check_stake(terms: Terms, state: State, seat: int, bid: do.Bid) -> None:
    limit = queries.bid_limit(terms, state, seat, len(bid.targets))
    if 1 <= bid.ap <= limit:
        return
    now, start = queries.ap_now_and_start(terms, state, seat, len(bid.targets))
    reason = f"{terms.name(seat)} can bid from 1 to {limit} AP, not {bid.ap}"
    if now < bid.ap <= start:
        reason += ": only heroes make desperation stakes"
    raise IllegalActionError(f"{reason}.")


def _check_unrelated(
    terms: Terms, state: State, seat: int, deed: do.Lend | do.Heal | do.Unrelated
) -> None:
    if isinstance(deed, do.Unrelated):
        plain_line(deed.what, "an unrelated action", LONGEST_GOAL)
        _require(
            0 <= deed.resistance <= HIGHEST, f"A resistance is at most {write_rating(HIGHEST)}."
        )
    elif isinstance(deed, do.Heal):
        _require(deed.to in queries.side_of(terms, seat), "Only oneself or an ally can be healed.")
        healing.resistance(queries.wounds_to_heal(terms, state, deed.to), deed.care)
    else:
        _require(
            deed.to in queries.borrowers(terms, state, seat),
            "AP can be lent only to an ally who has not left, and is not dying.",
        )
        bout = queries.bout_for(terms, state, seat, deed)
        now = queries.ap(terms, state, seat, bout.rollers[0].target if bout else None).value
        _require(1 <= deed.ap <= now, f"{terms.name(seat)} can lend from 1 to {now} AP.")


def _check_augment(terms: Terms, state: State, seat: int, augment: do.Augment) -> None:
    contestant, name = terms.contestants[seat], augment.ability
    check_free(contestant, name)
    _require(
        augment.to in queries.friends(terms, state, seat),
        "An augment is for oneself, or for an ally who is still in.",
    )
    _require(
        0 <= augment.bonus <= do.MOST_BONUS, f"A variable augment is from +1 to +{do.MOST_BONUS}."
    )
    _require(
        name not in state.augments_given(seat),
        f"{name} has been used once in this contest already.",
    )
    if contestant.with_loans.ability(name).kind is AbilityKind.FLAW:
        _require(
            augment == do.Augment(name, seat), f"{name} is a flaw, and hinders only its owner."
        )
    elif augment.to == seat:
        _require(name != state.standings[seat].acts.ability, f"{name} cannot augment itself.")


def _check_switch(terms: Terms, state: State, seat: int, switch: do.Switch) -> None:
    contestant = terms.contestants[seat]
    check_use(contestant, switch.use, switch.resisting)
    if not switch.resisting:
        check_fresh(state.goal or terms.goal, contestant.character, switch.use)
    _require(
        switch.use != queries.use_of(state, seat, switch.resisting),
        f"{terms.name(seat)} is using that already.",
    )


def _check_rejoin(terms: Terms, state: State, seat: int, rejoin: do.Rejoin) -> None:
    standing, name = state.standings[seat], terms.name(seat)
    _require(standing.status in (Status.LEAVING, Status.WITHDRAWN), f"{name} has not withdrawn.")
    _require(worst(standing.wounds) < Health.DYING, f"{name} is in no state to go on.")
    lost = 0 if standing.active else max(0, standing.start - standing.ap.value)
    _require(0 <= rejoin.ap <= lost, f"{name} can get back from 0 to {lost} AP.")


def _check_aside(terms: Terms, state: State, seat: int, action: object) -> None:
    name = terms.name(seat)
    if isinstance(action, do.Switch):
        _check_switch(terms, state, seat, action)
        return
    _require(state.phase in _TURNS, "That must wait until this question is answered.")
    if isinstance(action, do.Augment):
        _require(state.standings[seat].active, f"{name} is out of the contest.")
        _check_augment(terms, state, seat, action)
        _require(
            not takes_a_turn(terms, seat, action), f"That augment takes one of {name}'s turns."
        )
    elif isinstance(action, do.Rejoin):
        _check_rejoin(terms, state, seat, action)
    else:
        _require(isinstance(action, do.FinalAction), "That cannot be done out of turn.")
        refusal = final_action_refusal(terms, state, seat)
        _require(not refusal, refusal)


def final_action_refusal(terms: Terms, state: State, seat: int) -> str:
    """Why this seat cannot take a final action; empty if it can."""
    standing, name = state.standings[seat], terms.name(seat)
    if not (terms.extended and terms.group):
        return "Only a group extended contest has final actions."
    if standing.defeat is None:
        return f"{name} is not down."
    if standing.final_tried:
        return f"{name} has had a final action already."
    untended = Health.HEALTHY if standing.defeat.tended else consequence(standing.defeat.level)
    if max(untended, worst(standing.wounds)) >= Health.DYING:
        return f"{name} is too badly beaten to get up."
    if verdict.winning_side(terms, state) == terms.contestants[seat].side:
        return f"{name}'s side has won already."
    if standing.shot == state.round:
        return f"{name} has the opposition's attention in this round."
    return ""
