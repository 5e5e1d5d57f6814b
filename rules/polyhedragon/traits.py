"""What can be changed about a monster."""

from msgspec.structs import replace

from rules.core.keys import Keys
from rules.dungeon.kinds import Kind, Kinds
from rules.dungeon.traits import Form, Sections, widening
from rules.polyhedragon.behaviours import BEHAVIOURS, Behaviour
from rules.polyhedragon.decider import face_of
from rules.polyhedragon.reading import (
    LONGEST_HINT,
    LONGEST_SPEECH,
    MOST_BEHAVIOURS,
    MOST_HP,
    MOST_PER_HERO,
    read_sheet,
)
from rules.polyhedragon.sheet import DUNGEON_DIE


def traits(kind: Kind, kinds: Kinds) -> Sections:
    spelled = {key.replace("behaviors", "behaviours"): v for key, v in kind.traits.items()}
    form, sheet = Form(replace(kind, traits=spelled)), read_sheet("monster", Keys(kind.traits))
    behaviours = {name: _meaning(each) for name, each in BEHAVIOURS.items()}
    faces: dict[object, str] = {n: str(n or "Never") for n in range(DUNGEON_DIE + 1)}
    hp = "What it can take. If rolled, it differs each time."
    return {
        "Fighting": [
            form.pick(
                "behaviours",
                "Behaviours",
                "How it acts, and what gets round it.",
                behaviours,
                MOST_BEHAVIOURS,
            ),
            form.number("hp", "HP", hp, widening(1, MOST_HP), sheet.hp or None, "Rolled"),
            form.number(
                "hp_per_hero",
                "HP for each hero",
                "More for a larger party.",
                range(MOST_PER_HERO + 1),
                sheet.per_hero,
            ),
            form.flag("boss", "Boss", "Stubborn: no one trick finishes it."),
            form.flag("ambush", "Ambush", "It lies in wait, and goes first."),
            form.flag("loot", "Treasure", "It leaves a treasure when it is overcome."),
        ],
        "Meeting it": [
            form.scale(
                "decider",
                "Dungeon Decider",
                "The roll of the d20 that brings it on.",
                faces,
                face_of(kind),
            ),
            form.words("says", "It says", "When the party meets it.", LONGEST_SPEECH),
            form.words("hint", "Hint", "A clue to its weakness, for the players.", LONGEST_HINT),
        ],
    }


def _meaning(behaviour: Behaviour) -> str:
    ways = ", ".join(dict.fromkeys(weakness.ploy for weakness in behaviour.weaknesses))
    return " ".join(filter(None, [behaviour.text, ways and f"Weak against: {ways}."]))
