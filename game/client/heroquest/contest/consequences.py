"""The consequences of a contest, for the narrator to soften, narrow or waive before they apply."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from assets.theme import PAPER
from game.client.dialogs.dialog import Popup
from game.client.dialogs.form import Form, PickMany
from game.client.dialogs.refusals import attempt
from game.client.heroquest.campaign import Campaign
from game.client.heroquest.widgets.forms import NO_SCOPE
from game.client.heroquest.widgets.portraits import draw_portrait
from game.client.heroquest.wording import health_colour, hindered
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import row, slots
from game.client.ui.widgets.buttons import Button, Widget, stepper
from game.client.ui.widgets.rows import MORE, Row
from rules.core.text import capital
from rules.heroquest.characters.character import SCOPES
from rules.heroquest.characters.health import EFFECTS, Health
from rules.heroquest.contest import verdict, words
from rules.heroquest.contest.state import State
from rules.heroquest.contest.terms import Terms
from rules.heroquest.table import fallout
from rules.heroquest.table.cast import errand_result

HEIGHT, MOST_ROWS = 68, 5


class ConsequencesPopup(Popup):
    def __init__(self, campaign: Campaign, terms: Terms, state: State) -> None:
        self.campaign, self.terms, self.state = campaign, terms, state
        self.imposed = list(verdict.consequences(terms, state))
        self.expulsions, self.pardoned = fallout.expulsions(terms), False
        height = min(MOST_ROWS, len(self.imposed)) * (HEIGHT + 6)
        super().__init__(
            campaign.app, "Consequences", (1080 if height or self.expulsions else 760, height + 304)
        )
        area = self.body.move_to(y=self.body.y + 60, h=max(HEIGHT, height))
        self._places = slots(area, 1, HEIGHT)
        self._everybody = {each.name: each for each in verdict.aftermath(terms, state, ())}

    def _rows(self) -> list[tuple[int, FRect]]:
        return self.pages.shown(range(len(self.imposed)), self._places)

    @staticmethod
    def _health_place(line: FRect) -> FRect:
        return FRect(line.right - 490, line.y + 12, 270, 44)

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, line in self._rows():
            wound, change = self.imposed[number].wound, partial(self._set_health, number)
            place, allowed = self._health_place(line), range(len(Health))
            widgets += stepper(f"wound-{number + 1}", place, wound.health, allowed, change)
            widgets.append(
                Row(
                    f"wound-{number + 1}-scope",
                    FRect(line.right - 206, line.y + 10, 196, 48),
                    partial(self._narrow, number),
                    label="Hinders",
                    note=hindered(wound.scope),
                    value=MORE,
                )
            )
        if self.expulsions:
            pardon = partial(setattr, self, "pardoned", not self.pardoned)
            place = self.foot.move_to(x=self.foot.right - 200, w=200)
            widgets.append(Button("pardon", place, pardon, "Expel" if self.pardoned else "Pardon"))
        back, apply = row(self.foot, 2, 16, 250)
        return [
            *widgets,
            Button("apply", apply, partial(attempt, self.app, self._apply), "Apply", main=True),
            Button("cancel", back, self.back, "Not yet"),
            *self.pages.buttons(self.foot.move_to(w=120)),
        ]

    def _set_health(self, number: int, health: int) -> None:
        suggested = verdict.consequences(self.terms, self.state)[number].wound
        ap = suggested.ap if health == suggested.health else None
        each = self.imposed[number]
        self.imposed[number] = replace(
            each, wound=replace(each.wound, health=Health(health), ap=ap)
        )

    def _narrow(self, number: int) -> None:
        each = self.imposed[number]
        scope = PickMany("Hinders", SCOPES, each.wound.scope)

        def submit() -> None:
            self.imposed[number] = replace(each, wound=replace(each.wound, scope=scope.chosen))

        self.app.push(Form(self.app, each.follower or each.name, [scope], "OK", submit, NO_SCOPE))

    def _apply(self) -> None:
        self.campaign.settle(self.terms, self.state, self.imposed, self.pardoned)
        self.app.pop(2)

    def _notes(self) -> str:
        notes = [] if self.imposed else ["Nobody takes a wound."]
        if result := errand_result(self.campaign.cast, self.terms, self.state):
            notes = [result[1]]
        notes += fallout.shared_fortunes(self.terms, self.state)
        verb = "pardons" if self.pardoned else "expels"
        notes += (f"{home} {verb} {name}." for name, home in self.expulsions)
        for before in (each.character for each in self.terms.contestants):
            after = self._everybody[before.name]
            if after.hero_points != before.hero_points:
                notes.append(f"{after.name}'s hero points go down to {after.hero_points}.")
            if after.failed != before.failed:
                notes.append(f"{after.name} must find another way to try this again.")
        return " ".join(notes)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        ending = words.ending(self.terms, self.state)
        canvas.paragraph(ending, self.body.move_to(h=52), 26, PAPER, "Bold", CENTRE)
        for number, line in self._rows():
            each, place = self.imposed[number], self._health_place(line)
            canvas.box(line, PANEL, 12)
            square = FRect(line.x + 4, line.y + 4, HEIGHT - 8, HEIGHT - 8)
            who = self._everybody[each.name]
            who = replace(who, like="") if each.follower else who
            draw_portrait(self.app, who, square)
            x, room = square.right + 12, place.x - square.right - 24
            canvas.text(each.follower or each.name, (x, line.y + 22), 21, PAPER, "Bold", LEFT, room)
            canvas.text(each.why, (x, line.y + 47), 16, HAZE, "Regular", LEFT, room)
            health = each.wound.health
            ink = health_colour(health)
            canvas.text(capital(health), (place.centerx, line.y + 24), 23, ink, "Black")
            canvas.text(EFFECTS[health], (place.centerx, line.y + 48), 16, HAZE, "Medium")
        under = FRect(self.body.x, self.foot.y - 84, self.body.w, 76)
        canvas.paragraph(self._notes(), under, 21, PAPER, anchor=CENTRE)
