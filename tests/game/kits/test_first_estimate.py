"""The hours that are shown before anything is built."""

import os
import re
import subprocess
import sys
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from assets import ASSETS
from cad.figures.printing.style import BaseShape, FigureStyle
from game.games import plan
from game.kits import Group, Order, quote
from game.kits.parts_list import duration, parts_list
from rules.core.user_files.bodies import FILE_KEY, keep_body
from rules.mayhem.deck import Deck, shipped

[CINDERJAW] = (each for each in shipped() if each.name == "Cinderjaw")


def minutes(monster, **options):
    only = frozenset(Group) - {Group.FIGURES}
    return quote(plan(Order("mayhem", Deck.of([monster]), without=only, **options))).needed.minutes


@pytest.mark.parametrize(
    ("options", "built"),
    [
        ({"tile": 65}, 103),
        ({"figures": FigureStyle(height=20)}, 36),
        ({"figures": FigureStyle(height=70)}, 62),  # its tile stops it at 50 mm
        ({"figures": FigureStyle(height=80, base_size=70)}, 169),
        ({"figures": FigureStyle(base=BaseShape.NONE)}, 26),
    ],
)
def test_it_follows_a_figures_height_and_base(options, built):
    """`built` is in minutes, from the layers of the built part."""
    assert minutes(CINDERJAW, **options) == pytest.approx(built, rel=0.25)


@pytest.mark.parametrize(("tile", "built"), [(45, 28 + 25), (65, 65 + 53)])
def test_it_sees_how_plump_a_drawing_is(tile, built):
    ball = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(ball).ellipse((10, 10, 390, 399), "orange", "black", 6)
    ball.save(png := BytesIO(), "PNG")
    look = {"body": "drawing", FILE_KEY: keep_body(png.getvalue(), ".png"), "faces": "front"}
    assert minutes(replace(CINDERJAW, look=look), tile=tile) == pytest.approx(built, rel=0.2)


@pytest.mark.parametrize(("game", "group"), [("mayhem", Group.RING), ("heroes", Group.TILES)])
def test_the_list_says_what_the_light_parts_would_save(game, group):
    order = Order(game, without=frozenset(Group) - {group})
    usual, light = (quote(plan(replace(order, light=each))) for each in (False, True))
    saved = duration(usual.needed.minutes - light.needed.minutes)
    assert f"which saves ~{saved}" in " ".join(parts_list(usual).split())
    assert "which saves" not in " ".join(parts_list(light).split())


@pytest.mark.parametrize("words", ["Troll", "Cinderjaw --colours 4 --height 50 --magnet 6x2"])
def test_an_estimate_loads_no_cad(words):
    command = [sys.executable, "-X", "importtime", "-m", "game", "print", "--estimate"]
    environment = os.environ | {"PYTHONPATH": str(ASSETS.parent)}
    run = subprocess.run(
        [*command, *words.split()], capture_output=True, env=environment, text=True
    )
    assert (run.returncode, "game.kits" in run.stderr, "Figures" in run.stdout) == (0, True, True)
    assert not re.findall(r"\| +(cadquery|OCP|manifold3d|trimesh)$", run.stderr, re.M)
