import pygame

from game.client.sharing import share
from rules.dungeon.adventure_file.library import saved_adventures
from rules.games import DUNGEON_GAMES
from tests.game.client.sharing.post import carry_out, drop
from tests.rules.dungeon.builders import adventure_of
from tests.rules.dungeon.importing.made_up_maps import socks


def test_a_dropped_map_joins_the_game_that_is_chosen(user, tmp_path):
    (path := tmp_path / "socks.json").write_text(socks(), "utf-8")
    user.send(pygame.DROPFILE, file=str(path))
    user.app.advance(0)
    carry_out(user, lambda: user.click("Polyhedragon"))
    assert "Cellar of Socks" in user.words()
    [adventure], _ = saved_adventures(DUNGEON_GAMES["polyhedragon"])
    assert adventure.name == "Cellar of Socks"


def test_a_dropped_map_of_another_sort_is_named(user, tmp_path):
    (path := tmp_path / "cave.dd2vtt").write_text('{"line_of_sight": []}', "utf-8")
    drop(user, path)
    assert "Universal VTT" in user.words()


def test_a_shared_adventure_can_go_to_a_virtual_tabletop(user, home):
    carry_out(user, lambda: share(user.app, "heroes", adventure_of(DUNGEON_GAMES["heroes"])))
    carry_out(user, lambda: user.click("export"))
    assert len(list(home.rglob("*.dd2vtt"))) == 1
