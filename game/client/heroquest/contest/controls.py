"""The buttons under the dice, which answer whatever the contest asks."""

from functools import partial

import pygame
from pygame import FRect

from assets.theme import PAPER
from game.client.dialogs.refusals import attempt
from game.client.heroquest.contest import menus
from game.client.heroquest.contest.consequences import ConsequencesPopup
from game.client.heroquest.contest.dice import headline_of
from game.client.heroquest.contest.turn import Turn
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, WARNING
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget, stepper
from game.client.ui.widgets.rows import MORE, Row
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import word_tile
from rules.core.dice import Rolled
from rules.heroquest.contest import actions as do
from rules.heroquest.contest import checks, queries, words
from rules.heroquest.contest.state import Phase
from rules.heroquest.results import SIDES

LINES = [FRect(316, 490 + 54 * number, 648, 48) for number in range(3)]
FOOT = FRect(316, 652, 648, 56)
OTHER, MAIN = FOOT.move_to(w=260), FOOT.move_to(x=FOOT.x + 272, w=376)
MESSAGE = FRect(316, 366, 648, 276)
BID = LINES[2].move_to(w=180, h=46)


def widgets(turn: Turn) -> list[Widget]:
    match turn.state.phase:
        case Phase.OVER:
            press, place = partial(_see_consequences, turn), MAIN.move_to(centerx=FOOT.centerx)
            return [Button("consequences", place, press, "Consequences", main=True)]
        case Phase.ROLL:
            return _keypad(turn)
        case Phase.POINT:
            spend = _button(turn, "spend", "Spend a hero point", OTHER.move_to(w=318), do.Spend())
            spend.icon, spend.keys, spend.hint = "star", (pygame.K_h,), "Key H"
            keep = FOOT.move_to(x=FOOT.x + 330, w=318)
            return [spend, _button(turn, "keep-roll", "Keep the roll", keep, do.Pass(), main=True)]
        case Phase.DIVIDE:
            even = do.Divide(queries.divisions(turn.state)[0])
            return [
                Button("divide", OTHER, partial(menus.divide, turn), "Share it out"),
                _button(turn, "divide-evenly", "Split it evenly", MAIN, even, main=True),
            ]
        case Phase.CONSENT:
            hold = _button(turn, "hold", "Bar the way", OTHER, do.Hold())
            return [hold, _button(turn, "let-go", "Let them go", MAIN, do.Pass(), main=True)]
        case Phase.FINAL:
            stay = _button(turn, "stay-down", "Stay down", OTHER, do.Pass())
            get_up = _button(turn, "get-up", "Try to get up", MAIN, do.FinalAction(), main=True)
            return [*_abilities(turn), stay, get_up]
        case Phase.PARTING:
            shot = _button(
                turn, "parting-shot", "Parting shot", OTHER, do.Bid(turn.targets, turn.bid)
            )
            rest = _button(turn, "no-shot", "Let it rest", MAIN, do.Pass(), main=True)
            return [*_abilities(turn), *_bids(turn), shot, rest]
    return _planned(turn) if turn.plan else _choice(turn)


def _see_consequences(turn: Turn) -> None:
    turn.app.push(ConsequencesPopup(turn.campaign, turn.terms, turn.state))


def _button(
    turn: Turn,
    id: str,
    label: str,
    place: FRect,
    action: do.Action | Rolled | None,
    main: bool = False,
) -> Button:
    press = partial(attempt, turn.app, partial(turn.act, action))
    return Button(id, place, press, label, main=main)


def _keypad(turn: Turn) -> list[Widget]:
    places = [place for line in LINES[1:] for place in row(line, SIDES // 2, 6)]
    keys = [
        word_tile(f"rolled-{n}", place, partial(turn.act, Rolled(n)), turn.typed == str(n), str(n))
        for n, place in enumerate(places, start=1)
    ]
    label = f"It is {turn.typed}" if turn.typed else "Enter the roll"
    enter = _button(turn, "enter-roll", label, MAIN, Rolled(int(turn.typed or 0)), main=True)
    enter.enabled = bool(turn.typed)
    return [*keys, enter, _button(turn, "roll-here", "Roll it here", OTHER, None)]


def _abilities(turn: Turn) -> list[Widget]:
    state, terms, seat = turn.state, turn.terms, turn.state.seat
    sides = [(seat, False), *((other, True) for other in turn.targets[:1])]
    sides.sort(key=lambda each: terms.contestants[each[0]].side)
    return [
        Row(
            "resistance" if resisting else "ability",
            place,
            partial(menus.switch, turn, each, resisting),
            label=queries.target(terms, state, each, resisting).lines[0].why,
            note=f"{terms.name(each)} {'resists' if resisting else 'acts'} with this",
            value=MORE,
        )
        for (each, resisting), place in zip(sides, row(LINES[0], len(sides), 8), strict=True)
    ]


def _bids(turn: Turn) -> list[Widget]:
    now, start = queries.ap_now_and_start(
        turn.terms, turn.state, turn.state.seat, len(turn.targets)
    )
    bids = {str(boldness): bid for boldness, bid in queries.sample_bids(now, start).items()}
    if turn.limit > now:
        bids["desperate"] = turn.limit
    chips = [
        word_tile(f"bid-{name}", place, partial(turn.set_bid, n), n == turn.bid, str(n), note=name)
        for (name, n), place in zip(bids.items(), row(LINES[1], len(bids), 6), strict=True)
    ]
    value = min(turn.bid, turn.limit + 1)
    less, more = stepper("bid", BID, value, range(1, turn.limit + 1), turn.set_bid)
    less.keys = (pygame.K_MINUS, pygame.K_KP_MINUS)
    more.keys = (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS)
    place = BID.inflate(-104, 0)
    entry = TextField("bid", place, text=turn.bid_text, change=turn.set_bid, longest=4)
    return [*chips, less, entry, more]


def _choice(turn: Turn) -> list[Widget]:
    if turn.state.phase is Phase.DECLARE:
        label = f"Declare a bid of {turn.bid}"
    else:
        label = f"Bid {turn.bid} and roll" if turn.terms.extended else "Roll"
    bids = _bids(turn) if turn.terms.extended else []
    go = _button(turn, "go", label, MAIN, turn.intended, main=True)
    return [*_abilities(turn), *bids, go, _other_actions(turn)]


def _other_actions(turn: Turn) -> Button:
    press = partial(menus.other_actions, turn)
    return Button("other-actions", OTHER, press, "Other actions", keys=(pygame.K_o,), hint="Key O")


def _planned(turn: Turn) -> list[Widget]:
    change, wait = row(LINES[2], 2, 8)
    rethink = Button(
        "change-plan", change, partial(setattr, turn, "rethinking", True), "Change the plan"
    )
    rethink.enabled = checks.may_choose(turn.terms, turn.state)
    rethink.hint = "" if rethink.enabled else "only if attacked or thwarted"
    ask = partial(attempt, turn.app, partial(menus.wait, turn))
    delay = Button("delay", wait, ask, "Wait for others")
    delay.enabled = not turn.contest.refusal(turn.state, do.Delay())
    go = _button(turn, "go", "Do as declared", MAIN, do.Proceed(), main=True)
    return [*_abilities(turn), rethink, delay, go, _other_actions(turn)]


def paint(canvas: Canvas, turn: Turn) -> None:
    state, terms, deed = turn.state, turn.terms, turn.intended
    if turn.plan:
        plan = words.deed(terms, state, state.seat, turn.plan)
        canvas.paragraph(f"Declared: {plan}.", LINES[1], 19, PAPER, "Medium", CENTRE)
    elif isinstance(deed, do.Bid):
        refusal = turn.contest.refusal(state, deed)
        stake = words.stake(terms, state, state.seat, deed)
        count = len(deed.targets)
        whom = f"{count} opponents" if count > 1 else terms.name(deed.targets[0])
        said = f"{deed.ap} AP against {whom}: {stake}."
        if state.phase is Phase.PARTING:
            said = "A win deepens the defeat. A loss costs AP, and may let the foe back in."
        place = FRect(BID.right + 12, BID.y, FOOT.right - BID.right - 12, BID.h)
        canvas.paragraph(refusal or said, place, 18, WARNING if refusal else HAZE, anchor=CENTRE)
    elif not deed and state.phase is not Phase.ROLL:
        canvas.box(MESSAGE, PANEL)
        size = 20 if state.phase is Phase.OVER else 25
        canvas.paragraph(_advice(turn), MESSAGE.inflate(-40, -20), size, PAPER, "Medium", CENTRE)
    else:
        top = LINES[1 if deed else 0]
        place = top if state.phase is Phase.ROLL else top.union(LINES[2])
        canvas.paragraph(_advice(turn), place, 21, HAZE, anchor=CENTRE)


def _advice(turn: Turn) -> str:
    state, terms = turn.state, turn.terms
    match state.phase:
        case Phase.ROLL:
            return "Roll a d20, then press its number or type it."
        case Phase.POINT:
            assert state.bout
            left = state.standings[state.seat].hero_points
            headline = headline_of(state.bout.bumped(state.seat))[0]
            return f"With a hero point, it would be:\n{headline}.\n\nHero points left: {left}"
        case Phase.OVER:
            return "\n".join(turn.news[:-1])
        case Phase.CONSENT:
            return "If the way is barred, the contest goes on, and a win means only getting away."
        case Phase.FINAL:
            return "A victory restores AP equal to the target number. The wound stays either way."
        case Phase.DIVIDE:
            return "One roll beat them all, so the winner says who loses how much."
        case Phase.TURN if len(turn.opponents) > 1:
            aim = words.names(terms, turn.targets)
            return f"Against {aim}."
    return ""
