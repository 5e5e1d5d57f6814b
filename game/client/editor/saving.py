"""Saving from any of the editor's screens, and telling how it went."""

from collections.abc import Callable

import pygame
from pygame import Event

from game.client.dialogs.dialog import Dialog
from game.client.editor.document import AdventureDocument
from game.client.lab.editing.saving import show_error
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.dungeon.drafting.saving import SaveResult


def command_key(event: Event) -> int | None:
    """The key that is pressed with Ctrl, or with Cmd."""
    mod = event.mod if event.type == pygame.KEYDOWN else 0
    held = mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not mod & pygame.KMOD_ALT
    return event.key if held else None


def save(doc: AdventureDocument, then: Callable[[], object] = lambda: None) -> None:
    name = doc.draft.adventure.name
    try:
        saved = doc.save()
    except RingsideError as error:
        show_error(doc.app, "It was not saved", error)
        return
    where = (
        "It can be played once it is finished."
        if doc.faults
        else "It is among this game’s stories now."
    )
    doc.say(f"Saved. {where}")
    if news := _save_notes(saved, name):
        doc.app.push(_SaveNotice(doc.app, news, then))
    else:
        then()


class _SaveNotice(Dialog):
    """Tells how a save differed from the usual. `then` is called once it has been closed."""

    def __init__(self, app: App, news: str, then: Callable[[], object]) -> None:
        super().__init__(app, "Saved", news)
        self._then = then

    def back(self) -> None:
        super().back()
        self._then()


def _save_notes(saved: SaveResult, name: str) -> str:
    """What happened besides a plain save, if anything."""
    news = []
    if saved.clashed:
        news.append(f"{name} was changed in another window, so yours is kept as {saved.name}.")
    elif saved.name != name:
        news.append(f"You already have a dungeon called {name}, so this one is {saved.name}.")
    if saved.original:
        news.append(
            "The editor does not keep the comments or the layout of a file that was written by "
            f"hand. So that file is kept beside it, unchanged, as {saved.original.name}."
        )
    return " ".join(news)
