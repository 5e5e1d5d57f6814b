import pygame
import pytest

from game.client.dungeon.play.layout import CLEAR, MAP, MINIMAP, PARTY
from rules.dungeon.model.adventure import Thing
from tests.game.client.dungeon.play.toy import IMP, toy_game

NARROW = """
    ###########
    #1<....L3.#
    ###########
"""


def test_the_quest_comes_before_setting_out_and_the_room_is_then_read_aloud(player):
    player.sit(toy_game())
    assert "Reach Room 3" in player.words()
    player.keys("return")
    player.watch()
    assert player.world.begun
    assert "note-1" in player.names()
    assert "It echoes." in player.words()
    player.click("note-1")
    assert "note-1" not in player.names()
    assert player.actions == ["begin"]


def test_pointing_previews_the_path_and_a_click_walks_it(player):
    player.begin()
    player.hover((5, 1))
    assert player.board.marks.path[-1] == (5, 1)
    saves = player.saves
    player.click_square((5, 1))
    assert player["Ann"].at == (5, 1)
    assert player.saves == saves + 1


def test_the_keyboards_cursor_walks_too(player):
    player.begin()
    player.keys("right right up return")
    assert player["Ann"].at == (5, 2)


def test_n_jumps_to_the_way_on(player):
    player.begin()
    player.keys("n return")
    assert player.world.doors[6, 3] == "open"


def test_a_path_over_a_known_trap_warns(player):
    player.begin(hall=[Thing("Pit", at=(4, 1))], text=NARROW, heroes=["Ann"])
    player.hover((3, 1))
    assert "Careful!" not in player.words()
    player.hover((6, 1))
    assert "Careful!" in player.words()


def test_what_is_not_allowed_says_why(player):
    player.begin(text=NARROW, heroes=["Ann"])
    player.hover((7, 1))
    assert "A locked door" in player.words()
    for target, reason in [
        (player.point_of((3, 0)), "That is solid wall."),
        ("Take the lead", "Ann is leading already."),
        ("Bonk", "There is no target for that in sight."),
    ]:
        player.click(target)
        assert reason in player.words()
    assert player.actions == ["begin"]


def test_a_click_on_treasure_or_the_yellow_button_picks_it_up(player):
    player.begin(hall=[Thing("Gem", at=(1, 1)), Thing("Gem", "Ruby", at=(5, 5))])
    player.click_square((5, 5))
    assert (player["Ruby"].gone, player["Gem"].gone) == ("taken", "")
    assert player.widget("main").label == "Pick up"
    player.keys("space")
    assert player["Gem"].gone == "taken"


def test_where_nothing_is_obvious_a_click_offers_all_that_can_be_done(player):
    player.begin(hall=[Thing("Pit", at=(1, 1))], heroes=["Bob"])
    player.click_square((1, 1))
    assert player.actions == ["begin"]
    assert {"Zap 1", "Zap 29", "Go to"} <= set(player.names())
    player.press("Zap 2")
    assert "Pit is hurt." in player.log


def test_a_card_or_h_chooses_who_acts_and_a_second_click_opens_the_sheet(player):
    player.begin()
    player.click_card("Bob")
    player.press("Take the lead")
    assert player.world.leader == player["Bob"].id
    player.click_card("Bob")
    assert player.screen == "SheetPopup"
    assert "It wobbles." in player.words()
    player.keys("x h")
    assert player.delve.doer.name == "Ann"


def test_the_way_home_leads_back_to_the_stairs(player):
    player.begin()
    for square in ((6, 3), (12, 3)):
        player.click_square(square)
    assert "Go home" not in player.names()
    player.point(player.widget("To the stairs").rect.center)
    player.frame()
    assert player.board.marks.path[-1] == (3, 3)
    player.press("To the stairs", "Go home", "Go home")
    assert (player.mode, player.endings) == ("Finished", 0)
    assert "The party goes home" in player.words()
    player.keys("return")
    assert player.endings == 1


def test_what_the_party_has_not_seen_is_not_on_the_screen(player):
    player.begin(IMP)
    player.hover(IMP.at)
    assert "Imp" not in player.words()
    assert [piece.name for piece in player.delve.view.world.pieces.values()] == ["Ann", "Bob"]


def test_dragging_scrolls_and_does_not_walk(player):
    player.begin()
    start = pygame.Vector2(player.point_of((4, 3)))
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.app.canvas.to_pixel(start), button=1)
    end = start - (60, 20)
    player.point(end)
    player.send(pygame.MOUSEBUTTONUP, pos=player.app.canvas.to_pixel(end), button=1)
    assert player.board.point_of((4, 3)) == pytest.approx(end, abs=2)
    assert player.actions == ["begin"]


def test_keys_scroll_while_held_and_the_wheel_and_keys_zoom(player):
    def square_width():
        player.wait(1)
        return player.board.point_of((4, 3))[0] - player.board.point_of((3, 3))[0]

    player.begin()
    x = player.point_of((3, 3))[0]
    player.keys("d")
    player.frame(0.1)
    player.send(pygame.KEYUP, key=pygame.K_d)
    player.frame(0.1)
    assert player.board.point_of((3, 3))[0] == pytest.approx(x - 70, abs=2)
    usual = square_width()
    player.point(MAP.center)
    player.send(pygame.MOUSEWHEEL, x=0, y=1)
    assert square_width() > usual
    player.keys("- -")
    assert square_width() < usual


def test_the_minimap_moves_the_view(player):
    player.begin()
    player.frame()
    at = MINIMAP.centerx + 20, MINIMAP.centery
    square = player.board.minimap_square_at(at)
    player.board.scroll(300, 200)
    player.click(at)
    player.wait(2)
    assert pygame.Vector2(player.board.point_of(square)).distance_to(CLEAR.center) < 90
    assert player.actions == ["begin"]


def test_an_idea_can_be_typed_for_a_referee(player):
    player.begin(refereed=True)
    player.keys("t")
    player.type("t")
    player.frame()
    player.type("<b>climb</b>")
    player.keys("return")
    assert "Ann tries this: “<b>climb</b>”" in player.log


def test_what_came_of_a_move_stays_over_the_map_for_a_while(player):
    player.begin()
    player.press("Search")
    assert player.words().count("Ann searches") == 2  # there, and at the end of the log
    player.wait(8)
    assert player.words().count("Ann searches") == 1


def test_buttons_keep_their_places_and_keys(player):
    def keys():
        return {w.id: (w.keys, w.rect) for w in player.delve.mode.widgets()}

    player.begin(hall=[Thing("Gem", at=(1, 1))])
    before = keys()
    player.press("main", "Bob: Cheer")
    assert player.widget("main").label == "Explore"
    assert keys() == before
    player.click("Bob: Cheer")
    assert "There is no call for that just now." in player.words()


def test_a_card_is_painted_afresh_when_it_changes(player):
    def picture():
        player.frame()
        corner = pygame.Rect(player.app.canvas.to_pixel(PARTY.topleft), (170, 80))
        return pygame.image.tobytes(player.app.canvas.surface.subsurface(corner), "RGB")

    player.begin(heroes=["Cy"])
    before = picture()
    assert picture() == before
    player.wait(2)
    assert picture() != before


def test_the_help_has_the_guide_the_cards_and_the_controls(player):
    player.begin()
    player.keys("r")
    assert "Roll high." in player.words()
    player.keys("right")
    assert "Zap 0" in player.words()
    player.keys("down " * 6)
    assert "Zap 29" in player.words()
    player.click("Controls")
    assert "Zoom" in player.words()


def test_leaving_asks_first_if_the_game_is_not_saved(player):
    player.begin()
    player.delve.at_risk = lambda: "The disk is full."
    player.keys("escape")
    player.click("Leave the adventure")
    assert "The disk is full." in player.words()
    player.click("Leave")
    assert player.screen == "Title"
