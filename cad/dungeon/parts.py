"""The parts that a dungeon's tiles are printed as."""

from collections.abc import Mapping
from dataclasses import replace

from cad.dungeon import stone_sizes as sizes
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import DOORS, GROUNDS, KINDS, LOOSE, WALLS, Tile
from cad.magnet import ROOF, Magnet
from cad.part import Filament, Part, Recipe, Swap
from cad.printer import Printer
from rules.core.errors import RingsideError
from rules.core.storage.files import slug

_PAVED = ("floor", "threshold", "passage", "doorway")
_PURPOSES = {
    **dict.fromkeys(
        GROUNDS, "Lay the floor first: each tile's tails drop into its neighbours' sockets."
    ),
    **dict.fromkeys(WALLS, "Drop the walls and corners over the floor's outer tails."),
    **dict.fromkeys(
        DOORS, "Slide a door down into its doorway, and lift it out when it is opened."
    ),
    **dict.fromkeys(LOOSE, "Pillars and spiral stairs stand loose on their squares."),
    "passage": "A passage is a whole corridor, which goes between two doorways.",
    "threshold": "A threshold fills the gap where a secret door in a corner has been found.",
}


def tile_parts(counts: Mapping[Tile, int], terrain: Terrain) -> list[Part]:
    order = sorted(counts, key=lambda t: (KINDS.index(t.kind), -t.width * t.depth, t.width))
    return [tile_part(tile, counts[tile], terrain) for tile in order]


def _filament(tile: Tile, terrain: Terrain) -> Filament:
    """The one that it starts in."""
    if tile.kind in ("water", "door"):
        return Filament.BLUE if tile.kind == "water" else Filament.BROWN
    plain = terrain.light or tile.kind in (*LOOSE, "secret door")
    return Filament.GREY if plain else Filament.SLATE


def tile_part(tile: Tile, count: int, terrain: Terrain) -> Part:
    printer, light = terrain.printer, terrain.light
    closed = light and terrain.solid and tile.kind in ("floor", "water", "doorway")
    magnet = terrain.magnet if not light and tile.kind in _PAVED else None
    purpose = _PURPOSES.get(tile.kind, "")
    stem = slug(tile.name.replace("×", "x")).removeprefix("spiral-")  # a released file name
    stem += "-light" * light + "-solid" * closed
    if magnet:
        _check(magnet, printer.clearance)
        stem += f"-magnet{magnet}"
    shaping = Terrain(
        replace(Printer(), nozzle=printer.nozzle, clearance=printer.clearance),
        light,
        closed,
        magnet,
    )
    recipe = Recipe(f"cad.dungeon.laying:{'light' if light else 'stone'}_shape", tile, shaping)
    filament = _filament(tile, terrain)
    swap = None if light else _swap(filament)
    return Part(
        stem + printer.tag(), tile.name, count, filament, printer.room, recipe, purpose,
        swap=swap, magnets=tile.width * tile.depth if magnet else 0,
    )  # fmt: skip


def _swap(filament: Filament) -> Swap | None:
    return {
        Filament.SLATE: Swap(sizes.MORTAR, Filament.GREY, "the stones, and leaves the grid dark"),
        Filament.BLUE: Swap(sizes.MORTAR, Filament.GREY, "the foam and the stepping stones"),
        Filament.BROWN: Swap(sizes.PLANKS, Filament.SLATE, "the ironwork"),
    }.get(filament)


def _check(magnet: Magnet, clearance: float) -> None:
    deepest = sizes.JOINTS - ROOF
    if magnet.width(clearance) > sizes.WIDEST_POCKET or magnet.depth(clearance) > deepest + 1e-6:
        raise RingsideError(
            f"a {magnet} mm magnet does not fit under the floor tiles, which take up to "
            f"{sizes.WIDEST_POCKET - 2 * clearance:g}x{deepest - clearance:g} mm; choose a smaller "
            "one, or leave the tiles out (--without tiles) and print them with no magnet"
        )
