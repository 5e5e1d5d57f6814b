"""Why an action is refused. Each check raises IllegalActionError with a reason for the table."""

from rules.core.dice import Rolled
from rules.core.errors import IllegalActionError, RingsideError
from rules.core.text import plain_line
from rules.heroquest.characters import healing
from rules.heroquest.characters.character import AbilityKind
from rules.heroquest.characters.health import Health, consequence, worst
from rules.heroquest.contest import queries
from rules.heroquest.contest.actions import (
    MOST_BONUS,
    Aside,
    Augment,
    Bid,
    CallOff,
    Deed,
    Delay,
    Divide,
    Engage,
    FinalAction,
    Heal,
    Hold,
    Lend,
    Modify,
    NewGoal,
    Pass,
    Proceed,
    Rejoin,
    Spend,
    Switch,
    Unrelated,
    Withdraw,
)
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


def _need(condition: object, reason: str) -> None:
    if not condition:
        raise IllegalActionError(reason)


def takes_a_turn(terms: Terms, seat: int, deed: Deed) -> bool:
    """An augment is free, unless an extended contest has it rolled or given to another."""
    if isinstance(deed, Augment):
        return terms.extended and (deed.to != seat or deed.bonus > 0)
    return True


def check(terms: Terms, state: State, action: object) -> None:
    try:
        _check(terms, state, action)
    except IllegalActionError:
        raise
    except RingsideError as error:
        raise IllegalActionError(f"{error.cause[:1].upper()}{error.cause[1:]}.") from error


def _check(terms: Terms, state: State, action: object) -> None:
    phase, seat = state.phase, state.seat
    _need(phase is not Phase.OVER, "The contest is over.")
    match action:
        case Rolled(value=value):
            _need(phase is Phase.ROLL, "There is no die to roll just now.")
            _need(1 <= value <= SIDES, f"The die shows a number from 1 to {SIDES}.")
        case Spend() if phase is Phase.POINT:
            pass
        case Hold() if phase is Phase.CONSENT:
            pass
        case Pass() if phase in (Phase.POINT, Phase.PARTING, Phase.CONSENT, Phase.FINAL):
            pass
        case FinalAction() if phase is Phase.FINAL:
            pass
        case CallOff() if state.bout is None:
            pass
        case Divide(shares=shares) if phase is Phase.DIVIDE:
            count, loss = division(state)
            fair = len(shares) == count and sum(shares) == loss and min(shares) >= 0
            _need(fair, f"Share exactly {loss} AP among the {count} opponents.")
        case Bid(targets=targets) if phase is Phase.PARTING:
            fallen = state.asks[0].about
            _need(targets == (fallen,), f"A parting shot is aimed at {terms.name(fallen)} alone.")
            _check_stake(terms, state, seat, action)
        case Switch() if phase in BETWEEN_ROLLS:
            _check_switch(terms, state, seat, action)
        case Modify(seat=other, why=why, amount=amount) if phase in BETWEEN_ROLLS:
            _check_seat(state, other)
            check_modifier(Line(why, amount))
        case NewGoal(goal=goal) if phase in _TURNS:
            _check_goal(terms, state, goal)
        case Aside(seat=other, action=inner) if phase in BETWEEN_ROLLS:
            _check_seat(state, other)
            _check_aside(terms, state, other, inner)
        case _ if phase in _TURNS:
            _check_turn(terms, state, seat, action)
        case _:
            raise IllegalActionError(f"{terms.name(seat)} cannot do that just now.")


def division(state: State) -> tuple[int, int]:
    """Among how many opponents how many AP are to be divided."""
    bout = state.bout
    assert bout
    assert isinstance(bout.deed, Bid)
    return len(bout.deed.targets), bout.clash.cell.cost(bout.deed.ap)


def _check_seat(state: State, seat: int) -> None:
    _need(0 <= seat < len(state.standings), "There is no such contestant.")


def _check_goal(terms: Terms, state: State, goal: str) -> None:
    _need(terms.extended, "Only an extended contest can change its goal halfway.")
    _need(goal := plain_line(goal, "a goal", LONGEST_GOAL), "Say what is at stake now.")
    _need(goal.casefold() != (state.goal or terms.goal).casefold(), "That is the goal already.")
    for contestant, standing in zip(terms.contestants, state.standings, strict=True):
        check_fresh(goal, contestant.character, standing.acts)


def _check_turn(terms: Terms, state: State, seat: int, action: object) -> None:
    standing, name = state.standings[seat], terms.name(seat)
    match action:
        case Proceed():
            _need(standing.plan, f"{name} has declared nothing.")
            assert standing.plan
            _check_deed(terms, state, seat, standing.plan)
        case Delay():
            _need(standing.plan, "Only a declared action can be delayed.")
            _need(not standing.delayed, f"{name} has delayed once in this round already.")
            _need(len(state.queue) > 1, "Everybody else has acted.")
        case Withdraw():
            _need(terms.extended, "Only an extended contest can be left halfway.")
            _need(standing.status is Status.IN, f"{name} is already trying to get away.")
        case Rejoin():
            _check_rejoin(state, seat, name, action)
        case Engage() | Bid() | Augment() | Lend() | Heal() | Unrelated():
            _check_deed(terms, state, seat, action)
            if takes_a_turn(terms, seat, action):
                _need(
                    may_choose(terms, state),
                    f"{name} has declared, and may change only if attacked or thwarted.",
                )
        case _:
            raise IllegalActionError(f"{name} cannot do that just now.")


def may_choose(terms: Terms, state: State) -> bool:
    """Whether the seat whose turn it is may pick a deed, and is not bound to its plan."""
    return bool(state.standings[state.seat].faced) or not plan_stands(terms, state)


def plan_stands(terms: Terms, state: State) -> bool:
    """Whether that seat has declared a deed, and can still do it."""
    plan = state.standings[state.seat].plan
    if plan is None:
        return False
    try:
        _check_deed(terms, state, state.seat, plan)
    except IllegalActionError:
        return False
    return True


def _check_deed(terms: Terms, state: State, seat: int, deed: Deed) -> None:
    if isinstance(deed, Engage):
        _need(not terms.extended, "In an extended contest, an action needs a bid.")
    elif not isinstance(deed, Augment):
        _need(terms.extended, "That belongs to an extended contest.")
    if isinstance(deed, Engage | Bid):
        targets, open_to = set(deed.targets), set(queries.opponents(terms, state, seat))
        _need(0 < len(targets) == len(deed.targets), "Pick one or more opponents, once each.")
        _need(targets <= open_to, "Only an opponent who is still in can be a target.")
        if isinstance(deed, Bid):
            _check_stake(terms, state, seat, deed)
    elif isinstance(deed, Augment):
        _check_augment(terms, state, seat, deed)
    else:
        check_use(terms.contestants[seat], Use(deed.ability or ""))
        _check_unrelated(terms, state, seat, deed)


def _check_stake(terms: Terms, state: State, seat: int, bid: Bid) -> None:
    limit = queries.bid_limit(terms, state, seat, len(bid.targets))
    if 1 <= bid.ap <= limit:
        return
    now, start = queries.purse(terms, state, seat, len(bid.targets))
    reason = f"{terms.name(seat)} can bid from 1 to {limit} AP, not {bid.ap}"
    if now < bid.ap <= start:
        reason += ": only heroes make desperation stakes"
    raise IllegalActionError(f"{reason}.")


def _check_unrelated(terms: Terms, state: State, seat: int, deed: Lend | Heal | Unrelated) -> None:
    if isinstance(deed, Unrelated):
        plain_line(deed.what, "an unrelated action", LONGEST_GOAL)
        _need(0 <= deed.resistance <= HIGHEST, f"A resistance is at most {write_rating(HIGHEST)}.")
    elif isinstance(deed, Heal):
        friends = queries.friends(terms, state, seat)
        _need(deed.to in friends, "Only oneself, or an ally who is still in, can be healed.")
        healing.resistance(state.standings[deed.to].wounds, deed.care)
    else:
        allies = set(queries.friends(terms, state, seat)) - {seat}
        _need(deed.to in allies, "AP can be lent only to an ally who is still in.")
        bout = queries.bout_for(terms, state, seat, deed)
        now = queries.ap(terms, state, seat, bout.rollers[0].target if bout else None).value
        _need(1 <= deed.ap <= now, f"{terms.name(seat)} can lend from 1 to {now} AP.")


def _check_augment(terms: Terms, state: State, seat: int, augment: Augment) -> None:
    contestant, name = terms.contestants[seat], augment.ability
    check_free(contestant, name)
    _need(
        augment.to in queries.friends(terms, state, seat),
        "An augment is for oneself, or for an ally who is still in.",
    )
    _need(0 <= augment.bonus <= MOST_BONUS, f"A variable augment is from +1 to +{MOST_BONUS}.")
    given = ((bonus.giver, bonus.ability) for each in state.standings for bonus in each.bonuses)
    _need((seat, name) not in given, f"{name} has been used once in this contest already.")
    if contestant.who.ability(name).kind is AbilityKind.FLAW:
        _need(augment == Augment(name, seat), f"{name} is a flaw, and hinders only its owner.")
    elif augment.to == seat:
        _need(name != state.standings[seat].acts.ability, f"{name} cannot augment itself.")


def _check_switch(terms: Terms, state: State, seat: int, switch: Switch) -> None:
    contestant = terms.contestants[seat]
    check_use(contestant, switch.use)
    if not switch.resisting:
        check_fresh(state.goal or terms.goal, contestant.character, switch.use)
    _need(
        switch.use != queries.use_of(state, seat, switch.resisting),
        f"{terms.name(seat)} is using that already.",
    )


def _check_rejoin(state: State, seat: int, name: str, rejoin: Rejoin) -> None:
    standing = state.standings[seat]
    _need(standing.status in (Status.LEAVING, Status.WITHDRAWN), f"{name} has not withdrawn.")
    _need(worst(standing.wounds) < Health.DYING, f"{name} is in no state to go on.")
    lost = 0 if standing.active else max(0, standing.start - standing.ap.value)
    _need(0 <= rejoin.ap <= lost, f"{name} can get back from 0 to {lost} AP.")


def _check_aside(terms: Terms, state: State, seat: int, action: object) -> None:
    name = terms.name(seat)
    if isinstance(action, Switch):
        _check_switch(terms, state, seat, action)
        return
    _need(state.phase in _TURNS, "That must wait until this question is answered.")
    if isinstance(action, Augment):
        _need(state.standings[seat].active, f"{name} is out of the contest.")
        _check_augment(terms, state, seat, action)
        _need(not takes_a_turn(terms, seat, action), f"That augment takes one of {name}'s turns.")
    elif isinstance(action, Rejoin):
        _check_rejoin(state, seat, name, action)
    else:
        _need(isinstance(action, FinalAction), "That cannot be done out of turn.")
        bar = final_action_bar(terms, state, seat)
        _need(not bar, bar)


def final_action_bar(terms: Terms, state: State, seat: int) -> str:
    """What keeps this seat from a final action, if anything."""
    standing, name = state.standings[seat], terms.name(seat)
    if not (terms.extended and terms.group):
        return "Only a group extended contest has final actions."
    if standing.defeat is None:
        return f"{name} is not down."
    if standing.final_tried:
        return f"{name} has had a final action already."
    if consequence(standing.defeat.level) >= Health.DYING:
        return f"{name} is too badly beaten to get up."
    if standing.shot == state.round:
        return f"{name} has the opposition's attention in this round."
    return ""
