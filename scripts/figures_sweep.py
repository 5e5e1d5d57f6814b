"""Make many miniatures, across the range of sizes, and check every one."""

import argparse
import sys
from io import BytesIO

import trimesh
from rich.progress import track

from cad.dungeon.tiles import INCH
from cad.figures.look import Look
from cad.figures.printing.furniture import as_cast
from cad.figures.printing.miniature import FOOTPRINTS, make_miniature
from cad.figures.samples import (
    USUAL_SIZE,
    every_part,
    furniture_looks,
    likeness_looks,
    mixed_look,
    plain_looks,
    seeded_look,
    seeded_size,
)
from cad.figures.vocabulary.words import choices
from cad.solids import from_mesh, stl
from cad.strength import LEAST_SECTION, LOAD, necks
from rules.core.errors import RingsideError

Size = tuple[float, float]
SIZES = ((15, 20), (28, 25), USUAL_SIZE)
CASTS = ("seeds", "creatures", "props", "furniture", "parts", "bodies", "mixed")
MOST_SHAVED = 0.06  # any more, and a part has come adrift
MOST_WEB = 4.0  # mm³, for furniture
DETAIL = 0.04  # as far as any game simplifies a figure
STOUT = 8.0  # mm²; a larger section is not measured


def jobs(cast: str, seeds: int) -> list[tuple[str, Look, Size]]:
    if cast == "seeds":
        return [(f"seed {seed}", seeded_look(seed), seeded_size(seed)) for seed in range(seeds)]
    if cast == "mixed":
        return [(f"mix {seed}", mixed_look(seed), seeded_size(seed)) for seed in range(seeds)]
    if cast == "bodies":
        return [(body, look, size) for body, look in plain_looks().items() for size in SIZES]
    if cast == "furniture":  # which has a size of its own
        return [(like, look, USUAL_SIZE) for like, look in furniture_looks().items()]
    if cast == "parts":
        return [
            (f"{body} {index}", look, SIZES[0])
            for body in choices({})["body"]
            for index, look in enumerate(every_part(body))
        ]
    return [
        (like, look, size)
        for like, look in likeness_looks().items()
        if bool(look.prop) == (cast == "props") and not look.squares
        for size in SIZES
    ]


def check(look: Look, size: Size) -> float:
    """Gives the least section that carries a load, in mm²."""
    made = as_cast(look, look.squares, INCH) if look.squares else make_miniature(look, *size)
    if look.squares and made.webs > MOST_WEB:
        raise RingsideError(f"it needs {made.webs:.0f} mm³ of web to hold it up")
    if made.shaved > MOST_SHAVED:
        raise RingsideError(f"{made.shaved:.0%} of it is left off")
    saved = trimesh.load_mesh(BytesIO(stl(made.solid.simplify(DETAIL))), file_type="stl")
    if not saved.is_volume or saved.body_count != 1:
        raise RingsideError("read back from an STL, it is not one watertight body")
    found = necks(from_mesh(saved), STOUT)
    if found and found[0].section < LEAST_SECTION:
        raise RingsideError(str(found[0]))
    return found[0].section if found else STOUT


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=500)
    parser.add_argument("--cast", choices=CASTS, default="seeds")
    parser.add_argument("--heights", type=float, nargs="+", help="in place of the cast's own")
    parser.add_argument("--only", nargs="+", help="the names of those to make")
    options = parser.parse_args()
    wanted = jobs(options.cast, options.seeds)
    if options.only:
        wanted = [job for job in wanted if job[0] in options.only]
    if options.heights:
        looks = {name: look for name, look, _ in wanted}
        sizes = [(height, max(FOOTPRINTS[0], 0.93 * height)) for height in options.heights]
        wanted = [(name, look, size) for name, look in looks.items() for size in sizes]
    sections = []
    for name, look, size in track(wanted, "Sculpting"):
        try:
            sections.append(check(look, size))
        except RingsideError as error:
            print(f"{name} at {look.squares or size}: {error}", flush=True)
    print(f"{len(sections)} of {len(wanted)} are one watertight, printable body")
    if sections:
        print(f"The least section that carries over {LOAD:g} mm is {min(sections):.2f} mm²")
    return int(len(sections) < len(wanted))


if __name__ == "__main__":
    sys.exit(main())
