"""A rating is one integer: 13 is `13`, 25 is `5M`, 40 is `20M` and 53 is `13M2`."""

import re
import unicodedata

from rules.core.errors import RingsideError, quoted

MASTERY = 20
MOST_MASTERIES = 12
HIGHEST = MASTERY * (MOST_MASTERIES + 1)

DEFAULT_ABILITY = 6
DEFAULT_RESISTANCE = 14

_WRITTEN = re.compile(r"([0-9]{1,9}) ?(?:([MW]) ?([0-9]{1,9})?)?")


def read_rating(text: str) -> int:
    """`13`, `5M` or `13M2`. W reads as M, and a plain number past 20 wraps: 25 is `5M`."""
    written = _WRITTEN.fullmatch(unicodedata.normalize("NFKC", text).strip().upper())
    if not written:
        raise _not_a_rating(text, "write a number from 1 to 20, then any masteries: 13, 5M, 13M2")
    number, count = int(written[1]), int(written[3] or 1) if written[2] else 0
    rating = number + MASTERY * count
    if rating > HIGHEST:
        raise _not_a_rating(text, f"the highest is {write_rating(HIGHEST)}")
    if written[2] and not count:
        raise _not_a_rating(text, "with no masteries, leave the M out")
    if rating == 0:
        raise _not_a_rating(text, "the lowest is 1")
    if count and not 1 <= number <= MASTERY:
        advice = f"the number before the M runs from 1 to 20; did you mean {write_rating(rating)}?"
        raise _not_a_rating(text, advice)
    return rating


def _not_a_rating(text: str, advice: str) -> RingsideError:
    return RingsideError(f"{quoted(text)} is not a rating: {advice}")


def write_rating(rating: int) -> str:
    """A rating as players write it. A target number of 0 or less is written plainly."""
    count = masteries(rating)
    if not count:
        return write_number(rating)
    return f"{to_roll(rating)}M{count if count > 1 else ''}"


def write_number(number: int) -> str:
    return str(number).replace("-", "−")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def to_roll(rating: int) -> int:
    """The number to roll at or under, with the masteries set aside."""
    return (rating - 1) % MASTERY + 1


def masteries(rating: int) -> int:
    return max(0, (rating - 1) // MASTERY)


def half(amount: int) -> int:
    """Half of an amount, rounded up."""
    return (amount + 1) // 2


def percent(amount: int, share: int) -> int:
    """`share` percent of an amount. A half rounds up, which `round` would not do."""
    return (amount * share + 50) // 100


def tenth(rating: int) -> int:
    """A tenth, rounded: the size of an automatic augment or of a flaw's penalty."""
    return percent(rating, 10)
