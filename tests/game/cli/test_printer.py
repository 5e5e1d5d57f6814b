import pytest

from cad.printer import Printer, load_printer, printer_file


def test_settings_are_saved_one_at_a_time_and_reset(ringside):
    assert ringside("printer", "--json").json == {
        "bed": [220, 220],
        "nozzle": 0.4,
        "clearance": 0.25,
    }
    assert not printer_file().exists()
    ringside("printer", "--bed", "250x210")
    assert "250 x 210 mm" in ringside("printer", "--clearance", 0.15).out
    assert load_printer() == Printer(250, 210, 0.4, 0.15)
    ringside("printer", "--reset", "--nozzle", 0.6)
    assert load_printer() == Printer(nozzle=0.6)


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
    ],
)
def test_bad_settings_are_not_saved(ringside, arguments, message):
    assert ringside("printer", *arguments).refused(message)
    assert not printer_file().exists()


def test_a_damaged_file_is_refused_with_the_way_out(ringside):
    printer_file().write_text("{")
    assert ringside("print", "--estimate").refused("`ringside printer --reset`")
    assert ringside("printer", "--reset").code == 0
    assert load_printer() == Printer()


def test_printing_follows_the_saved_printer_and_overrides_are_not_saved(ringside):
    def ring(*options):
        parts = ringside("print", "--only", "ring", "--estimate", "--json", *options).json["parts"]
        return parts[0]["file"]

    ringside("printer", "--clearance", 0.15)
    assert (ring(), ring("--clearance", 0.3)) == ("ring-fit0.15.stl", "ring-fit0.3.stl")
    assert load_printer().clearance == 0.15


def test_the_fit_test_is_one_plate(ringside, tmp_path):
    run = ringside("printer", "--fit-test", "test")
    assert "ringside printer --clearance" in run.out
    assert len([*tmp_path.glob("test/*.stl")]) == 2
    assert len([*tmp_path.glob("test/plates/*.3mf")]) == 1
