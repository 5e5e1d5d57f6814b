import math
from unittest.mock import patch

import pygame
import pytest
from msgspec.structs import replace

from game.client.dungeon.board.backdrop import map_view
from game.client.editor.layout import MAP
from rules.dungeon.adventure_file.library import saved_adventures
from rules.dungeon.bots.simulation import simulate
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Goal, Room
from rules.games import DUNGEON_GAMES
from rules.heroes.sheet import MAX_COINS
from tests.game.client.editor.editor_user import EditorUser


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_dungeon_drawn_by_mouse_is_saved_and_bots_finish_it(user, game):
    author, rules = EditorUser(user, game), DUNGEON_GAMES[game]
    author.draw_a_dungeon()
    author.click("Door", "Locked door", (-4, 0), "Select", (-2, -1))
    author.write("room-text", "Mind the step.")
    author.click("Story", "theme-ice")
    author.write("name", "Saturday")
    author.click("Done", "Save")
    assert "Ready to play" in user.words()

    [adventure], notices = saved_adventures(rules)
    assert (adventure, notices) == (author.adventure, [])
    assert (adventure.name, adventure.theme, len(adventure.rooms)) == ("Saturday", "ice", 3)
    assert (adventure.rooms[2].text, adventure.rooms[2].lock) == ("Mind the step.", "brass key")
    tally = simulate(rules, 3, 1, 4, adventure)
    assert tally.won >= 1
    assert "stalled" not in tally.outcomes


def test_a_dungeon_made_by_keyboard_alone(user):
    def tab_to(name):
        for _ in range(60):
            user.keys("tab")
            if user.scene.focus == name:
                return
        raise AssertionError(f"Tab does not reach {name}")

    author = EditorUser(user, start=None)
    tab_to("blank")
    user.keys("return right")
    start = author.editor.pen.square
    user.keys("right", mod=pygame.KMOD_SHIFT)
    user.keys("right return right right right down down return tab")
    user.type("Lair")
    user.keys("tab")
    user.type("Snoring.")
    user.keys("escape c up return")
    user.keys("left left", mod=pygame.KMOD_SHIFT)
    user.keys("return m")
    tab_to(author.palette_tile("Lizard Man"))
    user.keys("return")
    user.keys("right right", mod=pygame.KMOD_SHIFT)
    user.keys("return s return left return g return")
    user.keys("s", mod=pygame.KMOD_CTRL)

    [adventure], _ = saved_adventures(DUNGEON_GAMES["heroes"])
    assert adventure.goal == Goal("defeat", "Lizard Man")
    assert (adventure.rooms[2].name, adventure.rooms[2].text) == ("Lair", "Snoring.")
    assert list(author.draft.things) == [(start[0] + 8, start[1] + 1)]
    user.keys("delete")
    assert not author.draft.things
    user.keys("z", mod=pygame.KMOD_CTRL)
    assert author.adventure == adventure


def test_two_clicks_draw_as_a_drag_does_and_undo_and_redo_are_exact(user):
    author = EditorUser(user)
    blank = author.draft
    author.drag("Room", (8, 0), (11, 3))
    dragged = author.draft
    author.click("Undo")
    assert author.draft == blank
    author.click("Redo")
    assert author.draft == dragged
    author.click("Undo", (8, 0), (11, 3))
    assert author.draft == dragged


def test_figures_and_stairs_are_dragged_and_a_refusal_says_why(user):
    author = EditorUser(user)
    author.click("Treasure", (4, 3))
    author.drag("Select", (4, 3), (5, 4))
    author.drag("Select", (2, 2), (3, 3))
    assert (list(author.draft.things), author.draft.grid.stairs) == ([(5, 4)], [(3, 3)])
    author.drag("Select", (5, 4), (9, 4))
    assert "That needs some floor to stand on." in user.words()
    author.click((5, 4), "Hidden", "party-3")
    author.write("thing-name", "Pearl")
    thing = author.draft.things[5, 4].thing
    assert (thing.name, thing.hidden, thing.party) == ("Pearl", True, 3)


def test_one_bystander_is_given_words_of_her_own(user):
    author = EditorUser(user, "patrol")
    author.click("People")
    author.write("search", "Villager")
    author.click("thing-1", (4, 3), "Select", (4, 3), "Details", "trait-says")
    user.type("Happy birthday!")
    author.click("Done")
    assert author.draft.things[4, 3].thing.traits == {"says": "Happy birthday!"}


def test_the_details_form_has_the_limits_of_the_games_fields(user):
    author = EditorUser(user)
    author.click("Monster", (4, 3), "Select", (4, 3), "Details")
    author.click("Gifts")
    for coins in (MAX_COINS, MAX_COINS + 1):
        author.click("trait-coins")
        user.frame()
        user.type(str(coins))
        author.click("OK")
    assert not user.widget("trait-coins-plus").enabled
    assert f"to {MAX_COINS}" in user.words()
    assert author.draft.things[4, 3].thing.traits == {"coins": MAX_COINS}


def test_a_stroke_held_at_the_edge_scrolls_and_the_paper_slides(user):
    author = EditorUser(user)
    edge, before = (MAP.right - 4, MAP.centery), author.at((0, 0))
    user.point(start := author.at((8, 0)))
    user.send(pygame.MOUSEBUTTONDOWN, pos=user.app.canvas.to_pixel(start), button=1)
    user.point(edge)
    user.scene.tick(1)
    user.send(pygame.MOUSEBUTTONUP, pos=user.app.canvas.to_pixel(edge), button=1)
    assert (22, 1) in author.draft.room_of
    author.click("Select")
    slid = before[0] - author.at((0, 0))[0]
    user.drag((MAP.x + 20, MAP.y + 20), (MAP.x + 20 + slid, MAP.y + 20))
    assert author.at((0, 0)) == pytest.approx(before, abs=8)


def test_a_problem_leads_to_its_place_and_holds_up_play(user):
    author = EditorUser(user)
    author.click("problem-1")
    assert author.editor.pen.tool.id == "goal"
    author.drag("Room", (10, 7), (12, 9))
    author.click("Goal", (11, 8))
    author.editor.viewport.centre.update(-30, -30)
    author.click("Play it")
    assert user.screen == "DungeonEditor"
    assert "Fix this first. The goal cannot be reached" in user.words()
    assert MAP.collidepoint(author.at((11, 8)))
    author.drag("Corridor", (11, 8), (4, 3))
    assert author.problems == []


def test_the_estimate_gives_its_margin_for_the_chosen_party_and_can_be_cancelled(user):
    author = EditorUser(user)
    author.draw_a_dungeon()
    bots = author.fake_bots()
    author.click("How hard?", "2 heroes")
    assert bots.job[0].args[2] == 2
    bots.play(3)
    # Three wins in three games: 3 / (3 + 1.96²) is 44%.
    assert "won 3 of 3 games" in user.words()
    assert "between 44% and 100%" in user.words()
    assert "Too soon to say" in user.words()
    author.click("Cancel")
    assert (bots.job, user.screen) == (None, "DungeonEditor")


def test_playing_and_printing_come_back_to_the_editor(user):
    author = EditorUser(user)
    author.draw_a_dungeon()
    editor = user.scene
    author.click("Play it")
    assert user.scene.session.game.setup.adventure == author.adventure
    for _ in range(3):
        if user.screen != "Pause":
            user.keys("escape")
    author.click("Back to the editor")
    assert user.scene is editor
    author.click("Print it")
    assert "My Dungeon" in user.words()
    author.click("Back")
    assert user.scene is editor


def test_ones_own_monster_is_offered_first_and_travels_in_the_file(user):
    author, rules = EditorUser(user), DUNGEON_GAMES["heroes"]
    author.click("Monster", "Make your own", "In the Monster Lab")
    kind = library.kind_from({"name": "Zog", "skill": 7}, rules)
    (path := library.DungeonLibrary(rules).saved_path(kind)).parent.mkdir(parents=True)
    path.write_text(library.kind_toml(kind, rules))
    user.app.pop(len(user.app.scenes) - user.app.scenes.index(author.editor) - 1)
    author.click((4, 3), "Goal", (4, 3))
    path.unlink()
    author.click("Story", "Done", "Save")
    [adventure], _ = saved_adventures(rules)
    assert (adventure.kinds, adventure.goal) == ((kind,), Goal("defeat", "Zog"))


def test_a_rooms_number_and_name_leave_its_door_in_view(user):
    author = EditorUser(user)
    author.drag("Room", (0, -5), (4, -3))
    author.drag("Corridor", (1, 1), (1, -4))
    rooms = {1: Room("Guard room")}
    author.editor.doc.edit(lambda draft: draft.changed(replace(draft.adventure, rooms=rooms)))
    assert (author.draft.labels[1], author.draft.signs[1, 0]) == ((1, 1), "+")
    canvas = user.app.canvas
    for _ in range(5):
        user.wait(1)
        with (
            patch.object(map_view, "_disc", return_value=(disc := pygame.Surface((1, 1)))),
            patch.object(canvas, "put", wraps=canvas.put) as put,
            patch.object(canvas, "box", wraps=canvas.box) as box,
        ):
            user.frame()
        door = author.at((1, 0))
        numbers = [call.args[1] for call in put.call_args_list if call.args[0] is disc]
        assert min(math.dist(at, door) for at in numbers) > 15
        names = [call.args[0] for call in box.call_args_list if call.kwargs.get("alpha") == 0.85]
        assert not any(name.collidepoint(door) for name in names)
        author.click("zoom-out")
