"""Die sizes as numbers: d4 is 1, d12 is 5, d12+d4 is 6, and so on."""

import math
from typing import Annotated

from msgspec import Meta

from rules.core.errors import RingsideError, quoted

Size = Annotated[int, Meta(ge=0, le=200)]  # the limits are for what is read from a save

SIDES = (4, 6, 8, 10, 12)
D4, D6, D8, D10, D12 = range(1, 6)
LARGEST = 20  # that training or a file may reach: four d12s

EASY, NORMAL, HARD, VERY_DIFFICULT = 2, 4, 6, 8
DIFFICULTIES = {"easy": EASY, "normal": NORMAL, "hard": HARD, "very difficult": VERY_DIFFICULT}


def dice(size: Size) -> tuple[int, ...]:
    """The sides of each die, the largest first."""
    twelves, rest = divmod(size - 1, len(SIDES))
    return (*[SIDES[-1]] * twelves, SIDES[rest])


def shifted(size: Size, by: int) -> Size:
    """A size changed by some steps, but at least a d4. Add up all changes before calling it."""
    return max(D4, size + by)


def written(size: Size) -> str:
    return "+".join(f"d{sides}" for sides in dice(size))


def read_size(value: object) -> Size:
    text = "".join(str(value).casefold().split()).removeprefix("1")
    for size in range(D4, LARGEST + 1):
        if written(size) == text:
            return size
    raise RingsideError(
        f"must be d4, d6, d8, d10, d12, or d12s and one more as in d12+d4, not {quoted(value)}"
    )


def difficulty_name(target: int) -> str:
    return next((word for word, n in DIFFICULTIES.items() if n == target), "target").title()


def difficulty(target: int) -> str:
    """`Easy (2)`."""
    return f"{difficulty_name(target)} ({target})"


def chance(sides: tuple[int, ...], target: int) -> float:
    """The chance that the best of some dice meets a target number."""
    return 1 - math.prod(min(1, max(0, target - 1) / each) for each in sides)


def average(size: Size) -> float:
    """The average total of its dice."""
    return sum(sides + 1 for sides in dice(size)) / 2
