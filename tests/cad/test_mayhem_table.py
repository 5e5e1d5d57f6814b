"""The split ring, the card stand and the box."""

import pytest
from manifold3d import Manifold

from cad.mayhem import bases, box, parts, ring, scenes, split_ring, stand
from cad.mayhem.pieces import monster_parts
from cad.mayhem.sizes import Piece, Sizes
from cad.printer import Printer
from rules.core.errors import RingsideError
from rules.mayhem.deck import starter_deck
from tests.cad.fitting import SIDEWAYS, collide, collisions, is_held, thin_places, together
from tests.cards.monsters import monster

ROSTER = [(monster("Gus"), 1)]
SMALL_BEDS = [
    Sizes(45, printer=Printer(120, 300, 0.6, 0.5)),
    Sizes(37.5, printer=Printer(120, 120, 0.2, 0.05)),
]


@pytest.mark.parametrize("sizes", SMALL_BEDS, ids=str)
def test_a_ring_too_large_for_the_bed_comes_in_pieces_that_fit(sizes, tmp_path):
    every = parts.table_parts(ROSTER, sizes)
    assert [part.count for part in every[:3]] == [4, 1, 4]
    for part in every[:3]:
        mesh, found = part.write(tmp_path)
        assert max(found.size[:2]) <= sizes.printer.width - 6
        assert thin_places(mesh, sizes.printer.nozzle, (0.3, 1.5)) == []


@pytest.mark.parametrize("sizes", SMALL_BEDS, ids=str)
def test_the_pieces_of_a_ring_hold_together_and_take_the_ropes_and_bases(sizes):
    *quarters, centre = pieces = [each.mesh for each in split_ring.in_place(sizes)]
    ropes = [each.mesh for each in ring.ropes_in_place(sizes)]
    assert collisions(pieces + ropes) == []
    assert is_held(quarters[0], quarters[1], 1.2)
    assert not collide(quarters[0].translate((0, 0, 1.5)), quarters[1])
    assert is_held(centre, together(quarters), sizes.printer.clearance + 0.05)
    base, whole = bases.plain_base("I", sizes).mesh, together(pieces)
    for tile in (4, 6, 7):
        assert not collide(whole, base.translate((*ring.tile_centre(sizes, tile), 0.8)))


def test_the_ring_splits_only_when_it_must_and_what_cannot_fit_is_refused():
    def stems(bed):
        return [part.stem for part in parts.table_parts(ROSTER, Sizes(printer=Printer(bed, bed)))]

    assert stems(150) == ["ring", "ropes", "heart"]
    assert stems(149) == ["ring-quarter", "ring-centre", "ropes", "heart"]
    with pytest.raises(RingsideError, match=r"65 mm tiles, the ring needs a bed of 16. mm"):
        parts.table_parts(ROSTER, Sizes(65, printer=Printer(120, 120)))
    with pytest.raises(RingsideError, match="the box needs a bed of 159 mm"):
        parts.box_parts(Sizes(printer=Printer(150, 150)))


@pytest.mark.parametrize("tile", [30, 65])
def test_a_stand_holds_a_card_twelve_hearts_and_two_dice(tile, tmp_path):
    sizes = Sizes(tile)
    mesh, _ = parts.stand_part(1, sizes).write(tmp_path)
    card = Manifold.cube((66, 0.6, 91), True).translate((0, 0, 45.5)).rotate((-10, 0, 0))
    card = card.translate((0, *stand.slot_foot(sizes)))
    _, *held = everything = [each for each, _ in scenes.stand_scene(12, sizes)]
    assert len(held) == 14
    assert collisions([*everything, card]) == []
    assert is_held(card, mesh, 0.4, [*SIDEWAYS[2:], (0, 0, -1)])
    for x, y, _, _ in stand.wells(sizes)[::2]:
        own_die = Manifold.cube((22, 22, 22)).translate((x - 11, y - 11, 0.8))
        assert not collide(own_die, mesh + card)
        assert is_held(own_die, mesh, 12)


def check_packing(figures, hearts, sizes):
    tray, lid = box.box(sizes).mesh, box.lid_in_place(sizes).mesh
    contents = [each for each, _ in scenes.packed_scene(figures, hearts, sizes)]
    assert len(contents) == 1 + 4 + len(figures) + 1 + 4 + 8 + hearts
    assert collisions([tray, lid, *contents]) == []
    inside = tray.hull()
    assert all((each.hull() - inside).volume() < 1e-3 for each in contents)


def test_the_box_holds_the_starter_set(tmp_path):
    roster = [(each, 1) for each in starter_deck().monsters]
    figures = [part.build() for part in monster_parts(roster, Piece.MINIATURE, Sizes())]
    check_packing(figures, parts.hearts_needed(roster), Sizes())
    assert [part.write(tmp_path)[1].size[2] for part in parts.box_parts(Sizes())] == pytest.approx(
        [46, 10.2]
    )


@pytest.mark.parametrize(("tile", "height"), [(30, 80), (65, 15)])
def test_the_box_holds_the_largest_figures_at_other_sizes(tile, height):
    sizes = Sizes(tile, height)
    room = Manifold.cube((sizes.footprint, sizes.footprint, height), True)
    room = room.translate((0, bases.figure_centre(sizes), 3 + height / 2))
    check_packing([bases.plain_base("I", sizes).mesh + room] * 4, 48, sizes)


@pytest.mark.parametrize("clearance", [0.05, 0.25, 0.5])
def test_the_lid_clicks_on_any_way_round(clearance):
    sizes = Sizes(printer=Printer(clearance=clearance))
    tray, lid = box.box(sizes).mesh, box.lid_in_place(sizes).mesh
    assert not any(collide(tray, lid.rotate((0, 0, turn))) for turn in (0, 90))
    assert is_held(lid, tray, clearance + 0.05)
    assert is_held(lid, tray, 1, [(0, 0, 1)])


def test_the_smallest_lid_passes_its_checks(tmp_path):
    _, lid = parts.box_parts(Sizes(30, printer=Printer(clearance=0.05)))
    assert lid.write(tmp_path)[1].steep_share < 0.001
