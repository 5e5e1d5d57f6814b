from functools import partial

import pygame
import pytest

from game.client.editor.catalogue import OWN, SHELVES, shelf_of
from game.client.editor.new_kinds import look_from
from game.client.pictures.figures import look_for
from rules.dungeon.adventure_file.library import saved_files
from rules.dungeon.drafting import things
from rules.dungeon.drafting.saving import SavedVersion
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.furniture import fixture_of, furniture, spoken_name, twin_of
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES
from tests.game.client.editor.editor_user import EditorUser


@pytest.fixture
def author(user):
    author = EditorUser(user, "patrol")
    author.drag("Room", (1, 1), (9, 6))
    return author


def test_a_large_thing_is_placed_moved_and_erased_by_any_of_its_squares(author, user):
    author.click("Furniture", "Shelves…", "Beds")
    user.check_layout()
    author.answer("four-poster")
    user.point(author.at((9, 3)))
    assert "2 × 3 squares, and would run into a wall" in user.words()
    author.click((4, 3))
    author.drag("Select", (5, 5), (6, 4))
    assert author.draft.named == {"Four-Poster": [(5, 2)]}
    author.click("Erase", (6, 4))
    assert not author.draft.entries


def test_every_shelf_has_furniture_and_all_furniture_a_shelf(author):
    used = {shelf_of(author.editor.doc, kind) for kind in furniture().values()}
    assert used == {*SHELVES[1:]} - {OWN}


def test_what_lies_underneath_is_selected_by_choosing_its_square_again(author, user):
    author.place("Furniture", "Pressure Plate", (5, 4))
    author.place("Furniture", "Crate", (5, 4))
    author.click("Select", (5, 4), (5, 4))
    author.write("thing-name", "Secret Plate")
    author.click("When this is used…", "Done")
    author.drag("Select", (5, 4), (7, 4))
    assert author.draft.named == {"Secret Plate": [(7, 4)], "Crate": [(5, 4)]}
    assert author.adventure.events[0].when.what == "Secret Plate"


def test_a_renamed_person_shows_what_they_say_and_give(author, user):
    author.place("People", "Lost Pedlar", (5, 4))
    author.click("Select", (5, 4), "Details", "Gifts", "trait-coins-right", "Done")
    author.write("thing-name", "Granny")
    coins = author.draft.things[5, 4].thing.traits["coins"]
    assert "Says “" in user.words()
    assert f"Gives {coins} coins" in user.words()


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_kinds_of_one_s_own_are_made_and_saved_with_the_adventure(user, game):
    author = EditorUser(user, game)
    made = {
        "Aunt Maud": ("People", "A new person", "bystander"),
        "Red Throne": ("Furniture", "A new piece of furniture", "scenery"),
        "Banana Skin": ("Trap", "A new trap", "trap"),
        "Lucky Ring": ("Treasure", "A new treasure", "treasure"),
        "Lost Teddy": ("Treasure", "A new item for the story", "key"),
    }
    for x, (name, (tool, choice, _)) in enumerate(made.items(), 1):
        author.click(tool, "Make your own", choice)
        author.answer(name)
        author.write("flavor", f"Number {x}.")
        author.click("Done", (x, 4))
    author.click("Change")
    user.check_layout()
    user.keys("s", pygame.KMOD_CTRL)
    assert "Saved." in user.words()
    saved = SavedVersion.at(saved_files(game)[0], DUNGEON_GAMES[game], author.draft.stock).adventure
    assert saved == author.adventure
    assert [thing.kind for thing in saved.rooms[1].things] == list(made)
    assert [kind.role for kind in saved.kinds] == [role for *_, role in made.values()]
    throne = saved.kinds[1]
    assert (throne.flavor, throne.look) == ("Number 2.", {"like": "throne", "colour": "red"})


@pytest.mark.parametrize(
    ("text", "look"),
    [
        ("a green and gold round table", {"like": "round-table", "colour": "green"}),
        ("Gold Heap", furniture()["Gold Heap"].look),
        ("a barrel-sized blue chest", {"like": "chest", "colour": "blue"}),
    ],
)
def test_a_thing_s_look_is_read_from_its_description(text, look):
    found = look_from(text, "scenery")
    assert found.items() >= look.items()
    assert look_for("", found)


def test_one_thing_is_recoloured_and_one_that_changes_wholly_gets_its_own_kind(author):
    author.place("People", "Lost Pedlar", (4, 4), (6, 4))
    author.click("Select", (4, 4), "Details", "Change its look", "shelf-colours", "part-colour")
    author.click("colour-blue", "Done", "Done")
    assert author.draft.things[4, 4].thing.look == {"colour": "blue"}
    author.click((6, 4), "Details", "every", "Change its look", "shelf-dress", "part-hat")
    author.click(next(w.id for w in author.user.scene.widgets()[::-1] if w.id.startswith("hat-")))
    author.click("Done", "one", "Change its look", "Like furniture")
    author.answer("barrel")
    author.click("Done", "Done")
    entry = author.draft.things[6, 4]
    kind = author.draft.kinds[entry.thing.kind]
    assert (entry.name, kind.role, kind.look["like"]) == ("Lost Pedlar", "bystander", "barrel")
    assert kind.traits == author.draft.kinds["Lost Pedlar"].traits


def test_an_item_is_made_from_the_picker_that_needs_it(author):
    author.place("People", "Villager", (5, 4))
    author.click("Select", (5, 4), "Details", "Gifts", "trait-wants")
    author.answer("Blue Umbrella Stand")
    author.user.keys("return")
    (item,) = author.adventure.kinds
    assert (item.name, item.role, item.look["colour"]) == ("Blue Umbrella Stand", "key", "blue")
    assert author.draft.things[5, 4].thing.traits == {"wants": item.name}


def test_a_second_locked_door_says_whose_key_it_shares(author, user):
    author.drag("Room", (1, 8), (4, 9))
    author.drag("Room", (6, 8), (9, 9))
    first = author.draft.on_paper(min(author.draft.grid.doors))
    author.click("Door", "Locked door", first)
    locked = next(n for n, room in author.adventure.rooms.items() if room.lock)
    x, y = author.draft.labels[locked]
    author.click(second := (x + 1, y + 2))
    assert "The brass key opens it and 1 other door" in user.words()
    author.click("Select", second, "Its key", "No key")
    assert not author.draft.entries
    assert "It has no key" in user.words()


def test_a_floor_is_added_linked_and_given_a_theme_by_the_keyboard_alone(author, user):
    def press(id):
        for _ in user.scene.widgets():
            if user.scene.focus != id:
                user.keys("tab")
        assert user.scene.focus == id
        user.keys("return")

    user.keys("v")
    press("add-floor")
    author.answer("The Loft")
    user.keys("return x right return")
    ladder, hatch = (author.draft.named[name][0] for name in ("Ladder", "Trapdoor"))
    assert [author.draft.room_of[end] for end in (ladder, hatch)] == [2, 1]
    assert author.draft.things[hatch].fixture.leads_to == "Ladder"
    user.keys("s x left return")
    press("theme")
    author.answer("forest")
    loft = author.adventure.rooms[2]
    assert (loft.floor, loft.theme, author.adventure.theme) == ("The Loft", "forest", "caves")


def test_a_long_thing_is_turned_where_there_is_room_and_players_read_its_plain_name(author, user):
    for square in (3, 2), (5, 5):
        author.editor.doc.edit(partial(things.place, square=square, thing=Thing("Feast Table")))
    author.click("Select", (5, 5), "Turn")
    assert "would run into a wall" in user.words()
    author.click((3, 2), "Turn")
    user.check_layout()
    turned, _ = author.adventure.rooms[1].things
    assert turned.kind == "Feast Table (north-south)"
    assert piece_of(author.editor.doc.rules, furniture()[turned.kind], turned).name == "Feast Table"
    author.click("Turn")
    assert author.draft.named == {"Feast Table": [(3, 2), (5, 5)]}


def test_twins_differ_only_in_how_they_lie():
    for name in (name for name in furniture() if spoken_name(name) != name):
        one, other = (
            fixture_of(furniture()[each], {}) for each in (name, twin_of(name, furniture()))
        )
        assert one.size == other.size[::-1]
        assert (one.blocks, one.stands, one.can) == (other.blocks, other.stands, other.can)
