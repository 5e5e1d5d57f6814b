"""Wounds of any sort, from cuts to disgrace: what they cost, and how time mends them."""

from collections.abc import Collection
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.heroquest.ratings import percent
from rules.heroquest.results import Level, NamedInt
from rules.heroquest.tally import Line

IMPAIRED_PERCENT = 10
INJURED_PERCENT = 50
DAYS_IMPAIRED = 7


class Health(NamedInt):
    HEALTHY = 0
    HURT = 1
    IMPAIRED = 2
    INJURED = 3
    DYING = 4
    DEAD = 5


EFFECTS = {
    Health.HEALTHY: "no penalty",
    Health.HURT: "−1",
    Health.IMPAIRED: f"−{IMPAIRED_PERCENT}%",
    Health.INJURED: f"−{INJURED_PERCENT}%",
    Health.DYING: "cannot act",
    Health.DEAD: "out of the story",
}


class Care(IntEnum):
    """What can mend a wound, weakest first."""

    MUNDANE = 0
    MINOR_MAGIC = 1
    MAJOR_MAGIC = 2
    TIME = 3

    def __str__(self) -> str:
        return ("mundane healing", "minor magic", "major magic", "time")[self]


class Wound(Struct, frozen=True, omit_defaults=True):
    health: Health
    cause: str = ""
    scope: tuple[str, ...] = ()  # the tags or abilities that it hinders; see `penalties`
    ap: int | None = None  # the final AP, if it came from an extended contest
    days: int = 0  # of rest so far
    stable: bool = False
    needs: Care = Care.MUNDANE  # the weakest care that can still help
    tried: tuple[Care, ...] = ()  # care that has done all that it can, until a day has passed


Wounds = tuple[Wound, ...]


def consequence(level: Level) -> Health:
    """What a contest that ends at this level does to a contestant."""
    return Health(max(0, -level))


def worst(wounds: Wounds) -> Health:
    return max((wound.health for wound in wounds), default=Health.HEALTHY)


def penalties(
    wounds: Wounds, rating: int, labels: Collection[str], personal: bool = True
) -> tuple[Line, ...]:
    """What wounds take off an ability. `labels` are its name and tags, for a wound's scope.

    One that is not `personal`, such as wealth, suffers only from a wound whose scope has it.
    """
    felt = [w.health for w in wounds if (set(w.scope) & set(labels) if w.scope else personal)]
    lines = []
    if any(health >= Health.INJURED for health in felt):
        lines.append(Line(f"Injured, {INJURED_PERCENT}%", -percent(rating, INJURED_PERCENT)))
    elif share := IMPAIRED_PERCENT * felt.count(Health.IMPAIRED):
        lines.append(Line(f"Impaired, {share}%", -percent(rating, share)))
    if hurts := felt.count(Health.HURT):
        lines.append(Line("Hurt" if hurts == 1 else f"{hurts} hurts", -hurts))
    return tuple(lines)


def after_days(wounds: Wounds, days: int) -> Wounds:
    """A day of rest mends one hurt, and a week mends an impairment. The dying do not mend."""
    wounds = tuple(replace(wound, tried=()) for wound in wounds)
    if worst(wounds) >= Health.DYING:
        return wounds
    left, hurts = [], 0
    for wound in wounds:
        if wound.health is Health.HURT:
            hurts += 1
            if hurts > days:
                left.append(wound)
        elif wound.health is not Health.IMPAIRED:
            left.append(wound)
        elif wound.days + days < DAYS_IMPAIRED:
            left.append(replace(wound, days=wound.days + days))
    return tuple(left)


def after_an_adventure_of_rest(wounds: Wounds) -> Wounds:
    return wounds if worst(wounds) >= Health.DYING else ()
