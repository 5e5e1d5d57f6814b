"""The print shop's questions on colour: by plate, all in one, painted, or in the user's spools."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from assets.theme import INK, PAPER
from cad.spools import SLOTS, SPOOLS, read_spool
from cards.faces.card import is_dark
from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.prompts import AskWords
from game.client.dialogs.refusals import attempt
from game.client.printshop.order_form import OrderForm
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.tiles import Tile
from game.client.window.app import App
from game.kits import Order

_PLATES, _ONE, _BEST, _OWN = "plates", "one", "best", "own"
_WAYS = {
    _PLATES: "A colour for each plate",
    _ONE: "One colour for everything",
    _BEST: "Best colours",
    _OWN: "My spools",
}
_NOTES = {
    _PLATES: "For any printer. Load the colour that each plate names. On some, change it once, "
    "at the layer that the parts list gives, to colour names and lines. Each figure has a guide "
    "to painting it.",
    _ONE: "One spool will do. All parts share plates, and there is no filament to change.",
    _BEST: "For a printer that changes filament by itself. The files in “colour” open painted, "
    "and the parts list says which colour goes in each slot.",
    _OWN: "Click a slot to say which spool is in it. Everything is painted with the nearest.",
}
_FIRST_SPOOLS = ("white", "black", "red", "yellow", "blue", "green", "brown", "peach")
_IN_A_LINE = 8


def ask_colours(form: OrderForm, order: Order) -> Order:
    way = form.ask("colouring", "Print in", _WAYS)
    form.note = _NOTES[way]
    if way in (_PLATES, _ONE):
        return replace(order, one_colour=way == _ONE)
    count = form.step("filaments", "Filaments", {n: str(n) for n in SLOTS}, usual=4)
    if way == _BEST:
        return replace(order, colours=count)
    spools = _spools(form.app.settings.spools)

    def load(slot: int, colour: str) -> None:
        form.app.settings.spools = [*spools[:slot], colour, *spools[slot + 1 :]]
        form.changed(form.app.save_settings)

    for first in range(0, count, _IN_A_LINE):
        slots = range(first, min(count, first + _IN_A_LINE))
        form.fields.append(_Slots("" if first else "Slots", slots, spools, load))
    return replace(order, colours=count, spools=tuple(spools[:count]))


def _spools(saved: Sequence[str]) -> list[str]:
    """A colour for every slot: those saved, and then common ones."""
    common = dict.fromkeys(SPOOLS[name] for name in (*_FIRST_SPOOLS, *SPOOLS))
    return [*map(read_spool, saved), *(each for each in common if each not in saved)][: SLOTS[-1]]


@dataclass
class _Slots:
    """A line of numbered spools. A click on one asks for its colour."""

    label: str
    slots: range
    spools: Sequence[str]
    load: Callable[[int, str], None]

    def widgets(self, app: App, id: str, rect: FRect) -> Sequence[Widget]:
        return [
            Tile(
                f"slot-{slot + 1}",
                place,
                partial(self._choose, app, slot),
                label=f"Slot {slot + 1}",
                paint=partial(_draw_slot, slot, self.spools[slot]),
            )
            for slot, place in zip(self.slots, row(rect, _IN_A_LINE, 6), strict=False)
        ]

    def _choose(self, app: App, slot: int) -> None:
        def typed(words: str) -> None:
            attempt(app, lambda: self.load(slot, read_spool(words)))

        choices = [
            Choice(
                name.capitalize(),
                partial(self.load, slot, colour),
                on=colour == self.spools[slot],
                picture=partial(_draw_spool, app.canvas, colour),
            )
            for name, colour in SPOOLS.items()
        ]
        ask = AskWords(
            app, "Another colour", "Type its name, or a code such as #c81e28.", 30, typed
        )
        app.push(
            Menu(app, f"Slot {slot + 1}", [Choice("Another…", partial(app.push, ask)), *choices])
        )


def _draw_spool(canvas: Canvas, colour: str, place: FRect) -> None:
    canvas.box(place.inflate(-6, -6), colour, 8, PAPER, 1)


def _draw_slot(slot: int, colour: str, canvas: Canvas, place: FRect, _: str) -> None:
    _draw_spool(canvas, colour, place)
    canvas.text(str(slot + 1), place.center, 20, PAPER if is_dark(colour) else INK, "Bold")
