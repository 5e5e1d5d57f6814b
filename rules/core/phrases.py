"""Lists and numbers as English words."""

from collections.abc import Sequence


def listed(names: Sequence[str], joiner: str = "and") -> str:
    """`A, B and C`."""
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def signed(change: int, unit: str) -> str:
    return f"{'−' if change < 0 else '+'}{abs(change)} {unit}"


def the(name: str) -> str:
    """`the Rope`, but `The Last Bun` and `a bun` as they are."""
    first = name.partition(" ")[0].casefold()
    return name if first in ("the", "a", "an", "some") else f"the {name}"
