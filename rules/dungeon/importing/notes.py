"""Making what a map's notes speak of: furniture, what is in it, people, and keys for locks."""

import re
from collections.abc import Iterator, Sequence

from rules.dungeon.importing.drawing import DrawnMap
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.furniture import fixture_of, furniture

# Furniture is also known by its own name.
_OTHER_WORDS = {
    "Crate": "chest|strongbox|trunk|box|coffer|casket",
    "Cupboard": "locker|cabinet",
    "Sacks": "basket|sack|bag|pouch|backpack",
    "Pedestal": "trophy case|display case|plinth",
    "Bone Heap": "corpse|remains|skeleton|body|bones",
    "Broken Heap": "rubble|debris",
    "Fountain": "pool|basin",
    "Notice": "sign|writing|graffiti|inscription",
    "Portrait": "fresco|painting|mural",
    "Banner": "tapestry",
    "Tall Mirror": "mirror",
    "Statue": "stuffed \\w+|idol|petrified",
    "Lit Fireplace": "fire in a fireplace",
    "Bookcase": "bookshelf|bookshelves",
}
_LOOT = re.compile(r"\b(gold|gems|coins?|treasure|magic|contain\w*|holds?|hides|hidden)\b")
_PERSON = re.compile(
    r"^an? (?:[\w-]+ ){0,2}?(?:human|elf|dwarf|halfling|gnome|child|friend|druid|wizard|mage|bard"
    r"|knight|priest|cleric|monk|merchant|ranger|rogue|thief|warrior|artificer|adventurer)\b"
)
_KEY, _KEYHOLE = re.compile(r"\bkey\b"), re.compile(r"\bkeyholes?\b")
_WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def furniture_in(note: str, inside: Sequence[str] = ()) -> Thing | None:
    """The first piece that it names, which can be searched if anything is `inside`."""
    patterns = {name: re.escape(name) for name in furniture()}
    patterns |= {name: f"{name}|{words}" for name, words in _OTHER_WORDS.items()}
    found = [
        (match.start(), -len(match[0]), name)
        for name, pattern in patterns.items()
        if (match := re.search(rf"(?i)\b({pattern})\b", note))
    ]
    if not found:
        return None
    name = min(found)[2]
    fixture = fixture_of(furniture()[name], {})
    assert fixture
    can = list(dict.fromkeys([*fixture.can, "search"]))
    return Thing(name, traits={"can": can, "inside": list(inside)} if inside else {})


def has_loot(note: str) -> bool:
    return bool(_LOOT.search(note.casefold()))


def has_key(note: str) -> bool:
    return bool(_KEY.search(note.casefold()))


def person_in(note: str) -> str:
    """Who it begins with, as a name: `Brash Druid`. Empty if it is about no one who is alive."""
    found = _PERSON.match(note.casefold())
    if not found or re.search("stuffed|dead|petrified", found[0]):
        return ""
    return found[0].split(" ", 1)[1].title()


def locked_doors(
    drawn: DrawnMap, notes: Sequence[tuple[Square, str]]
) -> Iterator[tuple[int, Square]]:
    """For each note on a keyhole, its room and the shut door there that lies the way it says."""
    for square, note in notes:
        if _KEYHOLE.search(note.casefold()):
            room, (x, y) = drawn.room_near(square), drawn.square(square)
            way = next((way for word, way in _WAYS.items() if word in note.casefold()), (0, 0))
            ahead = x + 10 * way[0], y + 10 * way[1]
            shut = [door for door in drawn.grid.doors_of(room) if drawn.grid.doors[door] == "shut"]
            if shut:
                yield room, min(shut, key=lambda door: distance(door, ahead))
