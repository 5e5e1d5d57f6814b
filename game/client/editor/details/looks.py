"""Choosing a look for anything in an adventure, with the Lab's own pictures, words and drawings."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace
from pygame import FRect

from assets.theme import GOLD, NIGHT
from cad.figures.dungeon import full_words
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.prompts import AskWords
from game.client.dungeon.stonework import draw_wall
from game.client.editor.catalogue import Catalogue
from game.client.editor.document import AdventureDocument
from game.client.editor.new_kinds import CREATURES, first_look, look_from
from game.client.lab.body.page import BodyPage
from game.client.lab.describing import LONGEST, DescribeScene
from game.client.lab.editing.document import MonsterDocument, WorkingCopy
from game.client.lab.pages.page import PAGE
from game.client.pictures.figures import draw_portrait, look_for
from game.client.pictures.loader import ShotLoader
from game.client.studio.scene import Studio
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PANEL, PLUM
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.scene import Scene
from rules.core.dice import Dice
from rules.dungeon.model.kinds import Kind

FIGURE = FRect(912, 130, 348, 400)
WAYS = grid(FRect(20, 130, 300, 262), 1, 4, 10)


class LookBench(Scene):
    """`wear` is given the look when it closes, if that has changed."""

    def __init__(
        self, editing: AdventureDocument, kind: Kind, wear: Callable[[Mapping[str, str]], object]
    ) -> None:
        super().__init__(editing.app)
        self._editing, self._wear = editing, wear
        self.game, self.dice = editing.rules.name, Dice(f"look {self.app.seed} {kind.name}")
        if not look_for(kind.name, kind.look):
            kind = replace(kind, look=first_look(kind.name, kind.role))
        self.doc = MonsterDocument(WorkingCopy.on(self.game, kind), lambda _: None)
        self._sculptor = self.app.new_worker(idle_seconds=5)
        self._shots = ShotLoader(self._sculptor)
        self.body = BodyPage(self, self._shots)

    def widgets(self) -> list[Widget]:
        history, (describe_it, draw_it, pick, undo) = self.doc.history, WAYS
        return [
            Button("describe", describe_it, self.offer_describing, "Describe it", icon="keyboard"),
            Button("draw", draw_it, self.offer_drawing, "Draw it", icon="pencil"),
            Button("furniture", pick, self._pick_furniture, "Like furniture", icon="house"),
            Button("undo", undo, self.doc.undo, "Undo", icon="undo", enabled=bool(history.past)),
            *self.body.widgets(),
            Button("done", FRect(912, 566, 348, 66), self.back, "Done", icon="tick", main=True),
            Button("cancel", FRect(20, 566, 300, 66), self.app.pop, "Cancel"),
        ]

    def back(self) -> None:
        self.app.pop()
        if self.doc.work.edited:
            self._wear(self.doc.monster.look)

    def closed(self) -> None:
        self._sculptor.cancel()

    def give_body(self, look: Mapping[str, str], name: str = "") -> None:
        kind = self.doc.monster
        self.doc.edit(replace(kind, look=full_words(kind.name, look)))
        self.body.start_again()
        if above := self.app.scenes[::-1].index(self):
            self.app.pop(above)

    def offer_describing(self) -> None:
        app, role = self.app, self.doc.monster.role
        if role in CREATURES:
            app.push(
                DescribeScene(app, self.give_body, self.offer_drawing, self._sculptor, draw_wall)
            )
            return

        def typed(text: str) -> None:
            if look := look_from(text, role):
                self.give_body(look)
            else:
                app.push(Dialog(app, "Nothing like that", "Try other words, or draw it."))

        question = "What does it look like? For example: a red and gold throne."
        app.push(AskWords(app, "Describe it", question, LONGEST, typed))

    def _studio(self) -> Studio:
        name = self.doc.monster.name
        self.app.push(studio := Studio(self.app, self.give_body, self._sculptor, draw_wall, name))
        return studio

    def redraw(self) -> None:
        self._studio().reopen(self.doc.monster.look)

    def offer_drawing(self) -> None:
        self._studio()

    def offer_look(self, words: Mapping[str, str], name: str, wear: Callable[[], object]) -> None:
        wear()

    def _pick_furniture(self) -> None:
        def chosen(name: str, _: str) -> None:
            self.give_body(self._editing.draft.kinds[name].look)

        self.app.push(Catalogue(self._editing, chosen))

    def on_scroll(self, steps: int) -> None:
        self.body.scroll(steps)

    def update(self, seconds: float) -> None:
        self._shots.ask(self.body.shots())

    def paint(self, canvas: Canvas) -> None:
        kind = self.doc.monster
        draw_wall(canvas)
        canvas.shout("What does it look like?", (640, 64), 44, GOLD)
        canvas.box(PAGE.inflate(28, 24), PANEL, 18, PLUM, 2)
        canvas.box(FIGURE, NIGHT, 18, PLUM, 2)
        draw_portrait(self.app, kind.name, kind.look, canvas, FIGURE.inflate(-16, -16))
