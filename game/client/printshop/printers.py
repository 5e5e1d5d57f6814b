"""The print shop's questions on the printer. Answers are saved at once, for commands too."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from cad.printer import Printer
from cad.printers import PRESETS, Printers, load_printers, save_printers
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.form import Pick
from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.prompts import AskWords
from game.client.printshop.order_form import OrderForm
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.core.text import MAX_NAME

SIDES = (120, 150, 165, 180, 200, 210, 220, 225, 235, 250, 256, 270, 300, 330, 350, 360, 400)
NOZZLES = (0.2, 0.25, 0.3, 0.4, 0.5, 0.6)
CLEARANCES = tuple(hundredths / 100 for hundredths in range(5, 55, 5))


def ask_printer(form: OrderForm, fit_test: Callable[[], object] | None = None) -> Printer:
    """`fit_test` turns the shop to that test, and gets a button."""
    printers = load_printers()
    printer, names = printers.printer, {name: name for name in printers.by_name}
    use = partial(_change, form, Printers.using)
    form.fields.append(Pick("Printer", names, printers.in_use, changed=use))
    for label, setting, usual in (
        ("Bed width", "width", SIDES),
        ("Bed depth", "depth", SIDES),
        ("Nozzle", "nozzle", NOZZLES),
        ("Clearance", "clearance", CLEARANCES),
    ):
        now = getattr(printer, setting)
        form.setting(label, now, usual, f"{now:g} mm", partial(_set, setting))
    buttons = {"Add…": _add, "Rename…": _rename} | ({"Remove": _remove} if len(names) > 1 else {})
    actions = {label: partial(press, form, printers) for label, press in buttons.items()}
    form.fields.append(_Buttons("", {**actions, "Fit test": fit_test} if fit_test else actions))
    return printer


def _set(setting: str, size: float) -> None:
    printers = load_printers()
    save_printers(printers.changed(replace(printers.printer, **{setting: size})))


def _change(form: OrderForm, change: Callable[[Printers, str], Printers], name: str) -> None:
    form.changed(lambda: save_printers(change(load_printers(), name)))


def _add(form: OrderForm, printers: Printers) -> None:
    app, add = form.app, partial(_change, form, Printers.using)
    choices = [
        Choice(name, partial(add, name), f"{model.width:g} × {model.depth:g} mm")
        for name, model in PRESETS.items()
    ]
    ask = AskWords(app, "Another printer", "What is it called?", MAX_NAME, add)
    app.push(Menu(app, "Add a printer", [*choices, Choice("Another…", partial(app.push, ask))]))


def _rename(form: OrderForm, printers: Printers) -> None:
    rename, question = partial(_change, form, Printers.renamed), "What shall it be called?"
    form.app.push(AskWords(form.app, f"Rename {printers.in_use}", question, MAX_NAME, rename))


def _remove(form: OrderForm, printers: Printers) -> None:
    remove = [("Remove it", partial(_change, form, Printers.without, printers.in_use))]
    words = f"The settings of {printers.in_use} will be forgotten."
    form.app.push(Dialog(form.app, "Remove this printer?", words, "Keep it", remove))


@dataclass
class _Buttons:
    label: str
    actions: Mapping[str, Callable[[], object]]

    def widgets(self, app: App, id: str, rect: FRect) -> Sequence[Widget]:
        places = zip(self.actions.items(), row(rect, max(3, len(self.actions)), 6), strict=False)
        return [
            Button(f"{id}-{n}", place, press, label)
            for n, ((label, press), place) in enumerate(places, 1)
        ]
