"""The menus and forms for a contest's other actions, and for the narrator's rulings."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.client.dialogs.form import Field, Form, Number, Pick, Text, named
from game.client.dialogs.menu import Choice, Menu
from game.client.heroquest.contest.turn import Turn
from game.client.heroquest.widgets.forms import Rating, ask_modifier
from game.client.heroquest.widgets.odds_bar import odds_bar
from game.client.heroquest.wording import describe, with_rating
from game.client.ui.widgets.buttons import Widget
from rules.core.errors import IllegalActionError
from rules.heroquest.characters import healing
from rules.heroquest.characters.character import (
    IMPROVISED,
    MOST_IMPROVISED,
    Character,
    best,
    rated,
    usable,
)
from rules.heroquest.contest import actions as do
from rules.heroquest.contest import checks, queries
from rules.heroquest.contest.bot import Bot
from rules.heroquest.contest.state import Phase, Status
from rules.heroquest.contest.terms import LONGEST_GOAL, Use
from rules.heroquest.ratings import signed, write_rating


def _choice(turn: Turn, label: str, note: str, action: do.Action) -> Choice:
    """A menu choice that plays an action at once, with no form."""
    refusal = turn.contest.refusal(turn.state, action)
    return Choice(label, partial(turn.act, action), note, refusal=refusal)


def _who(turn: Turn, seat: int) -> Character:
    return queries.character(turn.terms, turn.state, seat)


def other_actions(turn: Turn) -> None:
    state, terms, seat = turn.state, turn.terms, turn.state.seat
    bound = turn.contest.refusal(state, do.Unrelated())
    alone = "There is no ally to lend to." * (not queries.borrowers(terms, state, seat))
    well = "Nobody on this side has a wound." * (not _patients(turn))
    choices = [
        Choice("Augment", partial(augment, turn, seat), "Bring in another ability, or a flaw")
    ]
    if terms.extended and terms.group and turn.choosing and state.phase is Phase.TURN:
        refusal = turn.contest.refusal(state, do.Delay())
        choices.append(Choice("Wait", partial(wait, turn), "Let others act first", refusal=refusal))
    if terms.extended:
        choices += (
            Choice(
                "Lend AP", partial(lend, turn), "Roll to pass AP to an ally", refusal=alone or bound
            ),
            Choice("Heal", partial(heal, turn), "Treat a wound", refusal=well or bound),
            Choice(
                "Unrelated action",
                partial(unrelated, turn),
                "Open a door, draw a sword",
                refusal=bound,
            ),
            _choice(turn, "Withdraw", "The other side may bar the way", do.Withdraw())
            if state.standings[seat].status is Status.IN
            else _choice(turn, "Stop trying to leave", "Contest the goal again", do.Rejoin()),
            Choice("Change the goal", partial(change_goal, turn), "The AP stay as they are"),
        )
    choices += (
        Choice("Modifier", partial(modify, turn, seat), "For tools or circumstances"),
        _choice(
            turn, "Let Ringside choose", "A plain, sensible move", Bot(turn.contest).decide(state)
        ),
    )
    turn.app.push(Menu(turn.app, terms.name(seat), choices))


def wait(turn: Turn) -> None:
    """Asks for whom to wait, unless only one is left to act."""
    later = turn.state.queue[1:]
    if len(later) == 1:
        turn.act(do.Delay())
        return
    choices = [_choice(turn, "Everybody", "Act last", do.Delay())]
    choices += (
        _choice(turn, turn.terms.name(seat), "Act just after them", do.Delay(seat))
        for seat in later[:-1]
    )
    turn.app.push(Menu(turn.app, "Wait for", choices))


def rulings(turn: Turn, seat: int) -> None:
    """Opens the menu of what the narrator may do for a contestant, in or out of turn."""
    state = turn.state
    busy = "Finish this roll first." * (state.phase not in checks.BETWEEN_ROLLS)
    choices = [
        Choice(label, action, note, refusal=busy)
        for label, action, note in (
            ("Act with…", partial(switch, turn, seat, False), "Switching leaves AP as they are"),
            ("Resist with…", partial(switch, turn, seat, True), "When somebody acts against them"),
            ("Improvising", partial(improvise, turn, seat), "A penalty for an ill-suited ability"),
            ("Augment", partial(augment, turn, seat), "Bring in another ability, or a flaw"),
            ("Modifier", partial(modify, turn, seat), "For tools or circumstances"),
        )
    ]
    if turn.terms.extended and turn.terms.group:
        refusal = turn.contest.refusal(state, do.Aside(seat, do.Rejoin()))
        choices += (
            Choice("Rejoin", partial(rejoin, turn, seat), "After withdrawing", refusal=refusal),
            _choice(turn, "Final action", "Try to get back up", do.Aside(seat, do.FinalAction())),
        )
    turn.app.push(Menu(turn.app, turn.terms.name(seat), choices))


def switch(turn: Turn, seat: int, resisting: bool) -> None:
    who, now = _who(turn, seat), queries.use_of(turn.state, seat, resisting).ability

    def choice(name: str) -> Choice:
        action, tally = do.Aside(seat, do.Switch(Use(name), resisting)), rated(who, name, resisting)
        refusal = "" if name == now else turn.contest.refusal(turn.state, action)
        take = (lambda: None) if name == now else partial(turn.act, action)
        label, value = tally.lines[0].why, write_rating(tally.value)
        return Choice(label, take, describe(who, name), value, name == now, refusal)

    title = f"{who.name} {'resists' if resisting else 'acts'} with"
    turn.app.push(Menu(turn.app, title, [choice(name) for name in (*usable(who, resisting), "")]))


def improvise(turn: Turn, seat: int) -> None:
    resisting = Pick("When", {"Acting": False, "Resisting": True}, seat in turn.targets)
    penalty = Number("Penalty", IMPROVISED, 0, MOST_IMPROVISED)

    def submit() -> None:
        ability = queries.use_of(turn.state, seat, resisting.value).ability
        turn.act(do.Aside(seat, do.Switch(Use(ability, penalty.value), resisting.value)))

    note = f"Usually {IMPROVISED}. It lasts until the ability is changed."
    turn.app.push(Form(turn.app, "Improvising", [resisting, penalty], "Set", submit, note))


def modify(turn: Turn, seat: int) -> None:
    name = turn.terms.name(seat)
    ask_modifier(turn.app, name, lambda line: turn.act(do.Modify(seat, line.why, line.amount)))


def change_goal(turn: Turn) -> None:
    goal = Text("Goal", blank=turn.state.goal or turn.terms.goal, longest=LONGEST_GOAL)
    note = "A fight may turn into a chase. It costs no turn, and the AP stay as they are."

    def submit() -> None:
        turn.act(do.NewGoal(goal.text))

    turn.app.push(Form(turn.app, "What is at stake now?", [goal], "Change", submit, note))


def rejoin(turn: Turn, seat: int) -> None:
    ap = Number("AP given back", 0, 0, max(0, turn.state.standings[seat].start))
    note = "Usually none, unless leaving and returning has changed things."

    def submit() -> None:
        turn.act(do.Aside(seat, do.Rejoin(ap.value)))

    turn.app.push(Form(turn.app, "Rejoin", [ap], "Rejoin", submit, note))


def _deed_form(
    turn: Turn,
    seat: int,
    title: str,
    fields: Sequence[Field],
    deed: Callable[[], do.Deed],
    note: str | Callable[[], str],
) -> None:
    """A form for a deed, with the odds of any roll that it calls for."""

    def action() -> do.Action:
        made = deed()
        if seat != turn.state.seat and isinstance(made, do.Augment):
            return do.Aside(seat, made)
        return made

    def odds(place: FRect) -> list[Widget]:
        if refusal := turn.contest.refusal(turn.state, action()):
            raise IllegalActionError(refusal)
        bout = queries.bout_for(turn.terms, turn.state, seat, deed())
        return [odds_bar(turn.app, place, bout, turn.terms)] if bout else []

    turn.app.push(Form(turn.app, title, fields, "Do it", lambda: turn.act(action()), note, odds))


def _ability(who: Character, first: str) -> Pick[str]:
    return Pick("With", {with_rating(who, name): name for name in (*usable(who), "")}, first)


def _person(turn: Turn, seats: Sequence[int]) -> Pick[int]:
    return Pick("For", {turn.terms.name(seat): seat for seat in seats})


def augment(turn: Turn, seat: int) -> None:
    who, state = _who(turn, seat), turn.state
    fresh = [name for name in usable(who, flaws=True) if name not in state.augments_given(seat)]
    fresh.sort(key=lambda name: name == state.standings[seat].acts.ability)
    if not fresh:
        raise IllegalActionError(f"{who.name} has no ability left to augment with.")
    ability = Pick("With", {with_rating(who, name): name for name in fresh})
    friends = queries.friends(turn.terms, state, seat)
    to = _person(turn, [seat, *(each for each in friends if each != seat)])
    bonus = Number("Roll for a bonus of", 0, 0, do.MOST_BONUS)

    def deed() -> do.Augment:
        return do.Augment(ability.value, to.value, bonus.value)

    def note() -> str:
        cost = " It takes the turn." * checks.takes_a_turn(turn.terms, seat, deed())
        if bonus.value:
            return f"A marginal result gives half. A defeat turns it into a penalty.{cost}"
        amount = signed(queries.automatic_augment(who, ability.value).amount)
        return f"A sure {amount} for the whole contest, or set a bonus and roll for it.{cost}"

    _deed_form(turn, seat, f"{who.name} augments", [ability, to, bonus], deed, note)


def lend(turn: Turn) -> None:
    state, seat = turn.state, turn.state.seat
    to = _person(turn, queries.borrowers(turn.terms, state, seat))
    ability = _ability(_who(turn, seat), state.standings[seat].acts.ability)
    now = queries.ap_now_and_start(turn.terms, state, seat)[0]
    ap = Number("AP to lend", min(5, now), 1, now)

    def deed() -> do.Lend:
        same = ability.value == state.standings[seat].acts.ability
        return do.Lend(to.value, ap.value, None if same else ability.value)

    note = "The resistance is the number lent. A victory moves them; a defeat wastes them."
    note += " An ally who is down is back in once above 0."
    _deed_form(turn, seat, "Lend AP", [to, ability, ap], deed, note)


def _patients(turn: Turn) -> list[int]:
    side = queries.side_of(turn.terms, turn.state.seat)
    return [seat for seat in side if queries.wounds_to_heal(turn.terms, turn.state, seat)]


def heal(turn: Turn) -> None:
    seat = turn.state.seat
    who = _who(turn, seat)
    to, ability = _person(turn, _patients(turn)), _ability(who, best(who, "heal"))
    care = Pick("By", named(healing.METHODS))

    def deed() -> do.Heal:
        return do.Heal(to.value, ability.value, care.value)

    _deed_form(
        turn, seat, "Heal", [to, ability, care], deed, "It treats wounds, and restores no AP."
    )


def unrelated(turn: Turn) -> None:
    seat = turn.state.seat
    what = Text("What", blank="Bar the door", longest=LONGEST_GOAL)
    ability = _ability(_who(turn, seat), turn.state.standings[seat].acts.ability)
    resistance = Rating("Resistance", None, "none: it needs no roll")

    def deed() -> do.Unrelated:
        rating = resistance.value if resistance.text.strip() else 0
        return do.Unrelated(what.text, ability.value, rating)

    note = "It takes the turn, and risks no AP."
    _deed_form(turn, seat, "An unrelated action", [what, ability, resistance], deed, note)


def divide(turn: Turn) -> None:
    bout, loss = turn.state.bout, queries.division(turn.state)[1]
    assert bout
    shares = [
        Number(roller.name, share, 0, loss)
        for roller, share in zip(bout.rollers[1:], queries.divisions(turn.state)[0], strict=True)
    ]

    def note() -> str:
        return f"{sum(each.value for each in shares)} of {loss} AP are shared out."

    def submit() -> None:
        turn.act(do.Divide(tuple(each.value for each in shares)))

    turn.app.push(Form(turn.app, "Who loses how much?", shares, "Divide", submit, note))
