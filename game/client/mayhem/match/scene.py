"""The match screen: the ring, a panel for each player, and one question at a time."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.client.dialogs.options import coach_switch, settings_button, speed_button, toggle_coach
from game.client.mayhem.coach.coach import ODDS, Coach
from game.client.mayhem.coach.tips import Tips
from game.client.mayhem.drawing.card_view import CardCloseUp
from game.client.mayhem.match.help import MayhemHelp
from game.client.mayhem.match.log import log_button
from game.client.mayhem.panels import sums
from game.client.mayhem.panels.banner import draw_caption, draw_question, draw_refusal, draw_turn
from game.client.mayhem.panels.layout import ASIDE, UNDO
from game.client.mayhem.panels.match_view import MatchView
from game.client.mayhem.panels.player_panel import draw_panels
from game.client.mayhem.questions.bot_turns import BotChoice, BotRoll
from game.client.mayhem.questions.placing import PlaceQuestion
from game.client.mayhem.questions.question import DiamondQuestion, Question, Replies, RollQuestion
from game.client.mayhem.questions.real_dice import RealDiceQuestion
from game.client.mayhem.questions.walking import WalkQuestion
from game.client.mayhem.session import MayhemSession, peoples_dice, throw_dice
from game.client.playing.pause import Pause
from game.client.playing.scene import PlayScene
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import ENTER
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.core.dice import Rolled
from rules.core.errors import IllegalActionError
from rules.core.session import Step
from rules.mayhem import events as ev
from rules.mayhem.decisions import Walk
from rules.mayhem.state import Action, Phase, State


class MatchScene(PlayScene):
    """`finished` makes the scene that takes this one's place when the match is over."""

    def __init__(
        self, app: App, session: MayhemSession, finished: Callable[[App, MayhemSession], Scene]
    ) -> None:
        super().__init__(app)
        self.session, self._finished = session, finished
        self.view = view = MatchView(app, session)
        self.ring, self.director = view.ring, view.director
        self.coach, self.tips = Coach(view), Tips(view)
        self.director.must_wait = self.tips.must_wait
        self._question: Question | None = None

    @property
    def question(self) -> Question | None:
        """None while events play out, and once the match is over."""
        if self._question is None and not (self.director.playing or self.session.over):
            self._question = _question_kind(self.session)(self.view, self)
        return self._question

    def act(self, actions: Sequence[Action | Rolled]) -> None:
        try:
            steps = self.session.play(actions)
        except IllegalActionError as error:
            self.refuse(str(error))
        else:
            self.tips.acted(actions)
            self._show(steps)

    def roll(self, thrown: Sequence[int] = (), first: Sequence[Action] = ()) -> None:
        """Take the actions in `first`, then roll. `thrown` is what people's real dice show."""
        self.tips.done()
        steps = self.session.play(first) if first else []
        self._show(steps + self.session.play(throw_dice(self.session, thrown)))

    def undo(self) -> None:
        self.director.skip()
        if self.question and self.question.can_take_back:
            self.question.take_back()
            return
        try:
            self.session.undo()
        except IllegalActionError as error:
            self.refuse(str(error))
        else:
            self.director.cut_to(self.session.state)
            self._question, self.refusal = None, ""
            self.tips.learn("undo")

    def _show(self, steps: Sequence[Step[State, ev.Event]]) -> None:
        self._question, self.focus, self.refusal = None, None, ""
        session, events = self.session, [event for step in steps for event in step.events]
        self.director.play(events, session.state, self.view.people if session.real_dice else ())
        self.tips.update(self.question)

    def at_risk(self) -> str:
        return self.session.at_risk()

    @property
    def moving(self) -> bool:
        lively = (
            self.ring.particles.flying
            or self.ring.cheering
            or (self.question and self.question.moving)
        )
        return (self.director.playing and not self.tips.waiting) or bool(lively)

    def update(self, seconds: float) -> None:
        self.director.update(seconds, self.app.pace)
        if self.question:
            self.question.update(seconds)
        elif not self.director.playing:
            self.app.replace(self._finished(self.app, self.session))
        self.coach.update(seconds, self.question)
        self.tips.update(self.question)

    def widgets(self) -> list[Widget]:
        app, question, session = self.app, self.question, self.session
        can_undo = self.session.can_undo or bool(question and question.can_take_back)
        coaching = self.coach.on and not self.tips.waiting
        skip = Button("skip", ASIDE, self._skip, "Skip", icon="skip", hint="Space")
        return [
            *(question.widgets() if question else [skip] * (not self.tips.waiting)),
            *self.tips.widgets(),
            Button(
                "undo", UNDO, self.undo, "Undo", icon="undo", hint="Backspace", enabled=can_undo
            ),
            *([self.coach.hint_button(question)] if coaching else []),
            Button("menu", FRect(320, 10, 76, 34), self.back, "Menu"),
            Button(
                "rules",
                FRect(402, 10, 76, 34),
                lambda: app.push(MayhemHelp(app, self.session.game)),
                "Rules",
                keys=MayhemHelp.KEYS,
            ),
            log_button(app, session, FRect(484, 10, 64, 34)),
            speed_button(app, FRect(554, 10, 134, 34)),
            *(
                Widget(
                    f"seat-{seat + 1}-card",
                    panel.card,
                    partial(self._enlarge, seat),
                    keys=(pygame.K_1 + seat,),
                )
                for seat, panel in enumerate(self.view.panels)
            ),
        ]

    def shown(self) -> None:
        first = self.view.panels[0]  # asked for now, so that the cards come before the solver
        self.app.gallery.card(first.entrant.monster, self.app.canvas.pixels(first.card.w))

    def _enlarge(self, seat: int) -> None:
        monster, lit = self.view.game.monsters[seat], self.director.shown.rolled(seat)
        self.app.push(CardCloseUp(self.app, monster, lit))

    def back(self) -> None:
        app = self.app
        items = partial(coach_switch, app), partial(settings_button, app)
        leave = partial(app.pop, 2)  # the menu, and the match under it
        app.push(Pause(app, items, "Leave the match", leave, self.session.at_risk))

    def handle(self, event: Event) -> None:
        """A press cuts short an animation of mere walking, so that steering never waits."""
        pressed = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        on_skip = event.type == pygame.MOUSEBUTTONDOWN and ASIDE.collidepoint(self.app.pointer)
        if pressed and not on_skip and not self.director.dramatic:
            self.director.skip()
        super().handle(event)

    def on_key(self, key: int, letter: str) -> bool:
        if key == pygame.K_c:
            toggle_coach(self.app)
        elif not self.question and key in (pygame.K_SPACE, *ENTER) and not self.focus:
            self._skip()
        else:
            return super().on_key(key, letter) or bool(
                self.question and self.question.on_key(key, letter)
            )
        return True

    def on_click(self, at: Point) -> None:
        if not self.question:
            self._skip()
        elif not self.tips.covers(at):
            self.question.on_click(at)

    def _skip(self) -> None:
        if self.tips.waiting:
            self.tips.done()
        else:
            self.director.hurry()

    def on_point(self, at: Point) -> None:
        if self.question and not self.tips.covers(at):
            self.question.on_point(at)

    def paint(self, canvas: Canvas) -> None:
        question, shown = self.question, self.director.shown
        ghosts = question.ghosts() if question else ()
        self.ring.draw(canvas, self.app.idle_clock, self._paint_mat, ghosts)
        seat = question.seat if question else shown.active if shown.turn else None
        draw_panels(self.app, canvas, self.view.panels, shown, seat)
        draw_turn(canvas, self.session, shown.turn)
        if not self.coach.forecast(question) and not self.tips.hides(sums.AREA):
            sums.draw_sums(canvas, shown.attacks, self.session.game.names)
        if question:
            draw_question(canvas, question.seat, question.prompt, question.advice)
            question.paint_over(canvas)
        else:
            draw_caption(canvas, shown.caption)
        self.coach.paint(canvas, question, self.tips.hides(ODDS))
        self.ring.particles.draw(canvas)
        self.tips.draw(canvas)

    def paint_over(self, canvas: Canvas) -> None:
        if self.refusal:
            draw_refusal(canvas, self.refusal)
        for panel in self.view.panels:
            panel.draw_dice(canvas, self.director.shown)
        self.tips.point(canvas)

    def _paint_mat(self, canvas: Canvas) -> None:
        if self.question:
            self.question.paint_mat(canvas)
            self.ring.draw_threats(canvas, self.question.poses())


def _question_kind(session: MayhemSession) -> Callable[[MatchView, Replies], Question]:
    """The question for the step that the match waits for."""
    game, state = session.game, session.state
    bots_turn = game.actor(state) in session.bots
    if game.roll(state):
        if not peoples_dice(session):
            return BotRoll
        if session.real_dice:
            return RealDiceQuestion
        # A bot starts the fight of its own turn, and people start the roll-off.
        return BotRoll if bots_turn and state.phase is Phase.ROLL else RollQuestion
    if bots_turn:
        return BotChoice
    if isinstance(state.decision, Walk):
        return partial(WalkQuestion, walk=state.decision)
    if state.decision:
        return partial(PlaceQuestion, decision=state.decision)
    return DiamondQuestion
