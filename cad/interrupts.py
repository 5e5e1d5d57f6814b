"""Short steps that Ctrl-C must not cut in two."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import current_thread, main_thread


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back until the end. A process started inside never gets it, but on Windows."""
    pressed = []
    with ExitStack() as undo:
        if current_thread() is main_thread():
            before = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
            undo.callback(signal.signal, signal.SIGINT, before)
        if sys.platform != "win32":
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)
