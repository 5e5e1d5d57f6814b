"""Heights, bases, magnets and resin, for the figures of every game."""

import re
from dataclasses import replace

import pytest

from cad.dungeon import pieces
from cad.figures.drawings.toys.toy import drawing_words
from cad.figures.dungeon import look_of
from cad.figures.models.bringing import bring_in
from cad.figures.models.figure import model_words
from cad.figures.printing.growing import grown
from cad.figures.printing.style import BaseShape, FigureStyle
from cad.magnet import Magnet
from cad.mayhem.pieces import monster_parts, mount_of
from cad.mayhem.sizes import Piece, Sizes
from cad.part import Filament
from cad.plates.making import PartFacts
from cad.plates.slicer import Cost
from cad.printer import Printer
from game.games import TOOLS, plan
from game.kits import Group, Order, quote
from game.kits.building import build
from game.kits.figures import review
from game.kits.parts_list import parts_list
from rules.core.errors import RingsideError
from rules.mayhem.deck import Deck, shipped
from scripts.made_up_models import hound, loose
from scripts.styles_sweep import styled_part
from tests.cad.figures.toys import stored, waver

NONE = BaseShape.NONE
ONLY_FIGURES = frozenset(Group) - {Group.FIGURES}


def kit_of(look=None, order=Order("mayhem"), **style):  # noqa: B008
    deck = Deck.of([replace(shipped()[0], name="Gus", look=look or {"like": "slime"})])
    return plan(replace(order, deck=deck, without=ONLY_FIGURES, figures=FigureStyle(**style)))


def reviewed(kit, height, tilt=40, neck=None, width=20):
    facts = PartFacts((width, width, height), Cost(1, 1), "", 1000, tilt, neck)
    return " ".join(review(kit.order.game, kit.order.figures, dict.fromkeys(kit.parts, facts)))


@pytest.mark.parametrize("seed", range(5))
def test_any_body_prints_in_any_style(seed, tmp_path):
    loose(hound()).export(tmp_path / "a.stl")
    model = model_words(bring_in(tmp_path / "a.stl", "z", "-y").stored.packed())
    bodies = [model, {"like": ("wolf", "torch")[seed % 2]}, drawing_words(stored(waver))]
    part = styled_part(seed, bodies[seed % 3], tallest=20)
    sizes = [piece.write(tmp_path)[1].size for piece in part.printed()]
    mount = part.recipe.arguments[1]
    if not part.recipe.function.endswith("flat_toy"):
        assert sizes[-1][2] <= mount.lift + mount.height + 0.05
    assert min(sizes[-1][:2]) >= (mount.base.size - 0.01 if mount.base else 1)


@pytest.mark.parametrize("game", TOOLS)
def test_every_games_figures_carry_their_style_in_their_names(game):
    style = FigureStyle(30, BaseShape.SQUARE, 25, Magnet(6, 2), resin=True)
    order = Order(game, printer=Printer(clearance=0.1), without=ONLY_FIGURES, figures=style)
    kit = plan(order)
    ending = r"-height30-square-base25-magnet6x2-fit0\.1-resin(-\d)?\.stl$"  # namesakes get numbers
    assert all(re.search(ending, part.file) and part.resin for part in kit.parts)
    assert [step.title for step in kit.steps] == ["Glue in the figures' magnets"]


@pytest.mark.parametrize(
    ("order", "style", "cure"),
    [
        ({}, {"base": NONE, "magnet": Magnet(6, 2)}, "--magnet needs a base"),
        ({}, {"base": NONE, "base_size": 30}, "--base-size needs a base"),
        ({}, {"base_size": 16, "magnet": Magnet(15, 2)}, "needs a base of 19 mm, not 16"),
        ({}, {"base_size": 5}, "15 to 150 mm, not 5"),
        ({}, {"height": float("nan")}, "15 to 80 mm"),
        ({"printer": Printer(120, 120)}, {"base_size": 130}, "needs a bed of 136 mm"),
        ({"pieces": (Piece.STANDEE,)}, {"base": NONE}, "--piece standee is a base"),
    ],
)
def test_what_cannot_be_made_is_refused_before_any_work(order, style, cure):
    with pytest.raises(RingsideError, match=cure):
        kit_of(order=Order("mayhem", **order), **style)


def test_a_dungeons_height_is_a_heros_and_the_rest_keep_their_proportion():
    def mounts(**style):
        looks = [look_of(name, {}) for name in ("fighter", "troll", "chest")]
        return [pieces.mount_of(look, Printer(), FigureStyle(**style)) for look in looks]

    usual, double = mounts(), mounts(height=56)
    assert [each.height for each in double] == pytest.approx([2 * each.height for each in usual])
    assert (double[0].height, [each.base.size for each in double]) == (56, [48, 64, 48])
    assert [each.base.size for each in mounts(height=32)] == [24, 32, 24]
    assert [each.base.size for each in mounts(height=56, base_size=30)] == [30] * 3


def test_a_tall_figure_keeps_to_its_tile_only_on_the_usual_base():
    def room(**style):
        return mount_of("Gus", Sizes(45, 80), FigureStyle(80, **style)).room

    assert (room() < 45, room(base_size=70) > 70, room(base=NONE) > 80) == (True, True, True)
    assert "at 80 mm it would be too wide for its tile" in reviewed(kit_of(height=80), 43)
    assert "choose --base-size auto" in reviewed(kit_of(height=80), 43)
    assert reviewed(kit_of(), 23) == ""


@pytest.mark.parametrize("sort", ["model", "drawing"])
def test_a_base_grows_until_its_figure_has_the_height(sort, tmp_path):
    loose(hound()).export(tmp_path / "a.stl")
    look = drawing_words(stored(waver))
    if sort == "model":
        look = model_words(bring_in(tmp_path / "a.stl", "z", "-y").stored.packed())
    roster, style = [(replace(shipped()[0], name="Gus", look=look), 1)], FigureStyle(grows=True)
    [part] = monster_parts(roster, Piece.MINIATURE, Sizes(30, 40), style)
    left, front, _, right, back, top = part.build().bounding_box()
    assert top == pytest.approx(3 + 40, abs=1)
    assert max(right - left, back - front) > 30


def test_a_base_grows_no_further_than_helps_and_a_notice_says_that_it_is_wide():
    mount = mount_of("Gus", Sizes(45, 80), FigureStyle(80, grows=True))
    assert grown(mount, lambda _: 80) == mount
    assert grown(mount, lambda tried: min(80, 0.8 * tried.base.size)).base.size == 100
    assert grown(mount, lambda tried: min(50, tried.base.size)).base.size == 50
    assert grown(mount, lambda tried: tried.base.size / 4).base.size == 150
    kit = kit_of(height=80, grows=True)
    assert reviewed(kit, 83) == ""
    assert "90 mm across, which is too wide for the ring's" in reviewed(kit, 83, width=90)


def test_only_monsters_are_green():
    kit = plan(Order("heroes", without=ONLY_FIGURES))
    green = {part.stem: part.filament is Filament.GREEN for part in kit.parts}
    assert (green["princess-figure"], green["big-boss-figure"]) == (False, True)


def test_bases_that_are_too_wide_or_too_small_get_a_notice():
    assert "too wide to stand side by side on the ring's 45 mm" in kit_of(base_size=50).notices[0]
    assert kit_of(base_size=40).notices == []
    assert "but not for a name" in reviewed(kit_of(base_size=20), 43)
    for height, notices in ((32, 0), (40, 1)):
        kit = plan(Order("heroes", without=ONLY_FIGURES, figures=FigureStyle(height)))
        assert sum("one-inch squares" in notice for notice in kit.notices) == notices


def test_a_figure_with_no_base_stands_or_is_said_not_to():
    assert "will not stand" in reviewed(kit_of(base=NONE), 40, tilt=9)
    assert reviewed(kit_of(base=NONE), 40, tilt=20) == ""


def test_a_drawn_toy_has_a_tab_only_for_a_base_and_is_round_in_resin():
    drawn = drawing_words(stored(waver))
    assert [step.title for step in kit_of(drawn).steps] == ["Stand a drawn figure in its base"]
    kit = kit_of(drawn, base=NONE, height=20)
    [flat] = kit.parts
    assert "will not stand by itself" in kit.notices[0]
    left, front, _, right, back, _ = flat.build().bounding_box()
    assert back - front == pytest.approx(20, abs=0.7)
    [whole] = kit_of(drawn, base=NONE, height=20, resin=True).parts
    mesh = whole.build()
    left, front, _, right, back, top = mesh.bounding_box()
    assert top == pytest.approx(20, abs=0.1)
    assert right - left > back - front
    behind = mesh.trim_by_plane((0, 1, 0), (front + back) / 2).volume()
    assert behind / mesh.volume() == pytest.approx(0.5, abs=0.1)


def test_resin_figures_are_on_no_plate_and_are_counted_in_millilitres(tmp_path):
    kit = kit_of(resin=True, height=15, base=NONE)
    assert quote(kit).needed.grams == 0
    listing = build(kit, tmp_path / "out")
    assert not listing.plates
    millilitres = kit.parts[0].build().volume() / 1000
    text = " ".join(parts_list(listing).split())
    assert f"take {millilitres:.1f} ml of resin" in text
    assert "for PLA" not in text


def test_a_thin_neck_in_resin_gets_a_notice():
    kit = kit_of(resin=True)
    assert "may snap" not in reviewed(kit, 40)
    assert "as little as 2.2 mm² carries a load" in reviewed(kit, 40, neck=2.2)
