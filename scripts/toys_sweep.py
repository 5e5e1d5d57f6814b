"""Print many made-up drawings as miniatures, and check each as it is read back from disk."""

import argparse
import os
import sys
from dataclasses import replace
from io import BytesIO
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import trimesh
from made_up_drawings import made_up_drawing
from PIL import Image, ImageDraw
from rich.progress import track

from assets.theme import DUSK, PAPER
from cad.checks import LEAST_TILT, tilt_of
from cad.dungeon.pieces import figure_part
from cad.figures.drawings.toys.toy import drawing_words
from cad.figures.dungeon import look_of
from cad.figures.printing.inspection import inspect
from cad.figures.printing.sorts import figures_among
from cad.figures.vocabulary.words import known
from cad.mayhem.pieces import monster_parts
from cad.mayhem.sizes import HEIGHTS, TILES, Piece, Sizes
from cad.part import Part
from cad.preview import preview
from cad.printer import CLEARANCES, Printer
from cad.solids import from_mesh, to_mesh
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.mayhem.deck import shipped

CELL, COLUMNS = 200, 10


def miniature(seed: int) -> tuple[Part, float]:
    """And its square's side. One in four is for a dungeon, and one has a hat and odd sizes."""
    words, sizes, dice = drawing_words(made_up_drawing(seed).png()), Sizes(), Dice(f"toy {seed}")
    if seed % 4 == 1:
        return figure_part(f"Toy {seed}", look_of("", words), 1, Printer()), 25.4
    if seed % 4 == 3:
        words["hat"] = dice.shuffled(known("hat"))[0]
        tile, height = (dice.between(*map(int, each)) for each in (TILES, HEIGHTS))
        sizes = Sizes(tile, height, Printer(clearance=dice.shuffled(CLEARANCES)[0]))
    monster = replace(shipped()[0], name=f"Toy {seed}", look=words)
    return monster_parts([(monster, 1)], Piece.MINIATURE, sizes)[0], sizes.tile


def faults(part: Part, square: float, folder: Path) -> list[str]:
    for piece in part.printed():
        piece.write(folder)  # watertight, in one piece, and in need of no supports
    toy, base = (from_mesh(trimesh.load_mesh(folder / each.file)) for each in part.printed())
    upright = figures_among([part])[part].standing
    assert upright
    standing = upright().mesh
    whole = to_mesh(base + standing)
    checks = (
        ((base ^ standing).volume() > 0.01, "the toy does not go into its slot"),
        (tilt_of(whole) < LEAST_TILT, "put together, it topples"),
        (np.abs(whole.bounds[:, :2]).max() > square / 2, "it reaches out of its square"),
    )
    return inspect(toy, 1000).faults() + [fault for failed, fault in checks if failed]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--sheet", type=Path, help="a PNG to draw them all on")
    options = parser.parse_args()
    sheet = Image.new("RGB", (COLUMNS * CELL, ceil(options.seeds / COLUMNS) * CELL), DUSK)
    passed = 0
    with TemporaryDirectory() as scratch:
        os.environ["RINGSIDE_HOME"] = scratch  # so that the user's own folder keeps none of them
        for index in track(range(options.seeds), "Sculpting"):
            part, square = miniature(options.first + index)
            try:
                found = faults(part, square, Path(scratch))
            except RingsideError as error:
                found = [str(error)]
            passed += not found
            if found:
                print(f"{part.stem}: {'; '.join(found)}", flush=True)
            if options.sheet:
                corner = index % COLUMNS * CELL, index // COLUMNS * CELL
                picture = preview([(part.build(), PAPER)], CELL, 10, 12)
                sheet.paste(Image.open(BytesIO(picture)), corner)
                ImageDraw.Draw(sheet).text(corner, str(options.first + index), PAPER)
    if options.sheet:
        sheet.save(options.sheet)
    print(f"{passed} of {options.seeds} are sound")
    return int(passed < options.seeds)


if __name__ == "__main__":
    sys.exit(main())
