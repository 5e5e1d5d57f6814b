"""`ringside print`."""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.results import Result, at_most, command_seconds


def starter_set() -> Iterator[Result]:
    command = "print", "--out", str(Path(os.environ["RINGSIDE_HOME"], "starter"))
    yield at_most("The starter set, from an empty cache", command_seconds(*command), 15, "s")
    again = median(command_seconds(*command) for _ in range(3))
    yield at_most("The starter set, when nothing has changed", again, 1, "s")
