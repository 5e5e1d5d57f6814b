"""Figures on their bases. The party's are round, foes' are spiked, and the others' are square."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from assets.dungeon_themes import TIMBER
from assets.icons import ICONS
from assets.shapes import oval
from assets.theme import CANVAS, GOLD, INK, OFFENSE, PAPER, seat_colour
from cad.figures.footprint import FIGURE_SPAN, Box, sprite_box
from cad.figures.look import SPRITE_ANCHOR, Look
from game.client.dungeon.board.camera import SLANT, Lens
from game.client.dungeon.board.figures.state import Figure, Proportions
from game.client.dungeon.board.scenery.brush import Brush, halo, painted
from game.client.pictures.figures import SOUTH, HasGallery, figure_image
from game.client.ui.animation import motion
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.raster import Point, Size
from rules.dungeon.map.grid import Square
from rules.dungeon.model.furniture import LARGEST
from rules.dungeon.model.kinds import Role
from rules.dungeon.model.state import Side

BASE, BASE_DEPTH = 0.86, 0.66
SHADOWED = 36  # the narrowest square on which a shadow is worth its cost
Tint = tuple[int, int, int]
SEE_THROUGH = 0.42  # how solid a thing is, while it would hide someone
CHEST, TRINKET = 0.45, 0.2  # how far up a creature, and anything else, must be seen
_STAND_IN = Box(0.5 - FIGURE_SPAN / 2, 0.56 - SPRITE_ANCHOR[1] * FIGURE_SPAN, *[FIGURE_SPAN] * 2)
# Where the members of a group stand, back to front.
CROWDS: tuple[tuple[Point, ...], ...] = (
    ((0, 0),),
    ((-0.17, -0.07), (0.17, 0.07)),
    ((-0.22, -0.1), (0.22, -0.1), (0, 0.12)),
    ((-0.12, -0.18), (0.27, -0.12), (-0.27, 0.08), (0.12, 0.14)),
    ((0, -0.22), (-0.3, -0.1), (0.3, -0.1), (-0.16, 0.14), (0.16, 0.14)),
)

_RIMS: dict[Side, list[Point]] = {
    "party": oval((0, 0), 0.92, 0.92),
    "dungeon": [
        (x * (0.76 if n % 2 else 1), y * (0.76 if n % 2 else 1))
        for n, (x, y) in enumerate(oval((0, 0), 1, 1, 20))
    ],
    "neutral": [(-0.74, -0.74), (0.74, -0.74), (0.84, 0.74), (-0.84, 0.74)],
}
BYSTANDER, FIRELIGHT = "#b9b4c9", "#ffd98a"
_SIGNS: dict[Role, tuple[Sequence[Point], str]] = {
    "treasure": (ICONS["diamond"], GOLD),
    "key": (ICONS["plus"], GOLD),
    "trap": ([(0, -0.9), (1, 0.8), (-1, 0.8)], PAPER),
    "scenery": (oval((0, 0), 0.55, 0.55), darker(BYSTANDER, 0.3)),
}


def colour_of(figure: Figure) -> str:
    piece = figure.piece
    if piece.side == "party":
        return CANVAS if piece.seat is None else seat_colour(piece.seat)
    return OFFENSE if piece.side == "dungeon" else BYSTANDER


def base_width(figure: Figure) -> float:
    """The width of its base, in squares."""
    return BASE * min(1.3, max(1, figure.appearance.proportions.stature**0.6))


def height_of(figure: Figure) -> float:
    """How far it reaches above the ground, in squares."""
    return figure.reach * (1 - 0.5 * figure.fall)


@lru_cache(maxsize=128)
def _top_of(sprite: Surface) -> float:
    """How far down its picture a figure begins."""
    return pygame.transform.scale(sprite, (64, 128)).get_bounding_rect(128).top / 128


def _base(brush: Brush, side: Side, colour: str) -> None:
    def rim(drop: float, size: float = 1) -> list[Point]:
        return [(0.5 + x * 0.47 * size, 0.45 + drop + y * 0.4 * size) for x, y in _RIMS[side]]

    brush.shape(rim(0.1), darker(colour, 0.5), INK, 0.04)
    brush.shape(rim(0), colour, darker(colour, 0.65), 0.03)
    brush.shape(rim(0, 0.72), lighter(colour, 0.16) if side == "party" else darker(colour, 0.2))


def draw_counters(canvas: Canvas, lens: Lens, figures: Iterable[Figure]) -> None:
    """From afar a figure is a counter, whose shape says what it is. Furniture is a plain block."""
    for figure in sorted(figures, key=lambda figure: not figure.piece.furniture):
        piece = figure.piece
        if piece.furniture:
            wide, deep = figure.footprint
            size = wide * lens.tile, deep * lens.row
            canvas.put(painted(canvas, size, _block, piece.flat), lens.point(figure.middle))
            continue
        side = lens.tile * (1.4 if piece.side == "dungeon" else 1.1)
        image = painted(canvas, (side, side), _counter, piece.side, piece.role)
        x, y = canvas.to_pixel(lens.point(figure.ground))
        canvas.surface.blit(image, (x - image.width / 2, y - image.width / 2))


def _block(brush: Brush, flat: bool) -> None:
    brush.box((0.08, 0.08, 0.84, 0.84), darker(TIMBER, 0.3) + ("50" if flat else "e0"), 0.12)


def _counter(brush: Brush, side: Side, role: Role) -> None:
    rim: Sequence[Point] = _RIMS[side]
    colour = lighter(OFFENSE, 0.15) if side == "dungeon" else BYSTANDER
    if side == "neutral" and role in _SIGNS:
        rim, colour = _SIGNS[role]
    brush.shape([(0.5 + x * 0.43, 0.5 + y * 0.43) for x, y in rim], colour, INK, 0.1)
    if side == "dungeon":  # red is as dark as the floor
        brush.dot((0.5, 0.5), 0.13, PAPER)


def _tinted(image: Surface, tint: Tint, blend: int) -> Surface:
    image = image.copy()
    image.fill(tint, special_flags=blend)
    return image


@lru_cache(maxsize=512)
def _fitted(
    look: Look | None, proportions: Proportions, squares: Square | None, pixels: Size
) -> tuple[Point, Point]:
    """A sprite's size in widths of a square, and how far its anchor is from the figure's place.
    Only scenery has `squares`."""
    box = sprite_box(look, squares or (1, 1), pixels) if look else _STAND_IN
    across, down = proportions.anchor
    feet = box.left + across * box.width - 0.5, box.top + down * box.height - 0.5
    # Furniture must cover its squares, which are not as deep as they are wide.
    slanted = look and (look.squares or (squares and look.flat))
    return (box.width, box.height * (SLANT if slanted else 1)), feet


def _solid_at(point: Point, image: Surface, rect: FRect) -> bool:
    x, y = (point[0] - rect.x) / rect.w, (point[1] - rect.y) / rect.h
    inside = 0 <= x < 1 and 0 <= y < 1
    return inside and image.get_at((int(x * image.width), int(y * image.height))).a > 128


class FigurePainter:
    """Draws single figures, and records where, so that one can be found by a point."""

    def __init__(self, app: HasGallery, mapped: bool = True) -> None:
        self._app, self._mapped = app, mapped
        self._to_see: list[Figure] = []
        self._drawn: dict[int, tuple[Surface, FRect]] = {}

    def begin(self, figures: Iterable[Figure]) -> None:
        """Start a frame of these. Scenery will not hide any of the others."""
        self._drawn = {}
        self._to_see = [each for each in figures if not (each.piece.fixture or each.flat)]

    def piece_at(self, point: Point) -> int | None:
        """The id of the piece whose picture is on top at a point."""
        drawn = reversed(self._drawn.items())
        return next((number for number, picture in drawn if _solid_at(point, *picture)), None)

    def draw_base(
        self, canvas: Canvas, lens: Lens, figure: Figure, dim: Tint | None, alpha: float
    ) -> None:
        if figure.flat:
            return
        if (fixture := figure.piece.fixture) and self._mapped:
            if fixture.glow and not dim:
                glow = halo(canvas, (lens.tile * (fixture.size[0] + 1.2),) * 2, FIRELIGHT, 0.45)
                canvas.put(glow, lens.point(figure.middle, 0.35), alpha=alpha)
            elif lens.tile >= SHADOWED and fixture.stands != "wall":
                size = (fixture.size[0] + 0.4) * lens.tile, (fixture.size[1] + 0.2) * lens.row
                at = lens.point(figure.middle, -0.1)
                canvas.put(halo(canvas, size, INK, 0.5), at, alpha=alpha * min(1, figure.size))
            return
        wide = base_width(figure) * lens.tile
        if lens.tile >= SHADOWED:
            shadow = halo(canvas, (wide * 1.5, wide * 1.05), INK, 0.75 if figure.creature else 0.5)
            canvas.put(shadow, lens.point(figure.place, -0.07), alpha=alpha * min(1, figure.size))
        if figure.creature and figure.size > 0.5:
            colour = darker(colour_of(figure), 0.45 * bool(dim))
            base = painted(canvas, (wide, wide * BASE_DEPTH), _base, figure.piece.side, colour)
            canvas.put(base, lens.point(figure.place, figure.height - 0.07), alpha=alpha)

    def draw_figure(
        self,
        canvas: Canvas,
        lens: Lens,
        figure: Figure,
        dim: Tint | None,
        alpha: float,
        clock: float,
    ) -> None:
        appearance, proportions = figure.appearance, figure.appearance.proportions
        crowd = CROWDS[min(len(CROWDS), max(1, appearance.summary.figures)) - 1]
        facing = SOUTH if figure.fall else figure.facing
        sprite = figure_image(self._app, figure.piece.kind, appearance.look, facing)
        squares = figure.footprint if self._mapped and figure.piece.fixture else None
        (wide, high), feet = _fitted(appearance.look, proportions, squares, sprite.size)
        figure.reach = max(0.3, (proportions.anchor[1] - _top_of(sprite)) * high - 0.06)
        wide, high = (side * lens.tile * (0.75 if len(crowd) > 1 else 1) for side in (wide, high))
        breathing = figure.creature and not (
            dim or figure.fall or lens.tile < 40 or motion.reduced()
        )
        # Few sizes of breath, so that each is scaled only once.
        squash = round(1.4 * math.sin(clock * 2.6 + figure.piece.id * 1.7)) * 0.012 * breathing
        squash += round(figure.squash * 25) / 25
        image = canvas.scaled(sprite, wide * (1 + squash * 0.6), high * (1 - squash))
        if dim:
            bright = image
            image = canvas.cached(
                (bright, dim), lambda: _tinted(bright, dim, pygame.BLEND_RGB_MULT)
            )
        if figure.flash and not motion.reduced():
            glare = round(220 * figure.flash)
            image = _tinted(image, (glare, glare, glare), pygame.BLEND_RGB_ADD)
        anchor, shift = proportions.anchor, Vector2()
        if figure.piece.fixture and not figure.flat:
            x, y = lens.point(figure.place + feet)
            rect = FRect(x - anchor[0] * wide, y - anchor[1] * high, wide, high)
            if self._hides(lens, figure, image, rect):
                alpha *= SEE_THROUGH
        if figure.fall or figure.size != 1:
            degrees, size = 82 * figure.fall, figure.size * (1 - 0.18 * figure.fall)
            upright = image
            image = canvas.cached(
                (upright, round(degrees), round(size, 2)),
                lambda: pygame.transform.rotozoom(upright, degrees, max(0.05, size)),
            )
            # It topples about its middle, so as to lie across its own base.
            shift.y = (0.5 - anchor[1]) * high * size * (1 - 0.85 * figure.fall)
            anchor = (0.5, 0.5)
        for spot in crowd:
            x, y = lens.point(figure.place + feet + spot, figure.height)
            drawn = image, canvas.put(image, (x + shift.x, y + shift.y), anchor, alpha)
            if alpha > SEE_THROUGH:
                self._drawn[figure.piece.id] = drawn
            else:  # a click goes through it to whatever is behind
                self._drawn = {figure.piece.id: drawn} | self._drawn

    def _hides(self, lens: Lens, thing: Figure, image: Surface, rect: FRect) -> bool:
        front = thing.place.y + thing.footprint[1] - 1
        return any(
            _solid_at(lens.point(each.place + Vector2(aside, 0), _must_show(each)), image, rect)
            for each in self._to_see
            if each.ground.y < front and abs(each.ground.x - thing.ground.x) <= LARGEST
            for aside in (-0.15, 0.15)
        )


def _must_show(figure: Figure) -> float:
    upright = figure.creature and not figure.fall
    return CHEST * min(1, figure.appearance.proportions.stature) if upright else TRINKET
