"""The Lab, for the dungeon games."""

import json
import random

import pytest
from typer.testing import CliRunner

from cad.figures.dungeon import look_of
from game.cli.commands import app as commands
from game.client.pictures.card_jobs import any_card
from game.games import TOOLS
from rules.core.errors import RingsideError
from rules.core.storage.files import write_file
from rules.dungeon.bots.danger import MATCHUPS, Score
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import Kind, of_role
from rules.games import DUNGEON_GAMES
from tests.game.client.lab.lab_user import LabUser, toggle_option

PATROL = DUNGEON_GAMES["patrol"]


@pytest.fixture
def lab(headless):
    users = []

    def enter(game, monster=None):
        users.append(user := LabUser(game))
        if monster:
            user.start_from(monster)
        user.click("Traits")
        return user

    yield enter
    for user in users:
        user.app.close()


def own(game):
    return {
        kind.name: kind for kind in library.DungeonLibrary(DUNGEON_GAMES[game]).saved().monsters
    }


def test_a_copy_of_the_goblin_is_rebuilt_by_clicking_and_is_at_once_in_the_game(lab):
    user = lab("patrol", "Goblin")
    user.clicks(
        "trait-health-plus",
        "trait-health-right",
        "trait-warrior-plus",
        "Attacks",
        "trait-weapons-1-minus",
    )
    user.clicks("trait-weapons", "Make one up")
    user.pause(0)
    user.type("Rubber Chicken")
    user.keys("return")
    user.clicks("Done", "Ways", "trait-powers")
    toggle_option(user, "flies")
    user.clicks("Done", "trait-asleep-yes")
    user.clicks("Name & haunts", "Anywhere", "Ice", "Save", "Yes")
    kind = library.all_kinds(PATROL)[0]["Goblin 2"]
    assert kind.haunts == ("ice",)
    assert kind.traits == library.shipped(PATROL)["Goblin"].traits | {
        "health": 8 + 1 + 5,
        "warrior": "d8",
        "weapons": ["axe d6", "rubber chicken d6"],
        "powers": ["flies"],
        "asleep": True,
    }
    listed = CliRunner().invoke(commands, ["monster", "list", "--game", "patrol", "--json"])
    assert "Goblin 2" in [each["name"] for each in json.loads(listed.stdout)]


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_writing_a_look_out_in_full_keeps_the_figure_and_its_size(game):
    for kind in [*of_role(library.shipped(DUNGEON_GAMES[game]), "monster"), Kind("Cave Troll")]:
        full = TOOLS[game].with_full_look(kind)
        before, after = look_of(kind.name, kind.look), look_of("Bo", full.look)
        assert (after.words(), after.size) == (before.words(), before.size)


def test_a_thing_that_bars_the_way_can_be_dyed_or_given_a_body(lab):
    user = lab("heroquest", "Rockfall")
    user.click("Body")
    assert not user.widget("shelf-dress").enabled
    user.wear("colour", "pink")
    assert look_of("", user.monster.look).prop
    user.wear("body", "golem")
    assert look_of("", user.monster.look)["body"] == "golem"


def test_the_games_limits_are_put_in_words_and_change_nothing(lab):
    user = lab("heroquest", "Toll Troll")
    user.click("trait-approaches")
    toggle_option(user, "climb")
    before = user.monster
    toggle_option(user, "craft")
    assert "5 at most" in user.words()
    user.clicks("Done", "Talk")
    user.click("trait-against")
    user.type("K")
    user.widget("trait-against").change("Keen Nose")
    user.keys("return")
    user.point((5, 5))
    assert "That is not allowed" in user.words()
    user.click("Undo")
    assert user.monster == before


def test_the_meter_counts_only_the_present_monster_and_remembers_the_last(lab):
    user = lab("heroes", "Big Boss")
    for bout in MATCHUPS:
        assert "Trying it out" in user.words()
        user.pause()
        user.solver.answer(Score(bout, 20, 4, 0.8))
    user.clicks("Name & haunts", "any-name", "Traits")
    assert "Deadly" in user.words()
    user.click("trait-skill-minus")
    user.pause()
    user.click("trait-skill-minus")
    user.solver.answer(Score(MATCHUPS[0], 20, 5, 0.7))
    assert user.lab.meter.results == {}
    user.pause()
    user.solver.fail("no dice")
    assert "no dice" in user.words()
    user.clicks("Undo", "Undo")
    assert "Deadly" in user.words()


def test_the_meters_own_jobs_play_real_fights(lab):
    user = lab("heroes", "Big Boss")
    user.pause()
    user.solver.finish()
    assert user.lab.meter.results[0].won < 10  # a d6 against a d20
    user.click("meter")
    user.solver.finish()
    assert "It rolls a d20" in user.words()


def test_a_monster_never_takes_the_name_of_the_users_own_treasure(lab):
    user, gem = lab("heroes"), Kind("Gem", "treasure", traits={"coins": 3})
    rules = DUNGEON_GAMES["heroes"]
    write_file(library.DungeonLibrary(rules).saved_path(gem), library.kind_toml(gem, rules))
    user.click("Name & haunts")
    user.write("name", "Gem")
    user.clicks("Save", "Yes")
    assert {name: kind.role for name, kind in own("heroes").items()} == {
        "Gem": "treasure",
        "Gem 2": "monster",
    }


def test_unsaved_work_outlives_a_fight_and_the_window(lab):
    user = lab("polyhedragon")
    user.click("trait-boss-yes")
    monster = user.monster
    user.click("Fight!")
    assert monster.name in [piece.kind for piece in user.state.world.pieces.values()]
    user.reopen()
    assert (user.monster, own("polyhedragon")) == (monster, {})


def test_a_card_that_cannot_be_printed_says_why():
    with pytest.raises(RingsideError, match=r"^name: the card's font has no"):
        any_card(Kind("怪"), None, 100, "heroes")


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_random_presses_always_leave_a_monster_that_saves_and_opens(lab, game):
    user, chance, rules = lab(game), random.Random(2), DUNGEON_GAMES[game]
    avoided = ("back", "fight", "export", "open", "meter", "roll", "style", "make-up")
    avoided += ("new", "share", "take-to", "draw-body", "describe-body")
    for _ in range(160):
        user.click(chance.choice([w.id for w in user.scene.widgets() if w.id not in avoided]))
        user.scene.tick(0)
        assert library.kind_from(library.kind_data(user.monster), rules) == user.monster
        look_of(user.monster.name, user.monster.look)
    assert len(user.doc.history.past) > 5
