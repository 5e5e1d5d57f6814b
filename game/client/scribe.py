"""Writing saves in a thread, so that no frame waits for the disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from rules.core.errors import RingsideError

Report = Callable[[RingsideError | None], object]


class Scribe:
    """One file is written at a time. Of the versions that wait for a file, only the last counts."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "scribe")
        self._waiting: dict[Path, tuple[Callable[[], None], Report]] = {}
        self._writing: tuple[Future[None], Report] | None = None

    @property
    def busy(self) -> bool:
        return self._writing is not None

    def write(self, path: Path, work: Callable[[], None], report: Report) -> None:
        """`work` must share nothing that the window changes. `report` is called from `poll`."""
        self._waiting[path] = work, report
        self.poll()

    def poll(self) -> None:
        if self._writing and self._writing[0].done():
            (writing, report), self._writing = self._writing, None
            try:
                writing.result()
            except RingsideError as error:
                report(error)
            else:
                report(None)
        if self._waiting and not self._writing:
            work, report = self._waiting.pop(next(iter(self._waiting)))
            self._writing = self._thread.submit(work), report

    def finish(self) -> None:
        """Wait until all is on the disk, or has failed."""
        while self._writing:
            wait([self._writing[0]])
            self.poll()

    def close(self) -> None:
        self.finish()
        self._thread.shutdown()
