"""The coach during a match: damage odds, a hint when asked, and the chance to win."""

from collections.abc import Hashable

import pygame
from pygame import FRect

from assets.theme import GREEN, INK, PAPER
from game.client.mayhem.coach.marks import COACH, draw_chances, draw_forecast, draw_plan
from game.client.mayhem.panels.layout import ADVICE, BANNER, CAMERA
from game.client.mayhem.panels.match_view import MatchView
from game.client.mayhem.questions.placing import PoseQuestion
from game.client.mayhem.questions.question import DIAMOND_BUTTONS, DiamondQuestion, Question
from game.client.mayhem.thinking.thinker import thinker_of
from game.client.ui.animation import motion
from game.client.ui.animation.timeline import lerp
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker
from game.client.ui.widgets.badges import draw_waiting
from game.client.ui.widgets.buttons import Button
from rules.mayhem.events import Bonus
from rules.mayhem.forecast import Forecast
from rules.mayhem.levels import QUICK_LEVELS
from rules.mayhem.odds import Odds
from rules.mayhem.plans import Plan
from rules.mayhem.state import Phase

CHANCES = FRect(BANNER.x, BANNER.bottom + 4, 526, 34)
HINT = FRect(BANNER.right - 108, CHANCES.y, 108, 34)
ODDS = FRect(320, 574, 640, 70)
SLIDE = 6  # how briskly the bar moves


class Coach:
    """Its methods take the question on screen, which is None while an animation plays."""

    def __init__(self, view: MatchView) -> None:
        self._view, self._app, self._game = view, view.app, view.game
        self._thinker = thinker_of(view.app)
        self._sure = not any(face.before for each in view.game.monsters for face in each.faces)
        self.odds: Odds | None = None  # of what is on show, which may lag behind the state
        self._bar = Odds(0.5, 0, 0)
        self._hint_wanted_for: Hashable = None  # a `_choice`

    @property
    def on(self) -> bool:
        return self._app.settings.coach

    @property
    def _fault(self) -> str:
        return self._thinker.fault(self._game)

    @property
    def _choice(self) -> Hashable:
        """The same all through one walk, so that a hint can be followed key by key."""
        state = self._view.session.state
        return state.turn, state.phase, self._game.actor(state), type(state.decision).__name__

    def _can_hint(self, question: Question | None) -> bool:
        """Whether it is a choice, and a person's."""
        return isinstance(question, PoseQuestion | DiamondQuestion)

    def _hinting(self, question: Question | None) -> bool:
        return self.on and self._can_hint(question) and self._hint_wanted_for == self._choice

    def hint(self, question: Question | None) -> Plan | None:
        """The best plan, once a hint has been asked for and worked out."""
        state = self._view.session.state
        return self._thinker.hint(self._game, state) if self._hinting(question) else None

    def forecast(self, question: Question | None) -> Forecast | None:
        """The damage odds of a person's coming fight. None while the last fight's sums stay up."""
        state = self._view.session.state
        if not (self.on and question) or state.phase not in (Phase.MOVE, Phase.ROLL):
            return None
        seat = state.active if state.phase is Phase.ROLL else question.seat
        if seat is None or seat not in self._view.people or question.hides_odds:
            return None
        if self._view.director.shown.attacks and not question.begun:
            return None
        return self._thinker.forecast(self._game, question.poses(), state.active, seat)

    def update(self, seconds: float, question: Question | None) -> None:
        session = self._view.session
        self.hint(question)  # asked first, so that it is worked out before the chances
        if not self.on:
            self.odds = None
        elif self._fault:
            self._app.notices.add(
                f"The coach has no hints or chances for this match: {self._fault}"
            )
        # Asking also starts the solving that a bot will need, before its turn comes.
        if self._game.is_duel and (self.on or set(session.bots.values()) - set(QUICK_LEVELS)):
            odds = self._thinker.chances(self._game, session.state)
            if odds and self.on and not self._view.director.playing:
                self.odds = odds
        if self.odds:
            share = 1 if motion.reduced() else min(1, seconds * SLIDE)
            self._bar = Odds(
                *(lerp(*pair, share) for pair in zip(self._bar, self.odds, strict=True))
            )

    def hint_button(self, question: Question | None) -> Button:
        def toggle() -> None:
            self._hint_wanted_for = None if self._hinting(question) else self._choice

        able, keys = self._can_hint(question) and not self._fault, (pygame.K_t,)
        return Button(
            "hint", HINT, toggle, "Hint (T)", icon="star", colour=GREEN, enabled=able, keys=keys
        )

    def paint(self, canvas: Canvas, question: Question | None, odds_covered: bool) -> None:
        if not self.on:
            return
        if self._game.is_duel and not self._fault:
            self._draw_chances(canvas)
        if (forecast := self.forecast(question)) and not odds_covered:
            draw_forecast(canvas, ODDS, forecast, self._sure)
        if self._hinting(question) and not self._fault:
            self._draw_hint(canvas, self.hint(question))

    def _draw_chances(self, canvas: Canvas) -> None:
        if self.odds:
            draw_chances(canvas, CHANCES, self.odds, self._bar)
            return
        canvas.box(CHANCES, PANEL, 10, PLUM)
        at = CHANCES.move(-24, 0).center
        words = canvas.text("The coach is working out the chances", at, 17, HAZE)
        draw_waiting(canvas, (words.right + 34, words.centery + 2), self._app.clock, 9)

    def _draw_hint(self, canvas: Canvas, hint: Plan | None) -> None:
        words = f"Coach: {hint.advice}." if hint else "The coach is thinking…"
        canvas.box(ADVICE.inflate(8, 0), darker(GREEN, 0.3), 11, INK, 1)
        canvas.text(words, ADVICE.center, 18, PAPER, "Bold", room=ADVICE.w - 12)
        if hint and isinstance(bonus := hint.actions[0], Bonus):
            canvas.box(DIAMOND_BUTTONS[bonus].inflate(10, 10), COACH, 20)
        elif hint:
            draw_plan(canvas, CAMERA, self._game, self._view.session.state, hint)
