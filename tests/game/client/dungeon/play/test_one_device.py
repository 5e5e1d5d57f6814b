"""What needs a key or a wheel can be done by clicks, and what needs a click can be done by keys."""

from game.client.dungeon.play.layout import MINIMAP
from tests.game.client.dungeon.play.toy import IMP, Cheer


def test_the_digits_of_a_large_die_are_clicked(player, monkeypatch):
    def cheer(self, play, doer):
        doer.sheet.cheers = play.roll(doer, 100, "to cheer")

    monkeypatch.setattr(Cheer, "perform", cheer)
    player.begin(real_dice=True)
    player.press("Cheer", "digit-9", "clear", "digit-1", "digit-0", "digit-1")
    assert player.delve.refusal == "A d100 shows a number from 1 to 100."
    player.press("digit-7", "digit-0", "confirm")
    assert player["Ann"].sheet.cheers == 70


def test_a_number_is_changed_by_tens_and_stops_at_its_limit(player):
    player.begin(refereed=True)
    player.press("Tools")
    player.click_card("Ann")
    player.press("number-hp-down")
    assert (player.widget("number-hp").text, player.widget("number-hp-down").enabled) == (
        "0",
        False,
    )
    player.press("number-hp-up", "number-hp-up", "number-hp-plus", "Make it so")
    assert player["Ann"].sheet.hp == 21


def test_with_no_map_a_foe_is_read_about_without_attacking_it(player):
    player.begin(text=None)
    player.press("main")
    actions = player.actions
    player.press("sheet")
    titles = []
    for _ in range(3):
        titles.append(player.scene.title)
        player.click("Next")
    assert (sorted(titles), player.actions) == (["Ann", "Bob", "Imp"], actions)


def test_turning_the_sheets_shows_nobody_whom_the_party_has_not_met(player):
    player.begin(IMP)
    player.keys("x")
    titles = set()
    for _ in range(3):
        player.keys("right")
        titles.add(player.scene.title)
    assert titles == {"Ann", "Bob"}


def test_the_map_is_zoomed_scrolled_and_found_again_by_clicks(player):
    def places():
        player.frame(0)
        player.wait(3)
        player.frame(0)
        return [player.board.point_of(square)[0] for square in ((3, 3), (4, 3))]

    player.begin()
    left, right = places()
    player.click("zoom-in")
    near_left, near_right = places()
    assert near_right - near_left > right - left
    player.click("find-party")
    home = places()
    player.click((MINIMAP.right - 10, MINIMAP.centery))
    assert places()[0] < home[0]
    player.click("find-party")
    assert places() == home


def test_the_players_window_is_zoomed_and_closed_from_the_referees(player):
    player.begin(refereed=True)
    player.press("Tools", "Whole map", "Second window", "Their window")
    board = player.delve.curtain.window.display.board

    def width():
        player.frame(1)
        return board.point_of((4, 3))[0] - board.point_of((3, 3))[0]

    before = width()
    player.click("zoom-in")
    assert width() > before
    player.click("Close it")
    assert (player.screen, player.delve.view.all_seeing) == ("DelveScene", False)


def test_a_spell_is_aimed_at_a_square_by_keys(player):
    player.begin(heroes=("Bob",))
    x, y = player["Bob"].at
    player.keys(f"{player.widget('Spells').number} 1 right right up")
    player.frame(0)
    assert player.board.marks.area[x + 2, y - 1] == 1
    player.keys("return")
    assert f"A blast at {(x + 2, y - 1)}." in player.log


def test_the_referee_places_a_monster_and_changes_its_number_by_keys(player):
    player.begin(refereed=True)
    x, y = player["Ann"].at
    player.keys("g 1")
    player.scene.tick(0)
    player.type("imp")
    player.keys("return right right up return")
    player.watch()
    assert player["Imp"].at == (x + 2, y - 1)
    player.keys("4 n return tab tab tab")
    while player.scene.focus != "number-hp-plus":
        player.keys("tab")
    player.keys("return")
    while player.scene.focus != "confirm":
        player.keys("tab")
    player.keys("return")
    assert player["Imp"].sheet.hp == 3


def test_a_click_on_the_arrow_beyond_a_door_goes_through_it(player):
    player.begin()
    assert (7, 3) not in player.world.seen
    player.click_square((7, 3))
    assert (player.world.doors[6, 3], player.delve.refusal) == ("open", "")
