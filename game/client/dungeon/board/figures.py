"""Pictures of heroes, monsters and props. Asking never waits: a stand-in comes first."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Surface

from cad.figures.art import Art, cached_art, make_art
from cad.figures.dungeon import is_prop, look_of
from cad.figures.look import Look
from game.client.mayhem.puppet import placeholder
from game.client.ui.cache import SurfaceCache
from game.client.ui.canvas import Canvas
from game.client.ui.colours import HAZE
from game.client.worker import Worker
from rules.core.errors import RingsideError

if TYPE_CHECKING:
    from game.client.app import App

NORTH, EAST, SOUTH, WEST = range(4)
WORKER_PATIENCE = 4  # seconds
_Words = tuple[tuple[str, str], ...]


def portrait(app: "App", name: str, look: Mapping[str, str], size: float) -> Surface:
    """The whole figure in a square of `size` stage units, ready for `canvas.put`.

    Ask on every frame: it is cheap, and a look that had to be drawn then takes over.
    """
    return app.canvas.scaled(picture(app, name, look, None), size, size)


def draw_portrait(
    app: "App", name: str, look: Mapping[str, str], canvas: Canvas, place: FRect
) -> None:
    """The portrait, as large as fits in `place`."""
    side = min(place.size)
    canvas.put(canvas.scaled(picture(app, name, look, None), side, side), place.center)


def sprite(
    app: "App", name: str, look: Mapping[str, str], size: float, facing: int = SOUTH
) -> Surface:
    """As `portrait`, but as it stands on the map, with its feet at `SPRITE_ANCHOR`."""
    return app.canvas.scaled(picture(app, name, look, facing), size, size)


def picture(app: "App", name: str, look: Mapping[str, str], facing: int | None) -> Surface:
    """A sprite as it was drawn or, with no facing, the portrait."""
    return likeness(app, name, look_for(name, look), facing)


def likeness(app: "App", name: str, look: Look | None, facing: int | None) -> Surface:
    """As `picture`, for a look that has already been parsed."""
    if not (studio := _studios.get(app)):
        studio = _studios[app] = _Studio(app.new_worker(WORKER_PATIENCE), app.notices.add)
    if look and (image := studio.image(name, look, facing)):
        return image
    eyeless = look is not None and is_prop(look)
    return placeholder(app.canvas, HAZE, NORTH if eyeless else SOUTH if facing is None else facing)


def look_for(name: str, look: Mapping[str, str]) -> Look | None:
    """None if the words make no figure."""
    return _look_for(name, tuple(look.items()))


@lru_cache(maxsize=1024)
def _look_for(name: str, words: _Words) -> Look | None:
    try:
        return look_of(name, dict(words))
    except RingsideError:
        return None


class _NotDrawnError(Exception):
    pass


class _Studio:
    """Only an idle worker is given a figure, so whatever is on the screen is drawn next."""

    def __init__(self, worker: Worker, warn: Callable[[str], None]) -> None:
        self._worker, self._warn = worker, warn
        self._art: dict[Look, Art | None] = {}
        self._failed: set[Look] = set()
        self._images = SurfaceCache(8_000_000)

    def image(self, name: str, look: Look, facing: int | None) -> Surface | None:
        try:
            load = partial(self._load, name, look, facing)
            return self._images.keep((look.chosen, facing), load)
        except _NotDrawnError:
            return None

    def _load(self, name: str, look: Look, facing: int | None) -> Surface:
        if look in self._failed:
            raise _NotDrawnError
        if look not in self._art:
            self._art[look] = cached_art(look)
        if art := self._art[look]:
            path = art.portrait if facing is None else art.sprites[facing]
            try:
                return pygame.image.load(path).convert_alpha()
            except (pygame.error, OSError) as error:
                self._fail(name, look, f"{path}: {error}")
        elif not self._worker.busy:
            done, failed = partial(self._art.__setitem__, look), partial(self._fail, name, look)
            self._worker.run(look, partial(make_art, look), done, failed)
        raise _NotDrawnError

    def _fail(self, name: str, look: Look, cause: str) -> None:
        self._failed.add(look)
        self._warn(f"{name} plays with a plain figure. {cause}")


_studios: "WeakKeyDictionary[App, _Studio]" = WeakKeyDictionary()
