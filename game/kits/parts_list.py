"""The parts list, as text and as JSON: what to print, how many, and what it takes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from textwrap import fill

from cad.colour.legend import CHANGE_MINUTES, PURGED, in_words, waste
from cad.figures.printing.sorts import figures_among
from cad.part import Filament, Swap
from cad.plates import swaps
from cad.plates.plate import Plate
from cad.plates.slicer import INFILL, Cost, layer_height
from game.kits.colour import file_of
from game.kits.credit import LICENCE_FILE
from game.kits.foreword import foreword
from game.kits.listed_part import ListedPart
from game.kits.listing import Listing, quote
from rules.core.errors import RingsideError
from rules.core.phrases import counted, listed

_WIDTH = 96
_ONE_NOZZLE = (
    f"The changes are for a printer with one nozzle, at {CHANGE_MINUTES:g} min and {PURGED} mm³ of "
    "waste each. One with several nozzles takes far less."
)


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
    for optional, name in ((False, "In all"), (True, "Optional, in all")):
        lines = [line for line in listing.lines if line.optional == optional]
        groups, ending = dict.fromkeys(line.group for line in lines), " (optional)" * optional
        for group in groups:
            pieces = sum(line.part.count for line in lines if line.group is group)
            label = group.capitalize() + ending
            rows.append((label, counted(pieces, "piece"), *_figures(listing.of_group(group))))
        if changes := listing.changes(optional):
            added = _figures(listing.added(optional))
            rows.append((f"Colour{ending}", counted(changes, "change"), *added))
        if len(groups) > 1 or changes:
            pieces = sum(line.part.count for line in lines)
            rows.append((name, counted(pieces, "piece"), *_figures(listing.in_all(optional))))
    note = _wrapped([_ONE_NOZZLE] * any(each.changes for each in listing.colour_plates))
    return "\n".join([listing.kit.title, *[""] * bool(rows), *_table(rows, "<>>>"), *note])


def parts_list(listing: Listing) -> str:
    kit = listing.kit
    needed = [line for line in listing.lines if not line.optional]
    optional = [line for line in listing.lines if line.optional]
    paper = [f"{document.file}: {document.title}." for document in kit.documents]
    in_colour = bool(listing.colour_plates)
    sections = {
        "Before you start": _wrapped(foreword(kit)),
        "Print these, in colour": _in_colour(listing),
        "Plastic": _parts(needed, in_colour),
        "Optional plastic": _parts(optional, in_colour),
        "Or, with one extruder, these plates" if in_colour else "Plates": _plates(listing),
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
    nozzle, painting = listing.kit.order.printer.nozzle, listing.kit.order.colours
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
        **({"filaments": filaments, "in_colour": _colour_data(listing)} if painting else {}),
        "paper": [document.file for document in listing.kit.documents],
        "guides": [guide.file for guide in listing.guides],
        "files": listing.files,
        "notices": listing.notices,
    }


def _data(cost: Cost) -> dict[str, object]:
    hours, grams = round(cost.minutes / 60, 3), round(cost.grams, 2)
    return {"hours": hours, "grams": grams, "estimated": not cost.sliced}


def _colour_data(listing: Listing) -> dict[str, object]:
    """Here the hours and grams are with the changes."""
    plates = [
        {"file": each.file, "count": each.plate.copies, "optional": each.optional}
        | {"parts": {part.file: count for part, count in each.plate.contents.items()}}
        | {"filaments": [asdict(spool) for spool in each.spools], "changes": each.changes}
        | _data(listing.of_colour_plate(each))
        for each in listing.colour_plates
        if listing.files
    ]
    optional = {"changes": listing.changes(optional=True), **_data(listing.in_all(optional=True))}
    needed = {"changes": listing.changes(), **_data(listing.in_all())}
    return {**needed, "optional": optional, "plates": plates}


def _painted_data(line: ListedPart) -> dict[str, object]:
    if not line.legend:
        return {}
    changes, added = line.legend.changes, _data(waste(line.legend.changes))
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


def _parts(lines: Sequence[ListedPart], in_colour: bool) -> list[str]:
    """A painted part has its slots in place of one colour."""
    rows = [("Count", "File", "Size (mm)", "Each", "", "Slots" if in_colour else "Colour", "Part")]
    for line in lines:
        part, size = line.part, " x ".join(f"{side:.0f}" for side in line.size or ())
        colour = _colour(part.filament)
        if in_colour:
            colour = " ".join(str(each.slot) for each in line.legend.spools) if line.legend else ""
        rows.append((str(part.count), part.file, size, *_figures(line.each), colour, part.title))
    shown = [n for n in range(len(rows[0])) if any(row[n] for row in rows[1:])]
    return _table(
        [[row[n] for n in shown] for row in rows * bool(lines)], ["><<>><<"[n] for n in shown]
    )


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


def _in_colour(listing: Listing) -> list[str]:
    if not listing.files or not listing.colour_plates:
        return []
    rows = [("Count", "File", "Each", "", "Changes", "Filaments, by slot", "On it")]
    for each in listing.colour_plates:
        cost = *_figures(listing.of_colour_plate(each)), str(each.changes)
        contents = _contents(each.plate) + " (optional)" * each.optional
        rows.append((str(each.plate.copies), each.file, *cost, in_words(each.spools), contents))
    advice = [
        "These are all the parts, with the changes in their times. Give the slicer as many "
        "filaments as the highest slot, load them as listed, and then open the file. Parts on one "
        "plate share their changes; move the purge tower to the space behind them. To print one "
        "part alone, take its own file in colour/, whose picture shows its slots."
    ]
    if not listing.kit.order.spools:
        spools = Counter(spool.name for each in listing.colour_plates for spool in each.spools)
        advice.append(
            f"The filaments, most used first: {listed([name for name, _ in spools.most_common()])}."
            " To load one set for every part, and have figures share a plate, choose My spools in "
            "the Print shop, or give --spool."
        )
    return [*_table(rows, "><>>><<"), *_wrapped(advice)]


def _swaps(listing: Listing) -> list[str]:
    nozzle = listing.kit.order.printer.nozzle
    stems: dict[tuple[Filament, Swap], list[str]] = {}
    for line in listing.lines:
        if line.swap:
            swap = replace(line.swap, tint="")
            stems.setdefault((line.part.filament, swap), []).append(line.part.stem)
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
        "slicer add it yourself. For plates with none, choose One colour for everything "
        "(--one-colour)."
    )
    return [*_table(rows, "<<>><"), *_wrapped([advice, *_own_colours(listing)])]


def _own_colours(listing: Listing) -> list[str]:
    figures = figures_among(line.part for line in listing.lines if line.swap and line.swap.tint)
    own = [f"{figure.name} {figure.look['colour']}" for figure in figures.values()]
    if not own:
        return []
    apart = " Those on one plate get the same, so to tell them apart print their STLs one by one."
    return [
        "Start a figure's base in any dark colour, and swap to the figure's own: "
        f"{listed(own)}.{apart * (len(own) > 1)}"
    ]


def _contents(plate: Plate) -> str:
    return few([f"{n} x " * (n > 1) + part.stem for part, n in plate.contents.items()])


def _settings(listing: Listing) -> list[str]:
    if not (lines := [line for line in listing.lines if not line.part.resin]):
        return []
    printer = listing.kit.order.printer
    what = "Print the plates, or else the STLs. One colour will do. " * (not listing.colour_plates)
    supports = "need no supports"
    if supported := [line.part.file for line in lines if line.part.supported]:
        supports = f"supports are needed only for {listed(supported)}"
    settings = (
        f"{what}All parts lie as they should, and {supports}: "
        f"{printer.width:g} x {printer.depth:g} mm bed, {printer.nozzle:g} mm nozzle, "
        f"{layer_height(printer.nozzle):g} mm layers, {INFILL} infill. "
        "Let the bed cool before you lift a part."
    )
    sources = {
        True: "Times and weights with no ~ are PrusaSlicer's, for PLA at its default speeds.",
        False: "~ marks an estimate, for PLA at PrusaSlicer's default speeds. "
        "Where it is installed, ask for its own times: under Also in the Print shop, or --slice.",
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
        f"Thin, in the Print shop, or --light makes the {group} thin and open: "
        f"{' and '.join(_figures(thin))}, "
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


def _table(rows: Sequence[Sequence[str]], aligns: Sequence[str]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            f"{cell:{align}{width}}" for cell, align, width in zip(row, aligns, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
