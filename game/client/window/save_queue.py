"""Writing saves in a thread, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial

from game.reports import reported
from rules.core.errors import RingsideError

Report = Callable[[RingsideError | None], object]  # is given None if the write worked


class SaveQueue:
    """One file is written at a time. Of the versions that wait for a file, only the last counts.

    The thread goes on by itself, so a window that hangs and is killed has still saved.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "saving")
        self._waiting: dict[Hashable, tuple[Callable[[], object], Report]] = {}
        self._turns: deque[Future[Callable[[], object]]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._turns)

    def write(self, file: Hashable, work: Callable[[], object], report: Report) -> None:
        """`work` must share nothing that the window changes. `report` is called from `poll`."""
        self._waiting[file] = work, report
        self._turns.append(self._thread.submit(self._take_turn, file))

    def _take_turn(self, file: Hashable) -> Callable[[], object]:
        if (job := self._waiting.pop(file, None)) is None:
            return lambda: None
        work, report = job
        try:
            work()
        except RingsideError as error:
            return partial(report, error)
        except Exception as error:
            return partial(report, RingsideError(reported(error, "In: saving")))
        return partial(report, None)

    def poll(self) -> None:
        while self._turns and self._turns[0].done():
            self._turns.popleft().result()()

    def finish(self) -> None:
        """Wait until all is on the disk, or has failed."""
        while self._turns:
            wait([self._turns[0]])
            self.poll()

    def close(self) -> None:
        self.finish()
        self._thread.shutdown()
