"""Trying out a monster or an adventure that is being made. Nothing is saved."""

from typing import Any

from msgspec.structs import replace

from game.client.dungeon.ending import EndingScene
from game.client.dungeon.play.scene import DelveScene
from game.client.dungeon.play.session import DelveSession
from game.client.dungeon.setup.options import PlayOptions
from game.client.dungeon.setup.roster import Roster
from game.client.window.app import App
from game.client.window.settings import LastSetup
from rules.core.session import Session
from rules.dungeon.bots.trials import arena
from rules.dungeon.delve.game import Delve
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.play.setup import Setup
from rules.games import DUNGEON_GAMES


def try_out(
    app: App, game: str, adventure: Adventure, kinds: Kinds, leave_label: str = "Back"
) -> None:
    """Play over the top scene, with the heroes and options last used. Raises RingsideError."""
    rules, usual = DUNGEON_GAMES[game], app.settings.musters.get(game, LastSetup())
    roster, options = Roster(rules, kinds), PlayOptions(app, rules, usual).switched_on
    roster.start_afresh(usual)
    if rules.party_objection(roster.party(), options):
        roster.start_afresh(LastSetup())
    app.push(TryOut(app, Setup(rules, adventure, roster.party(), kinds, options), leave_label))


def fight_in_arena(
    app: App, game: str, monster: Kind, kinds: Kinds, leave_label: str = "Back"
) -> None:
    """The monster need not be saved. Raises RingsideError."""
    fight = arena(game, (Thing(monster.name),), (monster,))
    intro = f"{monster.name} awaits. {monster.flavor}".strip()
    fight = replace(fight, intro=intro, victory=f"{monster.name} is beaten!")
    try_out(app, game, fight, kinds, leave_label)


class TryOut(DelveScene):
    saved_note = "This is only a try, so it is not saved."

    def __init__(self, app: App, setup: Setup[Any], leave_label: str) -> None:
        session: DelveSession = Session.begin(Delve(setup), next(app.match_seeds))
        super().__init__(app, session, self._show_ending)
        self.leave_label = leave_label

    def _show_ending(self) -> None:
        ending = EndingScene(self.app, self.session, way_home=False)
        ending.next_steps = [(self.leave_label, ending.back), ("Play again", self._play_again)]
        self.app.replace(ending)

    def _play_again(self) -> None:
        self.app.replace(TryOut(self.app, self.session.game.setup, self.leave_label))
