"""Playing something that is being made. Nothing is saved, and it ends back where it began."""

from typing import Any

from game.client.dungeon.ending import Ending
from game.client.dungeon.play.scene import DelveScene
from game.client.dungeon.play.session import DelveSession
from game.client.dungeon.setup.options import Terms
from game.client.dungeon.setup.roster import Roster
from game.client.ui.widgets.buttons import Widget
from game.client.window.app import App
from game.client.window.settings import LastSetup
from rules.core.session import Session
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.play.delve import Delve
from rules.dungeon.play.setup import Setup
from rules.games import DUNGEON_GAMES


def try_out(app: App, game: str, adventure: Adventure, kinds: Kinds, way_out: str = "Back") -> None:
    """Over the top scene, with the user's usual heroes and options. Raises RingsideError."""
    rules, usual = DUNGEON_GAMES[game], app.settings.musters.get(game, LastSetup())
    roster, options = Roster(rules, kinds), Terms(app, rules, usual).options
    roster.start_afresh(usual)
    if rules.party_objection(roster.party(), options):
        roster.start_afresh(LastSetup())
    app.push(TryOut(app, Setup(rules, adventure, roster.party(), kinds, options), way_out))


class TryOut(DelveScene):
    saved_note = "This is only a try, so it is not saved."

    def __init__(self, app: App, setup: Setup[Any], way_out: str) -> None:
        session: DelveSession = Session.begin(Delve(setup), next(app.match_seeds))
        super().__init__(app, session, lambda: app.replace(TriedOut(self)))
        self.way_out = way_out

    def leave(self) -> None:
        self.app.pop(len(self.app.scenes) - self.app.scenes.index(self))


class TriedOut(Ending):
    def __init__(self, tried: TryOut) -> None:
        super().__init__(tried.app, tried.session)

        def again() -> None:
            self.app.replace(TryOut(self.app, tried.session.game.setup, tried.way_out))

        self.ways_on = [(tried.way_out, self.back), ("Play again", again)]

    def widgets(self) -> list[Widget]:
        return [widget for widget in super().widgets() if widget.id != "Home"]
