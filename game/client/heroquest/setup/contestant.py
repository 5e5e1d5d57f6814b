"""What one contestant brings to a contest: ability, augments, modifiers, followers and helpers."""

from functools import partial
from typing import TypeVar

from pygame import FRect

from assets.theme import GOLD, PAPER, seat_colour
from game.client.dialogs.dialog import Popup
from game.client.dialogs.form import Field, Form, Pick, yes_or_no
from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.refusals import refusal_of
from game.client.heroquest.campaign import Campaign
from game.client.heroquest.widgets.breakdown import target_number
from game.client.heroquest.widgets.forms import ask_modifier
from game.client.heroquest.widgets.odds_bar import odds_bar
from game.client.heroquest.widgets.portraits import draw_portrait
from game.client.heroquest.wording import describe, side_name, with_rating
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, WARNING
from game.client.ui.draw.layout import row, slots
from game.client.ui.widgets.buttons import Button, Widget, stepper
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.rows import MORE, Row
from game.client.ui.widgets.tiles import word_tile
from rules.heroquest.characters.character import (
    IMPROVISED,
    MOST_IMPROVISED,
    Character,
    Follower,
    rated,
    usable,
)
from rules.heroquest.contest import queries
from rules.heroquest.contest.terms import Contestant, Helper, Use
from rules.heroquest.ratings import signed, write_rating
from rules.heroquest.table.lineup import Lineup
from rules.heroquest.tally import Line

T = TypeVar("T")

ABILITIES = slots(FRect(52, 112, 780, 466), 2, 46, 6)
SIDE = FRect(856, 112, 372, 466)
EXTRAS = slots(FRect(SIDE.x, SIDE.y + 160, SIDE.w, 306), 1, 46, 6)


def extras(contestant: Contestant) -> str:
    """A line that lists a contestant's augments, modifiers, helpers and followers."""
    helpers = (each.character.name for each in contestant.helpers)
    modifiers = (f"{line.why} {signed(line.amount)}" for line in contestant.modifiers)
    words = [*contestant.augments, *modifiers, *helpers, *contestant.followers]
    return f"with {', '.join(words)}" if words else ""


def _toggled(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    return tuple(each for each in things if each != thing) if thing in things else (*things, thing)


class ContestantPopup(Popup):
    def __init__(self, campaign: Campaign, lineup: Lineup, seat: int) -> None:
        super().__init__(campaign.app, lineup.terms.name(seat), (1232, 704))
        self.campaign, self.lineup, self.seat = campaign, lineup, seat
        lineup.pick(lineup.terms.name(seat))
        self.change = partial(lineup.change, seat)
        self.pages, self.extra_pages = Pages("abilities"), Pages("extras")

    @property
    def contestant(self) -> Contestant:
        return self.lineup.terms.contestants[self.seat]

    @property
    def who(self) -> Character:
        return self.contestant.with_loans

    def on_scroll(self, steps: int) -> None:
        (self.extra_pages if SIDE.collidepoint(self.app.pointer) else self.pages).turn(steps)

    def widgets(self) -> list[Widget]:
        contestant, lineup = self.contestant, self.lineup
        widgets: list[Widget] = []
        # What was borrowed comes first, or it might be on a page that nobody turns to.
        names = sorted(
            self.who.ability_names, key=lambda name: name in contestant.character.ability_names
        )
        for (number, name), place in self.pages.shown([*enumerate([*names, ""], 1)], ABILITIES):
            widgets += self._ability(f"ability-{number}", name, place)
        tally = queries.target(lineup.terms, lineup.state, self.seat)
        place, colour = FRect(SIDE.x, SIDE.y, 150, 96), seat_colour(contestant.side)
        widgets.append(
            target_number(self.app, "target", place, self.who.name, tally, colour, "target number")
        )
        use, allowed = contestant.acts, range(-MOST_IMPROVISED, 1)
        place = FRect(SIDE.x + 170, SIDE.y + 52, SIDE.w - 170, 44)
        less, more = stepper("improvising", place, -use.improvised, allowed, self._improvise)
        usual = partial(self._improvise, 0 if use.improvised else -IMPROVISED)
        words = signed(-use.improvised) if use.improvised else "No"
        chip = word_tile("improvising", place.inflate(-100, 0), usual, use.improvised > 0, words)
        modifier, helper = row(FRect(SIDE.x, SIDE.y + 108, SIDE.w, 42), 2, 8)
        widgets += (
            *(less, chip, more),
            Button("add-modifier", modifier, self._add_modifier, "Modifier", icon="plus"),
            Button("add-helper", helper, self._add_helper, "Helper", icon="plus"),
        )
        widgets += (
            each.row(f"extra-{n}", place, each.action)
            for (n, each), place in self.extra_pages.shown([*enumerate(self._extras(), 1)], EXTRAS)
        )
        if bout := lineup.bout():
            widgets.append(odds_bar(self.app, FRect(52, 592, 780, 0), bout, lineup.terms))
        return [
            *widgets,
            *self.pages.buttons(FRect(52, 32, 100, 38)),
            *self.extra_pages.buttons(FRect(SIDE.x, 642, 110, 50)),
            Button("done", FRect(SIDE.right - 240, 640, 240, 54), self.back, "Done", main=True),
        ]

    def _ability(self, id: str, name: str, place: FRect) -> list[Widget]:
        contestant, who = self.contestant, self.who
        chosen = name == contestant.acts.ability
        widgets: list[Widget] = [
            Row(
                id,
                place.move_to(w=place.w - 62),
                partial(self.lineup.use, self.seat, name),
                label=name or "No ability",
                note=describe(who, name),
                value=write_rating(rated(who, name).value),
                on=chosen,
                enabled=not name or name in usable(who),
            )
        ]
        if name and not chosen:
            widgets.append(
                word_tile(
                    f"{id}-augment",
                    place.move_to(x=place.right - 56, w=56),
                    partial(self.change, augments=_toggled(contestant.augments, name)),
                    label=signed(queries.automatic_augment(who, name).amount),
                    chosen=name in contestant.augments,
                )
            )
        return widgets

    def _improvise(self, amount: int) -> None:
        self.change(acts=Use(self.contestant.acts.ability, -amount))

    def _extras(self) -> list[Choice]:
        contestant, change = self.contestant, self.change
        resists = contestant.resists
        gentle = partial(change, nonlethal=not contestant.nonlethal)
        same = "the same ability" if resists is None else resists.ability or "the default"
        choices = [
            Choice("Resists with", self._choose_resistance, same, MORE),
            Choice("Non-lethal", gentle, "A beaten foe is hurt at worst", on=contestant.nonlethal),
            *map(self._follower, (each for each in self.who.followers if each.able)),
        ]
        if self.lineup.terms.group or self.lineup.terms.many_sided:
            side = side_name(self.lineup.terms, self.seat)
            choices.insert(0, Choice(side, self._choose_side, "Change sides, or stand alone", MORE))
        for number, line in enumerate(dict.fromkeys((*self.who.pledges, *contestant.modifiers))):
            toggle = partial(change, modifiers=_toggled(contestant.modifiers, line))
            on = line in contestant.modifiers
            note = "Press to take it off" if on else "Kept for another contest"
            label = (
                line.why if all(c.label != line.why for c in choices) else f"{line.why} {number}"
            )
            choices.append(Choice(label, toggle, note, signed(line.amount), on))
        for helper in contestant.helpers:
            leave = partial(change, helpers=_toggled(contestant.helpers, helper))
            note = f"{helper.character.name} {'adds AP' if helper.backs else 'helps'}"
            choices.append(Choice(helper.ability, leave, note, on=True))
        return choices

    def _follower(self, follower: Follower) -> Choice:
        contestant, name = self.contestant, follower.name
        titles = [n for n in usable(self.who) if self.who.owner(n) == follower]
        backs = next((each for each in titles if each in contestant.backing), None)
        present = name in contestant.followers

        def place(beside: bool, backing: str | None = None) -> None:
            others = tuple(each for each in contestant.followers if each != name)
            backers = tuple(each for each in contestant.backing if each not in titles)
            self.change(
                followers=(*others, name) if beside else others,
                backing=(*backers, backing) if backing else backers,
            )

        refusal = "" if self.lineup.terms.extended else "Only an extended contest has AP."
        choices = [
            Choice("Stays out of it", partial(place, False), "Safe, unless an ability is used"),
            Choice("Stands by", partial(place, True), "Holds off one extra opponent a round"),
        ]
        for each in titles:
            label, adds = f"Adds AP with {each}", partial(place, True, each)
            value = signed(rated(self.who, each).value)
            choices.append(Choice(label, adds, "And does nothing else", value, refusal=refusal))
        for loan in (each for each in contestant.borrowed if each.follower == name):
            back = partial(self.change, borrowed=_toggled(contestant.borrowed, loan))
            choices.append(Choice(f"Goes back to {loan.leader.name}", back))
        note = "adds AP" if backs else "stands by" if present else "stays out of it"
        return Choice(
            name, lambda: self.app.push(Menu(self.app, name, choices)), note, MORE, present
        )

    def _choose_side(self) -> None:
        terms = self.lineup.terms

        def choice(side: int) -> Choice:
            others = [n for n, each in enumerate(terms.contestants) if each.side == side]
            company = [terms.name(seat) for seat in others if seat != self.seat]
            label = f"With {company[0]}" if company else "A side of their own"
            take = partial(self.change, side=side)
            return Choice(label, take, on=side == self.contestant.side)

        self.app.push(
            Menu(self.app, "Which side?", [*map(choice, self.lineup.sides_for(self.seat))])
        )

    def _choose_resistance(self) -> None:
        uses: dict[str, Use | None] = {"The same ability": None}
        uses |= {f"Default resistance {rated(self.who, '', True).value}": Use()}
        uses |= {with_rating(self.who, name): Use(name) for name in usable(self.who, flaws=True)}
        choices = [
            Choice(label, partial(self.change, resists=use), on=use == self.contestant.resists)
            for label, use in uses.items()
        ]
        self.app.push(Menu(self.app, "Resists with", choices))

    def _add_modifier(self) -> None:
        def take(line: Line) -> None:
            others = tuple(each for each in self.contestant.modifiers if each.why != line.why)
            self.change(modifiers=(*others, line) if line.amount else others)

        ask_modifier(self.app, self.who.name, take)

    def _add_helper(self) -> None:
        contestants = {each.character.name for each in self.lineup.terms.contestants}
        choices = [
            Choice(
                each.name,
                partial(self._ask_help, each),
                picture=partial(draw_portrait, self.app, each),
            )
            for each in self.campaign.cast.characters
            if each.able and usable(each) and each.name not in contestants
        ]
        choices += (
            Choice(
                f"Borrow {loan.follower}",
                partial(self.change, borrowed=(*self.contestant.borrowed, loan)),
                f"{loan.leader.name}'s follower, to use as your own",
            )
            for loan in self.lineup.loans(self.seat, self.campaign.cast)
        )
        self.app.push(Menu(self.app, "Who helps?", choices))

    def _ask_help(self, helper: Character) -> None:
        ability = Pick("With", {with_rating(helper, name): name for name in usable(helper)})
        backs = yes_or_no("It gives", False, "An augment", "A follower's AP")
        lends = self.lineup.terms.extended and helper.followers

        def submit() -> None:
            added = Helper(helper, ability.value, backs.value)
            self.change(helpers=tuple(dict.fromkeys((*self.contestant.helpers, added))))

        note = "Whoever helps shares the consequences of a defeat."
        fields: list[Field] = [ability, backs] if lends else [ability]
        self.app.push(Form(self.app, f"{helper.name} helps", fields, "Help", submit, note))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for place in (ABILITIES[0], ABILITIES[len(ABILITIES) // 2]):
            canvas.text("Ability", (place.x + 4, 96), 16, GOLD, "Bold", LEFT)
            canvas.text("Augment", (place.right + 4, 96), 16, GOLD, "Bold", RIGHT)
        x = SIDE.x + 170
        canvas.text("Improvising?", (x, SIDE.y + 10), 19, PAPER, "Bold", LEFT)
        hint = "if the ability suits badly"
        canvas.text(hint, (x, SIDE.y + 33), 15, HAZE, "Regular", LEFT, SIDE.right - x)
        if refusal := refusal_of(self.lineup.check):
            canvas.paragraph(refusal, FRect(SIDE.x, 582, SIDE.w, 54), 17, WARNING)
