import re

import pytest

from cad.printer import Printer
from cad.printers import load_printers, printer_file


def test_settings_are_saved_one_at_a_time_and_reset(ringside):
    usual = {"name": "My printer", "bed": [220, 220], "nozzle": 0.4, "clearance": 0.25}
    assert ringside("printer", "--json").json == usual | {"printers": [usual]}
    assert not printer_file().exists()
    ringside("printer", "--bed", "250x210")
    assert "250 x 210 mm" in ringside("printer", "--clearance", 0.15).out
    assert load_printers().printer == Printer(250, 210, 0.4, 0.15)
    ringside("printer", "--reset", "--nozzle", 0.6)
    assert load_printers().printer == Printer(nozzle=0.6)


@pytest.mark.parametrize(
    ("written", "bed"),
    [("180", [180, 180]), ("250 × 210 mm", [250, 210]), ("256X255.5x260", [256, 255.5])],
)
def test_a_bed_reads_as_makers_write_it(ringside, written, bed):
    assert ringside("printer", "--bed", written, "--json").json["bed"] == bed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--bed", "big"], '--bed: write millimetres, as in 180 or 250x210, not "big"'),
        (["--bed", "200x"], "--bed: write millimetres"),
        (["--bed", "22x22"], "must be 120 to 1000 mm, not 22"),
        (["--nozzle", "nan"], "the nozzle must be"),
        (["--bed", "200", "--clearance", "0"], "the clearance must be"),
        (["--preset", "Prusa MNI"], 'did you mean "Prusa MINI"'),
        (["--name", " "], "--name: a name cannot be empty"),
        (["--remove", "Shed"], '--remove: unknown printer "Shed"'),
    ],
)
def test_bad_settings_are_not_saved(ringside, arguments, message):
    assert ringside("printer", *arguments).refused(message)
    assert not printer_file().exists()


def test_a_damaged_file_is_refused_with_the_way_out(ringside):
    printer_file().write_text("{")
    assert ringside("print", "--estimate").refused("`ringside printer --reset`")
    assert ringside("printer", "--reset").code == 0
    assert load_printers().printer == Printer()
    assert printer_file().with_name("printer.json.kept-1").read_text() == "{"


def test_several_printers_are_kept_by_name_and_any_can_print(ringside):
    def ring(*options):
        parts = ringside("print", "--only", "ring", "--estimate", "--json", *options).json["parts"]
        return parts[0]["file"]

    ringside("printer", "--clearance", 0.15)
    ringside("printer", "--name", "Shed", "--preset", "voron 0")
    assert (ring(), ring("--printer", "my printer")) == ("ring-quarter.stl", "ring-fit0.15.stl")
    assert ring("--printer", "Prusa XL") == "ring.stl"
    shown = ringside("printer", "--name", "My printer", "--list").out
    assert re.search(r"Clearance +0.15 mm.*Shed +120 x 120.*Prusa MINI +180 x 180", shown, re.S)
    ringside("printer", "--reset")
    assert load_printers().by_name == {"My printer": Printer(), "Shed": Printer(120, 120)}


def test_printing_follows_the_saved_printer_and_overrides_are_not_saved(ringside):
    def ring(*options):
        parts = ringside("print", "--only", "ring", "--estimate", "--json", *options).json["parts"]
        return parts[0]["file"]

    ringside("printer", "--clearance", 0.15)
    assert (ring(), ring("--clearance", 0.3)) == ("ring-fit0.15.stl", "ring-fit0.3.stl")
    assert load_printers().printer.clearance == 0.15


def test_the_fit_test_is_one_plate(ringside, tmp_path):
    run = ringside("printer", "--fit-test", "test")
    assert "ringside printer --clearance" in run.out
    assert len([*tmp_path.glob("test/*.stl")]) == 2
    assert len([*tmp_path.glob("test/plates/*.3mf")]) == 1
