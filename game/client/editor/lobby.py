"""The editor's first screen: ways to begin, and the dungeons that the user has made."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, INK, MUTED, NIGHT, PAPER
from cad.figures.dungeon import is_prop
from game.client.dungeon.board.figures import look_for
from game.client.dungeon.vault import draw_standing, draw_wall
from game.client.editor.desk import Desk, stock_of
from game.client.editor.pictures import draw_thumbnail
from game.client.editor.previews import Copying, Surprise, copy_of
from game.client.editor.scene import DungeonEditor
from game.client.ui.canvas import CENTRE, LEFT, Canvas
from game.client.ui.colours import HAZE, PANEL, lighter
from game.client.ui.dialog import Dialog
from game.client.ui.dice import draw_die
from game.client.ui.rows import Pages
from game.client.ui.scene import Scene
from game.client.ui.tiles import Tile, word_tile
from game.client.ui.widgets import Button, Widget, row
from rules.core.drafts import DraftFile
from rules.core.errors import RingsideError
from rules.core.keeping import KeptFile
from rules.dungeon.adventure import Adventure
from rules.dungeon.adventure_file import examine, saved_files
from rules.dungeon.drafting.digging import blank
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.manuscript import Manuscript, drawable, read_unsaved, unsaved_folder
from rules.dungeon.kinds import Kind, of_role
from rules.dungeon.words import counted
from rules.games import DUNGEON_GAMES

if TYPE_CHECKING:
    from game.client.app import App

TABS = FRect(440, 18, 820, 48)
STARTS = row(FRect(20, 88, 1240, 164), 3, 16)
SHELF = FRect(20, 312, 1240, 314)
CARDS = row(SHELF, 4, 16)


@dataclass(frozen=True)
class Card:
    """A saved dungeon, or the unsaved work of a window that was closed."""

    file: KeptFile
    unsaved: bool
    draft: Draft | None  # none if it cannot be opened
    state: str
    ready: bool = False

    @property
    def name(self) -> str:
        return self.draft.adventure.name if self.draft else self.file.path.name


class Lobby(Scene):
    def __init__(self, app: "App", game: str) -> None:
        super().__init__(app)
        self.rules = DUNGEON_GAMES.get(game) or next(iter(DUNGEON_GAMES.values()))
        self._pages, self._warned = Pages(), set[str]()
        self._paths: list[tuple[Path, bool]] = []
        self._cards: dict[Path, Card] = {}  # each is read when its page is first shown

    def shown(self) -> None:
        game, self._cards = self.rules.name, {}
        self._stock = stock_of(self.rules, self._warn_once)
        self._paths = [(path, True) for path in DraftFile(unsaved_folder(game)).abandoned()]
        try:
            self._paths += [(path, False) for path in saved_files(game)]
        except RingsideError as error:
            self.app.notices.add(str(error))

    def _warn_once(self, words: str) -> None:
        if words not in self._warned:
            self._warned.add(words)
            self.app.notices.add(words)

    def _switch(self, game: str) -> None:
        self.rules, self._pages.page = DUNGEON_GAMES[game], 0
        self.shown()

    def _shelf(self) -> list[tuple[Card, FRect]]:
        shown = self._pages.shown(self._paths, CARDS)
        for (path, unsaved), _ in shown:
            self._cards[path] = self._cards.get(path) or self._read(path, unsaved)
        return [(self._cards[path], place) for (path, _), place in shown]

    def _read(self, path: Path, unsaved: bool) -> Card:
        rules, stock, file = self.rules, self._stock, KeptFile.at(path)
        try:
            if unsaved:
                draft = Draft(read_unsaved(path, rules, stock)[0], stock)
                return Card(file, True, draft, "Unsaved work, kept for you")
            report = examine(path, {rules.name: rules}, stock)
            draft = Draft(drawable(report), stock)
        except RingsideError:
            return Card(file, unsaved, None, "It cannot be opened")
        faults, rooms = len(report.faults), counted(len(draft.labels), "room")
        state = f"{counted(faults, 'thing')} to fix" if faults else "Ready to play"
        return Card(file, False, draft, f"{state} · {rooms}", ready=not faults)

    def _edit(
        self, draft: Draft, manuscript: Manuscript | None, spare: DraftFile | None = None
    ) -> None:
        self.app.push(DungeonEditor(Desk(self.app, self.rules, draft, manuscript, spare)))

    def _start_from(self, draft: Draft) -> None:
        """Until it is changed there is nothing to lose, since it can be had again."""
        self._edit(draft, Manuscript(draft.adventure))

    def open_story(self, story: Adventure) -> None:
        for card in (self._read(path, False) for path, unsaved in self._paths if not unsaved):
            if card.draft and card.draft.adventure == story:
                return self._open(card)
        return self._start_from(Draft(copy_of(story), self._stock))

    def _open(self, card: Card) -> None:
        """Read afresh, since another window may have been at it."""
        path, rules, stock = card.file.path, self.rules, self._stock
        try:
            if card.unsaved:
                adventure, known = read_unsaved(path, rules, stock)
                if not (spare := DraftFile(path.parent)).take_over(path):
                    spare.release()
                    raise RingsideError("It is open in another window.")
                self._edit(Draft(adventure, stock), known, spare)
                return
            manuscript = Manuscript.at(path, rules, stock)
        except RingsideError as error:
            self.app.push(Dialog(self.app, "It would not open", str(error)))
            return
        self._edit(Draft(manuscript.adventure, stock), manuscript)
        if unread := manuscript.unread:
            more = f" (and {len(unread) - 1} more)" * (len(unread) > 1)
            text = f"This is left out: {unread[0]}{more}. If you save, a copy of the file is kept."
            self.app.push(Dialog(self.app, "Not all of it could be read", text))

    def _ask_to_delete(self, card: Card) -> None:
        def delete() -> None:
            try:
                if (
                    card.unsaved
                    and card.file.path not in DraftFile(card.file.path.parent).abandoned()
                ):
                    raise RingsideError("It is open in another window.")
                card.file.delete()
            except RingsideError as error:
                self.app.notices.add(f"It was not deleted. {error}")
            self.shown()

        what = f"The unsaved work on {card.name}" if card.unsaved else card.name
        text = f"{what} will be gone for good."
        self.app.push(Dialog(self.app, "Delete it?", text, "Keep it", [("Delete", delete)]))

    def on_scroll(self, steps: int) -> None:
        self._pages.turn(steps)

    def widgets(self) -> list[Widget]:
        app, rules, stock = self.app, self.rules, self._stock
        starts: list[tuple[str, str, str, Callable[[], object]]] = [
            (
                "Blank paper",
                "One small room with the stairs in it. The rest is up to you.",
                "pencil",
                lambda: self._start_from(blank(rules.name, stock)),
            ),
            (
                "Surprise me",
                "Roll a whole dungeon, then change whatever you like.",
                "die",
                lambda: app.push(
                    Surprise(app, "Surprise!", rules, stock, partial(self._edit, manuscript=None))
                ),
            ),
            (
                "Copy a story",
                "Make one of Ringside’s adventures your own.",
                "book",
                lambda: app.push(Copying(app, "Copy a story", rules, stock, self._start_from)),
            ),
        ]
        widgets: list[Widget] = [
            Tile(name, place, press, paint=partial(_draw_start, name, words, icon))
            for (name, words, icon, press), place in zip(starts, STARTS, strict=True)
        ]
        for number, (card, place) in enumerate(self._shelf(), start=1):
            foot = FRect(place.x + 10, place.bottom - 54, place.w - 20, 44)
            label, press = "Carry on" if card.unsaved else "Open", partial(self._open, card)
            left, right = foot.move_to(w=foot.w - 106), foot.move_to(w=100, right=foot.right)
            widgets += [
                Button(f"Open {number}", left, press, label=label, colour=GOLD * card.unsaved),
                Button(
                    f"Delete {number}", right, partial(self._ask_to_delete, card), label="Delete"
                ),
            ]
        tabs = zip(DUNGEON_GAMES.values(), row(TABS, len(DUNGEON_GAMES), 8), strict=True)
        return [
            *widgets,
            *self._pages.buttons(FRect(1060, 644, 200, 54)),
            *(word_tile(g.title, at, partial(self._switch, g.name), g is rules) for g, at in tabs),
            Button("Back", FRect(20, 644, 130, 56), self.back, icon="left"),
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        canvas.put(canvas.shout_image("Make a dungeon", 44, GOLD), (20, TABS.centery), LEFT)
        canvas.put(canvas.shout_image("Your dungeons", 28, PAPER), (20, SHELF.y - 26), LEFT)
        if not self._paths:
            canvas.box(SHELF, PANEL, 18, MUTED, alpha=0.6)
            words = f"None yet for {self.rules.title}. These monsters are looking for a home."
            canvas.text(words, (SHELF.centerx, SHELF.bottom - 44), 22, HAZE, room=SHELF.w - 40)
            waiting = filter(_is_alive, of_role(self._stock, "monster"))
            for kind, place in zip(waiting, row(SHELF, 5, 0, 190), strict=False):
                draw_standing(self.app, kind.name, kind.look, (place.centerx, place.y + 220), 190)
        for card, place in self._shelf():
            _draw_card(canvas, card, place)


def _is_alive(kind: Kind) -> bool:
    return (look := look_for(kind.name, kind.look)) is not None and not is_prop(look)


def _draw_start(name: str, words: str, icon: str, canvas: Canvas, place: FRect, ink: str) -> None:
    at = place.x + 70, place.centery
    canvas.icon("dot", at, 104, NIGHT)
    if icon == "die":
        draw_die(canvas, at, 58, 5, GOLD)
    else:
        canvas.icon(icon, at, 62, GOLD, INK)
    side = FRect(place.x + 138, place.y + 66, place.w - 152, place.h - 76)
    canvas.text(name, (side.x, place.y + 42), 30, ink, "BlackItalic", LEFT, side.w)
    canvas.paragraph(words, side, 19, HAZE)


def _draw_card(canvas: Canvas, card: Card, place: FRect) -> None:
    canvas.box(place, PANEL, 16, GOLD if card.unsaved else None, 3)
    picture = FRect(place.x + 10, place.y + 10, place.w - 20, 170)
    canvas.box(picture, NIGHT, 10)
    if card.draft:
        draw_thumbnail(canvas, picture.inflate(-16, -16), card.draft)
    else:
        canvas.icon("cross", picture.center, 60, MUTED)
    words = FRect(picture.x, picture.bottom + 2, picture.w, 48)
    canvas.paragraph(card.name, words, 21, PAPER, "Bold", CENTRE)
    ink = GOLD if card.unsaved else lighter(GREEN if card.ready else HEART, 0.45)
    canvas.text(card.state, (place.centerx, words.bottom + 13), 17, ink, room=picture.w)
