"""The parts list, as text and as JSON: what to print, how many, and what it takes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from textwrap import fill

from cad.colour.legend import CHANGE_MINUTES, PURGED, in_words
from cad.part import Filament, Swap
from cad.plates import swaps
from cad.plates.plate import Plate
from cad.plates.slicer import INFILL, Cost, layer_height
from game.kits.colour import file_of
from game.kits.credit import LICENCE_FILE
from game.kits.listing import ListedPart, Listing, quote
from rules.core.errors import RingsideError
from rules.core.phrases import counted, listed

_WIDTH = 96


def duration(minutes: float) -> str:
    hours, rest = divmod(max(1, round(minutes)), 60)
    return f"{hours} h {rest:02} min" if hours else f"{rest} min"


def weight(grams: float) -> str:
    return f"{grams:.1f} g" if grams < 9.95 else f"{grams:,.0f} g"


def few(names: Sequence[str]) -> str:
    return listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} others"])


def summary(listing: Listing) -> str:
    """Hours and grams, for each group and in all."""
    rows = []
    for optional, name, total in (
        (False, "In all", listing.needed),
        (True, "Optional, in all", listing.optional),
    ):
        lines = [line for line in listing.lines if line.optional == optional]
        groups = dict.fromkeys(line.group for line in lines)
        for group in groups:
            pieces = sum(line.part.count for line in lines if line.group is group)
            label = group.capitalize() + " (optional)" * optional
            rows.append((label, counted(pieces, "piece"), *_figures(listing.of_group(group))))
        if len(groups) > 1:
            pieces = sum(line.part.count for line in lines)
            rows.append((name, counted(pieces, "piece"), *_figures(total)))
    return "\n".join([listing.kit.title, *[""] * bool(rows), *_table(rows, "<>>>")])


def parts_list(listing: Listing) -> str:
    kit = listing.kit
    needed = [line for line in listing.lines if not line.optional]
    optional = [line for line in listing.lines if line.optional]
    paper = [f"{document.file}: {document.title}." for document in kit.documents]
    sections = {
        "Plastic": _parts(needed),
        "Optional plastic": _parts(optional),
        "Plates": _plates(listing),
        "Painted files": _painted(listing),
        "Two colours from one extruder": _swaps(listing),
        "Printing": _wrapped([*_settings(listing), *_lighter(listing)]),
        "Guides": _wrapped(f"{guide.file}: {guide.title}." for guide in listing.guides),
        "Paper": _wrapped([*paper, "Print at 100% (actual size)."] if paper else []),
        **{heading: _wrapped(paragraphs) for heading, paragraphs in kit.advice.items()},
        "Using the parts": _wrapped(_purposes(listing.lines)),
        "Notes": _wrapped(f"{notice}." for notice in listing.notices),
        "Licence and credit": _wrapped(
            [f"Ringside's work is under the MIT licence, and your own stays yours: {LICENCE_FILE}."]
        ),
    }
    blocks = ["\n".join([name.upper(), *lines]) for name, lines in sections.items() if lines]
    return "\n\n".join([summary(listing), *blocks]) + "\n"


def parts_data(listing: Listing) -> dict[str, object]:
    """The listing as JSON. The hours and grams of a part or a plate are for one copy."""
    nozzle = listing.kit.order.printer.nozzle
    parts = [
        {"file": line.part.file, "title": line.part.title, "count": line.part.count}
        | {"group": line.group, "optional": line.optional, "colour": _colour(line.part.filament)}
        | ({"supports": True} if line.part.supported else {})
        | ({"resin": True} if line.part.resin else {})
        | _swap_data(line.swap, nozzle)
        | _painted_data(line)
        | {"size": line.size and [round(side, 2) for side in line.size], **_data(line.each)}
        for line in listing.lines
    ]
    plates = [
        {"file": plate.file, "count": plate.copies, "colour": _colour(plate.filament)}
        | {"parts": {part.file: count for part, count in plate.contents.items()}}
        | _swap_data(plate.swap, nozzle)
        | _data(listing.of_plate(plate))
        for plate in listing.plates
    ]
    filaments = {
        file_of(line.part): [asdict(spool) for spool in line.legend.spools]
        for line in listing.lines
        if line.legend
    }
    return {
        "title": listing.kit.title,
        "game": listing.kit.order.game,
        **_data(listing.needed),
        "groups": {line.group: _data(listing.of_group(line.group)) for line in listing.lines},
        "parts": parts,
        "plates": plates,
        **({"filaments": filaments} if listing.kit.order.colours else {}),
        "paper": [document.file for document in listing.kit.documents],
        "guides": [guide.file for guide in listing.guides],
        "files": listing.files,
        "notices": listing.notices,
    }


def _data(cost: Cost) -> dict[str, object]:
    hours, grams = round(cost.minutes / 60, 3), round(cost.grams, 2)
    return {"hours": hours, "grams": grams, "estimated": not cost.sliced}


def _painted_data(line: ListedPart) -> dict[str, object]:
    if not line.legend:
        return {}
    changes, added = line.legend.changes, _data(line.legend.waste)
    return {"painted": {"file": file_of(line.part), "changes": changes, "added": added}}


def _swap_data(swap: Swap | None, nozzle: float) -> dict[str, object]:
    if not swap:
        return {}
    layer, colour = swaps.first_layer(swap, nozzle), _colour(swap.filament)
    told = {"colours": swap.colours} if swap.colours else {}
    return {"swap": {"height": swap.height, "layer": layer, "filament": colour, **told}}


def _colour(filament: Filament) -> str:
    return filament.name.lower()


def _figures(cost: Cost) -> tuple[str, str]:
    if not cost.minutes:
        return "in resin", ""
    about = "" if cost.sliced else "~"
    return about + duration(cost.minutes), about + weight(cost.grams)


def _parts(lines: Sequence[ListedPart]) -> list[str]:
    rows = [("Count", "File", "Size (mm)", "Each", "", "Colour", "Part")]
    for line in lines:
        part, size = line.part, " x ".join(f"{side:.0f}" for side in line.size or ())
        colour = _colour(part.filament)
        rows.append((str(part.count), part.file, size, *_figures(line.each), colour, part.title))
    if not any(line.size for line in lines):
        return _table([row[:2] + row[3:] for row in rows], "><>><<") if lines else []
    return _table(rows, "><<>><<")


def _plates(listing: Listing) -> list[str]:
    nozzle = listing.kit.order.printer.nozzle
    rows = [("Count", "File", "Each", "", "Swap", "On it")] * bool(listing.plates)
    for plate in listing.plates:
        figures = _figures(listing.of_plate(plate))
        swap = "none"
        if plate.swap:
            swap = f"{_colour(plate.swap.filament)}, layer {swaps.first_layer(plate.swap, nozzle)}"
        rows.append((str(plate.copies), plate.file, *figures, swap, _contents(plate)))
    if not any(plate.swap for plate in listing.plates):
        return _table([row[:4] + row[5:] for row in rows], "><>><")
    return _table(rows, "><>><<")


def _painted(listing: Listing) -> list[str]:
    legends = {line.part: line.legend for line in listing.lines if line.legend}
    if not legends:
        return []
    rows = [("File", "Changes", "They add", "", "Filaments, by slot")]
    for part, each in legends.items():
        cost = (f"~{each.changes}", *_figures(each.waste)) if each.changes else ("none", "", "")
        rows.append((file_of(part), *cost, in_words(each.spools)))
    spools = Counter(spool.name for each in legends.values() for spool in each.spools)
    advice = [
        "A painted file takes the place of its STL, on a printer that changes filament by itself. "
        "Give the slicer at least as many filaments as the file has slots, and then open it. It "
        "names slots and not colours, so load them as listed; the picture beside it shows both.",
        f"The changes add to the times and weights above, at {CHANGE_MINUTES:g} min and {PURGED} "
        "mm³ of waste each, as with one nozzle. A printer with several wastes far less. Copies on "
        "one plate share their changes.",
    ]
    if not listing.kit.order.spools:
        advice.append(
            f"The filaments, most used first: {listed([name for name, _ in spools.most_common()])}."
            " To load one set for every part, name your spools with --spool."
        )
    return [*_table(rows, "<>>><"), *_wrapped(advice)]


def _swaps(listing: Listing) -> list[str]:
    nozzle = listing.kit.order.printer.nozzle
    stems: dict[tuple[Filament, Swap], list[str]] = {}
    for line in listing.lines:
        if line.swap:
            stems.setdefault((line.part.filament, line.swap), []).append(line.part.stem)
    if not stems:
        return []
    rows = [("Start in", "Swap to", "Above", "Layer", "Parts")]
    for (first, swap), names in stems.items():
        where = f"{swap.height:g} mm", str(swaps.first_layer(swap, nozzle))
        what = f"{few(names)}: {swap.colours}"
        rows.append((_colour(first), _colour(swap.filament), *where, what))
    advice = (
        "One swap of filament colours all that is above its height. The layer is the first in the "
        f"new colour, if every layer is {layer_height(nozzle):g} mm. A plate holds its swap as a "
        "colour change (M600) for PrusaSlicer: see that the preview shows it, and in any other "
        "slicer add it yourself. --one-colour makes plates with no swaps."
    )
    return [*_table(rows, "<<>><"), *_wrapped([advice])]


def _contents(plate: Plate) -> str:
    return few([f"{n} x " * (n > 1) + part.stem for part, n in plate.contents.items()])


def _settings(listing: Listing) -> list[str]:
    if not (lines := [line for line in listing.lines if not line.part.resin]):
        return []
    printer = listing.kit.order.printer
    supports = "need no supports"
    if supported := [line.part.file for line in lines if line.part.supported]:
        supports = f"supports are needed only for {listed(supported)}"
    settings = (
        f"Print the plates, or else the STLs. All lie as they should, and {supports}: "
        f"{printer.width:g} x {printer.depth:g} mm bed, {printer.nozzle:g} mm nozzle, "
        f"{layer_height(printer.nozzle):g} mm layers, {INFILL} infill. One colour will do. "
        "Let the bed cool before you lift a part."
    )
    sources = {
        True: "Times and weights with no ~ are PrusaSlicer's, for PLA at its default speeds.",
        False: "~ marks an estimate, for PLA at PrusaSlicer's default speeds. "
        "Where PrusaSlicer is installed, --slice gives its own figures.",
    }
    return [settings, *(sources[each] for each in {line.each.sliced for line in lines})]


def _lighter(listing: Listing) -> list[str]:
    try:
        light = quote(listing.kit.lighter()) if listing.kit.lighter else None
    except RingsideError:  # they are cut up differently, and may not fit the bed
        light = None
    if not light:
        return []
    group = light.lines[0].group
    usual, thin = listing.of_group(group), light.of_group(group)
    saved = Cost(usual.minutes - thin.minutes, usual.grams - thin.grams)
    return [
        f"--light makes the {group} thin and open: {' and '.join(_figures(thin))}, "
        f"which saves {' and '.join(_figures(saved))}."
    ] * (saved.minutes > 1)


def _purposes(lines: Sequence[ListedPart]) -> list[str]:
    files: dict[str, list[str]] = {}
    for line in lines:
        files.setdefault(line.part.purpose, []).append(line.part.stem)
    return [f"{few(stems)}: {purpose}" for purpose, stems in files.items() if purpose]


def _wrapped(paragraphs: Iterable[str]) -> list[str]:
    return [
        fill(each, _WIDTH, subsequent_indent="  ", break_on_hyphens=False) for each in paragraphs
    ]


def _table(rows: Sequence[Sequence[str]], aligns: str) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            f"{cell:{align}{width}}" for cell, align, width in zip(row, aligns, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
