"""Shows events one after another: on the boards, in the dice tray, and as text."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from game.client.dungeon.board import Board
from game.client.dungeon.play.reader import Note, Reader
from game.client.dungeon.play.session import DelveSession, DelveStep, conversation
from game.client.dungeon.play.view import ShownState, colour_of
from game.client.window.app import App
from rules.dungeon.model import events as ev
from rules.dungeon.model.state import State

TUMBLE_SECONDS, READING_SECONDS, BANNER_SECONDS = 0.4, 0.3, 0.7
# Seconds, whatever the speed, before dice and the latest news are cleared off the map.
DICE_SECONDS, NEWS_SECONDS = 3, 7
LINES_KEPT = 12
LONGEST_PASSING = 600  # letters


@dataclass
class Throw:
    die: ev.DieCast
    roller: str
    colour: str
    age: float = 0


class Display:
    """One window's board, and the state that it shows."""

    def __init__(self, board: Board, view: ShownState) -> None:
        self.board, self.view = board, view
        self.show(view)

    def show(self, view: ShownState) -> None:
        self.view = view
        self.board.show(view.world, view.all_seeing)


class Director:
    """The first of `displays` is the main window's. A second is the players' own window's."""

    def __init__(self, app: App, session: DelveSession) -> None:
        self._app, self._session = app, session
        self.state = session.state  # as far as it has been shown
        self.displays: list[Display] = []
        self.throws: list[Throw] = []
        self.reader = Reader()
        self.lines: deque[str] = deque(maxlen=LINES_KEPT)
        self.news: deque[str] = deque(maxlen=2)  # what came of the last move
        self.caption = self.banner = ""
        self._queue: deque[tuple[ev.Event | None, State[Any]]] = deque()
        self._views: dict[bool, tuple[State[Any], ShownState]] = {}
        self._wait = self._idle = 0.0
        self.board = self.add_display().board  # the main window's
        self.reset()

    @property
    def view(self) -> ShownState:
        """What the main window shows."""
        return self.displays[0].view

    @property
    def lines_read(self) -> list[str]:
        """The end of the log, short of what the pages have yet to tell."""
        lines, pages = list(self.lines), self.reader.pages
        if not (pages and pages[0].text):
            return lines
        return lines[: max((n for n, line in enumerate(lines) if line == pages[0].text), default=0)]

    def add_display(self) -> Display:
        """Only the first makes sounds."""
        board = Board(self._app, self._session.game.setup, quiet=bool(self.displays))
        self.displays.append(Display(board, self._view(self.state, False)))
        return self.displays[-1]

    def see_all(self, all_seeing: bool) -> None:
        self.skip()
        self.displays[0].show(self._view(self.state, all_seeing))

    def _view(self, state: State[Any], all_seeing: bool) -> ShownState:
        if all_seeing not in self._views or self._views[all_seeing][0] is not state:
            self._views[all_seeing] = state, ShownState(self._session.game, state, all_seeing)
        return self._views[all_seeing][1]

    @property
    def playing(self) -> bool:
        return bool(self._queue)

    @property
    def moving(self) -> bool:
        return self.playing or any(display.board.moving for display in self.displays)

    def play(self, steps: Iterable[DelveStep]) -> None:
        for events, after in steps:
            self._queue.extend((event, after) for event in (*events, None))
        self.update(0)

    def skip_tumble(self, events: Sequence[ev.Event]) -> None:
        """Show these events' dice at rest, since they were thrown by hand."""
        for throw in self.throws:
            if any(throw.die is event for event in events):
                throw.age = math.inf

    def clear(self) -> None:
        """Clear away the dice, the news and the passing notes."""
        self.throws, self.caption = [], ""
        self.reader.put_away(*self.reader.passing)
        self.news.clear()

    def update(self, seconds: float) -> None:
        for display in self.displays:
            display.board.update(seconds)
        # A tick of the clock has no events, so it counts as idle time.
        showing = any(event is not None for event, _ in self._queue)
        waiting = showing or self.state.pending or self.reader.pages
        self._idle = 0 if waiting else self._idle + seconds
        self.reader.update(seconds)
        if self._idle > DICE_SECONDS:
            self.throws = []
        if self._idle > NEWS_SECONDS:
            self.news.clear()
        if math.isinf(self._app.pace):
            self.skip()
            return
        seconds *= self._app.pace
        self._wait -= seconds
        for throw in self.throws:
            throw.age += seconds
        while self._queue and self._wait <= 0 and not any(s.board.busy for s in self.displays):
            event, after = self._queue.popleft()
            self.banner = ""
            if event is None:
                self._show(after)
            else:
                self._record(event, after)
                self._animate(event, after)

    def skip(self) -> None:
        if not self._queue:
            return
        for event, after in self._queue:
            if event is not None:
                self._record(event, after)
        for throw in self.throws:
            throw.age = math.inf
        self._jump_to(self._queue[-1][1])

    def reset(self) -> None:
        """Show the session's state at once, and forget any lines that have been undone."""
        self.clear()
        self.reader.clear()
        self.lines.clear()
        self.lines.extend(line for entry in self._session.log for line in entry.lines)
        self._jump_to(self._session.state)
        question = conversation(self._session)
        if question and (person := self.view.piece(question.about)):
            self.reader.add(ev.Spoke(person.name, "", question.text, person.look, person.id))

    def _jump_to(self, state: State[Any]) -> None:
        self._queue.clear()
        self._wait, self.banner = 0, ""
        for display in self.displays:
            display.board.skip()
        self._show(state)

    def _show(self, state: State[Any]) -> None:
        self.state = state
        for display in self.displays:
            display.show(self._view(state, display.view.all_seeing))

    def _record(self, event: ev.Event, after: State[Any]) -> None:
        if isinstance(event, ev.DieCast):
            piece = self._view(after, False).piece(event.piece)
            roller = piece.name if piece else f"The {self._session.game.setup.rules.referee}"
            self.throws.append(Throw(event, roller, colour_of(piece)))
            self.caption, self._idle = f"{roller} rolls {event.why}…", 0
        elif isinstance(event, Note):
            self.reader.add(event, self._passes(event, after))
        elif isinstance(event, ev.GoalChanged) and event.text:
            self.reader.add(ev.ReadAloud("A new goal", event.goal, text=event.text))
        elif event.text:
            self.caption, self._idle = event.text, 0
            self.news.append(event.text)
        if event.text:
            self.lines.append(event.text)

    def _passes(self, note: Note, after: State[Any]) -> bool:
        """Whether it is a room's description, or a remark by someone outside the story."""
        if isinstance(note, ev.Spoke):
            return note.piece is None and not note.look
        if len(note.words) > LONGEST_PASSING:
            return False
        view = self._view(after, False).world_view
        names = view.setup.adventure.room_name
        rooms = (area for area in view.world.visited if names(area) == note.title)
        return any(note.words in (view.room_text(n), view.setup.room(n).text) for n in rooms)

    def _animate(self, event: ev.Event, after: State[Any]) -> None:
        for display in self.displays:
            display.board.animate(event, self._view(after, display.view.all_seeing).world)
        sound, words = self._app.sound, self._session.game.setup.rules.fight_words
        if isinstance(event, ev.DieCast):
            self._wait = (
                TUMBLE_SECONDS / 2 if self._next_is_a_die() else TUMBLE_SECONDS + READING_SECONDS
            )
            sound.play("dice")
        elif isinstance(event, ev.FightBegan):
            self._wait, self.banner = BANNER_SECONDS, words.began
            sound.play("clash")
        elif isinstance(event, ev.FightEnded):
            self._wait, self.banner = BANNER_SECONDS, words.won if event.won else words.fled
            sound.play("triumph" if event.won else "fly")
        elif isinstance(event, ev.Ended):
            sound.play("cheer" if event.won else "knockout")
        elif isinstance(event, Note):
            sound.play("page")

    def _next_is_a_die(self) -> bool:
        """Whether the next event is a die. Dice in a row are shown as one throw."""
        coming = (event for event, _ in self._queue if event is not None)
        return isinstance(next(coming, None), ev.DieCast)
