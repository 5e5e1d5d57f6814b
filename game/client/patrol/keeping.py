"""A made hero becomes one of the user's own files, and so one of the ready-made heroes."""

from pathlib import Path

from game.client.names import checked_name
from rules.core.errors import RingsideError, quoted
from rules.core.files import write_file
from rules.dungeon import library
from rules.dungeon.kinds import Kind, Kinds
from rules.patrol.heroes import Draft, kind_of, objection
from rules.patrol.ruleset import RULES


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
