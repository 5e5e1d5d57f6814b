"""The monster that a Lab has open: beginning one, opening one, and losing no work on the way."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Generic

from cad.figures.models.stored import SUFFIXES, read_stored
from game.client.dialogs import unsaved
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.files import FileDialog
from game.client.lab.browse.entries import MONSTERS
from game.client.lab.browse.picker import CardPicker, DeletedPicker
from game.client.lab.chooser import Chooser
from game.client.lab.describing import Described, DescribeScene
from game.client.lab.editing.document import MonsterDocument, WorkingCopy
from game.client.lab.editing.drafts import draft_json, read_draft
from game.client.lab.editing.monsters import M, tidy
from game.client.lab.editing.saving import MonsterSaver, ask_to_delete
from game.client.lab.model_scene import ModelScene, open_model
from game.client.saves.drafts import DraftSaver
from game.client.studio.scene import Studio
from game.client.ui.draw.canvas import Canvas
from game.client.window.app import App
from game.client.window.scene import Scene
from game.games import TOOLS
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.storage.drafts import DraftFile
from rules.core.text import MAX_NAME
from rules.core.user_files.bodies import body_of
from rules.core.user_files.monster_library import MonsterLibrary, with_changes
from rules.core.user_files.names import name_from_file

ANY = "any"


class Workbench(Scene, ABC, Generic[M]):
    """The half of a `Lab` that draws nothing. The doors and other screens use it too."""

    styles: Mapping[str, str]  # what may be rolled, and what each means

    def __init__(
        self, app: App, library: MonsterLibrary[M], backdrop: Callable[[Canvas], None]
    ) -> None:
        super().__init__(app)
        self.library, self.game, self.dice = library, library.game, Dice(f"lab {app.seed}")
        self.style, self.backdrop = ANY, backdrop
        self.sculptor = app.new_worker()
        self._drafts = DraftSaver(
            DraftFile(library.drafts_folder()), app.save_queue, app.notices.add
        )
        unfinished = self._drafts.recover(partial(read_draft, library=library), "monster")
        self.doc = MonsterDocument(
            unfinished or WorkingCopy.new(self.game, self._roll_monster(), rolled=False),
            self._keep_draft,
        )

    @abstractmethod
    def _roll_monster(self) -> M:
        """A new monster in the present style."""

    # Beginning a monster

    def come_forward(self) -> None:
        """Close whatever lies over the Lab, or open it if it is closed."""
        if self not in self.app.scenes:
            self.app.push(self)
        elif above := self.app.scenes[::-1].index(self):
            self.app.pop(above)

    def ask_first(self, go: Callable[[], object]) -> None:
        """Ask about unsaved changes, before the user sets to work on another monster."""
        self._ask_to_save(self.doc.work.edited, go)

    def create(self, look: Mapping[str, str], name: str = "") -> None:
        """Begin a monster with this look and fitting, fair numbers, and show it in the Lab."""
        work = WorkingCopy.new(self.game, TOOLS[self.game].monster_for(look, name, self.dice))
        self.doc.begin(replace(work, made=True))
        self.come_forward()

    def give_body(self, look: Mapping[str, str]) -> None:
        """Give the open monster a whole new look, and show it in the Lab."""
        monster = with_changes(self.doc.monster, look=dict(look))
        self.doc.edit(TOOLS[self.game].with_full_look(monster))
        self.come_forward()

    def draw_one(self, photograph: Path | None = None) -> None:
        self.ask_first(partial(self._open_studio, photograph))

    def _open_studio(self, photograph: Path | None = None) -> None:
        def create(look: Mapping[str, str], typed: str) -> None:
            self.create(look, tidy(typed, MAX_NAME))

        self.app.push(studio := Studio(self.app, create, self.sculptor, self.backdrop))
        if photograph:
            studio.open_photograph(photograph)
        else:
            studio.carry_on()

    def draw_body(self) -> Studio:
        """Draw a new body for the open monster, which keeps its name."""
        app, name = self.app, self.doc.monster.name
        studio = Studio(
            app, lambda look, _: self.give_body(look), self.sculptor, self.backdrop, name
        )
        app.push(studio)
        return studio

    def describe_body(self) -> None:
        """Describe a new body for the open monster, which keeps its name."""
        self._describe(lambda look, _: self.give_body(look), self.draw_body)

    def redraw(self) -> None:
        """Change the drawing that is the open monster's body."""
        self.draw_body().reopen(self.doc.monster.look)

    def offer_drawing(self) -> None:
        self._ask_whose(self.draw_one, self.draw_body)

    def offer_describing(self) -> None:
        self._ask_whose(self.describe_one, self.describe_body)

    def offer_look(self, words: Mapping[str, str], name: str, wear: Callable[[], object]) -> None:
        self._ask_whose(partial(self.ask_first, partial(self.create, words, name)), wear)

    def _ask_whose(self, new_one: Callable[[], object], this_one: Callable[[], object]) -> None:
        """Before a wholly new body is made, so that Cancel loses no drawing."""
        app, work = self.app, self.doc.work
        if not work.file:
            this_one()
            return
        text = f"Is this a new monster, or a new body for {work.monster.name}?"
        answers = ("New monster", new_one), ("New body", this_one)
        app.push(Dialog(app, "Who is it for?", text, "Cancel", answers, main=1))

    def pick_model(self) -> None:
        dialog = partial(FileDialog, self.app, "Which model?", SUFFIXES, self._open_model)
        self.ask_first(lambda: self.app.push(dialog()))

    def model_one(self, path: Path) -> None:
        self.ask_first(partial(self._open_model, path))

    def _open_model(self, path: Path) -> None:
        create = partial(self.create, name=name_from_file(path) or "")
        open_model(self.app, path, create, self.backdrop)

    def turn_model(self) -> None:
        """Tip and turn the model that is the open monster's body."""
        app, look = self.app, self.doc.monster.look
        try:
            model = read_stored(body_of(look))
        except RingsideError as error:
            app.notices.add(str(error))
        else:
            app.push(ModelScene(app, app.new_worker(), self.give_body, self.backdrop, look, model))

    def describe_one(self) -> None:
        self.ask_first(partial(self._describe, self.create, self._open_studio))

    def _describe(self, done: Described, draw: Callable[[], object]) -> None:
        self.app.push(DescribeScene(self.app, done, draw, self.sculptor, self.backdrop))

    def roll(self) -> None:
        def roll() -> None:
            self.app.sound.play("dice")
            self.doc.begin(WorkingCopy.new(self.game, self._roll_monster()))
            self.come_forward()

        self.ask_first(roll)

    def pick_style(self) -> None:
        def chosen(style: str) -> None:
            self.style = style
            self.roll()

        styles = {ANY: "let the dice decide", **self.styles}
        self.app.push(Chooser(self.app, "Roll which kind?", styles, chosen, self.style))

    def open(self) -> None:
        picking = CardPicker(self.app, self.game, MONSTERS, self._take, self.backdrop)
        self._ask_to_save(self.doc.work.unsaved, partial(self.app.push, picking))

    def bring_back(self) -> None:
        picking = DeletedPicker(self.app, self.game, self._take, self.backdrop)
        self._ask_to_save(self.doc.work.unsaved, partial(self.app.push, picking))

    def offer(self, monster: M, file: Path | None) -> None:
        """Open this monster, after asking about any unsaved work."""
        self._ask_to_save(self.doc.work.unsaved, partial(self._take, monster, file))

    def offer_own(self, monster: M) -> None:
        """Offers one of the user's monsters, whose file is found by its name."""
        with suppress(RingsideError):
            for kept, _, source in self.library.saved().entries():
                if kept.name == monster.name:
                    return self.offer(kept, Path(source))
        return self.offer(monster, None)

    def _take(self, monster: M, file: Path | None) -> None:
        try:
            self.doc.begin(WorkingCopy.on(self.game, monster, file))
        except RingsideError as error:
            self.app.notices.add(f"{monster.name} has a stand-in body. {error}")
            self.doc.begin(WorkingCopy.on(self.game, with_changes(monster, look={})))
        self.come_forward()

    # Keeping it

    def shown(self) -> None:
        if (file := self.doc.work.file) and not file.exists():
            self.doc.deleted(file)

    def closed(self) -> None:
        self._drafts.close()

    def at_risk(self) -> str:
        return "" if self._drafts.flush() else f"{self.doc.monster.name} is not saved."

    def _keep_draft(self, work: WorkingCopy[M]) -> None:
        self._drafts.write(partial(draft_json, work, self.library) if work.unsaved else None)

    def before_closing(self) -> Scene | None:
        if not self.doc.work.edited:
            return None
        name, where = self.doc.monster.name, "in the Monster Lab"
        return unsaved.before_closing(self.app, name, self._save_and, where)

    def back(self) -> None:
        def discard() -> None:
            work = self.doc.work
            self.doc.begin(replace(work, monster=work.start, rolled=False, made=False))
            self.app.pop()

        self._ask_to_save(self.doc.work.unsaved, self.app.pop, discard)

    def _ask_to_save(
        self, at_risk: bool, go: Callable[[], object], discard: Callable[[], object] | None = None
    ) -> None:
        if not at_risk:
            go()
            return
        name = self.doc.monster.name
        self.app.push(unsaved.before_leaving(self.app, name, self._save_and, go, discard or go))

    def _save_and(self, then: Callable[[], object]) -> None:
        MonsterSaver(self.app, self.library, self.doc, then).start()

    def delete(self) -> None:
        def deleted(file: Path) -> None:
            self.doc.deleted(file)
            self.doc.begin(WorkingCopy.new(self.game, self._roll_monster(), rolled=False))

        if file := (work := self.doc.work).file:
            ask_to_delete(self.app, work.start.name, file, partial(deleted, file))
