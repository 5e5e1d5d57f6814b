"""A new kind from its name alone, and the look that some words speak of."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cad.figures.sculpting.library import COLOUR_KEYS, PROPS
from cad.figures.vocabulary.colours import COLOURS
from cad.figures.vocabulary.describing import describe
from rules.core.storage.files import slug
from rules.dungeon.drafting import own_kinds
from rules.dungeon.model.furniture import furniture
from rules.dungeon.model.kinds import Kind, Kinds, Role
from rules.dungeon.play.ruleset import Ruleset

CREATURES: tuple[Role, ...] = ("monster", "bystander")
_ANY: Mapping[Role, str] = {
    "trap": "spikes",
    "treasure": "chest",
    "key": "key",
    "scenery": "crate",
    "bystander": "villager",
    "monster": "goblin",
}


def look_from(text: str, role: Role) -> dict[str, str]:
    """The look that some words speak of. A thing, such as "a red throne", is sought among the
    furniture and props first. Empty if nothing is understood."""
    words = f"-{slug(text)}-"
    looks = {word: {"like": word} for word in PROPS}
    looks |= {slug(name): kind.look for name, kind in furniture().items()}
    named = [each for each in looks if f"-{each}-" in words and role not in CREATURES]
    if not named:
        return describe(text).words
    last = max(named, key=lambda each: (words.rindex(f"-{each}-") + len(each), len(each)))
    colours = (each for each in words.replace(f"-{last}-", "-").split("-") if each in COLOURS)
    return looks[last] | dict(zip(COLOUR_KEYS, colours, strict=False))


def first_look(name: str, role: Role) -> dict[str, str]:
    """For a new kind: what its name speaks of, or else something that suits its role."""
    return look_from(name, role) or {"like": _ANY[role]}


def new_kind(rules: Ruleset[Any], stock: Kinds, role: Role, name: str) -> Kind:
    """Scenery that looks like some furniture has that furniture's keys too."""
    kind = replace(own_kinds.plain(rules, stock, name, role), look=first_look(name, role))
    twins = (k for k in furniture().values() if k.look.get("like") == kind.look.get("like"))
    twin = next(twins, None) if role == "scenery" else None
    return replace(kind, traits=twin.traits) if twin else kind
