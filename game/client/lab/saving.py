"""Saving the monster among the user's own, with a question wherever something could be lost."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from game.client.lab.bench import Bench, Work, embodied
from game.client.ui.dialog import Dialog
from game.client.ui.reading import sentence
from rules.core.errors import RingsideError
from rules.core.files import file_errors, slug, write_file
from rules.core.text import MAX_NAME
from rules.mayhem import deck
from rules.mayhem.monster import Monster
from rules.mayhem.monster_file import monster_toml, read_monster

if TYPE_CHECKING:
    from game.client.app import App

Answers = list[tuple[str, Callable[[], object]]]


class Saving:
    """One press of Save. `done` is called only if the monster is written."""

    def __init__(self, app: "App", bench: Bench, done: Callable[[], object]) -> None:
        self._app, self._bench, self._done = app, bench, done

    def start(self) -> None:
        try:
            self._decide(self._bench.work)
        except RingsideError as error:
            self._refuse(error)

    def _decide(self, work: Work) -> None:
        name, own = work.monster.name, _own_file(work)
        if own and slug(name) == slug(work.start.name):
            return self._write(name, own)
        taken = _taken()
        target = taken.get(slug(name)) or deck.saved_path(work.monster)
        spare = _spare_name(name, taken)
        path = deck.saved_path(replace(work.monster, name=spare))
        if taken.get(slug(name)) and target != own:
            text = f"You already have a monster called {name}. Keep both, and this one is {spare}."
            answers: Answers = [
                ("Keep both", partial(self._write, spare, path)),
                ("Replace it", partial(self._write, name, target)),
            ]
            return self._ask("That name is taken", text, answers)
        if slug(name) in taken and target != own:
            text = f"{name} comes with Ringside, and stays as it is. Call yours {spare}?"
            return self._ask(
                "That name is taken", text, [("Yes", partial(self._write, spare, path))]
            )
        if own and target != own:
            text = f"This monster was saved as {work.start.name}. Do you want to keep that one too?"
            answers = [
                ("Keep both", partial(self._write, name, target)),
                ("Just rename", partial(self._write, name, target, own)),
            ]
            return self._ask("A new name", text, answers)
        return self._write(name, target)

    def _ask(self, title: str, text: str, answers: Answers) -> None:
        self._app.push(Dialog(self._app, title, text, "Cancel", answers))

    def _write(self, name: str, path: Path, instead_of: Path | None = None) -> None:
        monster = replace(self._bench.monster, name=name)
        # The file that it came from lends its comments and layout.
        source = str(self._bench.work.file or "")
        try:
            write_file(path, monster_toml(replace(monster, source=source), path.parent))
            if instead_of:
                with file_errors(instead_of, "delete"):
                    instead_of.unlink(missing_ok=True)
        except RingsideError as error:
            self._refuse(error)
            return
        self._bench.edit(monster)
        self._bench.saved(path)
        self._done()

    def _refuse(self, error: RingsideError) -> None:
        text = "\n".join([sentence(error.cause), *error.where])
        self._app.push(Dialog(self._app, "It was not saved", text))


def file_of(monster: Monster) -> Path | None:
    """The monster's file, if it is one of the user's own."""
    return Path(monster.source) if Path(monster.source).parent == deck.saved_folder() else None


def _own_file(work: Work) -> Path | None:
    """The work's file, unless something else has changed it since."""
    with suppress(RingsideError):
        if work.file and embodied(read_monster(work.file)) == work.start:
            return work.file
    return None


def _taken() -> dict[str, Path | None]:
    """Each name in use, as a slug, with its file; a shipped monster has none to replace."""
    taken: dict[str, Path | None] = {slug(monster.name): None for monster in deck.shipped()}
    with file_errors(deck.saved_folder(), "read"):
        taken |= {path.stem.casefold(): path for path in deck.saved_folder().glob("*.toml")}
    return taken | {slug(monster.name): Path(monster.source) for monster in deck.saved().monsters}


def _spare_name(name: str, taken: dict[str, Path | None]) -> str:
    ideas = (f"{name[: MAX_NAME - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
    return next(idea for idea in ideas if slug(idea) not in taken)
