"""Mayhem's Lab: the moves, the fairness meter and the way into the ring."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from assets.theme import GOLD, INK
from game.client.lab.mayhem import meter_view
from game.client.lab.mayhem.balancing import make_fair
from game.client.lab.mayhem.edits import Side
from game.client.lab.mayhem.meter import FairnessMeter
from game.client.lab.mayhem.moves_page import MovesPage
from game.client.lab.mayhem.stats_page import StatsPage
from game.client.lab.preview.card import PLACE as CARD
from game.client.lab.scene import FIGHT, Lab
from game.client.lab.workbench import ANY
from game.client.mayhem.ring.hall import draw_backstage
from game.client.mayhem.setup.lineup import Lineup
from game.client.ui.animation.motion import reduced
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.games import TOOLS
from rules.mayhem import deck
from rules.mayhem.lab.fitting import fitted
from rules.mayhem.lab.flaws import flaws
from rules.mayhem.lab.generator import Request, sketch
from rules.mayhem.lab.styles import STYLES
from rules.mayhem.monster import Monster

_STYLES = {word: style.blurb for word, style in STYLES.items()}


class MayhemLab(Lab[Monster]):
    meter: FairnessMeter
    styles = _STYLES
    card_tip = "Click a move on the card to change it."

    def __init__(self, app: App) -> None:
        super().__init__(app, deck.LIBRARY, draw_backstage)
        self.meter = FairnessMeter(app.new_worker(), deck.shipped(), self.doc.monster)
        self.moves = MovesPage(app, self.doc, self.dice)
        self.pages += [self.moves, StatsPage(self.doc, self.dice)]
        self._needle = self._reading

    def _roll_monster(self) -> Monster:
        style = None if self.style == ANY else self.style
        monster = sketch(Request(self.dice.between(0, 10**9), style=style))
        return fitted(TOOLS[self.game].with_full_look(monster), self.dice)

    def _fight_buttons(self, place: FRect = FIGHT) -> list[Widget]:
        other = place.move_to(w=116)
        return [
            Button("line-up", other, self._line_up, "Versus…", hint="a friend"),
            *super()._fight_buttons(place.move_to(x=other.right + 10, w=place.w - other.w - 10)),
        ]

    def _fight(self) -> None:
        lineup = Lineup.against_the_computer(self.app, self._contenders())
        self.app.push(lineup)
        lineup.start()

    def _line_up(self) -> None:
        monster, *rivals = self._contenders()
        self.app.push(Lineup(self.app, rivals, monster=monster))

    def _contenders(self) -> list[Monster]:
        """Makes ready for a fight. The open monster comes first, then its rivals by lot."""
        if all(each.name != self.doc.monster.name for each in self.meter.opponents):
            self.doc.mark_unsaved()
        self.stop_workers()
        return [self.doc.monster, *self.dice.shuffled(self.meter.opponents)]

    @property
    def _reading(self) -> float:
        return exact.score if (exact := self.meter.exact) else self.meter.estimate

    def _meter_widgets(self) -> list[Widget]:
        press = partial(make_fair, self.app, self.doc, self.meter)
        return [
            Widget("meter", meter_view.PLACE, self._show_match_ups),
            Button("balance", FRect(20, 644, 300, 62), press, "Make it fair", icon="star"),
        ]

    def _show_match_ups(self) -> None:
        self.app.push(meter_view.MatchUpsPopup(self.app, self.doc.monster.name, self.meter))

    def _draw_meter(self, canvas: Canvas) -> None:
        meter_view.draw_meter(canvas, self.meter, self._needle)

    def _flaws(self) -> Sequence[str]:
        return flaws(self.doc.monster)

    def face_places(self) -> dict[Side, FRect]:
        return {
            side: FRect(CARD.x + x * CARD.w, CARD.y + y * CARD.h, w * CARD.w, h * CARD.h)
            for side, (x, y, w, h) in self.preview.faces.items()
        }

    def on_click(self, at: Point) -> None:
        places = self.face_places().items()
        if side := next((side for side, place in places if place.collidepoint(at)), None):
            self.page, self.moves.side = self.moves, side
            self.app.sound.play("click")
        else:
            super().on_click(at)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._needle += (self._reading - self._needle) * (1 if reduced() else min(1, seconds * 9))

    @property
    def moving(self) -> bool:
        return super().moving or abs(self._needle - self._reading) > 0.002

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        lit = self.page is self.moves and not self.preview.card_fault
        if lit and (place := self.face_places().get(self.moves.side)):
            canvas.box(place, GOLD, 4, alpha=0.25)
            canvas.box(place.inflate(8, 4), None, 7, INK, 2)
            canvas.box(place.inflate(6, 2), None, 6, GOLD, 2)
