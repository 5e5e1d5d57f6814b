"""A made hero becomes one of the user's own files, and so one of the ready-made heroes."""

from pathlib import Path

from game.client.names import checked_name
from rules.core.errors import RingsideError, quoted
from rules.core.files import write_file
from rules.dungeon import library
from rules.dungeon.kinds import Kind, Kinds
from rules.patrol.heroes import Draft, objection
from rules.patrol.ladder import written
from rules.patrol.ruleset import RULES
from rules.patrol.sheet import TALENTS

_SKILL_KEYS = {"weapon": "weapons", "missile": "missiles", "armor": "armor", "spell": "spells"}


def kind_of(draft: Draft) -> Kind:
    traits: dict[str, object] = {"race": draft.race}
    traits |= {t.lower(): written(size) for t, size in zip(TALENTS, draft.talents, strict=True)}
    for sort, key in _SKILL_KEYS.items():
        traits[key] = [f"{skill.name} {skill.die}" for skill in draft.skills if skill.sort == sort]
    traits["stuff"] = [item.name for item in draft.stuff]
    return Kind(draft.name, "hero", draft.flavor, draft.look, traits=traits)


def finished(draft: Draft, kinds: Kinds) -> Kind:
    """Raises RingsideError, with the reason, for a hero who is not legal or whose name is taken."""
    if reason := objection(draft, kinds):
        raise RingsideError(reason)
    name = checked_name(draft.name, "a hero's name")
    ready_made = library.shipped(RULES)
    for other in kinds.values():
        # A file of that name would stand in for the other throughout the game.
        same = library.saved_path(other, RULES).stem == library.saved_path(Kind(name), RULES).stem
        if same and (other.role != "hero" or other.name in ready_made):
            raise RingsideError(
                f"The name {quoted(other.name)} is taken in this game. Pick another."
            )
    return library.kind_from(library.kind_data(kind_of(draft)), RULES)


def file_of(hero: Kind) -> Path:
    return library.saved_path(hero, RULES)


def keep(hero: Kind) -> None:
    write_file(file_of(hero), library.kind_toml(hero, RULES))
