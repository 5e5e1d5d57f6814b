"""The drawing that is being made. A worker makes each change, in order; the window never waits."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.client.studio import jobs
from game.client.studio.sheet import BLANK, Mark, Sheet
from game.client.worker import Worker
from rules.core.history import History

MOST_STEPS = 100  # a version of a photograph takes about a megabyte


@dataclass(frozen=True, eq=False)
class _Change:
    job: Callable[[Sheet], Callable[[], Sheet | None]]  # given the sheet, when its turn comes
    failed: Callable[[str], object]
    mark: Mark | None = None
    arriving: Callable[[], object] | None = None  # for a whole new sheet: called just before it


class Easel:
    """`changed` is told of each new version, and `missed` of a mark that changed nothing."""

    def __init__(
        self,
        worker: Worker,
        changed: Callable[[], object],
        missed: Callable[[Mark], object],
        warn: Callable[[str], object],
    ) -> None:
        self.worker, self._changed, self._missed, self._warn = worker, changed, missed, warn
        self.history = History(BLANK, MOST_STEPS)
        self._waiting: deque[_Change] = deque()
        jobs.warm_up(worker, jobs.for_editing)

    @property
    def sheet(self) -> Sheet:
        return self.history.present

    @property
    def marks(self) -> list[Mark]:
        """Those that the sheet does not show yet."""
        return [change.mark for change in self._waiting if change.mark]

    @property
    def settled(self) -> bool:
        return not self._waiting

    @property
    def loading(self) -> bool:
        return any(change.arriving for change in self._waiting)

    @property
    def replacing(self) -> bool:
        """Whether it is loading or turning, so that a mark now would land anywhere."""
        return any(not change.mark for change in self._waiting)

    def mark(self, mark: Mark) -> None:
        self._waiting.append(_Change(partial(partial, jobs.marked, mark), self._warn, mark))

    def turn(self, degrees: float) -> None:
        self._waiting.append(_Change(partial(partial, jobs.turned, degrees), self._warn))

    def leave_out_strays(self) -> None:
        self._waiting.append(_Change(partial(partial, jobs.without_strays), self._warn))

    def load(
        self,
        job: Callable[[], Sheet],
        failed: Callable[[str], object],
        arriving: Callable[[], object] = lambda: None,
    ) -> None:
        self._waiting.append(_Change(lambda _: job, failed, arriving=arriving))

    def clear(self) -> None:
        self._waiting.clear()
        self.history.push(BLANK)
        self._changed()

    def undo(self) -> None:
        if self._waiting:
            self._waiting.pop()
        elif self.history.undo():
            self._changed()

    def redo(self) -> None:
        if self.settled and self.history.redo():
            self._changed()

    def update(self) -> None:
        if self._waiting and not self.worker.busy:
            change = self._waiting[0]
            done, failed = partial(self._done, change), partial(self._failed, change)
            self.worker.run(change, change.job(self.sheet), done, failed)

    def _done(self, change: _Change, sheet: Sheet | None) -> None:
        if change not in self._waiting:  # it was undone meanwhile
            return
        self._waiting.popleft()
        if change.arriving:
            change.arriving()
        if sheet:
            self.history.push(sheet)
            self._changed()
        elif change.mark:
            self._missed(change.mark)
        self.update()

    def _failed(self, change: _Change, cause: str) -> None:
        if change in self._waiting:
            self._waiting.popleft()
            change.failed(cause)
