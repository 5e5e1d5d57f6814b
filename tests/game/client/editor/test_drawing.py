import pygame
import pytest

from game.client.editor.layout import MAP
from rules.dungeon.adventure_file import saved_adventures
from rules.dungeon.bots.simulation import simulate
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Goal
from rules.games import DUNGEON_GAMES
from rules.heroes.sheet import MAX_COINS
from tests.game.client.editor.maker import Maker


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_dungeon_drawn_by_mouse_is_saved_and_bots_finish_it(user, game):
    maker, rules = Maker(user, game), DUNGEON_GAMES[game]
    maker.draw_a_dungeon()
    maker.click("Door", "Locked door", (-4, 0), "Select", (-2, -1))
    maker.write("room-text", "Mind the step.")
    maker.click("Story", "theme-ice")
    maker.write("name", "Saturday")
    maker.click("Done", "Save")
    assert "Ready to play" in user.words()

    [adventure], notices = saved_adventures(rules)
    assert (adventure, notices) == (maker.adventure, [])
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

    maker = Maker(user, start=None)
    tab_to("blank")
    user.keys("return right")
    start = maker.editor.pen.square
    user.keys("right", mod=pygame.KMOD_SHIFT)
    user.keys("right return right right right down down return tab")
    user.type("Lair")
    user.keys("tab")
    user.type("Snoring.")
    user.keys("escape c up return")
    user.keys("left left", mod=pygame.KMOD_SHIFT)
    user.keys("return m")
    tab_to(maker.palette_tile("Lizard Man"))
    user.keys("return")
    user.keys("right right", mod=pygame.KMOD_SHIFT)
    user.keys("return s return left return g return")
    user.keys("s", mod=pygame.KMOD_CTRL)

    [adventure], _ = saved_adventures(DUNGEON_GAMES["heroes"])
    assert adventure.goal == Goal("defeat", "Lizard Man")
    assert (adventure.rooms[2].name, adventure.rooms[2].text) == ("Lair", "Snoring.")
    assert list(maker.draft.things) == [(start[0] + 8, start[1] + 1)]
    user.keys("delete")
    assert not maker.draft.things
    user.keys("z", mod=pygame.KMOD_CTRL)
    assert maker.adventure == adventure


def test_two_clicks_draw_as_a_drag_does_and_undo_and_redo_are_exact(user):
    maker = Maker(user)
    blank = maker.draft
    maker.drag("Room", (8, 0), (11, 3))
    dragged = maker.draft
    maker.click("Undo")
    assert maker.draft == blank
    maker.click("Redo")
    assert maker.draft == dragged
    maker.click("Undo", (8, 0), (11, 3))
    assert maker.draft == dragged


def test_figures_and_stairs_are_dragged_and_a_refusal_says_why(user):
    maker = Maker(user)
    maker.click("Treasure", (4, 3))
    maker.drag("Select", (4, 3), (5, 4))
    maker.drag("Select", (2, 2), (3, 3))
    assert (list(maker.draft.things), maker.draft.grid.stairs) == ([(5, 4)], [(3, 3)])
    maker.drag("Select", (5, 4), (9, 4))
    assert "That needs some floor to stand on." in user.words()
    maker.click((5, 4), "Hidden", "party-3")
    maker.write("thing-name", "Pearl")
    thing = maker.draft.things[5, 4].thing
    assert (thing.name, thing.hidden, thing.party) == ("Pearl", True, 3)


def test_one_bystander_is_given_words_of_her_own(user):
    maker = Maker(user, "patrol")
    maker.click("Others")
    maker.click(maker.palette_tile("Villager"), (4, 3), "Select", (4, 3), "Details", "It says")
    user.type("Happy birthday!")
    maker.click("OK")
    assert maker.draft.things[4, 3].thing.traits == {"says": "Happy birthday!"}


def test_the_details_form_has_the_limits_of_the_games_fields(user):
    maker = Maker(user)
    maker.click("Monster", (4, 3), "Select", (4, 3), "Details")
    maker.write("Coins", str(MAX_COINS))
    assert not user.widget("Coins plus").enabled
    maker.click("OK")
    assert maker.draft.things[4, 3].thing.traits == {"coins": MAX_COINS}


def test_a_stroke_held_at_the_edge_scrolls_and_the_paper_slides(user):
    maker = Maker(user)
    edge, before = (MAP.right - 4, MAP.centery), maker.at((0, 0))
    user.point(start := maker.at((8, 0)))
    user.send(pygame.MOUSEBUTTONDOWN, pos=user.app.canvas.to_pixel(start), button=1)
    user.point(edge)
    user.scene.tick(1)
    user.send(pygame.MOUSEBUTTONUP, pos=user.app.canvas.to_pixel(edge), button=1)
    assert (22, 1) in maker.draft.room_of
    maker.click("Select")
    slid = before[0] - maker.at((0, 0))[0]
    user.drag((MAP.x + 20, MAP.y + 20), (MAP.x + 20 + slid, MAP.y + 20))
    assert maker.at((0, 0)) == pytest.approx(before, abs=8)


def test_a_problem_leads_to_its_place_and_holds_up_play(user):
    maker = Maker(user)
    maker.click("problem-1")
    assert maker.editor.pen.tool.id == "goal"
    maker.drag("Room", (10, 7), (12, 9))
    maker.click("Goal", (11, 8))
    maker.editor.viewport.centre.update(-30, -30)
    maker.click("Play it")
    assert user.screen == "DungeonEditor"
    assert "Fix this first. The goal cannot be reached" in user.words()
    assert MAP.collidepoint(maker.at((11, 8)))
    maker.drag("Corridor", (11, 8), (4, 3))
    assert maker.problems == []


def test_the_estimate_gives_its_margin_for_the_chosen_party_and_can_be_cancelled(user):
    maker = Maker(user)
    maker.draw_a_dungeon()
    bots = maker.fake_bots()
    maker.click("How hard?", "2 heroes")
    assert bots.job[0].args[2] == 2
    bots.play(3)
    # Three wins in three games: 3 / (3 + 1.96²) is 44%.
    assert "won 3 of 3 games" in user.words()
    assert "between 44% and 100%" in user.words()
    assert "Too soon to say" in user.words()
    maker.click("Cancel")
    assert (bots.job, user.screen) == (None, "DungeonEditor")


def test_playing_and_printing_come_back_to_the_editor(user):
    maker = Maker(user)
    maker.draw_a_dungeon()
    editor = user.scene
    maker.click("Play it")
    assert user.scene.session.game.setup.adventure == maker.adventure
    for _ in range(3):
        if user.screen != "Pause":
            user.keys("escape")
    maker.click("Back to the editor")
    assert user.scene is editor
    maker.click("Print it")
    assert "My Dungeon" in user.words()
    maker.click("Back")
    assert user.scene is editor


def test_ones_own_monster_is_offered_first_and_travels_in_the_file(user):
    maker, rules = Maker(user), DUNGEON_GAMES["heroes"]
    maker.click("Monster", "Make a monster")
    kind = library.kind_from({"name": "Zog", "skill": 7}, rules)
    (path := library.DungeonLibrary(rules).saved_path(kind)).parent.mkdir(parents=True)
    path.write_text(library.kind_toml(kind, rules))
    user.app.pop(len(user.app.scenes) - user.app.scenes.index(maker.editor) - 1)
    maker.click((4, 3), "Goal", (4, 3))
    path.unlink()
    maker.click("Story", "Done", "Save")
    [adventure], _ = saved_adventures(rules)
    assert (adventure.kinds, adventure.goal) == ((kind,), Goal("defeat", "Zog"))
