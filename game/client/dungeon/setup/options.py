"""How it is played: who runs the dungeon, whose dice, and which of the game's options."""

from functools import partial
from typing import Any

from pygame import FRect

from assets.theme import GREEN
from game.client.dialogs.dialog import Popup
from game.client.dungeon.play.session import DelveSession
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Switch, Widget
from game.client.window.app import App
from game.client.window.settings import LastSetup
from rules.dungeon.play.ruleset import Ruleset

LINE = 68
TALLEST = 7  # lines


class Terms:
    def __init__(self, app: App, rules: Ruleset[Any], usual: LastSetup) -> None:
        self._app, self.rules = app, rules
        self.refereed = self.real_dice = False
        self.switches = {o.id: usual.options.get(o.id, o.usual) for o in rules.options}

    @property
    def options(self) -> frozenset[str]:
        return frozenset(name for name, on in self.switches.items() if on)

    def follow(self, session: DelveSession) -> None:
        """As they were for this adventure."""
        setup = session.game.setup
        self.refereed, self.real_dice = setup.refereed, session.real_dice
        self.switches = {name: name in setup.options for name in self.switches}

    def _flip(self, what: str) -> None:
        setattr(self, what, not getattr(self, what))

    def widgets(self, area: FRect) -> list[Widget]:
        who = area.move_to(w=330)
        dice = area.move_to(x=who.right + 8, w=270)
        widgets: list[Widget] = [
            Button(
                "Who runs it",
                who,
                partial(self._flip, "refereed"),
                label=f"{'A person' if self.refereed else 'The computer'} runs it",
                hint=f"as {self.rules.referee}",
                icon="person" if self.refereed else "bot",
                colour="" if self.refereed else GREEN,
            ),
            Switch(
                "Real dice",
                dice,
                partial(self._flip, "real_dice"),
                on=self.real_dice,
                note="Type in what you throw" if self.real_dice else "Off: the screen rolls",
            ),
        ]
        if self.switches:
            place = area.move_to(x=dice.right + 8, w=area.right - dice.right - 8)
            hint = f"{len(self.options)} of {len(self.switches)} on"
            widgets.append(Button("Options", place, self._open_options, hint=hint))
        return widgets

    def _open_options(self) -> None:
        self._app.push(RuleOptions(self._app, self))


class RuleOptions(Popup):
    def __init__(self, app: App, terms: Terms) -> None:
        count = len(terms.switches)
        super().__init__(app, "Options", (1080, 176 + LINE * min(count, TALLEST)))
        self._terms, self._step = terms, self.body.h / count

    def _place(self, n: int) -> FRect:
        return FRect(self.body.x, self.body.y + n * self._step, 340, self._step - 8)

    def widgets(self) -> list[Widget]:
        switches = self._terms.switches
        return [
            *(
                Switch(
                    option.label,
                    self._place(n),
                    partial(switches.__setitem__, option.id, not switches[option.id]),
                    on=switches[option.id],
                    note=f"Usually {'on' if option.usual else 'off'}",
                )
                for n, option in enumerate(self._terms.rules.options)
            ),
            Button("Done", row(self.foot, 1, widest=220)[0], self.back, main=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for n, option in enumerate(self._terms.rules.options):
            place = self._place(n).move(360, 0).move_to(w=self.body.w - 360)
            canvas.paragraph(option.text, place, 19, HAZE, anchor=LEFT)
