"""What a dungeon adds to a `Session`: its save files, the referee's seat and the clock."""

from typing import Any

from game.client.saves.files import SaveFiles
from rules.core.session import PlayStyle, Session, Step
from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.game import Delve
from rules.dungeon.model.actions import Action, Ruling, Tick
from rules.dungeon.model.events import Event
from rules.dungeon.model.state import Question, State
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup
from rules.dungeon.story.telling import RIDDLE, TALK

DelveSession = Session[Delve[Any], State[Any], Action, Event]
DelveStep = Step[State[Any], Event]


def adventure_files(rules: Ruleset[Any]) -> SaveFiles:
    return SaveFiles.of_game(rules.name, "adventure")


def play_style(setup: Setup[Any]) -> PlayStyle:
    seat = None if setup.refereed else setup.referee_seat
    return PlayStyle(rolls_at_once=True, computer_seat=seat, rulings=(Ruling,), ticks=(Tick,))


def conversation(session: DelveSession) -> Question | None:
    """The question that the game waits at, if its answers are replies."""
    question = session.game.question(session.state)
    return question if question and question.topic in (TALK, RIDDLE) else None


def play_automatically(session: DelveSession) -> list[DelveStep]:
    """Roll the pending die, or make the computer referee's move."""
    if session.rolls_itself:
        return session.play([session.throw()])
    game = session.game
    return session.play([Bot(game).decide(game.view(session.state, game.setup.referee_seat))])


class Clock:
    """Tells the rules how many seconds of play have passed. Its ticks do not cause a save."""

    def __init__(self, session: DelveSession) -> None:
        self._session = session
        self._seconds = 0.0  # that the rules have not yet been told of

    def pass_time(self, seconds: float, due: int | None) -> list[DelveStep]:
        """Count time, and tick once `due` seconds have passed. With None, the clock is stopped."""
        self._seconds = 0 if due is None else self._seconds + seconds
        return self._tick(max(1, due)) if due is not None and self._seconds >= max(1, due) else []

    def catch_up(self) -> list[DelveStep]:
        """Tick off the time so far. Call it before an action, which may start a timer."""
        return self._tick(int(self._seconds)) if self._seconds >= 1 else []

    def _tick(self, seconds: int) -> list[DelveStep]:
        self._seconds -= seconds
        return [Step(self._session.act(Tick(seconds)), self._session.state)]
