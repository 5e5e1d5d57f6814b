from typing import get_args

import pygame

from game.client.dungeon.board.marks import Marks
from game.client.dungeon.play.modes.waiting import Answering
from rules.dungeon.model.actions import Attempt, Ruling
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.state import Choice, Question
from rules.dungeon.model.story import Clause, Ending, StoryEvent
from tests.game.client.dungeon.play.toy import IMP
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, THREE_ROOMS


def test_the_computers_dungeon_has_no_tools(player):
    player.begin()
    assert "Tools" not in player.names()


def test_a_person_plays_the_monsters_with_the_same_controls(player):
    player.fight(refereed=True)
    player.press("End turn", "End turn")
    player.wait(3)
    assert "Keeper, for Imp: your turn." in player.words()
    player.click_square((10, 2))
    assert player["Imp"].at == (10, 2)
    assert not player.delve.view.all_seeing


def test_there_is_a_tool_for_every_ruling(player):
    event = StoryEvent(Clause("flag", "dawn"), (Clause("set", "noon"),))
    player.begin(IMP, refereed=True, events=(event,), endings=(Ending("Tea"),))
    player.press("Tools", "Place", "Pit")
    player.click_square((1, 1))
    assert player["Pit"].at == (1, 1)
    player.press("Move")
    player.click_square((1, 1))
    player.click_square((5, 1))
    assert player["Pit"].at == (5, 1)
    player.press("Remove", "Pit")
    assert player["Pit"].gone
    player.press("Numbers", "Bob", "number-hp-plus", "number-hp-plus", "Make it so")
    assert player["Bob"].sheet.hp == 11
    player.press("Door")
    player.click_square((6, 3))
    player.press("Locked")
    assert player.world.doors[6, 3] == "locked"
    player.press("Give", "Gem", "Ann")
    assert "Ann meets Gem." in player.log
    player.press("Reveal")
    player.click_square((9, 3))
    assert player["Imp"].known
    player.press("Stance", "Imp", "Friendly")
    assert player["Imp"].side == "neutral"
    player.press("Call a roll", "Bob", "d12")
    player.type("luck")
    player.press("OK")
    assert "Bob rolls a d12 for “luck”" in player.log
    player.press("Say", "Are you sure?")
    assert "The Keeper Are you sure?" in player.words()
    player.press("Speak as", "Imp")
    player.type("Boo")
    player.press("OK")
    assert player.delve.mode.speech().figure.look == {"like": "imp"}
    player.press("Next", "Call a roll", "Bob", "Clever", "Hard")
    assert "Bob rolls a d6 to be clever" in player.log
    player.press("Invent")
    player.type("Tin bell")
    player.press("OK", "choice-1")
    assert player.delve.view.carried == [("Tin bell", ("Key", {"like": "bell"}))]
    player.press("Take", "Tin bell", "Events", "Show it all", "Fire")
    assert (player.world.keys, player.world.story.flags) == ((), ("noon",))
    player.press("Flags", "noon")
    assert not player.world.story.flags
    player.press("End", "An ending…", "Tea", "Play on", "Play on")
    player.press("End", "They have won")
    assert player.world.won
    made = {type(player.table.game.read_action(action)) for action in player.actions}
    assert made >= set(get_args(Ruling))


def test_a_number_is_typed_and_one_out_of_range_is_not_taken(player):
    player.begin(refereed=True)
    player.keys("g")
    player.click_card("Ann")
    for typed, allowed in (("100", False), ("x", False), ("42", True)):
        player.click("number-hp")
        player.type(typed)
        player.keys("return")
        assert player.widget("Make it so").enabled == allowed
    player.keys("return")
    assert player["Ann"].sheet.hp == 42


def test_typing_narrows_the_kinds_down(player):
    player.begin(text=None)
    player.press("Tools", "Place")
    player.type("MONST")
    assert [w.label for w in player.scene.widgets() if w.id.startswith("choice-")] == ["Imp"]
    player.keys("return")
    assert player["Imp"].known


def test_the_referee_rules_on_an_idea(player):
    player.begin(refereed=True)
    player.press("Try", "Tell a joke", "Roll a d8", "It works")
    assert "The Keeper rules: it works." in player.log


def test_the_whole_map_lies_behind_a_curtain_both_ways_and_the_clock_stops(player):
    player.begin(IMP, refereed=True, heroes=["Cy"])
    player.press("Tools", "Whole map", "Pass the screen")
    assert player.screen == "PassTheScreen"
    assert not player.delve.view.all_seeing
    player.keys("return")
    player.hover(IMP.at)
    assert "Not met yet" in player.words()
    player.wait(9)
    player.keys("escape")
    assert "Pass the screen to the players" in player.words()
    player.keys("escape")
    assert (player.mode, player.delve.view.all_seeing) == ("Choosing", False)
    player.hover(IMP.at)
    assert "Imp" not in player.words()
    assert player["Cy"].sheet.candle == 60


def open_second_window(player):
    player.begin(IMP, refereed=True)
    player.press("Tools", "Whole map", "Second window", "Back to play")
    return player.delve.curtain.window


def test_a_second_window_shows_only_what_the_players_know(player):
    theirs = open_second_window(player)
    player.click_square((5, 1))
    player.frame()
    assert "Imp" in [piece.name for piece in player.delve.view.others]
    assert theirs.display.view.others == []
    assert theirs.display.view.piece(0).at == (5, 1)
    assert len(set(pygame.image.tobytes(theirs.canvas.surface, "RGB")[::3001])) > 20


def test_no_arrow_gives_a_secret_door_away_in_the_second_window(player):
    player.begin(refereed=True, text=THREE_ROOMS.replace("<..+", "<..S"))
    player.press("Tools", "Whole map", "Second window", "Back to play")
    player.hover((6, 3))
    assert "A secret door" in player.words()
    marks = player.delve.curtain.window.display.board.marks
    assert [*marks.ways_on, *marks.path] == []


def test_the_second_window_takes_no_clicks_and_closing_it_hides_the_map(player):
    theirs, at = open_second_window(player), player.widget("main").rect.center
    pos = player.app.canvas.to_pixel(at)
    player.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=1, window=theirs.window)
    assert player.actions == ["begin"]
    player.send(pygame.WINDOWCLOSE, window=theirs.window)
    assert (player.screen, player.delve.view.all_seeing) == ("DelveScene", False)


def test_the_second_window_closes_with_the_game(player):
    open_second_window(player)
    player.keys("escape")
    player.click("Leave the adventure")
    assert player.delve.curtain.window is None


def test_with_no_map_there_are_dice_an_instant_monster_and_its_card(player):
    player.begin(text=None)
    player.keys("h")
    player.press("d10")
    assert "Bob rolls a d10" in player.log
    assert player.widget("main").label == "Roll a monster"
    player.press("main")
    player.click_card("Imp")
    assert f'do 0,"bonk",{player["Imp"].id}' in player.actions
    player.watch()
    player.press("Tools")
    assert {"Place", "Numbers"} <= set(player.names())
    assert not {"Door", "Whole map"} & set(player.names())


def test_the_players_window_does_not_follow_the_referees_pointer_to_a_secret(player):
    player.begin(hall=[Thing("Imp", at=(5, 1), hidden=True)], refereed=True)
    player.press("Tools", "Whole map", "Second window", "Back to play")
    board = player.delve.curtain.window.display.board
    player.wait(2)
    player.hover((5, 5))
    player.words()
    assert board.marks.path
    player.hover((5, 1))
    player.words()
    assert not board.marks.path


def test_only_a_referee_can_allow_a_look_through_a_door_to_be_undone(player):
    player.begin(IMP)
    player.click_square((6, 3))
    player.press("undo")
    assert "That showed you something new, so it cannot be taken back." in player.words()
    player.begin(IMP, refereed=True)
    player.click_square((6, 3))
    player.press("undo", "Let it stand")
    assert player["Imp"].known
    player.press("undo", "Allow it")
    assert not player["Imp"].known


def test_namesakes_in_a_question_have_their_numbers_on_the_map(player):
    player.begin(hall=[Thing("Imp", at=(2, 1)), Thing("Imp", at=(4, 1))], refereed=True)
    first, second = (piece for piece in player.world.pieces.values() if piece.name == "Imp")
    question = Question(0, None, "Does Imp (2) flee?", (Choice("yes", "Yes"), Choice("no", "No")))
    Answering(player.delve, question).mark(marks := Marks())
    assert (first.id < second.id, marks.notes) == (True, {second.id: "(2)"})


def test_the_side_panel_shows_the_foe_that_a_ruling_is_about(player):
    player.begin(IMP, Thing("Imp", "Far Imp"), refereed=True)
    player.click_square(FIRST_DOOR)
    player.click_square(INSIDE)
    player.delve.act(Attempt(0, "Juggle"))
    player.watch()
    player.press("It works")
    last = player.delve.view.others[-1]
    player.press(last.name)
    assert player.delve.input.examined(None, None).id == last.id != player.delve.view.others[0].id
