"""A ten-minute print that finds a printer's clearance."""

from cad.part import Filament, Part, Recipe
from cad.printer import Printer

TRIALS = (0.1, 0.15, 0.2, 0.25, 0.3, 0.4)

_READING = (
    "Press the key's tail down into each socket of the gauge. Take the smallest number that it "
    "enters and leaves without force, and save that as the clearance: 25 means 0.25 mm."
)


def fit_test_parts(printer: Printer) -> tuple[Part, Part]:
    """The gauge and its key."""
    tag = printer.tag(clearance=False)
    gauge, key = (
        Part(
            f"fit-{word}{tag}", f"Fit test: the {word}", 1, Filament.ANY, printer.room,
            Recipe(f"cad.gauge:{word}", *arguments), _READING,
        )
        for word, arguments in (("gauge", (TRIALS, printer.nozzle)), ("key", ()))
    )  # fmt: skip
    return gauge, key
