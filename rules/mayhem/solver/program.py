"""Runs a graph: from the values of its leaves to the values of some of its links.

Values are arrays of [row, plane, cell].
"""

import numpy as np

from rules.mayhem.solver.graph import LEDGER_BITS, LEDGER_MASK, Graph
from rules.mayhem.solver.kernels import WIDTH, run_steps
from rules.mayhem.solver.ledgers import Floats, Ints


class Program:
    """Gives, for each row of `links`, the sum of its columns' values under `weights`."""

    def __init__(self, graph: Graph, links: Ints, weights: Floats) -> None:
        self._results = len(links)
        self._ledgers = graph.ledgers
        counted, targets, self._shares = _merged(links, weights)
        self._targets = targets.astype(np.int32)
        nodes, signs, options = _needed_choices(graph, counted)

        # One step for each link in use. Sorted, they come after all that they depend on.
        used = np.concatenate([counted, options.ravel()])
        steps = _distinct([graph.leaf_links(), nodes << LEDGER_BITS, used[used & LEDGER_MASK != 0]])
        ledgers = steps & LEDGER_MASK
        chosen = np.searchsorted(steps, nodes << LEDGER_BITS)
        sources = np.searchsorted(steps, steps - ledgers)[:, None].repeat(WIDTH, axis=1)
        sources[chosen] = np.searchsorted(steps, options)

        # Leaves have the first rows. A step that only counts toward a result needs none.
        rows = np.full(len(steps), -1)
        kept = np.zeros(len(steps), bool)
        kept[sources] = True
        leaves = np.searchsorted(steps, graph.leaf_links())
        kept[leaves] = False
        self.rows = graph.leaves + int(kept.sum())
        rows[leaves], rows[kept] = np.arange(graph.leaves), np.arange(graph.leaves, self.rows)

        self.work = len(steps) * len(graph.ledgers.tokens)
        self._steps = np.zeros((len(steps), 4 + WIDTH), np.int32)
        self._steps[:, 0], self._steps[:, 1], self._steps[chosen, 2] = rows, ledgers, signs
        self._steps[:, 3] = np.searchsorted(counted, steps, side="right")
        self._steps[:, 4:] = rows[sources]

    def run(self, leaves: Floats, scratch: Floats, onto: Floats | None = None) -> Floats:
        """The results, added `onto` others if given. `scratch` has at least `rows` rows."""
        scratch[: len(leaves)] = leaves.reshape(len(leaves), -1)
        results = np.zeros((self._results, *leaves.shape[1:])) if onto is None else onto
        flat, maps = results.reshape(self._results, -1), self._ledgers.stacked()
        run_steps(scratch, flat, self._steps, maps, self._targets, self._shares)
        return results


def _merged(links: Ints, weights: Floats) -> tuple[Ints, Ints, Floats]:
    """Each different (link, result that it counts in), sorted by link, with its total weight."""
    rows, columns = links.shape
    # Sorting numbers that carry their own index is several times faster than an argsort.
    keys = np.sort(links * links.size + np.arange(links.size).reshape(links.shape), axis=None)
    pairs = keys // columns
    starts = np.flatnonzero(np.diff(pairs, prepend=-1))
    totals = np.add.reduceat(weights[keys - pairs * columns], starts)
    return pairs[starts] // rows, pairs[starts] % rows, totals


def _distinct(parts: list[Ints]) -> Ints:
    every = np.sort(np.concatenate(parts))
    return np.compress(np.diff(every, prepend=-1) != 0, every)


def _needed_choices(graph: Graph, links: Ints) -> list[Ints]:
    """The choices that these links depend on: their nodes, their signs and their options."""
    needed = np.zeros(graph.nodes, bool)
    needed[links >> LEDGER_BITS] = True
    none = np.zeros((0, WIDTH), np.int64)
    parts = [(none[:, 0], none[:, 0], none)]
    for block in reversed(graph.blocks):
        wanted = np.flatnonzero(needed[block.first : block.first + len(block.options)])
        options = block.options[wanted]
        parts.append((block.first + wanted, np.full(len(wanted), -1 if block.seat else 1), options))
        needed[options >> LEDGER_BITS] = True
    return [np.concatenate(column) for column in zip(*reversed(parts), strict=True)]
