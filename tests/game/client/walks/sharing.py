from dataclasses import replace

from game.client.sharing import share, take_to
from rules.core.storage.files import write_file
from rules.core.storage.folders import data_folder
from rules.dungeon.kind_files.library import shipped
from rules.games import DUNGEON_GAMES
from rules.mayhem.deck import LIBRARY
from tests.game.client.sharing.post import carry_out, drop


def _file(name, monster):
    folder = data_folder() / "downloads"
    write_file(folder / name, LIBRARY.toml(replace(monster, source=""), folder))
    return folder / name


def sending(user):
    carry_out(user, lambda: share(user.app, "mayhem", LIBRARY.shipped()[2]))
    yield "sent"


def receiving(user):
    gus, rival, *others = LIBRARY.shipped()[:6]
    drop(user, _file("gus.toml", replace(gus, name="Gus")))
    yield "arrived"
    user.keys("escape")
    write_file(song := data_folder() / "song.mp3", "la")
    files = [_file(f"{n}.toml", replace(each, name=f"Cousin {n}")) for n, each in enumerate(others)]
    clashes = [_file(f"gus-{n}.toml", replace(rival, name="Gus", health=n)) for n in (5, 6)]
    drop(user, *files, song, *clashes)
    yield "name-taken"
    user.click("for-all")
    user.click("Keep both")
    yield "several"


def taking(user):
    take_to(user.app, "patrol", shipped(DUNGEON_GAMES["patrol"])["Goblin King"])
    yield "where-to"
    carry_out(user, lambda: user.click("heroquest-hero"))
    yield "a-hero"
