"""The rules in brief."""

from collections.abc import Iterator

from rules.core.options import fills_gap
from rules.dungeon.model.descriptions import CardContent, topic
from rules.heroes.describing import TRAP_RULE, level_written
from rules.heroes.fighting import Fight
from rules.heroes.options import NEWCOMERS, RETREAT
from rules.heroes.sheet import (
    CHART,
    DEAD,
    FIRST_SKILL,
    GODHOOD,
    MONSTER_DIE,
    POWER_SECONDS,
    POWERS,
    die,
)


def guide() -> Iterator[CardContent]:
    yield topic(
        "getting-ready",
        "Getting ready",
        "Take any hero’s card, for they all play alike. Write down your SKILL. It is your only "
        "number, and it says which die you roll.",
        "An old man in a tavern may ask whether you will go. If you say no, that is the end.",
        fills_gap("In the dark, each hero lights 3 squares all round."),
    )
    rows = [("SKILL", "Die", "Level"), (str(DEAD), "–", "Dead")]
    for (sides, least), beyond in zip(CHART.items(), [*CHART.values(), GODHOOD][1:], strict=True):
        levels = f"{level_written(least)} to {level_written(beyond - 1)}"
        rows.append((f"{least} to {beyond - 1}", f"d{sides}", levels))
    rows.append((str(GODHOOD), "–", "A god"))
    chart = [
        f"Heroes start at {FIRST_SKILL}. When SKILL changes, so does the die. Monsters use the "
        "same chart. A hero who dies or becomes a god leaves the game.",
        fills_gap(f"SKILL 1 rolls a d{die(1)}, and {DEAD} is dead."),
        NEWCOMERS.marked,
    ]
    yield topic("skill-chart", "The SKILL chart", *chart, table=rows)
    yield topic(
        "fighting",
        "Fighting",
        "One hero steps up to one monster. They are duelling until one of them is dead.",
        Fight.text,
        "Each monster slain, and each gold coin, is 1 more SKILL at once. The slayer takes a "
        "monster’s coins.",
        f"A monster with no SKILL of its own rolls a d{MONSTER_DIE} for it.",
        fills_gap("The party picks who steps up, and shares out loose coins."),
        RETREAT.marked,
    )
    yield topic(
        "traps-and-power-ups",
        "Traps and power-ups",
        f"A trap: {TRAP_RULE}",
        *(f"{power.label}: {power.text}" for power in POWERS.values()),
        fills_gap(
            "A trap fires once, and no search finds it. "
            f"A power-up lasts {POWER_SECONDS} seconds of real time."
        ),
        "Anything else? The answer is your SKILL.",
    )
