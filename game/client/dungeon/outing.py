"""From setting out to the ending: the screens that an adventure passes through."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.client.dungeon.company import Company, homecoming
from game.client.dungeon.edition import Edition
from game.client.dungeon.ending import Ending
from game.client.dungeon.expedition import Expedition, delve_of
from game.client.dungeon.play.scene import DelveScene
from game.client.dungeon.play.session import DelveTable
from game.client.ui.dialog import Dialog
from rules.core.errors import RingsideError
from rules.core.table import Table
from rules.dungeon.delve import Delve
from rules.dungeon.party import survivors
from rules.dungeon.setup import Setup

if TYPE_CHECKING:
    from game.client.app import App


class Outing(DelveScene):
    def __init__(self, app: "App", edition: Edition, expedition: Expedition) -> None:
        super().__init__(app, expedition.table, expedition.keep, self.come_home)
        self.edition, self.expedition = edition, expedition

    def at_risk(self) -> str:
        return self.expedition.at_risk()

    def come_home(self) -> None:
        self.expedition.at_risk()  # the ending is on the disk before the party is
        self.app.replace(Aftermath(self.app, self.edition, self.expedition))


class Aftermath(Ending):
    """The ending, and the ways on from it. The finished save stays until the party is safe."""

    def __init__(self, app: "App", edition: Edition, expedition: Expedition) -> None:
        super().__init__(app, expedition.table)
        self._edition, self._expedition = edition, expedition
        self._survived = bool(survivors(self.here))
        self.company: Company | None = None
        self._safe = False
        self._keep_party()
        again = [("Play again", self._play_again)]
        if self._survived:
            onward = "To town!" if edition.town else "Next adventure"
            self.ways_on = [(onward, self._go_on), *again]
        else:
            self.ways_on = [("Try again", self._play_again), ("New adventure", self._go_on)]

    def _keep_party(self) -> bool:
        if not self._safe:
            try:
                trip = self._expedition
                self.company = homecoming(trip.path, trip.table, self.app.notices.add)
            except RingsideError as error:
                self.note = "The party could not be saved."
                self.app.notices.add(f"{self.note} {error}")
                return False
            self._safe = True
            self._expedition.clear_away()
            if self.company:
                how = "is saved" if self._survived else "is kept as it was before setting out"
                self.note = f"{self.company.party.name} {how}."
        return True

    def at_risk(self) -> str:
        if self._keep_party() or not self._expedition.at_risk():
            return ""
        return "The party could not be saved, so leaving loses it."

    def _go_on(self) -> None:
        from game.client.dungeon.muster import Muster  # which leads back here, through a delve

        if not self._keep_party():
            self.app.push(Dialog(self.app, "Not saved", "The party must be saved to go on."))
            return
        muster = Muster(self.app, self._edition)
        muster.lead(self.company)
        muster.terms.follow(self._expedition.table)
        self.app.replace(muster)
        if self._survived and self._edition.town:
            muster.visit_town()

    def _play_again(self) -> None:
        """With the heroes as they were. Those who came home are a party of their own."""
        table, company = self._expedition.table, None if self._survived else self.company
        set_out(self.app, self._edition, delve_of(table).setup, table.real_dice, company)


def set_out(
    app: "App", edition: Edition, setup: Setup[Any], real_dice: bool, company: Company | None
) -> None:
    """In place of the top scene."""
    table: DelveTable = Table.begin(Delve(setup), next(app.match_seeds))
    table.real_dice = real_dice
    expedition = Expedition.begin(app, table)
    if company:
        try:
            company.change(away=expedition.path.stem)
        except RingsideError as error:
            app.notices.add(f"The party was not saved. {error}")
    expedition.keep()
    app.replace(Outing(app, edition, expedition))


def resume(app: "App", edition: Edition, path: Path) -> Outing:
    return Outing(app, edition, Expedition.resume(app, edition.rules, path))
