"""Picking a file from the disk, by its picture."""

import math
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect, Surface

from assets.theme import GOLD, INK, PAPER
from game.client.dialogs import file_listing
from game.client.dialogs.dialog import Popup
from game.client.dialogs.file_listing import PICTURES, Entry, Listing
from game.client.dialogs.grid_picker import GridPicker
from game.client.pictures.loader import Loader
from game.client.ui.draw.cache import SurfaceCache
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, WARNING
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.rows import Row
from game.client.ui.widgets.text_field import ENTER, TextField
from game.client.window.app import App
from rules.core.errors import quoted

NEWEST, DRIVES = "newest", "drives"  # what can be on show, besides a folder
SHELF = FRect(282, 158, 926, 454)
TILES = grid(SHELF, 5, 3, 8)
PAGER = FRect(868, 627, 340, 54)
THUMBNAIL = 170, 112
DOUBLE_CLICK = 0.4  # seconds
LONGEST_NAME = 20  # letters


class FileDialog(Popup):
    """Closes, and then gives `picked` a file with one of these `suffixes`, such as ".stl".

    It opens where such a file was last picked or, the first time, on the newest of them.
    """

    def __init__(
        self, app: App, title: str, suffixes: Sequence[str], picked: Callable[[Path], object]
    ) -> None:
        super().__init__(app, title, (1200, 690))
        self._suffixes, self._picked = tuple(suffixes), picked
        self._places: list[tuple[str, str, Path | str]] = [
            ("Newest", "star", NEWEST),
            *file_listing.usual_places(),
            ("Drives", "folder", DRIVES),
        ]
        self.worker = app.new_worker()
        self._thumbnails = Loader(self.worker, _surface, SurfaceCache(4_000_000))
        self.pages = self.grid = GridPicker[Entry]("file")
        self.listing: Listing | None = Listing([])  # None while it is being read
        self._fault = self._refusal = self._typed = ""
        self._entered = -math.inf  # when a folder's tile was last clicked
        self.where: Path | str = NEWEST
        last = app.settings.folders.get(self._suffixes[0])
        self.go(Path(last) if last and os.path.isdir(last) else NEWEST)  # noqa: PTH112

    def go(self, where: Path | str) -> None:
        """Show a folder, `NEWEST` or `DRIVES`."""
        if self.listing is None:
            self.worker.cancel()  # or a drive that does not answer would hold up every other
        self.where, self.listing, self._fault, self._refusal = where, None, "", ""
        self._typed = str(where) if isinstance(where, Path) else ""
        self.grid.show([], TILES)
        job: Callable[[], Listing] = file_listing.list_drives
        if isinstance(where, Path):
            job = partial(file_listing.list_folder, where, self._suffixes)
        elif where == NEWEST:
            job = partial(file_listing.list_newest, self._suffixes)
        self.worker.run("listing", job, self._listed, partial(self._listed, Listing([])))

    def _listed(self, listing: Listing, fault: str = "") -> None:
        self.listing, self._fault = listing, fault
        self.grid.show(listing.entries, TILES)

    def _open(self, entry: Entry) -> None:
        if self.app.clock < self._entered + DOUBLE_CLICK:
            return  # it was meant for the folder, not for what has taken its place
        if entry.is_folder:
            self._entered = self.app.clock
            self.go(entry.path)
        else:
            self._pick(entry.path)

    def _pick(self, file: Path) -> None:
        last = "" if self.where == NEWEST else str(file.parent)
        # A name that is not valid text could not be stored.
        self.app.settings.folders[self._suffixes[0]] = last if last.isprintable() else ""
        self.app.save_settings()
        self.app.pop()
        self._picked(file)

    def _open_typed(self) -> None:
        here = self.where if isinstance(self.where, Path) else Path.home()
        path = file_listing.typed_path(self._typed, here)
        if os.path.isdir(path):  # noqa: PTH112
            self.go(path)
        elif not os.path.isfile(path):  # noqa: PTH113
            self._refusal = f"There is no file or folder called {quoted(path.name)} there."
        elif not path.name.lower().endswith(self._suffixes):
            self._refusal = f"Pick a file that ends in {self._endings()}."
        else:
            self._pick(path)

    def _up(self) -> None:
        if isinstance(here := self.where, Path):
            self.go(DRIVES if here.parent == here else here.parent)

    def _endings(self) -> str:
        *others, last = self._suffixes[:4]
        more = " and the like" if self._suffixes[4:] else ""
        return f"{', '.join(others)} or {last}{more}" if others else last

    # Input

    def widgets(self) -> list[Widget]:
        places = [
            Row(
                f"place-{n}",
                FRect(72, 34 + 62 * n, 194, 54),
                partial(self.go, where),
                label,
                icon=icon,
                on=where == self.where,
            )
            for n, (label, icon, where) in enumerate(self._places, 1)
        ]
        inside = isinstance(self.where, Path)
        return [
            *self.grid.tiles(self._open, self._paint_entry, lambda _: False, PANEL),
            *self.grid.arrows(PAGER),
            *places,
            Button("up", FRect(282, 96, 110, 52), self._up, "Up", icon="up", enabled=inside),
            TextField(
                "path",
                FRect(402, 96, 706, 52),
                text=self._typed,
                change=partial(setattr, self, "_typed"),
                longest=4096,
                blank="Or type where the file is",
            ),
            Button(
                "go", FRect(1118, 96, 90, 52), self._open_typed, "Go", enabled=bool(self._typed)
            ),
            Button("cancel", self.foot.move_to(w=194), self.back, "Cancel"),
        ]

    def handle(self, event: Event) -> None:
        entered = self.typing and event.type == pygame.KEYDOWN and event.key in ENTER
        super().handle(event)
        if entered and self._typed:
            self._open_typed()

    def on_key(self, key: int, letter: str) -> bool:
        if key == pygame.K_BACKSPACE:
            self._up()
        elif key == pygame.K_v and pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_META):
            with suppress(pygame.error):  # there is no clipboard
                if lines := pygame.scrap.get_text().splitlines():
                    self._typed = lines[0]
                    self._open_typed()
        else:
            return False
        return True

    def closed(self) -> None:
        self.worker.cancel()

    # Picture

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.grid.draw_number(canvas, PAGER)
        note = self._refusal
        if self.listing is None:
            canvas.text("Looking…", SHELF.center, 26, HAZE)
        elif not self.listing.entries:
            words = self._fault or f"Nothing here ends in {self._endings()}."
            advice = "Try another place, on the left."
            canvas.paragraph(f"{words}\n{advice}", SHELF.inflate(-80, -80), 24, anchor=CENTRE)
        elif self.listing.left_out and not note:
            note = f"Older files not shown: {self.listing.left_out:,}. Type a name to open one."
        colour = WARNING if self._refusal else HAZE
        canvas.paragraph(note, FRect(282, self.foot.y, 570, 58), 19, colour, anchor=LEFT)

    def _paint_entry(self, entry: Entry, canvas: Canvas, place: FRect, ink: str) -> None:
        middle = place.centerx, place.y + 6 + THUMBNAIL[1] / 2
        if entry.is_folder:
            canvas.icon("folder", middle, 92, GOLD, INK)
        elif picture := self._thumbnail(entry, canvas):
            size = picture.get_frect().fit(FRect((0, 0), THUMBNAIL)).size
            canvas.put(canvas.scaled(picture, *size), middle)
        else:
            canvas.icon("page", middle, 88, PLUM, INK)
        name = entry.path.name or str(entry.path)
        if len(name) > LONGEST_NAME:  # a camera's names differ only at the end
            name = f"{name[:8]}…{name[9 - LONGEST_NAME :]}"
        canvas.text(name, (place.centerx, place.bottom - 15), 15, ink, room=place.w - 8, most=18)

    def _thumbnail(self, entry: Entry, canvas: Canvas) -> Surface | None:
        if entry.path.suffix.lower() not in PICTURES:
            return None
        side = canvas.pixels(THUMBNAIL[0])
        job = partial(file_listing.thumbnail, entry.path, side)
        return self._thumbnails.get((entry, side), job, slot=entry)


def _surface(picture: tuple[bytes, tuple[int, int]]) -> Surface:
    image = pygame.image.frombytes(*picture, "RGBA")
    backed = Surface(image.size)
    backed.fill(PAPER)
    backed.blit(image)
    return backed
