"""Every ready-made look gets words of its own."""

import pytest

from cad.figures.dungeon import look_of
from cad.figures.vocabulary.animals import ANIMALS, FABLES
from cad.figures.vocabulary.words import known
from game.client.lab.body.catalogue import THINGS
from game.games import TOOLS
from game.games.tools import MonsterRequest
from rules.core.progress import unreported
from rules.games import GAMES
from rules.mayhem.lab.fitting import themes_of
from rules.mayhem.lab.words import words


def sort_of(**look):
    themes = themes_of("Gus", look_of("", look).words())
    return next((id for id, sort in words().sorts.items() if sort in themes[:1]), None)


def test_every_animal_and_thing_is_of_some_sort():
    assert {like for like in ANIMALS.keys() - FABLES.keys() if not sort_of(like=like)} == set()
    assert [body for body in THINGS if not sort_of(body=body)] == []


@pytest.mark.parametrize(
    ("like", "sort"),
    [
        ("giraffe", "giraffe"),
        ("zebra", "horse"),
        ("clown", "clown"),
        ("unicorn", "unicorn"),
        ("stegosaurus", "dinosaur"),
    ],
)
def test_animals_that_share_a_head_are_told_apart(like, sort):
    assert sort_of(like=like) == sort


def test_the_words_name_only_parts_that_exist():
    themes = *words().sorts.values(), *words().parts.values()
    for cue in (cue for theme in themes for entry in theme.has for cue in entry.split()):
        key, _, word = cue.partition("=")
        assert word in ("", *known(key)), cue


@pytest.mark.parametrize("game", GAMES)
def test_a_command_s_new_monster_has_words_that_suit_the_look_that_was_asked_for(game):
    wanted = MonsterRequest(3, None, 0.5, 1, None, None, None, {"body": "pizza"})
    [new] = TOOLS[game].new_monsters(wanted, lambda _: None, unreported)
    assert new.monster.name.startswith("Cheesy")
    assert new.monster.flavor.startswith(words().sorts["pizza"].lines)
    assert game != "mayhem" or any("Cheese" in face.name for face in new.monster.faces)
