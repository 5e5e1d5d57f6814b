"""The studio's one screen, for a drawing made here or photographed: tools, board and toy."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from assets.theme import GOLD, GREEN, NIGHT, PAPER
from game.client.dialogs import unsaved
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.file_listing import PICTURES
from game.client.dialogs.files import FileDialog
from game.client.printshop.forms import DRAWING_PAGE
from game.client.printshop.scene import PrintShop
from game.client.saves.drafts import DraftSaver
from game.client.studio import board, jobs
from game.client.studio.board import BOARD, Board, Paper
from game.client.studio.drafts import draft_json, drafts_folder, read_draft
from game.client.studio.easel import Easel
from game.client.studio.hand import Hand
from game.client.studio.sheet import BLANK, Mark, Sheet, Tool
from game.client.studio.toolbox import ADVICE, Toolbox
from game.client.studio.toy_stand import ToyStand, paint_stand
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import WARNING
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import ENTER, TextField
from game.client.window.app import ARROWS, App
from game.client.window.scene import Scene
from game.client.worker import Worker
from rules.core.errors import RingsideError
from rules.core.storage.drafts import DraftFile
from rules.core.text import MAX_NAME, sentence
from rules.core.user_files.bodies import FILE_KEY, body_of, read_body
from rules.games import MAYHEM

CAPTION = FRect(BOARD.x, BOARD.bottom + 8, BOARD.w, 42)
OFFER_BUTTON = CAPTION.move_to(w=176, right=CAPTION.right)
OFFER_WORDS = CAPTION.move_to(w=CAPTION.w - OFFER_BUTTON.w - 8)
NAME_FIELD = FRect(922, 434, 338, 48)
IDLE_SECONDS = 600  # a child may think for a long time between strokes
NAME = "Your drawing"
BY_KEYS = "The arrows move the pen. Space puts it down and lifts it."
MISSED: dict[Tool, str] = {
    "fill": "That is outside. Join the line up first, then fill inside it.",
    "snip": "There is nothing to snip there. What is faded is out already.",
}
_LIFTING = pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.WINDOWFOCUSLOST
_COMMANDS = {pygame.K_z: "undo", pygame.K_y: "redo", pygame.K_o: "photo", pygame.K_s: "done"}


class Offer(NamedTuple):
    """Something that the user should know of, in place of the advice, and a button for it."""

    id: str
    words: str
    label: str
    press: Callable[[], object]


class Studio(Scene):
    """Closes, and gives `done` the words of the drawing's look, and any name as it was typed.

    It is blank until it is told to `carry_on`, `reopen` or `open_photograph`. The `sculptor` is
    borrowed, so that it is warm for whoever shows the toy next. A monster that is `named` already
    is not asked for a name.
    """

    def __init__(
        self,
        app: App,
        done: Callable[[dict[str, str], str], object],
        sculptor: Worker,
        backdrop: Callable[[Canvas], None],
        named: str = "",
    ) -> None:
        super().__init__(app)
        self._done, self._backdrop, self._named = done, backdrop, named
        warn = app.notices.add
        self._drafts = DraftSaver(DraftFile(drafts_folder()), app.save_queue, warn, NAME)
        self.easel = Easel(app.new_worker(IDLE_SECONDS), self._changed, self._missed, warn)
        self.toolbox = Toolbox(self.easel.turn)
        self.stand = ToyStand(sculptor, {}, self._changed)
        self._board = Board()
        self._hand = Hand(self.easel, self.toolbox)
        self._refusal = ""
        self._after_finishing: Callable[[], object] | None = None
        self._typed_name: str | None = None
        self._coming_offer: Offer | None = None  # for the sheet that is about to arrive
        self._offered: tuple[Sheet, Offer] | None = None

    # What is on the easel

    def carry_on(self) -> None:
        """Take up a drawing that was left unfinished, if there is one."""
        if draft := self._drafts.recover(read_draft, "drawing"):
            self.stand.given = {"faces": draft.faces} if draft.faces else {}
            offer = Offer(
                "afresh", "You left this drawing unfinished.", "Start afresh", self._clear
            )
            arriving = partial(setattr, self, "_coming_offer", offer)
            self.easel.load(partial(jobs.recovered, draft), self.app.notices.add, arriving)

    def reopen(self, look: Mapping[str, str]) -> None:
        """Change the drawing of this look. Its hat and its other words stay."""
        self.stand.given = {key: word for key, word in look.items() if key != FILE_KEY}
        try:
            job = partial(jobs.reopened, read_body(body_of(look)))
        except RingsideError as error:
            self.app.notices.add(str(error))
        else:
            self.easel.load(job, self.app.notices.add)

    def open_photograph(self, path: Path) -> None:
        self._hand.lift()
        self._after_finishing = None
        jobs.warm_up(self.stand.worker, jobs.for_sculpting)  # it ends if the choosing is slow
        job = partial(jobs.photographed, path)
        self.easel.load(job, partial(self._hopeless, path), self._make_way)

    def _make_way(self) -> None:
        """For a photograph."""
        if self._unsaved:
            words = "The photo took your drawing’s place."
            self._coming_offer = Offer("bring-back", words, "Bring it back", self.easel.undo)
        self.stand.forget()
        self.toolbox.start_on_a_photograph()

    def _clear(self) -> None:
        self.stand.forget()
        self.easel.clear()

    def _pick_photograph(self) -> None:
        title = "Which photo is your drawing?"
        self.app.push(FileDialog(self.app, title, PICTURES, self.open_photograph))

    def _print_a_page(self) -> None:
        self.app.push(PrintShop(self.app, MAYHEM, what=DRAWING_PAGE))

    def _hopeless(self, path: Path, cause: str) -> None:
        words = sentence(cause.removeprefix(f"{path}: "))
        ways = [("Another photo", self._pick_photograph)]
        title = "Let’s try that again"
        self.app.push(Dialog(self.app, title, f"{path.name}\n{words}", "Draw it here", ways, 1))

    def _changed(self) -> None:
        sheet, faces = self.easel.sheet, self.stand.given.get("faces", "")
        if self._coming_offer:
            self._offered, self._coming_offer = (sheet, self._coming_offer), None
        self.toolbox.suit(sheet)
        self._drafts.write(partial(draft_json, sheet, faces, self._name) if self._unsaved else None)

    def _missed(self, mark: Mark) -> None:
        self._refusal = MISSED.get(mark.tool, "")

    @property
    def _name(self) -> str:
        return self.easel.sheet.name if self._typed_name is None else self._typed_name

    def _rename(self, typed: str) -> None:
        self._typed_name = typed
        self._changed()

    @property
    def _offer(self) -> Offer | None:
        easel = self.easel
        if self._refusal or self._by_keys:
            return None
        if self._offered and self._offered[0] is easel.sheet:
            return self._offered[1]
        if easel.sheet.has_strays:
            words = "Far-off bits will print joined on by rods."
            return Offer("strays", words, "Leave them out", easel.leave_out_strays)
        return None

    @property
    def _unsaved(self) -> bool:
        return self.easel.sheet.worked_on and self.easel.sheet.has_figure

    # Input

    def widgets(self) -> list[Widget]:
        easel = self.easel
        blank = easel.sheet is BLANK and easel.settled
        can_undo = bool(easel.history.past) or not easel.settled
        can_finish = easel.sheet.has_figure or not easel.settled
        offer = self._offer
        name = TextField(
            "name",
            NAME_FIELD,
            text=self._name,
            change=self._rename,
            longest=MAX_NAME,
            blank="Its name is…",
        )
        return [
            *self.toolbox.widgets(easel.sheet),
            *(
                [Button(offer.id, OFFER_BUTTON, offer.press, offer.label, colour=GREEN)]
                if offer
                else []
            ),
            Paper("paper", BOARD, self._press_paper),
            *([] if self._named else [name]),
            *self.stand.widgets(),
            Button(
                "done",
                FRect(922, 628, 338, 78),
                self._finish,
                "Bring it to life!",
                icon="tick",
                main=True,
                enabled=can_finish,
            ),
            Button("back", FRect(20, 14, 116, 52), self.back, "Back", icon="left"),
            Button(
                "photo",
                FRect(320, 14, 206, 52),
                self._pick_photograph,
                "Use a photo",
                icon="camera",
                colour=GREEN,
            ),
            Button(
                "page", FRect(536, 14, 206, 52), self._print_a_page, "Print a page", icon="printer"
            ),
            Button("clear", FRect(752, 14, 160, 52), self._clear, "Start again", enabled=not blank),
            Button(
                "undo", FRect(922, 14, 164, 52), easel.undo, "Undo", icon="undo", enabled=can_undo
            ),
            Button(
                "redo",
                FRect(1096, 14, 164, 52),
                easel.redo,
                "Redo",
                icon="redo",
                enabled=bool(easel.history.future) and easel.settled,
            ),
        ]

    def handle(self, event: Event) -> None:
        hand, keyed = self._hand, event.type == pygame.KEYDOWN
        if keyed or event.type == pygame.MOUSEBUTTONDOWN:
            self._refusal = ""
        if keyed and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and event.key in _COMMANDS:
            self._command(event)
        elif event.type == pygame.MOUSEMOTION and hand.mark and not self._by_keys:
            hand.move(self.app.pointer)
        else:
            if event.type in _LIFTING:
                hand.lift()
            super().handle(event)

    def _command(self, event: Event) -> None:
        self._hand.lift()
        id = _COMMANDS[event.key]
        id = "redo" if id == "undo" and event.mod & pygame.KMOD_SHIFT else id
        for widget in self.widgets():
            if widget.id == id and widget.enabled:
                self._press(widget)

    def on_key(self, key: int, letter: str) -> bool:
        if self._by_keys and key in ARROWS:
            self._hand.step(ARROWS[key])
            return True
        if not (self._by_keys and key in (pygame.K_SPACE, *ENTER)):
            self._hand.lift()
        return False

    @property
    def _by_keys(self) -> bool:
        return self.focus == "paper"

    @property
    def _tip(self) -> Point:
        return self._hand.keyed if self._by_keys else self.app.pointer

    def _press_paper(self) -> None:
        if self._hand.mark:
            self._hand.lift()
        elif not (self.easel.replacing or self._after_finishing):
            self._hand.press(self._tip)

    # Finishing and leaving

    def _finish(self, then: Callable[[], object] = lambda: None) -> None:
        """It happens in `update`, once every mark has been made."""
        self._hand.lift()
        self._after_finishing = then

    def _finished(self, sheet: object, words: dict[str, str]) -> None:
        then, self._after_finishing = self._after_finishing, None
        if then and sheet is self.easel.sheet and self.easel.settled and self is self.app.scene:
            self.app.sound.play("triumph")
            self.app.pop()
            self._done(words, self._name)
            self._drafts.write(None)
            then()

    def _unfinished(self, cause: str) -> None:
        self._after_finishing, self._refusal = None, sentence(cause)

    def back(self) -> None:
        def discard() -> None:
            self._drafts.write(None)
            self.app.pop()

        if self._unsaved or self.easel.marks:
            self.app.push(unsaved.before_leaving(self.app, NAME, self._finish, list, discard))
        else:
            self.app.pop()

    def before_closing(self) -> Scene | None:
        where = "behind the Monster Lab’s Draw it door"
        return (
            unsaved.before_closing(self.app, NAME, self._finish, where) if self._unsaved else None
        )

    def at_risk(self) -> str:
        return "" if self._drafts.flush() else f"{NAME} is not saved."

    def covered(self) -> None:
        super().covered()
        self._hand.lift()

    def closed(self) -> None:
        self.easel.worker.cancel()
        self._drafts.close()

    # Time and picture

    @property
    def moving(self) -> bool:
        return bool(self._hand.mark) or not self.easel.settled or self.stand.moving

    def update(self, seconds: float) -> None:
        easel = self.easel
        easel.update()
        if not self._after_finishing:
            self.stand.update(seconds, easel.sheet, easel.settled, self.app.canvas)
        elif easel.settled and not easel.sheet.has_figure:
            self._after_finishing = None
        elif easel.settled and not self.stand.worker.busy:
            job = partial(jobs.finished, easel.sheet, self.stand.given)
            self.stand.run(job, partial(self._finished, easel.sheet), self._unfinished)

    def paint(self, canvas: Canvas) -> None:
        canvas.layer(("studio", self._backdrop), self._paint_room)
        easel, toolbox, clock = self.easel, self.toolbox, self.app.idle_clock
        marks = easel.marks + ([self._hand.mark] if self._hand.mark else [])
        self._board.draw(canvas, easel.sheet, toolbox.view_of(easel.sheet), marks)
        if toolbox.mirror:
            board.draw_mirror_line(canvas)
        if self._after_finishing:
            board.draw_waiting(canvas, "Waking it up…", clock)
        elif easel.loading:
            board.draw_waiting(canvas, "Cutting it out…", clock)
        elif easel.sheet is BLANK and not marks:
            board.draw_invitation(canvas)
        self.stand.draw(canvas, clock)
        if self._named:
            canvas.text(self._named, NAME_FIELD.center, 26, GOLD, "Bold", room=NAME_FIELD.w)
        self._paint_caption(canvas)

    def _paint_caption(self, canvas: Canvas) -> None:
        if offer := self._offer:
            canvas.box(OFFER_WORDS.inflate(0, 4), NIGHT, 12, GOLD)
            canvas.paragraph(offer.words, OFFER_WORDS.inflate(-16, 0), 19, GOLD, "Bold", CENTRE)
            return
        advice = self._refusal or (BY_KEYS if self._by_keys else ADVICE[self.toolbox.tool])
        canvas.paragraph(advice, CAPTION, 20, WARNING if self._refusal else PAPER, "Medium", CENTRE)

    def paint_over(self, canvas: Canvas) -> None:
        if self is self.app.scene and BOARD.collidepoint(self._tip):
            self._hand.draw(canvas, self._tip)

    def _paint_room(self, canvas: Canvas) -> None:
        self._backdrop(canvas)
        canvas.veil(NIGHT, 0.55)
        canvas.shout("Draw it", (226, 40), 40, GOLD)
        paint_stand(canvas)
