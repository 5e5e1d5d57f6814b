"""The narrator's cast and the contest in hand, kept on disk at every change."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from rules.core.dice import Rolled
from rules.core.errors import RingsideError
from rules.core.saves import read_save, set_aside, write_save
from rules.core.table import Table
from rules.heroquest import cast as casts
from rules.heroquest.cast import Cast, cast_file
from rules.heroquest.characters import Character
from rules.heroquest.contest.actions import Action
from rules.heroquest.contest.game import Contest
from rules.heroquest.contest.state import Event, State
from rules.heroquest.contest.storage import STORAGE
from rules.heroquest.contest.terms import Terms
from rules.heroquest.contest.verdict import Consequence
from rules.heroquest.errands import Errand
from rules.heroquest.ready import starter_cast

if TYPE_CHECKING:
    from game.client.app import App

T = TypeVar("T")
ContestTable = Table[State, Action, Event]


def contest_file() -> Path:
    """It counts only while the cast says that a contest is open."""
    return cast_file().with_name("contest.json")


class Story:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.depth = len(app.scenes)  # how many scenes lie under the narrator's table
        self.faults: list[str] = []
        self.real_dice = False
        self.table: ContestTable | None = None
        self._unsaved: set[Path] = set()
        self._spared: set[Path] = set()  # they could be neither read nor moved
        self.cast = self._opened(cast_file(), casts.read_cast) or starter_cast()
        if self.cast.contest_open:
            self.table = self._opened(contest_file(), lambda path: read_save(path, STORAGE))
            self.real_dice = bool(self.table and self.table.real_dice)
        if self.table is None:
            self.cast = replace(self.cast, contest_open=False, errand=None)

    def _opened(self, path: Path, read: Callable[[Path], T]) -> T | None:
        try:
            return read(path)
        except RingsideError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return None
            try:
                fate = f"It is kept as {set_aside(path).name}."
            except RingsideError:
                self._spared.add(path)
                fate = "It is left as it is, and nothing will be saved over it."
            self.faults.append(f"{str(error).rstrip('.')}. {fate}")
            return None

    def _write(self, path: Path, write: Callable[[Path], None]) -> None:
        self._unsaved.add(path)
        try:
            if path not in self._spared:
                write(path)
                self._unsaved.discard(path)
        except RingsideError as error:
            self.app.notices.add(f"The table was not saved. {error}")

    @property
    def at_risk(self) -> str:
        return "The latest changes at the narrator's table are not saved." * bool(self._unsaved)

    def keep(self, cast: Cast) -> None:
        self.cast = cast
        self._write(cast_file(), lambda path: casts.write_cast(path, cast))

    def update(self, name: str, character: Character | None) -> None:
        self.keep(casts.changed(self.cast, name, character))

    def leave(self) -> None:
        """Back to wherever the table was opened from. A contest stays open for next time."""
        self.app.pop(len(self.app.scenes) - self.depth)

    def begin(self, terms: Terms, errand: Errand | None = None) -> None:
        self.table = Table.begin(Contest(terms), next(self.app.match_seeds))
        self.save_contest()
        self.keep(replace(self.cast, contest_open=True, errand=errand))

    def act(self, action: Action | Rolled | None) -> None:
        """None rolls the table's own die. Without real dice, any further rolls follow."""
        table = self.table
        assert table
        table.roll() if action is None else table.act(action)
        while not self.real_dice and table.game.roll(table.state):
            table.roll()
        self.save_contest()

    @property
    def can_undo(self) -> bool:
        """Even a roll can be taken back with real dice, since it may have been mistyped."""
        return bool(self.table and (self.table.can_undo or (self.real_dice and self.table.log)))

    def undo(self) -> None:
        table = self.table
        assert table
        if table.can_undo:
            table.undo()
        else:
            earlier = Table.begin(table.game, 0)
            for entry in table.log[:-1]:
                earlier.act(table.game.read_action(entry.action))
            table.state, table.log = earlier.state, earlier.log
            table.at_last_roll = earlier.at_last_roll
            table.steps_since_roll = earlier.steps_since_roll
        self.save_contest()

    def save_contest(self) -> None:
        if table := self.table:
            table.real_dice = self.real_dice
            self._write(contest_file(), lambda path: write_save(path, table, STORAGE))

    def settle(self, terms: Terms, state: State, imposed: Iterable[Consequence]) -> None:
        self._close(casts.after_contest(self.cast, terms, state, imposed))

    def abandon(self) -> None:
        self._close(replace(self.cast, contest_open=False, errand=None))

    def _close(self, cast: Cast) -> None:
        self.table = None
        self._unsaved.discard(contest_file())
        self.keep(cast)
