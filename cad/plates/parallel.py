"""Runs tasks on every core."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial

from cad.plates.store import Store, Task
from cad.processes import Subprocess
from rules.core.progress import Report

MOST_PROCESSES = 4  # each takes over 500 MB once it has CadQuery
_TASKS_PER_PROCESS = 4  # at least, as a process takes seconds to load CadQuery


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def do_all(tasks: Sequence[Task], store: Store, report: Report, shared: bool = True) -> None:
    """Runs the tasks that are not cached. One that fails elsewhere is rerun here, to raise."""
    missing = {task.key: task for task in tasks if not store.has(task.key)}
    waiting = deque(missing.values())
    extra = min(cores() - 1, MOST_PROCESSES - 1, len(waiting) // _TASKS_PER_PROCESS)
    finished: list[Task] = []

    def work_here() -> None:
        for task in _until_empty(waiting.popleft):
            report(task.doing, len(finished), len(missing))
            store.do(task)
            finished.append(task)

    def work_in(process: Subprocess) -> None:
        # From the far end, so that neighbouring tasks share what they have built.
        for task in _until_empty(waiting.pop):
            process.send(partial(store.do, task))
            if process.receive() != ("done", None):
                waiting.appendleft(task)
                return
            finished.append(task)

    with ThreadPoolExecutor() as threads, ExitStack() as stack:
        feeding = []
        with suppress(OSError):  # with no more processes to be had, this one does the work
            for _ in range(extra if shared else 0):
                process = Subprocess()
                stack.callback(process.stop)
                feeding.append(threads.submit(work_in, process))
        work_here()
        for each in feeding:
            each.result()
        work_here()
    if missing:
        store.prune()


def _until_empty(take: Callable[[], Task]) -> Iterator[Task]:
    with suppress(IndexError):
        while True:
            yield take()
