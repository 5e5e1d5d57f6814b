import pytest

from game.client.dungeon.play.layout import MAIN, MAP, QUEST
from game.client.dungeon.play.tips.cues import CueFinder
from game.client.window.settings import load_settings
from rules.core.dice import Dice
from rules.core.session import Session
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import sample
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.descriptions import Tip
from rules.games import DUNGEON_GAMES
from tests.game.client.dungeon.play.toy import IMP, RULES, toy_game

LONGEST = 120


@pytest.fixture
def pupil(player):
    player.app.settings.learnt.clear()
    return player


def tip(player):
    """Once the camera has come to rest."""
    player.watch()
    player.frame(0)
    for _ in range(8):
        player.delve.tick(0.5)
    return player.delve.teacher.tutor.lesson


def knows(player, names):
    player.delve.teacher.learn(*names.split())


def click_its_subject(player):
    player.click(tip(player).about.move(0, 8).center)


def test_each_tip_is_cleared_by_doing_what_it_points_at(pupil):
    pupil.begin(hall=[Thing("Gem", at=(4, 1))])
    start = pupil["Ann"].at
    assert tip(pupil).name == "walk"
    click_its_subject(pupil)
    assert (tip(pupil).name, pupil["Ann"].at != start) == ("treasure", True)
    click_its_subject(pupil)
    assert (tip(pupil).name, pupil["Gem"].gone) == ("door", "taken")
    click_its_subject(pupil)
    assert (tip(pupil).about, pupil.world.doors[6, 3]) == (MAIN, "open")
    pupil.click("main")
    assert "dungeon.usual" in pupil.app.settings.learnt


def test_what_can_wait_comes_one_to_a_room_and_never_beside_a_monster(pupil):
    def asides(rooms):
        course = CueFinder(pupil.delve, {})
        course._rooms = rooms
        return [cue.about for cue in course.cues() if cue.about in (MAIN, QUEST)]

    pupil.begin(IMP)
    assert [asides(rooms) for rooms in (1, 2, 3)] == [[], [MAIN], [MAIN, QUEST]]
    pupil.click_square((6, 3))
    assert asides(3) == []


def test_a_bubble_keeps_to_the_map_and_off_the_prompt(pupil):
    pupil.begin()
    for name in ("walk", "door"):
        assert tip(pupil).name == name
        assert MAP.contains(pupil.delve.teacher.tutor.bubble)
        pupil.delve.teacher.tutor.done()


def test_a_fight_teaches_the_turn_then_the_odds_and_health_only_once_it_is_lost(pupil):
    pupil.fight()
    assert tip(pupil).name == "turn"
    assert tip(pupil).about.collidepoint(pupil.board.point_of(pupil["Imp"].at))
    pupil.keys("e")
    pupil.keys("e")
    pupil.watch()
    knows(pupil, "examine")
    pupil.world.pieces[0].sheet.hp = pupil.world.pieces[1].sheet.hp = 9
    seen = []
    while pupil["Ann"].sheet.hp + pupil["Bob"].sheet.hp > 11:
        if lesson := tip(pupil):
            seen.append((lesson.name, min(pupil[name].sheet.hp for name in ("Ann", "Bob"))))
        pupil.keys("e")
    assert [name for name, _ in seen] == ["odds", "health", "retreat"]
    assert dict(seen)["health"] < 9
    assert dict(seen)["retreat"] == 4


def test_a_good_look_at_a_monster_is_examining_it(pupil):
    pupil.begin(IMP)
    pupil.click_square((6, 3))
    pupil.hover(pupil["Imp"].at)
    pupil.point((0, 0))
    assert tip(pupil).name == "examine"
    pupil.keys("n")
    assert tip(pupil) is None


def test_what_is_learnt_is_not_told_again_in_a_later_sitting(pupil):
    pupil.begin()
    click_its_subject(pupil)
    pupil.watch()
    learnt = list(pupil.app.settings.learnt)
    assert load_settings().learnt == learnt == ["dungeon.walk"]
    pupil.app.go_home()
    pupil.begin()
    assert tip(pupil).name == "door"


def test_a_tip_that_is_ignored_makes_way(pupil):
    pupil.begin()
    for name in ("Search", "Cheer"):
        assert tip(pupil).name == "walk"
        pupil.press(name)
    assert tip(pupil).name == "door"


def test_a_tip_gets_out_of_the_way_of_the_keyboards_cursor(pupil):
    pupil.begin()
    tutor, places = pupil.delve.teacher.tutor, set()
    for key in ["up"] * 3 + ["right"] * 5 + ["down"] * 6 + ["left"] * 7:
        pupil.keys(key)
        assert tip(pupil)
        assert not tutor.covers(pupil.board.point_of(pupil.delve.input.cursor.square))
        places.add(tutor.bubble.topleft)
    assert len(places) > 1


def test_no_door_is_suggested_past_a_monster(pupil):
    pupil.begin(IMP)
    knows(pupil, "walk examine goal undo usual")
    pupil.press("Explore")
    pupil.point_of((16, 3))
    assert (16, 3) in pupil.world.sight
    assert tip(pupil) is None


def test_one_click_ends_the_tips_and_a_click_on_one_moves_nobody(pupil):
    pupil.begin()
    assert tip(pupil)
    pupil.click(pupil.delve.teacher.tutor.bubble.move(30, 20).topleft)
    assert (pupil.actions, pupil.delve.refusal) == (["begin"], "")
    pupil.click("No more tips")
    pupil.click_square((6, 3))
    assert tip(pupil) is None


def test_a_games_own_tip_points_at_its_menu_and_stands_in_for_the_common_one(pupil, monkeypatch):
    own = Tip("search", "Magic", "Try a spell.", ["Spells"])
    monkeypatch.setattr(RULES, "tips", lambda view, hero: [own])
    pupil.begin(heroes=("Bob",))
    knows(pupil, "walk")
    assert tip(pupil).about == pupil.widget("Spells").rect
    pupil.press("Spells", "Blast")
    pupil.click_square((4, 2))
    assert {"dungeon.toy:search", "dungeon.search"} <= set(pupil.app.settings.learnt)


def test_the_monsters_player_is_given_no_heros_tips(pupil):
    pupil.sit(toy_game(IMP, refereed=True))
    pupil.keys("return")
    assert tip(pupil).about == pupil.widget("Tools").rect
    knows(pupil, "tools")
    for square in ((6, 3), (7, 3)):
        pupil.click_square(square)
    pupil.keys("e e")
    assert (tip(pupil), pupil.delve.doer.name) == (None, "Imp")


@pytest.mark.parametrize("with_a_fight", [False, True])
def test_the_common_tips_are_short(pupil, with_a_fight):
    (pupil.fight if with_a_fight else pupil.begin)(refereed=True)
    course = CueFinder(pupil.delve, {0: 99})
    course._rooms = 9
    cues = list(course.cues())
    assert len(cues) > 4
    assert [cue.text for cue in cues if len(cue.text) > LONGEST] == []


@pytest.mark.parametrize("name", DUNGEON_GAMES)
def test_each_game_has_short_tips_of_its_own_that_come_up_in_play(name):
    game = sample(DUNGEON_GAMES[name], Dice(1))
    table, bot, tips = Session.begin(game, 2), Bot(game), {}
    while (seat := game.actor(table.state)) is not None and len(table.log) < 150:
        view = game.world_view(game.view(table.state, seat))
        if view.world.begun and not table.state.pending and view.walker().role == "hero":
            tips |= {each.id: each for each in view.rules.tips(view, view.walker())}
        if game.roll(table.state):
            table.roll()
        else:
            table.act(bot.decide(game.view(table.state, seat)))
    assert len(tips) >= 2
    assert all(len(t.text) <= LONGEST and (t.deeds or t.piece is not None) for t in tips.values())
