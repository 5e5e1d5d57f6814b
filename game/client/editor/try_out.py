"""Playing the dungeon that is being made. Nothing is saved, and it ends back in the editor."""

from typing import Any

from game.client.dungeon.ending import Ending
from game.client.dungeon.play.scene import DelveScene
from game.client.dungeon.play.session import DelveTable
from game.client.dungeon.roster import Roster
from game.client.dungeon.terms import Terms
from game.client.editor.desk import Desk
from game.client.settings import UsualMuster
from game.client.ui.widgets import Widget
from rules.core.table import Table
from rules.dungeon.delve import Delve
from rules.dungeon.setup import Setup

WAY_OUT = "Back to the editor"


class TryOut(DelveScene):
    way_out, saved_note = WAY_OUT, "This is only a try, so it is not saved."

    def __init__(self, desk: Desk) -> None:
        """With the user's usual heroes and options. Raises RingsideError."""
        table: DelveTable = Table.begin(Delve(_setup(desk)), next(desk.app.match_seeds))
        super().__init__(
            desk.app, table, lambda: None, lambda: desk.app.replace(TriedOut(desk, table))
        )

    def leave(self) -> None:
        self.app.pop(len(self.app.scenes) - self.app.scenes.index(self))


class TriedOut(Ending):
    def __init__(self, desk: Desk, table: DelveTable) -> None:
        super().__init__(desk.app, table)
        self.ways_on = [
            (WAY_OUT, self.back),
            ("Play again", lambda: self.app.replace(TryOut(desk))),
        ]

    def back(self) -> None:
        self.app.pop()

    def widgets(self) -> list[Widget]:
        return [widget for widget in super().widgets() if widget.name != "Home"]


def _setup(desk: Desk) -> Setup[Any]:
    app, rules, stock = desk.app, desk.rules, desk.draft.stock
    usual = app.settings.musters.get(rules.name, UsualMuster())
    roster, options = Roster(rules, stock), Terms(app, rules, usual).options
    roster.start_afresh(usual)
    if rules.party_objection(roster.party(), options):
        roster.start_afresh(UsualMuster())
    return Setup(rules, desk.whole(), roster.party(), stock, options)
