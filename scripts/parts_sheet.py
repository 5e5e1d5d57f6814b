"""Draw every part and assembly into a folder, or with --sweep check them over many settings."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont
from rich.progress import track

from assets.theme import CANVAS, DEFENSE, DUSK, GREEN, OFFENSE, PAPER, font_file
from cad.dice.parts import SIDES, die_part
from cad.dungeon import dials
from cad.dungeon import parts as dungeon
from cad.dungeon.planner import whole_map
from cad.dungeon.tiles import KINDS, Tile
from cad.figures.dungeon import look_of
from cad.fit_test import fit_test_parts
from cad.mayhem import box, scenes
from cad.mayhem import parts as mayhem
from cad.mayhem.sizes import Piece, Sizes
from cad.part import Part
from cad.preview import Scene, preview
from cad.printer import Printer
from rules.core.errors import RingsideError
from rules.dungeon.map.grid import Grid
from rules.mayhem.deck import shipped

MAP = """\
###.#####
###+#####
##1...###
#..<...######
#.~~.#..'2..#
#.~~....#...#
#..::...S...#
##.::..######
#########"""
TILES = [
    *(Tile(kind) for kind in KINDS),
    *(Tile("wall", length) for length in (2, 3, 4)),
    *(Tile("floor", *size) for size in ((2, 1), (3, 1), (2, 2), (3, 2), (4, 3), (4, 4))),
    Tile("water", 2, 2),
    Tile("chasm", 3, 2),
]
FIGURES = ("fighter", "wizard", "goblin", "rat", "troll", "dragon", "chest", "torch", "pit")
CELL, CAPTION, COLUMNS = 240, 28, 8


def mayhem_parts(sizes: Sizes) -> list[Part]:
    """Less those that are refused as too large for the bed."""
    roster = [(shipped()[0], 1)]
    parts = [mayhem.stand_part(1, sizes)]
    for piece in (Piece.BASE, Piece.STANDEE):
        parts += mayhem.monster_parts(roster, piece, sizes)
    with suppress(RingsideError):
        parts += mayhem.table_parts(roster, sizes)
        parts += mayhem.box_parts(sizes)
    return parts


def other_parts(printer: Printer, monsters: int = 2) -> list[Part]:
    """All that neither follows the ring's tile nor is sculpted."""
    roster = [(monster, 1) for monster in shipped()[:monsters]]
    closed = [Tile("floor", 2, 2), Tile("water", 2, 1), Tile("doorway")]
    return [
        *dungeon.tile_parts(dict.fromkeys(TILES, 1), printer),
        *dungeon.tile_parts(dict.fromkeys(closed, 1), printer, solid=True),
        *(dungeon.counter_part(word, 1, printer) for word in dungeon.COUNTERS),
        *dungeon.dial_parts("SKILL", 20, 1, printer),
        *dungeon.dial_parts("HP", 30, 1, printer),
        *dungeon.dial_parts("AP", 209, 1, printer),
        *(die_part(sides, 1, printer) for sides in SIDES),
        *mayhem.chart_dice_parts(roster, Sizes(printer=printer)),
        *fit_test_parts(printer),
    ]


def figure_parts() -> list[Part]:
    roster = [(monster, 1) for monster in shipped()[:4]]
    figures = [dungeon.figure_part(word, look_of(word, {}), 1, Printer()) for word in FIGURES]
    return mayhem.monster_parts(roster, Piece.MINIATURE, Sizes()) + figures


def assemblies() -> Iterator[tuple[str, Scene]]:
    printer, sizes, layout = Printer(), Sizes(), whole_map(Grid(MAP.split("\n")))
    figures = [part.build() for part in figure_parts()]
    party = [(figures[4 + n].translate((25.4 * (3.5 + n), -63.5, 1.2)), GREEN) for n in range(3)]
    yield "rooms", [*dungeon.layout_scene(layout, printer), *party]
    yield "rooms-solid", [*dungeon.layout_scene(layout, printer, solid=True), *party]
    yield "split-ring", scenes.ring_scene(Sizes(printer=Printer(120, 120)))
    yield "stand", scenes.stand_scene(9, sizes)
    lid = box.lid_in_place(sizes).mesh.translate((170, 0, -35))
    packed = scenes.packed_scene(figures[:4], 36, sizes)
    yield "box", [*packed, (box.box(sizes).mesh, DEFENSE), (lid, DEFENSE)]
    pointer = dials.pointer(range(21), printer, "SKILL").turned(-360 * 4 / 21).moved(z=dials.PLATE)
    hero = figures[4].translate((0, 0, dials.PLATE))
    dial = dials.dial(range(21), printer).mesh
    yield "dial", [(dial, CANVAS), (pointer.mesh, OFFENSE), (hero, GREEN)]


def draw(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, scene in assemblies():
        (folder / f"{name}.png").write_bytes(preview(scene, 1100, pitch=50))
    parts = mayhem_parts(Sizes()) + other_parts(Printer()) + figure_parts()
    sheet = Image.new("RGB", (CELL * COLUMNS, (CELL + CAPTION) * -(-len(parts) // COLUMNS)), DUSK)
    font = ImageFont.truetype(font_file("Medium"), 16)
    for number, part in enumerate(track(parts, "Drawing")):
        picture = Image.open(BytesIO(preview([(part.build(), part.colour)], CELL)))
        x, y = number % COLUMNS * CELL, number // COLUMNS * (CELL + CAPTION)
        sheet.paste(picture, (x, y + CELL - picture.height))
        ImageDraw.Draw(sheet).text((x + CELL / 2, y + CELL), part.stem, PAPER, font, anchor="ma")
    sheet.save(folder / "parts.png")


def sweep(step: bool) -> int:
    """Gives the number of parts that failed."""
    parts = other_parts(Printer(), monsters=len(shipped())) + mayhem_parts(Sizes())
    if not step:
        for nozzle, clearance in product((0.2, 0.5, 0.6), (0.05, 0.15, 0.5)):
            parts += other_parts(Printer(120, 120, nozzle, clearance))
        for tile, bed, clearance in product((30, 38, 50, 65), (120, 160, 300), (0.05, 0.5)):
            parts += mayhem_parts(Sizes(tile, None, Printer(bed, bed, 0.6, clearance)))
    failed, distinct = 0, {part.key: part for part in parts}.values()
    with TemporaryDirectory() as scratch:
        for part in track(distinct, "Checking"):
            try:
                part.write_step(Path(scratch, "part.step")) if step else part.write(Path(scratch))
            except RingsideError as error:
                failed += 1
                print(f"{part.stem}: {error.cause}", flush=True)
    print(f"{failed} of {len(distinct)} parts failed")
    return failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--out", type=Path, help="the folder for the pictures")
    job.add_argument("--sweep", action="store_true", help="check STLs over many settings")
    job.add_argument("--step", action="store_true", help="check each part's STEP")
    arguments = parser.parse_args()
    if arguments.out:
        draw(arguments.out)
    elif sweep(arguments.step):
        sys.exit(1)


if __name__ == "__main__":
    main()
