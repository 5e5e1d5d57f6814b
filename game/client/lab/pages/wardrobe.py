"""Dressing a monster or a hero: pick a part, then see the figure in each choice for it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import partial

from pygame import FRect

from assets.theme import INK, PAPER
from cad.figures.look import Look
from cad.figures.vocabulary.colours import COLOURS
from game.client.lab.editing.monsters import LIKE
from game.client.pictures.figures import draw_portrait
from game.client.pictures.loader import ShotLoader
from game.client.pictures.shots import FRONT, Shot, close_up, whole
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PLUM
from game.client.ui.draw.layout import tiled
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.tiles import LuckyButton, Tile, word_tile
from game.client.window.app import App

TABS_HIGH, CAPTION = 132, 24
# The camera and the aim that show a part best, if not the whole figure from the front.
_CAMERAS = (
    dict.fromkeys(("wings", "back", "tail"), (whole, 145))
    | dict.fromkeys(("head", "eyes", "mood", "mouth", "ears", "beard"), (close_up, -1))
    | dict.fromkeys(("hat", "horns", "hair"), (close_up, 5))
)
_LIKENESSES_SHOWN = 14
_NARROWEST = 74  # of a tile and its gap, for the sake of its word


class Wardrobe(ABC):
    parts: Mapping[str, str]  # each key of a look, and the name on its tab
    tabs_across: int
    first: str

    def __init__(self, app: App, area: FRect, shot_loader: ShotLoader) -> None:
        self._app, self._shot_loader = app, shot_loader
        self._tabs = area.move_to(h=TABS_HIGH)
        self._rail = FRect(area.x, self._tabs.bottom + 12, area.w, area.h - TABS_HIGH - 12)
        self._part, self._pages = self.first, Pages(wrap=True)
        self._laid_out: tuple[Hashable, dict[str, Shot], list[Widget]] = None, {}, []

    @property
    @abstractmethod
    def words(self) -> Mapping[str, str]:
        """The present word for each part."""

    @abstractmethod
    def choices(self, part: str) -> Sequence[str]: ...

    @abstractmethod
    def trying(self, part: str, word: str) -> Look: ...

    @abstractmethod
    def wear(self, part: str, word: str) -> None: ...

    @abstractmethod
    def surprise(self) -> None: ...

    @property
    def part(self) -> str:
        """The selected part, or the first if the body has no choices for that one."""
        return self._part if len(self.choices(self._part)) > 1 else self.first

    def shots(self) -> list[Shot]:
        """The pictures that the page needs. Colours and likenesses need none."""
        return list(self._page_now()[0].values())

    def widgets(self) -> list[Widget]:
        return self._page_now()[1]

    def _page_now(self) -> tuple[dict[str, Shot], list[Widget]]:
        """The page is asked for several times a frame, and seldom changes."""
        state = tuple(self.words.items()), self._part, self._pages.page, self._app.canvas.scale
        if state != self._laid_out[0]:
            places, more = self._places()
            shots = self._shots(places)
            widgets = [*self._tab_widgets(), *self._tiles(places, shots), *more]
            self._laid_out = state, shots, widgets
        return self._laid_out[1:]

    def _places(self) -> tuple[dict[str, FRect], list[Widget]]:
        """Where each word goes, and the buttons for the rest if they do not all fit."""
        words = self.choices(self.part)
        if self.part != LIKE or len(words) <= 2 * _LIKENESSES_SHOWN:
            return dict(zip(words, _largest(self._rail, len(words)), strict=True)), []
        *places, last = _largest(self._rail, _LIKENESSES_SHOWN + 1)
        shown, turn = dict(self._pages.shown(words, places)), self._pages.turn
        earlier, later = tiled(last, 2, 1)
        more: list[Widget] = [
            Button("page-previous", earlier, partial(turn, -1), icon="left"),
            Button("page-next", later, partial(turn, 1), "More", hint=str(self._pages)),
        ]
        return shown, more

    def _shots(self, places: dict[str, FRect]) -> dict[str, Shot]:
        part = self.part
        if part == LIKE or places.keys() == COLOURS.keys():
            return {}
        camera, aim = _CAMERAS.get(part, (whole, FRONT))
        place = next(iter(places.values()))
        pixels = self._app.canvas.pixels(min(place.w, place.h - CAPTION) - 4)
        return {word: Shot(camera, self.trying(part, word), pixels, aim) for word in places}

    def _tab_widgets(self) -> list[Widget]:
        count, across, present = len(self.parts), self.tabs_across, self.part
        places = tiled(self._tabs, (count // across + 1) * across, across, 4)
        spare = places[count].unionall(places[count:])
        tabs = [
            word_tile(
                f"part-{part}",
                place,
                partial(setattr, self, "_part", part),
                part == present,
                label,
                enabled=len(self.choices(part)) > 1,
            )
            for (part, label), place in zip(self.parts.items(), places, strict=False)
        ]
        label = "Surprise me!" if spare.w > 150 else ""
        return [*tabs, LuckyButton("any-look", spare, self.surprise, label)]

    def _tiles(self, places: dict[str, FRect], shots: dict[str, Shot]) -> list[Widget]:
        part = self.part
        return [
            Tile(
                f"{part}-{word}",
                place,
                partial(self.wear, part, word),
                paint=partial(self._paint_word, part, word, shots.get(word)),
                chosen=self.words.get(part) == word,
            )
            for word, place in places.items()
        ]

    def _paint_word(
        self, part: str, word: str, shot: Shot | None, canvas: Canvas, rect: FRect, ink: str
    ) -> None:
        picture = FRect(rect.x, rect.y + 4, rect.w, rect.h - CAPTION - 2)
        if part == LIKE:
            draw_portrait(self._app, word, {LIKE: word}, canvas, picture)
        elif shot is None:
            edge = None if ink == PAPER else INK
            canvas.box(picture.inflate(-14, -4).move(0, 1), COLOURS[word][0], 8, edge)
        elif image := self._shot_loader.kept.get(shot):
            canvas.put(image, picture.center)
        else:
            for step in (-14, 0, 14):
                canvas.icon("dot", (picture.centerx + step, picture.centery), 7, PLUM)
        at = rect.centerx, rect.bottom - CAPTION / 2 - 1
        canvas.text(word.replace("-", " "), at, 16, ink, room=rect.w - 6)


def _largest(area: FRect, count: int) -> list[FRect]:
    """The arrangement that leaves each picture the most room."""
    ways = (
        tiled(area, count, across, tallest=220)
        for across in range(3, int(area.w // _NARROWEST) + 1)
    )
    return max(ways, key=lambda places: min(places[0].w, places[0].h - CAPTION))
