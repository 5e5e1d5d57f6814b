"""The saved games of every kind, each with its picture: continue one, rename it or delete it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime
from functools import partial

from pygame import FRect, Surface

from assets.theme import GOLD, NIGHT, PAPER, mix
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.list_picker import ListPicker, RowContent, draw_faces
from game.client.dialogs.names import checked_name
from game.client.dialogs.prompts import AskWords
from game.client.saves.kinds import SavedGame
from game.client.saves.snapshots import Snapshot
from game.client.title_page import TitlePage
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME

PICTURE = (208, 117)


def day_and_time(played: datetime, today: date) -> str:
    days = (today - played.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days, f"{played.day} {played:%b %Y}")
    return f"{day}, {played:%H:%M}"


class SavedGames(ListPicker[SavedGame]):
    """`games` are by name. `choose` is given the one whose save is about to be played."""

    empty = "Every game saves itself as you play, and waits for you here."
    size, per_page = (1200, 704), 4

    def __init__(
        self,
        app: App,
        saves: list[SavedGame],
        games: Mapping[str, TitlePage],
        choose: Callable[[TitlePage], object],
    ) -> None:
        super().__init__(app, "Saved games", saves)
        self._games, self._choose, self._drawing = games, choose, True
        self.snapshots = {
            save.path: Snapshot(partial(save.kind.picture, app, save.path)) for save in saves
        }
        self._picture_canvas = (
            app.canvas
        )  # until the first update makes one that all pictures share

    def label(self, item: SavedGame) -> RowContent:
        details = (
            f"{self._games[item.kind.game].title}  ·  {day_and_time(item.played, date.today())}"
        )
        return replace(item.summary, headline=item.title, details=details)

    def buttons(self, item: SavedGame) -> dict[str, Callable[[], object]]:
        files = item.kind.files
        noun, delete = item.kind.delete_noun or files.noun, partial(files.delete, item.path)
        return {
            "Play": partial(self._play, item),
            "Rename": partial(self._ask_for_name, item),
            "Delete": partial(self.ask_to_delete, item, noun, delete),
        }

    def _play(self, item: SavedGame) -> None:
        self._choose(self._games[item.kind.game])
        self.app.go_home()
        item.open(self.app)

    def _ask_for_name(self, item: SavedGame) -> None:
        question = f"What will you call it? With no name, it is {item.summary.headline}."
        rename = partial(self._rename, item)
        asking = AskWords(self.app, "Rename", question, MAX_NAME, rename, optional=True)
        asking.text = item.name
        self.app.push(asking)

    def _rename(self, item: SavedGame, typed: str) -> None:
        try:
            name = checked_name(typed, "a name") if typed.strip() else ""
            item.kind.files.rename(item.path, name)
        except RingsideError as error:
            self.app.push(Dialog(self.app, "It was not renamed", str(error)))
        else:
            item.name = name

    @property
    def moving(self) -> bool:
        return self._drawing

    def update(self, seconds: float) -> None:
        size = [self.app.canvas.pixels(side) for side in PICTURE]
        if list(self._picture_canvas.surface.size) != size:
            self._picture_canvas = Canvas(Surface(size, 0, self.app.canvas.surface))
        snapshots = [self.snapshots[item.path] for item, _ in self.rows()]
        snapshots.sort(key=lambda each: each.image is not None)
        self._drawing = any(each.draw_step(self.app, self._picture_canvas) for each in snapshots)

    def paint_row(self, canvas: Canvas, item: SavedGame, place: FRect, right: float) -> None:
        summary, snapshot = item.summary, self.snapshots[item.path]
        frame = FRect((0, 0), PICTURE).move_to(midleft=(place.x + 5, place.centery))
        if snapshot.image:
            canvas.put(snapshot.image, frame.center)
        else:
            canvas.box(frame, mix(self._games[item.kind.game].colour, NIGHT, 0.6), 10)
            if snapshot.blank:
                draw_faces(canvas, summary.portraits, frame.inflate(-8, -8))
        x = frame.right + 18
        room = right - x
        about = (summary.headline if item.name else "", summary.details, summary.players)
        canvas.text(self.label(item).details, (x, place.y + 24), 16, GOLD, "SemiBold", LEFT, room)
        canvas.text(item.title, (x, place.y + 56), 26, PAPER, "Bold", LEFT, room)
        below = FRect(x, place.y + 76, room, 48)
        canvas.paragraph("  ·  ".join(filter(None, about)), below, 17, HAZE)
