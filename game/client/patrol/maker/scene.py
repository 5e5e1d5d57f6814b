"""The hero maker: the hero so far on the left, and one step at a time on the right."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs
from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, PAPER
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.names import checked_name
from game.client.dungeon.stonework import draw_wall
from game.client.lab.body.wardrobe import HeroWardrobe
from game.client.lab.browse.entries import HEROES
from game.client.lab.browse.picker import CardPicker
from game.client.lab.editing.document import MonsterDocument, WorkingCopy
from game.client.lab.editing.saving import MonsterSaver, ask_to_delete
from game.client.patrol.maker.drafts import draft_json, drafts_folder, read_draft
from game.client.patrol.maker.steps import (
    PAGE,
    LookStep,
    NameStep,
    SkillStep,
    Step,
    StuffStep,
    TalentStep,
    likeness_of,
)
from game.client.patrol.maker.unfinished import UnfinishedHero
from game.client.patrol.pictures import draw_size
from game.client.pictures.loader import ShotLoader
from game.client.saves.drafts import DraftSaver
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, lighter
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import word_tile
from game.client.window.app import App
from game.client.window.scene import Scene
from game.games import TOOLS
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.storage.drafts import DraftFile
from rules.core.storage.guarded_files import numbered
from rules.core.text import sentence
from rules.dungeon.kind_files import library
from rules.dungeon.kind_files.library import DungeonLibrary
from rules.dungeon.model.kinds import Kind, Kinds
from rules.patrol.campaign.heroes import (
    SKILL_DICE,
    STEPS,
    HeroDraft,
    draft_of,
    kind_of,
    objection,
)
from rules.patrol.ruleset import RULES
from rules.patrol.sheet import TALENTS

TABS = FRect(PAGE.x, 16, PAGE.w, 50)
SIDE = FRect(20, 76, 314, 546)
FIGURE = FRect(0, 0, 272, 272).move_to(midtop=(SIDE.centerx, SIDE.y + 12))
REMARK = FRect(180, 634, 630, 72)
NAME, LOOKS, _, SKILLS, LAST = range(len(STEPS))
UNSAVED = "This hero is not saved, and will be lost."


class HeroMaker(Scene):
    """`made` is called with the hero, once their file is written and this screen has closed.

    Given a `hero`, it edits one of the user's own or copies any other. Otherwise it resumes any
    hero who was left unfinished when a window closed.
    """

    def __init__(
        self, app: App, kinds: Kinds, made: Callable[[Kind], object], hero: Kind | None = None
    ) -> None:
        super().__init__(app)
        self._kinds, self._made = kinds, made
        self._dice, self._library = Dice(next(app.match_seeds)), DungeonLibrary(RULES)
        self._shot_loader = ShotLoader(app.new_worker())
        self._drafts = DraftSaver(
            DraftFile(drafts_folder()), app.save_queue, app.notices.add, "This hero"
        )
        own = {Path(source): kept for kept, _, source in self._library.saved().entries()}
        if not hero and (unfinished := self._drafts.recover(read_draft, "hero")):
            draft, file = unfinished
            changing = own.get(file) if file else None
            self._begin(changing, file if changing else None)
            self._edit(draft)
            self.work.advice = "Here is the hero whom you had not finished."
        else:
            self._begin(hero, next((file for file, kept in own.items() if kept == hero), None))

    def _begin(self, hero: Kind | None, file: Path | None) -> None:
        self._original, self._file = hero, file
        draft = draft_of(hero) if hero else HeroDraft()
        if hero and not file:
            name = next(name for name in numbered(hero.name) if name not in self._kinds)
            draft = replace(draft, name=name)
        self._edit(draft)
        self._at_start = self._last_saved = self.work.with_look()

    def _edit(self, draft: HeroDraft) -> None:
        wardrobe = HeroWardrobe(self.app, PAGE, self._shot_loader, self._dice)
        self.step = NAME
        self.work = UnfinishedHero(self.app, self._kinds, self._dice, draft, wardrobe)
        wardrobe.start_as(likeness_of(draft.race))
        if self._original or draft.look not in ({}, wardrobe.kept):
            try:
                wardrobe.dress_as(self._original.name if self._original else draft.name, draft.look)
            except RingsideError as error:
                self.app.notices.add(f"{draft.name} has a stand-in body. {error}")
        self._pages: list[Step] = [
            page(self.work) for page in (NameStep, LookStep, TalentStep, SkillStep, StuffStep)
        ]

    def go_to(self, step: int) -> None:
        self.step, self.work.refusal = step, ""

    def _finish(self) -> None:
        try:
            hero = self._finished()
        except RingsideError as error:
            draft = self.work.draft
            unskilled = draft.name.strip() and len(draft.skills) < len(SKILL_DICE)
            self.go_to(SKILLS if unskilled else NAME)
            self.work.refuse(sentence(error.cause))
            return

        def saved() -> None:
            self.app.sound.play("heal")
            self._close()
            self._made(doc.monster)

        start = hero
        with suppress(RingsideError):  # with a faulty look, its file is replaced only when asked
            start = TOOLS[RULES.name].with_full_look(self._original or hero)
        doc = MonsterDocument(WorkingCopy(hero, start, self._file), lambda work: None)
        MonsterSaver(self.app, self._library, doc, saved).start()

    def _finished(self) -> Kind:
        """Raises RingsideError, with the reason, for a hero who is not legal."""
        if reason := objection(self.work.draft, self._kinds):
            raise RingsideError(reason)
        checked_name(self.work.draft.name, "a hero's name")
        hero = library.kind_from(library.kind_data(kind_of(self.work.with_look())), RULES)
        return structs.replace(hero, picture=self._original.picture if self._original else "")

    def _save_draft(self) -> None:
        if (draft := self.work.with_look()) != self._last_saved:
            self._last_saved = draft
            self._drafts.write(
                None if draft == self._at_start else partial(draft_json, draft, self._file)
            )

    def at_risk(self) -> str:
        self._save_draft()
        return "" if self._drafts.flush() else UNSAVED

    def back(self) -> None:
        self._ask_if_unsaved("Leave", self._close)

    def _close(self) -> None:
        self._drafts.write(None)
        self.app.pop()

    def _start_from(self, hero: Kind | None, file: Path | None) -> None:
        self._drafts.write(None)
        self._begin(hero, file)

    def _open(self) -> None:
        picking = CardPicker(self.app, RULES.name, HEROES, self._start_from, draw_wall)
        self._ask_if_unsaved("Go on", partial(self.app.push, picking))

    def _ask_if_unsaved(self, verb: str, go: Callable[[], object]) -> None:
        if self.work.with_look() != self._at_start:
            self.app.push(Dialog(self.app, f"{verb} anyway?", UNSAVED, "Stay", [(verb, go)]))
        else:
            go()

    def _file_widgets(self) -> list[Widget]:
        place = FRect(PAGE.right - 298, 76, 298, 46)
        widgets: list[Widget] = [Button("open", place, self._open, "Start from a hero…")]
        if self._original and self._file:
            afresh = partial(self._start_from, None, None)
            ask = partial(ask_to_delete, self.app, self._original.name, self._file, afresh)
            widgets.append(
                Button("delete", place.move_to(x=place.x - 162, w=150), ask, "Delete", icon="cross")
            )
        return widgets

    def on_key(self, key: int, letter: str) -> bool:
        """A child who just starts typing is naming the hero."""
        if typing := self.step == NAME and letter.isalpha():
            self.focus = NameStep.FIELD
        return typing

    def closed(self) -> None:
        self._shot_loader.worker.cancel()
        self._drafts.close()

    def update(self, seconds: float) -> None:
        self._save_draft()
        self.work.wardrobe.ask_for_pictures(FIGURE, parts=self.step == LOOKS)

    def widgets(self) -> list[Widget]:
        tabs = [
            word_tile(
                f"step-{n + 1}", at, partial(self.go_to, n), n == self.step, f"{n + 1}  {name}"
            )
            for n, ((name, _), at) in enumerate(zip(STEPS, row(TABS, len(STEPS), 8), strict=True))
        ]
        back, onward = FRect(836, 642, 150, 56), partial(self.go_to, self.step + 1)
        place, earlier = FRect(1000, 634, 260, 72), partial(self.go_to, self.step - 1)
        return [
            *self._pages[self.step].widgets(),
            *(self._file_widgets() if self.step == NAME else ()),
            Button("next", place, onward, "Next", icon="right", main=True, hint="Enter")
            if self.step < LAST
            else Button("done", place, self._finish, "Done!", icon="tick", main=True, hint="Enter"),
            Button("back", back, earlier, "Back", icon="left", enabled=self.step > 0),
            Button("cancel", FRect(20, 642, 140, 56), self.back, "Cancel"),
            *tabs,
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        title = "Change a hero" if self._file else "Make a hero"
        canvas.shout(title, (SIDE.centerx, TABS.centery), 44, GOLD, SIDE.w)
        canvas.text(STEPS[self.step][1], (PAGE.x, 98), 26, PAPER, "Bold", LEFT, PAGE.w)
        self._pages[self.step].paint(canvas, self.focus)
        canvas.box(SIDE, PANEL, 18, GOLD, 3)
        self.work.wardrobe.draw_figure(canvas, FIGURE)
        self._draw_sheet(canvas)
        if remark := self.work.refusal or self.work.advice:
            canvas.box(REMARK, PANEL, 14, HEART if self.work.refusal else PLUM, 3)
            ink = lighter(HEART, 0.7) if self.work.refusal else GOLD
            canvas.paragraph(remark, REMARK.inflate(-28, -8), 21, ink, "SemiBold", CENTRE)

    def _draw_sheet(self, canvas: Canvas) -> None:
        draft, x, y, room = self.work.draft, SIDE.centerx, FIGURE.bottom, SIDE.w - 28
        canvas.text(draft.name.strip() or "?", (x, y + 24), 30, PAPER, "BlackItalic", room=room)
        canvas.text(draft.race.capitalize(), (x, y + 52), 18, HAZE, "Italic")
        for n, (talent, size) in enumerate(zip(TALENTS, draft.final_talents, strict=True)):
            draw_size(canvas, (x + 96 * (n - 1), y + 94), 48, size, GREEN)
            canvas.text(talent, (x + 96 * (n - 1), y + 132), 17, PAPER, "Bold")
        skills = ", ".join(f"{skill.label} {skill.die}" for skill in draft.skills)
        canvas.text(skills, (x, y + 168), 20, GOLD, "Bold", room=room)
        stuff = ", ".join([*(item.name for item in draft.stuff), f"{draft.coins} coins"])
        canvas.paragraph(stuff, FRect(SIDE.x + 14, y + 188, room, 66), 18, HAZE, anchor=(0.5, 0))
