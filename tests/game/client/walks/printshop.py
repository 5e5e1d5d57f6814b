from game.client.printshop.scene import PrintShop
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.games import DUNGEON_GAMES
from tests.game.client.user import ManualWorker


def counters(user):
    user.app.push(PrintShop(user.app, "mayhem"))
    user.click("Backs")
    user.click("Both sides, flipping on the long edge")
    yield "cards"
    _quote(user)
    yield "plastic"
    user.click("Choose: Figures")
    yield "figures"
    user.click("Choose: Printer")
    yield "printer"
    user.click("Choose: Colours")
    user.click("Print in")
    user.click("My spools")
    user.scene.worker.finish()
    yield "colours"


def adventure(user):
    given = shipped_adventures(DUNGEON_GAMES["patrol"])[0]
    user.app.push(PrintShop(user.app, "patrol", given))
    yield "paper"
    user.click("Hero sheets")
    yield "sheets"
    _quote(user)
    yield "plastic"


def _quote(user):
    user.scene.worker.cancel()
    user.scene.worker = ManualWorker()  # a real one would go on to build the set, for its picture
    user.click("3D printing")
    user.scene.worker.finish()
