import pytest

from cad.spools import SPOOLS, read_spool
from rules.core.errors import RingsideError


@pytest.mark.parametrize(
    ("written", "colour"),
    [
        ("#C81E28", "#c81e28"),
        ("c81e28", "#c81e28"),
        (" #f00", "#ff0000"),
        ("Light-Blue", SPOOLS["light blue"]),
        ("gray", SPOOLS["grey"]),
        ("dim gray", "#696969"),
        ("Forest green", "#228b22"),
    ],
)
def test_a_spool_reads_as_makers_write_it(written, colour):
    assert read_spool(written) == colour


@pytest.mark.parametrize("written", ["", "bleu", "#12", "#c81e2g"])
def test_what_is_no_colour_is_refused(written):
    with pytest.raises(RingsideError, match="is no colour"):
        read_spool(written)
