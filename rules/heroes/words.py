"""Sheets, cards and the rules in brief."""

from collections.abc import Iterator

from rules.dungeon.here import Here
from rules.dungeon.state import Piece
from rules.dungeon.words import Gauge, Leaf, Summary, counted
from rules.heroes.fighting import Fight, duel, duel_chance
from rules.heroes.sheet import (
    CHART,
    DEAD,
    FIRST_SKILL,
    GODHOOD,
    MONSTER_DIE,
    POWER_SECONDS,
    POWERS,
    TRAP_TARGET,
    TYPES,
    Sheet,
    die,
    level,
    running,
)

_TRAP = f"Whoever leads rolls their die. {TRAP_TARGET} or more avoids it; less costs 1 SKILL."
_FRAIL = "One lost roll slays it, and its SKILL never changes."
_ROLLED = f"Roll a d{MONSTER_DIE} for its SKILL when it is met."


def _level(skill: int) -> str:
    return str(level(skill)).replace("-", "−")


def _group(piece: Piece[Sheet]) -> str:
    return "Power-up" if piece.sheet.power else piece.role.capitalize()


def _facts(piece: Piece[Sheet]) -> list[str]:
    sheet = piece.sheet
    coins = counted(sheet.coins, "gold coin")
    if piece.role == "hero":
        return [
            TYPES.get(sheet.type, ""),
            *[f"This time: a {sheet.acts_as}."] * bool(sheet.acts_as),
        ]
    if piece.role == "monster":
        return [*[_ROLLED] * (not sheet.skill), _FRAIL, *[f"It has {coins}."] * bool(sheet.coins)]
    if piece.role == "bystander":
        return ["Takes no part in a fight."]
    if sheet.power:
        return [POWERS[sheet.power].text, f"It lasts {sheet.seconds} seconds of real time."]
    if sheet.coins:
        return [f"{coins}. Each gives 1 SKILL to the hero who gets it."]
    return [_TRAP] if piece.role == "trap" else []


def summary(here: Here[Sheet], piece: Piece[Sheet]) -> Summary:
    sheet, facts = piece.sheet, _facts(piece)
    if not sheet.skill:
        return Summary("Dead" if piece.role == "hero" else _group(piece), facts=facts)
    what = f"Level {_level(sheet.skill)} {sheet.type.capitalize() or piece.role}"
    conditions = [f"{power.label} {left} s" for power, left in running(sheet).items()]
    if (pair := duel(here)) and piece.id in (pair[0].id, pair[1].id):
        conditions.append("Duelling")
    if piece.side == "dungeon" and (heroes := [h for h in here.heroes() if not running(h.sheet)]):
        chances = (
            f"{hero.name} {float(duel_chance(hero.sheet.skill, sheet.skill)):.0%}"
            for hero in heroes
        )
        facts.append(f"Chance of slaying it before dying: {', '.join(chances)}.")
    gauges = [Gauge("SKILL", sheet.skill, GODHOOD)]
    return Summary(f"{what} · d{die(sheet.skill)}", gauges, conditions, facts=facts)


def card(piece: Piece[Sheet]) -> Leaf:
    sheet = piece.sheet
    stats = []
    if sheet.skill:
        stats = [
            ("SKILL", str(sheet.skill)),
            ("Die", f"d{die(sheet.skill)}"),
            ("Level", _level(sheet.skill)),
        ]
    elif piece.role == "monster":
        stats = [("SKILL", f"d{MONSTER_DIE}")]
    elif sheet.power:
        stats = [("Seconds", str(sheet.seconds))]
    text = _facts(piece)
    if piece.role == "hero":
        text.append("Gain 1 SKILL for each monster and each gold coin. Lose 1 for each wound.")
    subtitle = sheet.type.capitalize() if sheet.type.capitalize() != piece.name else ""
    return Leaf(
        _group(piece), piece.name, subtitle, stats, text, flavor=piece.flavor, look=piece.look
    )


def guide() -> Iterator[Leaf]:
    yield Leaf(
        "Rules",
        "Getting ready",
        text=[
            "Take any hero’s card, for they all play alike. Write down your SKILL. It is your only "
            "number, and it says which die you roll.",
            "An old man in a tavern asks whether you will go. If you say no, that is the end.",
            "In the dark, each hero lights 3 squares all round.",
        ],
    )
    rows = [("SKILL", "Die", "Level"), (str(DEAD), "–", "Dead")]
    for (sides, least), beyond in zip(CHART.items(), [*CHART.values(), GODHOOD][1:], strict=True):
        rows.append(
            (f"{least} to {beyond - 1}", f"d{sides}", f"{_level(least)} to {_level(beyond - 1)}")
        )
    rows.append((str(GODHOOD), "–", "A god"))
    chart = [
        f"Heroes start at {FIRST_SKILL}. When SKILL changes, so does the die. Monsters use the "
        "same chart.",
        "A hero who dies or becomes a god leaves the game. While any hero stands, their player "
        "brings in a new one at the next room.",
    ]
    yield Leaf("Rules", "The SKILL chart", text=chart, table=rows)
    yield Leaf(
        "Rules",
        "Fighting",
        text=[
            "One hero steps up to one monster, until one of them is dead or the party retreats.",
            Fight.text,
            "Each monster slain, and each gold coin, is 1 more SKILL at once. The slayer takes a "
            "monster’s coins, and the party shares out loose ones.",
            f"A monster with no SKILL of its own rolls a d{MONSTER_DIE} for it.",
        ],
    )
    yield Leaf(
        "Rules",
        "Traps and power-ups",
        text=[
            f"A trap fires once, and no search finds it. {_TRAP}",
            f"A power-up lasts {POWER_SECONDS} seconds of real time.",
            *(f"{power.label}: {power.text}" for power in POWERS.values()),
            "Anything else? The answer is your SKILL.",
        ],
    )
