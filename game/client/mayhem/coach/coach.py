"""The coach at the ringside: damage odds, a hint when asked, and the chance to win."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from assets.theme import GREEN, INK, PAPER
from game.client.mayhem.coach.marks import COACH, draw_chances, draw_forecast, draw_plan
from game.client.mayhem.panels.layout import ADVICE, BANNER
from game.client.mayhem.questions.bot_turns import BotTurn
from game.client.mayhem.questions.question import Question
from game.client.mayhem.thinking.thinker import thinker_of
from game.client.ui.animation import motion
from game.client.ui.animation.timeline import lerp
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker
from game.client.ui.widgets.badges import draw_waiting
from game.client.ui.widgets.buttons import Button, Widget
from rules.mayhem.forecast import Forecast
from rules.mayhem.levels import QUICK_LEVELS
from rules.mayhem.odds import Odds
from rules.mayhem.plans import Plan
from rules.mayhem.state import Phase

if TYPE_CHECKING:
    from game.client.mayhem.match.scene import MatchScene

CHANCES = FRect(BANNER.x, BANNER.bottom + 4, 526, 34)
HINT = FRect(BANNER.right - 108, CHANCES.y, 108, 34)
ODDS = FRect(320, 574, 640, 70)
SLIDE = 6  # how briskly the bar moves


class Coach:
    def __init__(self, scene: "MatchScene") -> None:
        self._scene, self._app, self._game = scene, scene.app, scene.session.game
        self._duel = len(self._game.entrants) == 2
        monsters = (entrant.monster for entrant in self._game.entrants)
        self._sure = not any(face.before for m in monsters for face in (*m.offense, *m.defense))
        self.odds: Odds | None = None  # of what is on show, which may lag behind the state
        self._bar = Odds(0.5, 0, 0)
        self._hint: tuple[Question, Plan] | None = None
        self._asked_in: Hashable = None

    @property
    def on(self) -> bool:
        return self._app.settings.coach

    @property
    def hint(self) -> Plan | None:
        question, plan = self._hint or (None, None)
        return plan if self._hinting and question is self._scene.question else None

    @property
    def _chooser(self) -> Question | None:
        """The question in hand, if it is a person's choice."""
        question = self._scene.question
        return (
            None
            if not question or isinstance(question, BotTurn) or self._game.roll(question.state)
            else question
        )

    @property
    def _choice(self) -> Hashable:
        """The same all through one walk, so that a hint can be followed key by key."""
        state = self._scene.session.state
        return state.turn, state.phase, self._game.actor(state), type(state.decision).__name__

    @property
    def _hinting(self) -> bool:
        return self.on and self._chooser is not None and self._asked_in == self._choice

    def forecast(self) -> Forecast | None:
        """Of the fight that a person is walking into. The last fight's sums stay until then."""
        question = self._scene.question
        if not (self.on and question) or question.state.phase not in (Phase.MOVE, Phase.ROLL):
            return None
        seat = question.state.active if question.state.phase is Phase.ROLL else question.seat
        if seat is None or seat in self._scene.session.bots or question.hides_odds:
            return None
        if self._scene.director.display.attacks and not question.begun:
            return None
        return thinker_of(self._app).forecast(
            self._game, question.poses(), question.state.active, seat
        )

    def update(self, seconds: float) -> None:
        thinker, session = thinker_of(self._app), self._scene.session
        if self._hinting and not self.hint and (question := self._chooser):
            plan = thinker.hint(self._game, question.state)
            self._hint = (question, plan) if plan else None
        if self.on and (fault := thinker.fault(self._game)):
            self._app.notices.add(f"The coach has no hints or chances for this match: {fault}")
        if not self.on:
            self.odds = None
        # Asking also starts the solving that a bot will need, before its turn comes.
        if self._duel and (self.on or set(session.bots.values()) - set(QUICK_LEVELS)):
            odds = thinker.chances(self._game, session.state)
            if odds and self.on and not self._scene.director.playing:
                self.odds = odds
        if self.odds:
            share = 1 if motion.reduced() else min(1, seconds * SLIDE)
            self._bar = Odds(
                *(lerp(*pair, share) for pair in zip(self._bar, self.odds, strict=True))
            )

    def widgets(self) -> list[Widget]:
        if not self.on or self._scene.tips.waiting:
            return []
        able = self._chooser is not None and not thinker_of(self._app).fault(self._game)
        return [
            Button(
                "Hint",
                HINT,
                self._toggle_hint,
                label="Hint (T)",
                icon="star",
                colour=GREEN,
                enabled=able,
                keys=(pygame.K_t,),
            )
        ]

    def _toggle_hint(self) -> None:
        self._asked_in = None if self._hinting else self._choice

    def paint(self, canvas: Canvas) -> None:
        if not self.on:
            return
        stuck = thinker_of(self._app).fault(self._game)
        if self._duel and not stuck:
            self._draw_chances(canvas)
        if (forecast := self.forecast()) and not self._scene.tips.hides(ODDS):
            draw_forecast(canvas, ODDS, forecast, self._sure)
        if self._hinting and not stuck:
            self._draw_hint(canvas)

    def _draw_chances(self, canvas: Canvas) -> None:
        if self.odds:
            draw_chances(canvas, CHANCES, self.odds, self._bar)
            return
        canvas.box(CHANCES, PANEL, 10, PLUM)
        at = CHANCES.move(-24, 0).center
        words = canvas.text("The coach is working out the chances", at, 17, HAZE)
        draw_waiting(canvas, (words.right + 34, words.centery + 2), self._app.clock, 9)

    def _draw_hint(self, canvas: Canvas) -> None:
        hint, scene = self.hint, self._scene
        words = f"Coach: {hint.advice}." if hint else "The coach is thinking…"
        canvas.box(ADVICE.inflate(8, 0), darker(GREEN, 0.3), 11, INK, 1)
        canvas.text(words, ADVICE.center, 18, PAPER, "Bold", room=ADVICE.w - 12)
        if not (hint and scene.question):
            return
        draw_plan(canvas, scene.ring.camera, self._game, scene.session.state, hint)
        if hint.pose is None:
            name = self._game.write_action(hint.actions[0])
            for button in (each for each in scene.question.widgets() if each.id == name):
                canvas.box(button.rect.inflate(10, 10), COACH, 20)
