"""The map under the figures: floors, walls, doors, torches and fog."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import product

from pygame import FRect, Rect, Surface, Vector2

from assets.theme import GOLD, INK, PAPER
from game.client.dungeon.board.backdrop.base import Backdrop
from game.client.dungeon.board.backdrop.dressing import Dressing
from game.client.dungeon.board.backdrop.lighting import MARGIN, Lamp, Lighting
from game.client.dungeon.board.backdrop.terrain import Terrain, chunk_side
from game.client.dungeon.board.backdrop.tile_pictures import square_hash
from game.client.dungeon.board.camera import Camera, Ground, Lens
from game.client.dungeon.board.figures.state import Figures
from game.client.dungeon.board.known_map import KnownMap, Tile, crop, squares_of
from game.client.dungeon.board.scenery import doors, walls
from game.client.dungeon.board.scenery.brush import halo, painted
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.lettering import grown
from game.client.ui.draw.raster import Point
from rules.dungeon.map.grid import Square

# Steps from a room's number to where it may be drawn from afar, the best first.
_NUMBER_PLACES = [(0, -0.9), (0, 0), *product((1, 2, 3), (-0.9, 0, 1)), (0, 1)]
SWINGS = 4  # pictures of a door as it opens


class MapView(Backdrop):
    def __init__(self, known: KnownMap, figures: Figures, after: "MapView | None" = None) -> None:
        """Given the view that it comes `after`, it reuses the squares that were painted for it."""
        self._known, self._figures, self._grid = known, figures, known.setup.grid
        self._dressing = Dressing(known)
        self._titled = any(room.floor for room in known.setup.adventure.rooms.values())
        self._terrain: Terrain = after._terrain if after else Terrain()
        self._lighting = Lighting(known, self._dressing)
        self._camera = Camera(self._grid.stairs[0])
        self._numbers_at: dict[tuple[Square, float, float], Ground] = {}
        self.unfinished = False  # whether this frame left squares unpainted

    @property
    def camera(self) -> Camera:
        """The camera, limited to the known part of the map."""
        self._camera.limits = self._known.bounds
        return self._camera

    @property
    def lens(self) -> Lens:
        return self._camera.lens

    @property
    def moving(self) -> bool:
        return self._camera.moving or self._lighting.moving or self.unfinished

    def fit(self, canvas: Canvas, clear: FRect) -> None:
        self._camera.fit(canvas, clear)

    def update(self, seconds: float) -> None:
        self.unfinished = False
        self._camera.update(seconds)
        self._lighting.update(seconds)

    def settle(self) -> None:
        self.update(math.inf)

    def ground_of(self, square: Square) -> Vector2:
        return Vector2(square)

    def square_at(self, point: Point) -> Square | None:
        square = self.lens.square(point)
        return square if self._known.whole.collidepoint(square) else None

    def watch(self, square: Square, whole_room: bool = False) -> None:
        if not self._known.shows(square):
            return
        rooms = [area for area in self._grid.areas_at(square) if area > 0 and whole_room]
        floor = [s for room in rooms for s in self._grid.areas[room] if s in self._known.seen]
        if floor:
            xs, ys = zip(*floor, strict=True)
            middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2 - 0.3
            self.camera.keep_in_view(square, middle)
        else:
            self.camera.keep_in_view(square, square if whole_room else None)

    def draw(
        self, canvas: Canvas, lens: Lens, rect: FRect, clock: float, live: bool = False
    ) -> None:
        known, window = self._known, lens.window(rect)
        about = window.inflate(2, 2)
        spare = 2 * (chunk_side(canvas, lens) + MARGIN)
        self._dressing.update(window.inflate(spare, spare), self._figures.furnished)
        self._draw_map(canvas, lens, window, live)
        if not lens.distant:
            for square in squares_of(crop(known.tiles, about) == Tile.TORCH.value, about):
                self._draw_flame(canvas, lens, square, clock)
        if known.all_seeing:
            self._draw_key(canvas, lens, about)

    def _draw_map(self, canvas: Canvas, lens: Lens, window: Rect, live: bool) -> None:
        """A door in sight is drawn after the light, to stand out as the figures do."""
        known, about = self._known, window.inflate(2, 2)
        doorways = squares_of(crop(known.tiles, about) == Tile.DOORWAY.value, about)
        bright = [s for s in doorways if known.all_seeing or self._lighting.strength(s) > 0.9]
        self.unfinished = not self._terrain.draw(canvas, lens, window, self._dressing, live)
        self._draw_doors(canvas, lens, sorted({*doorways} - {*bright}))
        lamps = [] if lens.distant else list(self._lamps(window.inflate(8, 8)))
        self._lighting.draw(canvas, lens, window, lamps)
        self._draw_doors(canvas, lens, bright)

    def _lamps(self, window: Rect) -> Iterator[Lamp]:
        for figure in self._figures.within(window):
            light = figure.appearance.light
            if light > 0 and figure.piece.known and self._known.shows(figure.square):
                x, y = figure.middle if figure.piece.fixture else figure.ground
                yield (x, y), min(light, 8) + 1.1

    def _draw_doors(self, canvas: Canvas, lens: Lens, squares: list[Square]) -> None:
        tiles, floor = self._known.tiles, Tile.FLOOR.value
        size = lens.tile, lens.row * doors.TALL
        for x, y in squares:
            door, theme = self._known.doors[x, y], self._dressing.theme_at((x, y))
            if theme.outdoors and door == self._grid.doors.get((x, y)) == "open":
                continue  # a mere gap
            swing = round(self._figures.swings.get((x, y), door == "open") * SWINGS) / SWINGS
            sideways = any(tiles[n, y] >= floor for n in (x - 1, x + 1) if 0 <= n < len(tiles))
            locked = door == "locked"
            image = painted(canvas, size, doors.door, theme, locked, swing, sideways)
            canvas.put(image, lens.point((x, y + 0.5)), (0.5, 1))

    def _draw_flame(self, canvas: Canvas, lens: Lens, square: Square, clock: float) -> None:
        theme = self._dressing.theme_at(square)
        colour, at = theme.flame, lens.point((square[0], square[1] + 0.01))
        strength = self._lighting.strength(square)
        burning = strength > 0.6
        beat = (square_hash(square) + int(clock * 9) * burning) % len(walls.SWAYS)
        if burning:
            across = lens.tile * (1.9 + 0.07 * (beat % 3))
            glow = halo(canvas, (across, across), colour, 0.4)
            canvas.put(glow, (at[0], at[1] - lens.tile * 0.12), alpha=strength)
        tile = lens.tile * (0.55 if theme.walling == "plaster" else 1)  # a candle's is small
        size = tile * 0.32, tile * 0.42
        image = painted(canvas, size, walls.flame, colour, walls.SWAYS[beat])
        canvas.put(image, at, (0.5, 1), strength)

    def _draw_key(self, canvas: Canvas, lens: Lens, window: Rect) -> None:
        """What the referee's own map would show: secret doors, room numbers and floors' names."""
        for name, corner in self._floor_names:
            x, y = lens.point(corner, 0.3)
            canvas.put(
                canvas.shout_image(name, max(17, lens.tile * 0.5), PAPER, 400), (x, y), (0, 1)
            )
        for square, door in self._known.doors.items():
            if door == "secret" and window.collidepoint(square):
                at = lens.point(square)
                canvas.put(painted(canvas, (lens.tile, lens.row), doors.secret), at)
                canvas.shout("S", (at[0], at[1] + lens.row * 0.1), max(12, lens.tile * 0.48), GOLD)
        size = grown(max(17, lens.tile * 0.46))
        for square, number in self._grid.labels.items():
            if window.collidepoint(square):
                ground = self._number_at(lens, square, size) if lens.distant else square
                canvas.put(_disc(canvas, number, size), lens.point(ground))

    @cached_property
    def _floor_names(self) -> list[tuple[str, Square]]:
        floors = self._known.setup.floors if self._titled else []
        return [(floor.name, floor.bounds[0]) for floor in floors if len(floors) > 1]

    def _number_at(self, lens: Lens, square: Square, size: float) -> Ground:
        """From afar a room's number is wider than its square. So it moves up to spare the squares
        nearby, or else aside to spare a door or the stairs."""
        if (key := (square, lens.tile, size)) not in self._numbers_at:
            x, y = square
            about = product(range(x - 4, x + 6), range(y - 4, y + 5))
            near = [lens.point(s) for s in about if s in self._grid.doors or s in self._grid.stairs]
            clear = size * 0.65 + lens.tile / 2
            self._numbers_at[key] = max(
                ((x + across, y + down) for across, down in _NUMBER_PLACES),
                key=lambda at: min([clear, *(math.dist(lens.point(at), each) for each in near)]),
            )
        return self._numbers_at[key]


def _disc(canvas: Canvas, number: int, size: float) -> Surface:
    disc = canvas.icon_image("dot", size * 1.3, PAPER, INK).copy()
    digits = canvas.text_image(str(number), size * 0.8, INK, "Black", size * 1.15, most=size * 0.8)
    disc.blit(digits, digits.get_rect(center=disc.get_rect().center))
    return disc
