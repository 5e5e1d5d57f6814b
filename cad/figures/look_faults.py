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
            error = error.without("look")
            key = "kinds", index, "look", error.key
            plain = f"{kind.name} has a look that cannot be drawn. Click to mend it."
            yield Fault(f"{kind.name}: look: {error}", key, plain=plain)
