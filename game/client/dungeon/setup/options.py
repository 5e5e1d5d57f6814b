"""How it is played: who runs the dungeon, whose dice, and which of the game's options."""

from functools import partial
from math import ceil
from typing import Any

from pygame import FRect

from assets.theme import GREEN, PAPER
from game.client.dialogs.dialog import Popup
from game.client.dialogs.options import as_written_switch, real_dice_switch
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Switch, Widget
from game.client.window.app import App
from game.client.window.settings import LastSetup
from rules.core.options import Option, house_rules
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup

LINE = 72
PAGE = 7  # lines
SWITCH = 380


class PlayOptions:
    """`switches` holds the table's own choices, which come back when `as_written` goes off."""

    def __init__(self, app: App, rules: Ruleset[Any], usual: LastSetup) -> None:
        self._app, self.rules = app, rules
        self.refereed = self.real_dice = False
        self.switches = {o.id: usual.options.get(o.id, o.usual) for o in rules.options}
        self.as_written = app.settings.as_written.get(rules.name, False)

    @property
    def locked_off(self) -> frozenset[str]:
        return house_rules(self.rules.options if self.as_written else ())

    @property
    def switched_on(self) -> frozenset[str]:
        return frozenset(name for name, on in self.switches.items() if on) - self.locked_off

    def copy_from(self, setup: Setup[Any], real_dice: bool) -> None:
        self.refereed, self.real_dice = setup.refereed, real_dice
        self.as_written &= self.locked_off.isdisjoint(setup.options)
        self.switches |= {
            name: name in setup.options for name in {*self.switches} - self.locked_off
        }

    def as_written_switch(self, place: FRect) -> Switch:
        turn = partial(setattr, self, "as_written")
        return as_written_switch(self._app, self.rules.name, place, self.as_written, turn)

    def widgets(self, area: FRect) -> list[Widget]:
        who = area.move_to(w=244)
        dice = area.move_to(x=who.right + 6, w=222)
        written = dice.move(dice.w + 6, 0)
        options = area.move_to(x=written.right + 6, w=area.right - written.right - 6)
        return [
            Button(
                "refereed",
                who,
                partial(setattr, self, "refereed", not self.refereed),
                label=f"{'A person' if self.refereed else 'The computer'} runs it",
                hint=f"as {self.rules.referee}",
                icon="person" if self.refereed else "bot",
                colour="" if self.refereed else GREEN,
            ),
            real_dice_switch(dice, self.real_dice, partial(setattr, self, "real_dice")),
            self.as_written_switch(written),
            Button(
                "options",
                options,
                lambda: self._app.push(OptionsPopup(self._app, self)),
                "Options",
                hint=f"{len(self.switched_on)} of {len(self.switches)} on",
                enabled=bool(self.switches),
            ),
        ]


class OptionsPopup(Popup):
    def __init__(self, app: App, options: PlayOptions) -> None:
        count = len(options.switches)
        lines = ceil(count / ceil(count / PAGE))  # the pages are equally full
        super().__init__(app, "Options", (1180, 176 + LINE * lines))
        self._options = options
        first = self.body.move_to(w=SWITCH, h=LINE - 8)
        self._places = [first.move(0, n * LINE) for n in range(lines)]
        self._paging = row(self.foot, 1, widest=300)[0]

    def _shown(self) -> list[tuple[Option, FRect]]:
        return self.pages.shown(self._options.rules.options, self._places)

    def _switch(self, option: Option, place: FRect) -> Switch:
        options = self._options
        on, locked = option.id in options.switched_on, option.id in options.locked_off
        whose = "House rule" if option.house else "Option"
        state = "off while As written" if locked else f"usually {'on' if option.usual else 'off'}"
        turn = partial(options.switches.__setitem__, option.id, not on)
        id, note = f"option-{option.id}", f"{whose}, {state}"
        return Switch(id, place, turn, option.label, on=on, note=note, enabled=not locked)

    def widgets(self) -> list[Widget]:
        done = self.foot.move_to(w=220, right=self.foot.right)
        return [
            *(self._switch(option, place) for option, place in self._shown()),
            self._options.as_written_switch(self.foot.move_to(w=SWITCH, h=60)),
            *self.pages.arrows(self._paging),
            Button("done", done, self.back, "Done", main=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for option, place in self._shown():
            beside = place.move_to(x=place.right + 20, w=self.body.w - SWITCH - 20)
            ink = PAPER if option.id in self._options.switched_on else HAZE
            canvas.paragraph(option.text, beside, 19, ink, anchor=LEFT)
        self.pages.draw_number(canvas, self._paging)
