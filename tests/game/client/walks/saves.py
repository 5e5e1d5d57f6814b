from msgspec.structs import replace

from game.client import rescue
from game.client.dungeon.play.session import adventure_files
from game.client.heroquest.campaign import Campaign
from game.client.mayhem.session import MATCH_FILES
from game.client.mayhem.tournament.saved import SavedTournament
from rules.core.dice import Rolled
from rules.core.session import Session
from rules.core.storage.saves import read_save
from rules.dungeon.saves.storage import DungeonStorage
from rules.games import DUNGEON_GAMES
from rules.mayhem import deck
from rules.mayhem.match import Mayhem
from rules.mayhem.state import Entrant
from rules.mayhem.storage import STORAGE
from rules.mayhem.tournament import Contestant, Tournament
from tests.game.client.saves.scenarios import save_new
from tests.samples import SAMPLES


def _fill_the_shelf(app):
    campaign = Campaign(app)
    campaign.set_cast(replace(campaign.cast, day=3))
    for game in ("heroquest", "patrol", "polyhedragon", "heroes"):
        rules = DUNGEON_GAMES[game]
        storage = DungeonStorage(rules)
        session = read_save(SAMPLES / f"{game}-save-1.json", storage)
        save_new(app, adventure_files(rules), session, storage)
    entrants = list(map(Entrant, ("Ann", "Bob", "Cy"), deck.shipped()))
    SavedTournament.begin(app, Tournament(tuple(Contestant(each, None) for each in entrants)))
    table = Session.begin(Mayhem(entrants[:2]), 1)
    for action in ("a1 east", "c3 west", Rolled(6), Rolled(1), "forward"):
        table.act(table.game.read_action(action) if isinstance(action, str) else action)
    save_new(app, MATCH_FILES, table, STORAGE)
    app.go_home()


def _develop(user):
    user.scene.tick(0)
    while user.scene.moving:
        user.scene.tick(0)


def saved_games(user):
    _fill_the_shelf(user.app)
    user.click("Saved games")
    _develop(user)
    yield "list"
    user.click("Rename 1")
    user.frame()
    user.type("The big rematch")
    yield "rename"
    user.keys("return")
    user.click("Delete 2")
    yield "delete"
    user.click("Keep it")
    user.click("More")
    _develop(user)
    yield "more"


def apology(user):
    rescue.recover(user.app, ZeroDivisionError("on the tour"))
    yield "safe"
    user.keys("return")
    user.scene.at_risk = lambda: "This match could not be saved, so leaving loses it."
    rescue.recover(user.app, ZeroDivisionError("on the tour"))
    del user.app.scenes[0].at_risk
    yield "at-risk"
