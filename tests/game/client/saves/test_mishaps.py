"""Each kind of stored thing against a kill, a full disk and a second process."""

import errno
import os
import pickle
import shutil
import signal
import stat
import sys
import time
import traceback
from contextlib import contextmanager, suppress
from itertools import count

import pytest

from game.client import rescue
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.storage.files import SCRATCH
from tests.game.client.saves.draft_scenarios import DRAFT_SCENARIOS
from tests.game.client.saves.scenarios import SCENARIOS, bare_window

pytestmark = [
    pytest.mark.parametrize(
        "scenario", SCENARIOS + DRAFT_SCENARIOS, ids=lambda scenario: type(scenario).__name__
    ),
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]
forking = pytest.mark.skipif(sys.platform != "linux", reason="it forks a window")


@pytest.fixture
def start(scenario, app, home, tmp_path, monkeypatch):
    """Gives a function that moves into a fresh copy of a folder where the thing has been laid."""
    scenario.create(app)
    app.save_queue.finish()
    numbers = count()

    def afresh(source=home):
        folder = shutil.copytree(source, tmp_path / f"home-{next(numbers)}")
        monkeypatch.setenv("RINGSIDE_HOME", str(folder))
        return folder

    return afresh


@contextmanager
def another_window():
    window = bare_window()
    try:
        yield window
    finally:
        window.save_queue.close()
        window.window.destroy()


def lived(scenario, window, way=0):
    """Each step is on the disk, or has failed, before the next is taken."""
    for moment in scenario.play(window, scenario.open(window), way):
        window.save_queue.finish()
        yield moment


def moments(scenario, start, way=0):
    """How it stands at first, and after each step of an untroubled run."""
    start()
    with another_window() as window:
        return [*scenario.on_disk(window), *lived(scenario, window, way)]


@contextmanager
def before_each_change(hook):
    """Of the files: making, filling, renaming or deleting one."""

    def watched(real):
        return lambda *given, **named: (hook(), real(*given, **named))[1]

    with pytest.MonkeyPatch.context() as patch:
        for name in ("mkdir", "fsync", "replace", "rename", "unlink", "rmdir"):
            patch.setattr(os, name, watched(getattr(os, name)))
        yield


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "cache" not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in files}


def test_cut_off_at_any_step_it_stands_as_just_before_or_just_after(scenario, start, app, tmp_path):
    expected, folder = moments(scenario, start), start()
    done, cuts = 0, []

    def note():
        if (done, now := contents(folder)) not in cuts:
            cuts.append((done, now))

    with another_window() as window, before_each_change(note):
        for _ in lived(scenario, window):
            done += 1
            note()
    assert len(cuts) > len(expected)
    for number, (steps, files) in enumerate(cuts):
        for name, data in files.items():
            (path := tmp_path / f"cut-{number}" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data[: len(data) // 2] if name.name == SCRATCH else data)
        start(tmp_path / f"cut-{number}")
        for _ in range(2):  # taking up the pieces twice must change nothing
            (found,) = scenario.on_disk(app)
            assert found in expected[steps : steps + 2]
    assert found == expected[-1]


class Disk:
    """It takes so many files, and then only half of each until it is cleared."""

    def __init__(self, room):
        self.room, self.refused, self._fsync = room, False, os.fsync

    def fsync(self, descriptor):
        status = os.fstat(descriptor)
        if stat.S_ISREG(status.st_mode):
            if self.room <= 0:
                self.refused = True
                os.ftruncate(descriptor, status.st_size // 2)
                raise OSError(errno.ENOSPC, "No space left on device")
            self.room -= 1


def test_a_disk_that_fills_at_any_write_costs_nothing_that_was_saved(
    scenario, start, app, monkeypatch
):
    expected = moments(scenario, start)
    for room in count():
        folder, disk, safe, told = start(), Disk(room), 0, []
        with another_window() as window, monkeypatch.context() as patch:
            patch.setattr(os, "fsync", disk.fsync)
            try:
                for _ in lived(scenario, window):
                    safe += not disk.refused
            except RingsideError as error:
                told.append(str(error))
            if not disk.refused:
                break
            assert "no space left" in " ".join([*told, *window.notices.told])
            assert not list(folder.rglob(f"{SCRATCH}*"))
            risk, disk.room = rescue.save_all(window), 1000
            start(folder)
            (found,) = scenario.on_disk(app)
            assert found in expected[safe:]
            if risk:  # it was played on, and all of that is saved once there is room
                patch.setenv("RINGSIDE_HOME", str(folder))
                assert rescue.save_all(window) == ""
                assert expected[-1] in scenario.on_disk(app)
            else:
                assert told or found == expected[-1] or type(scenario).__name__ == "Choices"
    assert room >= len(expected) - 1


@contextmanager
def child(work):
    """A real process that runs `work(say)`. Gives its id, and the stream of what it says."""
    ours, theirs = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            work(lambda word: os.write(theirs, pickle.dumps(word)))
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(theirs)

    def words(pipe):
        with suppress(EOFError):
            while True:
                yield pickle.load(pipe)

    try:
        with os.fdopen(ours, "rb") as pipe:
            yield pid, words(pipe)
    finally:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)


@forking
def test_a_process_killed_at_seeded_moments_leaves_it_whole_and_unlocked(scenario, start, app):
    expected, dice = moments(scenario, start), Dice(type(scenario).__name__)

    def work(say):
        with before_each_change(lambda: say("change")):
            for _ in lived(scenario, bare_window()):
                say("step")

    for _ in range(4):
        start()
        with child(work) as (pid, words):
            heard = [next(words) for _ in range(dice.between(1, 3 * (len(expected) - 1)))]
            time.sleep(dice.fraction() / 2000)
            os.kill(pid, signal.SIGKILL)
            steps = [*heard, *words].count("step")
        (found,) = scenario.on_disk(app)
        assert found in expected[steps : steps + 2]
        if found == expected[0]:
            with another_window() as window:
                assert [*lived(scenario, window)] == expected[1:]
                assert not window.notices.told


@forking
def test_a_write_that_the_system_cuts_short_leaves_the_old_file(scenario, start, app):
    import resource

    first, folder = scenario.on_disk(app), start()

    def work(say):
        window, sys.stderr = bare_window(), open(os.devnull, "w")  # noqa: PTH123, SIM115
        resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))
        try:
            next(lived(scenario, window))
        except RingsideError as error:
            window.notices.add(str(error))
        say(" ".join(window.notices.told))

    with child(work) as (_, words):
        assert "file too large" in next(words)
    assert scenario.on_disk(app) == first
    assert not list(folder.rglob(f"{SCRATCH}*"))


@forking
def test_two_processes_that_change_it_at_once_both_keep_their_work(scenario, start, app):
    ends = [moments(scenario, start, way)[-1] for way in (0, 1)]
    start()
    gate, opener = os.pipe()

    def play(way, say):
        window = bare_window()
        thing = scenario.open(window)
        say("ready")
        os.read(gate, 1)
        for _ in scenario.play(window, thing, way):
            pass
        say(rescue.save_all(window))

    with child(lambda say: play(0, say)) as (_, one), child(lambda say: play(1, say)) as (_, two):
        assert next(one) == next(two) == "ready"
        os.write(opener, b"go")
        assert next(one) == next(two) == ""
    os.close(gate)
    os.close(opener)
    found = scenario.on_disk(app)
    assert ends[0] != ends[1]
    assert [found.count(end) for end in ends] == [1, 1]
