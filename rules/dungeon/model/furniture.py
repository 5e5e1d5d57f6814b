"""Furniture and scenery: its keys, which are the same in every game, and the kinds that ship."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

from cachetools import LRUCache
from msgspec import Struct

from assets import ASSETS
from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME, plain_name, whole_number
from rules.core.user_files.fields import Field, Flag, Group, Number, OneOf, SomeOf, Text
from rules.core.user_files.keys import Keys, as_text
from rules.dungeon.map.grid import Square
from rules.dungeon.model.kinds import Kind, Kinds

LARGEST = 4  # squares along a side
MOST_INSIDE = 10
WRECK = "Broken Heap"  # the kind that a broken thing leaves
TURNED = " (north-south)"  # ends the name of a long thing's twin, which lies the other way
# What heroes can do to a thing, and the word for a thing that it has been done to.
HANDLINGS = {
    "search": "searched",
    "use": "used",
    "push": "pushed",
    "pull": "pulled",
    "light": "lit",
    "break": "broken",
}


class Fixture(Struct, frozen=True):
    """What a piece of scenery is like, whatever the game."""

    size: Square = (1, 1)  # east and south of the piece's own square
    blocks: Literal["", "way", "sight"] = ""
    cover: bool = False
    can: tuple[str, ...] = ()  # of HANDLINGS
    inside: tuple[str, ...] = ()  # the kinds that a search or a breaking brings out
    glow: int = 0  # how many squares it lights
    leads_to: str = ""  # the name of the thing at the other end, as of a ladder
    stands: str = ""  # "wall" if it belongs against one, "flat" if it lies under the figures
    becomes: str = ""  # the kind that it turns into, when the first of `can` is done to it

    @property
    def flat(self) -> bool:
        return self.stands == "flat" and not self.blocks

    def squares(self, at: Square) -> list[Square]:
        if self.size == (1, 1):
            return [at]
        (left, top), (wide, deep) = at, self.size
        return [(left + x, top + y) for y in range(deep) for x in range(wide)]


class _Size(Field[Square]):
    written_as = list

    def parse(self, written: object) -> Square:
        if not isinstance(written, list | tuple) or len(written) != 2:
            raise RingsideError("must be its squares across and down, such as [2, 1]")
        return whole_number(written[0], 1, LARGEST), whole_number(written[1], 1, LARGEST)

    def write(self, value: Square) -> object:
        return None if value == self.default else list(value)


class _Names(Field[tuple[str, ...]]):
    written_as = list

    def parse(self, written: object) -> tuple[str, ...]:
        names = written if isinstance(written, list | tuple) else [written]
        if len(names) > MOST_INSIDE:
            raise RingsideError(f"holds at most {MOST_INSIDE} things, not {len(names)}")
        return tuple(plain_name(as_text(name)) for name in names)

    def write(self, value: tuple[str, ...]) -> object:
        return list(value) or None


_BLOCKS = {
    "": "Anyone can walk through it.",
    "way": "Nobody can stand on it.",
    "sight": "Nobody can stand on it, or see past it.",
}
_STANDS = {
    "": "It stands anywhere.",
    "wall": "It belongs against a wall.",
    "flat": "Others can stand on it, unless it blocks. Over a chasm, it is a bridge.",
}
FIXTURE = Group(
    Fixture,
    _Size("size", help="In squares, from its top left.", default=(1, 1)),
    OneOf("blocks", help="Whether heroes can walk through it, and see past it.", choices=_BLOCKS),
    Flag("cover", help="It shelters whoever stands behind it from shots."),
    SomeOf("can", help="What heroes can do to it.", choices=HANDLINGS),
    _Names("inside", help="What a search, or breaking it, brings out.", default=()),
    Number("glow", help="How many squares it lights.", high=9),
    Text("leads_to", help="The thing at the other end, as of a ladder.", longest=MAX_NAME),
    OneOf("stands", help="Where it belongs.", choices=_STANDS),
    Text(
        "becomes",
        help="What it turns into, when the first thing that heroes can do is done.",
        longest=MAX_NAME,
    ),
)
_PLAIN = Fixture()
_read: LRUCache[str, Fixture] = LRUCache(2_000)


def fixture_of(kind: Kind | None, traits: Mapping[str, Any]) -> Fixture | None:
    """That of a kind of scenery, with these traits in place of its own. It is a plain one if they
    are faulty, which `checking` reports."""
    if kind is None or kind.role != "scenery":
        return None
    written = kind.traits | dict(traits)
    if (key := repr(written)) not in _read:
        try:
            _read[key] = FIXTURE.read(Keys(written))
        except RingsideError:
            _read[key] = _PLAIN
    return _read[key]


def spoken_name(name: str) -> str:
    """As players read it: they can see which way a thing lies."""
    return name.replace(TURNED, "")


def twin_of(kind: str, kinds: Kinds) -> str:
    """The kind that is this one turned. Empty if there is none."""
    twin = kind.removesuffix(TURNED) if kind.endswith(TURNED) else kind + TURNED
    return twin if twin in kinds else ""


def is_furniture(kind: str, fixture: Fixture) -> bool:
    """Scenery that is not is a game's own curiosity, such as a talking skull."""
    return fixture != _PLAIN or (kind in furniture() and not furniture()[kind].traits)


@cache
def furniture() -> Kinds:
    """The scenery of every game. Adventures name these, so none is ever renamed or taken out."""
    tables: dict[str, Any] = {}
    for path in sorted((ASSETS / "furniture").glob("*.toml")):
        tables |= tomllib.loads(path.read_text(encoding="utf-8"))
    return {name: _kind(name, **table) for name, table in sorted(tables.items())}


def _kind(name: str, look: dict[str, str], flavor: str, **traits: Any) -> Kind:
    return Kind(name, "scenery", flavor, look, traits=traits)
