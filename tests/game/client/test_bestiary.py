import pytest

from cards.deck.layout import lay_out_deck
from game.client.bestiary import Bestiary
from game.client.lab.browse.entries import YOURS, entries
from game.client.pictures.card_jobs import finished_card
from rules.core.storage.files import write_file
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import Kind
from rules.games import DUNGEON_GAMES, GAMES
from tests.game.client.lab.lab_user import QueuedWorker

HEROES = DUNGEON_GAMES["heroes"]
TROLL = Kind("Yodelling Troll", look={"like": "troll"})


def keep(kind):
    write_file(
        path := library.DungeonLibrary(HEROES).saved_path(kind), library.kind_toml(kind, HEROES)
    )
    return path


@pytest.mark.parametrize("game", GAMES)
def test_every_card_that_prints_can_be_reached_by_clicking(user, game):
    user.app.push(Bestiary(user.app, game))
    scene, seen = user.scene, set()
    for group in scene.groups:
        user.click(f"group-{group}")
        while scene.entry not in seen:
            for name in [each.id for each in scene.widgets() if each.id.startswith("card-")]:
                user.click(name)
                seen.add(scene.entry)
            scene.on_scroll(1)
    printed = {
        getattr(each, "name", "") or each.title
        for each in GAMES[game].library.shipped_cards().monsters
    }
    rules = [card.title for card in DUNGEON_GAMES[game].guide()] if game in DUNGEON_GAMES else []
    assert {entry.name for entry in seen} >= {*printed, *rules}


def test_a_guessed_encoding_is_told_and_leaves_nobody_out():
    path = keep(Kind("Zoë", traits={"skill": 3}))
    path.write_text(path.read_text("utf-8"), "cp1252")
    told = []
    assert [entry.name for entry in entries("heroes", told.append)[YOURS]] == ["Zoë"]
    assert [text.startswith(f"{path}: not UTF-8") for text in told] == [True]


@pytest.mark.parametrize("game", GAMES)
def test_each_group_has_real_cards(game):
    for first, *_ in entries(game, print).values():
        card = finished_card(first.subject, 50, game)
        assert card.size == (50, 70)
        assert len(set(card.rgba)) > 50


def test_the_card_follows_the_keys_and_runs_on(user):
    worker = QueuedWorker()
    user.app.new_worker = lambda: worker
    user.app.push(Bestiary(user.app, "mayhem"))
    user.keys("tab right")
    user.scene.tick(0)
    assert worker.work.args[0].name == "Boulder Bess"
    worker.fail("no ink")
    assert "No ink" in user.words()
    worker.cancel()
    user.click("Rules")
    user.scene.tick(0)
    worker.finish()
    user.scene.tick(0)
    user.click("next-card")
    user.scene.tick(0)
    assert worker.work.args[-1] == 1


def test_the_users_own_come_first_and_a_faulty_file_hides_no_other(user):
    keep(TROLL).with_name("bad.toml").write_text("name =")
    user.app.push(Bestiary(user.app, "heroes"))
    assert (
        [each.name for each in user.scene.groups[YOURS]] == [user.scene.entry.name] == [TROLL.name]
    )
    assert "bad.toml" in user.app.notices.told[-1]


def test_a_copy_made_in_the_lab_is_on_the_shelf_on_coming_back(user):
    user.app.push(Bestiary(user.app, "heroes"))
    for name in ("edit", "Save", "Yes", "back"):
        user.click(name)
    assert [each.name for each in user.scene.groups[YOURS]] == ["Big Boss 2"]


def test_deleting_asks_first(user):
    path = keep(TROLL)
    user.app.push(Bestiary(user.app, "heroes"))
    for name in ("Yours", "Delete", "Keep"):
        user.click(name)
    assert path.exists()
    user.click("Delete")
    user.click("Delete")
    assert (path.exists(), user.scene.entry.name) == (False, "Big Boss")


@pytest.mark.parametrize(
    ("game", "group", "way", "screen"),
    [
        ("patrol", "Heroes", "edit", "HeroMaker"),
        ("patrol", "Spells", "Print", "PrintShop"),
    ],
)
def test_the_ways_on(user, game, group, way, screen):
    user.app.push(Bestiary(user.app, game))
    user.click(group)
    user.click(way)
    assert user.screen == screen


@pytest.mark.parametrize("game", ["mayhem", "polyhedragon"])
def test_a_rules_card_is_printed_without_the_rest_of_the_deck(user, game):
    user.app.push(Bestiary(user.app, game))
    user.click("Rules")
    shown = finished_card(user.scene.entry.subject, 50, game)
    user.click("Print")
    assert lay_out_deck(user.scene.job.order, lambda *_: None).count == shown.pages


def test_a_monster_or_a_hero_can_be_shared_or_taken_to_another_game_and_a_spell_cannot(user):
    user.app.push(Bestiary(user.app, "patrol"))
    for group in ("Monsters", "Heroes"):
        user.click(group)
        name = user.scene.entry.name
        assert user.widget("share").enabled
        user.click("take-to")
        assert f"Where shall {name} go?" in user.words()
        user.keys("escape")
    user.click("Spells")
    assert not {"share", "take-to"} & {each.id for each in user.scene.widgets()}
