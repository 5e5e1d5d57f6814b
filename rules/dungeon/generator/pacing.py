"""What each room is for, and where the keys lie."""

from collections.abc import Collection, Sequence
from itertools import cycle

from rules.core.dice import Dice
from rules.dungeon.generator.digging import Chamber, depths
from rules.dungeon.generator.layout import Layout
from rules.dungeon.ruleset import Purpose


def purposes(dice: Dice, layout: Layout, in_order: Sequence[Chamber]) -> dict[Chamber, Purpose]:
    """Half of all rooms are fights, the finale among them, with the breathers spread between."""
    found: dict[Chamber, Purpose] = dict.fromkeys(layout.vaults, "treasure")
    found |= {layout.entrance: "quiet", layout.finale: "finale"}
    halls = [chamber for chamber in in_order if chamber not in found]
    fights = min(len(halls), max(1, len(in_order) // 2 - 1))
    breathers: list[Purpose] = ["trap", "quiet" if layout.vaults else "treasure"]
    breathers = [*dice.shuffled(breathers), "treasure" if layout.vaults else "quiet"]
    breather, owed = cycle(breathers), dice.between(len(halls) // 2, max(0, len(halls) - 1))
    for hall in halls:
        fight, owed = divmod(owed + fights, len(halls))
        found[hall] = "fight" if fight else next(breather)
    return found


def hiding_place(
    dice: Dice,
    layout: Layout,
    locked: Chamber,
    dark: Collection[Chamber],
    used: Collection[Chamber],
) -> Chamber:
    """A hall for a key: off the straight way to its lock if any is, so that it pays to explore."""
    from_stairs, from_lock = depths(layout.entrance), depths(locked)
    straight = from_stairs[locked]

    def fitness(hall: Chamber) -> tuple[bool, int, int, float]:
        detour = from_stairs[hall] + from_lock[hall] - straight
        return hall not in dark, min(detour, 2), min(from_stairs[hall], 2), dice.fraction()

    return max((hall for hall in layout.halls if hall not in used), key=fitness)
