from game.client.dungeon.try_out import try_out
from rules.core.storage.folders import data_folder
from rules.dungeon.bots.trials import arena
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Thing
from rules.games import DUNGEON_GAMES


def test_a_try_saves_nothing_and_its_menu_leads_back_to_where_it_began(user):
    user.click("Play")
    below, kinds = user.scene, library.shipped(DUNGEON_GAMES["patrol"])
    try_out(user.app, "patrol", arena("patrol", (Thing("Rat"),), ()), kinds, "Back to work")
    user.keys("return")
    user.click("Menu")
    assert "not saved" in user.words()
    user.click("Back to work")
    user.app.save_queue.finish()
    assert user.scene is below
    assert [*data_folder().glob("saves/*"), *data_folder().glob("parties/*")] == []
