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
from tests.rules.dungeon.builders import FIRST_DOOR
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


def test_a_click_looks_at_idle_furniture_and_talks_to_an_ally(user):
    story = """
kinds = [{ name = "Clerk", talk = 7 }]
rooms.1.things = [
    { kind = "Clerk", waits = true },
    { kind = "Cauldron", can = [], flavor = "Soup." },
    { kind = "Suitcase", can = [], says = "A label." },
]
talks = [{ who = "Clerk", says = "Yes?", replies = [{ text = "Bye.", then.end = "Home" }] }]
events = [{ when = "begins", then = { turn = "Clerk", to = "ally" } }]
"""
    adventures_folder("heroquest").mkdir(parents=True)
    (adventures_folder("heroquest") / "test.toml").write_text(f'game = "heroquest"\n{HEAD}{story}')
    open_setup(user, "heroquest")
    pick_errand(user)
    clicks(user, "Set out!")
    enter_until(user, "Choosing")
    spots = {p.name: Spot(p.id, p.at) for p in user.scene.view.world_view.pieces()}
    assert user.scene.mode.move_at(spots["Suitcase"]).title == "Take a look"
    user.scene.mode.click(spots["Cauldron"])
    assert "Soup." in user.words()
    assert mode(user) == "Offering"
    user.scene.mode.back()
    user.scene.mode.click(spots["Clerk"])
    settle(user)
    assert mode(user) == "Conversing"


def test_an_idea_beyond_a_foe_warns_of_it_and_is_not_counted_while_out_of_reach():
    story = """
kinds = [{ name = "Clerk", talk = 7 }]
rooms.2.things = [{ kind = "Clerk", at = [13, 3] }, { kind = "Cauldron", at = [16, 2] }]
rooms.2.ideas = [{ text = "Stir", at = "Cauldron", then.end = "Home" }]
"""
    sitting = set_out(DUNGEON_GAMES["heroquest"], story).walk(FIRST_DOOR)
    moves = Moves(sitting.game, sitting.state)
    (idea,) = moves.ideas(hero := moves.world_view.walker())
    assert "Clerk is in the way" in idea.warning
    assert moves.count_ideas(hero) == 1
    moves = Moves(sitting.game, sitting.act(idea.action).state)
    assert (len(moves.ideas(hero)), moves.count_ideas(hero)) == (1, 0)
