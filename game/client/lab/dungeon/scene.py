"""A dungeon game's Lab: its traits, the danger meter and a fight in an arena."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.client.dialogs.dialog import Dialog
from game.client.dialogs.progress import ProgressDialog
from game.client.dungeon.stonework import draw_wall
from game.client.dungeon.try_out import fight_in_arena
from game.client.lab.dungeon import meter_view
from game.client.lab.dungeon.haunts_page import HauntsPage
from game.client.lab.dungeon.jobs import appraise
from game.client.lab.dungeon.meter import DangerMeter
from game.client.lab.dungeon.traits_page import TraitsPage
from game.client.lab.editing.saving import show_error
from game.client.lab.scene import Lab
from game.client.ui.draw.canvas import Canvas
from game.client.ui.widgets.buttons import Widget
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.dungeon.kind_files import library
from rules.dungeon.kind_files.library import DungeonLibrary
from rules.dungeon.model.kinds import Kind
from rules.dungeon.play.ruleset import Ruleset

POWERS = {"pushover": 0.15, "middling": 0.5, "boss": 0.85}
_STYLES = {
    "pushover": "best met in a crowd",
    "middling": "enough to liven up a room",
    "boss": "for the very last room",
}
_HOW = "\nThe meter counts the fights that ready-made heroes lose, and the harm that they take."


class DungeonLab(Lab[Kind]):
    meter: DangerMeter
    styles = _STYLES
    card_tip = "Save it, and it turns up in new dungeons and in the editor."

    def __init__(self, app: App, rules: Ruleset[Any]) -> None:
        self._rules = rules
        super().__init__(app, DungeonLibrary(rules), draw_wall)
        self.meter = DangerMeter(rules.name, app.new_worker(), self.doc.monster)
        self.traits = TraitsPage(app, rules, self.doc)
        self.pages += [self.traits, HauntsPage(self.doc, self.dice)]

    def _roll_monster(self) -> Kind:
        power = POWERS.get(self.style) or 0.1 + 0.8 * self.dice.fraction()
        return self._rules.invent(self.dice, None, power)

    def _fight(self) -> None:
        monster, game = self.doc.monster, self._rules.name
        self.stop_workers()
        try:
            fight_in_arena(self.app, game, monster, self.traits.kinds, "Back to the Lab")
        except RingsideError as error:
            show_error(self.app, "There can be no fight", error)

    def _meter_widgets(self) -> list[Widget]:
        return [Widget("meter", meter_view.PLACE, self._appraise)]

    def _appraise(self) -> None:
        app, monster = self.app, self.doc.monster

        def told(lines: list[str]) -> Dialog:
            return Dialog(app, f"Against {monster.name}", "\n".join([*lines, _HOW]))

        work = partial(appraise, self._rules.name, monster)
        waiting = ProgressDialog(app, "Sizing it up", self.meter.stop)
        waiting.run(self.meter.worker, work, told, "It could not be tried")

    def _draw_meter(self, canvas: Canvas) -> None:
        meter_view.draw_meter(canvas, self.meter)

    def _flaws(self) -> Sequence[str]:
        return [self.traits.refusal] * bool(self.traits.refusal)

    def shown(self) -> None:
        super().shown()
        self.traits.kinds = library.all_kinds_or_shipped(self._rules)[0]
