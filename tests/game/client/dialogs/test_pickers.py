"""Pages, and the grid that all the pickers share."""

import random
from functools import partial

import pytest
from pygame import FRect

from game.client.dialogs.grid_picker import GridPicker
from game.client.dialogs.menu import Choice, Menu
from game.client.ui.widgets.pages import Pages

PLACES = [FRect(10 * n, 0, 10, 10) for n in range(3)]


def in_view(pages, things="abcdefg", **how):
    return "".join(thing for thing, _ in pages.shown(things, PLACES, **how))


@pytest.mark.parametrize(
    ("how", "views"),
    [
        ({}, "abc def g g g g"),
        ({"wrap": True}, "abc def g abc def g"),
        ({"sliding": True}, "abc bcd cde def efg efg"),
    ],
)
def test_turning_the_pages(how, views):
    pages = Pages(**how)
    for view in views.split():
        assert in_view(pages) == view
        pages.turn(1)


def test_a_filled_last_page_repeats_the_one_before():
    pages = Pages()
    pages.page = 2
    assert (in_view(pages, filled=True), str(pages)) == ("efg", "3 of 3")


def test_a_button_is_enabled_only_if_it_would_turn_a_page():
    pages = Pages()
    in_view(pages)
    assert [button.enabled for button in pages.buttons(PLACES[0])] == [False, True]
    in_view(pages, "ab")
    assert pages.buttons(PLACES[0]) == pages.arrows(PLACES[0]) == []


@pytest.mark.parametrize("id_of", [None, str])
def test_items_that_read_alike_are_told_apart(id_of):
    grid = GridPicker("pick", id_of)
    grid.show(["Rope", "Rope", "Torch"], PLACES)
    assert [grid.index_of(name) for name in grid.in_view()] == [0, 1, 2]


def test_an_item_keeps_its_id_when_its_words_and_its_place_change():
    grid = GridPicker("pick", lambda item: item[0])
    grid.show([("torch", "Torch"), ("rope", "Rope")], PLACES)
    assert grid.index_of("pick-rope") == 1
    grid.show([("rope", "Rope ×2")], PLACES)
    assert (grid.index_of("pick-rope"), grid.index_of("pick-torch")) == (0, None)


@pytest.mark.parametrize("wrap", [False, True])
def test_the_current_item_is_always_in_view(wrap):
    chance, grid = random.Random(1), GridPicker(wrap=wrap)
    for _ in range(200):
        grid.show(range(chance.randint(1, 12)), PLACES)
        grid.turn(chance.randint(-2, 2))
        grid.go_to(chance.choice([None, *grid.items]))
        assert grid.under(grid.places()[grid.index].center) == grid.current


def test_the_keyboard_reaches_both_of_two_choices_with_the_same_words(user):
    taken = []
    user.app.push(Menu(user.app, "Who?", [Choice("Guard", partial(taken.append, n)) for n in "ab"]))
    user.keys("tab tab return")
    assert taken == ["b"]
