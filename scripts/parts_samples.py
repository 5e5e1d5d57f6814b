"""One part of each sort, and some put together, for the scripts that draw, check and time them."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from assets.theme import GREEN
from cad.dice.parts import SIDES, die_part
from cad.dungeon import parts as dungeon
from cad.dungeon.laying import laid_scene
from cad.dungeon.pieces import COUNTERS, counter_part, dial_parts, figure_part
from cad.dungeon.planner import whole_map
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import LIGHT_KINDS, STONE_KINDS, Tile
from cad.figures.dungeon import look_of
from cad.fit_test import fit_test_parts
from cad.mayhem import packing, scenes
from cad.mayhem import parts as mayhem
from cad.mayhem.pieces import monster_parts
from cad.mayhem.sizes import Piece, Sizes
from cad.part import Part
from cad.preview import Scene
from cad.printer import Printer
from game.kits.dungeon_pieces import dial_step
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
STONE_TILES = [
    *(Tile(kind, 1 + (kind == "buttress")) for kind in STONE_KINDS),
    *(Tile(kind, 1, 2) for kind in ("doorway", "door", "secret door")),
    *(Tile(kind, 3, 2) for kind in ("floor", "corner", "water", "chasm")),
    *(Tile("buttress", *size) for size in ((3, 1), (4, 1), (2, 2))),
    *(Tile("wall", 4), Tile("passage", 3), Tile("floor", 4, 4)),
]
LIGHT_TILES = [
    *(Tile(kind) for kind in LIGHT_KINDS),
    *(Tile("wall", length) for length in (2, 3, 4)),
    *(Tile("floor", *size) for size in ((2, 1), (3, 1), (2, 2), (3, 2), (4, 3), (4, 4))),
    Tile("water", 2, 2),
    Tile("chasm", 3, 2),
]
FIGURES = ("fighter", "wizard", "goblin", "rat", "troll", "dragon", "chest", "torch", "pit")


def mayhem_parts(sizes: Sizes) -> list[Part]:
    """Mayhem's parts, less those that are too large for the bed."""
    roster = [(shipped()[0], 1)]
    parts = [mayhem.stand_part(1, sizes), mayhem.heart_part(1, sizes)]
    for piece in (Piece.BASE, Piece.STANDEE):
        parts += monster_parts(roster, piece, sizes)
    with suppress(RingsideError):
        parts += mayhem.ring_parts(sizes)
        parts += mayhem.box_parts(sizes)
    return parts


def other_parts(printer: Printer, monsters: int | None = 2) -> list[Part]:
    """All that neither follows the ring's tile nor is sculpted, with dice for so many monsters."""
    roster = [(monster, 1) for monster in shipped()[:monsters]]
    closed = [Tile("floor", 2, 2), Tile("water", 2, 1), Tile("doorway")]
    return [
        *dungeon.tile_parts(dict.fromkeys(STONE_TILES, 1), Terrain(printer)),
        *dungeon.tile_parts(dict.fromkeys(LIGHT_TILES, 1), Terrain(printer, light=True)),
        *dungeon.tile_parts(dict.fromkeys(closed, 1), Terrain(printer, light=True, solid=True)),
        *(counter_part(word, 1, printer) for word in COUNTERS),
        *dial_parts("SKILL", 20, 1, printer),
        *dial_parts("HP", 30, 1, printer),
        *dial_parts("AP", 209, 1, printer),
        *(die_part(sides, 1, printer) for sides in SIDES),
        *mayhem.chart_dice_parts(roster, Sizes(printer=printer)),
        *fit_test_parts(printer),
    ]


def figure_parts() -> list[Part]:
    roster = [(monster, 1) for monster in shipped()[:4]]
    figures = [figure_part(word, look_of(word, {}), 1, Printer()) for word in FIGURES]
    return monster_parts(roster, Piece.MINIATURE, Sizes()) + figures


def every_sort() -> list[Part]:
    light = [part for part in mayhem_parts(Sizes(light=True)) if "-light" in part.stem]
    return mayhem_parts(Sizes()) + light + other_parts(Printer()) + figure_parts()


def assemblies() -> Iterator[tuple[str, Scene]]:
    printer, sizes, grid = Printer(), Sizes(), Grid(MAP.split("\n"))
    built = cache(Part.build)
    figures = [part.build() for part in figure_parts()]
    sets = {"": Terrain(), "-light": Terrain(light=True), "-solid": Terrain(light=True, solid=True)}
    for name, terrain in sets.items():
        places = [(25.4 * (3.5 + n), -63.5, terrain.floor) for n in range(3)]
        party = [(figures[4 + n].translate(place), GREEN) for n, place in enumerate(places)]
        yield f"rooms{name}", [*laid_scene(whole_map(grid, terrain).laid, terrain, built), *party]
    yield "split-ring", scenes.ring_scene(Sizes(printer=Printer(120, 120)), built)
    yield "ring", scenes.ring_scene(sizes, built)
    yield "light-ring", scenes.ring_scene(Sizes(light=True), built)
    yield "turn-counter", scenes.counter_scene(sizes, built)
    dice = scenes.plain_dice(packing.own_die(sizes))
    yield "stand", scenes.stand_scene(9, dice[:2], sizes, built)
    yield (
        "packed",
        scenes.packed_scene([(each, GREEN) for each in figures[:4]], dice, 36, sizes, built),
    )
    yield "box", scenes.box_scene(sizes, built, opened=0.3)
    yield "dial", dial_step("AP", 129, printer).picture.arrange(built)
