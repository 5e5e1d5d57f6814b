"""Making a monster fair, and the popup that lists what was changed."""

from functools import partial

from pygame import FRect

from assets.theme import GOLD
from game.client.dialogs.dialog import Dialog, Popup
from game.client.dialogs.progress import ProgressDialog
from game.client.lab.editing.document import MonsterDocument
from game.client.lab.mayhem.meter import FairnessMeter
from game.client.lab.mayhem.meter_view import verdict
from game.client.lab.meter import BAD, GOOD
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import row, tiled
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from game.client.window.scene import Scene
from game.client.worker import report_progress
from rules.core.text import sentence
from rules.mayhem.lab.balance import Verdict, balance
from rules.mayhem.lab.edits import changes
from rules.mayhem.lab.fairness import Rating
from rules.mayhem.monster import Monster


def make_fair(app: App, doc: MonsterDocument[Monster], meter: FairnessMeter) -> None:
    old = doc.monster

    def apply(verdicts: list[Verdict]) -> Scene:
        [found], before = verdicts, meter.exact
        meter.learn(found.monster, found.rating)
        doc.edit(found.monster)
        meter.follow(found.monster)
        if found.monster != old:
            app.sound.play("heal")
            return BalancedPopup(app, doc, changes(old, found.monster), before, found.rating)
        if found.faults:
            text = f"It is {found.faults[0]}. No small change helps: try other effects or range."
            return Dialog(app, "This one is tricky", text)
        return Dialog(app, "Already fair!", f"Nothing needs changing: it {found.rating.summary()}.")

    meter.drop_stale_work()
    waiting = ProgressDialog(app, "Balancing", meter.stop)
    work = partial(balance, [old], report=report_progress)
    waiting.run(meter.worker, work, apply, "It could not be balanced")


class BalancedPopup(Popup):
    def __init__(
        self,
        app: App,
        doc: MonsterDocument[Monster],
        lines: dict[str, str],
        before: Rating | None,
        after: Rating,
    ) -> None:
        self._across = 1 if len(lines) <= 7 else 2
        self._list = 42 * -(-len(lines) // self._across)
        title = "As near as it gets" if after.faults() else "Now it’s fair!"
        super().__init__(app, title, (720 if self._across == 1 else 1160, 290 + self._list))
        self._doc, self.lines, self._before, self._after = doc, lines, before, after

    def widgets(self) -> list[Widget]:
        keep, undo = row(self.foot, 2, 16, 250)
        return [
            Button("keep", keep, self.back, "Keep it", icon="tick", main=True),
            Button("undo", undo, self.close_then(self._doc.undo), "Put it back", icon="undo"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body, before, after = self.body, self._before, self._after
        score = "  →  ".join(f"{verdict(r)} {r.score:.1%}" for r in (before, after) if r)
        canvas.text(score, (body.centerx, body.y + 22), 28, BAD if after.faults() else GOOD, "Bold")
        area = FRect(body.x, body.y + 56, body.w, self._list - 6)
        places = tiled(area, len(self.lines), self._across)
        for (where, change), place in zip(self.lines.items(), places, strict=True):
            canvas.box(place, PANEL, 10)
            canvas.text(
                where.capitalize(), (place.x + 14, place.centery), 19, GOLD, "Bold", LEFT, 100
            )
            canvas.text(change, (place.x + 124, place.centery), 19, anchor=LEFT, room=place.w - 134)
        faults = "; ".join(after.faults())
        words = f"It is still {faults}" if faults else f"It {after.summary()}"
        note = FRect(body.x, area.bottom + 8, body.w, 58)
        canvas.paragraph(sentence(words), note, 18, HAZE, anchor=CENTRE)
