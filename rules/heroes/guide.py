"""The rules in brief."""

from collections.abc import Iterator

from rules.dungeon.model.descriptions import CardContent, topic
from rules.heroes.describing import TRAP_RULE, level_written
from rules.heroes.fighting import Fight
from rules.heroes.sheet import (
    CHART,
    DEAD,
    FIRST_SKILL,
    GODHOOD,
    MONSTER_DIE,
    POWER_SECONDS,
    POWERS,
)


def guide() -> Iterator[CardContent]:
    yield topic(
        "getting-ready",
        "Getting ready",
        "Take any hero’s card, for they all play alike. Write down your SKILL. It is your only "
        "number, and it says which die you roll.",
        "An old man in a tavern asks whether you will go. If you say no, that is the end.",
        "In the dark, each hero lights 3 squares all round.",
    )
    rows = [("SKILL", "Die", "Level"), (str(DEAD), "–", "Dead")]
    for (sides, least), beyond in zip(CHART.items(), [*CHART.values(), GODHOOD][1:], strict=True):
        levels = f"{level_written(least)} to {level_written(beyond - 1)}"
        rows.append((f"{least} to {beyond - 1}", f"d{sides}", levels))
    rows.append((str(GODHOOD), "–", "A god"))
    chart = [
        f"Heroes start at {FIRST_SKILL}. When SKILL changes, so does the die. Monsters use the "
        "same chart.",
        "A hero who dies or becomes a god leaves the game. While any hero stands, their player "
        "brings in a new one at the next room.",
    ]
    yield topic("skill-chart", "The SKILL chart", *chart, table=rows)
    yield topic(
        "fighting",
        "Fighting",
        "One hero steps up to one monster, until one of them is dead or the party retreats.",
        Fight.text,
        "Each monster slain, and each gold coin, is 1 more SKILL at once. The slayer takes a "
        "monster’s coins, and the party shares out loose ones.",
        f"A monster with no SKILL of its own rolls a d{MONSTER_DIE} for it.",
    )
    yield topic(
        "traps-and-power-ups",
        "Traps and power-ups",
        f"A trap fires once, and no search finds it. {TRAP_RULE}",
        f"A power-up lasts {POWER_SECONDS} seconds of real time.",
        *(f"{power.label}: {power.text}" for power in POWERS.values()),
        "Anything else? The answer is your SKILL.",
    )
