import json
import tomllib
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cad.figures import dungeon, monsters
from cad.figures.sculpting.library import pairs
from cad.figures.vocabulary.language.lexicon import forms
from cad.figures.vocabulary.likenesses import CREATURES
from rules.mayhem.monster_file import monster_from

RELEASED = tomllib.loads((Path(__file__).parent / "released-names.toml").read_text("utf-8"))
BODIES = ["brute", "lizard", "humanoid", "beast", "tentacled", "insect", "blob", "cube"]
GIVEN = [
    *({"body": body} for body in BODIES),
    *({"like": like} for like in ("goblin", "dragon", "wizard")),
    {"like": "wolf", "body": "humanoid"},
]


def both_games(name, look=None):
    charts = {"offense": ["1 DAM"] * 6, "defense": ["1 DEF"] * 6, "look": look or {}}
    card = monster_from({"name": name, "health": 8, "move": 3} | charts)
    return dungeon.look_of(name, look or {}), monsters.look_of(card)


def digest(name, tables):
    looks = [[look.words(), float(look.size)] for t in tables for look in both_games(name, t)]
    return sha256(json.dumps(looks, sort_keys=True).encode()).hexdigest()[:12]


@pytest.mark.parametrize("name", RELEASED["given"])
def test_a_look_with_a_body_is_as_released_under_any_name(name):
    assert digest(name, GIVEN) == RELEASED["given"][name]


@pytest.mark.parametrize("name", RELEASED["bare"])
def test_a_name_with_no_newly_known_word_keeps_its_figure(name):
    assert digest(name, [{}, {"colour": "pink"}, {"weapon": "axe"}]) == RELEASED["bare"][name]


@pytest.mark.parametrize(
    ("name", "like", "changes"),
    [
        ("Octopus", "octopus", ""),
        ("Giant Octopus", "octopus", "build=huge"),
        ("Giant Scorpion", "scorpion", "build=huge"),
        ("Unicorn", "unicorn", ""),
        ("ANTS", "ant", ""),
        ("Elephant", "elephant", ""),
        ("Tiger Shark", "shark", ""),
        ("Bob the Blue Bunny", "rabbit", "colour=blue"),
        ("Octopus of Fire", "octopus", ""),
        ("Two-Headed Troll", "troll", "head-count=2"),
        ("Dragon Slayer", "fighter", ""),
    ],
)
def test_the_noun_chooses_the_body_and_the_adjective_changes_it(name, like, changes):
    for look in both_games(name):
        assert look.words() == CREATURES[like].words | pairs(changes)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("King Crab", "body=crab hat=crown"),
        ("Pizza King", "body=pizza hat=crown"),
        ("Zombie Shark", "head=shark markings=stitches"),
        ("Giant Spider", "body=spider"),
        ("Giant Toad", "body=toad"),
    ],
)
def test_a_role_or_a_size_does_not_take_the_body(name, words):
    for look in both_games(name):
        assert pairs(words).items() <= look.words().items()


def test_an_adjective_repaints_or_resizes_the_dungeons_own_folk():
    assert dungeon.look_of("Fire Giant", {}).words() == CREATURES["giant"].words | {"colour": "red"}
    rat_king = dungeon.look_of("Rat King", {})
    assert (rat_king["body"], rat_king["hat"]) == ("rat", "crown")
    for noun in ("Octopus", "Scorpion", "Toad", "Wizard", "Pizza"):
        tiny, usual, giant = (
            dungeon.look_of(f"{a} {noun}", {}).size for a in ("Tiny", "", "Giant")
        )
        assert tiny < usual < giant <= 1.7


@given(st.lists(st.sampled_from(sorted(form.spelling for form in forms().values())), max_size=3))
def test_any_name_gives_a_look_whose_full_words_keep_it(words):
    name = " ".join(words)[:40].strip() or "Al"
    look, _ = both_games(name)
    again = dungeon.look_of("Gravel Gus", dungeon.full_words(name, {}))
    assert (again, again.size) == (look, look.size)
