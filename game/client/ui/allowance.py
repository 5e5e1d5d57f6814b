"""Whether this frame has time for work that could wait for the next.

Ask before each small piece, with the milliseconds that it and the rest of the frame will need.
Outside a timed frame nothing waits, so that a still picture is whole.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event
from time import perf_counter

FRAME_MS = 7
# On a slow machine or a huge screen no frame has time. After a few such, each is given some all the
# same: more, the slower they are anyway.
PATIENCE, LEAST_OVERTIME_MS, MOST_OVERTIME_MS = 3, 2, 20


class _Frame:
    end = math.inf  # in ms, like all else here
    overtime: float = LEAST_OVERTIME_MS
    overtime_end: float | None = None
    granted = refused = owed = False
    starved = 0  # frames in a row that had no time for anything


_frame = _Frame()
_between_frames = Event()
_between_frames.set()


class NoTime(Exception):  # noqa: N818
    """Not an error: what has been done is kept, and the rest is left to another frame."""


def _now() -> float:
    return 1000 * perf_counter()


@contextmanager
def timing(seconds: float) -> Iterator[None]:
    """Round one frame, in which `seconds` pass. With none it is a still picture."""
    due = _now() + FRAME_MS
    _frame.end = due if seconds else math.inf
    _frame.granted = _frame.refused = _frame.owed = False
    _frame.overtime_end = None
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()
        _frame.end = math.inf
        _frame.overtime = min(MOST_OVERTIME_MS, max(LEAST_OVERTIME_MS, (_now() - due) / 2))
        _frame.starved = _frame.starved + 1 if _frame.refused and not _frame.granted else 0


@contextmanager
def still() -> Iterator[None]:
    """Round a picture that must be whole, whatever it costs."""
    end, _frame.end = _frame.end, math.inf
    try:
        yield
    finally:
        _frame.end = end


def timed() -> bool:
    return _frame.end < math.inf


def give_way() -> None:
    """From another thread, which would take turns with the frame: let that finish, if it will."""
    _between_frames.wait(2 * FRAME_MS / 1000)


def spare(ms: float) -> bool:
    """For what the player is waiting to see. After a no, the next frame comes without delay."""
    now = _now()
    if now + ms < _frame.end:
        _frame.granted = True
        return True
    if _frame.starved >= PATIENCE:
        _frame.overtime_end = _frame.overtime_end or now + _frame.overtime
        if now < _frame.overtime_end:
            return True
    _frame.refused = True
    return False


def leisure(ms: float) -> bool:
    """For what may be wanted later. A still picture has no time for that."""
    return timed() and _now() + ms < _frame.end and not _frame.refused


def use_up() -> None:
    """This frame has more than usual that cannot wait."""
    if timed():
        _frame.end = 0


def owe() -> None:
    """Something is left unshown, for some other reason than time."""
    _frame.owed = True


def owing() -> bool:
    """Whether the last frame left anything unshown."""
    return _frame.refused or _frame.owed
