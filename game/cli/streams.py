"""Keeps a closed or full stdout or stderr from stopping a command halfway."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

from rules.core.errors import RingsideError


class Stream:
    """Stands in for stdout or stderr. If a write fails, it notes why and drops the rest."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or _nowhere()
        self._fault: OSError | None = None
        if isinstance(self._stream, io.TextIOWrapper):
            # A name must not crash a terminal that lacks its letters.
            self._stream.reconfigure(errors="replace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._noting_faults():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._noting_faults():
            self._stream.flush()

    def close(self) -> None:
        self._stream.close()

    def check(self) -> None:
        """Fails the command if any of its results were lost."""
        self.flush()
        if isinstance(self._fault, BrokenPipeError):  # the reader, such as `head`, has had enough
            sys.exit(1)
        if self._fault:
            cause = self._fault.strerror or str(self._fault)
            raise RingsideError(f"cannot write: {cause.lower()}", "stdout")

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._fault = error
            # Or Python would try what is left in the buffer again as it exits, and complain.
            with _nowhere() as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())


@contextmanager
def guarded_streams() -> Iterator[Stream]:
    """Guards both streams, and gives stdout."""
    with redirect_stdout(Stream(sys.stdout)) as stdout, redirect_stderr(Stream(sys.stderr)):
        yield stdout


def _nowhere() -> TextIO:
    """It takes a closed stream's descriptor, which a file being written would otherwise get."""
    descriptor = os.open(os.devnull, os.O_WRONLY)
    os.set_inheritable(descriptor, True)
    return os.fdopen(descriptor, "w")
