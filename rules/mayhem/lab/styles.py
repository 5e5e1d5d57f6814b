"""Ways of fighting, and a first draft of a monster in each."""

from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.mayhem.effects import Effect, Heal, Pull, Push, Recoil, Spin, Step, Swap, Throw
from rules.mayhem.faces import Face
from rules.mayhem.monster import SIDES, Monster


@dataclass(frozen=True)
class Trick:
    """What a style adds to one of `faces`: an effect, or else DAM on the blue die."""

    chart: str
    faces: tuple[int, ...]
    effect: Effect | None = None
    first: bool = False


@dataclass(frozen=True)
class Style:
    """Ranges include both ends. A draft has the `signature` and one or two of the `extras`."""

    blurb: str
    health: tuple[int, int]
    moves: tuple[int, ...]
    top_dam: tuple[int, int]
    top_def: tuple[int, int]
    ranged_faces: tuple[int, int]
    signature: tuple[Trick, ...]
    extras: tuple[Trick, ...]
    least_def: int = 0


_LUNGE = Trick("offense", (2, 3, 4, 5), Step(), first=True)
_HOOK = Trick("offense", (2, 3, 4), Pull(), first=True)
_FEINT = Trick("offense", (3, 4, 5, 6), Spin(), first=True)
_SHOVE = Trick("offense", (3, 4, 5), Push())
_LAUNCH = Trick("offense", (5, 6), Push(2))
_TOSS = Trick("offense", (5, 6), Throw())
_TWIRL = Trick("offense", (3, 4, 5), Spin())
_SWITCH = Trick("offense", (3, 4, 5), Swap())
_DASH = Trick("offense", (3, 4, 5), Step())
_DRAIN = Trick("offense", (5, 6), Heal())
_OVERDO = Trick("offense", (6,), Recoil())
_SLIP = Trick("defense", (3, 4, 5), Step())
_MEND = Trick("defense", (4, 5, 6), Heal())
_SPIKES = Trick("defense", (3, 4, 5, 6))

STYLES = {
    "brute": Style(
        "big, and hits hard up close",
        health=(9, 11),
        moves=(2, 3, 3),
        top_dam=(4, 5),
        top_def=(2, 3),
        ranged_faces=(0, 2),
        signature=(_SHOVE,),
        extras=(_LUNGE, _LAUNCH, _OVERDO, _TOSS),
    ),
    "skirmisher": Style(
        "quick and frail; hits and runs",
        health=(6, 8),
        moves=(4,),
        top_dam=(4, 5),
        top_def=(3, 4),
        ranged_faces=(0, 2),
        signature=(_DASH,),
        extras=(_SLIP, _SWITCH, _LUNGE, _TWIRL),
    ),
    "sniper": Style(
        "shoots from across the ring",
        health=(7, 9),
        moves=(3,),
        top_dam=(4, 5),
        top_def=(2, 3),
        ranged_faces=(4, 6),
        signature=(),
        extras=(_SHOVE, _SLIP, _OVERDO, _TWIRL),
    ),
    "trickster": Style(
        "never where you left it",
        health=(7, 9),
        moves=(3, 3, 4),
        top_dam=(3, 4),
        top_def=(2, 4),
        ranged_faces=(1, 3),
        signature=(_FEINT, _SWITCH),
        extras=(_SLIP, _TWIRL, _HOOK),
    ),
    "tank": Style(
        "slow, and very hard to hurt",
        health=(7, 9),
        moves=(2,),
        top_dam=(4, 5),
        top_def=(3, 4),
        ranged_faces=(2, 3),
        signature=(_LUNGE,),
        extras=(_SPIKES, _SHOVE, _MEND),
        least_def=1,
    ),
    "grappler": Style(
        "drags you in and throws you out",
        health=(7, 9),
        moves=(3,),
        top_dam=(3, 5),
        top_def=(2, 3),
        ranged_faces=(0, 1),
        signature=(_HOOK, _TOSS),
        extras=(_HOOK, _TWIRL, _SWITCH, _SHOVE),
    ),
    "berserker": Style(
        "hits so hard that it hurts itself",
        health=(9, 11),
        moves=(3,),
        top_dam=(5, 6),
        top_def=(2, 3),
        ranged_faces=(0, 2),
        signature=(_OVERDO,),
        extras=(_LUNGE, _SHOVE, _SPIKES),
    ),
    "leech": Style(
        "wins back the hearts that it loses",
        health=(7, 9),
        moves=(3, 3, 4),
        top_dam=(4, 5),
        top_def=(2, 3),
        ranged_faces=(1, 3),
        signature=(_DRAIN,),
        extras=(_HOOK, _SWITCH, _TWIRL, _SPIKES),
    ),
}


def draft(style: Style, dice: Dice) -> Monster:
    """A nameless monster of this style, not yet balanced."""
    dams = _rising(dice.between(1, 2), dice.between(*style.top_dam), dice)
    shots = dice.shuffled(range(SIDES))[: dice.between(*style.ranged_faces)]
    defenses = _rising(style.least_def, dice.between(*style.top_def), dice)
    charts = {
        "offense": [Face(ranged=n) if at in shots else Face(dam=n) for at, n in enumerate(dams)],
        "defense": [Face(defense=n) for n in defenses],
    }
    for trick in (*style.signature, *dice.shuffled(style.extras)[: dice.between(1, 2)]):
        chart = charts[trick.chart]
        if free := [number - 1 for number in trick.faces if _takes(chart[number - 1], trick)]:
            at = dice.pick(free)
            chart[at] = _with(chart[at], trick)
    health, move = dice.between(*style.health), dice.pick(style.moves)
    return Monster("Draft", health, move, tuple(charts["offense"]), tuple(charts["defense"]))


def _rising(low: int, high: int, dice: Dice) -> list[int]:
    """Roughly even steps from `low` to `high`."""
    middle = (low + (high - low) * at / SIDES + dice.fraction() for at in range(1, SIDES - 1))
    return sorted([low, *(min(high, int(number)) for number in middle), high])


def _takes(face: Face, trick: Trick) -> bool:
    return not face.effects and len(face.numbers()) == 1


def _with(face: Face, trick: Trick) -> Face:
    if trick.effect is None:
        return replace(face, dam=1)
    if trick.first:
        # Closing in is for blows: a shot would have reached anyway.
        return Face(dam=face.dam + face.ranged, before=(trick.effect,))
    return replace(face, after=(trick.effect,))
