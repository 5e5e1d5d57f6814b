"""How the Lab lays out a monster's fields, with a row for the die of each of its skills."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.core.text import plain_name
from rules.core.user_files.keys import Keys
from rules.dungeon.model.kinds import Kind, Kinds, of_role
from rules.dungeon.model.lab_rows import PickRow, Row, RowMaker, Sections, StepRow, Traits
from rules.patrol.content.field_types import Skills
from rules.patrol.content.fields import MONSTER, SKILL_LISTS, SKILLS, spell_of
from rules.patrol.die_sizes import D4, D6, LARGEST
from rules.patrol.magic.catalogue import EFFECTS
from rules.patrol.sheet import Skill, Sort

MOST_OF_A_SORT = 4
_FLAT = (1, 2, 3)  # Hurts that need no roll
_DIE_HELP: dict[Sort, str] = {
    "weapon": "The Hurts that it deals.",
    "missile": "The Hurts that it deals.",
    "armor": "The Hurts that it stops.",
    "spell": "The strength of the spell.",
}


def lab_rows(kind: Kind, kinds: Kinds) -> Sections:
    maker, skills = RowMaker(MONSTER, kind.traits), SKILLS.read(Keys(kind.traits))
    arms = {field.sort: _skill_rows(maker, field, skills, kinds) for field in SKILL_LISTS}
    numbers = ("health", "defense", "warrior", "rogue", "mage", "speed", "extra_health")
    return maker.sections(
        {
            "Numbers": maker.rows(*numbers),
            "Attacks": [*arms["weapon"], *arms["missile"]],
            "Armor & spells": [*arms["armor"], *arms["spell"]],
            "Ways": maker.rows("tactics", "powers", "asleep", "ambush", "coins", "says"),
        }
    )


def _skill_rows(maker: RowMaker, field: Skills, skills: Sequence[Skill], kinds: Kinds) -> list[Row]:
    """A row that picks the monster's skills of one sort, and a row for the die of each."""
    sort = field.sort
    own = {skill.name: skill for skill in skills if skill.sort == sort}

    def put(changed: Iterable[Skill]) -> Traits:
        """All four lists are written anew, since a bow may have stood among the weapons."""
        every = (*(skill for skill in skills if skill.sort != sort), *changed)
        return maker.changed({each.key: each.write(every) for each in SKILL_LISTS})

    def having(names: Sequence[str]) -> Traits:
        return put(own.get(name) or Skill(sort, plain_name(name), D6) for name in names)

    def die_row(skill: Skill) -> StepRow:
        flats = () if sort == "spell" else sorted({*_FLAT, skill.flat} - {0})
        steps = [replace(skill, size=D4, flat=flat) for flat in flats]
        steps += [replace(skill, size=size, flat=0) for size in range(D4, LARGEST + 1)]

        def step_to(at: int) -> Traits:
            return put((own | {skill.name: steps[at]}).values())

        shown = [step.die for step in steps]
        id = f"{field.key}-{list(own).index(skill.name) + 1}"
        return StepRow(id, skill.label, _DIE_HELP[sort], shown, steps.index(skill), step_to)

    options = _known(sort, kinds)
    options |= {name: "" for name in own if name not in options}
    most, free = max(MOST_OF_A_SORT, len(own)), sort != "spell"
    pick = PickRow(
        field.key, field.label, str(field.help), options, list(own), having, 0, most, free
    )
    return [pick, *map(die_row, own.values())]


def _known(sort: Sort, kinds: Kinds) -> dict[str, str]:
    """The spells that have effects, with their texts; or the arms that any monster has."""
    if sort == "spell":
        spells = {kind.name: spell_of(kind).magic.effects for kind in of_role(kinds, "spell")}
        return {
            name: " ".join(EFFECTS[each].text for each in effects)
            for name, effects in spells.items()
            if effects
        }
    every = (s for kind in of_role(kinds, "monster") for s in SKILLS.read(Keys(kind.traits)))
    return dict.fromkeys(sorted(skill.name for skill in every if skill.sort == sort), "")
