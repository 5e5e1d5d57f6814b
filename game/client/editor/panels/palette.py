"""The monsters, traps and treasure that can be placed."""

import textwrap
from collections.abc import Callable

from pygame import FRect

from assets.theme import GOLD, GREEN, INK
from game.client.dialogs.grid_picker import GridPicker
from game.client.dialogs.search import NOTHING_FOUND, Search
from game.client.editor import tools
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import BODY
from game.client.editor.panels.tool_panels import FOOT, Panel
from game.client.editor.panels.toolbox import tool_name
from game.client.editor.pen import Pen
from game.client.editor.pieces import summary_of
from game.client.lab import open_dungeon_lab
from game.client.pictures.figures import portrait
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Button, Widget
from rules.dungeon.model.adventure import Thing


class Palette(Panel):
    PLACES = grid(BODY.move_to(h=250), 2, 4, 5)
    WORDS = BODY.move_to(y=BODY.y + 294, h=52)
    SEARCH = BODY.move_to(y=BODY.y + 255, h=34)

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

    def widgets(self) -> list[Widget]:
        found = self._search.among(self.pen.offers(self.pen.tool), self._words)
        self._grid.show(found, self.PLACES)
        if found and self.pen.pick not in found:
            self.pen.picks[self.pen.tool] = found[0]
        widgets = self._grid.tiles(self._choose, self._draw_thing, lambda t: t == self.pen.pick)
        widgets.append(self._search.field(self.SEARCH))
        if self.pen.tool is not tools.MONSTER:
            return [*widgets, *self._grid.buttons(FOOT)]
        lab = Button("lab", FOOT.move_to(w=170), self._make, "Make a monster", colour=GREEN)
        return [*widgets, lab, *self._grid.buttons(FOOT.move_to(w=98, right=FOOT.right))]

    def _words(self, thing: Thing) -> tuple[str, ...]:
        return thing.name or thing.kind, *self.doc.draft.kinds[thing.kind].look.values()

    def _make(self) -> None:
        open_dungeon_lab(self.doc.app, self.doc.rules).show_doors(entrance=True)

    def turn_to(self, thing: Thing) -> None:
        if thing in (offers := self.pen.offers(self.pen.tool)):
            self.pen.picks[self.pen.tool], self._search.text = thing, ""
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
        if thing.kind in doc.own_names:
            canvas.icon("star", (place.x + 11, place.y + 11), 16, GOLD, INK)

    def paint(self, canvas: Canvas) -> None:
        doc, pick = self.doc, self.pen.pick
        words = summary_of(doc.rules, doc.draft, pick) if pick else "This game has none of these."
        if self._search.text and not self._grid.items:
            canvas.paragraph(NOTHING_FOUND, BODY.move_to(h=250), 18, HAZE, anchor=CENTRE)
        canvas.paragraph(words, self.WORDS, 16, HAZE, anchor=CENTRE)
