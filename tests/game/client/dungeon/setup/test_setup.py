import pytest

from game.client.dungeon.extras import deal_name
from rules.core.options import usual_options
from rules.core.storage.folders import data_folder
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.games import DUNGEON_GAMES
from tests.game.client.dungeon.adventures import clicks, names, open_setup, setup_of, write_errand

DEALS = [(name, deal) for name, rules in DUNGEON_GAMES.items() for deal in rules.deals]


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_its_number_and_enter_twice_start_the_first_adventure(user, game):
    rules = DUNGEON_GAMES[game]
    user.keys(f"{2 + list(DUNGEON_GAMES).index(game)} return return")
    setup = setup_of(user)
    assert (setup.rules, setup.adventure) == (rules, shipped_adventures(rules)[0])
    assert (setup.options, setup.refereed) == (usual_options(rules.options), False)
    assert not user.app.notices.told


def test_every_choice_reaches_the_adventure_and_the_line_up_is_remembered(user):
    open_setup(user)
    clicks(user, "drop-2", "name-1")
    user.type("Ann")
    clicks(user, "change-1", "hero-4", "Add a hero", "hero-3")
    clicks(user, "A new dungeon", "theme-right", "theme-right", "size-left", "size-left")
    clicks(user, "refereed", "Real dice", "Options", "The Dungeon Guy nags", "Done", "Set out!")
    setup = setup_of(user)
    line_up = [("Warrior", "Ann"), ("Priest", "Priest"), ("Priest", "Priest 2")]
    assert [(hero.kind, hero.name) for hero in setup.party] == line_up
    assert (setup.adventure.theme, len(setup.adventure.rooms)) == ("crypt", 4)
    assert (setup.refereed, user.scene.session.real_dice, len(setup.options)) == (True, True, 2)
    user.reopen()
    clicks(user, "New adventure", "No map", "Set out!")
    again = setup_of(user)
    assert (again.party, again.options) == (setup.party, setup.options)
    assert again.adventure.mapless


def test_a_party_is_one_to_five(user):
    open_setup(user)
    clicks(user, "drop-1", "drop-1")
    assert "drop-1" not in [widget.id for widget in user.scene.widgets()]
    for _ in range(4):
        user.click("Add a hero")
        user.keys("return")
    assert "Add a hero" not in user.words()
    user.click("Set out!")
    assert names(setup_of(user).party) == ["Priest", "Elf", "Elf 2", "Elf 3", "Elf 4"]


@pytest.mark.parametrize(
    ("typed", "reason"), [("elf", 'Two heroes are called "Elf"'), ("勇者", "no letter U+52C7")]
)
def test_a_bad_name_is_refused_with_the_reason(user, typed, reason):
    open_setup(user)
    user.click("name-2")
    user.type(typed)
    user.click("Set out!")
    assert reason in user.words()
    user.click("OK")
    assert user.screen == "PartySetup"


@pytest.mark.parametrize(("game", "deal"), DEALS)
def test_a_deal_starts_with_one_click_on_the_title(user, game, deal):
    clicks(user, DUNGEON_GAMES[game].title, deal_name(deal))
    assert setup_of(user).adventure not in shipped_adventures(DUNGEON_GAMES[game])


def test_the_narrators_table_opens_from_its_game(user):
    user.keys("left")
    user.click("Narrator’s table")
    assert user.screen == "NarratorsTable"


@pytest.mark.parametrize(
    "faulty", ["adventures/heroes/bad.toml", "things/heroes/bad.toml", "parties/heroes/bad.json"]
)
def test_a_faulty_file_is_named_and_hides_nothing_else(user, faulty):
    write_errand("heroes")
    path = data_folder() / faulty
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("name = ")
    open_setup(user)
    assert user.scene.destination.stories[-1].name == "The Errand"
    user.click("Saved parties")
    (notice,) = user.app.notices.told
    assert str(path) in notice
    assert path.read_text() == "name = "


@pytest.mark.parametrize("way", [["Make your own"], ["other-stories", "Edit 2"]])
def test_the_editor_opens_from_the_muster_and_what_it_saved_is_then_offered(user, way):
    open_setup(user, "patrol")
    clicks(user, *way)
    assert type(user.scene).__module__.startswith("game.client.editor")
    write_errand("patrol")
    user.app.pop(len(user.app.scenes) - 2)
    user.click("Set out!")
    assert setup_of(user).adventure.name == "The Errand"
