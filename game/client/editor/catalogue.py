"""All the furniture, in large pictures, by shelf."""

from collections.abc import Callable
from functools import partial

from pygame import Event, FRect

from assets.theme import GOLD, INK
from cad.figures.sculpting.library import PROPS
from game.client.dialogs.dialog import Popup
from game.client.dialogs.grid_picker import GridPicker
from game.client.dialogs.search import NOTHING_FOUND, Search
from game.client.editor.document import AdventureDocument
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE, PLUM
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import word_tiles
from rules.dungeon.model.furniture import fixture_of, furniture, spoken_name
from rules.dungeon.model.kinds import Kind, of_role

EVERYTHING, OWN, ODDITIES = "Everything", "Your own", "Oddities"
# By the files of `cad/figures/props` in which their looks are sculpted. The rest are oddities.
_FILES = {
    "Tables and seats": ("tables", "seats"),
    "Beds": ("beds",),
    "Shelves and boxes": ("storage",),
    "Fire and water": ("hearth",),
    "Ornaments": ("ornaments", "furniture", "signs", "theatre"),
    "Arms and cells": ("armoury",),
    "Levers and bridges": ("mechanisms", "bridges"),
    "Woods and caves": ("woods", "caves", "traps"),
    "Village and shore": ("village", "shore", "seaside"),
    "Food and toys": ("treats", "playthings"),
}
_BY_FILE = {file: shelf for shelf, files in _FILES.items() for file in files}
_BY_WORD = {"barrel": "Shelves and boxes", "rug": "Ornaments", "signpost": "Village and shore"}
SHELVES = (EVERYTHING, OWN, *_FILES, ODDITIES)


def shelf_of(doc: AdventureDocument, kind: Kind) -> str:
    if kind.name not in furniture():
        return OWN if doc.is_own(kind.name) else ODDITIES
    word = furniture()[kind.name].look.get("like", "")
    file = PROPS[word].sculpt.__module__.rpartition(".")[2] if word in PROPS else ""
    return _BY_WORD.get(word) or _BY_FILE.get(file, ODDITIES)


def search_words(doc: AdventureDocument, kind: Kind) -> tuple[str, ...]:
    shelf = shelf_of(doc, kind) if kind.role == "scenery" else ""
    return kind.name, *kind.look.values(), shelf


def draw_kind(doc: AdventureDocument, name: str, canvas: Canvas, place: FRect, ink: str) -> None:
    """A tile's picture, with its name below and, if it is large, its size in a corner."""
    kind, caption = doc.draft.kinds[name], min(38, place.h * 0.36)
    draw_portrait(
        doc.app, name, kind.look, canvas, place.move_to(y=place.y + 2, h=place.h - caption)
    )
    words = place.move_to(h=caption, bottom=place.bottom - 1).inflate(-4, 0)
    label = spoken_name(name)
    canvas.paragraph(label, words, min(16, caption * 0.5), ink, "Bold", CENTRE)
    if (fixture := fixture_of(kind, {})) and fixture.size != (1, 1):
        size = "×".join(map(str, fixture.size))
        canvas.text(size, (place.right - 17, place.y + 11), 13, ink, "Bold", most=14)
    if doc.is_own(name):
        canvas.icon("star", (place.x + 11, place.y + 11), 16, GOLD, INK)


class Catalogue(Popup):
    """`chosen` is given the name of a kind, and the shelf on which it was found."""

    def __init__(
        self, doc: AdventureDocument, chosen: Callable[[str, str], object], shelf: str = EVERYTHING
    ) -> None:
        super().__init__(doc.app, "Furniture", (1240, 704))
        self._doc, self._chosen, self._shelf = doc, chosen, shelf
        self.pages = self._grid = GridPicker[str]("kind")
        self._search = Search(self._grid)
        self._area = self.body.move_to(x=self.body.x + 222, w=self.body.w - 222)
        kinds = sorted(of_role(doc.draft.kinds, "scenery"), key=lambda kind: kind.name.casefold())
        self._kinds = [(kind, shelf_of(doc, kind)) for kind in kinds]

    def _narrow(self) -> None:
        wanted = EVERYTHING if self._search.text else self._shelf
        kinds = (kind for kind, shelf in self._kinds if wanted in (shelf, EVERYTHING))
        found = self._search.among(kinds, partial(search_words, self._doc))
        self._grid.show([kind.name for kind in found], grid(self._area, 7, 4, 6))

    def _open(self, shelf: str) -> None:
        self._shelf, self._search.text, self._grid.page = shelf, "", 0

    def _choose(self, name: str) -> None:
        self.app.pop()
        self._chosen(name, EVERYTHING if self._search.text else self._shelf)

    def _choose_first(self) -> None:
        self._narrow()
        for name in self._grid.items[:1]:
            self._choose(name)

    def handle(self, event: Event) -> None:
        if not self._search.takes(self, event, self._choose_first):
            super().handle(event)

    def widgets(self) -> list[Widget]:
        self._narrow()
        places, foot = grid(self.body.move_to(w=210), 1, len(SHELVES), 3), self.foot
        on = [self._shelf] * (not self._search.text)
        paint = partial(draw_kind, self._doc)
        return [
            *word_tiles("shelf", SHELVES, places, self._open, on),
            *self._grid.tiles(self._choose, paint, lambda _: False, PLUM),
            *self._grid.buttons(foot.move_to(w=120, x=self._area.x)),
            Button("cancel", foot.inflate(200 - foot.w, 0), self.back, "Cancel"),
            self._search.field(foot.move_to(w=320, right=foot.right).inflate(0, -6)),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self._grid.items:
            words = NOTHING_FOUND if self._search.text else "You have made none yet."
            canvas.text(words, self._area.center, 20, HAZE)
