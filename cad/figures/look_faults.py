"""The looks in an adventure that make no figure. The rules carry a look, but cannot check it."""

from collections.abc import Iterator

from cad.figures.dungeon import look_of
from rules.core.errors import RingsideError
from rules.dungeon.checking.fault import Fault
from rules.dungeon.model.adventure import Adventure


def look_faults(adventure: Adventure) -> Iterator[Fault]:
    for index, kind in enumerate(adventure.kinds):
        try:
            look_of(kind.name, kind.look)
        except RingsideError as error:
            plain = f"{kind.name} has a look that cannot be drawn. Click to mend it."
            for fault in (each.without("look") for each in error.every):
                key = "kinds", index, "look", fault.key
                yield Fault(f"{kind.name}: look: {fault}", key, plain=plain)
