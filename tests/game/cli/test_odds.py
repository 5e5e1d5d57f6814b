from pathlib import Path

import pytest
from PIL import Image

from tests.cards.pages import text_of
from tests.rules.mayhem.builders import plain, save_monster

THREE = ("hardy", "plain", "slow")


@pytest.fixture(autouse=True)
def _samples(home):
    for monster in (plain(), plain(health=6, name="Hardy"), plain(move=2, name="Slow")):
        save_monster(monster)


def test_the_score_is_the_first_monsters(ringside):
    result = ringside("odds", "slow", "plain", "--json").json
    assert set(result) == {"score", "draw", "turns"}
    assert result["score"] == pytest.approx(0.1728, abs=1e-4)
    assert "Hardy scores 0.6048 against Plain" in ringside("odds", "hardy", "plain").out


def test_a_table_as_text_json_and_heat_map(ringside):
    rows = ringside("odds", "--table", *THREE, "--json", "--out", "map.pdf").json
    assert [row["name"] for row in rows] == ["Hardy", "Plain", "Slow"]
    assert rows[1]["against"] == pytest.approx([0.3952, None, 0.8272], abs=1e-4)
    assert "Plain 40 83 61.1%" in " ".join(text_of(Path("map.pdf").read_bytes()).split())
    lines = ringside("odds", "--table", *THREE, "--out", "map.png").out.splitlines()
    assert lines[2].split()[:6] == ["2", "Plain", "40", "-", "83", "61.1%"]
    with Image.open("map.png") as picture:
        assert picture.format == "PNG"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["plain"], "name two monsters"),
        (["plain", "nobody"], 'no file or monster called "nobody"'),
        (["plain", "slow", "--out", "map.png"], "add --table"),
        (["--table", "--out", "map.gif"], ".png or .pdf"),
    ],
)
def test_refusals(ringside, arguments, message):
    assert ringside("odds", *arguments).refused(message)
