"""The worker, with real processes."""

import os
import time
from functools import partial
from pathlib import Path

import pytest

from cad.processes import report
from game.client.worker import Worker
from rules.core.text import plain_name


def until(ready, step):
    deadline = time.monotonic() + 240
    while not ready():
        assert time.monotonic() < deadline
        step()
        time.sleep(0.05)


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.cancel()


def test_a_worker_reports_results_progress_errors_and_its_own_death(worker):
    heard = []
    jobs = [
        ("sum", partial(pow, 2, 3)),
        ("sum", partial(pow, 2, 5)),
        ("progress", partial(report, "half")),
        ("refused", partial(plain_name, "")),
        ("bug", partial(divmod, 1, 0)),
        ("death", partial(os._exit, 1)),
        ("after", os.getpid),
    ]
    for topic, work in jobs:
        worker.run(topic, work, heard.append, heard.append, heard.append)
    until(lambda: not worker.busy, worker.poll)
    assert heard[:4] == [32, "half", None, "a name cannot be empty"]
    said, _, report_file = heard[4].partition("; a report is in ")
    assert "ZeroDivisionError" in said
    assert "Traceback" in Path(report_file).read_text("utf-8")
    assert heard[5] == "the background process stopped"
    assert heard[6] != os.getpid()


def test_an_idle_worker_ends_its_process_and_starts_another_when_needed():
    worker, heard = Worker(idle_seconds=0), []
    for _ in range(2):
        worker.run("who", os.getpid, heard.append, heard.append)
        until(lambda: not (worker.busy or worker.started), worker.poll)
    assert len(set(heard)) == 2
    assert all(isinstance(pid, int) for pid in heard)
