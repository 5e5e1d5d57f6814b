"""The editor's first screen: ways to begin, and the dungeons that the user has made."""

from functools import partial
from pathlib import Path

from pygame import FRect

from assets.theme import GOLD, INK, MUTED, NIGHT, PAPER
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.search import NOTHING_FOUND, Search
from game.client.dungeon.stonework import draw_standing, draw_wall
from game.client.editor.document import AdventureDocument
from game.client.editor.lobby.cards import AdventureCard, draw_card, left_unsaved, read_card
from game.client.editor.lobby.previews import CopyPreview, SurprisePreview, copy_of
from game.client.editor.scene import DungeonEditor
from game.client.pictures.figures import look_for
from game.client.sharing import add_from_file, share
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.dice import draw_die
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.tiles import Tile, word_tile
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.core.errors import RingsideError
from rules.core.storage.drafts import DraftFile
from rules.core.storage.guarded_files import numbered
from rules.dungeon.adventure_file.library import saved_files, saved_path
from rules.dungeon.drafting.digging import NEW_NAME, blank
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.saving import SavedVersion, read_unsaved
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kind, of_role
from rules.games import DUNGEON_GAMES

TABS = FRect(440, 18, 820, 48)
STARTS = row(FRect(20, 88, 1240, 164), 3, 16)
SHELF = FRect(20, 312, 1240, 314)
ADD = FRect(166, 644, 260, 56)
SEARCH = FRect(744, 647, 300, 48)
CARDS = row(SHELF, 4, 16)
# The ways to begin: an id, a name, what it means, and an icon.
_WAYS = (
    (
        "blank",
        "Blank paper",
        "One small room with the stairs in it. The rest is up to you.",
        "pencil",
    ),
    ("surprise", "Surprise me", "Roll a whole dungeon, then change whatever you like.", "die"),
    ("copy", "Copy a story", "Make one of Ringside’s adventures your own.", "book"),
)


class Lobby(Scene):
    """With no `game`, it opens on the first that has unsaved work."""

    def __init__(self, app: App, game: str | None) -> None:
        super().__init__(app)
        game = game or next(filter(left_unsaved, DUNGEON_GAMES), next(iter(DUNGEON_GAMES)))
        self.rules = DUNGEON_GAMES[game]
        self._unsaved: dict[str, list[Path]] = {}  # of every game
        self._pages = Pages()
        self._search = Search(self._pages)
        self._paths: list[Path] = []
        self._cards: dict[Path, AdventureCard] = {}  # each is read when its page is first shown

    def shown(self) -> None:
        game, self._cards = self.rules.name, {}
        self._stock, notices = library.all_kinds_or_shipped(self.rules)
        for notice in notices:
            self.app.notices.add(notice)
        self._unsaved = {each: left_unsaved(each) for each in DUNGEON_GAMES}
        self._paths = list(self._unsaved[game])
        try:
            self._paths += saved_files(game)
        except RingsideError as error:
            self.app.notices.add(str(error))

    def _switch(self, game: str) -> None:
        self.rules, self._pages.page = DUNGEON_GAMES[game], 0
        self._search.text = ""
        self.shown()

    def _shelf(self) -> list[tuple[AdventureCard, FRect]]:
        found = self._search.among(self._paths, lambda path: (self._card(path).name,))
        return [(self._card(path), place) for path, place in self._pages.shown(found, CARDS)]

    def _card(self, path: Path) -> AdventureCard:
        if path not in self._cards:
            unsaved = path in self._unsaved[self.rules.name]
            notices: list[str] = []
            self._cards[path] = read_card(path, unsaved, self.rules, self._stock, notices)
            for notice in notices:
                self.app.notices.add(notice)
        return self._cards[path]

    def _edit(
        self, draft: Draft, saved: SavedVersion | None = None, recovered: DraftFile | None = None
    ) -> None:
        doc = AdventureDocument(self.app, self.rules, draft, saved, recovered)
        self.app.push(DungeonEditor(doc))

    def _start_from(self, draft: Draft) -> None:
        """Edits a draft that can be had again, and so is not unsaved work until it is changed."""
        self._edit(draft, SavedVersion(draft.adventure))

    def _start_blank(self) -> None:
        game, taken = self.rules.name, self._paths
        name = next(each for each in numbered(NEW_NAME) if saved_path(game, each) not in taken)
        self._start_from(blank(game, self._stock, name))

    def _start_surprise(self) -> None:
        self.app.push(SurprisePreview(self.app, self.rules, self._stock, self._edit))

    def _start_copy(self) -> None:
        self.app.push(CopyPreview(self.app, self.rules, self._stock, self._start_from))

    def open_story(self, story: Adventure) -> None:
        for card in map(self._card, self._paths):
            if not card.unsaved and card.draft and card.draft.adventure == story:
                return self._choose(card)
        return self._start_from(Draft(copy_of(story), self._stock))

    def _choose(self, card: AdventureCard) -> None:
        """Opens a card, but asks first if there is later unsaved work on the same dungeon."""
        waiting = map(self._card, self._unsaved[self.rules.name])
        later = next((each for each in waiting if each.name == card.name), None)
        if card.unsaved or not later:
            self._open(card)
            return
        text = f"There is work on {card.name} that was never saved."
        ways = (
            ("The saved one", partial(self._open, card)),
            ("Carry on", partial(self._open, later)),
        )
        self.app.push(Dialog(self.app, "Carry on with it?", text, "Cancel", ways, main=2))

    def _open(self, card: AdventureCard) -> None:
        """Reads the file again, since another window may have changed it."""
        path, rules, stock = card.file.path, self.rules, self._stock
        try:
            if card.unsaved:
                adventure, known = read_unsaved(path, rules, stock)
                if not (recovered := DraftFile(path.parent)).take_over(path):
                    raise RingsideError("It is open in another window.")
                self._edit(Draft(adventure, stock), known, recovered)
                return
            saved_version = SavedVersion.at(path, rules, stock)
        except RingsideError as error:
            self.app.push(Dialog(self.app, "It would not open", str(error)))
            return
        self._edit(Draft(saved_version.adventure, stock), saved_version)
        if unread := saved_version.unread:
            more = f" (and {len(unread) - 1} more)" * (len(unread) > 1)
            text = f"This is left out: {unread[0]}{more}. If you save, a copy of the file is kept."
            self.app.push(Dialog(self.app, "Not all of it could be read", text))

    def _ask_to_delete(self, card: AdventureCard) -> None:
        def delete() -> None:
            try:
                if card.unsaved and card.file.path not in left_unsaved(self.rules.name):
                    raise RingsideError("It is open in another window.")
                card.file.delete()
            except RingsideError as error:
                self.app.notices.add(f"It was not deleted. {error}")
            self.shown()

        what = f"The unsaved work on {card.name}" if card.unsaved else card.name
        text = f"{what} will be gone for good."
        self.app.push(Dialog(self.app, "Delete it?", text, "Keep it", [("Delete", delete)]))

    def on_click(self, at: Point) -> None:
        for card in [card for card, place in self._shelf() if place.collidepoint(at)]:
            self._choose(card)

    def on_scroll(self, steps: int) -> None:
        self._pages.turn(steps)

    def widgets(self) -> list[Widget]:
        presses = self._start_blank, self._start_surprise, self._start_copy
        widgets: list[Widget] = [
            Tile(id, place, press, label=name, paint=partial(_draw_start, name, words, icon))
            for (id, name, words, icon), press, place in zip(_WAYS, presses, STARTS, strict=True)
        ]
        for number, (card, place) in enumerate(self._shelf(), start=1):
            foot = FRect(place.x + 10, place.bottom - 54, place.w - 20, 44)
            label, press = "Carry on" if card.unsaved else "Open", partial(self._choose, card)
            right = foot.move_to(w=88, right=foot.right)
            left = foot.move_to(w=88 if card.ready else foot.w - 94)
            if card.ready and card.draft:
                send = partial(share, self.app, self.rules.name, card.draft.adventure)
                middle = right.move_to(centerx=foot.centerx)
                widgets.append(Button(f"share-{number}", middle, send, "Share"))
            widgets += [
                Button(f"open-{number}", left, press, label, colour=GOLD * card.unsaved),
                Button(f"delete-{number}", right, partial(self._ask_to_delete, card), "Delete"),
            ]
        if len(self._paths) > len(CARDS) or self._search.text:
            widgets.append(self._search.field(SEARCH))
        tabs = zip(DUNGEON_GAMES, row(TABS, len(DUNGEON_GAMES), 8), strict=True)
        return [
            *widgets,
            *self._pages.buttons(FRect(1060, 644, 200, 54)),
            *(self._tab(game, at) for game, at in tabs),
            Button("add", ADD, partial(add_from_file, self.app), "Add from a file", icon="folder"),
            Button("back", FRect(20, 644, 130, 56), self.back, "Back", icon="left"),
        ]

    def _tab(self, game: str, place: FRect) -> Widget:
        title, note = DUNGEON_GAMES[game].title, "Unsaved work" * bool(self._unsaved[game])
        press = partial(self._switch, game)
        return word_tile(f"game-{game}", place, press, game == self.rules.name, title, note=note)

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
        elif not self._shelf():
            canvas.text(NOTHING_FOUND, SHELF.center, 22, HAZE)
        for card, place in self._shelf():
            draw_card(canvas, card, place)


def _is_alive(kind: Kind) -> bool:
    return (look := look_for(kind.name, kind.look)) is not None and not look.prop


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
