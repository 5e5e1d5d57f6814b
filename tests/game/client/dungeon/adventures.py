"""Short adventures, and ways through the screens round them."""

from pathlib import Path

from rules.core.dice import Rolled
from rules.dungeon.adventure_file.library import adventures_folder
from rules.dungeon.bots.bot import Bot
from rules.dungeon.saves.party import saved_parties
from rules.games import DUNGEON_GAMES

ERRAND = '''
game = "{game}"
name = "The Errand"
victory = "Home in time for tea."
goal = {{ defeat = "Pest" }}
map = """
##########
#1..#2...#
#.<.+....#
#...#....#
#...#....#
##########
"""

[rooms.2]
things = [{{ name = "Pest", {pest} }}]
'''
PESTS = {
    "heroes": 'kind = "Lizard Man", skill = 1',
    "polyhedragon": 'kind = "Rats"',
    "patrol": 'kind = "Rat", coins = 60',
}


def write_errand(game, pest=None):
    adventures_folder(game).mkdir(parents=True, exist_ok=True)
    text = ERRAND.format(game=game, pest=pest or PESTS[game])
    (adventures_folder(game) / "errand.toml").write_text(text)


def clicks(user, *names):
    for name in names:
        user.click(name)


def open_setup(user, game="heroes"):
    user.app.go_home()
    user.click(DUNGEON_GAMES[game].title)
    user.click("New adventure" if user.scene.saved else "Play")


def pick_errand(user):
    last = len(user.scene.destination.stories)
    clicks(user, "A story", "other-stories", f"Pick {last}")


def start_errand(user, game="heroes", pest=None):
    write_errand(game, pest)
    open_setup(user, game)
    pick_errand(user)
    user.click("Set out!")


def start_story(user, game="patrol", *terms):
    """The Cook’s Bell has a little of everything that a story can have."""
    adventures_folder(game).mkdir(parents=True, exist_ok=True)
    text = Path(__file__).with_name("story.toml").read_text(encoding="utf-8")
    (adventures_folder(game) / "story.toml").write_text(
        f'game = "{game}"\n{text}', encoding="utf-8"
    )
    open_setup(user, game)
    pick_errand(user)
    clicks(user, *terms, "Set out!")


def play_out(user, lucky=True):
    """Bots play to the ending on the map. Lucky heroes roll their best and monsters their worst."""
    table = user.scene.session
    game, bot = table.game, Bot(table.game)
    while (seat := game.actor(table.state)) is not None:
        if roll := game.roll(table.state):
            best = lucky == (seat != game.setup.referee_seat)
            table.act(Rolled(roll.sides if best else 1))
        else:
            table.act(bot.decide(game.view(table.state, seat)))
    user.scene.session.save()


def see_ending(user, lucky=True):
    play_out(user, lucky)
    user.scene.finish()
    user.frame(1)


def setup_of(user):
    return user.scene.session.game.setup


def names(heroes):
    return [hero.name for hero in heroes]


def parties(game="heroes"):
    found, faults = saved_parties(DUNGEON_GAMES[game])
    assert not faults
    return list(found.values())
