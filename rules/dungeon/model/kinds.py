"""A kind is a type of monster, trap, treasure or hero, as its file describes it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NoReturn, get_args

from msgspec import Struct

from rules.core.errors import RingsideError
from rules.core.user_files.fields import Group

Role = Literal["hero", "monster", "bystander", "trap", "treasure", "key", "scenery", "spell"]
ROLES: tuple[Role, ...] = get_args(Role)
THEMES = ("caves", "crypt", "castle", "sewers", "ice", "volcano", "jungle")
# A room or an adventure can have these too, but no dungeon is generated in them.
OUTDOORS = ("village", "forest", "shore", "sands")
ROOM_THEMES = (*THEMES, "house", *OUTDOORS)


class Kind(Struct, frozen=True):
    """`traits` are the keys that belong to its game, as plain data: see `Ruleset.fields`."""

    name: str
    role: Role = "monster"
    flavor: str = ""
    look: dict[str, str] = {}
    haunts: tuple[str, ...] = ()  # the themes that it suits; with none, it suits them all
    traits: dict[str, Any] = {}
    picture: str = ""  # the path of its own portrait, for its card

    def suits(self, theme: str) -> bool:
        return not self.haunts or theme in self.haunts


Kinds = Mapping[str, Kind]  # by name

KEY = Kind("Key", "key", "It opens a locked door somewhere in this dungeon.", {"like": "key"})


def unsupported_role(cause: str) -> Group[Any]:
    """The fields of a role that a game does not have: any such kind is refused."""

    def refuse() -> NoReturn:
        raise RingsideError(cause, "kind")

    return Group(refuse)


def of_role(kinds: Kinds, role: Role) -> list[Kind]:
    return [kind for kind in kinds.values() if kind.role == role]


def suited_to(among: Sequence[Kind], theme: str | None) -> list[Kind]:
    """Those that suit the theme, or all of them if none does or there is no theme."""
    return [kind for kind in among if theme is None or kind.suits(theme)] or list(among)
