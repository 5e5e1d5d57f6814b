"""Rugs, levers, and what the party only remembers."""

import pytest

from game.client.dungeon.board.figures.state import Figures
from game.client.dungeon.play.moves import Moves
from game.client.dungeon.play.usual_move import usual_move
from game.client.dungeon.play.view import Spot
from rules.core.storage.saves import read_save, save_json
from rules.dungeon.adventure_file.library import adventures_folder
from rules.games import DUNGEON_GAMES, GAMES
from tests.game.client.dungeon.adventures import clicks, open_setup, pick_errand, play_out
from tests.game.client.dungeon.play.test_story import enter_until, mode, settle
from tests.rules.dungeon.story.stories import HEAD, set_out

PATROL = DUNGEON_GAMES["patrol"]
LEVERS = """
rooms.1.things = [{ kind = "Big Rug" }, { kind = "Lever", name = "Dud" }]
rooms.2.things = [{ kind = "Lever" }]
events = [
    { when.used = "Dud", then.tell = "Clunk.", repeats = true },
    { when.used = "Lever", then.open = 3 },
    { when.entered = 3, then.end = "Home" },
]
"""


def reloaded(table, path):
    storage = GAMES["patrol"].storage
    path.write_bytes(save_json(table, storage))
    return read_save(path, storage)


def test_a_click_on_a_rug_walks_and_one_bot_gets_past_the_levers(user):
    adventures_folder("patrol").mkdir(parents=True)
    (adventures_folder("patrol") / "test.toml").write_text(f'game = "patrol"\n{HEAD}{LEVERS}')
    open_setup(user, "patrol")
    pick_errand(user)
    clicks(user, "Set out!")
    enter_until(user, "Choosing")
    (rug,) = user.scene.view.world_view.named("Big Rug")
    user.scene.mode.click(Spot(rug.id, square := rug.squares[-1]))
    settle(user)
    assert (mode(user), user.scene.view.walker.at) == ("Choosing", square)
    assert user.widget("Things").enabled
    play_out(user)
    assert user.scene.session.state.world.story.ending == "Home"


@pytest.mark.parametrize("reloading", [False, True])
def test_the_yellow_button_finds_the_lever_and_picks_no_lock(reloading, tmp_path):
    table, titles = set_out(PATROL, LEVERS, heroes=3).table, []
    while not table.state.world.ending:
        assert len(titles) < 40, titles
        if table.game.roll(table.state):
            table.roll()
            continue
        moves = Moves(table.game, table.state)
        move = usual_move(moves, moves.world_view.walker())
        titles.append(move.title)
        table.act(move.action)
        table = reloaded(table, tmp_path / "save.json") if reloading else table
    assert table.state.world.story.ending == "Home"
    assert not [title for title in titles if "lock" in title]


def test_what_leaves_out_of_sight_stays_on_the_map_until_the_party_looks(tmp_path):
    text = """
    rooms.1.things = [{ kind = "Statue", at = [6, 2] }]
    events = { when.entered = 3, then.leave = "Statue" }
    """
    sitting = set_out(PATROL, text, HEAD.replace("L", "+"))

    def drawn(all_seeing=False):
        table, figures = reloaded(sitting.table, tmp_path / "save.json"), Figures(mapless=False)
        figures.show(table.game.world_view(table.game.view(table.state, 0)), all_seeing)
        return sitting["Statue"].id in figures.by_id

    sitting.walk((6, 3)).walk((16, 3)).walk((18, 1))
    assert (bool(sitting["Statue"].gone), drawn(), drawn(all_seeing=True)) == (True, True, False)
    sitting.walk((3, 3))
    assert not drawn()
