"""The window's queue of slow jobs, which a subprocess does so that the window never waits."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

from cad.processes import Subprocess, report
from game.reports import reported
from rules.core.errors import RingsideError

T = TypeVar("T")

IDLE_SECONDS = 20.0


@dataclass(frozen=True)
class _Job:
    work: Callable[[], Any]
    done: Callable[[Any], object]
    failed: Callable[[str], object]
    progress: Callable[[Any], object]


class Worker:
    """Does one job at a time, in the order asked, in a process that the first job starts.

    The process ends, to give its memory back, after `idle_seconds` with nothing to do.
    Callbacks run in the window's own thread, from `poll`.
    """

    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self._idle_seconds, self._last_busy = idle_seconds, 0.0
        self._waiting: dict[Hashable, _Job] = {}
        self._running: _Job | None = None
        self._process: Subprocess | None = None

    @property
    def busy(self) -> bool:
        return bool(self._running or self._waiting)

    @property
    def started(self) -> bool:
        return self._process is not None and self._process.alive

    @property
    def idle_for(self) -> float:
        return 0 if self.busy else time.monotonic() - self._last_busy

    def run(
        self,
        topic: Hashable,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
        progress: Callable[[Any], object] = lambda _: None,
    ) -> None:
        """Queue `work`, in place of any job on the same topic that has not started.

        `work` must pickle. Whatever it passes to `report` reaches `progress`.
        """
        self._waiting[topic] = _Job(work, done, failed, progress)

    def poll(self) -> None:
        if self.busy:
            self._last_busy = time.monotonic()
        elif self.idle_for > self._idle_seconds:
            self.retire()
        while self._running and self._process and (reply := self._process.receive(wait=False)):
            (kind, value), job = reply, self._running
            if kind != "progress":
                self._running = None
            getattr(job, kind)(value)
        if self._waiting and not self._running:
            self._start(self._waiting.pop(next(iter(self._waiting))))

    def retire(self) -> None:
        """End the process, unless it has work. The next job starts another."""
        if not self.busy:
            self.cancel()

    def cancel(self) -> None:
        """Drop every job, even one that is under way. The worker can be used again."""
        self._waiting.clear()
        if self._process:
            self._process.stop()
        self._process = self._running = None

    def _start(self, job: _Job) -> None:
        try:
            if not (self._process and self._process.alive):
                self._process = Subprocess(_explain)
        except OSError as error:
            job.failed(f"the background process did not start: {error.strerror}")
        else:
            self._running = job
            self._process.send(job.work)


def report_progress(doing: str, done: int, total: int) -> None:
    """Call this in a job to report its progress, in the form that `ProgressDialog` shows."""
    report((doing, done, total))


def _explain(error: Exception) -> str:
    if isinstance(error, RingsideError):
        return str(error)
    return reported(error, "In: a background process")
