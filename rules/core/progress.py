"""The callback through which slow work reports its progress."""

from collections.abc import Callable

# Called with a label such as "Playing", the number of steps done and the total.
Report = Callable[[str, int, int], None]


def unreported(doing: str, done: int, total: int) -> None:
    """A Report for when nobody is watching."""
