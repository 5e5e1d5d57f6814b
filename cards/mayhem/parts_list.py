"""The parts list: what to print, how many, and what else to bring to the table."""

from collections.abc import Mapping, Sequence
from textwrap import fill

from cad.checks import LAYER, Measures
from cad.mayhem.parts import Roster, hearts_needed, players
from cad.mayhem.sizes import Piece, Sizes
from cad.part import Part
from rules.mayhem.guide import TITLE
from rules.mayhem.state import MIN_PLAYERS


def parts_list(
    roster: Roster,
    sizes: Sizes,
    pieces: Sequence[Piece],
    measured: Mapping[Part, Measures],
    cards: Sequence[str],
    standees: Sequence[str],
    notices: Sequence[str],
) -> str:
    seats = players(roster)
    settings = (
        f"Print each part as it lies, with no supports: 0.4 mm nozzle, {LAYER:g} mm layers, "
        "15% infill. Let the bed cool before you lift the ring."
    )
    paper = [f"{' or '.join(cards)}: the monsters' cards and the rules."]
    together = ["Slide the ends of each set of ropes down the slots of two posts, flat side in."]
    if standees:
        paper.append(f"{' or '.join(standees)}: a figure for each standee base.")
        together.append("Fold each standee, and push it into its base with FRONT toward the arrow.")
    counts = [_hearts(roster)]
    if len(pieces) > 1:
        counts.append(f"A monster needs only one piece: {' or '.join(pieces)}.")
    sections = {
        "Plastic": [*_table(measured), "", *_wrapped([*counts, settings])],
        "Paper": _wrapped([*paper, "Print at 100% (actual size), on card if you can."]),
        "Bring": [f"{seats} red dice and {seats} blue dice: one of each for every player."],
        "Put together": _wrapped(together),
        "Notes": _wrapped([f"{notice}." for notice in notices]),
    }
    blocks = [f"{TITLE}: parts for a ring with {sizes.tile:g} mm tiles"]
    blocks += ["\n".join([name.upper(), *lines]) for name, lines in sections.items() if lines]
    return "\n\n".join(blocks) + "\n"


def _wrapped(paragraphs: Sequence[str]) -> list[str]:
    return [fill(paragraph, 88, break_on_hyphens=False) for paragraph in paragraphs]


def _table(measured: Mapping[Part, Measures]) -> list[str]:
    rows = [("Count", "File", "Size (mm)", "Part")]
    for part, measures in measured.items():
        size = " x ".join(f"{side:.0f}" for side in measures.size)
        rows.append((str(part.count), part.file, size, part.title))
    files, sizes = (max(len(row[column]) for row in rows) for column in (1, 2))
    return [f"{n:>5}  {file:<{files}}  {size:<{sizes}}  {title}" for n, file, size, title in rows]


def _hearts(roster: Roster) -> str:
    if sum(copies for _, copies in roster) == 1:
        return "The hearts are for this monster alone; its opponent needs its own."
    if players(roster) == MIN_PLAYERS:
        return "There is one heart for each point of the two monsters' Health."
    return (
        f"The hearts are enough for a rumble of {players(roster)}. "
        f"Any match of two needs at most {hearts_needed(roster, MIN_PLAYERS)}."
    )
