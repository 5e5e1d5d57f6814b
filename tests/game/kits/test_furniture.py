"""Furniture on the battle map, as cut-outs and in plastic."""

from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs
from PIL import Image
from reportlab.lib.units import inch

from cad.figures.art import Art
from cad.plates.usual import usual_cost
from cards.maps.battle import battle_map
from cards.maps.plans import room_plans
from cards.maps.referee import referee_pages
from cards.paper_pieces.furniture import furniture_cutouts
from game.games import plan
from game.kits import Group, Order, quote
from game.kits.inventory import inventory
from game.kits.parts_list import duration
from rules.dungeon.model.adventure import Room, Thing
from tests.cards.maps.dungeons import dungeon, hall, page_texts
from tests.cards.pages import rendered
from tests.game.kits.stories import every_sort

GREEN, PER_INCH = (0, 255, 0), 50


@pytest.fixture(autouse=True)
def _every_sprite_is_a_tall_green_post(tmp_path, monkeypatch):
    """On one square, it is half a square wide and two high."""
    post = Image.new("RGBA", (280, 380))
    post.paste((*GREEN, 255), (100, 0, 180, 320))
    post.save(path := tmp_path / "post.png")
    for module in ("sprites", "portrait"):
        monkeypatch.setattr(f"cards.drawing.{module}.make_art", lambda _: Art(path, (path,) * 4))


def first_page(adventure):
    return rendered(battle_map(adventure, "letter"), 0, PER_INCH / 25.4)


def green(page):
    return np.abs(page - GREEN).max(axis=2) < 60


def furnished(*things, size=(5, 5)):
    return hall(*size, rooms={1: Room(things=things)})


def test_a_tall_thing_by_the_north_wall_is_whole_and_shrinks_if_the_page_has_no_room():
    shapes = []
    for size in ((7, 8), (7, 10)):
        rows, columns = np.nonzero(
            green(first_page(furnished(Thing("Wardrobe", at=(5, 1)), size=size)))
        )
        shapes.append((np.ptp(columns) + 1, np.ptp(rows) + 1))
    (_, roomy), (_, cramped) = shapes
    assert [high / wide for wide, high in shapes] == pytest.approx([4, 4], rel=0.12)
    assert cramped < 1.3 * PER_INCH < 1.8 * PER_INCH < roomy


def test_a_tall_thing_does_not_hide_a_doormat():
    text = "#######\n#2....#\n###+###\n#1....#\n#.....#\n#<....#\n#######"
    heights = []
    for x in (3, 5):
        page = first_page(dungeon(text, {1: Room(things=(Thing("Wardrobe", at=(x, 4)),))}))
        heights.append(max(green(page).sum(axis=axis).max() for axis in (0, 1)))
    assert heights[0] <= 1.2 * PER_INCH
    assert heights[1] == pytest.approx(2 * PER_INCH, abs=3)


@pytest.mark.parametrize(
    "secret",
    [
        [Thing("Statue", at=(3, 3), hidden=True)],
        [Thing("Statue", at=(3, 3), later=True)],
        [Thing("Statue", at=(3, 3), party=3)],
        [Thing("Crate", at=(3, 3), traits={"can": ["push"]})],
        [Thing("Lizard Man", at=(3, 3), disguise="Statue"), Thing("Statue", at=(4, 4))],
    ],
)
def test_the_battle_map_has_nothing_that_is_secret_or_can_move(secret):
    adventure = furnished(*secret)
    assert battle_map(adventure, "a4") == battle_map(furnished(), "a4")
    assert inventory("heroes", adventure).furniture.loose.total() == len(secret)


def test_no_litter_or_torch_is_drawn_under_furniture(monkeypatch):
    drawn = []
    for name in ("_litter", "_torch", "_hanging"):
        monkeypatch.setattr(f"cards.maps.scenery.{name}", lambda *_: drawn.append(1))
    rugs = [Thing("Rug", at=(x, y)) for x in range(1, 6) for y in range(1, 6)]
    assert green(first_page(furnished(*rugs))).any()
    assert not drawn
    battle_map(furnished(), "a4")
    assert drawn


def test_a_cut_out_is_as_large_as_its_squares():
    found = inventory("heroes", furnished(Thing("Big Rug", later=True, traits={"can": []})))
    assert [each.size for each in furniture_cutouts(found.furniture.loose)] == [
        (3 * inch, 2 * inch)
    ]


def test_the_maps_name_the_floors_and_the_ways_between_them():
    adventure = every_sort("heroes")
    chart = page_texts(referee_pages(structs.replace(adventure, endings=(), opening=()), "a4"))[0]
    assert all(each in chart for each in ("Downstairs", "The Loft", "to 3b", "to 2a", "Village"))
    rooms, whole = (" ".join(page_texts(room_plans(adventure, "a4", way))) for way in (False, True))
    assert "1. The yard (out of doors)" in rooms
    assert whole.index("Downstairs") < whole.index("Door (1)") < whole.index("The Loft")


def test_plastic_has_what_the_story_needs_and_says_what_the_rest_would_take():
    order = Order("heroes", adventure=every_sort("heroes"))
    kits = usual, everything = plan(order), plan(replace(order, all_furniture=True))
    some, every = (
        {
            part.stem: part
            for each in kit.sections
            if each.group is Group.FURNITURE
            for part in each.parts
        }
        for kit in kits
    )
    needed = {"lever", "pulled-lever", "barrel", "ladder", "trapdoor", "crate", "pressure-plate"}
    assert some.keys() == {f"{name}-1x1" for name in needed} | {"big-rug-3x2"}
    assert every.keys() - some.keys() == {"table-2x1", "statue-1x1", "wardrobe-1x1"}
    assert some["barrel-1x1"].count == 2
    more = sum(usual_cost(every[stem]).minutes for stem in every.keys() - some.keys())
    assert f"--all-furniture prints that too, in ~{duration(more)}" in " ".join(
        usual.advice["At the table"]
    )
    # Tiles have nothing painted on them.
    files = [{each.file for each in kit.documents} for kit in kits]
    assert files[0] - files[1] == {"furniture-a4.pdf"}
    assert quote(everything).needed == quote(usual).needed


@pytest.mark.parametrize(("kind", "built"), [("Boiler", 50), ("Crate", 22), ("Pressure Plate", 9)])
def test_the_first_estimate_of_furniture_is_near_what_its_layers_give(kind, built):
    """None of these is in the table of usual parts."""
    adventure = furnished(Thing(kind, traits={"can": []}))
    without = frozenset(Group) - {Group.FURNITURE}
    [part] = plan(Order("heroes", adventure=adventure, all_furniture=True, without=without)).parts
    assert usual_cost(part).minutes == pytest.approx(built, rel=0.3)
