import re
from dataclasses import replace

import pytest
from manifold3d import Manifold
from PIL import Image

from cards.mayhem.kit import Kit, starter_deck
from game.cli.main import main
from rules.mayhem.deck import shipped
from rules.mayhem.monster_file import monster_toml
from scripts.models import rebuild
from tests.cad import slicer
from tests.cards.monsters import LONG_NAME, monster
from tests.cards.pages import page_sizes, text_of


def run(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(["print", *map(str, arguments)])
    return stop.value.code


def counts(folder):
    rows = re.findall(r"^ *(\d+)  (\S+\.stl)", (folder / "parts.txt").read_text("utf-8"), re.M)
    return {file: int(count) for count, file in rows}


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    """The starter set, as scripts/models.py builds it."""
    folder = tmp_path_factory.mktemp("set") / "models"
    folder.mkdir()
    (folder / "stale.stl").touch()
    rebuild(folder)
    return folder


@pytest.fixture(scope="module")
def bases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bases")
    pieces = "--piece", "base", "--piece", "Standee"
    assert run("Gloop", "gloop", *pieces, "--paper", "letter", "--out", folder) == 0
    return folder


def test_the_starter_set_is_a_rumble_in_under_10_mb(starter):
    listed = counts(starter)
    assert set(listed) == {path.name for path in starter.glob("*.stl")}
    assert listed.pop("heart.stl") == sum(each.health for each in starter_deck().monsters)
    assert (listed.pop("ring.stl"), listed.pop("ropes.stl")) == (1, 4)
    assert list(listed.values()) == [1] * 4
    assert "4 red dice and 4 blue dice" in (starter / "parts.txt").read_text()
    assert text_of((starter / "cards-letter.pdf").read_bytes()).count("OFFENSE") == 4
    assert sum(path.stat().st_size for path in starter.rglob("*")) < 10_000_000


def test_every_part_has_a_preview(starter):
    for stem in ["whole-set", *(path.stem for path in starter.glob("*.stl"))]:
        with Image.open(starter / "previews" / f"{stem}.png") as image:
            assert len(image.getcolors(1 << 24)) > 50


def test_a_monster_asked_for_twice_is_printed_twice(bases):
    [gloop] = (each for each in shipped() if each.name == "Gloop")
    assert counts(bases) == {
        "ring.stl": 1,
        "ropes.stl": 4,
        "heart.stl": 2 * gloop.health,
        "gloop-base.stl": 2,
        "gloop-standee.stl": 2,
    }
    standees = (bases / "standees-letter.pdf").read_bytes()
    assert page_sizes(standees) == [(215.9, 279.4)]
    assert text_of(standees).count("FRONT") == 2


@pytest.mark.needs("prusa-slicer")
def test_prusaslicer_slices_every_part_and_the_ring_takes_3_hours_and_35_g(
    starter, bases, tmp_path
):
    costs = {}
    for stl in [*starter.glob("*.stl"), *bases.glob("gloop*.stl")]:
        found = slicer.info(stl)
        assert (found["manifold"], found["number_of_parts"]) == ("yes", "1"), stl.name
        costs[stl.stem] = slicer.minutes_and_grams(stl, tmp_path / f"{stl.stem}.gcode")
        assert min(costs[stl.stem]) > 0
    minutes, grams = (
        mat + 4 * side for mat, side in zip(costs["ring"], costs["ropes"], strict=True)
    )
    assert minutes <= 180
    assert grams <= 35


def test_options_reach_the_parts_and_what_could_not_be_done_is_told(tmp_path, capsys):
    (tmp_path / "long.toml").write_text(
        monster_toml(replace(monster(LONG_NAME), look={"body": "blob"}))
    )
    assert run(tmp_path / "long.toml", "--tile", 30, "--height", 60, "--out", tmp_path) == 0
    out, err = capsys.readouterr()
    assert out == (tmp_path / "parts.txt").read_text()
    assert re.search(r"ring-tile30\.stl +99 x 99 x", out)
    assert "-miniature-tile30-height60.stl" in out
    assert "is too long for its base" in err
    assert "at 60 mm it would be too wide for its tile" in err


def test_the_game_is_every_shipped_monster_and_the_default_is_the_starter_set(monkeypatch):
    orders = []

    def note(order, *rest):
        orders.append(order)
        return Kit("", [])

    monkeypatch.setattr("cards.mayhem.kit.write_kit", note)
    assert run("--game", "mayhem", "--out", "unused") == run("--out", "unused") == 0
    assert [order.deck.monsters for order in orders] == [shipped(), starter_deck().monsters]


def test_a_failed_check_is_an_error_and_leaves_nothing(tmp_path, monkeypatch, capsys):
    loose = Manifold.cube((5, 5, 5)).translate((0, 0, 20))
    monkeypatch.setattr("cad.mayhem.bases.figure_mesh", lambda *arguments: loose)
    assert run("Gloop", "--out", tmp_path / "new") == 2
    assert re.search(r"gloop-miniature\.stl: would not print.*2 pieces", capsys.readouterr().err)
    assert not list(tmp_path.iterdir())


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
    ],
)
def test_bad_input_gets_one_line_before_any_work(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ring.stl").write_text("mine")
    assert run("--out", "new", *arguments) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
