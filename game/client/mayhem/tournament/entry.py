"""A tournament's entry list: three to eight people or bots, each with a monster."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import GOLD, NIGHT
from game.client.dialogs.options import coach_switch
from game.client.mayhem.drawing.portrait import draw_portrait
from game.client.mayhem.ring.hall import draw_backstage
from game.client.mayhem.setup.signup import START, SignUp
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.core.dice import Dice
from rules.mayhem import deck
from rules.mayhem.state import TURNS_EACH
from rules.mayhem.tournament import MAX_CONTESTANTS, MIN_CONTESTANTS, Contestant, Tournament

FIRST_SEATS = 4


class EntryList(SignUp):
    def __init__(self, app: App, begin: Callable[[Tournament], object]) -> None:
        super().__init__(app, Dice(app.seed).shuffled(deck.shipped()), FIRST_SEATS)
        self._begin = begin

    def widgets(self) -> list[Widget]:
        count = len(self.entrants)
        widgets = [each for seat in range(count) for each in self._seat_widgets(seat)]
        if count < MAX_CONTESTANTS:
            place = FRect(0, 0, 260, 64).move_to(center=_slot(count).center)
            hint = f"up to {MAX_CONTESTANTS}"
            widgets.append(
                Button("add-player", place, self.add_player, "Add player", icon="plus", hint=hint)
            )
        return [
            *widgets,
            Button("back", FRect(20, 642, 130, 56), self.back, "Back", icon="left"),
            coach_switch(self.app, FRect(166, 640, 222, 60)),
            self.as_written_switch(FRect(394, 640, 240, 60)),
            Button("start", START, self._start, "Start!", icon="play", main=True, hint="Enter"),
        ]

    def _seat_widgets(self, seat: int) -> list[Widget]:
        slot, monster = _slot(seat), self.entrants[seat].monster
        name = _name_place(slot)
        who = FRect(name.right + 10, name.y, 196, name.h)
        change, pick = name.move(0, 54), partial(self.pick, seat)
        widgets = [*self.name_field(seat, name), self.who_button(seat, who)]
        if len(self.entrants) > MIN_CONTESTANTS:
            widgets.append(self.remove_button(seat, FRect(who.right + 8, who.y + 3, 36, 38)))
        return [
            *widgets,
            Button(f"seat-{seat + 1}-monster", change, pick, monster.name),
            *self.health_stepper(seat, _health_place(slot)),
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_backstage(canvas)
        canvas.shout("Who’s in the tournament?", (640, 40), 44, GOLD)
        canvas.text("Lose once and you are out.", (816, 658), 19, HAZE, "Medium")
        canvas.text("Who meets whom is drawn by lot.", (816, 682), 19, HAZE, "Medium")
        for seat, entrant in enumerate(self.entrants):
            slot = _slot(seat)
            canvas.box(slot, PANEL, 16, PLUM)
            frame = FRect(slot.x + 10, slot.y + 10, 104, 104)
            canvas.box(frame, NIGHT, 12)
            draw_portrait(self.app.gallery, entrant.monster, canvas, frame)
            self.draw_bot_name(canvas, seat, _name_place(slot))
            self.draw_health(canvas, seat, _health_place(slot))

    def _start(self) -> None:
        if entrants := self.checked_entrants():
            contestants = [Contestant(*each) for each in zip(entrants, self.levels, strict=True)]
            turns_each = None if self.as_written else TURNS_EACH
            self._begin(Tournament.drawn(contestants, next(self.app.match_seeds), turns_each))


def _slot(seat: int) -> FRect:
    return FRect(20 + 628 * (seat % 2), 84 + 135 * (seat // 2), 612, 124)


def _name_place(slot: FRect) -> FRect:
    return FRect(slot.x + 126, slot.y + 13, 224, 44)


def _health_place(slot: FRect) -> FRect:
    return FRect(slot.x + 360, slot.y + 68, 240, 42)
