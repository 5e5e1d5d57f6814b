"""A dungeon kit's tiles: which they are, how they go together, and a room for its picture."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING

from cad.dungeon import planner
from cad.dungeon.parts import tile_parts
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import DOORS, GROUNDS, INCH, LOOSE, WALLS, Laid, Layout, Tile
from cad.part import Part, Solids
from game.kits.kit import Group, Order, SetPicture, Step
from game.kits.piece_scenes import MOST_FIGURES_SHOWN, figures_picture
from rules.dungeon.map.grid import Grid, Square, beside, distance
from rules.dungeon.model.adventure import Adventure

if TYPE_CHECKING:
    from cad.preview import Scene

_MOST_SQUARES_SHOWN = 400
_ROOMY = 80  # squares; in a larger room the figures look lost
_HOVER = 22.0
_EXAMPLE = (
    Laid(Tile("floor", 3, 2), (0, 0), 1),
    Laid(Tile("floor", 3, 2), (2, 0), 1),
    Laid(Tile("doorway"), (1, -1), 1),
    *(Laid(Tile("corner"), square, turn) for square, turn in (((0, 0), 3), ((3, 0), 0))),
    Laid(Tile("wall"), (2, 0)),
    *(Laid(Tile("wall", 2), square, turn) for square, turn in (((3, 1), 1), ((0, 2), 3))),
    Laid(Tile("door"), (1, -1), 1),
    Laid(Tile("pillar"), (2, 1)),
)
# Each step's title and words, and the kinds of tile that it adds.
_STEPS = (
    (
        "Lay the floor",
        "The room's plan says which tiles to take. Lower each beside the last, so that its tails "
        "drop into the other's sockets. Any edge joins any other.",
        GROUNDS,
    ),
    (
        "Add the doorways",
        "A doorway is a square of floor, and joins in the same way.",
        ("doorway",),
    ),
    (
        "Drop the walls on",
        "Corners first, then straight walls. They stand outside the floor and cover its tails, so "
        "lift them off before you take the floor up.",
        WALLS,
    ),
    (
        "Shut the doors",
        "A door slides down into its doorway, and lifts out when it is opened. Pillars are loose.",
        (*DOORS, *LOOSE),
    ),
)


def terrain_of(order: Order) -> Terrain:
    return Terrain(order.printer, order.light, order.solid, order.figures.magnet)


def layouts_of(adventures: Sequence[Adventure], order: Order) -> list[Layout]:
    """All that the kit's tiles must lay, one layout at a time."""
    if Group.TILES in order.without:
        return []
    grids, terrain = [Grid(adventure.rows) for adventure in adventures], terrain_of(order)
    if order.whole_map:
        return [planner.whole_map(grid, terrain) for grid in grids]
    sets = (planner.reusable_set(grid, terrain) for grid in grids)
    return [layout for each in sets for layout in each.layouts.values()]


def laying_steps(order: Order) -> list[Step]:
    """Shown on a small room, which stands for any."""
    steps, done, terrain = [], list[Laid](), terrain_of(order)
    for title, words, kinds in _STEPS:
        adding = [each for each in _EXAMPLE if each.tile.kind in kinds]
        if not done:
            done.append(adding.pop(0))
        shown = _parts([*done, *adding], terrain)
        picture = SetPicture(shown, partial(_step_scene, (*done,), adding, terrain))
        steps.append(Step(Group.TILES, title, words, picture))
        done += adding
    return steps


def room_picture(
    order: Order, figures: Sequence[Part], layouts: Sequence[Layout]
) -> SetPicture | None:
    """The figures in the room that has most to show, if there is a room."""
    figures = [] if Group.FIGURES in order.without else figures[:MOST_FIGURES_SHOWN]
    small = (each for each in layouts if len(_squares(each, GROUNDS)) <= _MOST_SQUARES_SHOWN)
    if not (layout := max(small, key=_interest, default=None)):
        return figures_picture(figures)
    terrain = terrain_of(order)
    shown = [*figures, *_parts(layout.laid, terrain)]
    return SetPicture(shown, partial(_room_scene, figures, layout, terrain), pitch=42)


def _parts(laid: Sequence[Laid], terrain: Terrain) -> list[Part]:
    return tile_parts({each.tile: 1 for each in laid}, terrain)


def _room_scene(
    figures: Sequence[Part], layout: Layout, terrain: Terrain, solids: Solids
) -> "Scene":
    """With as many of the figures as stand apart in it."""
    from cad.dungeon.laying import laid_scene

    scene = [*laid_scene(layout.laid, terrain, solids)]
    for part, (x, y) in zip(figures, _spread(layout), strict=False):
        place = (x + 0.5) * INCH, -(y + 0.5) * INCH, terrain.floor
        scene.append((solids(part).translate(place), part.colour))
    return scene


def _step_scene(
    done: Sequence[Laid], adding: Sequence[Laid], terrain: Terrain, solids: Solids
) -> "Scene":
    from cad.dungeon.laying import laid_scene

    scene = [*laid_scene(done, terrain, solids)]
    for laid, (solid, colour) in zip(adding, laid_scene(adding, terrain, solids), strict=True):
        lift = _HOVER * (1.6 if laid.tile.kind in DOORS else 1)
        scene.append((solid.translate((0, 0, lift)), colour))
    return scene


def _squares(layout: Layout, kinds: Collection[str]) -> set[Square]:
    return {square for each in layout.laid if each.tile.kind in kinds for square in each.squares}


def _interest(layout: Layout) -> float:
    kinds = {each.tile.kind for each in layout.laid} & {"water", "chasm", "door", *LOOSE}
    return 15 * len(kinds) - abs(len(_squares(layout, GROUNDS)) - _ROOMY)


def _spread(layout: Layout) -> list[Square]:
    """Floor that is clear of walls, and not behind an arch, with no two squares side by side."""
    loose, arches = _squares(layout, LOOSE), _squares(layout, ("doorway",))
    clear, floor = _squares(layout, GROUNDS) - loose, _squares(layout, ("floor",)) - loose
    hidden = {(x + aside, y - 2) for x, y in arches for aside in (0, 1)}
    seen = {square for square in floor - hidden if clear.issuperset(beside(square))} or floor
    squares: list[Square] = []
    for square in sorted(seen, key=lambda square: (-square[1], square[0])):
        if all(distance(square, other) > 1 for other in squares):
            squares.append(square)
    return squares
