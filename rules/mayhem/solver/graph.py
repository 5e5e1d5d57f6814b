"""A graph of choices, built whole arrays at a time, in which equal choices become one node.

A link is one integer: a node, and the ledger of token changes on the way to it. The first nodes
are leaves, one for each position, whose values are given when the graph is run.
"""

from dataclasses import dataclass

import numpy as np

from rules.core.errors import RingsideError
from rules.mayhem.solver.kernels import WIDTH, intern_choices
from rules.mayhem.solver.ledgers import Ints, Ledgers

LEDGER_BITS = 20
LEDGER_MASK = (1 << LEDGER_BITS) - 1
MAX_CHOICES = 1_000_000
TOO_MANY = (
    "a fight of these two holds so many choices that they are too many to solve; "
    "give them fewer or shorter steps, or less Health"
)


@dataclass(frozen=True)
class Choices:
    """Nodes from `first` on, a row of `options` each, at which `seat` picks a link."""

    first: int
    seat: int
    options: Ints


class Graph:
    def __init__(self, ledgers: Ledgers, leaves: int) -> None:
        self.ledgers = ledgers
        self.leaves = leaves
        self.nodes = leaves
        self.blocks: list[Choices] = []

    def leaf_links(self) -> Ints:
        return np.arange(self.leaves) << LEDGER_BITS

    def after_change(self, links: Ints, first: Ints | int, second: Ints | int) -> Ints:
        """These links, reached after the two seats' tokens change by so much."""
        old = links & LEDGER_MASK
        least = int(np.min(first)), int(np.min(second))
        shape = (np.max(first) - least[0] + 1, np.max(second) - least[1] + 1, old.max() + 1)
        cases = ((first - least[0]) * shape[1] + second - least[1]) * shape[2] + old
        new = np.zeros(shape, np.int64)
        new.ravel()[cases] = 1
        for one, other, ledger in np.argwhere(new).tolist():
            new[one, other, ledger] = self.ledgers.prefixed(
                one + least[0], other + least[1], ledger
            )
        linked: Ints = links - old + new.ravel()[cases]
        return linked

    def choice(self, seat: int, options: Ints) -> Ints:
        """Links to where `seat` picks along the first axis of `options`."""
        while len(options) > 1:
            groups = -(-len(options) // WIDTH)
            padded = np.minimum(np.arange(groups * WIDTH), len(options) - 1)
            columns = options.take(padded.reshape(groups, WIDTH).T, axis=0).reshape(WIDTH, -1)
            links, new = intern_choices(columns, self.nodes << LEDGER_BITS, 1 << LEDGER_BITS)
            self.blocks.append(Choices(self.nodes, seat, new.copy()))
            self.nodes += len(new)
            if self.nodes > MAX_CHOICES:
                raise RingsideError(TOO_MANY)
            options = links.reshape(groups, *options.shape[1:])
        return options.reshape(options.shape[1:])
