"""The dice are read from their meshes, as a player would read them."""

import numpy as np
import pytest
from manifold3d import CrossSection

from assets.theme import PAPER
from cad.dice.chart import chart_die, face_mark
from cad.dice.numbered import measures, numeral
from cad.dice.parts import die_part
from cad.dice.polyhedra import blank, islands, sides_of, without_islands
from cad.lettering import lettered
from cad.mayhem.parts import chart_dice_parts
from cad.mayhem.sizes import Sizes
from cad.printer import Printer
from cad.shape import colour_of
from cad.solids import to_mesh
from rules.core.errors import RingsideError
from rules.mayhem.deck import shipped
from rules.mayhem.faces import read_face


def sunk(mesh, middle, normal, up):
    """What is cut into the face at this place, seen from outside."""
    turn = np.array([np.cross(up, normal), up, normal])
    facing = mesh.transform(np.column_stack([turn, -turn @ middle]))
    return facing.hull().slice(-0.01).offset(-0.05) - facing.slice(-0.01)


def likeness(one, other):
    return (one ^ other).area() / (one + other).area()


def read(mark, choices):
    [found] = [name for name, outline in choices.items() if likeness(mark, outline) > 0.95]
    return found


@pytest.mark.parametrize("count", [6, 8, 10, 12, 20])
def test_each_number_shows_once_and_opposite_faces_add_up(count, tmp_path):
    mesh, _ = die_part(count, 1, Printer()).write(tmp_path)
    size, capital, rise = measures(count, 0.4)
    numerals = {n: numeral(n, capital).translate((0, rise)) for n in range(1, 21)}
    shown = {
        read(sunk(mesh, side.middle, side.normal, side.up), numerals): side.normal
        for side in sides_of(count, size)
    }
    assert sorted(shown) == list(range(1, count + 1))
    assert all(shown[n] @ shown[count + 1 - n] == pytest.approx(-1) for n in shown)
    assert shown[count] == pytest.approx((0, 0, 1))


def test_a_d4_shows_one_number_round_each_corner(tmp_path):
    mesh, _ = die_part(4, 1, Printer()).write(tmp_path)
    size, capital, rise = measures(4, 0.4)
    numerals = {n: lettered(str(n), capital).translate((0, rise)) for n in range(1, 5)}
    top, seen = CrossSection.square((20, 20)).translate((-10, 2)), {}
    for side in sides_of(4, size):
        for corner in side.corners:
            up = (corner - side.middle) / np.linalg.norm(corner - side.middle)
            number = read(sunk(mesh, side.middle, side.normal, up) ^ top, numerals)
            seen.setdefault(tuple(corner.round(3)), []).append(number)
    assert sorted(seen.values()) == [[n] * 3 for n in range(1, 5)]


@pytest.mark.parametrize(
    ("count", "overhang"), [(4, -19.5), (6, 0), (8, 19.5), (10, 37.1), (12, 26.6), (20, 48.2)]
)
def test_all_faces_are_alike_and_the_lowest_overhang_as_the_docs_say(count, overhang):
    sides = sides_of(count, 20)
    bare = to_mesh(blank(sides).mesh)
    assert bare.center_mass == pytest.approx((0, 0, 10), abs=1e-6)
    areas = np.sort(bare.facets_area)[-count:]
    assert areas == pytest.approx([areas[0]] * count)
    steepest = max(np.degrees(np.arcsin(-side.normal[2].clip(-1, 1))) for side in sides[1:])
    assert steepest == pytest.approx(overhang, abs=0.1)


def test_only_six_and_nine_are_underlined():
    strokes = {n: len(numeral(n, 4).decompose()) - len(str(n)) for n in range(1, 21)}
    assert {n for n, extra in strokes.items() if extra} == {6, 9}


@pytest.mark.parametrize("count", [4, 10, 20])
def test_dice_grow_for_a_coarse_nozzle(count, tmp_path):
    die_part(count, 1, Printer(nozzle=0.6)).write(tmp_path)
    stem = lettered("I", measures(count, 0.6)[1]).bounds()
    assert stem[2] - stem[0] >= 1.2


def test_an_unknown_die_is_refused():
    with pytest.raises(RingsideError, match="no d7; choose from d4, d6"):
        die_part(7, 1, Printer())


def test_a_monsters_dice_carry_its_chart(tmp_path):
    monster = shipped()[0]
    red, blue = chart_dice_parts([(monster, 1)], Sizes())
    for part, faces in ((red, monster.offense), (blue, monster.defense)):
        mesh, found = part.write(tmp_path)
        assert found.size == pytest.approx([22] * 3)
        marks = {face.text(): face_mark(face, 0.4) for face in (*monster.offense, *monster.defense)}
        cut = [sunk(mesh, s.middle, s.normal, s.up) for s in sides_of(6, 22)]
        on_bed = {text: without_islands(mark) for text, mark in marks.items()}
        shown = [read(cut[0], on_bed), *(read(mark, marks) for mark in cut[1:])]
        assert sorted(shown) == sorted(face.text() for face in faces)


def first_layer_pieces(mesh):
    """Of what a 0.4 mm nozzle can draw."""
    return [each for each in mesh.slice(0.1).offset(-0.2).decompose() if each.area() > 0.01]


@pytest.mark.parametrize("count", [4, 6, 8, 10, 12, 20])
def test_a_numbered_die_has_no_island_on_the_bed(count):
    assert len(first_layer_pieces(die_part(count, 1, Printer()).build())) == 1


@pytest.mark.parametrize("nozzle", [0.4, 0.6])
@pytest.mark.parametrize("text", ["8 DAM (R), throw", "4 DEF, push 2", "6 DAM, recoil 9"])
def test_a_die_with_closed_letters_on_every_face_has_no_island_on_the_bed(text, nozzle):
    face = read_face(text)
    mark, die = face_mark(face, nozzle), chart_die([face] * 6, [], nozzle).mesh
    assert len(islands(mark)) >= 2
    assert len(first_layer_pieces(die)) == 1
    assert likeness(without_islands(mark), mark) > 0.85


def test_shipped_monsters_dice_have_no_island_on_the_bed():
    for part in chart_dice_parts([(each, 1) for each in shipped()[::3]], Sizes()):
        assert len(first_layer_pieces(part.build())) == 1


def test_a_dies_marks_are_painted():
    sources = die_part(6, 1, Printer()).build().to_mesh().run_original_id
    assert {colour_of(each) for each in sources} == {None, PAPER}


def test_an_effect_stands_above_or_below_the_number_as_it_comes_before_or_after():
    def numbers_height(text):
        letters = [each.bounds() for each in face_mark(read_face(text), 0.4).decompose()]
        _, low, _, high = max(letters, key=lambda bounds: bounds[3] - bounds[1])
        return (low + high) / 2

    assert numbers_height("spin, 2 DAM") < -1 < 1 < numbers_height("2 DAM, spin")


@pytest.mark.parametrize("nozzle", [0.4, 0.6])
def test_a_die_grows_to_hold_the_fullest_face(nozzle):
    fullest = read_face("recoil 9, 8 DEF, 8 DAM, 8 DAM (R), throw")
    plain = [read_face("-")] * 6
    red, blue = chart_die([fullest] * 6, plain, nozzle), chart_die(plain, [fullest] * 6, nozzle)
    size = red.mesh.bounding_box()[5]
    assert blue.mesh.bounding_box()[5] == pytest.approx(size)
    top = sides_of(6, size)[5]
    assert (
        likeness(sunk(red.mesh, top.middle, top.normal, top.up), face_mark(fullest, nozzle)) > 0.99
    )
