from rules.games import DUNGEON_GAMES


def shelf(user):
    yield "mayhem"
    for name, rules in DUNGEON_GAMES.items():
        user.click(rules.title)
        yield name


def settings(user):
    user.click("Settings")
    yield "sheet"
