import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from cad.dice.parts import die_part
from cad.dungeon.parts import tile_parts
from cad.dungeon.pieces import COUNTERS, counter_part
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import Tile
from cad.fit_test import TRIALS, fit_test_parts
from cad.gauge import placed
from cad.kernel import cadquery
from cad.mayhem.pieces import monster_parts
from cad.mayhem.sizes import Piece, Sizes
from cad.plates.estimate import TIME_ERROR, WEIGHT_ERROR, estimate
from cad.plates.making import part_task, step_task
from cad.printer import Printer
from cad.shape import Shape, box
from rules.core.errors import RingsideError
from tests.cad.fitting import SIDEWAYS, collide, is_held
from tests.cad.slicer import minutes_for
from tests.cards.monsters import monster


def tile(kind, *size, light=False, **settings):
    return tile_parts({Tile(kind, *size): 1}, Terrain(Printer(**settings), light))[0]


def test_describing_parts_imports_nothing_heavy():
    modules = (
        "cad.mayhem.parts, cad.dungeon.parts, cad.dungeon.planner, cad.dice.parts, cad.fit_test"
    )
    code = f"import sys, {modules}; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not {"cadquery", "manifold3d", "scipy", "trimesh"} & set(done.stdout.split())


def test_the_key_follows_what_shapes_a_part_and_nothing_else():
    wall = tile("wall")
    assert pickle.loads(pickle.dumps(wall)) == wall
    alike = [wall, replace(wall, count=9), tile("wall", width=300)]
    assert len({part_task(part).key for part in alike}) == 1
    others = [tile("wall", 2), tile("wall", clearance=0.2), tile("wall", nozzle=0.6), tile("door")]
    assert len({step_task(part).key for part in (wall, *others)}) == 5
    assert len({wall.stem, *(other.stem for other in others)}) == 5


def test_a_miniature_is_kept_when_only_its_numbers_or_the_bed_change():
    def key(each, **settings):
        [part] = monster_parts([(each, 1)], Piece.MINIATURE, Sizes(printer=Printer(**settings)))
        return part_task(part).key

    assert key(monster("Gus")) == key(monster("Gus"), width=300, clearance=0.1)
    assert key(monster("Gus")) != key(monster("Gua"))


@pytest.mark.parametrize(
    "part",
    [
        tile("floor"),
        tile("wall", light=True),
        tile("pillar", light=True),
        die_part(4, 1, Printer()),
    ],
    ids=lambda part: part.stem,
)
def test_a_step_file_holds_the_same_solid_as_the_mesh(part, tmp_path):
    part.write_step(tmp_path / "part.step")
    [solid] = cadquery().importers.importStep(str(tmp_path / "part.step")).solids().vals()
    mesh, bounds = part.build(), solid.BoundingBox()
    assert solid.Volume() == pytest.approx(mesh.volume(), rel=0.005)
    corners = bounds.xmin, bounds.ymin, bounds.zmin, bounds.xmax, bounds.ymax, bounds.zmax
    assert corners == pytest.approx(mesh.bounding_box(), abs=0.02)


def test_a_step_that_has_lost_a_piece_is_refused(tmp_path):
    whole, half = box((0, 2), (0, 1), (0, 1)), box((0, 1), (0, 1), (0, 1))
    with pytest.raises(RingsideError, match="use its STL"):
        Shape(whole.mesh, lambda: half.exact).write_step(tmp_path / "part.step")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("word", COUNTERS)
def test_counters_print_and_fit_a_square(word, tmp_path):
    assert 14 < max(counter_part(word, 1, Printer()).write(tmp_path)[1].size) < 20


@pytest.mark.parametrize("nozzle", [0.4, 0.6])
def test_each_socket_of_the_gauge_has_the_play_that_it_is_marked_with(nozzle, tmp_path):
    gauge, key = (part.write(tmp_path)[0] for part in fit_test_parts(Printer(nozzle=nozzle)))
    for number, trial in enumerate(TRIALS):
        tried = placed(key.slice(0.5), number, len(TRIALS), nozzle).extrude(1)
        assert not any(collide(tried.translate((x * (trial - 0.02), 0, 0)), gauge) for x in (-1, 1))
        assert is_held(tried, gauge, trial + 0.02, SIDEWAYS[:2])
        assert is_held(tried, gauge, 1)


@pytest.mark.needs("prusa-slicer")
def test_the_fit_test_prints_in_ten_minutes(tmp_path):
    assert 3 < minutes_for(fit_test_parts(Printer()), tmp_path) <= 10


@pytest.mark.parametrize(
    ("size", "minutes", "grams"), [((4, 2), 13.45, 1.94), ((3, 3), 14.13, 2.09)]
)
def test_the_estimate_is_near_the_slicer_on_parts_that_it_was_not_fitted_to(size, minutes, grams):
    """The expected figures are PrusaSlicer 2.5's."""
    found = estimate(tile("floor", *size, light=True).build())
    assert found.minutes == pytest.approx(minutes, rel=TIME_ERROR)
    assert found.grams == pytest.approx(grams, rel=WEIGHT_ERROR)
