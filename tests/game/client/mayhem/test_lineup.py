from dataclasses import replace

import pytest

from game.client.mayhem.setup.lineup import Lineup
from rules.mayhem import deck
from tests.game.client.user import TESTER
from tests.rules.mayhem.builders import save_monster


def test_a_match_is_two_clicks_from_the_title(user):
    user.click("Play")
    user.click("Fight!")
    game = user.scene.session.game
    assert game.players == ("Player 1", "Player 2")
    assert game.entrants[0].monster != game.entrants[1].monster
    assert game.bell == 30


def test_every_term_of_a_match_can_be_set_by_mouse(user):
    for name in ("Play", "add-player", "add-player", "seat-3-remove", "The bell", "Real dice"):
        user.click(name)
    for name in ("seat-1-health-plus", "seat-1-health-plus", "seat-3-health-minus", "Fight!"):
        user.click(name)
    table = user.saved()
    assert [entrant.handicap for entrant in table.game.entrants] == [2, 0, -1]
    assert (table.game.bell, table.real_dice) == (None, True)


def test_health_stops_at_its_limits(user):
    user.click("Play")
    for _ in range(31):
        user.click("seat-1-health-minus")
        user.click("seat-2-health-plus")
    assert [entrant.health for entrant in user.scene.entrants] == [1, 30]


def test_names_are_typed_kept_as_plain_text_and_remembered(user):
    user.keys("return tab")
    user.type("<b>Zoë</b> %{x}!")
    user.keys("backspace return")
    user.click("seat-2-name")
    user.type("W" * 50)
    user.keys("return return")
    assert user.scene.session.game.players == ("<b>Zoë</b> %{x}", "W" * 40)
    assert "<b>Zoë</b> %{x}, choose" in user.words()
    user.reopen()
    user.click("New match")
    assert user.widget("seat-1-name").text == "<b>Zoë</b> %{x}"


def test_two_players_cannot_share_a_name(user):
    user.click("Play")
    user.click("seat-2-name")
    user.type("Player 1")
    user.click("Fight!")
    assert 'Two players are called "Player 1"' in user.words()


def test_a_letter_that_the_font_lacks_is_refused_with_its_place(user):
    user.click("Play")
    user.click("seat-1-name")
    user.type("Бо怪é")
    user.click("Fight!")
    assert "no letter U+602A, which is number 3" in user.words()
    user.click("OK")
    user.click("seat-1-name")
    user.type("Боé")
    user.click("Fight!")
    assert user.scene.session.game.players[0] == "Боé"


def test_a_given_monster_goes_to_player_1_and_the_match_leads_back_to_its_giver(user):
    user.click("Tournament")
    giver = user.scene
    user.app.push(Lineup(user.app, monster=TESTER))
    user.click("Fight!")
    assert user.saved().game.entrants[0].monster == TESTER
    user.click("Menu")
    user.click("Leave the match")
    assert user.scene is giver


def test_the_title_leads_to_the_lab(user):
    user.click("Monster Lab")
    user.click("Surprise me")
    assert user.screen == "MayhemLab"


def test_any_number_of_saved_monsters_can_be_picked_and_a_faulty_one_is_reported(user):
    for number in range(30):
        save_monster(replace(TESTER, name=f"Mine {number:02}"))
    (deck.saved_folder() / "broken.toml").write_text("name = ")
    user.click("Play")
    user.click("seat-2-monster")
    assert "broken.toml" in user.app.notices.told[0]
    while "Page 2 of 4" not in user.words():
        user.click("page-next")
    user.keys("down right return")
    assert user.scene.entrants[1].monster.name == "Mine 17"  # row 2, place 2, of 12 a page


def test_a_heap_of_faults_is_a_few_notices_that_escape_puts_away(user, capsys):
    deck.saved_folder().mkdir(parents=True)
    for number in range(20):
        (deck.saved_folder() / f"broken-{number}.toml").write_text("name = ")
    user.click("Play")
    user.click("seat-1-monster")
    assert capsys.readouterr().err.count("broken-") == 20
    user.keys("escape " * 5)
    assert (user.screen, list(user.app.notices.waiting)) == ("MonsterPicker", [])


def test_a_card_is_picked_with_one_click(user):
    user.click("Play")
    user.click("seat-1-card")
    user.click((330, 180))
    assert user.scene.entrants[0].monster == deck.shipped()[1]


@pytest.mark.parametrize(
    "route",
    [
        [],
        ["Settings"],
        ["How to play"],
        ["Play", "add-player"],
        ["Play", "add-player", "add-player"],
        ["Play", "seat-1-monster"],
        ["Play", "seat-2-who"],
        ["Play the computer", "add-player"],
        ["Play", "Coach", "Fight!"],
        ["Tournament"],
        ["Tournament", *["add-player"] * 4],
        ["Tournament", "Start!"],
        ["Play", "Fight!"],
        ["Play", "Fight!", "Menu"],
    ],
    ids=" ".join,
)
def test_tab_reaches_every_widget_and_none_overlap(user, route):
    for name in route:
        user.click(name)
    user.check_layout()
