"""Making what a map's notes speak of: furniture, what is in it, people, and keys for locks."""

import re
from collections.abc import Iterator, Sequence

from rules.core.text import MAX_NAME
from rules.dungeon.generator.themes import Row
from rules.dungeon.importing.drawing import DrawnMap
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.furniture import fixture_of, furniture
from rules.dungeon.model.kinds import Kind

# Furniture is also known by its own name.
_OTHER_WORDS = {
    "Trunk": "chest|strongbox|coffer|casket",
    "Crate": "box",
    "Lit Campfire": "over a campfire",
    "Jam Jars": "jar",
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
# The words for people, and the likeness of each. Their pictures ship.
_LOOKS = {
    "human": "villager", "elf": "elf", "dwarf": "dwarf", "halfling": "halfling",
    "gnome": "halfling", "child": "child", "friend": "ranger", "druid": "hermit",
    "wizard": "wizard", "mage": "magician", "witch": "witch", "bard": "bard", "knight": "knight",
    "paladin": "knight", "priest": "priest", "cleric": "cleric", "monk": "priest",
    "merchant": "merchant", "ranger": "ranger", "rogue": "thief", "thief": "thief",
    "warrior": "warrior", "barbarian": "barbarian", "artificer": "scholar", "scholar": "scholar",
    "adventurer": "fighter",
}  # fmt: skip
_PERSON = re.compile(rf"^an? ((?:[\w-]+,? ){{0,2}}?({'|'.join(_LOOKS)}))\b(?!['’-])")
# Which of the generator's guests a note makes of a person. Any other is a "lodger".
_PARTS = {"hurt": "dying|wounded|injured|lying|needs help", "helper": "convinced|help you|join"}
_LEGEND = re.compile(r"legendary (\w+) ([A-Z][\w-]+)|([A-Z][\w-]+), an? legendary (\w+)")
_LEGEND_LOOKS = ("sword", "knife", "shield", "hammer", "wand", "ring", "amulet", "crown", "book")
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


def person_in(note: str) -> Row | None:
    """Who it begins with, such as `Brash Druid`, if it is about someone who is alive."""
    found = _PERSON.match(note.casefold())
    if not found or re.search("stuffed|dead|petrified", found[0]) or found[1][MAX_NAME - 8 :]:
        return None
    part = next(
        (part for part, words in _PARTS.items() if re.search(words, note.lower())), "lodger"
    )
    name = re.sub("dying|wounded|injured", "poorly", found[1]).replace(",", "").title()
    flavor = "Came down here long before you did, and knows the place a little."
    return {"name": name, "like": _LOOKS[found[2]], "flavor": flavor, "part": part}


def prize_in(story: str) -> Kind | None:
    """The legendary thing that it says is hidden here."""
    if not (found := _LEGEND.search(story)):
        return None
    what, name = found[1] or found[4], found[2] or found[3]
    look = {"like": what if what in _LEGEND_LOOKS else "chest"}
    flavor = "It is smaller than the legends say, and needs a polish."
    name = f"{what.title()} of {name}"
    return None if name[MAX_NAME:] else Kind(name, "key", flavor, look)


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
