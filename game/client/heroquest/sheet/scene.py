"""One character's sheet. Each change can be undone while it is open."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import FRect

from assets.theme import GOLD, PAPER
from game.client.dialogs.menu import Choice
from game.client.dialogs.refusals import attempt, refusal_of
from game.client.heroquest.campaign import Campaign
from game.client.heroquest.sheet import abilities, editing, errands, followers, record
from game.client.heroquest.sheet.open_sheet import CastSheet, OpenSheet
from game.client.heroquest.widgets.background import paint_background, top_bar
from game.client.heroquest.widgets.breakdown import ExplainedNumber, explain_target
from game.client.heroquest.widgets.portraits import draw_portrait
from game.client.heroquest.wording import describe, health_colour
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import row, slots
from game.client.ui.widgets.buttons import Button, Widget, stepper
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.rows import Row
from game.client.window.scene import Scene
from rules.core.text import capital
from rules.heroquest.characters import growth
from rules.heroquest.characters.character import AbilityKind, Character, rated
from rules.heroquest.ratings import write_rating

PERSON = FRect(12, 60, 252, 648)
MIDDLE = FRect(276, 60, 716, 648)
RECORD = FRect(1004, 60, 264, 648)
ABILITIES = slots(FRect(286, 132, 696, 516), 2, 46, 6)
NOTES = slots(FRect(1012, 100, 248, 396), 1, 50, 6)
POINTS = FRect(PERSON.x + 12, 548, PERSON.w - 24, 44)
LEARN, RECRUIT, PAGER, FINISH = row(FRect(286, 656, 696, 44), 4, 8)
KEEP = RECORD.move_to(y=10, h=40)
MOST_HERO_POINTS = 999


class AbilitySheet(Scene):
    """What every sheet has: the figure, the abilities, and the means to add to them."""

    def __init__(self, sheet: OpenSheet) -> None:
        super().__init__(sheet.app)
        self.sheet = sheet
        self.pages, self.note_pages = Pages("abilities"), Pages("notes")

    def on_scroll(self, steps: int) -> None:
        (self.note_pages if RECORD.collidepoint(self.app.pointer) else self.pages).turn(steps)

    def _button(self, id: str, label: str, place: FRect, do: Callable[[Any], object]) -> Button:
        """`do` is given the sheet."""
        return Button(id, place, partial(attempt, self.app, partial(do, self.sheet)), label)

    def widgets(self) -> list[Widget]:
        sheet, who = self.sheet, self.sheet.who
        back, undo = top_bar(("back", "Back", 84, self.back), ("undo", "Undo", 84, sheet.undo))
        undo.enabled, undo.keys = sheet.can_undo, (pygame.K_BACKSPACE,)
        widgets: list[Widget] = []
        for (n, name), place in self.pages.shown([*enumerate(who.ability_names, 1)], ABILITIES):
            widgets += self._ability(f"ability-{n}", who, name, place)
        return [
            *widgets,
            self._button("new-ability", "New ability", LEARN, abilities.learn),
            self._button("new-follower", "New follower", RECRUIT, followers.recruit),
            *self.pages.buttons(PAGER),
            back,
            undo,
        ]

    def _note_rows(self, notes: list[Choice], places: list[FRect], pager: FRect) -> list[Widget]:
        rows = [
            each.row(f"note-{n}", place, partial(attempt, self.app, each.action))
            for n, (each, place) in enumerate(self.note_pages.shown(notes, places), 1)
        ]
        return [*rows, *self.note_pages.buttons(pager)]

    def _ability(self, id: str, who: Character, name: str, place: FRect) -> list[Widget]:
        ability, tally = who.ability(name), rated(who, name)
        note = describe(who, name)
        if not refusal_of(partial(growth.raise_cost, who, name)):
            cost = growth.raise_cost(who, name)
            note = " · ".join(filter(None, (note, f"+1 costs {cost}" * (cost > 1))))
        improve = partial(self.sheet.change, lambda who: growth.improve(who, name))
        plus = FRect(place.right - 38, place.y + 4, 38, 38)
        figure = FRect(plus.x - 68, place.y, 62, place.h)
        more = Button(f"{id}-raise", plus, partial(attempt, self.app, improve), icon="plus")
        options = partial(abilities.options, self.sheet, name)
        more.enabled = not (who.hero and ability.kind is AbilityKind.KEYWORD)
        return [
            Row(id, place.move_to(w=figure.x - place.x - 4), options, name, note=note),
            ExplainedNumber(
                f"{id}-rating",
                figure,
                partial(explain_target, self.app, name, growth.history(who, name)),
                text=write_rating(tally.value),
                colour=PAPER if tally.value == ability.rating else GOLD,
                lowered=tally.value < ability.rating,
            ),
            more,
        ]

    def _guidance(self, who: Character) -> str:
        spare = [f"{f.name} has {f.points} points to place." for f in who.followers if f.points]
        if who.in_making and not (growth.picks_left(who) or who.points):
            words = "Every ability is chosen, and every point is placed."
        elif who.in_making:
            words = (
                f"Choose {growth.picks_left(who)} more abilities, and place {who.points} more "
                f"points with +, at most {growth.MOST_ON_ONE} on one."
            )
        elif who.points:
            words = f"{who.points} starting points are still to be placed with +."
        elif who.hero:
            costs = ", ".join(map(str, growth.RAISE_COSTS[1:]))
            words = f"Hero points buy a new ability for 1, or +1 to +4 for {costs}."
        else:
            words = "The narrator's own: its ratings can be anything."
        advice = "Press an ability to change it."
        advice += " Wounds lower those with an arrow." * bool(who.wounds)
        return f"{words}\n{' '.join(spare) or advice}"

    def paint(self, canvas: Canvas) -> None:
        who = self.sheet.who
        paint_background(canvas)
        canvas.shout(who.name, (MIDDLE.centerx, 30), 36, GOLD, MIDDLE.w)
        for panel in (PERSON, MIDDLE, RECORD):
            canvas.box(panel, PANEL)
        draw_portrait(self.app, who, FRect(20, 68, 236, 236), faded=not who.able)
        ink = GOLD if who.in_making else HAZE
        canvas.paragraph(self._guidance(who), FRect(290, 66, 688, 60), 19, ink, anchor=CENTRE)


class SheetScene(AbilitySheet):
    """The sheet of one of the narrator's cast, with its record."""

    sheet: CastSheet

    def __init__(self, campaign: Campaign, name: str) -> None:
        super().__init__(CastSheet(campaign, name))

    def widgets(self) -> list[Widget]:
        sheet, who, widgets = self.sheet, self.sheet.who, super().widgets()
        if who.in_making:
            widgets.append(
                Button("finish", FINISH, partial(editing.finish, sheet), "Finish", main=True)
            )
        elif who.hero:
            allowed = range(MOST_HERO_POINTS + 1)
            widgets += stepper("hero-points", POINTS, who.hero_points, allowed, self._set_points)
            widgets.append(
                self._button("keep", "Keep for adventures", KEEP, editing.keep_for_adventures)
            )
        heal, wound, ask, cement = (FRect(1012, 506 + 50 * n, 248, 44) for n in range(4))
        return [
            *widgets,
            *self._note_rows(self._notes(), NOTES, FRect(1180, 66, 80, 30)),
            self._button("heal", "Healing", heal, errands.treat),
            self._button("give-wound", "Give a wound", wound, record.give_wound),
            self._button("petition", "Ask a community", ask, errands.petition),
            self._button("cement", "Cement a gain", cement, record.cement),
            self._button("describe", "Name and figure", FRect(24, 606, 228, 44), editing.describe),
            self._button("copy", "Copy", FRect(24, 656, 110, 44), editing.copy),
            self._button("remove", "Remove", FRect(142, 656, 110, 44), editing.remove),
        ]

    def _set_points(self, points: int) -> None:
        self.sheet.change(lambda who: replace(who, hero_points=points))

    def _notes(self) -> list[Choice]:
        sheet = self.sheet
        return [*record.wound_notes(sheet), *followers.notes(sheet), *record.other_notes(sheet)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        who = self.sheet.who
        canvas.text(
            capital(who.health), (PERSON.centerx, 328), 24, health_colour(who.health), "Black"
        )
        canvas.paragraph(who.about, FRect(24, 350, 228, 150), 19, HAZE, "Italic", (0.5, 0))
        if who.hero and not who.in_making:
            canvas.text("Hero points", (POINTS.centerx, POINTS.y - 18), 18, PAPER, "Bold")
            canvas.icon("star", (POINTS.centerx - 26, POINTS.centery), 28, GOLD)
            canvas.text(
                str(who.hero_points), (POINTS.centerx - 4, POINTS.centery), 30, GOLD, "Black", LEFT
            )
        canvas.text("Record", (RECORD.x + 14, RECORD.y + 20), 21, PAPER, "Bold", LEFT)
        if not self._notes():
            words = "Wounds, followers, support and cemented gains will show here."
            canvas.paragraph(words, NOTES[0].move_to(h=100).inflate(-12, 0), 17, HAZE)
