"""The Body page."""

import pytest

from cad.figures.dungeon import look_of
from cad.figures.look import Build, choose_look
from cad.figures.sculpting.library import PARTS, PROPS
from cad.figures.sculpting.rig import SIZES
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import KEYS, OPTIONAL, OWN_BODIES, takes
from game.client.heroquest.sheet.editing import figures_for
from game.client.lab.body.catalogue import GROUPS, OWN_TAB, PROP_GROUPS, TABS, THINGS
from game.client.lab.body.changes import ITS_OWN, creature_look, look_with, offers
from rules.core.dice import Dice
from rules.core.user_files.bodies import FILE_KEY, keep_body
from rules.heroquest.characters.character import Nature
from tests.game.client.lab.lab_user import LabUser

TAB_OF = {key: (tab, part) for tab in TABS for part in tab.parts for key in part.keys}


def ids(user):
    return [each.id for each in user.scene.widgets()]


def every_page(user):
    seen = set(ids(user))
    while "page-next" in seen:
        user.click("page-next")
        if seen >= set(ids(user)):
            break
        seen |= set(ids(user))
    return seen


def found(user, text):
    """All that the screen says during a search."""
    user.write("search", text)
    said = user.words()
    user.click("up")
    return said


def test_every_creature_and_every_key_has_a_place():
    creatures = [word for group in (*GROUPS, *PROP_GROUPS) for _, word in group.creatures]
    assert sorted(creatures) == sorted([*CREATURES, *PROPS, *THINGS])
    assert {*offers(look_of("", {"like": "ogre"}))["body"], *THINGS, *OWN_BODIES} >= {
        *PARTS["body"]
    }
    own = {key for part in OWN_TAB.parts for key in part.keys}
    assert {*TAB_OF, *own, FILE_KEY} == {*KEYS, *OPTIONAL}


def test_furniture_is_kept_apart_from_the_obstacles():
    obstacles, furniture = ({word for _, word in group.creatures} for group in PROP_GROUPS)
    assert ("boulder" in obstacles, {"table", "big-rug"} <= furniture - obstacles) == (True, True)
    assert furniture.isdisjoint(figures_for(Nature.HERO) + figures_for(Nature.OPPONENT))
    assert set(figures_for(Nature.OBSTACLE)[-len(furniture) :]) == furniture


def test_every_word_of_the_library_is_reached_by_clicking(user):
    offered = offers(look_of("", user.monster.look))
    for key in offered:
        tab, part = TAB_OF[key]
        user.clicks(f"shelf-{tab.id}", f"part-{part.key}", *[f"key-{key}"] * (key != part.key))
        assert {f"{key}-{word}" for word in offered[key]} <= every_page(user)
    for group in GROUPS:
        user.clicks("shelf-creature", f"group-{group.id}")
        assert {f"{key}-{word}" for key, word in group.creatures} <= every_page(user)


def test_whatever_is_offered_can_be_worn_and_makes_a_look_that_a_file_could_hold():
    dice = Dice(1)
    for group in GROUPS:
        look = creature_look(*dice.pick(group.creatures))
        for _ in range(40):
            key = dice.pick(list(offered := offers(look)))
            look = look_with("Gus", look, key, word := dice.pick(offered[key]))
            assert look.words().get(key, ITS_OWN) == word
            assert choose_look("Bo", Build(), look.words()) == look


def test_a_body_sheds_what_does_not_suit_it_and_grows_it_back(user):
    user.wear("body", "beast")
    assert user.monster.look["weapon"] == user.monster.look["arms"] == "none"
    user.wear("body", "humanoid")
    assert user.monster.look["arms"] != "none"


def test_a_size_brings_its_part_and_goes_with_it(user):
    user.wear("wings", "none")
    user.clicks("key-wings-size", "wings-size-huge")
    assert user.monster.look["wings"] != "none"
    user.wear("wings", "none")
    assert "wings-size" not in user.monster.look


def test_a_three_headed_shark_in_a_top_hat_is_a_few_searches_away(user):
    for text, first in (
        ("Sharks", "like-shark"),
        ("3 heads", "head-count-3"),
        ("top hat", "hat-top-hat"),
    ):
        user.write("search", text)
        assert ids(user)[ids(user).index("any-look") + 1] == first
        user.clicks(first, "up")
    look = user.monster.look
    assert (look["head"], look["head-count"], look["hat"]) == ("shark", "3", "top-hat")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("piz", "pizza"),
        ("elefant", "elephant"),
        ("dinosaur", "triceratops"),
        ("wings", "bat wings"),
        ("BLUE", "blue skin"),
        ("a green puppy", "green puppy"),
        ("xylophone", "Draw it!"),
        ("?!", "Draw it!"),
    ],
)
def test_a_search_finds(user, text, label):
    assert label in found(user, text)


def test_in_a_dungeon_a_likeness_and_a_size_say_how_large_it_stands(headless):
    user = LabUser("heroes")
    user.clicks("group-sea", "like-whale")
    usual = look_of("", user.monster.look).size
    assert usual == CREATURES["whale"].size != 1
    user.wear("size", "tiny")
    assert user.widget("size-tiny").chosen
    user.wear("hat", "crown")
    assert look_of("", user.monster.look).size == pytest.approx(usual * SIZES["tiny"], abs=0.01)
    user.app.close()


def test_a_drawing_is_offered_only_what_it_can_take(user):
    look = {"body": "drawing", "file": keep_body(b"not read here", ".png")}
    user.lab.create(look)
    parts = {id.removeprefix("part-") for id in ids(user) if id.startswith("part-")}
    assert {"hat", "colour", "faces"} <= parts <= {"faces", *takes(look)}
    assert not {"part-eyes", "shelf-face"} & set(ids(user))
    assert "change-drawing" in ids(user)
    user.clicks("part-hat", "hat-crown")
    assert look.items() | {("hat", "crown")} <= user.monster.look.items()
    user.clicks("shelf-creature", "group-pets", "like-cat")
    assert "file" not in user.monster.look
