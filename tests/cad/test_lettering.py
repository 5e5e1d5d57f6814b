import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cad.checks import check_stl
from cad.figures.printing.bases import name_label, plain_base
from cad.lettering import label
from cad.mayhem.pieces import usual_base
from cad.mayhem.sizes import Sizes
from cad.outlines import rectangle
from cad.solids import stl
from rules.core.errors import RingsideError
from rules.mayhem.deck import shipped


def test_letters_keep_their_holes_and_height():
    outline = label("Bo", 30, 4).outline
    assert [
        shape.num_contour() for shape in sorted(outline.decompose(), key=type(outline).bounds)
    ] == [3, 2]
    _, low, _, high = outline.bounds()
    assert high - low == pytest.approx(4, abs=0.3)


def test_the_narrowest_stem_is_two_nozzles_wide():
    text = "I" * 40
    narrowest = label(text, 20, 3.2).outline.decompose()
    widths = sorted(shape.bounds()[2] - shape.bounds()[0] for shape in narrowest)
    assert widths[0] >= 0.8


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Bartholomew the Magnificent", "BARTHOLOMEW"),
        ("The Abominable Snowman", "ABOMINABLE"),
        ("Big Bad Bartholomew Jones", "BIG BAD"),
    ],
)
def test_a_long_name_loses_whole_words(name, text):
    shortened = name_label(usual_base(name, Sizes()))
    assert (shortened.text, shortened.shortened) == (text, True)


def test_one_long_word_is_cut_with_a_stop():
    text = name_label(usual_base("Supercalifragilistic", Sizes())).text
    assert text.startswith("SUPERCALI")
    assert text.endswith(".")


def test_shipped_names_fit_whole():
    assert not [
        each.name for each in shipped() if name_label(usual_base(each.name, Sizes())).shortened
    ]


def test_a_missing_letter_is_reported():
    with pytest.raises(RingsideError, match=r"U\+9F8D"):
        label("龍", 30, 4)


@settings(max_examples=20)
@given(
    st.text("AWVTij @&%'.-_ßÅÇØĄЖЩΩΐ8", min_size=1, max_size=40).map(str.strip).filter(bool),
    st.sampled_from([30, 45]),
)
def test_any_name_makes_one_printable_base(tmp_path_factory, name, tile):
    path = tmp_path_factory.getbasetemp() / "named.stl"
    path.write_bytes(stl(plain_base(usual_base(name, Sizes(tile))).mesh))
    assert check_stl(path).size == pytest.approx((tile - 4, tile - 4, 4.2), abs=0.01)


@pytest.mark.parametrize(("name", "text"), [("Gus 🦖", "GUS"), ("Al👩🏽‍🔬Bo", "AL BO"), ("❤️", "")])
def test_an_emoji_is_left_off(name, text):
    made = name_label(usual_base(name, Sizes()))
    assert (made.text, made.shortened) == (text, True)


@pytest.mark.parametrize("name", ["Zoë Gore", "Åsa", "Émile", "Ça va"])
def test_an_accent_does_not_shorten_a_name_on_the_smallest_base(name):
    made = name_label(usual_base(name, Sizes(30)))
    _, low, _, high = made.outline.bounds()
    assert (made.text, high - low < 4.4) == (name.upper(), True)
    # The arrow's tail is 0.285 of the base from its middle, and the name keeps clear of it.
    raised = plain_base(usual_base(name, Sizes(30))).mesh.slice(3.5)
    assert (raised ^ rectangle(26, 0.5, 0, -0.285 * 26 + 0.3)).is_empty()
