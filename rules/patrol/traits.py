"""What can be changed about a monster."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from rules.core.keys import Keys
from rules.core.text import plain_name
from rules.dungeon.kinds import Kind, Kinds, of_role
from rules.dungeon.traits import Form, Pick, Scale, Sections, Trait, Written, widening
from rules.patrol.effects import EFFECTS
from rules.patrol.ladder import D4, D6, LARGEST, written
from rules.patrol.reading import (
    MAX_DEFENSE,
    MAX_EXTRA_HEALTH,
    MAX_SPEECH,
    MAX_SPEED,
    SKILL_KEYS,
    read_sheet,
    skills,
    spell_of,
)
from rules.patrol.sheet import MAX_HEALTH, POWERS, TACTICS, Sheet, Skill, Sort

MOST_OF_A_SORT = 4
MOST_COINS = 1000
_DICE: dict[object, str] = {written(size): written(size) for size in range(D4, LARGEST + 1)}
_FLAT = (1, 2, 3)  # Hurts that need no roll
# What each sort of skill is called, what it is for, and what its die does.
_SORTS: dict[Sort, tuple[str, str, str]] = {
    "weapon": ("Weapons", "For close fighting.", "The Hurts that it deals."),
    "missile": ("Missiles", "For shooting from afar.", "The Hurts that it deals."),
    "armor": ("Armor", "It soaks up Hurts.", "The Hurts that it stops."),
    "spell": ("Spells", "Cast with its Mage die.", "The strength of the spell."),
}


def traits(kind: Kind, kinds: Kinds) -> Sections:
    form, sheet = Form(kind), read_sheet("monster", Keys(kind.traits))
    arms = {sort: _Arms(form, sheet, sort).traits(kinds) for sort in _SORTS}
    tactics = Pick(
        "Tactics", TACTICS[sheet.tactics], TACTICS, [sheet.tactics],
        lambda chosen: form.put("tactics", chosen[0]), least=1,
    )  # fmt: skip
    return {
        "Numbers": [
            form.number(
                "health",
                "Health",
                "The Hurts that it can take.",
                widening(1, MAX_HEALTH),
                sheet.most_health,
            ),
            form.number(
                "defense",
                "Defense",
                "The roll that hits it. At 0 it is always hit.",
                range(MAX_DEFENSE + 1),
                sheet.defense,
            ),
            form.scale(
                "warrior", "Warrior", "Its die to hit, up close.", _DICE, written(sheet.warrior)
            ),
            form.scale("rogue", "Rogue", "Its die to shoot.", _DICE, written(sheet.rogue)),
            form.scale("mage", "Mage", "Its die to cast spells.", _DICE, written(sheet.mage)),
            form.number("speed", "Speed", "Squares to a turn.", range(MAX_SPEED + 1), sheet.speed),
            form.number(
                "extra_health",
                "Extra Health",
                "More for each hero after the first.",
                widening(0, MAX_EXTRA_HEALTH),
                sheet.extra_health,
            ),
        ],
        "Attacks": [*arms["weapon"], *arms["missile"]],
        "Armor & spells": [*arms["armor"], *arms["spell"]],
        "Ways": [
            tactics,
            form.pick("powers", "Powers", "What makes it special.", POWERS, len(POWERS)),
            form.flag("asleep", "Asleep", "It is dozing when the party comes."),
            form.flag("ambush", "Ambush", "It hides until the party walks in."),
            form.number("coins", "Coins", "What it carries.", widening(0, MOST_COINS), sheet.coins),
            form.words("says", "It says", "When a hero talks to it.", MAX_SPEECH),
        ],
    }


class _Arms:
    """A monster's skills of one sort: which it has, and the die of each."""

    def __init__(self, form: Form, sheet: Sheet, sort: Sort) -> None:
        self._form, self._all, self._sort = form, sheet.skills, sort
        self._own = {skill.name: skill for skill in sheet.skills if skill.sort == sort}

    def traits(self, kinds: Kinds) -> list[Trait]:
        label, meaning, _ = _SORTS[self._sort]
        options = self._known(kinds)
        options |= {name: "" for name in self._own if name not in options}
        most, free = max(MOST_OF_A_SORT, len(self._own)), self._sort != "spell"
        pick = Pick(label, meaning, options, list(self._own), self._having, 0, most, free)
        return [pick, *map(self._die, self._own.values())]

    def _known(self, kinds: Kinds) -> dict[str, str]:
        if self._sort == "spell":
            spells = {kind.name: spell_of(kind).magic.effects for kind in of_role(kinds, "spell")}
            return {name: _effects(effects) for name, effects in spells.items() if effects}
        every = (s for kind in of_role(kinds, "monster") for s in skills(Keys(kind.traits)))
        return dict.fromkeys(sorted(skill.name for skill in every if skill.sort == self._sort), "")

    def _having(self, names: Sequence[str]) -> Written:
        new = partial(Skill, self._sort, size=D6)
        return self._with([self._own.get(name) or new(plain_name(name)) for name in names])

    def _die(self, skill: Skill) -> Scale:
        flats = () if self._sort == "spell" else sorted({*_FLAT, skill.flat} - {0})
        steps = [replace(skill, size=D4, flat=flat) for flat in flats]
        steps += [replace(skill, size=size, flat=0) for size in range(D4, LARGEST + 1)]

        def put(at: int) -> Written:
            return self._with(list((self._own | {skill.name: steps[at]}).values()))

        shown = [_amount(step) for step in steps]
        return Scale(skill.label, _SORTS[self._sort][2], shown, steps.index(skill), put)

    def _with(self, own: list[Skill]) -> Written:
        """All four lists are written anew, since a bow may have stood among the weapons."""
        every = [*(skill for skill in self._all if skill.sort != self._sort), *own]
        lists = {
            key: [f"{skill.name} {_amount(skill)}" for skill in every if skill.sort == sort] or None
            for key, sort in SKILL_KEYS.items()
        }
        return self._form.put_all(lists)


def _amount(skill: Skill) -> str:
    return str(skill.flat or written(skill.size))


def _effects(names: Sequence[str]) -> str:
    return " ".join(EFFECTS[name].text for name in names)
