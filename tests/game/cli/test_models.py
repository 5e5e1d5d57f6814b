"""`monster new --model`, and what its monster does in other commands."""

import tomllib
import zlib
from pathlib import Path

import pytest

from rules.core.user_files.bodies import read_body
from tests.game.client.lab.modeller import write_knight


def new(ringside, model, *options):
    [made] = ringside("monster", "new", "--model", model, "--seed", 1, "--json", *options).json
    return Path(made["file"])


def test_a_model_is_the_body_and_its_header_is_not_kept(ringside, tmp_path):
    model = write_knight(tmp_path / "sir-prize.stl")
    model.write_bytes(b"12 Acacia Avenue".ljust(80) + model.read_bytes()[80:])
    monster = tomllib.loads(new(ringside, model, "--game", "heroes").read_text("utf-8"))
    assert (monster["name"], monster["look"]["body"]) == ("Sir Prize", "model")
    assert b"Acacia" not in zlib.decompress(read_body(monster["look"]["file"]))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--up", "w"], "--up: must be one of x, y, z, -x, -y, -z"),
        (["--up", "-y", "--front", "+Y"], "cannot both lie along y"),
        (["--describe", "a cat"], "a monster has one body"),
        (["--power", "5"], "10"),
    ],
)
def test_a_refusal_keeps_nothing(ringside, tmp_path, home, options, cause):
    result = ringside("monster", "new", "--model", write_knight(tmp_path / "a.stl"), *options)
    assert (result.code, cause in result.err) == (2, True)
    assert not list(home.rglob("*.msh"))


def test_a_kit_tells_of_supports_and_of_holes_and_keeps_the_rest(ringside, tmp_path):
    monsters = [
        new(ringside, write_knight(tmp_path / f"{name}.stl", holed), "--game", "heroes")
        for name, holed in (("sound", False), ("leaky", True))
    ]
    out = tmp_path / "kit"
    kit = ringside("print", *monsters, "--only", "figures", "--out", out, "--json").json
    assert {part["file"]: part.get("supports") for part in kit["parts"]} == {
        "sound-figure.stl": True,
        "leaky-figure-base.stl": None,
    }
    sound, leaky, thin = kit["notices"]
    assert sound == (
        "Sound keeps its model's own surface, so print it with the slicer's supports; "
        "thin parts are not thickened"
    )
    assert thin.startswith("Thin parts of sound-figure.stl may snap")
    assert "Leaky gets only a base, because the model is not watertight: it has 1 hole" in leaky
    text = " ".join((out / "parts.txt").read_text("utf-8").split())
    assert "supports are needed only for sound-figure.stl" in text
    assert leaky in text
