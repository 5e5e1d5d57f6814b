"""The screen on which a contest is played."""

import math
from functools import partial

import pygame
from pygame import FRect

from assets.theme import GOLD, PAPER, seat_colour
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.options import settings_button
from game.client.dialogs.refusals import attempt
from game.client.heroquest.campaign import Campaign
from game.client.heroquest.contest import cards, controls, menus
from game.client.heroquest.contest.dice import DICE_PANEL, explain_bout, paint_bout
from game.client.heroquest.contest.numbers import ShownNumbers
from game.client.heroquest.contest.turn import Turn
from game.client.heroquest.help import show_help
from game.client.heroquest.widgets.background import paint_background, top_bar
from game.client.heroquest.widgets.breakdown import (
    draw_question_mark,
    explain_ap,
    target_number,
)
from game.client.heroquest.widgets.odds_bar import odds_bar
from game.client.playing.help import Help
from game.client.playing.log import Log
from game.client.playing.pause import Pause
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, WARNING
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.rows import MORE
from game.client.window.scene import Scene
from rules.core.text import capital
from rules.heroquest.contest import verdict
from rules.heroquest.contest.actions import CallOff
from rules.heroquest.contest.state import Phase
from rules.heroquest.contest.words import ROUND
from rules.heroquest.ratings import write_number

BANNER = FRect(316, 60, 648, 54)
ODDS = FRect(328, 374, 624, 100)
AP_A_SECOND = 40


class ContestScene(Scene):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign.app)
        self.campaign, self.turn = campaign, Turn(campaign)
        self.terms = self.turn.terms
        self.cards = cards.lay_out(self.terms)
        self._cached_numbers = self.turn.numbers_key, ShownNumbers(self.turn)
        self._shown_ap = [float(self._ap(card.seat)) for card in self.cards]

    @property
    def _numbers(self) -> ShownNumbers:
        """Cached until something changes, since for a large group they take milliseconds."""
        if (numbers_key := self.turn.numbers_key) != self._cached_numbers[0]:
            self._cached_numbers = numbers_key, ShownNumbers(self.turn)
        return self._cached_numbers[1]

    def _ap(self, seat: int) -> int:
        return self._numbers.ap[seat].value

    @property
    def moving(self) -> bool:
        sliding = any(shown != self._ap(seat) for seat, shown in enumerate(self._shown_ap))
        return sliding or self.turn.tumble > 0

    def update(self, seconds: float) -> None:
        step = seconds * self.app.pace if seconds else 0
        self.turn.update(step)
        reach = math.inf if self.app.settings.reduced_motion else step * AP_A_SECOND
        for seat, shown in enumerate(self._shown_ap):
            self._shown_ap[seat] = max(shown - reach, min(shown + reach, self._ap(seat)))

    def shown(self) -> None:
        self.focus = None

    def on_click(self, at: tuple[float, float]) -> None:
        self.turn.land()

    def on_key(self, key: int, letter: str) -> bool:
        if self.turn.tumble:
            self.turn.land()
            return True
        if taken := self.turn.type_roll(key, letter):
            self.focus = None
        return taken

    def back(self) -> None:
        app, campaign = self.app, self.campaign
        items = (self._end_button, self._abandon_button, partial(settings_button, app))
        app.push(Pause(app, items, "Leave the table", campaign.leave, campaign.at_risk))

    def _end_button(self, place: FRect) -> Button:
        def end() -> None:
            self.app.pop()
            attempt(self.app, partial(self.turn.act, CallOff()))

        return Button("end", place, end, "End it here", hint="No victor, but wounds count")

    def _abandon_button(self, place: FRect) -> Button:
        sure = "No wounds are given, and any hero points that were spent come back."
        ask = Dialog(self.app, "Abandon the contest?", sure, "Go on", [("Abandon", self._abandon)])
        press = partial(self.app.replace, ask)
        return Button("abandon", place, press, "Abandon it", hint="As if it had never begun")

    def _abandon(self) -> None:
        self.campaign.abandon()
        self.app.pop()

    def _log(self) -> None:
        lines = (line for entry in self.turn.session.log for line in entry.lines)
        self.app.push(Log(self.app, "The contest so far", lines, lambda s: s.startswith(ROUND)))

    def widgets(self) -> list[Widget]:
        app, turn = self.app, self.turn
        if turn.tumble:
            return []
        menu, undo, log = top_bar(
            ("menu", "Menu", 90, self.back),
            ("undo", "Undo", 90, partial(attempt, app, self.turn.session.undo)),
            ("log", "Log", 90, self._log),
        )
        undo.enabled, undo.keys = self.turn.session.can_undo, (pygame.K_BACKSPACE,)
        label = "Dice: your own" if turn.session.real_dice else "Dice: rolled here"
        dice, rules = top_bar(
            ("dice", label, 194, turn.toggle_dice),
            ("rules", "Rules", 90, partial(show_help, app)),
            right=True,
        )

        rules.keys, log.keys = Help.KEYS, Log.KEYS
        widgets = [*controls.widgets(turn), menu, undo, log, dice, rules]
        if bout := self._numbers.coming:
            widgets.append(odds_bar(app, ODDS, bout, self.terms))
        bout = turn.state.bout or turn.state.last
        if bout and bout.waiting is None:
            widgets.append(Widget("explain-roll", DICE_PANEL, partial(explain_bout, app, bout)))
        return [*widgets, *(each for card in self.cards for each in self._card_widgets(card))]

    def _card_widgets(self, card: cards.Card) -> list[Widget]:
        app, turn, terms, seat = self.app, self.turn, self.terms, card.seat
        state, name, tally = turn.state, terms.name(seat), self._numbers.targets[seat]
        id = f"seat-{seat + 1}"
        widgets: list[Widget] = []
        if turn.choosing and seat in turn.opponents and len(turn.opponents) > 1:
            widgets.append(Widget(f"{id}-aim", card.aim, partial(turn.aim, seat)))
            if seat not in turn.targets:
                also = partial(turn.aim, *turn.targets, seat)
                widgets.append(Button(f"{id}-also", card.also, also, icon="plus"))
        widgets.append(target_number(app, f"{id}-target", card.target, name, tally))
        if terms.extended:
            ap, fixed = self._numbers.ap[seat], bool(state.standings[seat].start)
            widgets.append(
                Widget(f"{id}-ap", card.track, partial(explain_ap, app, name, ap, fixed))
            )
        rulings = partial(menus.rulings, turn, seat)
        over = state.phase is Phase.OVER
        return [*widgets, Button(f"{id}-rulings", card.more, rulings, MORE, enabled=not over)]

    def paint(self, canvas: Canvas) -> None:
        turn, terms, state = self.turn, self.terms, self.turn.shown
        paint_background(canvas)
        rounds = f", round {state.round}" if terms.extended or terms.group else ""
        heading = " · ".join(filter(None, (capital(terms.kind) + rounds, state.goal or terms.goal)))
        canvas.text(heading, (BANNER.centerx, 30), 20, HAZE, "SemiBold", room=BANNER.w)
        side: int | None = terms.contestants[state.seat].side
        if state.phase is Phase.OVER:
            side = verdict.winning_side(terms, state)
        canvas.box(BANNER, PANEL, 14, PLUM if side is None else seat_colour(side), 3)
        prompt = "The dice roll…" if turn.tumble else turn.contest.prompt(state)
        canvas.paragraph(prompt, BANNER.inflate(-24, -4), 24, PAPER, "Bold", CENTRE)
        canvas.box(DICE_PANEL, PANEL)
        if bout := turn.state.bout or turn.state.last or self._numbers.coming:
            paint_bout(canvas, terms, bout, turn.tumble)
        if not turn.tumble and not turn.state.last and turn.choosing and len(turn.opponents) > 1:
            hint = "Press an opponent to aim there, or its + to take it on as well."
            canvas.text(hint, (DICE_PANEL.centerx, DICE_PANEL.bottom - 26), 18, GOLD, "Medium")
        if not turn.tumble:
            if self._numbers.coming:
                canvas.box(ODDS.inflate(24, 16), PANEL)
            controls.paint(canvas, turn)
        for card in self.cards:
            aimed = not turn.tumble and terms.group and card.seat in turn.targets
            cards.paint_card(self.app, terms, state, card, aimed)
            if terms.extended:
                self._paint_ap(canvas, card)
        self._paint_tallies(canvas)

    def _paint_ap(self, canvas: Canvas, card: cards.Card) -> None:
        turn, seat, track = self.turn, card.seat, card.track
        starts = (each.start for each in turn.shown.standings)
        scale = max(10, *starts, *(round(each) for each in self._shown_ap))
        ap, colour = self._shown_ap[seat], seat_colour(self.terms.contestants[seat].side)
        staked = turn.staked if seat == turn.state.seat and not turn.tumble else 0
        cards.paint_track(canvas, track, ap, scale, colour, staked)
        canvas.shout(
            f"{write_number(round(ap))} AP", track.center, 22, PAPER if ap > 0 else WARNING
        )
        draw_question_mark(canvas, (track.right - 5, track.y + 5))

    def _paint_tallies(self, canvas: Canvas) -> None:
        """Shows the tally under a contestant who is alone on its side."""
        for column in cards.COLUMNS:
            own = [card for card in self.cards if column.contains(card.rect)]
            if len(own) != 1:
                continue
            seat = own[0].seat
            panel = FRect(column.x, own[0].rect.bottom + 8, column.w, 0)
            panel.h = column.bottom - panel.y
            canvas.box(panel, PANEL)
            if self.terms.extended:
                title, tally = "Advantage points", self._numbers.ap[seat]
            else:
                title, tally = "Target number", self._numbers.targets[seat]
            cards.paint_tally(canvas, panel, title, tally, as_rating=not self.terms.extended)
