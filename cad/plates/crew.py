"""Sharing tasks between this process and a hand on each other core.

Hands are plain subprocesses, since the window's worker may start no `multiprocessing` children.
They write only in the store. If this process is killed, each stops after the task that it has.
"""

import os
import pickle
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

from cad.plates.store import Store, Task
from rules.core.progress import Report

MOST_PROCESSES = 4  # each takes over 500 MB once it has CadQuery
_WORTH_A_HAND = 4  # tasks, as a hand takes seconds to start


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def do_all(tasks: Sequence[Task], store: Store, report: Report, shared: bool = True) -> None:
    """Do those that the store lacks. What fails in a hand is done again here, for its error."""
    missing = {task.key: task for task in tasks if not store.has(task.key)}
    waiting = deque(missing.values())
    hands = min(cores() - 1, MOST_PROCESSES - 1, len(waiting) // _WORTH_A_HAND) if shared else 0
    finished: list[Task] = []

    def work() -> None:
        while task := _take(waiting, 0):
            report(task.doing, len(finished), len(missing))
            store.do(task)
            finished.append(task)

    with ExitStack() as stack:
        feeders = []
        for _ in range(hands):
            with suppress(OSError):
                hand = _start()
                feeders.append(Thread(target=_feed, args=(hand, store, waiting, finished)))
                feeders[-1].start()
                stack.callback(_dismiss, hand, feeders[-1])
        work()
        for feeder in feeders:
            feeder.join()
        work()
    if missing:
        store.prune()


def _take(waiting: deque[Task], end: int) -> Task | None:
    try:
        return waiting.pop() if end else waiting.popleft()
    except IndexError:
        return None


def _start() -> Popen[bytes]:
    settings = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    return Popen(
        [sys.executable, "-P", "-m", "cad.plates.crew"],
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env=os.environ | settings,
    )


def _dismiss(hand: Popen[bytes], feeder: Thread) -> None:
    hand.kill()
    feeder.join()
    hand.communicate()


def _feed(hand: Popen[bytes], store: Store, waiting: deque[Task], finished: list[Task]) -> None:
    """Hands work from the far end, so that neighbouring tasks share what they have built."""
    assert hand.stdin and hand.stdout  # noqa: PT018
    while task := _take(waiting, -1):
        with suppress(OSError):
            pickle.dump((store, task), hand.stdin)
            hand.stdin.flush()
            if hand.stdout.read(1):
                finished.append(task)
                continue
        waiting.appendleft(task)
        return


def _serve() -> None:
    replies = os.dup(1)
    os.dup2(2, 1)  # a library's chatter must not pass for a reply
    while True:
        store, task = pickle.load(sys.stdin.buffer)
        store.do(task)
        os.write(replies, b".")


if __name__ == "__main__":
    _serve()
