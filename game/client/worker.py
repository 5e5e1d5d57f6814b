"""Slow work in a spawned process, so that the window never waits for it."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from game.reports import reported
from rules.core.errors import RingsideError

T = TypeVar("T")

PATIENCE = 20.0


@dataclass(frozen=True)
class _Job:
    work: Callable[[], Any]
    done: Callable[[Any], object]
    failed: Callable[[str], object]
    progress: Callable[[Any], object]


class Worker:
    """One process, started by the first job, that does one job at a time in the order asked.

    The process ends, to give its memory back, after `patience` seconds with nothing to do.
    Callbacks run in the window's own thread, from `poll`.
    """

    def __init__(self, patience: float = PATIENCE) -> None:
        self._patience, self._last_busy = patience, 0.0
        self._waiting: dict[Hashable, _Job] = {}
        self._running: _Job | None = None
        self._child: tuple[BaseProcess, Connection] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._running or self._waiting)

    @property
    def started(self) -> bool:
        return self._child is not None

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

        `work` must pickle: a module's function, or a `partial` of one. Whatever it passes to
        `report` reaches `progress`.
        """
        self._waiting[topic] = _Job(work, done, failed, progress)

    def poll(self) -> None:
        if self.busy:
            self._last_busy = time.monotonic()
        elif self._child and self.idle_for > self._patience:
            self.retire()
        try:
            news = self._listen()
            if not self._running and self._waiting:
                self._running = self._waiting.pop(next(iter(self._waiting)))
                self._connection().send(self._running.work)
        except (EOFError, OSError):
            job = self._running
            self._stop_process()
            news = [(job.failed, "the background process stopped")] if job else []
        for callback, value in news:
            callback(value)

    def retire(self) -> None:
        """End the process, unless it has work. The next job starts another."""
        if not self.busy:
            self._stop_process()

    def cancel(self) -> None:
        """Drop every job, even one that is under way. The worker can be used again."""
        self._waiting.clear()
        self._stop_process()

    def _listen(self) -> list[tuple[Callable[[Any], object], Any]]:
        news = []
        while self._running and self._connection().poll():
            kind, value = self._connection().recv()
            news.append((getattr(self._running, kind), value))
            if kind != "progress":
                self._running = None
                break
        return news

    def _connection(self) -> Connection:
        if self._child is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._child = process, ours
        return self._child[1]

    def _stop_process(self) -> None:
        if self._child:
            process, connection = self._child
            process.kill()
            process.join()
            connection.close()
        self._child = self._running = None


_window: Connection | None = None


def report(progress: object) -> None:
    """From inside a job: tell the window how it is going. Elsewhere it does nothing."""
    if _window:
        _window.send(("progress", progress))


def tell(doing: str, done: int, total: int) -> None:
    """A `Report` for jobs, in the form that `Waiting` shows."""
    report((doing, done, total))


def _serve(connection: Connection) -> None:
    global _window
    _window = connection
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's to handle
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # leave a core for the window
    with suppress(EOFError, OSError):  # the window has gone
        while True:
            connection.send(_attempt(connection.recv()))


def _attempt(work: Callable[[], object]) -> tuple[str, object]:
    try:
        return "done", work()
    except RingsideError as error:
        return "failed", str(error)
    except Exception as error:  # a failed job must never end the match
        return "failed", reported(error, "In: a background process")
