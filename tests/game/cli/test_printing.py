import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold
from PIL import Image

from cad.plates import slicer
from cad.plates.usual import usual_cost
from cad.printer import Printer
from game.cli.printing import GROUPS
from game.games import plan
from game.kits import Group, picture, quote
from rules.mayhem.deck import shipped, starter_deck
from rules.mayhem.monster_file import monster_toml
from scripts.models import MODELS, ORDER, rebuild
from scripts.plate_faults import reading_faults
from tests.cards.monsters import LONG_NAME, monster
from tests.cards.pages import page_sizes, text_of

STALE = "models/ is stale: run scripts/models.py"
ROOT = Path(__file__).parents[3]
AS_MODELS = "--bed", "180", "--colours", "4"  # so that the starter set's parts are in the cache


@pytest.fixture(scope="module", autouse=True)
def home(tmp_path_factory, run_cache):
    """One cache for all these tests, and one process, so that CadQuery starts only once."""
    folder = tmp_path_factory.mktemp("home")
    (folder / "cache").mkdir()
    (folder / "cache/built").symlink_to(run_cache / "built")  # test_manual.py needs the same parts
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RINGSIDE_HOME", str(folder))
        patch.setenv("PYTHONPATH", str(ROOT))
        patch.setattr("cad.plates.parallel.cores", lambda: 1)
        yield folder


@pytest.fixture(scope="module")
def starter(tmp_path_factory, home):
    """The starter set, as scripts/models.py builds it."""
    folder = tmp_path_factory.mktemp("set") / "models"
    folder.mkdir()
    (folder / "stale.stl").touch()
    rebuild(folder)
    return folder


def counts(folder, ending="stl"):
    text = (folder / "parts.txt").read_text("utf-8")
    return {file: int(n) for n, file in re.findall(rf"^ *(\d+)  (\S+\.{ending})", text, re.M)}


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def bodies_on(plate):
    """Each body's name and its mesh where it lies, by the 3MF specification."""
    with ZipFile(plate) as archive:
        model = ElementTree.fromstring(archive.read("3D/3dmodel.model"))
    objects = {each.get("id"): each for each in model.iterfind(".//{*}object")}
    for item in model.iterfind(".//{*}item"):
        body = objects[item.get("objectid")]
        corners = [[float(v.get(axis)) for axis in "xyz"] for v in body.iterfind(".//{*}vertex")]
        faces = [[int(t.get(f"v{n}")) for n in "123"] for t in body.iterfind(".//{*}triangle")]
        matrix = np.array(item.get("transform").split(), float).reshape(4, 3)
        yield (
            body.get("name"),
            trimesh.Trimesh(corners @ matrix[:3] + matrix[3], faces, process=False),
        )


def test_the_starter_set_is_a_rumble_in_under_20_mb(starter):
    listed = counts(starter)
    assert set(listed) == {path.name for path in starter.glob("*.stl")}
    assert listed["heart.stl"] == sum(each.health for each in starter_deck().monsters)
    assert (listed["ring.stl"], listed["ropes.stl"]) == (1, 1)
    assert [count for file, count in listed.items() if "miniature" in file] == [1] * 4
    assert "4 red dice and 4 blue dice" in (starter / "parts.txt").read_text("utf-8")
    assert text_of((starter / "cards-letter.pdf").read_bytes()).count("OFFENSE") == 4
    assert sum(path.stat().st_size for path in starter.rglob("*")) < 20_000_000


def test_the_starter_set_has_its_booklet_guides_and_painted_figures(starter):
    figures = [path.stem for path in starter.glob("*-miniature.stl")]
    papers = "rules-a4.pdf", "rules-letter.pdf", "guides/assembly-a4.pdf", "licence-and-credit.txt"
    assert {*papers, *(f"colour/{stem}.3mf" for stem in figures)} < files(starter)
    guide = text_of((starter / "guides/painting-a4.pdf").read_bytes())
    assert all(each.name in guide for each in starter_deck().monsters)
    assert {"box.stl", "lid.stl"} < counts(
        starter
    ).keys()  # on a small bed, they are the first to go
    assert not [fault for plate in starter.glob("plates/*") for fault in reading_faults(plate)]


def test_models_is_what_a_rebuild_gives(starter):
    """Shapes and words are compared, since the last bits of a mesh differ between machines."""
    assert (files(MODELS), counts(MODELS)) == (files(starter), counts(starter)), STALE
    for stl in starter.glob("*.stl"):
        fresh, kept = (trimesh.load_mesh(path, process=False) for path in (stl, MODELS / stl.name))
        assert kept.bounds == pytest.approx(fresh.bounds, abs=0.08), STALE
        assert (kept.volume, kept.area) == pytest.approx((fresh.volume, fresh.area), 0.002), STALE
    for pdf in starter.glob("*.pdf"):
        assert text_of((MODELS / pdf.name).read_bytes()) == text_of(pdf.read_bytes()), STALE
    fresh, kept = (
        re.findall("[A-Za-z]{4,}", (folder / "parts.txt").read_text("utf-8"))
        for folder in (starter, MODELS)
    )
    assert kept == fresh, STALE


def test_what_is_quoted_before_building_is_near_what_is_measured_after(starter):
    for line in quote(plan(ORDER)).lines:
        assert line.size
        assert usual_cost(line.part).minutes == pytest.approx(line.each.minutes, rel=0.25), (
            "run scripts/parts_sweep.py record"
        )


def test_every_part_has_a_preview(starter):
    for stem in ["whole-set", "plates", *(path.stem for path in starter.glob("*.stl"))]:
        with Image.open(starter / "previews" / f"{stem}.png") as image:
            assert len(image.getcolors(image.width * image.height)) > 50
    whole_set = picture(plan(ORDER))
    assert whole_set == (starter / "previews/whole-set.png").read_bytes()


@pytest.mark.parametrize(
    ("options", "bed"),
    [(AS_MODELS, (180, 180)), (["--only", "tokens", "--bed", "120x300"], (120, 300))],
)
def test_the_plates_hold_every_part_on_the_bed_apart_and_by_colour(
    options, bed, starter, ringside, tmp_path
):
    result = ringside("print", *options, "--out", ".", "--json").json
    parts, laid = {part["title"]: part for part in result["parts"]}, Counter()
    for plate in result["plates"]:
        bodies = list(bodies_on(tmp_path / plate["file"]))
        for name, mesh in bodies:
            laid[name] += plate["count"]
            assert parts[name]["colour"] == plate["colour"]
            assert parts[name].get("swap", {}).items() >= plate.get("swap", {}).items()
            assert ("swap" in parts[name]) == ("swap" in plate)
            assert mesh.is_volume
            assert mesh.bounds[0, 2] == 0
            assert (mesh.bounds[0, :2] >= 2.99).all()
            assert (mesh.bounds[1, :2] <= np.subtract(bed, 2.99)).all()
        for one, other in combinations([mesh.bounds[:, :2] for _, mesh in bodies], 2):
            assert max(*(one[0] - other[1]), *(other[0] - one[1])) > 3
    assert laid == {title: part["count"] for title, part in parts.items()}
    assert set(result["files"]) == files(tmp_path)


def test_a_rerun_imports_nothing_heavy_and_gives_the_same_files(starter, ringside, tmp_path):
    first, again = tmp_path / "first", tmp_path / "again"
    ringside("print", *AS_MODELS, "--out", first)
    command = [sys.executable, "-X", "importtime", "-m", "game", "print", "--out", again]
    command += AS_MODELS
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "game.kits" in imports
    assert not re.findall(r"\| +(cadquery|manifold3d|numpy|reportlab|trimesh)$", imports, re.M)
    assert {"ring.stl", "rules-a4.pdf", "paper-pieces-a4.pdf"} < files(again) == files(first)
    for name in files(first):
        assert (again / name).read_bytes() == (first / name).read_bytes()


def test_a_run_that_is_killed_leaves_nothing(tmp_path):
    command = [sys.executable, "-m", "game", "print", "--only", "tokens", "--tile", "31"]
    with subprocess.Popen([*command, "--out", tmp_path / "new"], stderr=subprocess.PIPE) as run:
        assert any(line.startswith(b"Making") for line in run.stderr)
        run.kill()
    assert not list(tmp_path.iterdir())


def test_an_earlier_runs_plates_go_unless_the_user_changed_them(starter, ringside, tmp_path):
    ring = "print", "--only", "ring", "--light", "--out", "."
    ringside(*ring, "--only", "figures")
    (tmp_path / "plates/01-cream.3mf").write_text("my own settings")
    assert ringside(*ring).refused("01-cream.3mf: already exists")
    ringside(*ring, "--one-colour")
    assert files(tmp_path / "plates") == {"01-any-colour.3mf", "01-cream.3mf"}
    assert (tmp_path / "ring-light.stl").exists()


def test_a_monster_asked_for_twice_is_printed_twice(ringside, tmp_path):
    pieces = "--piece", "base", "--piece", "Standee"
    without = [word for group in ("dice", "stands", "box") for word in ("--without", group)]
    ringside(
        "print",
        "Gloop",
        "gloop",
        "--bed",
        180,
        *pieces,
        *without,
        "--paper",
        "letter",
        "--out",
        ".",
    )
    [gloop] = (each for each in shipped() if each.name == "Gloop")
    assert counts(tmp_path) == {
        "ring.stl": 1,
        "ropes.stl": 1,
        "ropes-middle.stl": 1,
        "ropes-top.stl": 1,
        "turn-counter.stl": 1,
        "bell.stl": 1,
        "heart.stl": 2 * gloop.health,
        "gloop-base.stl": 2,
        "gloop-standee.stl": 2,
    }
    standees = (tmp_path / "standees-letter.pdf").read_bytes()
    assert page_sizes(standees) == [(215.9, 279.4)]
    assert text_of(standees).count("FRONT") == 2


def test_a_step_file_is_the_solid_of_its_stl(ringside, tmp_path):
    from cadquery import importers

    ringside("print", "--only", "tokens", "--only", "figures", "--step", "--out", ".")
    assert files(tmp_path / "step") == {"heart.step"}
    solid = importers.importStep(str(tmp_path / "step/heart.step")).val()
    assert solid.Volume() == pytest.approx(trimesh.load_mesh(tmp_path / "heart.stl").volume, 0.01)


@pytest.mark.needs("prusa-slicer")
def test_by_prusaslicer_the_light_ring_takes_3_hours_and_35_g_and_its_times_are_kept(
    ringside, tmp_path, monkeypatch
):
    order = "print", "--only", "ring", "--light", "--clearance", 0.25, "--json"
    assert ringside(*order, "--estimate").json["estimated"]
    with monkeypatch.context() as patch:
        patch.setattr("cad.plates.making._COST", "this-test.json")  # other tests want estimates
        ring = ringside(*order, "--slice", "--out", ".").json
        assert ringside(*order, "--estimate").json["hours"] == ring["hours"]
    assert not ring["estimated"]
    assert 1 < ring["hours"] <= 3
    assert 10 < ring["grams"] <= 35
    ropes = slicer.slice_file(tmp_path / "plates/02-red.3mf", Printer())
    assert ropes.grams == pytest.approx(ring["plates"][1]["grams"], rel=0.1)
    assert slicer.info(tmp_path / "ring-light.stl")["manifold"] == "yes"


def test_options_reach_the_parts_and_what_could_not_be_done_is_told(ringside, tmp_path):
    long = replace(monster(LONG_NAME), look={"body": "blob"})
    (tmp_path / "long.toml").write_text(monster_toml(long))
    options = "--tile", 30, "--height", 60, "--only", "figures"
    run = ringside("print", "long.toml", *options, "--out", ".")
    assert run.out == (tmp_path / "parts.txt").read_text("utf-8")
    assert re.search(r"-miniature-tile30-height60\.stl +26 x 26 x", run.out)
    assert "is too long for its base" in run.err
    assert "at 60 mm it would be too wide for its tile" in run.err


def test_the_game_is_every_shipped_monster_and_an_estimate_makes_nothing(ringside, tmp_path):
    for options, monsters in ((["--game", "mayhem"], shipped()), ([], starter_deck().monsters)):
        parts = ringside("print", *options, "--estimate", "--out", "new", "--json").json["parts"]
        titles = [part["title"] for part in parts if part["group"] == "figures"]
        assert titles == [f"Miniature: {each.name}" for each in monsters]
        assert sum(part["group"] == "dice" for part in parts) == 2 * len(monsters)
    assert not list(tmp_path.iterdir())


def test_a_dungeon_is_quoted_first_and_then_made(ringside, tmp_path):
    (tmp_path / "cell.toml").write_text(
        'game = "heroes"\nname = "A/B <Cell>"\ngoal = { clear = true }\n'
        'map = """\n#####\n#1.<#\n#...#\n#####\n"""\n[rooms.1]\nthings = ["Lizard Man"]\n'
    )
    run = ringside(
        "dungeon", "print", "cell.toml", "--only", "tiles", "--only", "paper", "--out", "o"
    )
    assert run.code == 0, run.err
    assert re.match(r"A/B <Cell>: .*\n\nTiles +\d+ pieces +~\d.* min +~\d.* g\n", run.err)
    assert counts(tmp_path / "o")["stairs.stl"] == 1
    cards = text_of((tmp_path / "o/cards-a4.pdf").read_bytes()).casefold()
    assert "lizard man" in cards
    assert "sulking mushroom" not in cards
    for paper in ("referee", "room-plans", "battle-map"):
        assert "A/B <Cell>" in text_of((tmp_path / f"o/{paper}-a4.pdf").read_bytes())


def test_a_failed_check_is_an_error_and_leaves_nothing(ringside, tmp_path, monkeypatch):
    loose = Manifold.cube((5, 5, 5)).translate((0, 0, 20))
    made = SimpleNamespace(solid=loose, paint=None)
    monkeypatch.setattr("cad.figures.printing.mounted.make_miniature", lambda *arguments: made)
    run = ringside("print", "Rattles", "--only", "figures", "--out", "new")
    assert run.code == 2
    assert re.search(r"rattles-miniature\.stl: would not print.*2 pieces", run.err)
    assert not list(tmp_path.iterdir())


def test_the_help_names_every_group():
    assert re.split(", | or ", GROUPS) == list(Group)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--tile", "29.9"], "the tile must be 30 to 65 mm, not 29.9"),
        (["--tile", "0"], "the tile must be 30 to 65 mm, not 0"),
        (["--tile", "nan"], "the tile must be 30 to 65 mm"),
        (["--height", "0"], "the height must be 15 to 80 mm"),
        (["--piece", "standy"], 'did you mean "standee"?'),
        (["--paper", "a3"], 'unknown paper "a3"'),
        (["--game", "chess"], 'unknown game "chess"'),
        (["Glop"], 'did you mean "Gloop"?'),
        (["--out", "ring.stl/parts"], "cannot make this folder"),
        (["--out", "."], "ring.stl: already exists"),
        (["--tile", "65", "--bed", "120"], "tile"),
        (["--without", "boxes"], 'did you mean "box"?'),
        (["--only", "tiles"], "nothing to print"),
        (["--game", "patrol", "--tile", "40"], "--tile: is only for mayhem"),
        (["--solid"], "--solid: is only for"),
        (["--colours", "1"], "--colours: painting takes 2 to 16 filaments, not 1"),
        (["--spool", "red,bleu"], '--spool: "bleu" is no colour'),
        (["--colours", "4", "--spool", "red,blue"], "--spool names 2"),
        (["--base", "hex"], '--base: unknown base "hex"'),
        (["--magnet", "6"], '--magnet: write millimetres, as in 6x2, not "6"'),
        (["--magnet", "60x2"], "--magnet: a magnet's diameter must be 2 to 15 mm"),
        (["--printer", "Prusa MNI"], 'did you mean "Prusa MINI"'),
        (["--slice"], "PrusaSlicer is not installed"),
    ],
)
def test_bad_input_gets_one_line_before_any_work(
    arguments, message, ringside, tmp_path, monkeypatch
):
    monkeypatch.setattr("cad.plates.slicer.program", lambda: None)
    (tmp_path / "ring.stl").write_text("mine")
    assert ringside("print", "--out", "new", *arguments).refused(message)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_folder_must_be_named(ringside):
    assert ringside("print").refused("--out DIR")
