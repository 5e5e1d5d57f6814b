"""The dice that a game can ask for."""

from cad.part import Filament, Part, Recipe
from cad.printer import Printer
from rules.core.errors import RingsideError

SIDES = (4, 6, 8, 10, 12, 20)


def die_part(sides: int, count: int, printer: Printer) -> Part:
    if sides not in SIDES:
        raise RingsideError(
            f"there is no d{sides}; choose from {', '.join(f'd{n}' for n in SIDES)}"
        )
    return Part(
        f"d{sides}{printer.tag(clearance=False)}", f"d{sides}", count, Filament.ANY, printer.room,
        Recipe("cad.dice.numbered:die", sides, printer.nozzle),
        "Rub a crayon into the dice's numbers. Printed dice are not precision dice.", engraved=True,
    )  # fmt: skip
