import pickle
import re
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cad.figures.look import Build, choose_look
from cad.figures.monsters import build_of
from cad.figures.samples import every_part, likeness_looks, random_choices, seeded_look
from cad.figures.sculpting.library import OPTIONAL_SLOTS, PARTS
from cad.figures.sculptor import sculpt
from cad.figures.vocabulary import hints
from cad.figures.vocabulary.colours import palette
from cad.figures.vocabulary.likenesses import HEROES
from cad.figures.vocabulary.words import choices, takes
from rules.core.errors import RingsideError
from rules.mayhem.deck import shipped
from rules.mayhem.monster_file import monster_from

HERE = Path(__file__).parent
RELEASED = tomllib.loads((HERE / "released.toml").read_text())
NAMES = [f"Contender {number}" for number in range(60)]
shares = st.floats(0, 1)
builds = st.builds(Build, shares, shares, shares, st.booleans())
some_words = st.fixed_dictionaries(
    {},
    optional={key: st.sampled_from(words) for key, words in choices({}).items() if key != "body"},
)


@given(st.text(max_size=40), builds, some_words, builds)
def test_given_words_are_kept_and_the_whole_look_reads_back(name, build, words, other):
    look = choose_look(name, build, words)
    assert words.items() <= look.words().items()
    assert all(look[key] in taken for key, taken in choices(look.words()).items())
    assert choose_look("Somebody Else", other, look.words()) == look
    assert {pickle.loads(pickle.dumps(look))} == {look}


def test_no_released_word_is_ever_withdrawn():
    for key, words in RELEASED["words"].items():
        assert set(words.split()) <= set(choices({})[key])


@pytest.mark.parametrize("name", ["Gravel Gus", "Señor Squelch", "Captain Fang"])
def test_a_look_saved_by_the_first_release_gains_nothing(name):
    look = choose_look(name, Build(1, 1, 1, ranged=True), RELEASED["saved"])
    assert look.words() == dict.fromkeys(look.words(), "none") | RELEASED["saved"]


def test_choosing_is_light_and_the_same_in_another_process():
    code = (
        "import sys, cad.figures.art; from cad.figures.look import *;"
        "print(choose_look('Zoë', Build(), {}), 'numpy' in sys.modules)"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert printed == f"{choose_look('Zoë', Build(), {})} False\n"


def test_spelling_is_free_and_a_blank_is_left_out():
    look = choose_look("Al", Build(), {"Color": " RED ", "hat": "Top Hat", "body": ""})
    assert look == choose_look("Al", Build(), {"colour": "red", "hat": "top-hat"})


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"body": "lizzard"}, r'look: body: .*did you mean "lizard".*choose from .*robot.*blob'),
        ({"hat": "zzz"}, r'look: hat: unknown word "zzz"; choose from none, crown'),
        ({"head": "none"}, r"look: head: unknown word"),
        ({"tial": "club"}, r'look: unknown key "tial"; did you mean "tail"'),
        ({"color": "red", "colour": "red"}, "colour is given twice"),
        ({"body": "crab", "chest": "star"}, "look: chest: the crab body has no place"),
    ],
)
def test_a_bad_look_says_where_and_why(words, message):
    with pytest.raises(RingsideError, match=message):
        choose_look("Al", Build(), words)


def shown(look):
    return {
        PARTS[key][word].shows for key, word in look.words().items() if word in PARTS.get(key, ())
    }


@pytest.mark.parametrize("body", random_choices({})["body"])
def test_the_body_tells_how_it_fights(body):
    for name in NAMES[:10]:
        most = choose_look(name, Build(1, 1, 1, ranged=True), {"body": body})
        least = choose_look(name, Build(0, 0, 0), {"body": body})
        assert (most["build"], most["stature"]) == ("huge", "tall")
        assert (least["build"], least["stature"], least["armour"]) == ("slim", "short", "none")
        assert most["armour"] in ("plates", "spiked")
        assert "ranged" in shown(most)
        assert "ranged" not in shown(least)


def test_a_mayhem_card_gives_the_build():
    def card(health, move, attack, guard):
        charts = {"offense": [attack] * 6, "defense": [guard] * 6}
        return monster_from({"name": "Al", "health": health, "move": move} | charts)

    assert build_of(card(30, 1, "1 DAM", "9 DEF")) == Build(1, 0, 1, ranged=False)
    assert build_of(card(1, 9, "1 DAM (R)", "-")) == Build(0, 1, 0, ranged=True)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Gravel Gus", {"body": "golem"}),
        ("Señor Squelch", {"body": "blob", "beard": "moustache"}),
        ("Smashbot", {"body": "robot"}),
        ("KING COBRA", {"body": "serpent", "hat": "crown"}),
        ("Bone Wizard", {"body": "skeleton", "head": "skull", "hat": "wizard"}),
        ("The Dwarf", HEROES["dwarf"]),
    ],
)
def test_a_name_steers_the_look(name, words):
    assert words.items() <= choose_look(name, Build(), {}).words().items()


def test_a_cue_inside_another_word_is_not_a_hint():
    assert hints.hints("Lurking Bottle of Alice") == {}


def test_hints_and_likings_name_only_real_words():
    known = takes({})
    for cues in hints._HINTS:
        for key, words in hints.hints(cues).items():
            assert set(words) <= set(known[key]), cues
    for body in PARTS["body"].values():
        assert set(body.lacks) <= set(known)
        for key, words in body.likes.items():
            assert set(words) <= {"*", *known[key]}, key


def test_made_up_monsters_vary():
    looks = [seeded_look(seed) for seed in range(200)]
    bodies = Counter(look["body"] for look in looks)
    assert set(bodies) == set(random_choices({})["body"])
    assert len(bodies) == 16
    assert max(bodies.values()) <= 30
    assert len({(look["body"], look["colour"], look["head"], look["eyes"]) for look in looks}) > 180


def test_every_tone_that_a_part_uses_has_a_paint():
    strokes = [s for body in choices({})["body"] for s in sculpt(next(every_part(body)))]
    strokes += [stroke for look in every_part("humanoid") for stroke in sculpt(look)]
    strokes += [stroke for look in likeness_looks().values() for stroke in sculpt(look)]
    used = {tone for stroke in strokes for tone in (stroke.tone, *stroke.over)}
    assert used <= set(palette("red", "blue", "white"))


def test_heroes_and_shipped_monsters_are_wholly_designed():
    for words in [*HEROES.values(), *(dict(monster.look) for monster in shipped())]:
        assert choose_look("Anybody", Build(), words).words() == words
    assert len({(words["hat"], words["outfit"], words["weapon"]) for words in HEROES.values()}) == 9
    assert len({(m.look["body"], m.look["colour"]) for m in shipped()}) == len(shipped())


def test_the_manual_lists_every_word():
    manual = (HERE.parents[2] / "docs" / "looks.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `(\w+)` \| (.+?) \|", manual, re.MULTILINE))
    for key in OPTIONAL_SLOTS:
        assert set(rows[key].split(", ")) == set(takes({})[key]), key
    for key, words in choices({}).items():
        listed = rows["colour" if key in ("accent", "trim") else key]
        assert set(listed.replace("\\*", "").split(", ")) == set(words), key
        assert set(re.findall(r"([\w-]+)\\\*", listed)) == set(words) - set(random_choices({})[key])
