import shutil
from math import inf, nan

import pytest

from cad.printer import Printer, load_printer, printer_file, save_printer
from rules.core.errors import RingsideError
from tests.samples import SAMPLES


def test_the_usual_printer_serves_until_one_is_saved():
    assert load_printer() == Printer(220, 220, 0.4, 0.25)
    save_printer(Printer(180, 200, 0.25, 0.1))
    assert load_printer() == Printer(180, 200, 0.25, 0.1)


def test_a_file_of_format_1_opens():
    shutil.copy(SAMPLES / "printer-1.json", printer_file())
    assert load_printer() == Printer(250, 210, 0.6, 0.15)
    assert load_printer().room == 204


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
        ('{"format": 2, "hotend": 1}', "newer Ringside"),
        ('{"format": 1, "nozzle": 4}', "nozzle must be"),
        ('{"format": 1, "nozle": 0.4}', "nozle"),
        ('{"format": 1, "bed": [22', "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(text, cause):
    printer_file().write_text(text)
    with pytest.raises(RingsideError, match=rf"printer\.json.*{cause}"):
        load_printer()
    assert printer_file().read_text() == text
