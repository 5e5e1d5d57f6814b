from game.client.dialogs.progress import ProgressDialog
from rules.games import DUNGEON_GAMES


def shelf(user):
    yield "mayhem"
    for name, rules in DUNGEON_GAMES.items():
        user.click(rules.title)
        yield name


def settings(user):
    user.click("Settings")
    yield "sheet"
    for name in ("volume-off", "reset-tips"):
        user.click(name)
    yield "quiet"


def typing(user):
    user.click("Play")
    field = user.widget("seat-1-name")
    user.click(field.keys_corner(False).center)
    for key in ("Z", "o", "áñø", "ë"):
        user.click(key)
    yield "keyboard"
    user.click("Done")
    user.click("seat-2-name")
    user.type("Bob")
    yield "caret"


def with_a_save(user):
    user.match()
    user.app.go_home()
    user.keys("tab")
    yield "continue"


def a_long_job(user):
    user.app.push(ProgressDialog(user.app, "Making it", cancel=list))
    user.scene.progress = "Shaping the ring", 2, 5
    yield "waiting"
