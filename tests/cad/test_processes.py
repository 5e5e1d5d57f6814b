import os
import signal
import socket
import time
from functools import partial

import pytest

from cad.processes import Subprocess, report

STOPPED = "failed", "the background process stopped"
kept = []


@pytest.fixture
def process():
    process = Subprocess(repr)
    yield process
    process.stop()


def ask(process, job):
    process.send(job)
    return process.receive()


def hold(line):
    """Stays busy, with one end of a socket pair open for as long as its process lives."""
    with line:
        line.send(b"!")
        time.sleep(600)


def start_another(line):
    with line:
        kept.append(Subprocess())
        ask(kept[0], os.getpid)
        kept[0].send(partial(hold, line))


def test_a_job_sends_progress_and_then_its_result_or_its_error(process):
    assert process.receive(wait=False) is None
    assert ask(process, partial(report, "half")) == ("progress", "half")
    assert process.receive() == ("done", None)
    assert ask(process, partial({}.pop, "key")) == ("failed", "KeyError('key')")
    assert ask(process, partial(pow, 2, 5)) == ("done", 32)


def test_a_process_that_dies_fails_its_job_and_any_later_one(process):
    assert ask(process, partial(os._exit, 1)) == STOPPED
    assert not process.alive
    assert ask(process, os.getpid) == STOPPED


def test_ctrl_c_is_left_to_the_parent(process):
    assert ask(process, partial(signal.raise_signal, signal.SIGINT)) == ("done", None)


def test_what_a_job_prints_stays_out_of_a_commands_results(capfd, process):
    assert ask(process, partial(os.write, 1, b"chatter")) == ("done", 7)
    assert not capfd.readouterr().out


def test_a_process_can_start_another_which_ends_with_it_even_in_the_middle_of_a_job(process):
    ours, theirs = socket.socketpair()
    with ours:
        with theirs:
            assert ask(process, partial(start_another, theirs)) == ("done", None)
        ours.settimeout(240)
        assert ours.recv(1) == b"!"
        process.stop()
        assert ours.recv(1) == b""
