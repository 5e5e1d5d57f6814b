from dataclasses import replace

import pytest
from msgspec import structs

from rules.core.dice import Dice
from rules.core.text import MAX_NAME
from rules.mayhem.deck import shipped
from rules.mayhem.faces import Face
from rules.mayhem.lab.fairness import rate
from rules.mayhem.lab.fitting import FIELDS, fitted, fitting_style, followed, texts
from rules.mayhem.lab.flaws import flaws
from rules.mayhem.lab.spares import spares
from rules.mayhem.lab.styles import STYLES
from rules.mayhem.lab.words import words

EVERY_SPARE = [spare for each in spares().values() for spare in each]
PARTS = [
    "Tail",
    "Wing",
    "Horn",
    "Horns",
    "Claw",
    "Tusk",
    "Trunk",
    "Punch",
    "Kick",
    "Stomp",
    "Elbow",
    "Headbutt",
    "hands",
    "shoes",
]


def monster(look, name="Gus", style="brute", seed=0):
    return fitted(replace(spares()[style][0].named(name), look=look), Dice(seed))


def said(monster):
    return " ".join(texts(monster).values())


@pytest.mark.parametrize(
    ("look", "name", "word"),
    [
        ({"body": "shark"}, "Gus", "Chomp"),
        ({"body": "brute", "head": "shark"}, "Gus", "Chomp"),
        ({"body": "drawing", "file": "0123456789abcdef.png"}, "Sam the Shark", "Chomp"),
        ({"body": "pizza"}, "Gus", "Cheese"),
        ({"body": "lizard", "tail": "club"}, "Gus", "Tail"),
    ],
)
def test_the_moves_say_what_it_is(look, name, word):
    for seed, style in enumerate(style for style in STYLES if style != "sniper"):
        assert word in said(monster(look, name, style, seed))


def test_no_word_speaks_of_a_part_that_it_lacks():
    dice = Dice(1)
    sorts = [sort.called[0] for sort in words().sorts.values()]
    for body in ("drawing", "brand-new", *sorts):
        if body in ("lizard", "robot", "skeleton", "golem", "dragon"):  # these have feet
            continue
        bare = dice.pick(EVERY_SPARE).named("Swamp Gus")
        made = fitted(replace(bare, look={"body": body, "tail": "none"}), dice)
        assert not set(said(made).replace(".", "").split()) & set(PARTS), said(made)


def test_every_face_that_does_something_has_a_name_of_its_own():
    dice = Dice(2)
    for spare in EVERY_SPARE:
        look = {"body": dice.pick(list(words().sorts.values())).called[0], "wings": "bat"}
        made = fitted(replace(spare.named("Gus"), look=look), dice)
        named = {face for face in made.faces if face != Face()}
        assert all(0 < len(face.name) <= MAX_NAME for face in named)
        assert len({face.name for face in named}) == len(named)


def test_losing_the_tail_loses_its_move_and_only_the_fields_given_change():
    old = monster({"body": "lizard", "tail": "club"})
    new = followed(old, replace(old, look={"body": "lizard", "tail": "none"}), FIELDS, Dice(0))
    assert "Tail" not in said(new)
    assert new.flavor == old.flavor
    pizza = followed(old, replace(old, look={"body": "pizza"}), {"offense 6"}, Dice(0))
    assert [f for f, text in texts(pizza).items() if text != texts(old)[f]] == ["offense 6"]


def test_a_change_that_says_nothing_new_changes_no_word():
    old = monster({"body": "shark", "colour": "red"})
    best = structs.replace(old.offense[5], dam=9)
    new = replace(old, name="Bo", look={"body": "shark"}, offense=(*old.offense[:5], best))
    assert texts(followed(old, new, FIELDS, Dice(0))) == texts(old)


def test_a_weapon_that_shoots_makes_a_sniper_unless_the_name_says_otherwise():
    look = {"body": "turtle", "weapon": "blaster"}
    assert fitting_style("", look, Dice(0)) == "sniper"
    assert fitting_style("", {"body": "turtle"}, Dice(0)) == "tank"
    assert fitting_style("Shell Hugger", look, Dice(0)) == "grappler"


def test_every_style_has_spares_that_read_well():
    suited = {s for t in (*words().sorts.values(), *words().parts.values()) for s in t.styles}
    assert spares().keys() == STYLES.keys() == suited
    assert not any(flaws(spare.named("Gus"), shipped()) for spare in EVERY_SPARE)


@pytest.mark.parametrize("spare", Dice(3).shuffled(EVERY_SPARE)[:2])
def test_a_spare_is_still_fair(spare):
    assert not rate(spare.named("Gus"), shipped()).faults(), "run scripts/fair_spares.py"
