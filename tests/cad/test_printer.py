import shutil
from math import inf, nan

import pytest

from cad.printer import Printer
from cad.printers import Printers, load_printers, printer_file, save_printers
from rules.core.errors import RingsideError
from tests.samples import SAMPLES


def test_the_usual_printer_serves_until_one_is_saved():
    assert load_printers().printer == Printer(220, 220, 0.4, 0.25)
    save_printers(Printers().changed(Printer(180, 200, 0.25, 0.1)))
    assert load_printers().printer == Printer(180, 200, 0.25, 0.1)


def test_a_file_of_format_1_opens():
    shutil.copy(SAMPLES / "printer-1.json", printer_file())
    assert load_printers().printer == Printer(250, 210, 0.6, 0.15)
    assert load_printers().printer.room == 204


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"width": 119}, "bed's width must be 120 to 1000 mm, not 119"),
        ({"depth": inf}, "bed's depth must be"),
        ({"nozzle": 0.8}, "nozzle must be 0.2 to 0.6 mm, not 0.8"),
        ({"clearance": nan}, "clearance must be 0.05 to 0.5 mm"),
    ],
)
def test_settings_past_their_limits_are_refused(settings, cause):
    with pytest.raises(RingsideError, match=cause):
        Printer(**settings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 3, "hotend": 1}', "newer Ringside"),
        ('{"format": 1, "nozzle": 4}', "nozzle must be"),
        ('{"format": 1, "nozle": 0.4}', "nozle"),
        ('{"format": 1, "bed": [22', "damaged"),
        ('{"format": 2, "name": "A", "others": [{"name": "A"}]}', 'two printers are called "A"'),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(text, cause):
    printer_file().write_text(text)
    with pytest.raises(RingsideError, match=rf"printer\.json.*{cause}"):
        load_printers()
    assert printer_file().read_text() == text


def test_printers_keep_their_own_settings_through_renaming_and_removal():
    printers = Printers().changed(Printer(nozzle=0.6)).using("prusa mini").renamed("School")
    assert printers.by_name == {"My printer": Printer(nozzle=0.6), "School": Printer(180, 180)}
    with pytest.raises(RingsideError, match="already a printer called"):
        printers.renamed("my PRINTER")
    assert printers.without("school") == Printers().changed(Printer(nozzle=0.6))
    assert printers.without("My printer").without("School") == Printers()


def test_a_printer_of_your_own_comes_before_the_preset_of_its_name():
    printers = Printers().using("Prusa MK4").changed(Printer(250, 210, clearance=0.15))
    assert printers.named("prusa-mk4").clearance == 0.15
    assert printers.named("PRUSA MK3") == Printer(250, 210)
