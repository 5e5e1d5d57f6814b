"""Lists and numbers as English words."""

import re
from collections.abc import Sequence
from itertools import takewhile

_POINTERS = ("the", "a", "an", "some", "my", "your", "his", "her", "our", "their")
_OWNER = re.compile(r".+(['’]s|s['’])", re.IGNORECASE)


def listed(names: Sequence[str], joiner: str = "and") -> str:
    """`A, B and C`."""
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def signed(change: int, unit: str) -> str:
    return f"{'−' if change < 0 else '+'}{abs(change)} {unit}"


def the(name: str) -> str:
    """`the Rope`, but `The Last Bun`, `a bun` and `Granny Tuck’s Umbrella` as they are."""
    first, *rest = name.split(" ")
    # An owner after a small word, as in `Jar of Granny’s Jam`, does not own the whole.
    opening = first, *takewhile(lambda word: not word.islower(), rest)
    owned = any(map(_OWNER.fullmatch, opening[: len(rest)]))
    return name if owned or first.casefold() in _POINTERS else f"the {name}"
