"""The play screen: the map in the middle, the party beside it, and one prompt at a time."""

from collections import Counter
from collections.abc import Callable
from itertools import chain
from typing import Any

import pygame
from pygame import Event

from game.client.dialogs.dialog import Dialog
from game.client.dungeon.play import buttons
from game.client.dungeon.play.director import Director
from game.client.dungeon.play.map_input import MapInput
from game.client.dungeon.play.modes.bookends import Finished, SettingOut
from game.client.dungeon.play.modes.choosing import Choosing, Slot
from game.client.dungeon.play.modes.mode import Mode
from game.client.dungeon.play.modes.real_dice import EnteringDie
from game.client.dungeon.play.modes.story import Conversing, Listening
from game.client.dungeon.play.modes.toolbox import Toolbox
from game.client.dungeon.play.modes.waiting import (
    Answering,
    ComputerMoving,
    Watching,
)
from game.client.dungeon.play.moves import Move, Moves
from game.client.dungeon.play.painter import Painter
from game.client.dungeon.play.popups import SheetPopup
from game.client.dungeon.play.reader import Note, in_pages
from game.client.dungeon.play.referee.curtain import Curtain
from game.client.dungeon.play.session import (
    Clock,
    DelveSession,
    DelveStep,
    conversation,
    play_automatically,
    play_style,
)
from game.client.dungeon.play.tips.teacher import Teacher
from game.client.dungeon.play.view import ShownState, Spot
from game.client.playing.scene import PlayScene
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget
from game.client.window.app import App
from rules.core.dice import Rolled
from rules.core.errors import IllegalActionError
from rules.dungeon.model.actions import Action
from rules.dungeon.model.state import Piece, Question
from rules.dungeon.saves.endings import reached

MOST_SKIPPED = 200  # of the computer's moves at one press of Skip
FOR_PLAYERS = Listening, Conversing, Finished


class DelveScene(PlayScene):
    """It calls `finished` once the players have seen the ending."""

    leave_label, saved_note = "Leave the adventure", "It is saved, so you can finish it later."

    def __init__(self, app: App, session: DelveSession, finished: Callable[[], object]) -> None:
        super().__init__(app)
        session.style = play_style(session.game.setup)
        self.session, self.finish, self._clock = session, finished, Clock(session)
        self.director = Director(app, self.session)
        self.input, self.painter = MapInput(self), Painter(self)
        paint = self.painter.paint_for_players
        self.curtain = Curtain(app, self.director, paint, lambda: self.enter(None))
        self.tools_out = False  # the referee's
        self.moves_made = Counter[bool]()  # in fights (True), and out of them
        self.slots: dict[int, list[Slot]] = {}  # each piece's bar, since a fight began or ended
        self._chosen: int | None = None
        self._moves = Moves(self.session.game, session.state)
        self._mode: Mode | None = None
        self._watching, self.teacher = Watching(self), Teacher(self)

    # State

    @property
    def view(self) -> ShownState:
        return self.director.view

    @property
    def moves(self) -> Moves:
        if self._moves.state is not self.session.state:
            if bool(self._moves.state.world.fight) != bool(self.session.state.world.fight):
                self.slots.clear()
            self._moves = Moves(self.session.game, self.session.state)
        return self._moves

    @property
    def doer(self) -> Piece[Any]:
        """The piece whose deeds are offered."""
        view = self.moves.world_view
        chosen = (piece for piece in self.moves.able if piece.id == self._chosen)
        return next(chain(chosen, self.moves.volunteers), view.walker())

    @property
    def mode(self) -> Mode:
        if self.director.playing:
            return self._watching
        if page := self._unread():
            if not (isinstance(self._mode, Listening) and self._mode.note is page):
                self._mode = Listening(self, page)
        elif self._mode is None or isinstance(self._mode, Listening):
            self._mode = self._next_mode()
        return self._mode

    def _unread(self) -> Note | None:
        """The next page, unless it is the last and a conversation shows it above its replies."""
        pages, question = self.director.reader.pages, conversation(self.session)
        if question and len(pages) == 1 and pages[0].words == in_pages(question.text)[-1]:
            return None
        return pages[0] if pages else None

    def _next_mode(self) -> Mode:
        state = self.session.state
        if state.world.ending:
            return Finished(self)
        if self.session.automatic:
            return ComputerMoving(self)
        if question := conversation(self.session):
            return Conversing(self, question)
        if state.pending:
            wants = state.pending.wants
            return (
                Answering(self, wants) if isinstance(wants, Question) else EnteringDie(self, wants)
            )
        if not state.world.begun:
            return SettingOut(self)
        return Toolbox(self) if self.tools_out else Choosing(self)

    # What players do

    def enter(self, mode: Mode | None) -> None:
        """Switch to a mode or, with None, to whichever the state calls for."""
        self._mode, self.focus, self.refusal, self.input.cursor = mode, None, "", None

    def make(self, move: Move) -> None:
        if move.refusal:
            self.refuse(move.refusal)
        elif move.action:
            self.act(move.action)

    def act(self, action: Action | Rolled) -> None:
        session = self.session
        self.director.play(self._clock.catch_up())
        fresh = not session.state.pending
        self.moves_made[bool(session.state.world.fight)] += fresh
        try:
            steps = session.play([action])
        except IllegalActionError as refusal:
            self.refuse(str(refusal))
            return
        if not isinstance(action, Rolled):
            self.teacher.acted(action)
        if fresh:
            self.director.clear()
        elif not isinstance(action, Rolled):
            self.director.reader.clear()
        self._chosen = None if session.state.world.fight else self._chosen
        self.input.last_piece = None
        self.show(steps)
        if isinstance(action, Rolled):
            self.director.skip_tumble(steps[0].events)

    def roll(self) -> None:
        self.show(self.session.play([self.session.throw()]))

    def show(self, steps: list[DelveStep]) -> None:
        self.enter(None)
        self.director.play(steps)

    def hurry(self) -> None:
        """Skip to when a person is next needed."""
        for _ in range(MOST_SKIPPED):
            if self.session.automatic:
                self.show(play_automatically(self.session))
        self.director.skip()

    def undo(self) -> None:
        self.director.skip()
        if not isinstance(self.mode, Toolbox | Listening) and self.mode.back():
            return
        if not (self.session.game.setup.refereed and self.session.secret_stops_undo):
            self._undo()
            return
        referee = self.session.game.setup.rules.referee
        text = (
            f"That move showed the party something new. Does the {referee} allow it to be undone?"
        )
        allow = "Allow it", lambda: self._undo(despite_secrets=True)
        self.app.push(Dialog(self.app, "Take it back?", text, "Let it stand", [allow]))

    def _undo(self, despite_secrets: bool = False) -> None:
        try:
            self.session.undo(despite_secrets)
        except IllegalActionError as refusal:
            self.refuse(str(refusal))
        else:
            self.teacher.learn("undo")
            self.director.reset()
            self.enter(None)

    def found_endings(self) -> set[str]:
        """The names of those that the players have reached, this one among them."""
        ending = reached(self.view.world_view)
        return {ending.name} if ending else set()

    def at_risk(self) -> str:
        return self.session.at_risk()

    def leave(self) -> None:
        self.app.pop(len(self.app.scenes) - self.app.scenes.index(self))

    def choose(self, piece: int | None) -> bool:
        """Make a hero the one who acts. Returns False if they cannot, or already are."""
        if piece == self.doer.id or all(able.id != piece for able in self.moves.able):
            return False
        self._chosen, self.refusal = piece, ""
        self.app.sound.play("click")
        self.teacher.learn("hero")
        return True

    def _choose_next(self) -> None:
        able = [piece.id for piece in self.moves.able]
        if isinstance(self.mode, Choosing) and self.doer.id in able:
            self.choose(able[(able.index(self.doer.id) + 1) % len(able)])

    def examine(self, spot: Spot | None) -> None:
        if piece := self.view.piece(spot and spot.piece):
            self.teacher.learn("examine")
            self.app.push(SheetPopup(self.app, self.view, piece))

    def right_click(self, spot: Spot | None) -> None:
        if spot and spot.piece is not None:
            self.examine(spot)
        elif not isinstance(self.mode, Toolbox):
            self.mode.back()

    def examine_shown(self) -> None:
        spot = self.input.spot()
        piece = self.input.examined(spot, self.input.preview(spot))
        self.examine(Spot((piece or self.mode.piece or self.view.walker).id))

    def toggle_tools(self) -> None:
        if self.curtain.referee_has_screen:
            self.curtain.hand_back()
        self.tools_out = not self.tools_out
        self.teacher.learn("tools")
        self.enter(None)

    # Scene methods

    @property
    def moving(self) -> bool:
        moving = self.director.moving or self.input.moving
        return moving or self.painter.counting or self.session.automatic

    def update(self, seconds: float) -> None:
        self.director.update(seconds)
        self.input.update(seconds)
        self.mode.update(seconds)
        if self.curtain.referee_has_screen and isinstance(self.mode, FOR_PLAYERS):
            self.curtain.hand_back()
        if self.mode.clock_runs and (steps := self._clock.pass_time(seconds, self.moves.timing)):
            self._mode = None if self.session.state.world.ending else self._mode
            self.director.play(steps)
        self.teacher.update(seconds)

    def widgets(self) -> list[Widget]:
        return [*self.mode.widgets(), *buttons.around_the_map(self), *buttons.over_the_map(self)]

    def paint(self, canvas: Canvas) -> None:
        self.painter.paint(canvas)
        self.teacher.tutor.draw(canvas)
        if self.curtain.window:
            self.curtain.window.draw()

    def paint_over(self, canvas: Canvas) -> None:
        self.teacher.tutor.point(canvas)

    def handle(self, event: Event) -> None:
        self.input.handle(event)
        super().handle(event)

    def on_key(self, key: int, letter: str) -> bool:
        if super().on_key(key, letter):
            return True
        if key == pygame.K_h:
            self._choose_next()
        elif key in SheetPopup.KEYS:
            self.examine_shown()
        else:
            return self.mode.on_key(key, letter) or self.input.on_key(key)
        return True

    def on_click(self, at: Point) -> None:
        self.input.press(at)

    def on_scroll(self, steps: int) -> None:
        self.input.wheel(steps)

    def back(self) -> None:
        if self.input.cursor or self.focus:
            self.input.cursor = self.focus = None
        elif self.mode.back():
            return
        elif self.painter.note_places():
            self.director.reader.put_away(*self.director.reader.passing)
        else:
            buttons.pause(self)

    def shown(self) -> None:
        self.input.let_go()

    def closed(self) -> None:
        self.curtain.close()

    def intercept(self, event: Event) -> bool:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.session.save_if_changed()
        return self.curtain.intercept(event)
