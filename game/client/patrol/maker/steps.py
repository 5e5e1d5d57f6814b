"""The pages of the hero maker, one for each of the rulebook's five steps."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, MUTED, PAPER
from game.client.dialogs.form import Form, Text
from game.client.patrol.maker.unfinished import UnfinishedHero
from game.client.patrol.pictures import draw_size, draw_tag, likeness
from game.client.patrol.stall import Stall, Ware
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import LuckyButton, Tile
from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME, plain_name
from rules.patrol.campaign import heroes
from rules.patrol.campaign.heroes import RACES, SKILL_DICE, TALENT_DICE, SkillChoice
from rules.patrol.die_sizes import NORMAL, Size, chance, dice, written
from rules.patrol.sheet import TALENTS, Item, Skill

PAGE = FRect(350, 128, 910, 494)
BELOW = FRect(PAGE.x, PAGE.y + 72, PAGE.w, PAGE.h - 72)  # under a row of the page's own
NAMES = (
    "Acorn", "Bramble", "Cinder", "Dandelion", "Ember", "Fig", "Gale", "Hazel", "Indigo", "Juniper",
    "Kestrel", "Lark", "Marigold", "Nettle", "Otter", "Pebble", "Quill", "Rowan", "Thistle",
)  # fmt: skip


class Step(ABC):
    def __init__(self, hero: UnfinishedHero) -> None:
        self.hero, self.app = hero, hero.app

    @abstractmethod
    def widgets(self) -> list[Widget]: ...

    def paint(self, canvas: Canvas, focus: str | None) -> None:  # noqa: B027
        """What lies behind its widgets."""


class NameStep(Step):
    FIELD = "name"

    def widgets(self) -> list[Widget]:
        hero, field = self.hero, FRect(PAGE.x, PAGE.y + 4, 600, 60)
        lucky = FRect(field.right + 12, field.y, PAGE.right - field.right - 12, 60)
        places = row(FRect(PAGE.x, PAGE.y + 128, PAGE.w, PAGE.h - 128), len(RACES), 10)
        return [
            TextField(
                self.FIELD,
                field,
                text=hero.draft.name,
                change=lambda name: hero.change(name=name),
                longest=MAX_NAME,
                blank="Click here and type a name",
            ),
            LuckyButton("any-name", lucky, self._any_name, "Pick one for me"),
            *(
                Tile(
                    f"race-{race}",
                    place,
                    partial(self._become, race),
                    paint=partial(self._paint_race, race),
                    chosen=race == hero.draft.race,
                )
                for race, place in zip(RACES, places, strict=True)
            ),
        ]

    def _any_name(self) -> None:
        taken = {self.hero.draft.name, *self.hero.kinds}
        self.hero.change(name=self.hero.dice.pick([n for n in NAMES if n not in taken] or NAMES))

    def _become(self, race: str) -> None:
        self.hero.change(race=race)
        if not self.hero.wardrobe.dressed:
            self.hero.wardrobe.start_as(likeness_of(race))

    def _paint_race(self, race: str, canvas: Canvas, rect: FRect, ink: str) -> None:
        picture, like = FRect(rect.x, rect.y + 16, rect.w, 216), likeness_of(race)
        draw_portrait(self.app, race, {"like": like}, canvas, picture)
        canvas.text(race.capitalize(), (rect.centerx, picture.bottom + 30), 28, ink, "BlackItalic")
        words = FRect(rect.x + 14, picture.bottom + 56, rect.w - 28, 66)
        canvas.paragraph(heroes.race_text(race), words, 19, ink, anchor=(CENTRE[0], 0))

    def paint(self, canvas: Canvas, focus: str | None) -> None:
        canvas.text("And what kind of folk?", (PAGE.x, PAGE.y + 100), 26, PAPER, "Bold", LEFT)


def likeness_of(race: str) -> str:
    return "ranger" if race == "human" else race


class LookStep(Step):
    def widgets(self) -> list[Widget]:
        return self.hero.wardrobe.widgets()


class TalentStep(Step):
    COLUMNS = row(PAGE, len(TALENTS), 12)

    def widgets(self) -> list[Widget]:
        return [
            Tile(
                f"talent-{n + 1}-{written(size)}",
                place,
                partial(self._give, n, size),
                paint=partial(self._paint_die, size),
                chosen=self.hero.draft.talents[n] == size,
            )
            for n, column in enumerate(self.COLUMNS)
            for size, place in zip(
                TALENT_DICE,
                row(FRect(column.x + 10, column.y + 296, column.w - 20, 112), 3, 6),
                strict=True,
            )
        ]

    def _give(self, talent: int, size: Size) -> None:
        """Give a talent this die. The talent that had it gets the old one in exchange."""
        sizes = list(self.hero.draft.talents)
        other = sizes.index(size)
        sizes[other], sizes[talent] = sizes[talent], size
        self.hero.change(talents=tuple(sizes))

    def _paint_die(self, size: Size, canvas: Canvas, rect: FRect, ink: str) -> None:
        colour = MUTED if ink == PAPER else GREEN
        draw_size(canvas, (rect.centerx, rect.y + 44), 70, size, colour)
        word = ("Great", "Good", "Shaky")[TALENT_DICE.index(size)]
        canvas.text(word, (rect.centerx, rect.bottom - 18), 19, ink, "Bold")

    def paint(self, canvas: Canvas, focus: str | None) -> None:
        draft = self.hero.draft
        for talent, column, chosen, final in zip(
            TALENTS, self.COLUMNS, draft.talents, draft.final_talents, strict=True
        ):
            canvas.box(column, PANEL, 16, PLUM)
            picture, look = column.move(0, 12).move_to(h=176), {"like": likeness(talent, {})}
            draw_portrait(self.app, talent, look, canvas, picture)
            canvas.text(talent, (column.centerx, picture.bottom + 24), 30, GOLD, "BlackItalic")
            words = FRect(column.x + 14, picture.bottom + 46, column.w - 28, 54)
            canvas.paragraph(heroes.TALENT_TEXTS[talent], words, 19, anchor=(CENTRE[0], 0))
            verdict = written(final) + f" for {draft.race} heroes" * (final != chosen)
            canvas.text(verdict, (column.centerx, column.y + 436), 22, PAPER, "Bold", room=words.w)
            odds = f"A normal try works {chance(dice(final), NORMAL):.0%} of the time."
            canvas.text(odds, (column.centerx, column.y + 466), 17, HAZE, "Regular", room=words.w)


class SkillStep(Step):
    SLOTS = row(PAGE.move_to(h=62), len(SKILL_DICE), 10)

    def __init__(self, hero: UnfinishedHero) -> None:
        super().__init__(hero)
        self._choices = heroes.skill_choices(hero.kinds)
        self.stall, self._size = Stall(self.app, BELOW), SKILL_DICE[0]
        self._lay_out()

    def _skill(self, size: Size) -> Skill | None:
        return next((skill for skill in self.hero.draft.skills if skill.size == size), None)

    def _lay_out(self) -> None:
        known = {skill.label: skill.die for skill in self.hero.draft.skills}
        self.stall.wares = [
            Ware(
                label := choice.at(self._size).label,
                choice.group,
                label,
                choice.text,
                likeness(choice.name, self.hero.kinds),
                partial(self._learn, choice),
                known.get(label, ""),
                chosen=label in known,
            )
            for choice in self._choices
        ]

    def _learn(self, choice: SkillChoice) -> None:
        """Put a skill in the selected slot. If the other slot holds it, the two swap."""
        new, old = choice.at(self._size), self._skill(self._size)
        (other_size,) = (size for size in SKILL_DICE if size != self._size)
        other = self._skill(other_size)
        if other and other.id == new.id:
            other = old and Skill(old.sort, old.name, other_size)
        self.hero.change(skills=tuple(sorted(filter(None, (new, other)), key=lambda s: -s.size)))
        self._size = self._size if other else other_size
        self._lay_out()

    def widgets(self) -> list[Widget]:
        slots = [
            Tile(
                f"skill-{written(size)}",
                place,
                partial(setattr, self, "_size", size),
                paint=partial(self._paint_slot, size),
                chosen=size == self._size,
            )
            for size, place in zip(SKILL_DICE, self.SLOTS, strict=True)
        ]
        return [*slots, *self.stall.widgets()]

    def _paint_slot(self, size: Size, canvas: Canvas, rect: FRect, ink: str) -> None:
        skill, which = self._skill(size), "Best" if size == SKILL_DICE[0] else "Second"
        draw_size(canvas, (rect.x + 38, rect.centery), 52, size, GREEN if skill else MUTED)
        words = f"{which} skill: {skill.label if skill else 'pick one below'}"
        canvas.text(words, (rect.x + 76, rect.centery), 24, ink, "Bold", LEFT, rect.w - 90)

    def paint(self, canvas: Canvas, focus: str | None) -> None:
        self.stall.paint(canvas, focus, "Point at a skill to read what it does.")


class StuffStep(Step):
    def __init__(self, hero: UnfinishedHero) -> None:
        super().__init__(hero)
        self._choices = heroes.stuff_choices(hero.kinds)
        self.stall = Stall(self.app, BELOW)
        self._carry(hero.draft.stuff)

    def _carry(self, stuff: tuple[Item, ...]) -> None:
        self.hero.change(stuff=stuff)
        draft = self.hero.draft
        self.stall.wares = [
            Ware(
                item.name,
                "Things to carry",
                item.name + f" ×{stuff.count(item)}" * (stuff.count(item) > 1),
                text,
                item.like,
                partial(self._take, item),
                str(item.price),
                priced=True,
                chosen=item in stuff,
                refusal=heroes.stuff_objection(replace(draft, stuff=(*stuff, item))),
            )
            for item, text in self._choices
        ]

    def _ask_what_else(self) -> None:
        thing = Text("It is", blank="A lucky pebble")

        def add() -> None:
            stuff = (*self.hero.draft.stuff, heroes.stuff_named(plain_name(thing.text)))
            if reason := heroes.stuff_objection(replace(self.hero.draft, stuff=stuff)):
                raise RingsideError(reason)
            self._carry(stuff)

        note = "Whatever the shop does not sell is free. The director says what it is good for."
        self.app.push(Form(self.app, "Carry something else", [thing], "Carry it", add, note))

    def _take(self, item: Item) -> None:
        stuff = (*self.hero.draft.stuff, item)
        if reason := heroes.stuff_objection(replace(self.hero.draft, stuff=stuff)):
            self.hero.refuse(reason)
        else:
            self._carry(stuff)

    def widgets(self) -> list[Widget]:
        stuff, place = self.hero.draft.stuff, FRect(PAGE.right - 250, PAGE.y + 6, 250, 50)
        put_back = partial(self._carry, stuff[:-1])
        undo = Button("put-back", place, put_back, "Put one back", icon="undo", enabled=bool(stuff))
        other = Button("something-else", place.move(-262, 0), self._ask_what_else, "Something else")
        return [other, undo, *self.stall.widgets()]

    def paint(self, canvas: Canvas, focus: str | None) -> None:
        canvas.box(PAGE.move_to(w=PAGE.w - 524, h=62), PANEL, 12)
        canvas.text("Coins left", (PAGE.x + 20, PAGE.y + 31), 24, PAPER, "Bold", LEFT, 116)
        draw_tag(canvas, (PAGE.x + 214, PAGE.y + 31), str(self.hero.draft.coins), GOLD)
        keep = "Yours to keep."
        canvas.text(keep, (PAGE.x + 236, PAGE.y + 32), 19, HAZE, "Regular", LEFT, 140)
        self.stall.paint(canvas, focus, "Point at a thing to read what it does.")
