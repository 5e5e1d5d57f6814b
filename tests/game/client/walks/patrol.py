from tests.game.client.dungeon.adventures import clicks, open_setup


def maker(user):
    clicks(user, "Monster Patrol", "Make a hero")
    yield "name"
    clicks(user, "any-name", "race-dwarf", "Next")
    yield "looks"
    clicks(user, "part-hat", "hat-wizard")
    yield "hats"
    user.click("Next")
    yield "talents"
    clicks(user, "step-5", "Done!")
    yield "refused"
    clicks(user, "Axe", "Hard spells", "Fireball spell")
    yield "skills"
    clicks(user, "Next", "Rope", "Torch", "Salve")
    yield "stuff"
    user.click("Something else")
    yield "something-else"
    user.click("cancel")
    user.click("Done!")
    user.app.go_home()
    clicks(user, "Make a hero", "open", "pick")
    yield "changing"


def town(user):
    open_setup(user, "patrol")
    sheet = user.scene.roster.going[0].piece.sheet
    sheet.coins, sheet.health = 167, 9
    user.click("Town")
    yield "inn"
    clicks(user, "Stay at the inn", "Shop", "Rope")
    yield "shop"
    user.click("Training")
    yield "training"
    user.click("Share")
    yield "share"
