from game.client.dungeon.ending import EndingScene
from tests.game.client.dungeon.adventures import play_out, start_errand


def test_every_row_of_a_long_tally_can_be_seen(user):
    start_errand(user)
    play_out(user)
    table, deeds = user.scene.session, [f"Deed {letter}" for letter in "ABCDEFGHIJKLMNOPQ"]
    for piece in table.state.world.pieces.values():
        piece.tally = dict.fromkeys(deeds, 2)
    user.app.replace(ending := EndingScene(user.app, table))
    ending.next_steps = [("On", list), ("Again", list)]
    user.frame(1)
    pages = []
    for _ in range(3):
        pages.append([deed for deed in deeds if deed in user.words()])
        user.click("More deeds")
    assert pages == [deeds[:6], deeds[6:12], deeds[12:]]
