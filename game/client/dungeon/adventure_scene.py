"""From setting out to the ending: the screens that an adventure passes through."""

from pathlib import Path
from typing import Any

from game.client.dialogs.dialog import Dialog
from game.client.dungeon.ending import Ending
from game.client.dungeon.extras import DungeonExtras
from game.client.dungeon.play.scene import DelveScene
from game.client.dungeon.play.session import DelveSession, adventure_files
from game.client.dungeon.saved_party import SavedParty, homecoming
from game.client.saves.autosave import Autosave
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.core.session import Session
from rules.dungeon.play.delve import Delve
from rules.dungeon.play.setup import Setup
from rules.dungeon.saves.party import survivors
from rules.dungeon.saves.storage import DungeonStorage


class AdventureScene(DelveScene):
    def __init__(
        self, app: App, extras: DungeonExtras, session: DelveSession, autosave: Autosave
    ) -> None:
        super().__init__(app, session, self.come_home)
        self.extras, self.autosave = extras, autosave

    def come_home(self) -> None:
        self.at_risk()  # the ending is on the disk before the party is
        self.app.replace(Aftermath(self.app, self.extras, self.session, self.autosave))


class Aftermath(Ending):
    """The ending, and the ways on from it. The finished save stays until the party is safe."""

    def __init__(
        self, app: App, extras: DungeonExtras, session: DelveSession, autosave: Autosave
    ) -> None:
        super().__init__(app, session)
        self._extras, self._session, self._autosave = extras, session, autosave
        self._survived = bool(survivors(self.world_view))
        self.company: SavedParty | None = None
        self._safe = False
        self._keep_party()
        again = [("Play again", self._play_again)]
        if self._survived:
            onward = "To town!" if extras.town else "Next adventure"
            self.ways_on = [(onward, self._go_on), *again]
        else:
            self.ways_on = [("Try again", self._play_again), ("New adventure", self._go_on)]

    def _keep_party(self) -> bool:
        if not self._safe:
            try:
                self.company = homecoming(self._autosave.place, self._session, self.app.notices.add)
            except RingsideError as error:
                self.note = "The party could not be saved."
                self.app.notices.add(f"{self.note} {error}")
                return False
            self._safe = True
            self._autosave.drop()
            self._autosave.at_risk()  # waits for the disk
            if self.company:
                how = "is saved" if self._survived else "is kept as it was before setting out"
                self.note = f"{self.company.party.name} {how}."
        return True

    def at_risk(self) -> str:
        if self._keep_party() or not self._autosave.at_risk():
            return ""
        return "The party could not be saved, so leaving loses it."

    def _go_on(self) -> None:
        from game.client.dungeon.setup.scene import PartySetup

        if not self._keep_party():
            self.app.push(Dialog(self.app, "Not saved", "The party must be saved to go on."))
            return
        muster = PartySetup(self.app, self._extras)
        muster.lead(self.company)
        muster.terms.follow(self._session)
        self.app.replace(muster)
        if self._survived and self._extras.town:
            muster.visit_town()

    def _play_again(self) -> None:
        """With the heroes as they were. Those who came home are a party of their own."""
        session, company = self._session, None if self._survived else self.company
        set_out(self.app, self._extras, session.game.setup, session.real_dice, company)


def set_out(
    app: App,
    extras: DungeonExtras,
    setup: Setup[Any],
    real_dice: bool,
    company: SavedParty | None,
) -> None:
    """In place of the top scene."""
    session: DelveSession = Session.begin(Delve(setup), next(app.match_seeds))
    session.real_dice = real_dice
    autosave = Autosave(app, adventure_files(setup.rules))
    autosave.attach(session, DungeonStorage(setup.rules))
    if company:
        try:
            company.change(away=autosave.place.stem)
        except RingsideError as error:
            app.notices.add(f"The party was not saved. {error}")
    session.save()
    app.replace(AdventureScene(app, extras, session, autosave))


def resume(app: App, extras: DungeonExtras, path: Path) -> AdventureScene:
    autosave = Autosave(app, adventure_files(extras.rules), path)
    return AdventureScene(
        app, extras, autosave.read_session(DungeonStorage(extras.rules)), autosave
    )
