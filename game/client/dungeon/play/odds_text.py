"""Exact odds, worded to be read at a glance."""

import re
from collections.abc import Sequence
from fractions import Fraction

from rules.dungeon.delve.odds import Chance
from rules.dungeon.model.events import Tone

MOST_NAMED = 9
_NUMBERED = re.compile(r"(\D*)([0-9]{1,6})(\D*)")


def percent(share: Fraction) -> str:
    """Only what is certain reads 100%, and nothing that can happen reads 0%."""
    if share in (0, 1) or 0.01 <= share <= 0.99:
        return f"{float(share):.0%}"
    return "<1%" if share < 0.01 else ">99%"


def good_chance(chances: Sequence[Chance]) -> str:
    """The chance of a good outcome as a percentage, or "" if it is certain or impossible."""
    good = sum((chance.share for chance in chances if chance.tone == "good"), Fraction())
    return percent(good) if 0 < good < 1 else ""


def grouped(chances: Sequence[Chance]) -> list[Chance]:
    """Merge the outcomes into at most MOST_NAMED.

    Those that differ only in a number become a range, as `1–5 damage`. If there are still too many,
    the least likely become "Other".
    """
    runs: dict[tuple[Tone, str, str], list[tuple[int, Fraction]]] = {}
    for chance in chances:
        found = _NUMBERED.fullmatch(chance.label)
        before, number, after = found.groups() if found else (chance.label, -1, "")
        runs.setdefault((chance.tone, before, after), []).append((int(number), chance.share))
    step = 1
    while step < len(chances) and sum(-(-len(run) // step) for run in runs.values()) > MOST_NAMED:
        step += 1
    named = []
    for (tone, before, after), run in runs.items():
        run.sort()
        for start in range(0, len(run), step):
            numbers, shares = zip(*run[start : start + step], strict=True)
            ends = dict.fromkeys(str(n) for n in (numbers[0], numbers[-1]) if n >= 0)
            named.append(Chance(f"{before}{'–'.join(ends)}{after}", tone, sum(shares, Fraction())))
    if len(named) <= MOST_NAMED:
        return named
    likely = sorted(named, key=lambda chance: -chance.share)[: MOST_NAMED - 1]
    rest = Chance("Other", "plain", 1 - sum((chance.share for chance in likely), Fraction()))
    return [*(chance for chance in named if chance in likely), rest]
