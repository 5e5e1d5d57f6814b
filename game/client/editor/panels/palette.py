"""The monsters, people, furniture, traps and treasure that can be placed."""

import textwrap
from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, INK
from game.client.dialogs.grid_picker import GridPicker
from game.client.dialogs.search import NOTHING_FOUND, Search
from game.client.editor import tools
from game.client.editor.catalogue import (
    EVERYTHING,
    Catalogue,
    draw_kind,
    search_words,
    shelf_of,
)
from game.client.editor.details.making import Maker
from game.client.editor.details.sheet import open_details
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import BODY, HEADING
from game.client.editor.panels.tool_panels import FOOT, Panel
from game.client.editor.panels.toolbox import tool_name
from game.client.editor.pen import Pen
from game.client.editor.pieces import summary_of
from game.client.pictures.figures import portrait
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Button, Widget
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import KEY


class Palette(Panel):
    PLACES = grid(BODY.move_to(h=250), 2, 4, 5)
    WORDS = BODY.move_to(y=BODY.y + 294, h=52)
    SEARCH = BODY.move_to(y=BODY.y + 255, h=34)
    heading_room = HEADING.w - 92

    def __init__(self, doc: AdventureDocument, pen: Pen, to_map: Callable[[], object]) -> None:
        super().__init__(doc, pen, to_map)
        self._grid = GridPicker[Thing]("thing")
        self._search = Search(self._grid)

    @property
    def heading(self) -> str:
        pick = self.pen.pick
        return (pick.name or pick.kind) if pick else tool_name(self.pen.tool, self.doc)

    def scroll(self, steps: int) -> None:
        self._grid.turn(steps)

    def _offers(self) -> list[Thing]:
        return self.pen.offers(self.pen.tool)

    def widgets(self) -> list[Widget]:
        found = self._search.among(self._offers(), self._words)
        self._grid.show(found, self.PLACES)
        if found and self.pen.pick not in found:
            self.pen.picks[self.pen.tool] = found[0]
        pick = self.pen.pick
        widgets = self._grid.tiles(self._choose, self._draw_thing, lambda each: each == pick)
        widgets.append(self._search.field(self.SEARCH))
        if pick and pick.kind != KEY.name:
            corner = HEADING.move_to(w=88, h=32, midright=HEADING.midright)
            change = partial(open_details, self.doc, pick.kind)
            widgets.append(Button("change", corner, change, "Change"))
        make = Button("make", FOOT.move_to(w=170), self._make, "Make your own", colour=GREEN)
        return [*widgets, make, *self._grid.buttons(FOOT.move_to(w=98, right=FOOT.right))]

    def _words(self, thing: Thing) -> tuple[str, ...]:
        name, *rest = search_words(self.doc, self.doc.draft.kinds[thing.kind])
        return thing.name or name, *rest

    def _make(self) -> None:
        maker = Maker(self.doc, self.pen.tool.roles, lambda name: self.turn_to(Thing(name)))
        maker.offer(self.doc.draft.kinds[pick.kind] if (pick := self.pen.pick) else None)

    def turn_to(self, thing: Thing) -> None:
        self._search.text = ""
        if thing in (offers := self._offers()):
            self.pen.picks[self.pen.tool] = thing
            self._grid.show(offers, self.PLACES)
            self._grid.go_to(offers.index(thing))

    def _choose(self, thing: Thing) -> None:
        self.pen.picks[self.pen.tool] = thing
        self.to_map()

    def _draw_thing(self, thing: Thing, canvas: Canvas, place: FRect, ink: str) -> None:
        doc, name = self.doc, thing.name or thing.kind
        look = doc.draft.kinds[thing.kind].look
        canvas.put(portrait(doc.app, thing.kind, look, 52), (place.x + 27, place.centery))
        # Each line shrinks by itself, so that no word is broken.
        lines = textwrap.wrap(name, 10, break_long_words=False, max_lines=4, placeholder="…")
        step = min(22, (place.h - 6) / len(lines))
        for n, line in enumerate(lines):
            at = place.x + 54, place.centery + step * (n - (len(lines) - 1) / 2)
            canvas.text(line, at, min(14, step - 2), ink, "Bold", LEFT, place.w - 55, most=step - 2)
        if doc.is_own(thing.kind):
            canvas.icon("star", (place.x + 11, place.y + 11), 16, GOLD, INK)

    def paint(self, canvas: Canvas) -> None:
        doc, pick = self.doc, self.pen.pick
        words = summary_of(doc.rules, doc.draft, pick) if pick else "This game has none of these."
        if self._search.text and not self._grid.items:
            canvas.paragraph(NOTHING_FOUND, BODY.move_to(h=250), 18, HAZE, anchor=CENTRE)
        canvas.paragraph(words, self.WORDS, 16, HAZE, anchor=CENTRE)


class FurniturePalette(Palette):
    """It shows one shelf, unless it is being searched."""

    PLACES = grid(BODY.move_to(h=258), 3, 3, 4)
    SEARCH = BODY.move_to(y=BODY.y + 263, h=36, w=152)
    WORDS = BODY.move_to(y=BODY.y + 302, h=44)
    _shelf = EVERYTHING

    def _offers(self) -> list[Thing]:
        every, kinds = self.pen.offers(tools.FURNITURE), self.doc.draft.kinds
        if self._search.text or self._shelf == EVERYTHING:
            return every
        return [t for t in every if shelf_of(self.doc, kinds[t.kind]) == self._shelf] or every

    def widgets(self) -> list[Widget]:
        place = self.SEARCH.move_to(w=116, right=BODY.right)
        return [Button("shelves", place, self._browse, "Shelves…"), *super().widgets()]

    def _browse(self) -> None:
        def chosen(name: str, shelf: str) -> None:
            self.turn_to(Thing(name), shelf)
            self.to_map()

        self.doc.app.push(Catalogue(self.doc, chosen, self._shelf))

    def turn_to(self, thing: Thing, shelf: str = EVERYTHING) -> None:
        self._shelf = shelf
        super().turn_to(thing)

    def _draw_thing(self, thing: Thing, canvas: Canvas, place: FRect, ink: str) -> None:
        draw_kind(self.doc, thing.kind, canvas, place, ink)
