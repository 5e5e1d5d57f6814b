"""How long work says how far it has come."""

from collections.abc import Callable

# Told how many steps are done, and how many there are.
Progress = Callable[[int, int], None]

# The same, after what is being done.
Report = Callable[[str, int, int], None]


def unreported(doing: str, done: int, total: int) -> None:
    """A Report for when nobody is watching."""
