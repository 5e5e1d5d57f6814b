"""The real program in a process of its own: how long it takes, and what it uses."""

import os
import re
import select
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.results import Result, amount, at_most, seconds

RUNS = 5
SETTLING, WATCHING, TIMEOUT = 3, 6, 180  # seconds
SCENARIOS = {
    "at the title": (),
    "in Mayhem, against a perfect bot with the coach on": ("mayhem",),
    "in a dungeon": ("patrol",),
}


@contextmanager
def _screen() -> Iterator[tuple[str, dict[str, str]]]:
    """Its name, and the variables that put a window on it."""
    if shutil.which("Xvfb"):
        with import_module("tests.game.client.real_window").display() as display:
            plain = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
            yield "Xvfb", {"DISPLAY": display, **plain}
    else:
        yield "no display", {"SDL_VIDEODRIVER": "dummy"}


@contextmanager
def _window(screen: dict[str, str], *game: str) -> Iterator["subprocess.Popen[bytes]"]:
    command = [sys.executable, "-m", "benchmarks.subject", *game]
    env, scripts = os.environ | screen | {"SDL_AUDIODRIVER": "dummy"}, Path(__file__).parents[1]
    with subprocess.Popen(command, 0, stdout=subprocess.PIPE, env=env, cwd=scripts) as window:
        try:
            assert window.stdout
            assert window.stdout.readline().strip() == b"shown", "the window did not open"
            yield window
        finally:
            window.terminate()  # which the window takes as a click on its cross
            try:
                window.wait(10)
            except subprocess.TimeoutExpired:
                window.kill()


def _first_frame(screen: dict[str, str]) -> float:
    started = time.perf_counter()
    with _window(screen):
        return time.perf_counter() - started


def command_seconds(*words: str) -> float:
    """A `ringside` command in a new process, from its start to its end."""
    command = [sys.executable, "-m", "game", *words]
    return seconds(lambda: subprocess.run(command, check=True, capture_output=True))


def start() -> Iterator[Result]:
    times = [command_seconds("--help") for _ in range(RUNS)]
    yield at_most("`ringside --help`", median(times), 0.3, "s")
    with _screen() as (name, screen):
        times = [_first_frame(screen) for _ in range(RUNS)]
    yield at_most(
        "The title screen", median(times), 1.5, "s", f"first run {times[0]:.2f} s; {name}"
    )


def starter_set() -> Iterator[Result]:
    command = "print", "--out", str(Path(os.environ["RINGSIDE_HOME"], "starter"))
    yield at_most("The starter set, from an empty cache", command_seconds(*command), 30, "s")
    again = median(command_seconds(*command) for _ in range(3))
    yield at_most("The starter set, when nothing has changed", again, 1, "s")
    painted = command_seconds(*command, "--colours", "4")
    yield Result("Painting it then, for four filaments", amount(painted, "s"))


class Use(NamedTuple):
    cpu: float  # seconds so far, with those of children that have ended
    pss: float  # MB; shared pages are divided among the processes that share them
    rss: float  # MB; shared pages count once for each


def _use(pid: int) -> Use:
    """Of a process and all its descendants."""
    folder, uses = Path(f"/proc/{pid}"), [Use(0, 0, 0)]
    with suppress(OSError):  # it has just ended
        ticks = sum(map(int, (folder / "stat").read_text().rpartition(")")[2].split()[11:15]))
        sizes = dict(re.findall(r"(\w+): +(\d+) kB", (folder / "smaps_rollup").read_text()))
        pss, rss = (int(sizes.get(name, 0)) * 1024 / 1e6 for name in ("Pss", "Rss"))
        uses.append(Use(ticks / os.sysconf("SC_CLK_TCK"), pss, rss))
        for children in folder.glob("task/*/children"):
            uses += map(_use, map(int, children.read_text().split()))
    return Use(*map(sum, zip(*uses, strict=True)))


def idle() -> Iterator[Result]:
    if sys.platform != "linux":
        yield Result("Idle time and memory", "not measured: they are read from Linux's /proc")
        return
    for where, game in SCENARIOS.items():
        with _screen() as (name, screen), _window(screen, *game) as window:
            uses, deadline = [_use(window.pid)], time.monotonic() + TIMEOUT
            assert window.stdout
            while not select.select([window.stdout], [], [], 0.2)[0]:
                assert time.monotonic() < deadline, "the window never came to rest"
                uses.append(_use(window.pid))
            time.sleep(SETTLING)
            before = _use(window.pid)
            time.sleep(WATCHING)
            uses += [before, after := _use(window.pid)]
            assert window.poll() is None, "the window has closed"
        yield at_most(
            f"Share of a core, idle {where}",
            100 * (after.cpu - before.cpu) / WATCHING,
            5,
            "%",
            name,
        )
        pss, rss = max(use.pss for use in uses), max(use.rss for use in uses)
        yield at_most(f"Peak memory {where}", pss, 300, "MB", f"summed RSS {rss:.0f} MB")
