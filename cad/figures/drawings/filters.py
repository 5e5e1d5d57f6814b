"""Filters over a rectangle round each pixel. On a page these take a fifth of the time of scipy's.

Each reaches `down` rows and `across` columns to both sides, in the last two axes of an array.
"""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

A = TypeVar("A", bound=NDArray[Any])


def highest(values: A, down: int, across: int | None = None) -> A:
    return _extreme(np.maximum, values, down, across)


def lowest(values: A, down: int, across: int | None = None) -> A:
    return _extreme(np.minimum, values, down, across)


def closed(values: A, down: int, across: int | None = None) -> A:
    """With the dips that are narrower than the rectangle filled."""
    return lowest(highest(values, down, across), down, across)


def opened(values: A, down: int, across: int | None = None) -> A:
    """With the peaks that are narrower than the rectangle cut off."""
    return highest(lowest(values, down, across), down, across)


def blurred(values: A, down: int, across: int | None = None) -> A:
    """Each pixel of reach is one more round of averaging with the neighbours."""
    for axis, reach in ((-2, down), (-1, down if across is None else across)):
        wide = _padded(values, axis, reach)
        for _ in range(2 * reach):
            wide = wide[..., 1:] + wide[..., :-1]
        values = (wide / 4**reach if reach else wide).swapaxes(axis, -1)
    return values


def _extreme(pick: np.ufunc, values: A, down: int, across: int | None) -> A:
    for axis, reach in ((-2, down), (-1, down if across is None else across)):
        wide, span = _padded(values, axis, reach), 1
        while step := min(span, 2 * reach + 1 - span):
            wide, span = pick(wide[..., step:], wide[..., :-step]), span + step
        values = wide.swapaxes(axis, -1)
    return values


def _padded(values: NDArray[Any], axis: int, by: int) -> Any:
    """With its edges repeated along this axis, which then comes last."""
    values = values.swapaxes(axis, -1)
    if not by:
        return values
    wide = np.empty_like(values, shape=(*values.shape[:-1], values.shape[-1] + 2 * by))
    wide[..., :by], wide[..., by:-by], wide[..., -by:] = values[..., :1], values, values[..., -1:]
    return wide
