"""A grid of things to choose from, in tabbed groups, with a note on the one pointed at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from assets.theme import DUSK, GOLD, HEART, INK, NIGHT, PAPER
from game.client.dialogs.grid_picker import GridPicker
from game.client.patrol.pictures import draw_tag
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, lighter
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.tiles import Tile, word_tiles
from game.client.window.app import App

ACROSS, DOWN = 4, 2
TABS, NOTE, GAP = 42, 74, 8


@dataclass(frozen=True)
class Ware:
    id: str
    group: str
    label: str
    text: str
    like: str
    press: Callable[[], object]
    tag: str = ""  # its price, or its die
    priced: bool = False
    chosen: bool = False
    refusal: str = ""


class Stall:
    """A ware with a `refusal` can still be pressed, so that the player is told why not."""

    def __init__(self, app: App, area: FRect) -> None:
        self._app, self._tabs = app, area.move_to(h=TABS)
        self._note = area.move_to(h=NOTE, bottom=area.bottom)
        self.wares: Sequence[Ware] = ()
        # A ware keeps its number, so that the focus does not pass to the next when it is sold.
        self._numbers: dict[str, int] = {}
        self.open("")

    def open(self, group: str) -> None:
        self._group, self._grid = group, GridPicker("ware", self._number, wrap=True)

    def _number(self, ware: Ware) -> str:
        return str(self._numbers.setdefault(ware.id, len(self._numbers) + 1))

    @property
    def group(self) -> str:
        return self._group if self._group in self._groups() else next(iter(self._groups()), "")

    def _groups(self) -> list[str]:
        return list(dict.fromkeys(ware.group for ware in self.wares))

    def turn(self, pages: int) -> None:
        self._laid_out().turn(pages)

    def _laid_out(self) -> GridPicker[Ware]:
        """The grid, with the wares of the open shelf."""
        group = self.group
        top = self._tabs.bottom + GAP if len(self._groups()) > 1 else self._tabs.y
        counter = self._tabs.move_to(y=top, h=self._note.y - GAP - top)
        alone = [counter.inflate(-counter.w * 0.6, -counter.h * 0.2)] * (len(self.wares) == 1)
        shelved = [ware for ware in self.wares if ware.group == group]
        self._grid.show(shelved, alone or grid(counter, ACROSS, DOWN, GAP))
        return self._grid

    def widgets(self) -> list[Widget]:
        groups, shelf = self._groups(), self._laid_out()
        widgets: list[Widget] = []
        if len(groups) > 1:
            places = row(self._tabs, len(groups), 6, 320)
            widgets += word_tiles("shelf", groups, places, self.open, [self.group])
        widgets += [
            Tile(
                id,
                place,
                ware.press,
                label=ware.label,
                paint=partial(self._paint_ware, ware),
                chosen=ware.chosen,
                fill=PANEL if ware.refusal else lighter(DUSK, 0.08),
            )
            for id, (ware, place) in shelf.in_view().items()
        ]
        if shelf.count > 1:
            place = self._note.inflate(-16, -16).move_to(w=130, right=self._note.right - 8)
            widgets.append(
                replace(shelf.button("more", place, 1, "right", "More"), hint=str(shelf))
            )
        return widgets

    def paint(self, canvas: Canvas, focus: str | None, otherwise: str) -> None:
        """Draw the note on the ware that is pointed at, or else `otherwise`."""
        canvas.box(self._note, NIGHT, 12)
        shelf = self._laid_out()
        indexes = shelf.index_of(focus), shelf.under(self._app.pointer)
        ware = next((shelf.items[n] for n in indexes if n is not None), None)
        ware = self.wares[0] if len(self.wares) == 1 else ware
        inside = self._note.inflate(-28, -6)
        inside.w -= 140 * (shelf.count > 1)
        words = f"{ware.label}. {ware.text} {ware.refusal}" if ware else otherwise
        canvas.paragraph(words, inside, 19, PAPER if ware else HAZE, anchor=LEFT)

    def _paint_ware(self, ware: Ware, canvas: Canvas, rect: FRect, ink: str) -> None:
        picture = FRect(rect.x, rect.y + 5, rect.w, rect.h - 42)
        draw_portrait(self._app, ware.label, {"like": ware.like or "bag"}, canvas, picture)
        words = FRect(rect.x + 6, picture.bottom, rect.w - 12, 35)
        canvas.paragraph(
            ware.label, words, 20, HAZE if ware.refusal and not ware.chosen else ink, "Bold", CENTRE
        )
        if ware.refusal and not ware.chosen:
            canvas.icon("cross", (rect.x + 20, rect.y + 22), 20, lighter(HEART, 0.55), INK)
        if ware.tag:
            colour = lighter(HEART, 0.55) if ware.refusal else GOLD
            draw_tag(canvas, (rect.right - 8, rect.y + 22), ware.tag, colour, ware.priced)
