"""The backdrop with no map: a table, with the party on the left and all else on the right."""

import math
from itertools import product

from pygame import FRect, Vector2

from assets.dungeon_themes import Theme
from assets.icons import ICONS
from assets.shapes import oval
from assets.theme import GOLD, INK, NIGHT
from game.client.dungeon.board.backdrop.base import Backdrop
from game.client.dungeon.board.camera import GLIDE, Lens, share_closed
from game.client.dungeon.board.figures.state import Figure, Figures
from game.client.dungeon.board.scenery import doors, walls
from game.client.dungeon.board.scenery.brush import Brush, halo, painted
from game.client.dungeon.board.scenery.decorations import DECORATIONS
from game.client.pictures.figures import EAST, WEST
from game.client.ui.draw.canvas import STAGE, TOP_LEFT, Canvas
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.raster import Point
from rules.dungeon.map.grid import Square

LARGEST = 150  # the width of a figure's place
HORIZON = 0.36  # of the height: where the table meets the wall
WOOD, RUG = "#9a6238", "#27506b"
GAP, SPACING = 0.85, 1.35  # in places: from the middle to the front rank, and between ranks


def _formation(count: int) -> list[Vector2]:
    """Places on the right-hand side, staggered so that no figure hides another."""
    files = 1 if count < 3 else 2 if count < 9 else math.ceil(math.sqrt(count / 2.5))
    places = []
    for n in range(count):
        rank, file = divmod(n, files)
        across = GAP + (rank + 0.5 * (file % 2)) * SPACING
        places.append(Vector2(across, (file - (files - 1) / 2) * 1.15))
    return places


class Tabletop(Backdrop):
    def __init__(self, theme: Theme, figures: Figures) -> None:
        self._theme, self._figures = theme, figures
        self._clear = FRect(STAGE)
        self._placed: set[int] = set()
        self._moving = False

    @property
    def lens(self) -> Lens:
        places, clear = self._places().values(), self._clear
        across = max([2.2, *(abs(place.x) for place in places)]) + 0.75
        down = max([0.6, *(abs(place.y) for place in places)])
        tile = min(LARGEST, clear.w / 2 / across, clear.h * (1 - HORIZON) / (2 * down + 1.3))
        tile = max(8, tile // 4 * 4)
        middle = clear.y + clear.h * (1 + HORIZON) / 2 - tile * 0.12
        return Lens((clear.centerx, middle), tile, tile * 0.88)

    @property
    def moving(self) -> bool:
        return self._moving

    def fit(self, canvas: Canvas, clear: FRect) -> None:
        self._clear = clear
        self.update(0)

    def update(self, seconds: float) -> None:
        self._moving, places = False, self._places()
        for number, place in places.items():
            figure = self._figures.by_id[number]
            near = figure.ground.distance_to(place) < 0.01 or number not in self._placed
            figure.ground = (
                place if near else figure.ground.lerp(place, share_closed(GLIDE, seconds))
            )
            figure.facing = EAST if place.x < 0 else WEST
            self._moving |= not near
        self._placed = set(places)

    def settle(self) -> None:
        self.update(math.inf)

    def ground_of(self, square: Square) -> Vector2:
        there = self._figures.at(square)
        return self._places()[there[0].piece.id] if there else Vector2()

    def square_at(self, point: Point) -> Square | None:
        ground = self.lens.ground(point)
        figures = self._figures.by_id.values()
        return next((a.square for a in figures if a.ground.distance_to(ground) < 0.5), None)

    def _places(self) -> dict[int, Vector2]:
        figures = list(self._figures.by_id.values())
        ours: list[Figure] = [figure for figure in figures if figure.piece.side == "party"]
        theirs = sorted(
            (a for a in figures if a.piece.side != "party"), key=lambda a: not a.creature
        )
        return {
            figure.piece.id: Vector2(place.x * way, place.y)
            for side, way in ((ours, -1), (theirs, 1))
            for figure, place in zip(side, _formation(len(side)), strict=True)
        }

    def draw(self, canvas: Canvas, lens: Lens, rect: FRect, clock: float, live: bool) -> None:
        clear, colour = self._clear, self._theme.flame
        key = "tabletop", self._theme, *rect, *clear
        canvas.patch(key, rect, lambda canvas: self._paint(canvas, rect))
        block = self._block()
        for n, (x, y) in enumerate(self._torches()):
            beat = (int(clock * 9) + 2 * n) % len(walls.SWAYS)
            glow = halo(canvas, (block * (2.2 + 0.06 * (beat % 3)),) * 2, colour, 0.4)
            canvas.put(glow, (x, y - block * 0.12))
            flame = painted(
                canvas, (block * 0.32, block * 0.42), walls.flame, colour, walls.SWAYS[beat]
            )
            canvas.put(flame, (x, y), (0.5, 1))

    def _block(self) -> float:
        """The size of a square of the back wall."""
        return self._clear.h * HORIZON * 0.72

    def _torches(self) -> list[Point]:
        clear, block = self._clear, self._block()
        y = clear.y + clear.h * HORIZON - block * 0.85
        return [(clear.centerx + block * n, y) for n in (-3.2, -1.1, 1.1, 3.2)]

    def _paint(self, canvas: Canvas, rect: FRect) -> None:
        clear, theme, block = self._clear, self._theme, self._block()
        horizon = clear.y + clear.h * HORIZON
        canvas.fill(rect, darker(theme.face, 0.6))
        brick = FRect(0, 0, block / 2, block / 4)
        reach = int(rect.w / brick.w) + 1
        for course, n in product(
            range(int((horizon - rect.y) / brick.h) + 1), range(-reach, reach)
        ):
            brick.bottomleft = (
                clear.centerx + (n + course % 2 / 2) * brick.w,
                horizon - course * brick.h,
            )
            shade = darker(theme.face, 0.2 + 0.04 * ((n * 7 + course * 3) % 4))
            canvas.put(painted(canvas, brick.size, _brick, shade), brick.topleft, TOP_LEFT)
        door = painted(canvas, (block * 1.1, block * 1.35), doors.door, theme, False, 0, False)
        canvas.put(door, (clear.centerx, horizon + 2), (0.5, 1))
        for at in self._torches():
            canvas.put(painted(canvas, (block, block * 0.88), walls.sconce), at)
        for place in (-4.3, -2.15, 2.15, 4.3):
            hanging = painted(
                canvas, (block * 1.2, block * 1.3), DECORATIONS[theme.hangings[0]], theme
            )
            canvas.put(hanging, (clear.centerx + place * block, horizon - block * 0.25), (0.5, 1))
        table = FRect(rect.x, horizon, rect.w, rect.bottom - horizon)
        middle, deep = (clear.centerx - rect.x) / rect.w, (clear.bottom - horizon) / table.h
        brush = Brush((canvas.pixels(table.w), canvas.pixels(table.h)), ground=WOOD)
        _table(brush, middle, clear.w / rect.w, deep)
        canvas.put(brush.picture(), table.topleft, TOP_LEFT)
        gloom = Brush((48, 27))
        gloom.fade((0, 0, 1, 1), NIGHT, (0.8, 0.25, 0, 0, 0.25, 0.8), across=True)
        gloom.fade((0, 0, 1, 1), NIGHT, (0.7, 0.15, 0, 0, 0, 0.45))
        canvas.put(canvas.scaled(gloom.picture(), *rect.size), rect.topleft, TOP_LEFT)


def _brick(brush: Brush, colour: str) -> None:
    brush.stone((0.02, 0.04, 0.96, 0.92), colour, 0.07, 0.09)


def _table(brush: Brush, middle: float, wide: float, deep: float) -> None:
    """Boards that run away to the wall, and an oval rug that fills the clear part of them."""
    for n in range(-24, 24):
        far, near = (
            [middle + (n + k) * 0.055 for k in (0, 1)],
            [middle + (n + k) * 0.095 for k in (1, 0)],
        )
        plank = [(far[0], 0), (far[1], 0), (near[0], 1), (near[1], 1)]
        brush.shape(plank, darker(WOOD, brush.between(0, 0.18)), darker(WOOD, 0.5), 0.002)
    brush.fade((0, 0, 1, 0.14), INK, (0.65, 0.2, 0))
    for size, colour in (
        (1.015, darker(WOOD, 0.6)), (1, darker(GOLD, 0.25)), (0.975, darker(RUG, 0.25)),
        (0.91, darker(GOLD, 0.3)), (0.9, RUG), (0.5, lighter(RUG, 0.05)),
    ):  # fmt: skip
        brush.shape(
            oval((middle, deep * 0.53), wide * 0.49 * size, deep * 0.44 * size, 120), colour
        )
    star = [(middle + x * wide * 0.07, deep * (0.53 + y * 0.11)) for x, y in ICONS["burst"]]
    brush.shape(star, lighter(RUG, 0.14))
