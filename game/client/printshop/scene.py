"""The print shop's screen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame
from pygame import FRect

from assets.theme import DUSK, GOLD, NIGHT, PAPER
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.folders import fresh_folder, open_folder
from game.client.dialogs.form import FieldList
from game.client.dialogs.progress import ProgressDialog
from game.client.printshop.catalogue import Catalogue
from game.client.printshop.forms import CARDS, DRAWING_PAGE, PAGES, tabs
from game.client.printshop.jobs import Job, JobPreview, Plastic
from game.client.printshop.order_form import PAGE, WHAT, OrderForm
from game.client.ui.draw import lettering
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row, tiled
from game.client.ui.widgets.badges import draw_waiting
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.rows import Row
from game.client.ui.widgets.tiles import word_tile
from game.client.window.app import App
from game.client.window.scene import Scene
from game.kits.kit import Group
from rules.core.errors import RingsideError
from rules.core.text import sentence
from rules.core.user_files.monster_library import AnyMonster
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.descriptions import CardContent
from rules.games import GAMES, MAYHEM

GAME_TABS, TABS = FRect(290, 16, 966, 46), FRect(24, 78, 600, 48)
FORM, VIEW = FRect(24, 142, 600, 488), FRect(644, 78, 612, 552)
FOOT = FRect(24, 644, 1232, 60)
LABELS, CAPTION = 140, 80
PAGER = FRect(VIEW.centerx - 130, VIEW.bottom - 50, 260, 42)


def _game_tabs() -> Iterator[FRect]:
    """A longer title has a wider tab."""
    font, x, gap = lettering.font("Bold", 21), GAME_TABS.x, 8
    shares = [font.size(game.title)[0] + 36 for game in GAMES.values()]
    for share in shares:
        width = (GAME_TABS.w - gap * (len(shares) - 1)) * share / sum(shares)
        yield GAME_TABS.move_to(x=x, w=width)
        x += width + gap


class PrintShop(Scene):
    """It opens on a game's cards, or on what is `given`, or on the choice whose id is `what`."""

    def __init__(
        self,
        app: App,
        game: str,
        given: AnyMonster | Adventure | CardContent | None = None,
        what: str = "",
        tab: str = CARDS,
        page: str = "",
    ) -> None:
        super().__init__(app)
        on_paper = isinstance(given, Adventure) or what == DRAWING_PAGE
        self.game, self.tab = game, PAGES if on_paper else tab
        self._catalogues = {
            name: Catalogue(name, given if name == game else None, app.notices.add)
            for name in GAMES
        }
        self.worker = app.new_worker()
        self.job: Job | None = None
        self.preview: JobPreview | None = None
        self.fault = ""
        if given:
            what = given.title if isinstance(given, CardContent) else given.name
        self._answers = {WHAT: what, PAGE: page}
        self._left_out_of_sets = set[str]()
        self._left_out_of_toys = {str(each) for each in set(Group) - {Group.FIGURES, Group.PAPER}}
        self._offers: Mapping[str, str] = {}
        self._pictures: list[pygame.Surface] = []
        self._pages = Pages(wrap=True)
        self._awaiting_picture = False
        self._refresh()

    def closed(self) -> None:
        self.worker.cancel()

    @property
    def _one_wrestler(self) -> bool:
        return self.game == MAYHEM and self._answers[WHAT] in self._catalogues[MAYHEM].monsters

    @property
    def _left_out(self) -> set[str]:
        """Whoever prints one wrestler wants its figure, and need not have a ring and a box too."""
        return self._left_out_of_toys if self._one_wrestler else self._left_out_of_sets

    def _build_form(self) -> Job:
        catalogue, (_, ask) = self._catalogues[self.game], tabs(self.game)[self.tab]
        self.form = OrderForm(
            self.app, catalogue, self._answers, self._left_out, self._offers, self._change
        )
        return ask(self.form)

    def _refresh(self) -> None:
        """Rebuilds the form, and starts on the preview of its job."""
        try:
            job, fault = self._build_form(), ""
        except RingsideError as error:
            job, fault = None, str(error)
        if isinstance(job, Plastic) and job == self.job and not self.fault:
            return  # only another page of the same order, whose picture may be well under way
        if self._awaiting_picture:
            self.worker.cancel()
        self.job, self.preview, self.fault, self._awaiting_picture = job, None, fault, False
        if job:
            arrived, failed = partial(self._preview_arrived, job), partial(self._failed, job)
            self.worker.run("preview", job.preview, arrived, failed)

    def _preview_arrived(self, job: Job, preview: JobPreview) -> None:
        if job is not self.job:
            return
        self.preview, self._offers = preview, preview.offers
        self._show(preview.pictures)
        self._build_form()  # for the rows that depend on the offers
        self._ask_for_picture()

    def update(self, seconds: float) -> None:
        self._ask_for_picture()  # again, if making the order took its place

    def _ask_for_picture(self) -> None:
        job, draw = self.job, self.preview and self.preview.slow_picture
        if job and draw and not (self._awaiting_picture or self.fault):
            self._awaiting_picture, arrived = True, partial(self._picture_arrived, job)
            self.worker.run("preview", draw, arrived, partial(self._failed, job))

    def _picture_arrived(self, job: Job, png: bytes | None) -> None:
        """The parts were built for it, so their hours and grams are worth asking for again."""

        def quoted(preview: JobPreview) -> None:
            if job is self.job:
                self.preview = replace(preview, slow_picture=None)

        self.worker.run("preview", job.preview, quoted, partial(self._failed, job))
        self._awaiting_picture = False
        self.preview = self.preview and replace(self.preview, slow_picture=None)
        self._show([png] if png else [])

    def _show(self, pngs: Sequence[bytes]) -> None:
        self._pictures, self._pages.page = [pygame.image.load(BytesIO(png)) for png in pngs], 0
        self._pages.fit(len(pngs), 1)

    def _failed(self, job: Job, fault: str) -> None:
        if job is self.job:
            self.fault, self._awaiting_picture = fault, False

    def _go(self, game: str, tab: str) -> None:
        self.game = game
        self.tab = tab if tab in tabs(game) else CARDS
        self.job, self._offers, self._pictures = None, {}, []
        self._refresh()

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except RingsideError as error:
            self.app.push(Dialog(self.app, "It was not saved", sentence(str(error))))
        self._refresh()

    def _make(self) -> None:
        assert self.job
        if self._awaiting_picture:
            self._stop()
        folder = fresh_folder(self.job.name)
        waiting = ProgressDialog(self.app, "Making it", self._stop)
        done = partial(self._made, folder)
        waiting.run(self.worker, partial(self.job.make, folder), done, "It was not made")

    def _stop(self) -> None:
        """Ending the process also gives back the hundreds of megabytes that CadQuery holds."""
        self.worker.cancel()
        self._awaiting_picture = False

    def _made(self, folder: Path, words: str) -> Scene:
        self._stop()
        self.app.sound.play("heal")
        show = [("Open folder", partial(open_folder, self.app, folder))]
        return Dialog(self.app, "Ready to print", f"{words}\nIt is in {folder}", "Done", show)

    @property
    def lines(self) -> FieldList:
        return FieldList(self.form.fields, FORM, LABELS)

    @property
    def _under(self) -> FRect:
        """What the fields leave of the form."""
        top = self.lines.line(len(self.form.fields)).y + 6
        return FORM.move_to(y=top, h=FORM.bottom - top)

    def widgets(self) -> list[Widget]:
        found: list[Widget] = []
        for game, at in zip(GAMES, _game_tabs(), strict=True):
            press = partial(self._go, game, self.tab)
            found.append(word_tile(f"game-{game}", at, press, game == self.game, GAMES[game].title))
        every = tabs(self.game)
        for (id, (label, _)), at in zip(every.items(), row(TABS, len(every), 8), strict=True):
            press = partial(self._go, self.game, id)
            found.append(word_tile(f"tab-{id}", at, press, id == self.tab, label))
        found += self.lines.widgets(self.app)
        if self.form.ticks and len(self._offers) > 1:
            found += map(self._tick, self._offers, tiled(self._under, len(self._offers), 3, 6, 52))
        if self.preview and len(self._pictures) > 1:
            end = PAGER.move_to(w=PAGER.h)
            found.append(self._pages.button("page-previous", end, -1, "left"))
            found.append(
                self._pages.button("page-next", end.move_to(right=PAGER.right), 1, "right")
            )
        make, ready = FOOT.move_to(w=230, right=FOOT.right), bool(self.preview and not self.fault)
        return [
            *found,
            Button("back", FOOT.move_to(w=150), self.back, "Back", icon="left"),
            Button("make", make, self._make, "Make it", main=True, enabled=ready),
        ]

    def _tick(self, group: str, place: FRect) -> Row:
        wanted = group not in self._left_out
        toggle = partial(self._left_out.symmetric_difference_update, {group})
        return Row(
            f"parts-{group}",
            place,
            partial(self._change, toggle),
            self._offers[group],
            note=self.preview.costs.get(group, "") if self.preview else "",
            on=wanted,
            icon="tick" if wanted else "cross",
        )

    @property
    def moving(self) -> bool:
        return self.worker.busy and not self._awaiting_picture  # which may take a minute

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, NIGHT)
        canvas.shout("Print shop", (150, GAME_TABS.centery), 42, GOLD)
        self.lines.paint(canvas)
        if self.form.note:
            canvas.paragraph(self.form.note, self._under, 20, HAZE)
        self._paint_view(canvas)
        words = self.preview.words if self.preview and not self.fault else ""
        canvas.paragraph(words, FOOT.inflate(-500, 0).move(-40, 0), 22, PAPER, "SemiBold", CENTRE)

    def _paint_view(self, canvas: Canvas) -> None:
        canvas.box(VIEW, DUSK, 16)
        room = VIEW.inflate(-24, -24)
        if self.fault:
            canvas.paragraph(sentence(self.fault), room.inflate(-40, 0), 22, anchor=CENTRE)
            return
        if self.form.caption:
            under = room.move_to(h=CAPTION, bottom=room.bottom)
            canvas.paragraph(self.form.caption, under, 20, anchor=CENTRE)
            room.h -= CAPTION
        if len(self._pictures) > 1:
            room.h -= PAGER.h + 4
            if self.preview:
                canvas.text(f"Page {self._pages.page + 1}", PAGER.center, 20, HAZE)
        if self._pictures:
            image = self._pictures[self._pages.page]
            fitted = FRect(image.get_rect()).fit(room)
            canvas.put(
                canvas.scaled(image, *fitted.size), room.center, alpha=1 if self.preview else 0.3
            )
        if not self.preview or self._awaiting_picture:
            draw_waiting(canvas, room.center, self.app.clock)
        if self._awaiting_picture:
            note = "Building a picture of the set. You need not wait for it."
            canvas.text(note, (room.centerx, room.centery + 44), 18, HAZE, room=room.w)
