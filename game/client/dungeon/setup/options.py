"""How it is played: who runs the dungeon, whose dice, and which of the game's options."""

from functools import partial
from typing import Any

from pygame import FRect

from assets.theme import GREEN
from game.client.dialogs.dialog import Popup
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Switch, Widget
from game.client.window.app import App
from game.client.window.settings import LastSetup
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup

LINE = 68
TALLEST = 7  # lines


class PlayOptions:
    def __init__(self, app: App, rules: Ruleset[Any], usual: LastSetup) -> None:
        self._app, self.rules = app, rules
        self.refereed = self.real_dice = False
        self.switches = {o.id: usual.options.get(o.id, o.usual) for o in rules.options}

    @property
    def switched_on(self) -> frozenset[str]:
        return frozenset(name for name, on in self.switches.items() if on)

    def copy_from(self, setup: Setup[Any], real_dice: bool) -> None:
        self.refereed, self.real_dice = setup.refereed, real_dice
        self.switches = {name: name in setup.options for name in self.switches}

    def widgets(self, area: FRect) -> list[Widget]:
        who = area.move_to(w=330)
        dice = area.move_to(x=who.right + 8, w=270)
        widgets: list[Widget] = [
            Button(
                "refereed",
                who,
                partial(setattr, self, "refereed", not self.refereed),
                label=f"{'A person' if self.refereed else 'The computer'} runs it",
                hint=f"as {self.rules.referee}",
                icon="person" if self.refereed else "bot",
                colour="" if self.refereed else GREEN,
            ),
            Switch(
                "real-dice",
                dice,
                partial(setattr, self, "real_dice", not self.real_dice),
                "Real dice",
                on=self.real_dice,
                note="Type in what you throw" if self.real_dice else "Off: the screen rolls",
            ),
        ]
        if self.switches:
            place = area.move_to(x=dice.right + 8, w=area.right - dice.right - 8)
            hint = f"{len(self.switched_on)} of {len(self.switches)} on"
            widgets.append(Button("options", place, self._open_options, "Options", hint=hint))
        return widgets

    def _open_options(self) -> None:
        self._app.push(OptionsPopup(self._app, self))


class OptionsPopup(Popup):
    def __init__(self, app: App, options: PlayOptions) -> None:
        count = len(options.switches)
        super().__init__(app, "Options", (1080, 176 + LINE * min(count, TALLEST)))
        self._options, self._step = options, self.body.h / count

    def _place(self, n: int) -> FRect:
        return FRect(self.body.x, self.body.y + n * self._step, 340, self._step - 8)

    def widgets(self) -> list[Widget]:
        switches = self._options.switches
        return [
            *(
                Switch(
                    f"option-{option.id}",
                    self._place(n),
                    partial(switches.__setitem__, option.id, not switches[option.id]),
                    option.label,
                    on=switches[option.id],
                    note=f"Usually {'on' if option.usual else 'off'}",
                )
                for n, option in enumerate(self._options.rules.options)
            ),
            Button("done", row(self.foot, 1, widest=220)[0], self.back, "Done", main=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for n, option in enumerate(self._options.rules.options):
            place = self._place(n).move(360, 0).move_to(w=self.body.w - 360)
            canvas.paragraph(option.text, place, 19, HAZE, anchor=LEFT)
