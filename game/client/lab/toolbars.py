"""The rows of buttons above and below the Lab's pages."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from assets.theme import GREEN
from game.client.lab.workbench import ANY, Workbench
from game.client.sharing import share, take_to
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import LuckyButton

Press = Callable[[], object]
GAP = 8


def top_row(lab: Workbench[Any], show_doors: Press) -> list[Widget]:
    """For going from one monster to another, or to an earlier one."""
    doc, at = lab.doc, _places(FRect(420, 14, 0, 52), 112, 204, 44, 106, 106, 116, 104)
    roll = "Surprise me" if lab.style == ANY else lab.style.capitalize()
    return [
        Button("back", FRect(20, 14, 116, 52), lab.back, "Back", icon="left"),
        Button("new", next(at), show_doors, "New", icon="door"),
        LuckyButton("roll", next(at), lab.roll, roll, colour=GREEN),
        Button("style", next(at), lab.pick_style, icon="down", colour=GREEN),
        Button("open", next(at), lab.open, "Open…"),
        Button("delete", next(at), lab.delete, "Delete", enabled=bool(doc.work.file)),
        Button("undo", next(at), doc.undo, "Undo", icon="undo", enabled=bool(doc.history.past)),
        Button("redo", next(at), doc.redo, "Redo", enabled=bool(doc.history.future)),
    ]


def bottom_row(lab: Workbench[Any], save: Press, export: Press) -> list[Widget]:
    """For what becomes of this one."""
    work, at = lab.doc.work, _places(FRect(336, 644, 0, 62), 140, 126, 126, 144)
    saved, whose = bool(work.file and not work.unsaved), (lab.app, lab.game, work.monster)
    return [
        Button(
            "save",
            next(at),
            save,
            "Saved" if saved else "Save",
            icon="tick" * saved,
            hint="Not saved yet" * work.unsaved,
            colour=GREEN * work.unsaved,
        ),
        Button("export", next(at), export, "Export", hint="card and toy"),
        Button("share", next(at), partial(share, *whose), "Share", hint="with a friend"),
        Button("take-to", next(at), partial(take_to, *whose), "Take it…", hint="to another game"),
    ]


def _places(start: FRect, *widths: float) -> Iterator[FRect]:
    x = start.x
    for width in widths:
        yield start.move_to(x=x, w=width)
        x += width + GAP
