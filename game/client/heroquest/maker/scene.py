"""The hero maker: a character sheet whose hero is kept as a file, and until then as a draft."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from assets.theme import GOLD, GREEN, PAPER
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.form import Form, Pick, PickMany, Text
from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.refusals import attempt
from game.client.heroquest.maker.drafts import draft_json, drafts_folder, read_draft
from game.client.heroquest.maker.look import LookPicker
from game.client.heroquest.sheet import editing, followers
from game.client.heroquest.sheet.keeping import keep, own_heroes
from game.client.heroquest.sheet.open_sheet import OpenSheet
from game.client.heroquest.sheet.scene import FINISH, PERSON, RECORD, AbilitySheet
from game.client.heroquest.widgets.background import paint_background, top_bar
from game.client.lab.describing import DescribeScene
from game.client.lab.editing.saving import ask_to_delete
from game.client.saves.drafts import DraftSaver
from game.client.sharing import share
from game.client.studio.scene import Studio
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import slots
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import LuckyButton
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.core.dice import Dice
from rules.core.phrases import counted, listed
from rules.core.storage.drafts import DraftFile
from rules.core.storage.guarded_files import numbered
from rules.core.text import capital
from rules.dungeon.model.kinds import Kind, Kinds
from rules.heroquest.characters import growth
from rules.heroquest.characters.character import TAGS, WEALTH, AbilityKind, Character, best
from rules.heroquest.characters.suggestions import filled_in, has_flaw, suggestions
from rules.heroquest.dungeon.hero_files import hero_of
from rules.heroquest.dungeon.ruleset import RULES
from rules.heroquest.ratings import write_rating

Made = Callable[[Kind], object]
UNSAVED = "This hero is not saved, and will be lost."
LOOKS = slots(FRect(24, 456, 228, 250), 1, 44, 6)
APPROACHES = slots(FRect(1016, 102, 240, 256), 1, 26, 2)
FOLLOWERS = slots(FRect(1012, 398, 248, 156), 1, 48, 4)
HELP = slots(FRect(1012, 556, 248, 150), 1, 44, 6)
FIRST_LIKENESS = "ranger"


def hero_maker(app: App, kinds: Kinds, made: Made, hero: Kind | None = None) -> Scene:
    """`made` is called with the hero, once their file is written and the maker has closed.

    Given a `hero`, it changes one of the user's own or copies any other. Otherwise it resumes any
    hero who was left unfinished when a window closed, or else asks who the new one is.
    """
    drafts = DraftSaver(DraftFile(drafts_folder()), app.save_queue, app.notices.add, "This hero")
    own = own_heroes()
    if hero:
        file = next((file for file, kept in own.items() if kept == hero), None)
        who = growth.reopened(hero_of(hero))
        if not file:
            who = replace(who, name=next(n for n in numbered(hero.name) if n not in kinds))
        return HeroMaker(app, drafts, made, who, hero, file, unchanged=True)
    if unfinished := drafts.recover(read_draft, "hero"):
        who, file = unfinished
        app.notices.add(f"Here is {who.name}, whom you had not finished.")
        changing = own.get(file) if file else None
        return HeroMaker(app, drafts, made, who, changing, file if changing else None)
    return _first_questions(app, lambda who: app.push(HeroMaker(app, drafts, made, who)))


def _first_questions(app: App, begin: Callable[[Character], object]) -> Form:
    name, homeland = Text("Name"), Text("Homeland", blank="Hill Clans, River Towns…")
    occupation = Text("Occupation", blank="Hunter, Smith, Healer…")
    tags = PickMany("It is good for", TAGS)
    levels = {f"{capital(word)} {write_rating(rating)}": word for word, rating in WEALTH.items()}
    wealth = Pick("Wealth", levels, "common")

    def submit() -> None:
        hero = growth.new_hero(name.text, homeland.text, occupation.text, wealth.value, tags.chosen)
        begin(replace(hero, like=FIRST_LIKENESS))

    note = f"Homeland and occupation are keywords: broad abilities at {growth.KEYWORD_RATING}."
    fields = name, homeland, occupation, tags, wealth
    return Form(app, "A new hero", fields, "Choose abilities", submit, note)


class HeroMaker(AbilitySheet):
    """`original` is the hero that it started from, and `file` theirs if they are the user's."""

    def __init__(
        self,
        app: App,
        drafts: DraftSaver,
        made: Made,
        who: Character,
        original: Kind | None = None,
        file: Path | None = None,
        unchanged: bool = False,
    ) -> None:
        super().__init__(OpenSheet(app, who))
        self._drafts, self._made, self._original, self._file = drafts, made, original, file
        self._at_start = self._drafted = who if unchanged else None
        self._dice, self._sculptor = Dice(next(app.match_seeds)), app.new_worker()

    # Keeping the hero

    def update(self, seconds: float) -> None:
        if (who := self.sheet.who) != self._drafted:
            self._drafted, draft = who, partial(draft_json, who, self._file)
            self._drafts.write(None if who == self._at_start else draft)

    def at_risk(self) -> str:
        self.update(0)
        return "" if self._drafts.flush() else UNSAVED

    def closed(self) -> None:
        self._sculptor.cancel()
        self._drafts.close()

    def back(self) -> None:
        if self.sheet.who == self._at_start:
            self._close()
        else:
            leave = [("Leave", self._close)]
            self.app.push(Dialog(self.app, "Leave anyway?", UNSAVED, "Stay", leave))

    def _close(self) -> None:
        self._drafts.write(None)
        self.app.pop()

    def _finish(self) -> None:
        who = self.sheet.who
        picks = growth.picks_left(who) * who.in_making
        left = [f"{picks} of the free abilities"] * bool(picks)
        left += [counted(who.points, "starting point")] * bool(who.points)
        left += ["a flaw"] * (not has_flaw(who))
        if left and who != self._at_start:
            text = f"{who.name} could still have {listed(left)}."
            anyway = [("Finish anyway", self._save)]
            self.app.push(Dialog(self.app, "Finish already?", text, "Go on", anyway))
        else:
            self._save()

    def _save(self) -> None:
        def saved(hero: Kind) -> None:
            self.app.sound.play("heal")
            self._close()
            self._made(hero)

        app = self.app
        attempt(app, partial(keep, app, self.sheet.who, saved, self._original, self._file))

    def _file_buttons(self) -> list[Button]:
        """For a hero who is saved. What is shared or printed is the hero as saved."""
        if not (self._original and self._file):
            return []
        app, hero = self.app, self._original
        buttons = top_bar(
            ("share", "Share", 80, partial(share, app, RULES.name, hero)),
            ("print", "Print", 80, partial(self._print, hero)),
            (
                "delete",
                "Delete",
                88,
                partial(ask_to_delete, app, hero.name, self._file, self._close),
            ),
            right=True,
        )
        buttons[0].enabled = buttons[1].enabled = self.sheet.who == self._at_start
        return buttons

    def _print(self, hero: Kind) -> None:
        from game.client.printshop.scene import PrintShop

        self.app.push(PrintShop(self.app, RULES.name, hero))

    # The look

    def _wear(self, look: Mapping[str, str]) -> None:
        self.sheet.change(lambda who: replace(who, like="", look=tuple(look.items())))

    def _pick_look(self) -> None:
        self.app.push(LookPicker(self.app, self.sheet.who, self._wear, self._sculptor, self._dice))

    def _describe(self) -> None:
        def described(look: Mapping[str, str], _: str) -> None:
            self.app.pop()
            self._wear(look)

        def draw_instead() -> None:
            self.app.pop()
            self._draw()

        app = self.app
        app.push(DescribeScene(app, described, draw_instead, self._sculptor, paint_background))

    def _draw(self) -> None:
        app, who = self.app, self.sheet.who
        studio = Studio(
            app, lambda look, _: self._wear(look), self._sculptor, paint_background, who.name
        )
        app.push(studio)
        if who.figure.get("body") == "drawing":
            studio.reopen(who.figure)
        else:
            studio.carry_on()

    # The screen

    def _suggest(self, kind: AbilityKind) -> None:
        choices = [
            Choice(
                each.name,
                partial(self.sheet.change, partial(growth.learn, ability=each)),
                " · ".join(each.tags),
            )
            for each in suggestions(self.sheet.who, kind)
        ]
        title = "What gets in the way?" if kind is AbilityKind.FLAW else "Good at what?"
        self.app.push(Menu(self.app, title, choices))

    def widgets(self) -> list[Widget]:
        app, sheet, who = self.app, self.sheet, self.sheet.who
        name, _, pick, describe, draw = LOOKS
        skill, flaw, lucky = HELP
        room = who.in_making and growth.picks_left(who) > 0
        rest = partial(attempt, app, partial(sheet.change, partial(filled_in, dice=self._dice)))
        unfinished = who.in_making and bool(room or who.points or not has_flaw(who))
        skills, flaws = (partial(self._suggest, k) for k in (AbilityKind.SKILL, AbilityKind.FLAW))
        return [
            *super().widgets(),
            Button("finish", FINISH, self._finish, "Finish", main=True),
            self._button("rename", "Name and story", name, editing.rename),
            Button("pick-look", pick, self._pick_look, "Pick a look", icon="person"),
            Button("describe-look", describe, self._describe, "Describe it", icon="book"),
            Button("draw-look", draw, self._draw, "Draw it", icon="pencil"),
            *self._note_rows(followers.notes(sheet), FOLLOWERS, FRect(1180, 364, 80, 30)),
            Button("skill-ideas", skill, skills, "Ideas for abilities", enabled=room),
            Button("flaw-ideas", flaw, flaws, "Ideas for a flaw"),
            LuckyButton(
                "the-rest", lucky, rest, "Choose the rest", colour=GREEN, enabled=unfinished
            ),
            *self._file_buttons(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        who = self.sheet.who
        canvas.paragraph(who.about, FRect(24, 312, 228, 136), 19, HAZE, "Italic", (0.5, 0))
        canvas.text(
            "What they look like", (PERSON.centerx, LOOKS[1].bottom - 14), 18, PAPER, "Bold"
        )
        canvas.text("Best for…", (RECORD.x + 14, RECORD.y + 20), 21, PAPER, "Bold", LEFT)
        for tag, place in zip(TAGS, APPROACHES, strict=True):
            name = best(who, tag)
            words = f"{write_rating(who.ability(name).rating)}  {name}" if name else "nothing yet"
            canvas.text(capital(tag), place.midleft, 17, PAPER, "Bold", LEFT, 62)
            at, ink = (place.x + 66, place.centery), GOLD if name else HAZE
            canvas.text(words, at, 17, ink, "Regular", LEFT, place.w - 66)
        if who.followers:
            canvas.text("Followers", (RECORD.x + 14, 379), 21, PAPER, "Bold", LEFT)
