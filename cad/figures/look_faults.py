"""The looks in an adventure that make no figure. The rules carry a look, but cannot check it."""

from collections.abc import Iterator, Mapping

from cad.figures.dungeon import look_of
from rules.core.errors import RingsideError
from rules.dungeon.checking.fault import Fault
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.model.kinds import Kinds


def look_faults(adventure: Adventure, stock: Kinds) -> Iterator[Fault]:
    for index, kind in enumerate(adventure.kinds):
        yield from _faults(kind.name, kind.look, ("kinds", index))
    kinds = adventure.kinds_with(stock)
    for number, room in adventure.rooms.items():
        for index, thing in enumerate(room.things):
            if thing.look and thing.kind in kinds:
                words = kinds[thing.kind].look | thing.look
                yield from _faults(thing.kind, words, ("rooms", number, "things", index))


def _faults(name: str, words: Mapping[str, str], path: KeyPath) -> Iterator[Fault]:
    try:
        look_of(name, words)
    except RingsideError as error:
        plain = f"{name} has a look that cannot be drawn. Click to mend it."
        for fault in (each.without("look") for each in error.every):
            yield Fault(f"{name}: look: {fault}", (*path, "look", fault.key), plain=plain)
