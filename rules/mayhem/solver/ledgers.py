"""Token counts as cells of a row, and runs of token changes as maps from cell to cell."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from rules.mayhem.referee import tokens_after, verdict

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

# A value is three planes, which best play compares in this order: score, turns, draw.
PLANES = 3
TURNS = 1
UNCHANGED = 0

_KNOCKOUTS = ((1, 0), (0, 1), (0, 0))


def final_value(tokens: tuple[int, ...]) -> tuple[float, float, float]:
    """Seat 0's score, the turns to come and the chance of a draw, once a match has stopped."""
    winners = verdict(tokens).winners
    return (float(winners == (0,)), 0.0, 0.0) if winners else (0.5, 0.0, 1.0)


class Ledgers:
    """The cells are every pair of token counts, and then the three ways to end by knockout.

    A ledger is a numbered run of changes; `maps[ledger][cell]` is the cell that it leads to.
    """

    def __init__(self, health: tuple[int, int]) -> None:
        self._health = health
        alive = list(product(range(1, health[0] + 1), range(1, health[1] + 1)))
        self.alive = len(alive)
        self.tokens = (*alive, *_KNOCKOUTS)
        self._cell = np.empty((health[0] + 1, health[1] + 1), np.int64)
        self._cell[1:, 1:] = np.arange(self.alive).reshape(health)
        self._cell[1:, 0], self._cell[0, 1:], self._cell[0, 0] = self.alive + np.arange(3)
        self.maps: list[Ints] = []
        self._stacked = np.zeros((0, 0), np.int64)
        self._numbers: dict[bytes, int] = {}
        self._steps: dict[tuple[int, int], Ints] = {}
        self._joined: dict[tuple[int, int, int], int] = {}
        self._number(np.arange(len(self.tokens)))

    def cell(self, tokens: tuple[int, ...]) -> int:
        return int(self._cell[tokens])

    def stacked(self) -> Ints:
        """`maps` as one array."""
        if len(self._stacked) != len(self.maps):
            self._stacked = np.array(self.maps)
        return self._stacked

    def prefixed(self, first: int, second: int, ledger: int) -> int:
        """The ledger that changes both seats' tokens at once, and then goes on as `ledger`."""
        key = (first, second, ledger)
        if key not in self._joined:
            self._joined[key] = self._number(self.maps[ledger][self._step(first, second)])
        return self._joined[key]

    def _step(self, *changes: int) -> Ints:
        key = (changes[0], changes[1])
        if key not in self._steps:
            left = [
                np.array([tokens_after(held, change, full) for held in range(1, full + 1)])
                for change, full in zip(changes, self._health, strict=True)
            ]
            cells = self._cell[left[0][:, None], left[1]].ravel()
            self._steps[key] = np.concatenate([cells, self.maps[UNCHANGED][self.alive :]])
        return self._steps[key]

    def _number(self, cells: Ints) -> int:
        number = self._numbers.setdefault(cells.tobytes(), len(self.maps))
        if number == len(self.maps):
            self.maps.append(cells)
        return number
