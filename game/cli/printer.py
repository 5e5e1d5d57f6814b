"""`ringside printer`: the saved printer, and the options that override it for one run."""

import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.arguments import Force, Json
from game.cli.console import notice, print_json, progress
from rules.core.errors import RingsideError, quoted

if TYPE_CHECKING:
    from cad.printer import Printer

Bed = Annotated[
    str | None, typer.Option("--bed", metavar="MM[xMM]", help="The bed's size, as in 250x210.")
]
Nozzle = Annotated[
    float | None, typer.Option("--nozzle", metavar="MM", help="The nozzle's width, 0.2 to 0.6.")
]
Clearance = Annotated[
    float | None,
    typer.Option(
        "--clearance", metavar="MM", help="The play on each side of a joint, 0.05 to 0.5."
    ),
]


def chosen_printer(
    bed: str | None, nozzle: float | None, clearance: float | None, afresh: bool = False
) -> "Printer":
    """The saved printer, with any of these in place of its own."""
    from cad.printer import Printer, load_printer

    try:
        printer = Printer() if afresh else load_printer()
    except RingsideError as error:
        cause = f"{error.cause}; `ringside printer --reset` starts afresh"
        raise RingsideError(cause, *error.where) from error
    width, depth = (printer.width, printer.depth) if bed is None else _read_bed(bed)
    nozzle = printer.nozzle if nozzle is None else nozzle
    clearance = printer.clearance if clearance is None else clearance
    return replace(printer, width=width, depth=depth, nozzle=nozzle, clearance=clearance)


def _read_bed(text: str) -> tuple[float, float]:
    """Reads a bed's width and depth. A third number, its height, is ignored."""
    sides = re.split(r"[x×*]", "".join(text.casefold().split()).removesuffix("mm"))
    if len(sides) > 3 or not all(re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", side) for side in sides):
        raise RingsideError(f"write millimetres, as in 180 or 250x210, not {quoted(text)}", "--bed")
    return float(sides[0]), float(sides[:2][-1])


def printer(
    bed: Bed = None,
    nozzle: Nozzle = None,
    clearance: Clearance = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the usual printer.")] = False,
    fit_test: Annotated[
        Path | None,
        typer.Option("--fit-test", metavar="DIR", help="Make a piece that finds your clearance."),
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Show or save your 3D printer's bed, nozzle and clearance, or make the fit test."""
    from cad.printer import printer_file, save_printer

    chosen, text = chosen_printer(bed, nozzle, clearance, afresh=reset), ""
    if fit_test:
        from game.kits import build
        from game.kits.fit_test import fit_test_kit
        from game.kits.parts_list import parts_list

        with progress() as report:
            text = "\n" + parts_list(build(fit_test_kit(chosen), fit_test, force, report))
        notice(f"The files are in {fit_test}")
    if reset or (bed, nozzle, clearance) != (None, None, None):
        save_printer(chosen)
        notice(f"Saved in {printer_file()}")
    if as_json:
        sizes = {"nozzle": chosen.nozzle, "clearance": chosen.clearance}
        print_json({"bed": [chosen.width, chosen.depth], **sizes})
    else:
        print(f"Bed        {chosen.width:g} x {chosen.depth:g} mm")
        print(f"Nozzle     {chosen.nozzle:g} mm")
        print(f"Clearance  {chosen.clearance:g} mm\n{text}", end="")
