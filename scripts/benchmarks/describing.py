"""Reading a description while it is typed."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.results import Result, amount, seconds
from cad.figures.vocabulary.describing import describe

TYPED = "a perple three-headed shark with wings and a top hat, holding a wobbly sword"


def describing() -> Iterator[Result]:
    times = [seconds(partial(describe, TYPED[:end])) for end in range(len(TYPED) + 1)]
    yield Result("Read a description, median keystroke", amount(1000 * median(times), "ms"))
    yield Result("The one keystroke that loads the dictionary", amount(max(times), "s"))
