"""Painted files in a built kit, whose parts are plain blocks so that it is quick."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from PIL import Image

from assets.theme import rgb
from cad.figures.printing.style import FigureStyle
from cad.magnet import Magnet
from cad.part import Filament, Part, Recipe, Swap
from cad.printer import Printer
from cad.shape import box
from cad.spools import SPOOLS
from game.games import plan
from game.kits import Group, Kit, Order, build, quote
from game.kits.kit import Section, SetPicture
from game.kits.parts_list import duration, parts_data, parts_list, summary
from rules.mayhem.deck import starter_deck
from scripts.plate_faults import reading_faults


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


def test_each_part_gets_a_file_and_a_legend(tmp_path):
    names = "green", "cream", "blue", "red"
    data = built(tmp_path, colours=4, spools=tuple(SPOOLS[name] for name in names))
    slots = {file: [each["slot"] for each in row] for file, row in data["filaments"].items()}
    assert slots == {
        "colour/painted.3mf": [2, 3],
        "colour/swapped.3mf": [2, 4],
        "colour/plain.3mf": [2],
    }
    assert {each.name for each in (tmp_path / "colour").iterdir()} == {
        stem + ending for stem in ("painted", "swapped", "plain") for ending in (".3mf", ".png")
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


def test_copies_share_a_plate_and_its_changes_and_the_totals_have_them(tmp_path):
    many = replace(part("painted", SPOOLS["blue"]), count=30)
    order = Order("patrol", printer=Printer(120, 120), colours=2)
    kit = Kit(order, "Badges", [Section(Group.TOKENS, [many])])
    data = parts_data(listing := build(kit, tmp_path))
    colour = data["in_colour"]
    [plate] = colour["plates"]
    assert (plate["parts"], plate["count"], colour["changes"]) == ({"painted.stl": 30}, 1, 1)
    assert colour["hours"] == pytest.approx(data["hours"] + 1 / 60, abs=0.002)
    assert colour["grams"] == pytest.approx(data["grams"] + 0.14 * 1.24, abs=0.02)
    assert reading_faults(tmp_path / plate["file"], strict=False) == []
    text = parts_list(listing)
    assert text.index(plate["file"]) < text.index(data["plates"][0]["file"])
    assert "one nozzle" in text
    assert "One colour will do" not in text
    build(replace(kit, order=Order("patrol")), tmp_path)
    assert not (tmp_path / plate["file"]).exists()


def test_figures_on_ones_own_spools_are_quoted_as_sharing_their_changes():
    order = Order("mayhem", starter_deck(), without=frozenset(Group) - {Group.FIGURES}, colours=4)
    spools = tuple(SPOOLS.values())[:4]
    apart, together = (quote(plan(replace(order, spools=each))) for each in ((), spools))
    assert 4 * 128 < apart.changes() < 4 * 453  # as PrusaSlicer has the twelve
    assert apart.changes() / 4 < together.changes() < 0.6 * apart.changes()
    # Painted figures take about 1.6 times as long in PrusaSlicer, and a minute for each change.
    minutes = apart.in_all().minutes
    assert minutes == pytest.approx(1.6 * apart.needed.minutes + apart.changes(), rel=0.03)
    assert duration(minutes) in summary(apart)


def test_the_list_counts_magnets_and_names_each_figures_colour():
    style = FigureStyle(magnet=Magnet(6, 2))
    text = " ".join(parts_list(quote(plan(Order("mayhem", starter_deck(), figures=style)))).split())
    assert "Buy 4 round magnets, 6 mm across and 2 mm thick" in text
    assert "Cinderjaw red" in text
    assert text.index("fit test") < text.index("under three") < text.index("PLASTIC")
