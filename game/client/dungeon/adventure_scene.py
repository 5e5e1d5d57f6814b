"""The way through a saved adventure: setup, play, the ending, and setup again."""

from functools import partial
from pathlib import Path
from typing import Any

from game.client.dialogs.dialog import Dialog
from game.client.dungeon.ending import EndingScene
from game.client.dungeon.extras import DungeonExtras
from game.client.dungeon.play.scene import DelveScene
from game.client.dungeon.play.session import DelveSession, adventure_files
from game.client.dungeon.saved_party import SavedParty, save_survivors
from game.client.dungeon.setup.scene import PartySetup
from game.client.saves.autosave import Autosave
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.core.session import Session
from rules.dungeon.delve.game import Delve
from rules.dungeon.play.setup import Setup
from rules.dungeon.saves.endings import found_in, note_found
from rules.dungeon.saves.party import survivors
from rules.dungeon.saves.storage import DungeonStorage


class AdventureScene(DelveScene):
    """The play screen, for an adventure that is saved as it goes."""

    def __init__(
        self, app: App, extras: DungeonExtras, session: DelveSession, autosave: Autosave
    ) -> None:
        super().__init__(app, session, self._show_ending)
        self.extras, self.autosave = extras, autosave

    def found_endings(self) -> set[str]:
        try:
            note_found(self.view.world_view)
            return found_in(self.view.setup.adventure)
        except RingsideError as error:
            self.app.notices.add(f"This ending is not counted. {error}")
            return super().found_endings()

    def _show_ending(self) -> None:
        self.at_risk()  # waits for the save, which must be written before the party is
        self.app.replace(AdventureEnding(self.app, self.extras, self.session, self.autosave))


class AdventureEnding(EndingScene):
    """The ending of a saved adventure. Its save is deleted only once the party is saved."""

    def __init__(
        self, app: App, extras: DungeonExtras, session: DelveSession, autosave: Autosave
    ) -> None:
        super().__init__(app, session)
        self._extras, self._session, self._autosave = extras, session, autosave
        self._survived = bool(survivors(self.world_view))
        self._party: SavedParty | None = None
        self._party_saved = False
        self._save_party()
        if self._survived:
            onward = "To town!" if extras.town else "Next adventure"
            self.next_steps = [(onward, self._go_on), ("Play again", self._play_again)]
        else:
            self.next_steps = [("Try again", self._play_again), ("New adventure", self._go_on)]

    def _save_party(self) -> bool:
        if not self._party_saved:
            try:
                self._party = save_survivors(
                    self._autosave.place, self._session, self.app.notices.add
                )
            except RingsideError as error:
                self.note = "The party could not be saved."
                self.app.notices.add(f"{self.note} {error}")
                return False
            self._party_saved = True
            self._autosave.delete()
            self._autosave.at_risk()  # waits for the disk
            if self._party:
                how = "is saved" if self._survived else "is kept as it was before setting out"
                self.note = f"{self._party.party.name} {how}."
        return True

    def at_risk(self) -> str:
        if self._save_party() or not self._autosave.at_risk():
            return ""
        return "The party could not be saved, so leaving loses it."

    def _go_on(self) -> None:
        if not self._save_party():
            self.app.push(Dialog(self.app, "Not saved", "The party must be saved to go on."))
            return
        setup = new_party_setup(self.app, self._extras)
        setup.use_party(self._party)
        setup.options.copy_from(self._session.game.setup, self._session.real_dice)
        self.app.replace(setup)
        if self._survived and self._extras.town:
            setup.visit_town()

    def _play_again(self) -> None:
        """Replay with the heroes as they set out. Any survivors stay saved as a separate party."""
        session, party = self._session, None if self._survived else self._party
        set_out(self.app, self._extras, session.game.setup, session.real_dice, party)


def new_party_setup(app: App, extras: DungeonExtras) -> PartySetup:
    return PartySetup(app, extras, partial(set_out, app, extras), partial(resume, app, extras))


def set_out(
    app: App,
    extras: DungeonExtras,
    setup: Setup[Any],
    real_dice: bool,
    party: SavedParty | None,
) -> None:
    """Start an adventure and its save, in place of the top scene."""
    session: DelveSession = Session.begin(Delve(setup), next(app.match_seeds))
    session.real_dice = real_dice
    autosave = Autosave(app, adventure_files(setup.rules))
    autosave.attach(session, DungeonStorage(setup.rules))
    if party:
        try:
            party.change(away=autosave.place.stem)
        except RingsideError as error:
            app.notices.add(f"The party was not saved. {error}")
    session.save()
    app.replace(AdventureScene(app, extras, session, autosave))


def resume(app: App, extras: DungeonExtras, path: Path) -> AdventureScene:
    autosave = Autosave(app, adventure_files(extras.rules), path)
    return AdventureScene(
        app, extras, autosave.read_session(DungeonStorage(extras.rules)), autosave
    )
