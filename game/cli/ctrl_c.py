"""Makes Ctrl-C stop a command, whatever library it is in at that moment.

Left to Python, the interrupt may crash a compiled library that is loading, be swallowed, or come
out as some other error.
"""

import atexit
import signal
import sys
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ExtensionFileLoader
from threading import Event, Thread
from types import FrameType

_AGAIN = 0.05  # seconds between tries
_LOADING = (ExtensionFileLoader.create_module.__code__, ExtensionFileLoader.exec_module.__code__)


@contextmanager
def stopping_at_ctrl_c() -> Iterator[None]:
    """After Ctrl-C, any error comes out as KeyboardInterrupt. Clearing up is not cut short."""
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield  # a shell's background job, say, which is meant to ignore it
        return
    pressed, over = False, Event()
    complain = sys.unraisablehook

    def insist() -> None:
        while not over.wait(_AGAIN):
            interrupt_main()

    def interrupt(number: int, frame: FrameType | None) -> None:
        nonlocal pressed
        if not pressed:
            pressed = True
            sys.unraisablehook = lambda _: None
            insisting.start()
        if not (over.is_set() or _stopping(sys.exception()) or _loading(frame)):
            raise KeyboardInterrupt

    insisting = Thread(target=insist, daemon=True)
    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    except Exception as error:
        if pressed:
            raise KeyboardInterrupt from error
        raise
    finally:
        over.set()
        if pressed:
            insisting.join()
        sys.unraisablehook = complain
        atexit.register(signal.signal, signal.SIGINT, signal.SIG_IGN)  # nothing is left to stop
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _stopping(error: BaseException | None) -> bool:
    """Whether the error being handled is an interrupt, or came of one."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


def _loading(frame: FrameType | None) -> bool:
    while frame and frame.f_code not in _LOADING:
        frame = frame.f_back
    return frame is not None
