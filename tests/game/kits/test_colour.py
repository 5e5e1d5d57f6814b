"""Painted files in a built kit, whose parts are plain blocks so that it is quick."""

from functools import partial

import numpy as np
from PIL import Image

from assets.theme import rgb
from cad.part import Filament, Part, Recipe, Swap
from cad.shape import box
from cad.spools import SPOOLS
from game.kits import Group, Kit, Order, build
from game.kits.kit import Section, SetPicture
from game.kits.parts_list import parts_data


def badge(paint):
    boss = box((2, 10), (2, 10), (2, 3))
    return box((0, 12), (0, 12), (0, 2)) + (boss.painted(paint) if paint else boss)


def arrange(shown, solids):
    return [(solids(shown).rotate((0, 0, 30)).translate((9, 0, 5)), shown.colour)]


def part(stem, paint=None, swap=None):
    return Part(stem, stem, 1, Filament.CREAM, 50, Recipe(f"{__name__}:badge", paint), swap=swap)


def built(folder, **options):
    swap = Swap(2, Filament.RED, "the boss")
    parts = part("painted", SPOOLS["blue"], swap), part("swapped", swap=swap), part("plain")
    sections, show = (
        [Section(Group.TOKENS, parts)],
        SetPicture(parts[:1], partial(arrange, parts[0])),
    )
    kit = Kit(Order("patrol", **options), "Badges", sections, show=show)
    return parts_data(build(kit.as_ordered(), folder))


def hues(picture):
    """Which of red, green and blue there is a good deal of."""
    pixels = np.asarray(Image.open(picture).convert("RGB"), int).reshape(-1, 3)
    second, most = np.sort(pixels)[:, 1:].T
    counts = np.bincount(pixels[most - second > 70].argmax(axis=1), minlength=3)
    return {"rgb"[each] for each in np.flatnonzero(counts > 0.02 * len(pixels))}


def test_each_part_with_paint_or_a_swap_gets_a_file_and_a_legend(tmp_path):
    names = "green", "cream", "blue", "red"
    data = built(tmp_path, colours=4, spools=tuple(SPOOLS[name] for name in names))
    slots = {file: [each["slot"] for each in row] for file, row in data["filaments"].items()}
    assert slots == {"colour/painted.3mf": [2, 3], "colour/swapped.3mf": [2, 4]}
    assert {each.name for each in (tmp_path / "colour").iterdir()} == {
        stem + ending for stem in ("painted", "swapped") for ending in (".3mf", ".png")
    }
    assert data["parts"][1]["painted"]["changes"] == 1
    assert "2 cream, 3 blue" in (tmp_path / "parts.txt").read_text()
    for picture in ("colour/painted.png", "previews/painted.png", "previews/whole-set.png"):
        assert hues(tmp_path / picture) == {"b"}


def test_without_colours_pictures_show_what_the_swap_gives(tmp_path):
    assert "filaments" not in built(tmp_path)
    assert not (tmp_path / "colour").exists()
    for picture in ("previews/painted.png", "previews/whole-set.png"):
        assert hues(tmp_path / picture) == {"r"}


def test_in_one_colour_the_pictures_have_the_colour_of_the_plates(tmp_path):
    built(tmp_path, one_colour=True)
    red, green, blue = rgb(Filament.ANY.value)
    shown = [hues(tmp_path / f"previews/{stem}.png") for stem in ("swapped", "plain", "whole-set")]
    assert shown == [{max(zip((red, green, blue), "rgb", strict=True))[1]}] * 3
