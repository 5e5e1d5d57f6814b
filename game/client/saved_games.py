"""The saved games of every kind, each with its picture: go on with one, rename it or delete it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from assets.theme import GOLD, NIGHT, PAPER, mix
from game.client import shelf
from game.client.front import Front
from game.client.heroquest import story
from game.client.listing import Listing, draw_faces
from game.client.mayhem.tournament import cup
from game.client.mayhem.tournament.bracket import Bracket
from game.client.names import checked_name
from game.client.shelf import Label, Saved
from game.client.snapshots import AnyTable, Snapshot
from game.client.ui.asking import AskWords
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import HAZE
from game.client.ui.dialog import Dialog
from rules.core.errors import RingsideError
from rules.core.files import delete_file
from rules.core.saves import read_save
from rules.core.text import MAX_NAME

if TYPE_CHECKING:
    from game.client.app import App

PICTURE = (208, 117)


@dataclass(eq=False)
class Entry:
    front: Front
    what: str
    saved: Saved
    snapshot: Snapshot
    resume: Callable[[Path], object]
    delete: Callable[[Path], object]


def open_saved_games(
    app: "App", fronts: Sequence[Front], take_up: Callable[[Front], object]
) -> None:
    """`take_up` is told whose game is about to go on."""
    app.scribe.finish()
    entries, faults = [], []
    for front in fronts:
        saves, more = front.shelf.unfinished()
        faults += more
        for saved in saves:
            snapshot = Snapshot(partial(read_save, saved.path, front.shelf.storage))
            entries.append(Entry(front, front.bout, saved, snapshot, front.resume, delete_file))
        if front.name in _IN_FOLDERS:
            what, survey, in_hand, resume = _IN_FOLDERS[front.name]
            saves, more = survey(app)
            faults += more
            for saved in saves:
                snapshot, go_on = Snapshot(partial(in_hand, saved.path)), partial(resume, app)
                entries.append(Entry(front, what, saved, snapshot, go_on, shelf.delete_folder))
    app.push(SavedGames(app, entries, take_up))
    shelf.tell(app, "A saved game would not open", faults)


def _resume_tournament(app: "App", bracket: Path) -> None:
    try:
        app.push(Bracket(app, cup.Cup.resume(bracket.parent, app)))
    except RingsideError as error:
        app.push(Dialog(app, "That tournament would not open", str(error)))


def _resume_story(app: "App", cast: Path) -> None:
    from game.client.heroquest.table import NarratorsTable

    app.push(NarratorsTable(app, cast.parent))


def _no_board(cast: Path) -> AnyTable | None:
    return None


_IN_FOLDERS = {
    "mayhem": ("tournament", cup.tournaments, cup.match_in_hand, _resume_tournament),
    "heroquest": ("table and its cast", story.tables, _no_board, _resume_story),
}


def when(played: datetime, today: date) -> str:
    days = (today - played.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days, f"{played.day} {played:%b %Y}")
    return f"{day}, {played:%H:%M}"


class SavedGames(Listing[Entry]):
    empty = "Every game saves itself as you play, and waits for you here."
    size, per_page = (1200, 704), 4

    def __init__(self, app: "App", entries: list[Entry], take_up: Callable[[Front], object]):
        latest_first = sorted(entries, key=lambda entry: entry.saved.played, reverse=True)
        super().__init__(app, "Saved games", latest_first)
        self._take_up, self._developing = take_up, True
        self._easel = app.canvas  # until the first update makes one that all pictures share

    def label(self, item: Entry) -> Label:
        details = f"{item.front.title}  ·  {when(item.saved.played, date.today())}"
        return replace(item.saved.label, headline=item.saved.title, details=details)

    def buttons(self, item: Entry) -> dict[str, Callable[[], object]]:
        delete = partial(item.delete, item.saved.path)
        return {
            "Play": partial(self._play, item),
            "Rename": partial(self._ask_for_name, item),
            "Delete": partial(self.ask_to_delete, item, item.what, delete),
        }

    def _play(self, item: Entry) -> None:
        self._take_up(item.front)
        self.app.go_home()
        item.resume(item.saved.path)

    def _ask_for_name(self, item: Entry) -> None:
        question = f"What will you call it? With no name, it is {item.saved.label.headline}."
        rename = partial(self._rename, item)
        asking = AskWords(self.app, "Rename", question, MAX_NAME, rename, optional=True)
        asking.text = item.saved.name
        self.app.push(asking)

    def _rename(self, item: Entry, typed: str) -> None:
        try:
            name = checked_name(typed, "a name") if typed.strip() else ""
            shelf.rename(item.saved.path, name)
        except RingsideError as error:
            self.app.push(Dialog(self.app, "It was not renamed", str(error)))
        else:
            item.saved = replace(item.saved, name=name)

    @property
    def moving(self) -> bool:
        return self._developing

    def update(self, seconds: float) -> None:
        size = [self.app.canvas.pixels(side) for side in PICTURE]
        if list(self._easel.surface.size) != size:
            self._easel = Canvas(Surface(size, 0, self.app.canvas.surface))
        snapshots = [item.snapshot for item, _ in self.rows()]
        snapshots.sort(key=lambda each: each.image is not None)
        self._developing = any(each.develop(self.app, self._easel) for each in snapshots)

    def paint_row(self, canvas: Canvas, item: Entry, place: FRect, right: float) -> None:
        saved, label = item.saved, item.saved.label
        frame = FRect((0, 0), PICTURE).move_to(midleft=(place.x + 5, place.centery))
        if item.snapshot.image:
            canvas.put(item.snapshot.image, frame.center)
        else:
            canvas.box(frame, mix(item.front.colour, NIGHT, 0.6), 10)
            if item.snapshot.blank:
                draw_faces(canvas, label.portraits, frame.inflate(-8, -8))
        x = frame.right + 18
        room = right - x
        about = (label.headline if saved.name else "", label.details, label.players)
        canvas.text(self.label(item).details, (x, place.y + 24), 16, GOLD, "SemiBold", LEFT, room)
        canvas.text(saved.title, (x, place.y + 56), 26, PAPER, "Bold", LEFT, room)
        below = FRect(x, place.y + 76, room, 48)
        canvas.paragraph("  ·  ".join(filter(None, about)), below, 17, HAZE)
