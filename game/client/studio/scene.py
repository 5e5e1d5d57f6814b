"""The studio's one screen, for a drawing made here or photographed: tools, board and toy."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect, Vector2

from assets.theme import GOLD, GREEN, INK, NIGHT, PAPER, WHITE, mix
from game.client.dialogs import unsaved
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.file_listing import PICTURES
from game.client.dialogs.files import FileDialog
from game.client.saves.drafts import DraftSaver
from game.client.studio import jobs
from game.client.studio.board import BOARD, GROUND, Board, Pen, share_of
from game.client.studio.drafts import draft_json, drafts_folder, read_draft
from game.client.studio.easel import Easel
from game.client.studio.sheet import BLANK, Mark
from game.client.studio.toolbox import ADVICE, Toolbox
from game.client.studio.toy_stand import ToyStand, paint_stand
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import PLUM, WARNING
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import ARROWS, App
from game.client.window.scene import Scene
from game.client.worker import Worker
from rules.core.errors import RingsideError
from rules.core.storage.drafts import DraftFile
from rules.core.text import sentence
from rules.core.user_files.bodies import FILE_KEY, body_of, read_body

CAPTION = FRect(BOARD.x, BOARD.bottom + 8, BOARD.w, 42)
IDLE_SECONDS = 600  # a child may think for a long time between strokes
KEY_STEP = 12
NAME = "Your drawing"
BY_KEYS = "The arrows move the pen. Space puts it down and lifts it."
MISSED_FILL = "That is outside. Join the line up first, then fill inside it."
_COMMANDS = {pygame.K_z: "undo", pygame.K_y: "redo", pygame.K_o: "photo", pygame.K_s: "done"}


class Studio(Scene):
    """Closes, and gives `done` the words of the drawing's look.

    It is blank until it is told to `carry_on`, `reopen` or `open_photograph`. The `sculptor` is
    borrowed, so that it is warm for whoever shows the toy next.
    """

    def __init__(
        self,
        app: App,
        done: Callable[[dict[str, str]], object],
        sculptor: Worker,
        backdrop: Callable[[Canvas], None],
    ) -> None:
        super().__init__(app)
        self._done, self._backdrop = done, backdrop
        warn = app.notices.add
        self._drafts = DraftSaver(DraftFile(drafts_folder()), app.save_queue, warn, NAME)
        self.easel = Easel(app.new_worker(IDLE_SECONDS), self._changed, self._missed, warn)
        self.toolbox = Toolbox(self.easel.turn)
        self.stand = ToyStand(sculptor, {}, self._changed)
        self._board = Board()
        self._pen: Pen | None = None
        self._key_pen = FRect(BOARD.center, (1, 1))  # where the keyboard's pen is
        self._refusal = ""
        self._after_finishing: Callable[[], object] | None = None

    # What is on the easel

    def carry_on(self) -> None:
        """Take up a drawing that was left unfinished, if there is one."""
        if draft := self._drafts.recover(read_draft, "drawing"):
            self.stand.given = {"faces": draft.faces} if draft.faces else {}
            self.easel.load(partial(jobs.reopened, draft.png, True), self.app.notices.add)

    def reopen(self, look: Mapping[str, str]) -> None:
        """Change the drawing of this look. Its hat and its other words stay."""
        self.stand.given = {key: word for key, word in look.items() if key != FILE_KEY}
        try:
            job = partial(jobs.reopened, read_body(body_of(look)), False)
        except RingsideError as error:
            self.app.notices.add(str(error))
        else:
            self.easel.load(job, self.app.notices.add)

    def open_photograph(self, path: Path) -> None:
        self._lift_pen()
        self._after_finishing = None
        self.stand.given.pop("faces", None)
        self.toolbox.start_on_a_photograph()
        self.easel.load(partial(jobs.photographed, path), partial(self._hopeless, path))

    def _pick_photograph(self) -> None:
        title = "Which photo is your drawing?"
        self.app.push(FileDialog(self.app, title, PICTURES, self.open_photograph))

    def _hopeless(self, path: Path, cause: str) -> None:
        self.toolbox.tool = "brush"
        words = sentence(cause.removeprefix(f"{path}: "))
        ways = [("Another photo", self._pick_photograph)]
        title = "Let’s try that again"
        self.app.push(Dialog(self.app, title, f"{path.name}\n{words}", "Draw it here", ways, 1))

    def _changed(self) -> None:
        sheet, faces = self.easel.sheet, self.stand.given.get("faces", "")
        self.toolbox.suit(sheet)
        self._drafts.write(partial(draft_json, sheet, faces) if self._unsaved else None)

    def _missed(self, mark: Mark) -> None:
        if mark.tool == "fill":
            self._refusal = MISSED_FILL

    @property
    def _unsaved(self) -> bool:
        return self.easel.sheet.worked_on and self.easel.sheet.has_figure

    # Input

    def widgets(self) -> list[Widget]:
        easel = self.easel
        blank = easel.sheet is BLANK and easel.settled
        can_undo = bool(easel.history.past) or not easel.settled
        can_finish = easel.sheet.has_figure or not easel.settled
        return [
            *self.toolbox.widgets(easel.sheet),
            _Paper("paper", BOARD, self._press_paper),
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
                FRect(320, 14, 232, 52),
                self._pick_photograph,
                "Use a photo",
                icon="camera",
                colour=GREEN,
            ),
            Button("clear", FRect(746, 14, 160, 52), easel.clear, "Start again", enabled=not blank),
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
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self._refusal = ""
        if event.type == pygame.KEYDOWN and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._command(event)
        elif event.type == pygame.MOUSEMOTION and self._pen and self.focus is None:
            self._pen.move(share_of(self.app.pointer))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._lift_pen()
        else:
            if event.type in (pygame.WINDOWFOCUSLOST, pygame.MOUSEMOTION):
                self._lift_pen()
            super().handle(event)

    def _command(self, event: Event) -> None:
        self._lift_pen()
        id = _COMMANDS.get(event.key)
        id = "redo" if id == "undo" and event.mod & pygame.KMOD_SHIFT else id
        for widget in self.widgets():
            if widget.id == id and widget.enabled:
                self._press(widget)

    def on_key(self, key: int, letter: str) -> bool:
        if self.focus == "paper" and key in ARROWS:
            moved = self._key_pen.move(KEY_STEP * Vector2(ARROWS[key]))
            self._key_pen = moved.clamp(BOARD)
            if self._pen:
                self._pen.move(share_of(self._tip))
            return True
        if key not in (pygame.K_SPACE, pygame.K_RETURN):
            self._lift_pen()
        return False

    @property
    def _tip(self) -> Point:
        return self._key_pen.center if self.focus == "paper" else self.app.pointer

    def _press_paper(self) -> None:
        if self._pen:
            self._lift_pen()
        elif not (self.easel.replacing or self._after_finishing):
            self._pen = Pen(self.toolbox.new_mark(self.easel.sheet), share_of(self._tip))
            if not self.toolbox.radius:
                self._lift_pen()

    def _lift_pen(self) -> None:
        if self._pen:
            self.easel.mark(self._pen.lift())
            self._pen = None

    # Finishing and leaving

    def _finish(self, then: Callable[[], object] = lambda: None) -> None:
        """It happens in `update`, once every mark has been made."""
        self._lift_pen()
        self._after_finishing = then

    def _finished(self, sheet: object, words: dict[str, str]) -> None:
        then, self._after_finishing = self._after_finishing, None
        if then and sheet is self.easel.sheet and self.easel.settled and self is self.app.scene:
            self.app.sound.play("triumph")
            self.app.pop()
            self._done(words)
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
        self._lift_pen()

    def closed(self) -> None:
        self.easel.worker.cancel()
        self._drafts.close()

    # Time and picture

    @property
    def moving(self) -> bool:
        return bool(self._pen) or not self.easel.settled or self.stand.moving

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
        easel, toolbox = self.easel, self.toolbox
        marks = easel.marks + ([self._pen.mark] if self._pen else [])
        self._board.draw(canvas, easel.sheet, toolbox.view_of(easel.sheet), marks)
        canvas.box(BOARD.inflate(12, 12), None, 16, WHITE if self.focus == "paper" else PLUM, 8)
        if toolbox.mirror:
            for y in range(int(BOARD.y) + 10, int(BOARD.bottom) - 14, 24):
                canvas.box(FRect(BOARD.centerx - 1.5, y, 3, 12), PLUM, 1, alpha=0.6)
        if self._after_finishing or (easel.replacing and not easel.sheet.on_paper):
            self._draw_waiting(canvas)
        elif easel.sheet is BLANK and not marks:
            self._draw_invitation(canvas)
        self.stand.draw(canvas, self.app.idle_clock)
        advice = self._refusal or (BY_KEYS if self.focus == "paper" else ADVICE[toolbox.tool])
        canvas.paragraph(advice, CAPTION, 20, WARNING if self._refusal else PAPER, "Medium", CENTRE)

    def paint_over(self, canvas: Canvas) -> None:
        """The tip of the tool, at the size that it will mark."""
        x, y = self._tip
        if self is self.app.scene and BOARD.collidepoint(x, y):
            toolbox = self.toolbox
            fill = toolbox.colour if toolbox.tool in ("brush", "fill") else None
            radius = toolbox.radius or 8
            for across in {x, 2 * BOARD.centerx - x if toolbox.mirror else x}:
                tip = FRect(0, 0, 2 * radius + 4, 2 * radius + 4).move_to(center=(across, y))
                canvas.box(tip.inflate(3, 3), None, radius + 4, WHITE, 2)
                canvas.box(tip, fill, radius + 2, INK, 2)

    def _paint_room(self, canvas: Canvas) -> None:
        self._backdrop(canvas)
        canvas.veil(NIGHT, 0.55)
        canvas.shout("Draw it", (226, 40), 40, GOLD)
        paint_stand(canvas)

    def _draw_invitation(self, canvas: Canvas) -> None:
        ink, (x, y) = mix(GROUND, INK, 0.55), BOARD.center
        canvas.icon("pencil", (x, y - 90), 110, ink)
        canvas.text("Draw your monster here", (x, y + 10), 36, ink, "Black", room=BOARD.w - 40)
        words = "Drew it on paper? Take a photo, and drop it on this window."
        canvas.paragraph(words, FRect(x - 200, y + 44, 400, 90), 22, ink, "Medium", CENTRE)

    def _draw_waiting(self, canvas: Canvas) -> None:
        label = FRect(0, 0, 330, 72).move_to(center=BOARD.center)
        canvas.box(label, NIGHT, 36, GOLD, 3)
        words = "Waking it up…" if self._after_finishing else "Cutting it out…"
        canvas.text(words, label.center, 28, PAPER, "Bold", room=label.w - 40)


class _Paper(Widget):
    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        """The board's frame shows the focus."""
