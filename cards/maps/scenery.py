"""A room as the players see it, in its theme's colours, one unit to the square.

Floors are pale, to spare ink. All that is drawn depends only on the squares that are shown, so no
ornament can give away a secret.
"""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from assets.dungeon_themes import Paving, Theme
from assets.theme import GOLD, INK, WHITE, mix
from cards.drawing.pen import Box, Pen
from cards.maps import ground, outdoors
from cards.maps.ground import WALL, WOOD, grain
from cards.maps.litter import HANGINGS, LITTER
from rules.dungeon.map.grid import CHASM, SLANTWISE, STAIRS, WATER, Grid, Square, beside

_SQUARE = Box(-0.5, -0.5, 1, 1)
_SLAB = [(0, 0, 1, 1)]
# The ways that one square may be paved: each stone's left, top, width and height.
_STONES: dict[Paving, list[list[tuple[float, float, float, float]]]] = {
    "chequer": [[*_SLAB]],
    "slabs": [
        [*_SLAB],
        [*_SLAB],
        [(0, 0, 1, 0.55), (0, 0.55, 0.45, 0.45), (0.45, 0.55, 0.55, 0.45)],
    ],
    "bricks": [
        [(x, row / 3, end - x, 1 / 3) for row in range(3) for x, end in pairwise(joints[row % 2])]
        for joints in [((0, 0.5, 1), (0, 0.25, 0.75, 1))]
    ],
    "boards": [[(0, row / 4, 1, 1 / 4) for row in range(4)]],
    "cobbles": [
        [(x, row / 3, end - x, 1 / 3) for row in range(3) for x, end in pairwise(joints[row % 2])]
        for joints in [((0, 0.33, 0.67, 1), (0, 0.5, 1)), ((0, 0.42, 1), (0, 0.3, 0.62, 1))]
    ],
    "rubble": [
        [(0, 0, 0.6, 0.55), (0.6, 0, 0.4, 0.55), (0, 0.55, 0.38, 0.45), (0.38, 0.55, 0.62, 0.45)],
        [(0, 0, 0.62, 1), (0.62, 0, 0.38, 0.42), (0.62, 0.42, 0.38, 0.58)],
        [(0, 0, 1, 0.6), (0, 0.6, 0.55, 0.4), (0.55, 0.6, 0.45, 0.4)],
    ],
}
_COURSES = ((0, 0.42, 1), (0, 0.3, 0.66, 1), (0, 0.6, 1))  # where the joints of a wall are
_ONE_LITTERED_IN, _TORCH_EVERY = 6, 4


@dataclass(frozen=True)
class Scenery:
    """`shown` is the floor and the doors of one room or passage. All else is drawn as rock."""

    grid: Grid
    theme: Theme
    shown: Set[Square]
    dark: bool = False  # so it has no torches
    gates: Set[Square] = frozenset()  # as `gates_of` gives them
    furnished: Set[Square] = frozenset()  # so they have no litter, torch or hanging

    def draw(self, pen: Pen, squares: Iterable[Square]) -> None:
        squares = sorted(square for square in squares if square in self.shown)
        for layer in (self._floor, self._shade, self._walls, self._fittings):
            for square in squares:
                layer(pen, square)

    def _put(
        self, pen: Pen, square: Square, side: int, draw: Callable[..., None], *how: object
    ) -> None:
        with pen.at(square[0] + 0.5, square[1] + 0.5, turn=90 * side):
            pen.stamp((draw, self.theme, how), lambda pen: draw(pen, self.theme, *how))

    def _walled(self, square: Square) -> list[int]:
        """The sides that have a wall. A door has none on its far side."""
        near = beside(square)
        sides = [side for side in range(4) if near[side] not in self.shown]
        if square in self.grid.doors:
            return [side for side in sides if (side + 2) % 4 in sides]
        return sides

    def _floor(self, pen: Pen, square: Square) -> None:
        sign, chance, theme = self.grid.sign(square), grain(square), self.theme
        if sign in (WATER, CHASM):
            banks = tuple(
                each in self.shown and self.grid.sign(each) != sign for each in beside(square)
            )
            self._put(pen, square, 0, _water if sign == WATER else _chasm, banks, chance % 2)
        elif theme.outdoors and (theme.paving not in _STONES or self._is_path(square)):
            self._put(pen, square, 0, _open_ground, self._is_path(square), sum(square) % 2)
        else:
            ways, dark = len(_STONES[theme.paving]), sum(square) % 2 * (theme.paving == "chequer")
            turn = 0 if theme.paving in ("bricks", "boards") else chance // 7 % 4
            self._put(pen, square, turn, _paving, chance % ways, chance // 3 % 3, dark)
        if sign == STAIRS:
            self._put(pen, square, 0, outdoors.way_home if theme.outdoors else _stairs)

    def _shade(self, pen: Pen, square: Square) -> None:
        if self.grid.sign(square) not in (WATER, CHASM, STAIRS) and not self.theme.outdoors:
            for side in {0, 3} & {*self._walled(square)}:
                self._put(pen, square, side, _shadow)

    def _walls(self, pen: Pen, square: Square) -> None:
        x, y = square
        wall, corner = (
            (outdoors.border, outdoors.corner) if self.theme.outdoors else (_wall, _corner)
        )
        for side in self._walled(square):
            self._put(pen, square, side, wall, (grain(square) + side) % len(_COURSES))
        if square not in self.grid.doors:
            for side, (across, down) in enumerate(SLANTWISE):
                if self.shown.isdisjoint([(x + across, y), (x, y + down), (x + across, y + down)]):
                    self._put(pen, square, side, corner)

    def _fittings(self, pen: Pen, square: Square) -> None:
        near, chance = beside(square), grain(square)
        if kind := self.grid.doors.get(square):
            # The door hangs by the floor that is shown, so that it is on the page whatever is not.
            side = next(side for side in range(4) if near[side] in self.shown)
            self._put(
                pen, square, side, outdoors.gate if square in self.gates else _door, kind == "open"
            )
            return
        pillars = [side for side in range(4) if self._is_pillar(near[side])]
        if 0 in pillars:
            self._put(pen, near[0], 0, outdoors.pillar if self.theme.outdoors else _pillar)
        taken = self.grid.sign(square) in (WATER, CHASM, STAIRS) or square in self.furnished
        if taken or any(each in self.grid.doors and each in self.shown for each in near):
            return
        walls = [side for side in self._walled(square) if side not in pillars]
        along = sum(square) % _TORCH_EVERY if len(walls) == 1 and self.theme.hangings else None
        if along == 0 and not self.dark:
            self._put(pen, square, walls[0], _torch)
        elif along == _TORCH_EVERY // 2 and chance % 3:
            self._put(pen, square, walls[0], _hanging)
        elif chance % _ONE_LITTERED_IN == 0:
            name = self.theme.litter[chance // _ONE_LITTERED_IN % len(self.theme.litter)]
            across, down = SLANTWISE[chance // 5 % 4]
            with pen.at(square[0] + 0.5 + 0.18 * across, square[1] + 0.5 + 0.18 * down, 1.25):
                pen.stamp((name, self.theme), partial(_litter, name, self.theme))

    def _is_path(self, square: Square) -> bool:
        return self.grid.area_of.get(square, 0) <= 0

    def _is_pillar(self, square: Square) -> bool:
        return square not in self.shown and self.shown >= {*beside(square)}


def gates_of(grid: Grid, themes: Mapping[int, Theme]) -> set[Square]:
    """The doors with open air on both sides. `themes` are by area."""
    return {door for door in grid.doors if all(themes[a].outdoors for a in grid.areas_at(door))}


def _litter(name: str, theme: Theme, pen: Pen) -> None:
    LITTER[name](pen, theme)


def _grid_lines(pen: Pen, theme: Theme) -> None:
    pen.frame(_SQUARE, 0.022, mix(theme.grout, WHITE, 0.25))


def _open_ground(pen: Pen, theme: Theme, path: bool, odd: bool) -> None:
    outdoors.ground(pen, theme, path, odd)
    _grid_lines(pen, theme)


def _paving(pen: Pen, theme: Theme, way: int, tint: int, dark: bool) -> None:
    joints = mix(theme.floor, theme.grout, 0.4 * (theme.paving in ("cobbles", "boards")))
    pen.box(_SQUARE, mix(joints, WHITE, 0.42))
    rounding = {"rubble": 0.14, "cobbles": 0.13, "boards": 0.01}.get(theme.paving, 0.05)
    for number, (x, y, width, height) in enumerate(_STONES[theme.paving][way]):
        stone = mix(theme.floor, theme.fleck, 0.8 if dark else (tint + number) % 3 / 5)
        box = Box(x - 0.5, y - 0.5, width, height).inset(0.018 if width * height < 1 else 0.045)
        pen.box(box, mix(stone, WHITE, 0.55 if dark else 0.62), rounding)
    _grid_lines(pen, theme)


def _water(pen: Pen, theme: Theme, banks: tuple[bool, ...], way: int) -> None:
    pen.box(_SQUARE, mix(theme.water, WHITE, 0.66))
    for x, y in ((-0.14, -0.2), (0.14, 0.16)):
        for start in (x - 0.2, x) if way else (-x - 0.2, -x):
            wave = [(start, y), (start + 0.05, y + 0.11, start + 0.15, y + 0.11, start + 0.2, y)]
            pen.shape([*wave, (start + 0.15, y + 0.06, start + 0.05, y + 0.06, start, y)], WHITE)
    for side in (side for side in range(4) if banks[side]):
        with pen.at(0, 0, turn=90 * side):
            pen.box(Box(-0.5, -0.5, 1, 0.07), mix(theme.water, WHITE, 0.3))
    _grid_lines(pen, theme)


def _chasm(pen: Pen, theme: Theme, banks: tuple[bool, ...], way: int) -> None:
    pen.box(_SQUARE, mix(theme.deep, WHITE, 0.35))
    depths = (
        (0.12, 0.3, 0.14, 0.24, 0.1, 0.2, 0.12) if way else (0.12, 0.2, 0.1, 0.32, 0.16, 0.24, 0.12)
    )
    for share, fill in ((1, mix(theme.face, theme.deep, 0.35)), (0.5, mix(theme.face, WHITE, 0.3))):
        cliff = [(n / 6 - 0.5, share * depth - 0.5) for n, depth in enumerate(depths)]
        for side in (side for side in range(4) if banks[side]):
            with pen.at(0, 0, turn=90 * side):
                pen.shape([(-0.5, -0.5), *cliff, (0.5, -0.5)], fill)
    pen.frame(_SQUARE, 0.012, mix(theme.deep, WHITE, 0.6))


def _stairs(pen: Pen, theme: Theme) -> None:
    ground.stairs(pen)


def _shadow(pen: Pen, theme: Theme) -> None:
    pen.box(Box(-0.5, -0.5, 1, 0.075), mix(mix(theme.floor, theme.grout, 0.3), WHITE, 0.3))


def _stone(pen: Pen, theme: Theme, box: Box, tint: int) -> None:
    rounding = 0.085 if theme.rough else 0.025
    pen.box(box.inset(0.012), mix(theme.face, WHITE, 0.12 + 0.13 * tint), rounding)
    shine = box.top + 0.05
    pen.line(
        (box.left + 0.07, shine), (box.right - 0.07, shine), 0.018, mix(theme.face, WHITE, 0.6)
    )


def _wall(pen: Pen, theme: Theme, course: int) -> None:
    pen.box(Box(-0.5, -0.5 - WALL, 1, WALL), theme.cap)
    joints = (0, 1) if theme.walling == "plaster" else _COURSES[course]
    for number, (start, end) in enumerate(pairwise(joints)):
        _stone(pen, theme, Box(start - 0.5, -0.5 - WALL, end - start, WALL), (number + course) % 3)
    pen.line((-0.515, -0.5), (0.515, -0.5), 0.035)


def _corner(pen: Pen, theme: Theme) -> None:
    pen.box(box := Box(0.5, -0.5 - WALL, WALL, WALL), theme.cap)
    _stone(pen, theme, box, 0)


def _pillar(pen: Pen, theme: Theme) -> None:
    pen.box(_SQUARE, mix(theme.face, WHITE, 0.3), edge=0.035)
    for reach, fill in ((0.42, theme.cap), (0.39, theme.face), (0.29, mix(theme.face, WHITE, 0.5))):
        pen.oval(0, 0, reach, reach, fill)


def _torch(pen: Pen, theme: Theme) -> None:
    with pen.inside(Box(-0.48, -0.482, 0.96, 0.5)):
        for reach, pale in ((0.34, 0.75), (0.22, 0.55)):
            pen.oval(0, -0.46, reach, reach, mix(theme.flame, WHITE, pale))
    pen.shape([(-0.03, -0.64), (0.03, -0.64), (0.07, -0.45), (-0.07, -0.45)], WOOD, 0.012)
    for size, fill, edge in ((0.24, theme.flame, 0.05), (0.13, mix(GOLD, WHITE, 0.65), 0)):
        with pen.at(0, -0.46, size):
            flame = [(0, 0), (0.6, 0, 0.45, 0.6, 0.05, 1), (-0.1, 0.6, -0.75, 0.05, 0, 0)]
            pen.shape(flame, fill, edge)


def _hanging(pen: Pen, theme: Theme) -> None:
    with pen.at(0, -0.485):
        next(HANGINGS[name] for name in theme.hangings if name in HANGINGS)(pen, theme)


def _door(pen: Pen, theme: Theme, doorway: bool) -> None:
    """At the top of its square. A locked door looks like any other."""
    if not doorway:
        for plank in range(4):
            pen.box(Box(-0.4 + 0.2 * plank, -0.5, 0.2, 0.18), WOOD, edge=0.016)
        for x in (-0.3, 0.3):
            pen.box(Box(x - 0.025, -0.5, 0.05, 0.18), mix(INK, WHITE, 0.25))
        pen.box(Box(-0.05, -0.46, 0.1, 0.1), GOLD, 0.05, edge=0.014)
    for left in (-0.54, 0.38):
        pen.box(Box(left, -0.54, 0.16, 0.26), mix(theme.face, WHITE, 0.4), 0.03, edge=0.022)
