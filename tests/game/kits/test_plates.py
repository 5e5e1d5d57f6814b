"""Swaps and credit in a built kit, whose parts are plain blocks so that it is quick."""

from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from manifold3d import Manifold

from assets import ASSETS
from cad.figures.look import Look
from cad.figures.printing.sorts import Figure, FigurePart
from cad.figures.printing.style import Mount
from cad.part import Filament, Part, Recipe, Swap
from cad.plates import slicer, swaps
from cad.printer import Printer
from cad.shape import sculpted
from cad.solids import stl
from game.kits import Group, Kit, Order, build, credit
from game.kits.kit import Section
from game.kits.parts_list import parts_data
from scripts.plate_faults import reading_faults


def badge(floor):
    boss = Manifold.cube((6, 6, 1.2)).translate((3, 3, floor))
    return sculpted(Manifold.cube((12, 12, floor)) + boss)


def part(stem, floor, swap=None):
    recipe = Recipe(f"{__name__}:badge", floor)
    return Part(stem, stem, 2, Filament.CREAM, 50, recipe, swap=swap)


PARTS = (
    part("name", 2, Swap(2, Filament.RED, "the name")),
    part("arrow", 2, Swap(2, Filament.RED, "the arrow")),
    part("title", 1, Swap(1, Filament.RED, "the title")),
    part("plain", 2),
)


def kit(game="patrol", **options):
    return Kit(Order(game, **options), "Badges", [Section(Group.TOKENS, PARTS)])


def metadata(plate):
    with ZipFile(plate) as archive:
        model = ElementTree.fromstring(archive.read("3D/3dmodel.model"))
    return {each.get("name"): each.text for each in model.iterfind("{*}metadata")}


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    monkeypatch.setattr("cad.plates.parallel.cores", lambda: 1)


@pytest.mark.parametrize(
    ("height", "nozzle", "layer"),
    [(2, 0.4, 11), (2.4, 0.4, 13), (2, 0.6, 8), (2.2, 0.6, 8), (2.4, 0.6, 9), (3, 0.2, 31)],
)
def test_a_swap_falls_on_the_first_layer_whose_middle_is_above_it(height, nozzle, layer):
    assert swaps.first_layer(Swap(height, Filament.RED, ""), nozzle) == layer


def test_only_parts_with_the_same_swap_share_a_plate_and_it_says_so(tmp_path):
    data = parts_data(build(kit(), tmp_path))
    red = {"height": 2, "layer": 11, "filament": "red"}
    assert [(plate["parts"], plate.get("swap")) for plate in data["plates"]] == [
        ({"name.stl": 2, "arrow.stl": 2}, red),
        ({"title.stl": 2}, {"height": 1, "layer": 6, "filament": "red"}),
        ({"plain.stl": 2}, None),
    ]
    assert data["parts"][1]["swap"] == red | {"colours": "the arrow"}
    rows = [" ".join(row.split()) for row in (tmp_path / "parts.txt").read_text().splitlines()]
    assert "cream red 2 mm 11 name: the name" in rows
    assert any("02-cream.3mf" in row and "red, layer 6" in row for row in rows)
    assert "from layer 11" in metadata(tmp_path / "plates/01-cream.3mf")["Description"]


def test_lib3mf_reads_every_plate_strictly_and_would_refuse_a_bad_one(tmp_path):
    plates = [tmp_path / plate.file for plate in build(kit(), tmp_path).plates]
    assert [*map(reading_faults, plates)] == [[], [], []]
    with ZipFile(plates[0]) as good, ZipFile(tmp_path / "bad.3mf", "w") as bad:
        for name in good.namelist():
            bad.writestr(name, good.read(name).replace(b"<triangle ", b'<triangle odd="1" '))
    assert reading_faults(tmp_path / "bad.3mf")


def test_in_one_colour_there_is_one_plate_and_no_swap(tmp_path):
    listing = build(kit(one_colour=True), tmp_path)
    assert [plate.swap for plate in listing.plates] == [None]
    assert "swap" not in (tmp_path / "parts.txt").read_text().lower()


@pytest.mark.needs("prusa-slicer")
@pytest.mark.parametrize(("nozzle", "top"), [(0.4, 2.2), (0.6, 2.4)])
def test_prusaslicer_pauses_once_where_the_list_says(nozzle, top, tmp_path):
    build(kit(printer=(printer := Printer(nozzle=nozzle))), tmp_path)
    sliced = slicer.sliced(tmp_path / "plates/01-cream.3mf", printer)
    assert (sliced.swaps, sliced.warnings) == ([top], [])


@pytest.mark.needs("prusa-slicer")
def test_a_warning_of_prusaslicers_is_heard(tmp_path):
    block = Manifold.cube((5, 5, 1))
    (tmp_path / "apart.stl").write_bytes(stl(block + block.translate((0, 0, 3))))
    assert "Empty layer" in " ".join(slicer.sliced(tmp_path / "apart.stl", Printer()).warnings)


def test_a_kit_and_its_plates_give_the_licence_and_the_games_credit(tmp_path):
    build(kit(), tmp_path)
    text = (tmp_path / credit.LICENCE_FILE).read_text("utf-8")
    mit = (Path(ASSETS).parent / "LICENSE").read_text("utf-8")
    assert text.endswith(mit)
    about = metadata(tmp_path / "plates/03-cream.3mf")
    assert about["Copyright"] in mit
    for words in ("MIT", "mike cremer", "BY-NC-SA 2.5", "Fira Sans"):
        assert words in " ".join(text.split())
        assert words in about["LicenseTerms"]


def test_a_figure_from_a_drawing_remains_its_makers():
    figure = Figure("Gus", Look((("body", "drawing"),)), Mount(None, 5, 50))
    drawn = FigurePart("gus", "Gus", 1, Filament.ANY, 50, Recipe(""), figure=figure)
    own = replace(kit("mayhem"), sections=[Section(Group.FIGURES, [drawn, PARTS[0]])])
    assert "\ngus.stl\n" in credit.licence(own)
    assert "name.stl" not in credit.licence(own)
    assert "gus.stl remains its maker's" in credit.metadata(own, own.parts)["LicenseTerms"]
    assert "maker" not in credit.metadata(own, PARTS)["Copyright"]
