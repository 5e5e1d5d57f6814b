from game.client.bestiary import Bestiary
from rules.core.storage.files import write_file
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import Kind
from rules.games import DUNGEON_GAMES


def mayhem(user):
    user.click("Bestiary")
    yield "monsters"
    user.click("Rules")
    yield "rules"


def dungeons(user):
    rules = DUNGEON_GAMES["heroes"]
    own = Kind("Yodelling Troll", flavor="You hear it first.", look={"like": "troll"})
    write_file(library.DungeonLibrary(rules).saved_path(own), library.kind_toml(own, rules))
    user.app.push(Bestiary(user.app, "heroes"))
    yield "own"
    for game, group in (("patrol", "Spells"), ("polyhedragon", "Tools"), ("heroquest", "Heroes")):
        user.click(DUNGEON_GAMES[game].title)
        user.click(group)
        yield f"{game}-{group.lower()}"
