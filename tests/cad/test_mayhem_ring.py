"""The raised ring, its ropes and its turn counter."""

from itertools import product

import numpy as np
import pytest
from manifold3d import CrossSection, Manifold

from cad.lettering import lettered
from cad.mayhem import counter, parts, ring, ropes, scenes
from cad.mayhem.sizes import Sizes
from cad.outlines import merged
from cad.part import Part
from cad.printer import Printer
from rules.mayhem.deck import shipped
from rules.mayhem.match import Mayhem
from rules.mayhem.state import Entrant
from tests.cad.fitting import collide, collisions, is_held, thin_places, together

USUAL = Sizes()
SPLIT = Sizes(48, printer=Printer(120, 120, 0.6, 0.5))
TIGHT = Sizes(30, printer=Printer(120, 120, 0.2, 0.05))
UP, DOWN = [(0, 0, 1)], [(0, 0, -1)]


def meshes(scene):
    return [each for each, _ in scene]


def test_every_part_passes_its_checks_on_the_smallest_bed(tmp_path):
    for part in [*parts.ring_parts(SPLIT), parts.ring_parts(TIGHT)[0]]:
        _, found = part.write(tmp_path)
        assert max(found.size[:2]) <= 114
        if part.swap:
            assert part.swap.height * 5 == pytest.approx(round(part.swap.height * 5))


def test_any_tile_and_bed_that_give_a_light_ring_give_a_raised_one():
    for tile, bed in product(range(30, 66), range(120, 225, 4)):
        # The light ring's quarter, or its ropes from corner to corner.
        if max(2 * tile + 11.4, (3.3733 * tile - 1.5) / 2**0.5) <= bed - 6:
            assert parts.ring_parts(Sizes(tile, printer=Printer(bed, bed)))
    assert not Sizes(65).is_split


def test_the_mat_is_closed_and_one_swap_colours_its_squares_and_diamond():
    [part, *_] = parts.ring_parts(USUAL)
    mesh, swap = part.build(), part.swap.height
    assert (Manifold.cube((135, 135, 3), True).translate((0, 0, swap - 1.5)) - mesh).volume() < 0.01
    above = (mesh.slice(swap + 0.1) ^ CrossSection.square((135, 135), True)).decompose()
    squares = [each for each in above if np.ptp(each.bounds()[::2]) == pytest.approx(43.4)]
    assert len(squares) == 9
    [diamond] = [each for each in above if 400 < each.area() < 900]
    bonus = diamond.hull().offset(-0.2) - diamond
    assert len(bonus.decompose()) == len("+1")
    assert thin_places(mesh, 0.6, [swap + 0.5]) == []


@pytest.mark.parametrize("sizes", [SPLIT, TIGHT, Sizes(65)], ids=str)
def test_any_base_stands_level_on_every_square_and_its_figure_clears_the_ropes(sizes):
    built = together(meshes(scenes.ring_scene(sizes, Part.build)))
    top = built.slice(sizes.mat_top - 0.01)
    room = CrossSection.square((sizes.tile - 10,) * 2, True).offset(4).extrude(80)
    for tile in range(9):
        middle = sizes.tile_centre(tile)
        assert not collide(built, room.translate((*middle, sizes.mat_top)))
        for radius in (10, sizes.base / 2):
            sole = CrossSection.circle(radius, 32).translate(middle)
            assert (sole ^ top).hull().area() > 0.8 * sole.area()
    assert sizes.rope_heights[-1] + 4 - sizes.mat_top < 0.72 * (3 + sizes.figure_height)


@pytest.mark.parametrize("sizes", [TIGHT, Sizes(65)], ids=str)
def test_the_ropes_drop_over_the_posts_and_the_top_one_clicks(sizes):
    posts = ring.ring(sizes).mesh
    low, middle, top = stack = meshes(scenes.ropes_scene(sizes, Part.build))
    assert collisions([posts, *stack]) == []
    assert not any(
        collide(posts, low.translate((0, 0, lift))) for lift in (3, 2 * sizes.rope_gap + 2)
    )
    assert all(is_held(each, posts, sizes.printer.clearance + 0.05) for each in stack)
    assert all(is_held(a, b, 0.05, DOWN) for a, b in ((low, posts), (middle, low), (top, middle)))
    assert is_held(top, posts, 1, UP)
    assert not collide(posts, top.translate((0, 0, 4)))


def test_a_rope_is_twisted_and_nowhere_thin():
    south = ropes.rope(USUAL, 0).mesh.trim_by_plane((0, -1, 0), 0).rotate((0, 90, 0))
    cuts = [south.slice(x) for x in np.arange(0, 4.6, 0.4).tolist()]
    assert min(cut.area() for cut in cuts) > 10
    assert (cuts[0] - cuts[6]).area() > 0.5
    assert np.ptp([cut.area() for cut in cuts]) < 1.5  # beads would swell and shrink


def test_the_pieces_of_a_split_ring_and_of_its_ropes_hold_together():
    *quarters, centre = pieces = meshes(scenes.mat_scene(SPLIT, Part.build))
    loops = meshes(scenes.ropes_scene(SPLIT, Part.build))
    assert (len(pieces), len(loops)) == (5, 12)
    assert collisions(pieces + loops) == []
    for first, second in (quarters[:2], loops[:2]):
        assert is_held(first, second, 1.2)
        assert not collide(first.translate((0, 0, 1.5)), second)
    assert is_held(centre, together(quarters), SPLIT.printer.clearance + 0.05)


def test_the_bell_points_at_each_turn_of_a_match_and_then_at_the_star():
    game = Mayhem([Entrant(each.name, each) for each in shipped()[:3]])
    rounds, printer = game.bell // 3, Printer()
    marks = counter.dial(printer).mesh.slice(2.8).decompose()
    for turn in range(1, rounds + 2):
        _, bell = meshes(scenes.counter_scene(USUAL, Part.build, turn))
        outline = np.concatenate(bell.slice(4).to_polygons())
        tip = max(outline, key=np.linalg.norm)
        ahead = CrossSection.circle(2.4).translate(tuple(tip * 19.8 / np.linalg.norm(tip)))
        mark = merged(each for each in marks if not (each ^ ahead).is_empty())
        left, low, right, _ = mark.bounds()
        if turn > rounds:
            assert (left + right, low > 0) == (pytest.approx(0, abs=0.01), True)
        else:
            assert mark.area() == pytest.approx(
                lettered(str(turn), 4.4).area() * (0.86 if turn > 9 else 1), rel=0.002
            )


@pytest.mark.parametrize("clearance", [0.05, 0.25, 0.5])
def test_the_bell_clicks_from_turn_to_turn_and_stays_on(clearance):
    printer = Printer(clearance=clearance)
    dial, bell = meshes(scenes.counter_scene(Sizes(printer=printer), Part.build))
    assert not any(collide(dial, bell.rotate((0, 0, 22.5 * turn))) for turn in range(4))
    between = bell.rotate((0, 0, 11.25))
    assert collide(dial, between)
    assert not collide(dial, between.translate((0, 0, 0.7)))
    assert is_held(bell, dial, 1.6, UP)
    assert is_held(bell, dial, clearance + 0.05)
    # Squeezed together, the axle's barbed halves pass through the bell's bore.
    barbs = dial.trim_by_plane((0, 0, 1), 4).project() ^ CrossSection.square((9, 18)).translate(
        (0, -9)
    )
    assert (barbs.translate((-0.8, 0)) - CrossSection.circle(3.5 + clearance, 96)).is_empty()
