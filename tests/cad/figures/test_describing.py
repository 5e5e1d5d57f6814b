import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cad.figures.dungeon import look_of
from cad.figures.look import Build, choose_look
from cad.figures.sculpting.library import NONE, PARTS, pairs
from cad.figures.sculptor import fingerprint, sculpt
from cad.figures.vocabulary.describing import LONGEST, describe
from cad.figures.vocabulary.language.leftovers import apology
from cad.figures.vocabulary.language.lexicon import forms, table, terms
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import KEYS, OPTIONAL, known
from rules.core.errors import RingsideError
from rules.core.text import plain_name

SHARK = "a purple three-headed shark with wings and a top hat"
SENTENCES = {
    SHARK: "like=shark colour=purple head-count=3 wings=feathered hat=top-hat",
    "A PIZZA WITH LEGS!": "body=pizza legs=usual",
    "a kitty with 3 heads": "like=cat head-count=3",
    "a monster with lots of eyes": "eye-count=8",
    "a dog with no legs or tail": "like=dog legs=none tail=none",
    "a wingless dragon": "like=dragon wings=none",
    "a blue dinosaur with tiny arms and a red hat": "colour=blue arms-size=tiny hat-colour=red",
    "a stripy tiger": "markings=barred",
    "a tiger with blue stripes": "markings=none pattern=stripes pattern-colour=blue",
    "a girl with big hair": "hair=long",
    "a dinosaur with a long neck": "like=brontosaurus",
    "a gray cat": "colour=grey",
    "an elephant, blue with yellow spots": "colour=blue pattern=spots pattern-colour=yellow",
    "a black and white cat": "colour=black pattern=patches pattern-colour=white",
    "a red-eyed green frog": "colour=green eyes-colour=red",
    "a really big-eared mouse": "like=mouse ears-size=huge",
    "my monster is blue. its tail is red": "colour=blue tail-colour=red",
    "a pink princess": "colour=brown clothes-colour=pink",
    "a bunny wearing a bow": "like=rabbit hat=bow",
    "a bunny holding a bow": "like=rabbit weapon=bow hat=none",
    "a sleepy ladybug": "like=ladybird mood=sleepy",
    "a dragon made of jelly": "like=dragon colour=lime markings=drips",
    "a dog with wings made of gold": "colour=tan wings-colour=gold",
    "a monster made of cheese": "body=cheese",
    "an orange": "body=orange",
    "an orange cat": "like=cat colour=orange",
    "half cat half fish": "body=fish head=cat",
    "sharkdog": "body=prowler head=shark",
    "shark with a lion's head": "body=swimmer head=lion hair=ruff head-colour=yellow",
    "the head of a pig on the body of a bee": "body=bug head=pig",
    "a unicorn cat": "like=cat head=cat horns=unicorn",
    "a lion with dragon wings": "like=lion wings=bat",
    "robot dog": "like=dog colour=steel eyes=goggles",
    "zombie unicorn": "like=unicorn horns=unicorn markings=stitches",
    "a pirate banana": "body=banana hat=pirate weapon=sword",
    "a cowboy slime": "like=slime hat=cowboy",
    "a penguin on roller skates": "like=penguin legs=skates",
    "a hairy thing with horns and it's orange": "colour=orange",
    "a superhero turtle": "back=carapace markings=bandit",
    "a penguin dressed as a wizard": "like=penguin hat=wizard",
    "an elephant in a tutu": "like=elephant outfit=tutu",
    "a robot with wheels instead of legs": "legs=wheels",
    "a rabbit with a carrot for a nose": "like=rabbit nose=carrot",
    "a fire-breathing pig that can fly": "mouth=fire wings=feathered",
    "a skelington t rex thats on fire": "like=t-rex colour=cream markings=bones aura=flames",
    "a wolf that breaths ice": "like=wolf power=ice",
    "an ice-breathing red dragon": "colour=red power=ice",
    "a pig that breathes blue fire and ice": "colour=pink mouth=fire mouth-colour=blue power=ice",
    "a cat that shoots lasers from its eyes": "like=cat power=lasers",
    "a pirate cat with red laser eyes": "colour=orange eyes=patch power=lasers power-colour=red",
    "a slime shooting fire": "like=slime mouth=fire",
    "a smelly zombie hamster with a chainsaw": "like=hamster aura=stink weapon=chainsaw",
    "a frog with a long tung": "mouth=tongue",
    "a cat with flaming wings": "colour=orange wings-colour=orange",
    "a black cat": "colour=black markings=none chest=none",
    "a stripy black cat": "colour=black markings=stripes",
    "a giraffe with a gold crown": "hat=royal",
    "a 🦈 with a 👑": "like=shark hat=crown",
}
PHRASES = sorted(form.spelling for form in forms().values())
JOINS = ["with", "and", "a", "no", "half", "made of", "holding", "called", "three", "red", ","]
words = st.sampled_from(PHRASES) | st.sampled_from(JOINS) | st.text(max_size=6)
texts = st.lists(words, max_size=10).map(" ".join) | st.text(max_size=60)


def unknown(text):
    return [each.text for each in describe(text).unused]


@pytest.mark.parametrize("text", SENTENCES)
def test_a_sentence_gives_what_it_asks_for(text):
    assert pairs(SENTENCES[text]).items() <= describe(text).words.items()
    assert unknown(text) == []


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("a cat with a red skateboard", "red skateboard"),
        ("a lion with a huge mane", "huge"),
        ("a dog that eats green fish", "eats green fish"),
        ("a monkey holding a pizza", "pizza"),
        ("a fox with nine tails", "nine"),
        ("a cat with a cap and a crown", "cap"),
        ("a bear that is not scary", "scary"),
        ("a pig with no head", "head"),
        ("a mouse as big as a house", "house"),
        ("a dog with a bone", "bone"),
        ("a fat banana", "fat"),
        ("an elephant with a red trunk", "red"),
    ],
)
def test_what_has_no_effect_is_not_claimed(text, unused):
    assert unknown(text) == [unused]
    less = " ".join(word for word in text.split() if word not in unused.split())
    assert fingerprint(look_of("", describe(text).words)) == fingerprint(
        look_of("", describe(less).words)
    )


@pytest.mark.parametrize(
    ("made", "unmade"),
    [
        ("a dragon with 3 heads", "one red one blue one green"),
        ("a dragon with 3 heads,", "one red, one blue and one green"),
        ("a dog with two heads.", "one is red and the other is blue"),
        ("a gorilla with", "one big arm and one tiny arm"),
        ("a cat with", "one red eye and one blue eye"),
        ("a robot with", "one big arm and one tiny one"),
        ("a robot with", "one arm bigger than the other"),
        ("a dog that", "eats hats"),
        ("a dog that", "shoots swords"),
        ("a penguin", "riding a crocodile"),
    ],
)
def test_a_phrase_that_cannot_be_made_is_named_whole_and_changes_nothing(made, unmade):
    found = describe(f"{made} {unmade}")
    assert apology(found.unused, repr) == f"I can’t make {unmade!r} yet."
    assert found.words == describe(made).words


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a fox with nine tails", "I can’t make 'nine tails' yet."),
        ("a pig with no head", "I can’t make 'no head' yet."),
        ("a cat with a cap and a crown", "I can’t make 'cap as well as crown' yet."),
        ("a zorp cat with a red zorp", "I don’t know 'zorp'."),
        ("a cat with a zorp and a kazoo", "I don’t know 'zorp'. I can’t make 'kazoo' yet."),
    ],
)
def test_only_a_word_that_is_not_known_is_called_so_and_only_once(text, said):
    assert apology(describe(text).unused, repr) == said


@pytest.mark.parametrize(
    ("slip", "word"),
    [
        ("dinosor", "dinosaur"),
        ("elefant", "elephant"),
        ("jiraf", "giraffe"),
        ("munky", "monkey"),
        ("perple", "purple"),
        ("crwon", "crown"),
    ],
)
def test_a_slip_is_read_through_and_shown(slip, word):
    [understood] = describe(f"a {slip}").understood
    assert (understood.start, understood.text, understood.read_as) == (2, slip, word)
    assert describe(f"a {slip}").words == describe(f"a {word}").words


@pytest.mark.parametrize("key", ["power", "aura"])
@pytest.mark.parametrize("creature", [{"like": "wolf"}, {"body": "pizza"}])
def test_an_effect_is_pictured_and_leaves_the_miniature_alone(key, creature):
    plain = sculpt(look_of("", creature))
    for word in PARTS[key]:
        added = sculpt(look_of("", creature | {key: word}))[len(plain) :]
        assert {stroke.printed for stroke in added if stroke.action == "add"} == {False}, word


def test_a_real_word_is_never_read_as_another():
    text = "horde hoarse bare tale sharp dragoon money shirk whole bread-crumb frend"
    assert not [each for each in describe(text).understood if each.read_as]


def test_too_many_is_read_as_the_most():
    assert describe("a slime with 100 eyes").understood[1].read_as == "12"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (SHARK, "Purple Three-Headed Shark"),
        ("a pizza with legs", "Pizza with Legs"),
        ("a perple elefant", "Purple Elephant"),
        ("a shark called bob with a hat", "Bob"),
        ("a dog named Mr. Fluffy Pants. It is blue", "Mr. Fluffy Pants"),
        ("Zoë the green octopus", "Zoë"),
    ],
)
def test_it_is_named_for_what_it_is_unless_it_is_called_something(text, name):
    assert describe(text).name == name


def test_a_name_is_no_part_of_the_description():
    assert describe("a dog called Red Dragon").words == describe("a dog").words


@pytest.mark.parametrize("text", ["", "a with and", "zorp blarg", "called Bob", "龍"])
def test_nothing_understood_gives_no_look(text):
    assert describe(text).words == {}


def test_a_long_text_is_refused():
    assert describe("cat".ljust(LONGEST)).words
    with pytest.raises(RingsideError, match="at most 300 characters, and this has 301"):
        describe("cat".ljust(LONGEST + 1))


def test_typing_on_changes_nothing_but_what_is_asked_for():
    text = "a purple shark with wings and a red top hat"
    start = describe("a purple shark").words
    for end in range(len("a purple shark"), len(text) + 1):
        changed = {key for key, _ in describe(text[:end]).words.items() ^ start.items()}
        assert changed <= {"wings", "wings-colour", "hat", "hat-colour"}, text[:end]


def test_all_of_the_library_is_understood_by_its_own_name():
    for like in CREATURES:
        assert describe(like.replace("-", " ")).words["like"] == like
    for slot, noun in (("hat", "hat"), ("tail", "tail"), ("wings", "wings"), ("ears", "ears")):
        for word in PARTS[slot].keys() - {*table().sizes, *table().same, "cap"}:
            assert describe(f"a goblin with a {word} {noun}").words[slot] == word


def test_the_table_names_only_real_words():
    data = table()
    looks = (
        data.creatures,
        data.costumes,
        data.qualities,
        data.parts,
        data.sorts,
        data.built_in,
        data.shots,
    )
    tints = [f"{part} colour={tint.replace('skin', 'red')}" for part, tint in data.tints.items()]
    for text in [*(text for entries in looks for text in entries.values()), *tints, *data.built_in]:
        for key, wanted in pairs(text).items():
            real = CREATURES if key == "like" else known(key) if key in KEYS + OPTIONAL else ()
            assert set(wanted.split(",")) <= {*real, "*", NONE}, text
    assert {*data.accented.split(), *data.colours} <= terms().keys()
    assert set(data.undressed.split()) <= PARTS["body"].keys()


@settings(max_examples=300)
@given(texts)
def test_any_text_gives_a_whole_look_or_none(text):
    found = describe(text[:LONGEST])
    stretches = sorted(found.understood + found.unused, key=lambda each: each.start)
    assert all(text[each.start : each.end] == each.text for each in stretches)
    assert all(a.end <= b.start for a, b in pairwise(stretches))
    if found.words:
        assert plain_name(found.name)
        look = look_of(found.name, found.words)
        assert look == choose_look("Gravel Gus", Build(1, 1, 1, ranged=True), found.words)


@settings(max_examples=25, deadline=None)
@given(st.sampled_from(sorted(CREATURES)), texts)
def test_any_description_sculpts(creature, text):
    assert sculpt(
        look_of("", describe(f"{creature} with {text}"[:LONGEST]).words or {"hat": "cap"})
    )


def test_describing_is_light():
    code = (
        "import sys; from cad.figures.vocabulary.describing import describe;"
        f"describe({SHARK!r}); print({{'numpy', 'spellchecker'}} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
