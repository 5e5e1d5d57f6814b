"""The parts that a dungeon game can ask for."""

from collections.abc import Mapping
from dataclasses import replace

from cad.dungeon.tiles import GROUNDS, KINDS, Tile
from cad.part import Filament, Part, Recipe
from cad.printer import Printer
from rules.core.storage.files import slug

FILAMENTS: dict[str, Filament] = dict.fromkeys(KINDS, Filament.GREY) | {
    "water": Filament.BLUE,
    "door": Filament.BROWN,
}
_PURPOSES = {
    "floor": "Lay the floor first: each tile's tails drop into its neighbours' sockets.",
    "wall": "Drop the walls and corners over the floor's outer tails.",
    "door": "Slide a door down between a doorway's posts, and lift it out when it is opened.",
    "pillar": "A pillar stands loose on its square.",
}


def tile_parts(counts: Mapping[Tile, int], printer: Printer, solid: bool = False) -> list[Part]:
    """`solid` closes the floors, which then take several times as long."""
    parts, shaping = [], Printer(nozzle=printer.nozzle, clearance=printer.clearance)
    for tile in sorted(counts, key=lambda t: (KINDS.index(t.kind), -t.width * t.depth, t.width)):
        closed = solid and tile.kind in ("floor", "water", "doorway")
        stem = slug(tile.name.replace("×", "x")) + "-solid" * closed + printer.tag()
        recipe = Recipe("cad.dungeon.laying:tile_shape", tile, shaping, closed)
        part = Part(stem, tile.name, counts[tile], FILAMENTS[tile.kind], printer.room, recipe)
        kin = "floor" if tile.kind in GROUNDS else "wall" if tile.kind == "corner" else tile.kind
        parts.append(replace(part, purpose=_PURPOSES.get(kin, "")))
    return parts
