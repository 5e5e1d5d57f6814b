"""Diagrams of the shared dungeon rules, on small maps. The rules compute what is marked."""

from collections.abc import Callable, Iterable
from functools import partial
from math import atan2, degrees

from assets.theme import GOLD, GREEN, MUTED, WHITE, mix
from cards.booklets.diagram import Diagram, likeness
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_look
from cards.drawing.text import Style
from cards.maps import ground
from cards.maps.ground import WALL, Ground
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.map.sight import Sight

_SQUARE = 23.0


def _small_map(rows: str, caption: str, scene: Callable[[Pen, Grid], None]) -> Diagram:
    grid = Grid(rows.split())

    def draw(pen: Pen) -> None:
        with pen.at(WALL, WALL):
            shown = grid.ground | grid.doors.keys()
            Ground(grid, shown).draw(pen, shown)
            scene(pen, grid)

    return Diagram((grid.width + 2 * WALL, grid.height + 2 * WALL), _SQUARE, draw, caption)


def _stand(pen: Pen, like: str, square: Square) -> None:
    draw_look(pen, likeness(like), Box(square[0] - 0.1, square[1] - 0.25, 1.2, 1.2))


def _tint(pen: Pen, squares: Iterable[Square], colour: str) -> None:
    for square in sorted(squares):
        pen.box(Box(*square, 1, 1).inset(0.05), colour, 0.08)


def _steps(pen: Pen, grid: Grid) -> None:
    for like, (x, y) in (("knight", (1, 1)), ("witch", (7, 1))):
        for across, down in grid.steps((x, y)):
            turn = degrees(atan2(down - y, across - x))
            with pen.at(across + 0.5, down + 0.5, 0.55, turn):
                pen.shape(icons.ARROW, mix(GREEN, WHITE, 0.2), edge=0.07)
        _stand(pen, like, (x, y))


def _sight(pen: Pen, grid: Grid) -> None:
    eye = 1, 1
    seen = Sight(grid).field(eye, {door for door, kind in grid.doors.items() if kind != "open"})
    _tint(pen, seen & grid.ground, mix(GOLD, WHITE, 0.55))
    _tint(pen, grid.ground - seen, mix(MUTED, WHITE, 0.55))
    for like, square in (("elf", eye), ("goblin", (7, 1)), ("ghost", (7, 3))):
        _stand(pen, like, square)


def _meeting(pen: Pen, grid: Grid) -> None:
    _tint(pen, grid.areas[1], mix("#ff8a2e", WHITE, 0.7))
    with pen.at(4.5, 1.5, 0.6):
        pen.shape(icons.ARROW, GOLD, edge=0.07)
    for like, square in (("cleric", (2, 1)), ("fighter", (3, 1)), ("orc", (7, 1))):
        _stand(pen, like, square)


def _doors(pen: Pen) -> None:
    signs: dict[str, Callable[[Pen], None]] = {
        "Doorway": partial(ground.door, kind="open"),
        "Door": partial(ground.door, kind="shut"),
        "Locked": partial(ground.door, kind="locked"),
        "Secret": partial(ground.door, kind="secret"),
        "Stairs": ground.stairs,
        "Water": ground.water,
        "Chasm": ground.chasm,
    }
    for number, (name, draw) in enumerate(signs.items()):
        with pen.at(0.7 + 1.45 * number, 0.5):
            ground.flagstone(pen)
            draw(pen)
            pen.text(name, 0, 0.82, Style("Medium", 0.34), align=0.5)


DIAGRAMS = {
    "walking": _small_map(
        "......#.. ......#.. .........", "A step cannot cut the corner of a wall.", _steps
    ),
    "seeing": _small_map(
        "....##### ....'.... ....##### ....+....",
        "The elf sees the goblin, but not the ghost.",
        _sight,
    ),
    "doors-and-keys": Diagram((10.1, 1.5), _SQUARE, _doors),
    "meeting-monsters": _small_map(
        "####1.... ...'..... ####.....", "One more step, and the fight begins.", _meeting
    ),
}
