"""The end of a match: the winner celebrating, each player's tally, and what to do next."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from assets.theme import GOLD, GREEN, HEART, INK, PAPER, SEAT_COLOURS
from game.client.mayhem.match.log import log_button
from game.client.mayhem.review.scene import ReviewScene
from game.client.mayhem.ring.camera import Camera
from game.client.mayhem.ring.view import RingView
from game.client.mayhem.session import MayhemSession
from game.client.playing.end_screen import EndScreen
from game.client.ui.animation.timeline import arc
from game.client.ui.draw.canvas import CENTRE, LEFT, STAGE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM
from game.client.ui.draw.layout import row
from game.client.ui.widgets.badges import draw_seat
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.mayhem import ring
from rules.mayhem.events import Attack
from rules.mayhem.ring import Facing, Pose

CAMERA = Camera((410, 424), 154)
SIDE = FRect(820, 190, 420, 500)
PARTY_SECONDS = 7
_LOSERS_TILES = (6, 8, 0, 2)


def damage_dealt(session: MayhemSession) -> Counter[int] | None:
    """By seat. None if the match was begun under rules that have since changed."""
    dealt: Counter[int] = Counter()
    try:
        for *_, events in session.replay():
            for attack in (event for event in events if isinstance(event, Attack)):
                dealt[attack.seat] += attack.damage
    except RingsideError:
        return None
    return dealt


class NextStep(NamedTuple):
    """A button that leads on from the result."""

    id: str
    label: str
    press: Callable[[], object]


class Result(EndScreen):
    """The first of `next_steps` is the yellow button."""

    def __init__(self, app: App, session: MayhemSession, next_steps: Sequence[NextStep]) -> None:
        super().__init__(app)
        self._session, self._game, self._next_steps = session, session.game, next_steps
        outcome = self._game.outcome(session.state)
        assert outcome
        self.winner = outcome.winners[0] if outcome.winners else None
        self._dealt = damage_dealt(session)
        self._ring = RingView(app.gallery, self._game.monsters, CAMERA)
        others = iter(_LOSERS_TILES)
        for figure in self._ring.figures:
            figure.stand(
                Pose(ring.DIAMOND if figure.seat == self.winner else next(others), Facing.SOUTH)
            )
            if not session.state.tokens[figure.seat]:
                figure.lean = math.copysign(80, figure.ground.x)
        self._ring.cheering = PARTY_SECONDS
        if self.winner is not None:
            self._ring.figures[self.winner].size = 1.5
            self._ring.particles.confetti(STAGE, 110, (*SEAT_COLOURS, GOLD, HEART, PAPER))
        app.sound.play("cheer")

    @property
    def moving(self) -> bool:
        return self.age < PARTY_SECONDS

    def widgets(self) -> list[Widget]:
        app, session = self.app, self._session
        main, *others = self._next_steps
        first = FRect(SIDE.x, SIDE.bottom - 140, SIDE.w, 74)
        *places, log = row(first.move_to(y=first.bottom + 14, h=50), len(others) + 1, 10)
        widgets: list[Widget] = [
            Button(main.id, first, main.press, main.label, icon="play", main=True, hint="Enter"),
            *(
                Button(step.id, at, step.press, step.label)
                for step, at in zip(others, places, strict=True)
            ),
            log_button(app, session, log),
        ]
        if self._game.is_duel:
            widgets.append(
                Button(
                    "review",
                    first.move(0, -88),
                    lambda: app.push(ReviewScene(app, session)),
                    "Luck or skill?",
                    icon="star",
                    hint="The coach’s review",
                    colour=GREEN,
                )
            )
        return widgets

    def update(self, seconds: float) -> None:
        self._ring.update(seconds)
        if self.winner is not None:
            bounce = arc(self.age * 1.5 % 1) if self.age < PARTY_SECONDS - 1 / 3 else 0
            self._ring.figures[self.winner].height = 0.22 * bounce

    def paint(self, canvas: Canvas) -> None:
        self._ring.draw(canvas, self.app.idle_clock)
        self._ring.particles.draw(canvas)
        if self.winner is None:
            canvas.shout("It’s a draw!", (STAGE.centerx, 62), 76, PAPER)
        else:
            words = f"{self._game.players[self.winner]} wins!"
            canvas.shout(words, (STAGE.centerx, 62), 76, SEAT_COLOURS[self.winner], 1200)
            height = self._ring.figures[self.winner].height
            x, y = CAMERA.point(Vector2(), height)
            canvas.icon("crown", (x, y - 250), 62, GOLD, INK)
        verdict = FRect(SIDE.x, 122, SIDE.w, 60)
        canvas.box(verdict, PANEL, 14, GOLD)
        words = self._game.prompt(self._session.state)
        canvas.paragraph(words, verdict.inflate(-20, -6), 22, GOLD, "Bold", CENTRE)
        self._draw_tally(canvas)

    def _draw_tally(self, canvas: Canvas) -> None:
        entrants, state = self._game.entrants, self._session.state
        panel = SIDE.move_to(h=52 + 68 * len(entrants))
        canvas.box(panel, PANEL, 14, PLUM)
        hearts, dealt, top = panel.right - 130, panel.right - 50, panel.y + 24
        turns = f"After {state.turn} turn{'s' * (state.turn != 1)}"
        canvas.text(turns, (panel.x + 18, top), 17, HAZE, anchor=LEFT)
        canvas.text("Hearts", (hearts, top), 17, HAZE, room=68)
        canvas.text("Damage", (dealt, top), 17, HAZE, room=76)
        for seat, entrant in enumerate(entrants):
            x, y = panel.x + 62, panel.y + 78 + 68 * seat
            draw_seat(canvas, (x - 28, y), 34, seat)
            canvas.text(entrant.player, (x, y - 12), 23, PAPER, "Bold", LEFT, 190)
            canvas.text(entrant.monster.name, (x, y + 14), 17, HAZE, "Italic", LEFT, 190)
            canvas.icon("heart", (hearts, y + 2), 46, HEART if state.tokens[seat] else PLUM)
            canvas.text(str(state.tokens[seat]), (hearts, y), 22, PAPER, "Black")
            canvas.icon("burst", (dealt, y), 52, GOLD)
            canvas.text(
                "?" if self._dealt is None else str(self._dealt[seat]), (dealt, y), 21, INK, "Black"
            )
