"""Torchlight and fog, as a light map by which the floor's colours are multiplied."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from assets.theme import WHITE, mix, rgb
from game.client.dungeon.board.backdrop.dressing import COUNTRY, THEME, UNSEEN, Dressing
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.known_map import THEMES, KnownMap, Mask, Tile, TileGrid, crop, dilate
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point, Size
from rules.dungeon.map.grid import Square

Levels = NDArray[np.float32]
Lamp = tuple[Point, float]  # its ground and its reach

FADE_SECONDS = 0.22
LAMP = rgb("#ffefd4")
# The light between the torches, by them, and on what is out of sight. By a theme's number, of
# which 0 stands for daylight.
_TINTS = np.array(
    [
        [rgb(tint) for tint in tints]
        for tints in [
            ("#fffdf4", "#fffdf4", "#a8b0cc"),
            *((theme.gloom, mix(theme.flame, WHITE, 0.5), "#66638a") for theme in THEMES[1:]),
        ]
    ],
    np.float32,
)
HAZE = (1, 1, 0.88, 0.75)  # how much of the light each square of country hands on to the next
REFEREE_LIGHT = 0.55  # the least share of full light that the referee has
DARK_ROOM = 0.3  # of the gloom
TORCH_REACH, TORCH_THROW = 3.1, 0.75  # in squares; its light is brightest in front of its wall
MARGIN = COUNTRY  # squares: it lets in the light from just out of view
SLACK = 22  # stage units, or the next whole square, that the view can scroll on one light map


@lru_cache(maxsize=16)
def _stretcher(squares: int, fineness: int) -> Levels:
    """Blends values at the middles of squares into samples that run from edge to edge."""
    samples = np.clip(np.arange(squares * fineness + 1) / fineness - 0.5, 0, squares - 1)
    weights = np.maximum(0, 1 - np.abs(samples[:, None] - np.arange(squares)))
    return np.asarray(weights, np.float32)


@lru_cache(maxsize=16)
def _glow(squares: int, fineness: int, shift: float) -> Levels:
    """As `_stretcher`, but it spreads each torch's light: done both ways, that makes a pool."""
    samples = np.arange(squares * fineness + 1) / fineness - 0.5 - shift
    away = (samples[:, None] - np.arange(squares)) / TORCH_REACH
    return np.asarray(np.maximum(0, 1 - away**2) ** 2.4, np.float32)


@lru_cache(maxsize=256)
def _pool(reach: float, across: float, down: float) -> Levels:
    """A lamp's light. All is in samples; the lamp is this far off the middle one."""
    steps = np.arange(-int(reach) - 1, int(reach) + 2, dtype=np.float32)
    away = ((steps[:, None] - across) ** 2 + (steps[None, :] - down) ** 2) / reach**2
    return np.asarray(np.maximum(0, 1 - away) ** 2, np.float32)


class Lighting:
    def __init__(self, known: KnownMap, dressing: Dressing) -> None:
        self._known, self._dressing = known, dressing
        # How far each square has faded in, from 0 to 1: as seen, and as in sight.
        self._revealed: Levels = np.zeros(known.whole.size, np.float32)
        self._lit: Levels = self._revealed.copy()
        self._version, self._fading = -1, 0.0
        # The light map's size changes as the view scrolls, so it reuses one larger buffer.
        self._light_map = self._buffer = Surface((0, 0))
        self._light_map_key: Hashable = None
        self._covered = Rect()  # the squares under the light map

    @property
    def moving(self) -> bool:
        return self._fading > 0 or self._version != self._known.version

    def strength(self, square: Square) -> float:
        """How brightly a flame or a door on a square shows, from 0 to 1."""
        revealed = 1 if self._known.all_seeing else float(self._revealed[square])
        return revealed * (0.45 + 0.55 * float(self._lit[square]))

    def update(self, seconds: float) -> None:
        known = self._known
        if self._version != known.version:
            self._version, self._fading = known.version, FADE_SECONDS
        if self._fading > 0:
            self._fading -= seconds
            step = min(1, seconds / FADE_SECONDS)
            for levels, goal in ((self._revealed, known.seen_mask), (self._lit, known.sight_mask)):
                levels += np.clip(goal - levels, -step, step)
            self._light_map_key = None

    def draw(self, canvas: Canvas, lens: Lens, window: Rect, lamps: Sequence[Lamp]) -> None:
        known, size = self._known, lens.pixels(canvas)
        window = window.clip(known.bounds.inflate(2 * COUNTRY + 2, 2 * COUNTRY + 2))
        key = size, known.all_seeing, known.version, *lamps
        if key != self._light_map_key or not self._covered.contains(window):
            self._light_map_key = key
            self._relight(lens, size, window, lamps)
        corner = lens.corner(canvas, self._covered.topleft)
        canvas.surface.blit(self._light_map, corner, special_flags=pygame.BLEND_RGB_MULT)

    def _relight(self, lens: Lens, size: Size, window: Rect, lamps: Sequence[Lamp]) -> None:
        slack = 2 * math.ceil(SLACK / lens.tile)
        self._covered = window.inflate(slack, slack)
        fineness = 1 if lens.distant else 2 if lens.tile < 45 else 3 if lens.tile < 70 else 4
        colours = self._colours(self._covered.inflate(2 * MARGIN, 2 * MARGIN), fineness, lamps)
        inner = slice(MARGIN * fineness, -MARGIN * fineness)
        samples = pygame.surfarray.make_surface(colours[inner, inner]).convert(32)
        whole = self._covered.w * size[0], self._covered.h * size[1]
        if not self._buffer.get_rect().contains((0, 0), whole):
            self._buffer = Surface((whole[0] + size[0], whole[1] + size[1]), 0, 32)
        self._light_map = self._buffer.subsurface((0, 0), whole)
        pygame.transform.smoothscale(samples, whole, self._light_map)

    def _colours(self, window: Rect, fineness: int, lamps: Sequence[Lamp]) -> NDArray[np.uint8]:
        known, codes = self._known, self._dressing.codes(window)
        across, down = _stretcher(window.w, fineness), _stretcher(window.h, fineness).T
        tiles = codes % UNSEEN
        shown, country = tiles > 0, tiles >= Tile.COUNTRY.value
        on_floor = crop(known.tiles, window) > 0

        def blended(levels: Levels) -> Levels:
            return across @ np.where(shown, levels, dilate(levels * shown)) @ down

        lit = blended(_handed_on(crop(self._lit, window) * on_floor, country, (1,) * COUNTRY))
        dark = (crop(known.dark_mask, window) & on_floor).astype(np.float32)
        gloom = 1 - (1 - DARK_ROOM) * blended(_handed_on(dark, country, (1,) * COUNTRY))
        if known.all_seeing:
            lit, gloom = np.maximum(lit, REFEREE_LIGHT), np.maximum(gloom, REFEREE_LIGHT)
            clearness = np.ones_like(lit)
        else:
            # Fog gathers where open ground runs out. Behind a wall, black paint is enough.
            open_ground = (tiles >= Tile.FLOOR.value) & ~crop(known.shut_mask, window)
            revealed = _handed_on(crop(self._revealed, window) * on_floor, country, HAZE)
            revealed = np.where(shown, revealed, dilate(revealed) * ~dilate(open_ground))
            clearness = np.clip(2 * (across @ revealed @ down) - 1, 0, 1)
            clearness *= clearness * (3 - 2 * clearness)
        torches = (tiles == Tile.TORCH.value).astype(np.float32)
        fire = _glow(window.w, fineness, 0) @ torches @ _glow(window.h, fineness, TORCH_THROW).T
        carried = _pools(lit, window, fineness, lamps) * (1.05 - 0.3 * gloom)
        colours = np.empty((*lit.shape, 3), np.uint8)
        themes = (codes // THEME).astype(np.uint8)
        themes = np.where(shown, themes, dilate(themes))
        if (daylit := self._dressing.daylit(window)).any():
            themes *= ~np.where(shown, daylit, dilate(daylit))
        tints = _tints(themes, dilate(shown), across, down)
        fire, carried = np.minimum(1, fire * 1.1), np.minimum(1, carried)
        for n, (lamp, dull, flame, memory) in enumerate(zip(LAMP, *tints, strict=True)):
            light = gloom * dull
            light += (lamp - light) * carried
            light += (flame - light) * fire
            remembered = memory * (0.6 + 0.4 * gloom)
            colours[..., n] = (remembered + (light - remembered) * lit) * clearness
        return colours


def _handed_on(levels: Levels, country: Mask, shares: Sequence[float]) -> Levels:
    """The country has no light of its own, but that of the known squares nearby."""
    for share in shares if country.any() else ():
        levels = np.maximum(levels, dilate(levels) * country * share)
    return levels


def _tints(themes: TileGrid, used: Mask, across: Levels, down: Levels) -> Levels:
    """One of `_TINTS`; or, where themes meet, one that shades from each into the next."""
    present = np.flatnonzero(np.bincount(themes[used]))
    if len(present) < 2:
        return np.asarray(_TINTS[present.sum()])
    themes = np.where(used, themes, present[0])
    shares = np.stack([across @ (themes == theme) @ down for theme in present])
    return np.tensordot(_TINTS[present], shares, (0, 0))


def _pools(like: Levels, window: Rect, fineness: int, lamps: Sequence[Lamp]) -> Levels:
    light = np.zeros_like(like)
    for (x, y), reach in lamps:
        x, y = (x + 0.5 - window.x) * fineness, (y + 0.5 - window.y) * fineness
        pool = _pool(reach * fineness, round(x % 1, 1), round(y % 1, 1))
        place = Rect((x // 1 - len(pool) // 2, y // 1 - len(pool) // 2), pool.shape)
        if part := place.clip((0, 0), light.shape):
            source = pool[part.x - place.x :, part.y - place.y :][: part.w, : part.h]
            target = light[part.left : part.right, part.top : part.bottom]
            target += source * (1 - target)
    return light
