"""A rough measure of fighting strength, for matching monsters to a party.

Might is the root of Hurts dealt in a turn times the blows that it takes to bring the fighter down,
so that the mights of a band add up. Two sides of equal might are an even match.
"""

from collections.abc import Sequence
from math import sqrt

from rules.patrol.basics.attacks import talent_for, weapons
from rules.patrol.basics.rolls import skill_size, talent_dice
from rules.patrol.die_sizes import D12, HARD, NORMAL, average, chance
from rules.patrol.sheet import MAX_HEALTH, Piece, Skill

USUAL_HERO = 11.0  # a ready-made one
_USUAL_BLOW, _USUAL_AIM = 10, (12,)  # the dice that a fighter must stand up to
_POWERS = {"poison": 1.2, "regrows": 1.1, "drains": 1.15, "pack": 1.08, "boss": 1.05}


def average_roll(piece: Piece, skill: Skill) -> float:
    return skill.flat or average(skill_size(piece, skill))


def let_through(piece: Piece) -> float:
    """The share of a usual blow's Hurts that get past its armor."""
    blows = range(1, _USUAL_BLOW + 1)
    stopped = sum(average_roll(piece, skill) for skill in piece.sheet.skills_of("armor"))
    spread = (0.5 * stopped, stopped, 1.5 * stopped)
    through = sum(max(0, blow - each) for blow in blows for each in spread) / len(spread)
    return max(0.1, through / sum(blows))


def hurts_per_turn(piece: Piece) -> float:
    """Its average against Defense 4. Any spell is taken to be as good as a Bolt."""
    blows = [
        sum(chance((die,), NORMAL) for die in talent_dice(piece, talent_for(s)))
        * average_roll(piece, s)
        for s in weapons(piece)
    ]
    casts = chance(talent_dice(piece, "Mage"), HARD)
    return max(blows + [casts * average_roll(piece, s) for s in piece.sheet.skills_of("spell")])


def might(piece: Piece) -> float:
    sheet = piece.sheet
    exposed = chance(_USUAL_AIM, sheet.defense) * let_through(piece)
    total = sqrt(hurts_per_turn(piece) * sheet.most_health / max(exposed, 0.02))
    for power in sheet.powers:
        total *= _POWERS.get(power, 1)
    return total


def fit(monster: Piece, wanted: float, most_health: float) -> None:
    """Give it this might by setting its Health. Where more than `most_health` would make the fight
    a slog, it gets bigger dice first."""
    sheet = monster.sheet

    def health() -> int:
        return round(sheet.most_health * (wanted / might(monster)) ** 2)

    while health() > most_health and sheet.warrior < 2 * D12:
        sheet.warrior += 1
        sheet.rogue = max(sheet.rogue, sheet.warrior)
    sheet.health = sheet.most_health = max(1, min(MAX_HEALTH // 2, health()))


def party_might(heroes: Sequence[Piece]) -> float:
    return sum(map(might, heroes))
