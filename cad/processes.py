"""Runs functions in another process. The window and the print builder both use it."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.util import get_temp_dir
from pathlib import Path
from threading import Thread
from typing import Any, Literal

from cad.interrupts import uninterrupted

# What a job sends back: any amount of progress, and then its result or the cause of its failure.
Reply = tuple[Literal["progress", "done", "failed"], Any]

_parent: Connection | None = None  # set only in a subprocess


class Subprocess:
    """A spawned process that runs one job at a time. It ends when stopped, or with its parent.

    Unlike the processes of an executor, it can be stopped in the middle of a job.
    `explain` runs in the process, and words the exception of a job that fails.
    """

    def __init__(self, explain: Callable[[Exception], str] = str) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with suppress(OSError):
            run_folder()  # made first, so that the process shares it
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # or `start` would, and so let Ctrl-C through
        with theirs, uninterrupted():
            self._process = context.Process(target=_serve, args=(theirs, explain), daemon=True)
            self._process.start()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def send(self, job: Callable[[], object]) -> None:
        """Start a job. It must pickle: a module's function, or a `partial` of one."""
        with suppress(OSError):  # the process has died, which `receive` reports
            self._pipe.send(job)

    def receive(self, wait: bool = True) -> Reply | None:
        """The job's next reply. Without `wait`, None if there is none yet."""
        try:
            return self._pipe.recv() if wait or self._pipe.poll() else None
        except (EOFError, OSError):
            self.stop()
            return "failed", "the background process stopped"

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


def run_folder() -> Path:
    """A temporary folder that this run's processes share, and that is deleted when it ends."""
    return Path(get_temp_dir())


def report(progress: object) -> None:
    """From inside a job: send progress to the parent. Elsewhere it does nothing."""
    if _parent:
        _parent.send(("progress", progress))


def _serve(parent: Connection, explain: Callable[[Exception], str]) -> None:
    global _parent
    _parent = parent
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # leave the other cores to other processes
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # stdout is for a command's results
    Thread(target=_end_with_parent, daemon=True).start()
    # A daemon may start no processes, lest they be orphaned. Ours end with their parents.
    multiprocessing.current_process().daemon = False
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            parent.send(_attempt(parent.recv(), explain))


def _attempt(job: Callable[[], object], explain: Callable[[Exception], str]) -> Reply:
    try:
        return "done", job()
    except Exception as error:
        return "failed", explain(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
