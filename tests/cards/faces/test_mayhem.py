from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from scipy import ndimage

from assets.theme import DEFENSE, GOLD, OFFENSE, rgb
from cards.drawing.pdf_pictures import picture
from cards.drawing.portrait import BACKDROPS, backdrop_for
from cards.drawing.text import Style, wrap, wrap_evenly
from cards.faces.card import USUAL
from cards.faces.fronts import mayhem_fronts
from cards.faces.mayhem.layout import lay_out
from rules.core.errors import RingsideError
from rules.mayhem.deck import shipped
from rules.mayhem.events import Die
from tests.cards.monsters import PLAIN, busy, crowded, monster
from tests.cards.pages import letter_centres, letters_in, monster_card, page_sizes, text_of

WHOLE = (0, 0, 1, 1)


def face_box(each, die, value):
    return mayhem_fronts(each, USUAL)[0].faces[die, value]


def pixels_in(image, box):
    left, top, width, height = np.multiply(box, image.size * 2)
    return np.asarray(image.convert("RGB").crop((left, top, left + width, top + height)), int)


def is_colour(pixels, colour):
    return np.abs(pixels - rgb(colour)).max(axis=-1) < 12


def test_a_card_is_one_poker_size_page_and_repeats():
    pdf = monster_card(busy(), None)
    assert page_sizes(pdf) == [(63.5, 88.9)]
    assert pdf == monster_card(busy(), None)
    assert b"Helvetica" not in pdf


def test_a_picture_is_as_wide_as_asked():
    image = picture(monster_card(busy(), None), 300)
    assert (image.size, image.mode) == ((300, 420), "RGBA")


def test_a_card_explains_its_own_effects_and_no_others():
    text = text_of(monster_card(busy(), None))
    assert "push 1: Shove the enemy 1 tile straight away." in text
    assert "(R): Ranged" in text
    assert "before damage" in text
    assert "heal" not in text
    assert "before damage" not in text_of(monster_card(monster(), None))


@pytest.mark.parametrize("each", [busy(), crowded(), *shipped()], ids=lambda each: each.name)
def test_every_face_is_written_in_its_own_box_in_resolving_order(each):
    pdf = monster_card(each, None)
    for die, faces in ((Die.RED, each.offense), (Die.BLUE, each.defense)):
        for value, face in enumerate(faces, 1):
            terms = "—" if face.text() == "-" else face.text().replace(",", "")
            assert letters_in(pdf, face_box(each, die, value)) == (face.name + terms).replace(
                " ", ""
            )


@pytest.mark.parametrize(("die", "colour"), [(Die.RED, OFFENSE), (Die.BLUE, DEFENSE)])
def test_dice_show_their_pips(die, colour):
    image = picture(monster_card(busy(), None), 900)
    for value in range(1, 7):
        left, top, width, height = face_box(busy(), die, value)
        body = is_colour(pixels_in(image, (left, top, 0.19 * width, height)), colour)
        assert ndimage.label(ndimage.binary_fill_holes(body) & ~body)[1] == value


def test_only_an_effect_listed_first_is_gold():
    each = monster(faces=["push 1, 2 DAM", "2 DAM, push 1", *PLAIN[2:]])
    image = picture(monster_card(each, None), 600)
    first, later = (pixels_in(image, face_box(each, Die.RED, value)) for value in (1, 2))
    assert is_colour(first, GOLD).sum() > 300
    assert not is_colour(later, GOLD).any()


def test_the_most_crowded_monster_loses_portrait_room_but_no_words():
    each = crowded()
    assert (len(each.name), len(each.flavor), len(each.offense[0].name)) == (40, 200, 40)
    text = text_of(monster_card(each, None))
    for words in (each.name, each.flavor, "Turn the enemy to face any way.", "30"):
        assert words in text
    assert lay_out(each).poster.spot.width < lay_out(busy()).poster.spot.width / 2


@pytest.mark.parametrize("each", [busy(), *shipped()], ids=lambda each: each.name)
def test_shipped_cards_keep_a_large_portrait_and_large_type(each):
    layout = lay_out(each)
    assert min(layout.poster.spot.width, layout.poster.spot.height) >= 66
    assert layout.poster.lettering.name_style.size >= 10
    assert layout.notes.size >= 6


def test_text_that_cannot_fit_is_refused_by_name():
    with pytest.raises(RingsideError, match=r'gus.toml: the card of "Wide": .*does not fit'):
        lay_out(crowded("Wide", "W" * 40, "W" * 200))


def test_a_faulty_look_does_not_cost_a_monster_its_card_on_the_screen():
    odd = replace(monster(), look={"body": "teapot"})
    assert monster_card(odd, None) == monster_card(monster(), None)


@pytest.mark.parametrize(
    ("each", "message"),
    [
        (monster("Gus 龍"), r'name: .* no "龍" \(U\+9F8D\)'),
        (monster(flavor="Grr 心"), r"flavor: .*U\+5FC3"),
        (monster(faces=[*PLAIN[:7], "刀: 1 DEF", *PLAIN[8:]]), r"defense 2: .*U\+5200"),
    ],
)
def test_letters_that_the_font_lacks_are_reported(each, message):
    with pytest.raises(RingsideError, match=message):
        lay_out(each)


@pytest.mark.parametrize("name", ["Zoë Łódź", "Горыныч", "Κύκλωψ", "<b>&amp;(\\"])
def test_names_are_plain_text_in_any_alphabet_of_the_font(name):
    assert name.replace(" ", "") in letters_in(monster_card(monster(name), None), WHOLE)


def test_the_portrait_is_on_the_card(tmp_path):
    Image.new("RGBA", (64, 64), "#00ff00").save(tmp_path / "green.png")
    image = picture(monster_card(busy(), tmp_path / "green.png"), 300)
    assert is_colour(pixels_in(image, WHOLE), "#00ff00").mean() > 0.1


def test_a_damaged_portrait_is_reported(tmp_path):
    (tmp_path / "bad.png").write_text("no picture")
    with pytest.raises(RingsideError, match=r"bad\.png: this is not a PNG"):
        monster_card(busy(), tmp_path / "bad.png")


@pytest.mark.parametrize("colour", BACKDROPS)
def test_no_figure_stands_before_its_own_colour(colour):
    assert colour not in {backdrop_for(Image.new("RGBA", (8, 8), colour), name) for name in "abc"}


def lines(longest, least=0):
    letters = st.text("WMmil. ", min_size=least, max_size=longest)
    return letters.map(lambda text: " ".join(text.split()))


@settings(max_examples=25)
@given(lines(40, least=1).filter(bool), lines(200), lines(40))
def test_any_words_stay_whole_and_inside_the_border(name, flavor, move):
    each = replace(monster(name, [f"{move}: step 1, 2 DAM, throw"] * 12), flavor=flavor)
    pdf = monster_card(each, None)
    assert all(5 < x < 175 and 5 < y < 247 for _, x, y in letter_centres(pdf))
    assert flavor.replace(" ", "") in letters_in(pdf, WHOLE)


@given(lines(200), st.floats(20, 200), st.sampled_from([wrap, wrap_evenly]))
def test_wrapping_keeps_every_letter_within_the_width(text, width, wrapper):
    style = Style("Medium", 7)
    wrapped = wrapper(text, style, width)
    assert "".join(wrapped).replace(" ", "") == text.replace(" ", "")
    assert all(style.width(line) <= width + 1e-6 for line in wrapped)
