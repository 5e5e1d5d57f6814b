"""A hero's character as a file holds it, and back again. The file is of the hero as they set out:
wounds, and all else that play brings, are kept by a party or a cast."""

from typing import Any

from msgspec.structs import replace

from rules.dungeon.model.kinds import Kind
from rules.dungeon.play.setup import piece_of
from rules.heroquest.characters.character import Character
from rules.heroquest.dungeon.fields import hero_keys
from rules.heroquest.dungeon.ruleset import RULES
from rules.heroquest.dungeon.sheet import pictured


def kind_of(hero: Character) -> Kind:
    traits: dict[str, Any] = {"hero_points": hero.hero_points} | hero_keys(hero)
    return Kind(hero.name, "hero", hero.about, hero.figure, (), traits)


def hero_of(kind: Kind) -> Character:
    """Raises RingsideError."""
    return replace(pictured(piece_of(RULES, kind)), like="")
