"""The guides to painting and assembly."""

from dataclasses import replace
from functools import partial

import pytest
from manifold3d import Manifold
from PIL import Image

from assets.theme import rgb
from cad.figures.drawings.toys.toy import drawing_words
from cad.figures.look import Build, choose_look
from cad.figures.printing.sorts import Figure, FigurePart
from cad.figures.printing.style import Mount
from cad.hand_painting.scheme import picture_in, read_coats
from cad.hand_painting.study import write_scheme
from cad.hand_painting.words import paint_name
from cad.part import Filament, Recipe
from cad.shape import sculpted
from game.kits import Group, Kit, Order, build
from game.kits.kit import Section, SetPicture, Step
from scripts.made_up_drawings import made_up_drawing
from tests.cards.pages import page_sizes, text_of

WORDS = {"body": "humanoid", "colour": "green", "accent": "red", "trim": "orange", "eyes": "round"}
WORDS |= {"hat": "top-hat", "hat-colour": "blue", "back": "cape", "outfit": "none", "horns": "none"}
GUS = choose_look("Gus", Build(), WORDS)


def block():
    return sculpted(Manifold.cube((10, 10, 5)))


def raised(part, solids, by):
    return [(solids(part).translate((0, 0, by)), "#ff0000")]


@pytest.mark.parametrize(
    ("paint", "name"),
    [
        ((1, 0.1, 0.1, 0, 0), "red"),
        ((0, 0, 0, 1, 1), "black"),
        ((0.3, 0.17, 0.1, 0, 0), "dark brown"),
        ((1, 0.8, 0.2, 0, 0), "yellow"),
        ((1, 0.8, 0.2, 0, 1), "gold"),
    ],
)
def test_paints_have_plain_names(paint, name):
    assert paint_name(paint) == name


def test_a_scheme_says_what_each_paint_goes_on_from_the_body_to_the_pupils(tmp_path):
    write_scheme(GUS, tmp_path)
    coats = read_coats(tmp_path)
    on = {thing: coat for coat in coats for thing in coat.goes_on}
    assert on["arms"].name == "green"
    assert "blue" in {coat.name for coat in coats if "top hat" in coat.goes_on}
    assert "back" in {coat.side for coat in coats if "cape" in coat.goes_on}
    order = [coats.index(on[thing]) for thing in ("arms", "whites of the eyes", "pupils")]
    assert order == sorted(order)
    with Image.open(picture_in(tmp_path, on["arms"].side)) as picture:
        red, green, blue, alpha = picture.getpixel(
            [int(n * picture.width) for n in on["arms"].spot]
        )
    assert (alpha, green > max(red, blue) + 30) == (255, True)


def test_a_drawing_is_painted_in_its_own_colours(tmp_path):
    """This one is a stick figure with an orange head."""
    write_scheme(choose_look("Gus", Build(), drawing_words(made_up_drawing(3).png())), tmp_path)
    [head] = (coat for coat in read_coats(tmp_path) if coat.goes_on == ["the head"])
    red, green, blue = rgb(head.colour)
    assert (head.name, red > green > blue) == ("orange", True)


def test_a_kit_has_a_guide_to_each_figure_and_to_the_steps_of_its_groups(tmp_path, monkeypatch):
    monkeypatch.setattr("cad.plates.parallel.cores", lambda: 1)
    recipe = Recipe(f"{__name__}:block")
    figure = Figure("Gus 怪", GUS, Mount(None, 5, 50))
    gus = FigurePart("gus", "Figure", 1, Filament.ANY, 50, recipe, sculpted=True, figure=figure)
    lift = Step(
        Group.FIGURES, "Lift", "Gently does it.", SetPicture([gus], partial(raised, gus, by=9))
    )
    steps = [replace(lift, group=Group.BOX, title="Pack"), lift]
    sections = [Section(Group.FIGURES, [gus, replace(gus, stem="twin")])]
    order = Order("mayhem", papers=("letter",), without=frozenset({Group.PAPER}))
    listing = build(Kit(order, "Toys", sections, steps=steps).as_ordered(), tmp_path)
    assembly, painting = ((tmp_path / guide.file).read_bytes() for guide in listing.guides)
    assert page_sizes(assembly) == page_sizes(painting) == [(215.9, 279.4)]
    assert "1 Lift Gently does it." in " ".join(text_of(assembly).split())
    assert "Pack" not in text_of(assembly)
    assert [text_of(painting).count(words) for words in ("Gus *", "FRONT", "BACK")] == [1, 1, 1]
    assert "guides/painting-letter.pdf" in (tmp_path / "parts.txt").read_text("utf-8")
