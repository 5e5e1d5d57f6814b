"""A grid of choices, each with a picture, for dressing a monster or a hero."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from assets.theme import INK
from cad.figures.art import cached_art
from cad.figures.look import Look
from cad.figures.vocabulary.colours import COLOURS
from game.client.pictures.figures import figure_image
from game.client.pictures.loader import ShotLoader
from game.client.pictures.shots import FRONT, Shot, close_up, whole
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PLUM
from game.client.ui.draw.layout import tiled
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.tiles import Tile
from game.client.window.app import App

Paint = Callable[[Canvas, FRect], object]

CAPTION, FOOT, PAGER = 24, 36, 150
PER_PAGE = 15
# The camera and the aim that show a part best, if not the whole figure from the front.
_CAMERAS = (
    dict.fromkeys(("wings", "wings-size", "back", "tail", "tail-size"), (whole, 145))
    | dict.fromkeys(("head", "eyes", "mood", "mouth", "nose", "ears", "beard"), (close_up, -1))
    | dict.fromkeys(("eye-count", "eyes-size", "mouth-size", "nose-size"), (close_up, -1))
    | dict.fromkeys(("hat", "horns", "hair"), (close_up, 5))
)
CLOSE_UPS = {key for key, (camera, _) in _CAMERAS.items() if camera is close_up}
_NARROWEST = 74  # of a tile and its gap, for the sake of its word
_KEPT_PIXELS = 128, 256, 512


@dataclass(frozen=True)
class Figure:
    """A look to picture, aimed at the part with this `key`. It is worked out only when in view.

    One that is the same for every monster is `kept` on the disk.
    """

    look: Callable[[], Look]
    key: str = ""
    kept: bool = False


@dataclass(frozen=True)
class Choice:
    id: str
    label: str
    press: Callable[[], object]
    picture: Figure | Paint
    chosen: bool = False


def swatch(colour: str) -> Paint:
    def paint(canvas: Canvas, place: FRect) -> None:
        canvas.box(place.inflate(-14, -4).move(0, 1), COLOURS[colour][0], 8, INK)

    return paint


class Rail:
    """Up to `most` figures share its area. More of them go in `pages`."""

    def __init__(self, app: App, shot_loader: ShotLoader, most: int) -> None:
        self._app, self._shot_loader, self._most = app, shot_loader, most
        self.pages = Pages(wrap=True)
        self.shots: list[Shot] = []  # that the tiles last laid out are waiting for, or show

    def open_at(self, words: Sequence[str] = (), worn: str = "") -> None:
        """Turn to the page with the word that is worn, or else to the first."""
        self.pages.page = words.index(worn) // PER_PAGE if worn in words else 0

    def widgets(self, choices: Sequence[Choice], area: FRect, foot: bool = False) -> list[Widget]:
        """With `foot`, the area's last line is left free even if there are no pages to turn."""
        plain = not any(isinstance(each.picture, Figure) for each in choices)
        paged = len(choices) > self._most and not plain
        grid = area.move_to(h=area.h - FOOT - 6) if paged or foot else area
        places = _largest(grid, PER_PAGE if paged else max(1, len(choices)))
        self.shots = []
        tiles: list[Widget] = [
            Tile(
                choice.id,
                place,
                choice.press,
                paint=partial(_paint, choice.label, self._picture(choice.picture, place)),
                chosen=choice.chosen,
            )
            for choice, place in self.pages.shown(choices, places)
        ]
        if paged:
            back = FRect(area.right - PAGER, area.bottom - FOOT, 42, FOOT)
            on = back.move_to(x=back.right + 4, w=PAGER - 46)
            tiles.append(self.pages.button("page-previous", back, -1, "left"))
            tiles.append(self.pages.button("page-next", on, 1, "right", str(self.pages)))
        return tiles

    def _picture(self, picture: Figure | Paint, place: FRect) -> Paint:
        if not isinstance(picture, Figure):
            return picture
        look, side = picture.look(), _side(place)
        if not picture.key and cached_art(look):
            return partial(self._paint_portrait, look)
        camera, aim = _CAMERAS.get(picture.key, (whole, FRONT))
        pixels = self._app.canvas.pixels(side)
        if picture.kept:
            pixels = next((each for each in _KEPT_PIXELS if each >= pixels), _KEPT_PIXELS[-1])
        self.shots.append(shot := Shot(camera, look, pixels, aim, picture.kept))
        return partial(self._paint_shot, shot, side)

    def _paint_portrait(self, look: Look, canvas: Canvas, place: FRect) -> None:
        image, side = figure_image(self._app, "", look, None), min(place.size)
        canvas.put(canvas.scaled(image, side, side), place.center)

    def _paint_shot(self, shot: Shot, side: float, canvas: Canvas, place: FRect) -> None:
        if image := self._shot_loader.kept.get(shot):
            side = min(side, place.h)
            canvas.put(canvas.scaled(image, side, side), place.center)
        else:
            for step in (-14, 0, 14):
                canvas.icon("dot", (place.centerx + step, place.centery), 7, PLUM)


def _paint(label: str, picture: Paint, canvas: Canvas, rect: FRect, ink: str) -> None:
    size = 20 if rect.w > 150 else 16
    lines = textwrap.wrap(label, int(rect.w / size * 2.2), break_long_words=False)
    picture(canvas, FRect(rect.x, rect.y + 4, rect.w, rect.h - CAPTION - 2 - size * len(lines[1:])))
    for up, line in enumerate(reversed(lines)):
        at = rect.centerx, rect.bottom - CAPTION / 2 - 1 - up * size
        canvas.text(line, at, size, ink, room=rect.w - 4, most=size if lines[1:] else CAPTION)


def _side(tile: FRect) -> float:
    """Of the picture on it."""
    return min(tile.w, tile.h - CAPTION) - 4


def _largest(area: FRect, count: int) -> list[FRect]:
    """The arrangement that leaves each picture the most room."""
    ways = range(3, int(area.w // _NARROWEST) + 1)
    best = max(ways, key=lambda across: _side(tiled(area, count, across)[0]))
    return tiled(area, count, best, tallest=area.w / best + CAPTION + 6)
