import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cad.figures import monsters
from cad.figures.dungeon import look_of
from cad.figures.look import Build, choose_look
from cad.figures.samples import likeness_looks
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import LIKENESSES, choices
from rules.core.errors import RingsideError
from rules.mayhem.monster_file import monster_from
from tests.cad.figures.test_look import HERE, RELEASED

LOOKS = likeness_looks()


def test_every_likeness_is_wholly_designed_and_unlike_the_others():
    assert len(set(LOOKS.values())) == len(LIKENESSES)
    for like, creature in CREATURES.items():
        assert choose_look("Al", Build(1, 1, 1, True), {"like": like}).words() == creature.words


def test_no_likeness_is_withdrawn_and_the_manual_lists_them_all():
    assert set(RELEASED["like"].split()) <= set(LIKENESSES)
    manual = (HERE.parents[2] / "docs" / "looks.md").read_text(encoding="utf-8")
    table = manual.split("| Kind | Likenesses |")[1].split("\n\n")[0]
    rows = re.findall(r"^\| [\w ]+ \| (.+) \|", table, re.MULTILINE)
    # Furniture is listed in its catalogue, as test_furniture.py checks.
    listed = [like for like, look in LOOKS.items() if not look.squares]
    assert sorted(", ".join(rows).split(", ")) == sorted(listed)


@given(st.sampled_from(list(CREATURES)), st.data())
def test_any_choice_dresses_a_likeness_and_changes_nothing_else(like, data):
    key = data.draw(st.sampled_from(list(choices({}))))
    word = data.draw(st.sampled_from(choices({"like": like})[key]))
    look = look_of("Al", {"like": like, key: word})
    assert look[key] == word
    assert key == "body" or look.words() == CREATURES[like].words | {key: word}
    assert look.size == LOOKS[like].size
    assert look_of("Cave Troll", look.words()) == look


def test_another_body_sheds_what_it_cannot_carry_and_grows_what_it_needs():
    assert look_of("Al", {"like": "knight", "body": "beast"})["weapon"] == "none"
    assert look_of("Al", {"like": "carpet", "body": "brute"})["head"] != "none"
    assert look_of("Al", {"like": "wolf", "body": "humanoid"})["head"] == "wolf"


@pytest.mark.parametrize(
    ("name", "like"),
    [
        ("Cave Troll", "troll"),
        ("GOBLINS", "goblin"),
        ("Goblin Archer", "goblin-archer"),
        ("Goblin Guard", "goblin"),
        ("Giant Toad", "toad"),
        ("Giant Rats", "giant-rat"),
        ("Hill Giant", "giant"),
        ("The One-Armed Dragon", "one-armed-dragon"),
        ("Armored Ghost", "armoured-ghost"),
        ("Lizardman", "lizard-man"),
        ("Captain of the Guard", "captain"),
        ("Fire Imp", "imp"),
        ("Potion of Giant Strength", "potion"),
        ("Dragon Mask", "mask"),
    ],
)
def test_a_name_picks_a_likeness(name, like):
    assert look_of(name, {}) == LOOKS[like]


@pytest.mark.parametrize("name", ["Zorp", "Fire Zorp", "Catherine", "Spike", "", "龍"])
def test_any_other_name_gets_a_seeded_monster(name):
    assert look_of(name, {}) == choose_look(name, Build(), {})


def test_given_words_have_more_say_than_the_name():
    assert look_of("Troll", {"Color": "Pink"}).words() == LOOKS["troll"].words() | {
        "colour": "pink"
    }
    assert look_of("Troll", {"Like": "Giant Rat"}) == LOOKS["giant-rat"]
    assert look_of("Wolf", {"weapon": "axe"})["weapon"] == "axe"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"like": "trol"}, r'look: like: unknown word "trol" \(did you mean "troll"'),
        ({"lik": "troll"}, r'unknown key "lik"; did you mean "like"'),
        ({"like": "spider", "chest": "star"}, "look: chest: the spider body has no place"),
        ({"like": "chest", "hat": "crown"}, 'look: hat: "chest" is a prop, and takes only colour'),
        ({"like": "gem", "colour": "shiny"}, 'look: colour: unknown word "shiny"'),
        ({"hat": "zzz"}, 'look: hat: unknown word "zzz"'),
    ],
)
def test_a_bad_look_says_where_and_why(words, message):
    with pytest.raises(RingsideError, match=message):
        look_of("Troll", words)


def test_a_mayhem_monster_may_be_like_a_creature_but_not_a_prop():
    def card(like):
        charts = {"offense": ["1 DAM"] * 6, "defense": ["1 DEF"] * 6, "look": {"like": like}}
        return monster_from({"name": "Al", "health": 8, "move": 3} | charts)

    assert monsters.look_of(card("troll")) == LOOKS["troll"]
    with pytest.raises(RingsideError, match='"chest" is a prop'):
        monsters.look_of(card("chest"))


def test_how_each_sits_on_its_square():
    sizes = [LOOKS[like].size for like in ("rat", "pit", "fighter", "dragon")]
    assert sizes == [0.55, 0.8, 1, 1.7]
    kinds = [(bool(LOOKS[like].prop), LOOKS[like].flat) for like in ("carpet", "chest", "rug")]
    assert kinds == [(False, False), (True, False), (True, True)]
    assert [LOOKS[like].anchor for like in ("chest", "rug")] == [(0.5, 0.85), (0.5, 0.5)]


def test_naming_a_look_is_light():
    code = (
        "import sys, cad.figures.dungeon as d; d.look_of('Pit', {}); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
