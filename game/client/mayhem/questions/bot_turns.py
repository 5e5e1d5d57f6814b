"""What the match screen shows while a bot moves or rolls."""

from game.client.mayhem.panels.layout import MAIN_BUTTON
from game.client.mayhem.panels.match_view import MatchView
from game.client.mayhem.questions.question import Question, Replies
from game.client.mayhem.thinking.thinker import thinker_of
from game.client.ui.draw.canvas import Canvas
from game.client.ui.widgets.badges import draw_waiting
from game.client.ui.widgets.buttons import Button, Widget
from rules.mayhem.plans import Plan
from rules.mayhem.state import Phase

# At normal speed, in seconds.
BEFORE_MOVING = 1.0
BEFORE_ROLLING = 0.7
HURRY_AFTER = 3.0
FASTEST = 4  # the most that speed shortens a pause by, so that each move is seen


class BotTurn(Question):
    """It goes ahead by itself, after a pause in which the people can catch up."""

    pause = BEFORE_MOVING

    def __init__(self, view: MatchView, replies: Replies) -> None:
        super().__init__(view, replies)
        self._waited = 0.0

    @property
    def moving(self) -> bool:
        return self._waited < self.pause / min(self.view.app.pace, FASTEST)

    def update(self, seconds: float) -> None:
        self._waited += seconds


class BotRoll(BotTurn):
    pause = BEFORE_ROLLING

    def __init__(self, view: MatchView, replies: Replies) -> None:
        super().__init__(view, replies)
        if self.state.phase is Phase.ROLL_OFF:
            self.prompt = "Who goes first?"
        else:
            self.prompt = f"{self.game.players[self.seat or 0]} rolls to fight!"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.moving:
            self.replies.roll()


class BotChoice(BotTurn):
    def __init__(self, view: MatchView, replies: Replies) -> None:
        super().__init__(view, replies)
        self._level = view.session.bots[self.seat or 0]
        self._plan: Plan | None = None
        self.prompt = f"{self.game.players[self.seat or 0]} is thinking…"

    def widgets(self) -> list[Widget]:
        if self._waited < HURRY_AFTER:
            return []
        return [
            Button("hurry", MAIN_BUTTON, self._hurry, "Hurry up!", hint="it will guess this move")
        ]

    def paint_over(self, canvas: Canvas) -> None:
        if self._waited < HURRY_AFTER:
            draw_waiting(canvas, MAIN_BUTTON.center, self.view.app.clock)
        else:
            draw_waiting(canvas, (MAIN_BUTTON.right + 70, MAIN_BUTTON.centery), self._waited)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        app, session = self.view.app, self.view.session
        self._plan = self._plan or thinker_of(app).plan(session, self._level)
        if not self._plan and (fault := thinker_of(app).fault(self.game)):
            app.notices.add(f"The computer cannot plan ahead, so it will guess its moves: {fault}")
            self._hurry()
        if self._plan and not self.moving:
            self.replies.act(self._plan.actions)
        elif self._waited >= HURRY_AFTER:
            self.advice = "It is working out the whole match. Its other moves will be quick."

    def _hurry(self) -> None:
        self._plan = thinker_of(self.view.app).quick_plan(self.view.session)
