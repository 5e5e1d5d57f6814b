import numpy as np
import pytest

from cad.figures.dungeon import full_words, look_of
from cad.figures.rendering.pictures import model_of, pictures_of, portrait
from cad.figures.sculpting.library import PARTS
from cad.figures.sculptor import sculpt
from cad.figures.vocabulary.animals import ANIMALS
from cad.figures.vocabulary.likenesses import CREATURES

# One animal for each of their bodies.
PLANS = {CREATURES[like].words["body"]: like for like in ANIMALS}


def test_every_wildlife_part_is_on_a_likeness_and_never_drawn_by_lot():
    worn = {pair for like in ANIMALS for pair in CREATURES[like].words.items()}
    for slot, parts in PARTS.items():
        for word, part in parts.items():
            if "wildlife" in part.sculpt.__module__:
                assert part.weight == 0, word
                assert (slot, word) in worn


@pytest.mark.parametrize("like", PLANS.values())
def test_every_body_takes_a_hat_wings_a_weapon_and_other_legs(like):
    asked = {"hat": "crown", "wings": "insect", "weapon": "axe", "legs": "wheels"}
    strokes = sculpt(look_of("Al", {"like": like} | asked))
    assert {"gold", "white", "metal"} <= {stroke.tone for stroke in strokes}
    # A swimmer on legs leaves its splash behind.
    assert not any(stroke.tone == "water" and stroke.box[0, 2] < 8 for stroke in strokes)


def test_a_long_animal_shows_its_side_in_its_portrait():
    def shape(picture):
        left, top, right, bottom = picture.getbbox()
        return (right - left) / (bottom - top)

    look = look_of("Al", {"like": "stegosaurus"})
    assert shape(pictures_of(look)[0]) > 1.2 * shape(portrait(model_of(look), 96))


def test_three_heads_have_three_mouths_of_teeth():
    def teeth(words):
        strokes = sculpt(look_of("Al", {"like": "t-rex", "eyes": "hollow"} | words))
        return np.array(
            [s.box.mean(axis=0) for s in strokes if (s.action, s.tone) == ("add", "white")]
        )

    one, three = teeth({}), teeth({"head-count": "3"})
    assert len(three) == 3 * len(one)
    assert np.ptp(three[:, 0]) > 2.5 * np.ptp(one[:, 0])


def test_words_kept_for_a_named_monster_gain_no_animal_s_pattern():
    # The bat is as large as the lizard, whose spots must not come along.
    lizard = CREATURES["lizard"].words
    words = {key: lizard[key] for key in CREATURES["bat"].words if key != "body"}
    assert look_of("Al", full_words("Bat", words)) == look_of("Bat", words)
