"""The light ring in pieces, the card stand and the box."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest
from manifold3d import CrossSection, Manifold

from cad.figures.printing.bases import plain_base
from cad.figures.printing.style import FigureStyle
from cad.mayhem import packing, parts, scenes, stand
from cad.mayhem.pieces import monster_parts, usual_base
from cad.mayhem.sizes import Piece, Sizes
from cad.part import Part
from cad.plates.making import PartFacts
from cad.plates.slicer import Cost
from cad.printer import Printer
from game.kits import Group, Order
from game.kits.mayhem import mayhem_kit
from rules.core.errors import RingsideError
from rules.mayhem.deck import starter_deck
from tests.cad.fitting import SIDEWAYS, collide, collisions, is_held, thin_places, together

SMALL_BEDS = [
    Sizes(45, printer=Printer(120, 300, 0.6, 0.5), light=True),
    Sizes(37.5, printer=Printer(120, 120, 0.2, 0.05), light=True),
]


@pytest.mark.parametrize("sizes", SMALL_BEDS, ids=str)
def test_a_ring_too_large_for_the_bed_comes_in_pieces_that_fit(sizes, tmp_path):
    every = parts.ring_parts(sizes)
    assert [part.count for part in every[:3]] == [4, 1, 4]
    for part in every[:3]:
        mesh, found = part.write(tmp_path)
        assert max(found.size[:2]) <= sizes.printer.width - 6
        assert thin_places(mesh, sizes.printer.nozzle, (0.3, 1.5)) == []


@pytest.mark.parametrize("sizes", SMALL_BEDS, ids=str)
def test_the_pieces_of_a_ring_hold_together_and_take_the_ropes_and_bases(sizes):
    *quarters, centre = pieces = [each for each, _ in scenes.mat_scene(sizes, Part.build)]
    ropes = [each for each, _ in scenes.ropes_scene(sizes, Part.build)]
    assert collisions(pieces + ropes) == []
    assert is_held(quarters[0], quarters[1], 1.2)
    assert not collide(quarters[0].translate((0, 0, 1.5)), quarters[1])
    assert is_held(centre, together(quarters), sizes.printer.clearance + 0.05)
    base, whole = plain_base(usual_base("I", sizes)).mesh, together(pieces)
    for tile in (4, 6, 7):
        assert not collide(whole, base.translate((*sizes.tile_centre(tile), 0.8)))


def test_the_ring_splits_only_when_it_must_and_what_cannot_fit_is_refused():
    def stems(bed, light):
        sizes = Sizes(printer=Printer(bed, bed), light=light)
        return [part.stem for part in parts.ring_parts(sizes)][:3]

    assert stems(150, True) == ["ring-light", "ropes-light"]
    assert stems(149, True) == ["ring-light-quarter", "ring-light-centre", "ropes-light"]
    assert stems(165, False) == ["ring", "ropes", "ropes-middle"]
    assert stems(164, False) == ["ring-quarter", "ring-centre", "ropes-quarter"]
    with pytest.raises(RingsideError, match=r"65 mm tiles, the ring needs a bed of 16. mm"):
        parts.ring_parts(Sizes(65, printer=Printer(120, 120), light=True))
    with pytest.raises(RingsideError, match="65 mm tiles, the ring needs a bed of 149 mm"):
        parts.ring_parts(Sizes(65, printer=Printer(120, 120)))
    with pytest.raises(RingsideError, match=r"the box needs a bed of 159 mm each way; choose a sm"):
        parts.box_parts(Sizes(printer=Printer(150, 150), light=True))
    with pytest.raises(RingsideError, match=r"the box needs a bed of 159 mm each way; choose a sm"):
        parts.box_parts(Sizes(printer=Printer(158, 158)))


@pytest.mark.parametrize(
    ("tile", "printer", "tag", "with_ring"),
    [
        (65, Printer(), "-tile65", False),
        (30, Printer(120, 120, 0.6), "-tile30", False),
        (45, Printer(173, 173), "", False),
        (45, Printer(174, 174, 0.6), "", True),
    ],
)
def test_a_bed_too_small_for_the_rings_box_gets_one_for_the_rest(tile, printer, tag, with_ring):
    order = Order("mayhem", printer=printer, tile=tile, without=frozenset(Group) - {Group.BOX})
    kit = mayhem_kit(order).as_ordered()
    assert [part.file for part in kit.parts] == [f"box{tag}.stl", f"lid{tag}.stl"]
    assert any("everything but the ring" in each for each in kit.notices) is not with_ring


@pytest.mark.parametrize("tile", [30, 65])
def test_a_stand_holds_a_card_twelve_hearts_and_two_dice(tile, tmp_path):
    sizes = Sizes(tile)
    mesh, _ = parts.stand_part(1, sizes).write(tmp_path)
    card = Manifold.cube((66, 0.6, 91), True).translate((0, 0, 45.5)).rotate((-10, 0, 0))
    card = card.translate((0, *stand.slot_foot(sizes)))
    _, *held = everything = [
        each for each, _ in scenes.stand_scene(12, scenes.plain_dice(16)[:2], sizes, Part.build)
    ]
    assert len(held) == 14
    assert collisions([*everything, card]) == []
    assert is_held(card, mesh, 0.4, [*SIDEWAYS[2:], (0, 0, -1)])
    for x, y, _, _ in sizes.wells[::2]:
        own_die = Manifold.cube((22, 22, 22)).translate((x - 11, y - 11, 0.8))
        assert not collide(own_die, mesh + card)
        assert is_held(own_die, mesh, 12)


def check_packing(figures, dice, hearts, sizes):
    tray, lid = (each for each, _ in scenes.box_scene(sizes, Part.build))
    packed = scenes.packed_scene([(each, "") for each in figures], dice, hearts, sizes, Part.build)
    contents = [each for each, _ in packed]
    ring_ropes_and_counter = 1 + 4 if sizes.light else (1 + 3) * sizes.box_holds_ring + 2
    # Then four figures, the cards, four stands, and eight each of their own and common dice.
    assert len(contents) == ring_ropes_and_counter + 4 + 1 + 4 + 8 + 8 + hearts
    assert collisions([tray, lid, *contents]) == []
    low, high = np.reshape(together(contents).bounding_box(), (2, 3))
    assert max(*-low[:2], *high[:2]) < sizes.box / 2
    assert 0 < low[2] < high[2] < lid.bounding_box()[2] < high[2] + 6


def test_the_box_holds_the_starter_set_with_its_own_dice_and_fits_a_180_mm_bed(tmp_path):
    roster, sizes = [(each, 1) for each in starter_deck().monsters], Sizes()
    figures = [part.build() for part in monster_parts(roster, Piece.MINIATURE, sizes)]
    dice = [(part.build(), "") for part in parts.chart_dice_parts(roster, sizes)]
    check_packing(figures, dice, parts.hearts_needed(roster), sizes)
    tray, lid = (part.write(tmp_path)[1].size for part in parts.box_parts(sizes))
    assert max(*tray, *lid) < 174
    assert (tray[2], lid[2]) == pytest.approx((69.2, 3.2))


@pytest.mark.parametrize(
    "sizes",
    [
        Sizes(37.5, 60),
        Sizes(65, 15, Printer(300, 300, 0.6, 0.5)),
        Sizes(light=True),
        Sizes(30, printer=Printer(120, 120)),
    ],
    ids=str,
)
def test_the_box_holds_the_largest_figures_and_dice_at_other_sizes(sizes):
    side, tall = sizes.tile - 2, 3 + sizes.figure_height
    room = CrossSection.square((side - 8, side - 8), True).offset(4).extrude(tall)
    check_packing([room] * 4, scenes.plain_dice(packing.own_die(sizes)), 48, sizes)


@pytest.mark.parametrize("clearance", [0.05, 0.5])
def test_the_lid_slides_in_freely_and_clicks_shut(clearance):
    sizes = Sizes(30, printer=Printer(clearance=clearance))
    tray, lid = (each for each, _ in scenes.box_scene(sizes, Part.build))
    assert not any(collide(tray, lid.translate((0, -out, 0))) for out in (0, 6, 40, 110))
    assert collide(tray, lid.translate((0, -2.5, 0)))
    assert is_held(lid, tray, clearance + 0.05, [*SIDEWAYS[:3], (0, 0, -1)])
    assert is_held(lid, tray, 1, [(0, 0, 1)])


def test_the_smallest_lid_passes_its_checks_and_its_swap_colours_only_the_title(tmp_path):
    _, lid = parts.box_parts(Sizes(30, printer=Printer(clearance=0.05)))
    mesh, found = lid.write(tmp_path)
    assert found.steep_share < 0.001
    below, above = (mesh.slice(lid.swap.height + step) for step in (-0.1, 0.1))
    assert len(below.decompose()) == 1
    assert len(above.decompose()) > len("MONSTROUSMAYHEM")


def test_the_kit_says_when_its_figures_are_too_wide_for_the_box():
    def notices(base):
        style, without = FigureStyle(base_size=base), frozenset({Group.PAPER})
        return " ".join(mayhem_kit(Order("mayhem", without=without, figures=style)).notices)

    assert "no place for a figure wider than its 45 mm tile" in notices(60)
    assert "no place" not in notices(40)


def test_the_kit_says_which_dice_are_too_large_for_the_box():
    kit = mayhem_kit(Order("mayhem", starter_deck(), without=frozenset({Group.PAPER})))
    made = dict.fromkeys(kit.parts, PartFacts((22, 22, 22.001), Cost(1, 1), "", 1, 45))
    assert kit.review(made) == []
    die = next(part for part in kit.parts if part.stem.endswith("-die"))
    made[die] = replace(made[die], size=(26.5,) * 3)
    [notice] = kit.review(made)
    assert notice.endswith(
        f"of 22 mm, and the lid may not shut over these, of up to 26.5 mm: {die.file}"
    )


@pytest.mark.parametrize("left_out", ["paper", "ring", "tokens", "stands", "dice", "figures"])
@pytest.mark.parametrize(("bed", "light"), [(220, False), (220, True), (160, False), (120, True)])
def test_each_picture_names_just_the_parts_that_it_shows(left_out, bed, light):
    without = frozenset({Group.PAPER, Group(left_out)})
    order = Order("mayhem", starter_deck(), None, Printer(bed, bed), without=without, light=light)
    kit = mayhem_kit(order).as_ordered()
    assert bool(kit.show) is (left_out != "figures")
    for picture in filter(None, [kit.show, *(step.picture for step in kit.steps)]):
        solids = defaultdict(Manifold.cube)
        picture.arrange(solids.__getitem__)
        assert set(solids) == set(picture.parts)
