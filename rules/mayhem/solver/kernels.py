"""The solver's inner loops, compiled by Numba. In numpy they take about ten times as long.

A row of values is flat: every cell's score, then every cell's turns, then every cell's draw.
Indexes are made unsigned, since a check for negative ones would keep the loops from using SIMD.
"""

import importlib
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numpy import uint64
from numpy.typing import NDArray

from rules.mayhem.odds import TIE
from rules.mayhem.solver.ledgers import Floats, Ints

WIDTH = 4  # the options of one choice; a wider one is a choice among choices
_RULED_OUT = 1e6  # more than any number of turns

Rows = NDArray[np.int32]
_Function = TypeVar("_Function", bound=Callable[..., Any])


def _spare_blas() -> None:
    """Numba would load SciPy's BLAS just to see that it is there: 25 MB that nothing here uses."""
    blas = "scipy.linalg.cython_blas"
    if blas not in sys.modules:
        sys.modules[blas] = cast(Any, None)  # makes importing it fail, which Numba allows for
        try:
            importlib.import_module("numba.np.arraymath")
        finally:
            del sys.modules[blas]


_spare_blas()


class _Cache(FunctionCache):
    """Numba's own cache stops the program if its disk is full or its files are damaged."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(Exception):  # a damaged pickle can raise anything
            return super().load_overload(signature, context)  # type: ignore[no-untyped-call]
        with suppress(OSError):
            self.flush()  # type: ignore[no-untyped-call]
        return None

    def save_overload(self, signature: Any, data: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, data)  # type: ignore[no-untyped-call]


def _compiled(function: _Function) -> _Function:
    compiled: Any = numba.njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # no folder can be written, so each run compiles it
        compiled._cache = _Cache(function)  # type: ignore[no-untyped-call]
    return cast(_Function, compiled)


@_compiled
def intern_choices(columns: Ints, first_link: int, stride: int) -> tuple[Ints, Ints]:
    """Give each different column of options a link, counting from `first_link` by `stride`.

    Returns each column's link and each new link's options. Where all options are the same, the
    link is that option.
    """
    count = columns.shape[1]
    links = np.empty(count, np.int64)
    options = np.empty((count, WIDTH), np.int64)
    mask = 15
    while mask < 2 * count:
        mask += mask + 1
    table = np.zeros(mask + 1, np.int32)  # open addressing; 0 is free, else a link's number + 1
    made = 0
    for at in range(count):
        a, b, c, d = columns[0, at], columns[1, at], columns[2, at], columns[3, at]
        a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
        a, b, c, d = min(a, c), max(a, c), min(b, d), max(b, d)
        b, c = min(b, c), max(b, c)
        if a == d:
            links[at] = a
            continue
        slot = 0
        for link in (a, b, c, d):
            slot = (slot ^ link) * 0x2545F4914F6CDD1D
            slot ^= slot >> 31
        while table[slot & mask]:
            n = table[slot & mask] - 1
            if (options[n, 0], options[n, 1], options[n, 2], options[n, 3]) == (a, b, c, d):
                break
            slot += 1
        if not table[slot & mask]:
            options[made, 0], options[made, 1], options[made, 2], options[made, 3] = a, b, c, d
            made += 1
            table[slot & mask] = made
        links[at] = first_link + (table[slot & mask] - 1) * stride
    return links, options[:made]


@_compiled
def run_steps(
    values: Floats, results: Floats, steps: Rows, maps: Ints, targets: Rows, shares: Floats
) -> None:
    """Fill rows of `values` step by step, and add each to the `results` that it counts in.

    A step is (row, ledger, sign, end of its targets, four source rows). With a ledger it is its
    first source seen through that ledger. With a sign it is the best of its sources for the seat
    that wants the score high (1) or low (-1). With neither it is a leaf.
    """
    size = uint64(values.shape[1])
    cells = uint64(values.shape[1] // 3)
    value = np.empty(values.shape[1])
    first_target = 0
    for step in range(len(steps)):
        row, ledger, sign = steps[step, 0], uint64(steps[step, 1]), float(steps[step, 2])
        a, b = uint64(steps[step, 4]), uint64(steps[step, 5])
        c, d = uint64(steps[step, 6]), uint64(steps[step, 7])
        if ledger:
            for cell in range(cells):
                source = uint64(maps[ledger, cell])
                value[cell] = values[a, source]
                value[cell + cells] = values[a, source + cells]
                value[cell + cells + cells] = values[a, source + cells + cells]
        elif sign:
            for cell in range(cells):
                sa, sb = sign * values[a, cell], sign * values[b, cell]
                sc, sd = sign * values[c, cell], sign * values[d, cell]
                score = max(max(sa, sb), max(sc, sd))
                # Of the options level on score, the shortest match; of those, the fewest draws.
                at = cell + cells
                ta = values[a, at] + (_RULED_OUT if sa < score - TIE else 0.0)
                tb = values[b, at] + (_RULED_OUT if sb < score - TIE else 0.0)
                tc = values[c, at] + (_RULED_OUT if sc < score - TIE else 0.0)
                td = values[d, at] + (_RULED_OUT if sd < score - TIE else 0.0)
                turns = min(min(ta, tb), min(tc, td))
                last = at + cells
                da = values[a, last] + (_RULED_OUT if ta > turns + TIE else 0.0)
                db = values[b, last] + (_RULED_OUT if tb > turns + TIE else 0.0)
                dc = values[c, last] + (_RULED_OUT if tc > turns + TIE else 0.0)
                dd = values[d, last] + (_RULED_OUT if td > turns + TIE else 0.0)
                value[cell], value[at] = sign * score, turns
                value[last] = min(min(da, db), min(dc, dd))
        else:
            for each in range(size):
                value[each] = values[a, each]
        if row >= 0:
            for each in range(size):
                values[uint64(row), each] = value[each]
        for counted in range(first_target, steps[step, 3]):
            target, share = uint64(targets[counted]), shares[counted]
            for each in range(size):
                results[target, each] += share * value[each]
        first_target = steps[step, 3]
