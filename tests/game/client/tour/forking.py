"""Trying something in a copy of the process, so that a walk can go on as if it had not been."""

import gc
import os
import pickle
import shutil
import signal
import tempfile
import traceback
import warnings
from pathlib import Path

import pytest

from game.client.window.save_queue import SaveQueue

TIMEOUT = 120  # seconds of processor time, past which the copy is taken to have hung

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")


def in_a_fork(user, attempt):
    """What `attempt()` returns. The window and the user's files are left as they were."""
    home = Path(os.environ["RINGSIDE_HOME"])
    user.app.save_queue.finish()
    with tempfile.TemporaryDirectory() as spare, tempfile.TemporaryFile() as answer:
        shutil.copytree(home, spare, dirs_exist_ok=True)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            child = os.fork()  # it warns of threads, but those here are idle
        if not child:
            _be_the_copy(user, attempt, answer)
        _, status = os.waitpid(child, 0)
        _put_back(Path(spare), home)
        assert status == 0, f"it hung or crashed, with status {status}"
        answer.seek(0)
        fault, result = pickle.load(answer)
    assert not fault, fault
    return result


def _be_the_copy(user, attempt, answer):
    status = 1
    try:
        gc.disable()  # a collection would touch, and so copy, every page
        signal.setitimer(signal.ITIMER_VIRTUAL, TIMEOUT)
        SaveQueue.__init__(user.app.save_queue)  # its thread is not copied
        try:
            outcome = "", attempt()
            user.app.save_queue.finish()
        except Exception:
            outcome = traceback.format_exc(), None
        pickle.dump(outcome, answer)
        answer.flush()
        status = 0
    finally:
        os._exit(status)


def _put_back(spare, home):
    """In place, since the window may hold some of the files open."""
    for path in sorted(home.rglob("*"), reverse=True):
        if not (spare / path.relative_to(home)).exists():
            path.rmdir() if path.is_dir() else path.unlink()
    shutil.copytree(spare, home, dirs_exist_ok=True)
