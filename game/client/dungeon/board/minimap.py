"""A small map of all that is known."""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Surface

from assets.theme import GOLD, INK, NIGHT, OFFENSE, PAPER, mix
from game.client.dungeon.board.backdrop.dressing import UNSEEN
from game.client.dungeon.board.backdrop.tile_pictures import plain_colours
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.figures.painter import colour_of
from game.client.dungeon.board.figures.state import Figures
from game.client.dungeon.board.known_map import THEMES, KnownMap, Tile, crop, dilate
from game.client.ui.draw.canvas import TOP_LEFT, Canvas
from game.client.ui.draw.colours import PLUM, lighter
from game.client.ui.draw.raster import Point
from rules.dungeon.map.grid import Square

LARGEST = 9  # the side of a square
MARGIN, CAPTION = 7, 18


@cache
def _shades() -> NDArray[np.uint32]:
    """By whether a square is unseen, remembered or in sight; by its theme; and by its tile."""
    colours = [plain_colours(theme, theme.floor, NIGHT) for theme in THEMES]
    for each in colours:
        each[Tile.STAIRS] = PAPER
    shades = [mix(c, NIGHT, dim) for dim in (0.68, 0.4, 0) for each in colours for c in each]
    return np.array([int(shade[1:], 16) for shade in shades], np.uint32)


class Minimap:
    def __init__(self, known: KnownMap, figures: Figures) -> None:
        self._known, self._figures = known, figures
        self._rect, self._lens = FRect(), Lens((0, 0), 1, 1)
        self._picture = Surface((0, 0))
        self._picture_key: object = None

    def square_at(self, point: Point) -> Square | None:
        if not self._rect.collidepoint(point):
            return None
        return pygame.Rect(self._lens.square(point), (1, 1)).clamp(self._known.bounds).topleft

    def draw(self, canvas: Canvas, rect: FRect, view: FRect) -> None:
        """`view` is the ground that the board shows."""
        bounds, room = self._known.bounds, rect.inflate(-2 * MARGIN, -2 * MARGIN)
        if name := "" if self._known.all_seeing else self._known.floor_name:
            room.h -= CAPTION
        side = min(LARGEST, room.w / bounds.w, room.h / bounds.h)
        place = FRect(0, 0, side * bounds.w, side * bounds.h).move_to(center=room.center)
        origin = place.x + (0.5 - bounds.x) * side, place.y + (0.5 - bounds.y) * side
        self._rect, self._lens = rect, (lens := Lens(origin, side, side))
        place = place.inflate(MARGIN, MARGIN)
        foes = [figure.square for figure in self._figures.foes()]
        if (key := (self._known.version, foes, canvas.scale, place)) != self._picture_key:
            self._picture, self._picture_key = self._paint(canvas, place, side, foes), key
        canvas.box(rect, NIGHT, 10, PLUM)
        canvas.put(self._picture, place.topleft, TOP_LEFT)
        frame = FRect(lens.point(view.topleft), (view.w * side, view.h * side))
        if frame := frame.clip(room.inflate(6, 6)):
            pixels = FRect(canvas.to_pixel(frame.topleft), [n * canvas.scale for n in frame.size])
            pygame.draw.rect(canvas.surface, PAPER, pixels, canvas.pixels(1), canvas.pixels(3))
        if name:
            at = room.centerx, room.bottom + CAPTION * 0.7
            canvas.text(name, at, CAPTION - 2, PAPER, room=room.w, most=CAPTION)
        size = max(7, round(side * 1.25))
        for figure in self._figures.ladders:
            if self._known.shows(figure.square):
                canvas.icon("up", lens.point(figure.middle), size, PAPER, INK)
        for figure in reversed(self._figures.party()):
            if self._known.on_floor(figure.square):
                canvas.icon("dot", lens.point(figure.ground), size, colour_of(figure), INK)

    def _paint(self, canvas: Canvas, place: FRect, side: float, foes: list[Square]) -> Surface:
        """The map, with squares for unopened doors and diamonds for foes."""
        known, bounds = self._known, self._known.bounds
        tiles = crop(known.tiles, bounds)
        light = crop(known.seen_mask, bounds).astype(np.uint8) + crop(known.sight_mask, bounds)
        themes = crop(known.themes, bounds) * (tiles > 0)
        themes += dilate(themes) * (themes == 0)
        shades = (light * len(THEMES) + themes) * np.uint16(UNSEEN) + tiles
        small = Surface(bounds.size, 0, 32)
        pygame.surfarray.blit_array(small, _shades().take(shades))
        picture = Surface((canvas.pixels(place.w), canvas.pixels(place.h)), 0, 32)
        picture.fill(NIGHT)
        inset, step = MARGIN / 2 * canvas.scale, side * canvas.scale
        scale = pygame.transform.scale if step >= 2 else pygame.transform.smoothscale
        picture.blit(scale(small, (bounds.w * step, bounds.h * step)), (inset, inset))
        door = Surface((max(1.5, side) * canvas.scale + 0.5,) * 2, 0, 32)
        door.fill(GOLD)
        foe = canvas.icon_image("diamond", max(2, round(side * 1.25)), lighter(OFFENSE, 0.15))
        with_foes = np.zeros_like(known.seen_mask)
        if foes:
            with_foes[tuple(zip(*foes, strict=True))] = True
        for image, mask in ((door, known.shut_mask), (foe, with_foes)):
            corners = (np.argwhere(crop(mask, bounds) & (tiles > 0)) + 0.5) * step + inset
            picture.fblits((image, at) for at in (corners - image.width / 2).tolist())
        return picture
