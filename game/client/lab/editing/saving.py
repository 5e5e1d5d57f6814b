"""Saving and deleting the user's monsters, with a question wherever something could be lost."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Generic

from game.client.dialogs.dialog import Dialog
from game.client.lab.editing.document import MonsterDocument, WorkingCopy
from game.client.lab.editing.monsters import M
from game.client.window.app import App
from game.games import TOOLS
from rules.core.errors import RingsideError
from rules.core.storage.guarded_files import GuardedFile, numbered
from rules.core.text import sentence
from rules.core.user_files.deleted import Deleted, bring_back, delete_and_keep, keep_and
from rules.core.user_files.monster_library import MonsterLibrary, with_changes
from rules.core.user_files.names import name_key

Answers = list[tuple[str, Callable[[], object]]]
TAKEN = "That name is taken"
_TELLING_KEYS, _MOST_TOUCHED_UP = {"body", "head", "file"}, 4  # of a look


class MonsterSaver(Generic[M]):
    """One press of Save. `done` is called only if the monster is written.

    Each file is noted as it is when a question is put, so an answer never replaces what another
    window has written since.
    """

    def __init__(
        self,
        app: App,
        library: MonsterLibrary[M],
        doc: MonsterDocument[M],
        done: Callable[[], object],
    ) -> None:
        self._app, self._library, self._doc, self._done = app, library, doc, done

    def start(self) -> None:
        try:
            self._decide(self._doc.work)
        except RingsideError as error:
            show_error(self._app, "It was not saved", error)

    def _decide(self, work: WorkingCopy[M]) -> None:
        name, own = work.monster.name, self._own_file(work)
        if own and name_key(name) == name_key(work.start.name):
            return self._write(name, own)
        taken = self._taken()
        spare = next(
            idea
            for idea in numbered(name)
            if name_key(idea) not in taken and not self._has_file(idea)
        )
        as_spare = partial(self._write, spare, self._new_file(spare))
        rival = taken.get(name_key(name), self._has_file(name))
        if own and rival == own.path:
            return self._write(name, own)
        if rival:
            text = f"You already have one called {name}. Keep both, and this one is {spare}."
            replace = partial(self._write, name, GuardedFile.at(rival))
            return self._ask(TAKEN, text, [("Keep both", as_spare), ("Replace it", replace)])
        if spare != name:
            text = f"{name} is part of this game already, and stays as it is. Call yours {spare}?"
            return self._ask(TAKEN, text, [("Yes", as_spare)])
        if own:
            text = f"It was saved as {work.start.name}. Do you want to keep that one too?"
            rename = partial(as_spare, own)
            return self._ask("A new name", text, [("Keep both", as_spare), ("Just rename", rename)])
        return as_spare()

    def _ask(self, title: str, text: str, answers: Answers) -> None:
        """The first answer is the default, so it must lose nothing."""
        self._app.push(Dialog(self._app, title, text, "Cancel", answers, main=1))

    def _new_file(self, name: str) -> GuardedFile:
        return GuardedFile(self._library.saved_path(with_changes(self._doc.monster, name=name)))

    def _has_file(self, name: str) -> Path | None:
        """The file of this name, if it is there, even if it cannot be read."""
        path = self._new_file(name).path
        return path if os.path.lexists(path) else None

    def _write(self, name: str, file: GuardedFile, instead_of: GuardedFile | None = None) -> None:
        """Another monster that it replaces, or another body, is kept among the deleted."""
        monster, work = with_changes(self._doc.monster, name=name), self._doc.work
        own = self._own_file(work)
        new_body = _is_another_body(work.start.look, monster.look)
        replaces = file.seen is not None and (new_body or not own or own.path != file.path)
        try:
            write = partial(file.write, self._library.toml(monster, file.path.parent, work.file))
            if replaces:
                keep_and(file, write)
                self._app.notices.add(f"The old {name} is in the Bestiary, under Deleted.")
            else:
                write()
        except RingsideError as error:
            show_error(self._app, "It was not saved", error)
            return
        self._doc.edit(monster)
        self._doc.saved(file.path)
        try:
            if instead_of and new_body:
                delete_and_keep(instead_of)
            elif instead_of:
                instead_of.delete()
        except RingsideError as error:
            self._app.notices.add(f"{name} is saved, but the old one is still there. {error}")
        self._done()

    def _own_file(self, work: WorkingCopy[M]) -> GuardedFile | None:
        """The work's file, unless something else has changed it since."""
        if work.file:
            file = GuardedFile.at(work.file)
            with suppress(RingsideError):
                kept = self._library.read(work.file)
                if TOOLS[self._library.game].with_full_look(kept) == work.start:
                    return file
        return None

    def _taken(self) -> dict[str, Path | None]:
        """The key of each name in use, with the file if it is one that may be replaced."""
        library, monster = self._library, self._doc.monster
        taken: dict[str, Path | None] = {name_key(each.name): None for each in library.shipped()}
        for kept, _, source in library.saved().entries():
            taken[name_key(kept.name)] = Path(source) if kept.role == monster.role else None
        return taken


def _is_another_body(old: Mapping[str, str], new: Mapping[str, str]) -> bool:
    """As against the same one in a new hat."""
    changed = {key for key in {*old, *new} if old.get(key) != new.get(key)}
    return bool(changed & _TELLING_KEYS) or len(changed) > _MOST_TOUCHED_UP


def ask_to_delete(app: App, name: str, path: Path, done: Callable[[], object]) -> None:
    file = GuardedFile.at(path)

    def delete() -> None:
        try:
            delete_and_keep(file)
        except RingsideError as error:
            show_error(app, "It was not deleted", error)
        else:
            done()

    text = "If you change your mind, you can bring it back from the Bestiary."
    app.push(Dialog(app, f"Delete {name}?", text, "Keep", [("Delete", delete)]))


def ask_to_forget(app: App, gone: Deleted[M], done: Callable[[], object]) -> None:
    def forget() -> None:
        try:
            GuardedFile.at(gone.path).delete()
        except RingsideError as error:
            show_error(app, "It was not deleted", error)
        else:
            done()

    text = "It cannot be brought back after this. Saved games and adventures keep their copy."
    title = f"Delete {gone.monster.name} for good?"
    app.push(Dialog(app, title, text, "Keep", [("Delete", forget)]))


def restore(
    app: App, library: MonsterLibrary[M], gone: Deleted[M], done: Callable[[M, Path], object]
) -> None:
    """Brings it back and says so. `done` is given it, and its file."""
    try:
        monster, file = bring_back(library, gone)
    except RingsideError as error:
        show_error(app, "It was not brought back", error)
        return
    app.sound.play("heal")
    if monster.name != gone.monster.name:
        app.notices.add(f"You have another {gone.monster.name}, so this one is {monster.name}.")
    done(monster, file)


def show_error(app: App, title: str, error: RingsideError) -> None:
    app.push(Dialog(app, title, "\n".join([sentence(error.cause), *error.where])))
