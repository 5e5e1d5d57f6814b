"""The Floors tool's panel: the floors, and the sort of link to put between them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import GREEN, PAPER
from game.client.dialogs.prompts import AskWords
from game.client.dialogs.refusals import attempt
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import BODY
from game.client.editor.panels.tool_panels import FOOT, Panel
from game.client.editor.pen import Pen
from game.client.editor.story.words import brief
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Switch, Widget
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.rows import Row
from game.client.ui.widgets.tiles import Tile
from rules.core.phrases import counted
from rules.core.text import MAX_NAME
from rules.dungeon.drafting import floors
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.floors import LINKS, Storey

IDEAS = ("Upstairs", "The Cellar", "The Attic", "The Tower")


class FloorPanel(Panel):
    """`here` gives the floor that is in view, and `visit` brings another into view."""

    heading = "Floors"
    PLACES = grid(BODY.move_to(h=176), 1, 3, 5)
    ADD = BODY.move_to(y=BODY.y + 182, h=40)
    SORTS = BODY.move_to(y=BODY.y + 254, h=82)

    def __init__(
        self,
        doc: AdventureDocument,
        pen: Pen,
        to_map: Callable[[], object],
        here: Callable[[], Storey | None],
        visit: Callable[[Storey], object],
    ) -> None:
        super().__init__(doc, pen, to_map)
        self._here, self._visit, self._pages = here, visit, Pages()

    def scroll(self, steps: int) -> None:
        self._pages.turn(steps)

    def widgets(self) -> list[Widget]:
        pen, here, widgets = self.pen, self._here(), list[Widget]()
        for (number, floor), place in self._pages.shown(
            [*enumerate(self.doc.floors, 1)], self.PLACES
        ):
            go, rooms = partial(self._visit, floor), counted(len(floor.rooms), "room")
            line, pencil = place.move_to(w=place.w - 46), place.move_to(w=42, right=place.right)
            rename = partial(self._ask, "Rename it", floor)
            widgets += [
                Row(
                    f"floor-{number}", line, go, brief(floor.name, 22), note=rooms, on=floor == here
                ),
                Button(
                    f"rename-{number}", pencil, rename, icon="pencil", enabled=bool(floor.rooms)
                ),
            ]
        turning = self._pages.buttons(self.ADD.move_to(w=98, right=self.ADD.right))
        add, place = partial(self._ask, "Add a floor", None), self.ADD.move_to(w=170)
        widgets += [
            Button("add-floor", place if turning else self.ADD, add, "Add a floor", colour=GREEN)
        ]
        widgets += turning
        for sort, place in zip(LINKS, row(self.SORTS, len(LINKS), 5), strict=True):
            choose, paint = partial(self._choose, sort), partial(self._draw_sort, sort)
            widgets.append(
                Tile(f"link-{sort}", place, choose, paint=paint, chosen=sort == pen.link)
            )
        flip = partial(setattr, pen, "both_ways", not pen.both_ways)
        place = FOOT.move_to(h=48, bottom=FOOT.bottom)
        both = Switch(
            "both-ways", place, flip, "Both ways", on=pen.both_ways, note="Or no way back"
        )
        return [*widgets, both]

    def _choose(self, sort: str) -> None:
        self.pen.link = sort
        self.to_map()

    def _ask(self, title: str, floor: Storey | None) -> None:
        doc = self.doc

        def edit(draft: Draft, name: str) -> Draft:
            return floors.rename(draft, floor, name) if floor else floors.add(draft, name)

        def named(name: str) -> None:
            before = doc.draft.labels
            doc.edit_or_raise(partial(edit, name=name))
            for each in doc.floors:
                if each.rooms and before.keys().isdisjoint(each.rooms):
                    self._visit(each)
                    doc.say("Link it to the rest: choose a square here, and one on another floor.")

        def typed(name: str) -> None:
            attempt(doc.app, partial(named, name))

        doc.app.push(AskWords(doc.app, title, "What is the floor called?", MAX_NAME, typed, IDEAS))

    def _draw_sort(self, sort: str, canvas: Canvas, place: FRect, ink: str) -> None:
        kind = self.doc.draft.kinds[LINKS[sort][0]]
        draw_portrait(self.doc.app, kind.name, kind.look, canvas, place.move_to(h=place.h - 22))
        at = place.centerx, place.bottom - 13
        canvas.text(sort.capitalize(), at, 16, ink, "Bold", room=place.w - 6, most=18)

    def paint(self, canvas: Canvas) -> None:
        at = BODY.x + 2, self.SORTS.y - 15
        canvas.text("Link two places with", at, 17, PAPER, "SemiBold", LEFT, BODY.w, 21)
