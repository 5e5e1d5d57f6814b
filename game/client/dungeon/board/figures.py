"""Pictures of heroes, monsters and props. Asking never waits: a stand-in comes first."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from cad.figures.art import Art, cached_art, make_art
from cad.figures.dungeon import is_prop, look_of
from cad.figures.look import Look
from game.client.mayhem.puppet import placeholder
from game.client.ui import allowance
from game.client.ui.cache import SurfaceCache
from game.client.ui.colours import HAZE
from game.client.worker import Worker
from rules.core.errors import RingsideError

if TYPE_CHECKING:
    from game.client.app import App

NORTH, EAST, SOUTH, WEST = range(4)
WORKER_PATIENCE = 4  # seconds
MOST_AHEAD = 16  # pictures that have been read and not yet asked for
_Words = tuple[tuple[str, str], ...]


def portrait(app: "App", name: str, look: Mapping[str, str], size: float) -> Surface:
    """The whole figure in a square of `size` stage units, ready for `canvas.put`.

    Ask on every frame: it is cheap, and a look that had to be drawn then takes over.
    """
    return app.canvas.scaled(picture(app, name, look, None), size, size)


def sprite(
    app: "App", name: str, look: Mapping[str, str], size: float, facing: int = SOUTH
) -> Surface:
    """As `portrait`, but as it stands on the map, with its feet at `SPRITE_ANCHOR`."""
    return app.canvas.scaled(picture(app, name, look, facing), size, size)


def picture(app: "App", name: str, look: Mapping[str, str], facing: int | None) -> Surface:
    """A sprite as it was drawn or, with no facing, the portrait."""
    return likeness(app, name, look_for(name, look), facing)


def likeness(
    app: "App", name: str, look: Look | None, facing: int | None, wait: bool = True
) -> Surface:
    """As `picture`. If it may not `wait` for a file that is still being read, it raises NoTime."""
    if not (studio := _studios.get(app)):
        studio = _studios[app] = _Studio(app.new_worker(WORKER_PATIENCE), app.notices.add)
    if look and (image := studio.image(name, look, facing, wait)):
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
        self._images = SurfaceCache(budget=8_000_000)
        self._reader = ThreadPoolExecutor(1, "figures")
        self._reading: dict[Path, Future[Surface]] = {}
        self._read_ahead: set[Path] = set()
        pygame.register_quit(partial(self._reader.shutdown, cancel_futures=True))

    def image(self, name: str, look: Look, facing: int | None, wait: bool) -> Surface | None:
        try:
            load = partial(self._load, name, look, facing, wait)
            return self._images.get((look.chosen, facing), load)
        except _NotDrawnError:
            return None

    def _load(self, name: str, look: Look, facing: int | None, wait: bool) -> Surface:
        if look in self._failed:
            raise _NotDrawnError
        if look not in self._art:
            self._art[look] = cached_art(look)
        if art := self._art[look]:
            path = art.portrait if facing is None else art.sprites[facing]
            try:
                return self._read(path, None if wait else art.portrait)
            except (pygame.error, OSError) as error:
                self._fail(name, look, f"{path}: {error}")
        elif not self._worker.busy:
            done, failed = partial(self._art.__setitem__, look), partial(self._fail, name, look)
            self._worker.run(look, partial(make_art, look), done, failed)
        raise _NotDrawnError

    def _read(self, path: Path, ahead: Path | None) -> Surface:
        """With a file to read `ahead`, both are read in a thread, since each takes half a frame."""
        if ahead:
            for each in (path, *{ahead} - self._read_ahead):
                if each not in self._reading:
                    self._reading[each] = self._reader.submit(pygame.image.load, each)
            self._read_ahead.add(ahead)
            if not self._reading[path].done():
                allowance.owe()
                raise allowance.NoTime
        reading = self._reading.pop(path, None)
        while len(self._reading) > MOST_AHEAD:
            del self._reading[next(iter(self._reading))]
        return (reading.result() if reading else pygame.image.load(path)).convert_alpha()

    def _fail(self, name: str, look: Look, cause: str) -> None:
        self._failed.add(look)
        self._warn(f"{name} plays with a plain figure. {cause}")


_studios: "WeakKeyDictionary[App, _Studio]" = WeakKeyDictionary()
