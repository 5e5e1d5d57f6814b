"""`ringside printer`: the saved printers, and the options that override them for one run."""

import re
from collections.abc import Container, Mapping
from dataclasses import replace
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.arguments import Force, Json
from game.cli.console import notice, print_json, progress
from rules.core.errors import RingsideError, located, quoted
from rules.core.storage.saves import set_aside

if TYPE_CHECKING:
    from cad.printer import Printer
    from cad.printers import Printers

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
Named = Annotated[
    str | None,
    typer.Option("--printer", metavar="NAME", help="Another of your printers, or a preset."),
]


def chosen_printer(
    name: str | None, bed: str | None, nozzle: float | None, clearance: float | None
) -> "Printer":
    """The printer of this name, or the one in use, with any of these settings for its own."""
    printers = _saved()
    with located("--printer"):
        printer = printers.printer if name is None else printers.named(name)
    return _changed(printer, bed, nozzle, clearance)


def _saved() -> "Printers":
    from cad.printers import load_printers

    try:
        return load_printers()
    except RingsideError as error:
        cause = f"{error.cause}; `ringside printer --reset` starts afresh"
        raise RingsideError(cause, *error.where) from error


def _changed(
    printer: "Printer", bed: str | None, nozzle: float | None, clearance: float | None
) -> "Printer":
    width, depth = (printer.width, printer.depth) if bed is None else _read_bed(bed)
    nozzle = printer.nozzle if nozzle is None else nozzle
    clearance = printer.clearance if clearance is None else clearance
    return replace(printer, width=width, depth=depth, nozzle=nozzle, clearance=clearance)


def _read_bed(text: str) -> tuple[float, float]:
    """Reads a bed's width and depth. A third number, its height, is ignored."""
    with located("--bed"):
        sides = read_sides(text, range(1, 4), "180 or 250x210")
    return sides[0], sides[:2][-1]


def read_sides(text: str, counts: Container[int], example: str) -> list[float]:
    """Reads millimetres with an x between them, as makers write sizes."""
    sides = re.split(r"[x×*]", "".join(text.casefold().split()).removesuffix("mm"))
    numbers = all(re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", side) for side in sides)
    if len(sides) not in counts or not numbers:
        raise RingsideError(f"write millimetres, as in {example}, not {quoted(text)}")
    return [*map(float, sides)]


def printer(
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="Use this printer. A new name adds one."),
    ] = None,
    preset: Annotated[
        str | None, typer.Option("--preset", metavar="MODEL", help="Take this model's bed.")
    ] = None,
    bed: Bed = None,
    nozzle: Nozzle = None,
    clearance: Clearance = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the usual settings.")] = False,
    remove: Annotated[
        str | None, typer.Option("--remove", metavar="NAME", help="Forget this printer.")
    ] = None,
    listed: Annotated[bool, typer.Option("--list", help="List the presets too.")] = False,
    fit_test: Annotated[
        Path | None,
        typer.Option("--fit-test", metavar="DIR", help="Make a piece that finds your clearance."),
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Show or save your 3D printers' beds, nozzles and clearances, or make the fit test."""
    from cad import printers as stored
    from cad.printer import Printer

    unusable = reset and _is_unusable()
    printers = stored.Printers() if unusable else _saved()
    if remove is not None:
        with located("--remove"):
            printers = printers.without(remove)
    if name is not None:
        with located("--name"):
            printers = printers.using(name)
    chosen = Printer() if reset else printers.printer
    if preset is not None:
        with located("--preset"):
            model = stored.preset(preset)
        chosen = replace(chosen, width=model.width, depth=model.depth)
    printers = printers.changed(_changed(chosen, bed, nozzle, clearance))
    parts = _make_fit_test(printers.printer, fit_test, force) if fit_test else ""
    if unusable:
        notice(f"The file that would not open is kept as {set_aside(stored.printer_file())}")
    if reset or {name, preset, bed, nozzle, clearance, remove} != {None}:
        stored.save_printers(printers)
        notice(f"Saved in {stored.printer_file()}")
    presets = stored.PRESETS if listed else {}
    if as_json:
        print_json(_data(printers, presets))
    else:
        print(_text(printers, presets) + parts, end="")


def _is_unusable() -> bool:
    try:
        _saved()
    except RingsideError:
        return True
    return False


def _make_fit_test(printer: "Printer", folder: Path, force: bool) -> str:
    """Returns its parts list."""
    from game.kits import build
    from game.kits.fit_test import fit_test_kit
    from game.kits.parts_list import parts_list

    with progress() as report:
        listing = build(fit_test_kit(printer), folder, force, report)
    notice(f"The files are in {folder}")
    return "\n" + parts_list(listing)


def _data(printers: "Printers", presets: Mapping[str, "Printer"]) -> dict[str, object]:
    def each(name: str, it: "Printer") -> dict[str, object]:
        bed = [it.width, it.depth]
        return {"name": name, "bed": bed, "nozzle": it.nozzle, "clearance": it.clearance}

    data = each(printers.in_use, printers.printer)
    data["printers"] = [*starmap(each, printers.by_name.items())]
    return data | ({"presets": [*starmap(each, presets.items())]} if presets else {})


def _text(printers: "Printers", presets: Mapping[str, "Printer"]) -> str:
    chosen = printers.printer
    lines = [
        f"Printer    {printers.in_use}",
        f"Bed        {chosen.width:g} x {chosen.depth:g} mm",
        f"Nozzle     {chosen.nozzle:g} mm",
        f"Clearance  {chosen.clearance:g} mm",
    ]
    others = {name: it for name, it in printers.by_name.items() if name != printers.in_use}
    for heading, group in (("Your other printers", others), ("Presets", presets)):
        lines += ["", heading] * bool(group)
        lines += (f"  {name:<26} {it.width:g} x {it.depth:g} mm" for name, it in group.items())
    return "\n".join(lines) + "\n"
