import sys
from io import BytesIO

import numpy as np
import pytest
from manifold3d import CrossSection, Manifold
from PIL import Image

from cad.figures.printing.bases import plain_base
from cad.figures.printing.placing import CORNER
from cad.kernel import workplane
from cad.mayhem import light_ring, parts, scenes
from cad.mayhem.heart import heart
from cad.mayhem.pieces import monster_parts, usual_base
from cad.mayhem.sizes import Piece, Sizes
from cad.part import Part
from cad.preview import preview
from rules.core.errors import RingsideError
from rules.mayhem.deck import shipped
from tests.cad.fitting import together
from tests.cards.monsters import monster

TILES = [30, 37.5, 45, 65]


def overlap(one, other):
    return (one ^ other).volume()


@pytest.mark.parametrize("tile", TILES)
def test_every_hard_part_passes_its_checks_at_any_tile(tile, tmp_path):
    sizes, roster = Sizes(tile), [(monster("Zoë O'Gore"), 1)]
    every = [*parts.ring_parts(Sizes(tile, light=True)), parts.heart_part(1, sizes)]
    for piece in (Piece.BASE, Piece.STANDEE):
        every += monster_parts(roster, piece, sizes)
    widths = [part.write(tmp_path)[1].size[0] for part in every]
    assert widths == pytest.approx(
        [3 * tile + 8.6, 3 * tile - 2.8, tile / 3, tile - 4, tile - 4], abs=0.05
    )


@pytest.mark.parametrize(("tile", "height"), [(30, 15), (30, 45), (65, 15), (65, 80), (45, 25)])
def test_a_miniature_passes_its_checks_at_any_size(tile, height, tmp_path):
    each = shipped()[(tile + height) % len(shipped())]
    [part] = monster_parts([(each, 1)], Piece.MINIATURE, Sizes(tile, height))
    solid, measures = part.write(tmp_path)
    assert 12 < measures.size[2] - 3 <= height
    assert np.abs(np.reshape(solid.bounding_box(), (2, 3))[:, :2]).max() < tile / 2


@pytest.mark.parametrize("tile", TILES)
def test_light_ropes_drop_into_the_posts_and_stay_there(tile):
    sizes = Sizes(tile, light=True)
    frame, *sides = (each for each, _ in scenes.ring_scene(sizes, Part.build))
    for lift in (0.01, 5, 12):
        assert all(overlap(frame, side.translate((0, 0, lift))) == 0 for side in sides)
    south = sides[0]
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        assert overlap(frame, south.translate((0.2 * x, 0.2 * y, 0.01))) == 0
        assert overlap(frame, south.translate((0.3 * x, 0.3 * y, 0.01))) > 0
    assert overlap(frame, south.translate((0, 0, -0.1))) > 0
    assert overlap(south, sides[1]) == 0


@pytest.mark.parametrize("tile", TILES)
def test_a_base_stands_on_every_light_tile_facing_every_way(tile):
    sizes = Sizes(tile, light=True)
    built = together([each for each, _ in scenes.ring_scene(sizes, Part.build)])
    room = Manifold.cube((tile - 2, tile - 2, 80), True)
    room ^= Manifold.cube([(tile - 2 - CORNER) * 2**0.5] * 2 + [80], True).rotate((0, 0, 45))
    piece = plain_base(usual_base("I", sizes)).mesh + room.translate((0, 0, 43))
    for place in range(9):
        x, y = (place % 3 - 1) * tile, (place // 3 - 1) * tile
        for turn in range(0, 360, 90):
            turned = piece.rotate((0, 0, turn))
            assert overlap(built, turned.translate((x, y, 0.81))) == 0
        assert overlap(built, piece.translate((x, y, 0.7))) > 0.1 * 0.3 * sizes.base**2


def test_only_the_middle_light_tile_is_a_diamond():
    mat = light_ring.ring(Sizes(light=True)).mesh.slice(0.4)

    def cover(x, y):
        return (mat ^ CrossSection.square((8, 8), True).translate((x, y))).area() / 64

    assert cover(0, 0) == pytest.approx(1)
    assert [cover(x, y) for x in (-16, 16) for y in (-16, 16)] == [0] * 4
    assert all(0.4 < cover(x, y) < 0.75 for x, y in ((45, 0), (45, 45), (0, -45), (-61, 61)))


@pytest.mark.parametrize("make", [light_ring.ring, light_ring.ropes, heart])
def test_nothing_is_thinner_than_two_nozzles(make):
    for z in (0.3, 1.1, 1.7, 10):
        layer = make(Sizes(30, light=True)).mesh.slice(z)
        kept = layer.offset(-0.4).offset(0.4)
        assert len(kept.decompose()) == len(layer.decompose())
        assert (layer - kept.offset(0.5)).is_empty()


@pytest.mark.parametrize(
    ("roster", "hearts"),
    [([(6, 1)], 6), ([(6, 1), (8, 1)], 14), ([(6, 2)], 12), ([(3, 1), (9, 2), (5, 1), (7, 1)], 30)],
)
def test_hearts_cover_the_four_healthiest(roster, hearts):
    assert parts.hearts_needed([(monster(health=h), copies) for h, copies in roster]) == hearts


def test_file_names_are_safe_distinct_and_carry_the_options():
    roster = [(monster(name), 1) for name in ("../Gus", "gus!", "Gus 2")]
    assert [p.file for p in monster_parts(roster, Piece.MINIATURE, Sizes(50, 30))] == [
        "gus-miniature-tile50-height30.stl",
        "gus-2-miniature-tile50-height30.stl",
        "gus-2-2-miniature-tile50-height30.stl",
    ]


def test_a_preview_shows_the_nearer_part():
    near, far = (Manifold.cube((10, 10, 10), True).translate((0, y, 0)) for y in (-20, 20))
    png = preview([(near, "#ff0000"), (far, "#00ff00")], pixels=100, yaw=0, pitch=0)
    red, green, _ = Image.open(BytesIO(png)).getpixel((50, 50))
    assert red > 150 > 30 > green  # the sheen adds a little white


def test_a_missing_system_library_gets_its_repair(monkeypatch):
    class Broken:
        def __getattr__(self, name):
            raise ImportError("libGL.so.1: cannot open shared object file")

    monkeypatch.setitem(sys.modules, "cadquery", Broken())
    with pytest.raises(RingsideError, match="apt install libgl1"):
        workplane()
