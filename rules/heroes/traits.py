"""What can be changed about a monster."""

from rules.core.keys import Keys
from rules.dungeon.kinds import Kind, Kinds
from rules.dungeon.traits import Form, Sections, widening
from rules.heroes.fighting import duel_chance
from rules.heroes.reading import read_sheet
from rules.heroes.sheet import FIRST_SKILL, GODHOOD, MAX_COINS, MONSTER_DIE, die


def traits(kind: Kind, kinds: Kinds) -> Sections:
    form, sheet = Form(kind), read_sheet("monster", Keys(kind.traits))
    chance = float(duel_chance(FIRST_SKILL, sheet.skill or 1))
    rolls = (
        f"It fights with a d{die(sheet.skill)}. A new hero slays it {chance:.0%} of the time."
        if sheet.skill
        else f"A d{MONSTER_DIE} gives it a new SKILL each time that it is met."
    )
    return {
        "Numbers": [
            form.number("skill", "SKILL", rolls, range(1, GODHOOD), sheet.skill or None, "Rolled"),
            form.number(
                "coins", "Coins", "For whoever slays it.", widening(0, MAX_COINS), sheet.coins
            ),
        ]
    }
