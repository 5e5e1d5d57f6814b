import pytest

from cad.dungeon.tiles import Tile
from cad.figures.printing.style import FigureStyle
from cad.magnet import Magnet
from cad.part import Part
from cad.printer import Printer
from game.kits.dungeon import dungeon_kit
from game.kits.kit import Group, Order
from game.kits.terrain import laying_steps
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.games import DUNGEON_GAMES
from tests.cad.fitting import collisions
from tests.cards.pages import text_of

SUNRISE = shipped_adventures(DUNGEON_GAMES["polyhedragon"])[0]


def kit_of(**settings):
    kit = dungeon_kit(Order("polyhedragon", None, SUNRISE, **settings))
    (tiles,) = (each.parts for each in kit.sections if each.group is Group.TILES)
    return kit, tiles


@pytest.mark.parametrize("settings", [{"printer": Printer(120, 120)}, {"light": True}], ids=str)
def test_a_kits_plans_name_just_the_tiles_that_it_prints(settings):
    kit, tiles = kit_of(**settings)
    plans = text_of(next(each for each in kit.documents if "room-plans" in each.file).draw())
    assert all(f"{part.title} ({part.count})" in plans for part in tiles)
    assert max(max(part.recipe.arguments[0][1:]) for part in tiles) <= 4
    assert Tile("floor", 6, 4).name not in plans


def test_magnets_get_pockets_in_stone_floors_and_a_notice_with_light_ones():
    figures = FigureStyle(magnet=Magnet(5, 2))
    assert "doorway-magnet5x2" in [part.stem for part in kit_of(figures=figures)[1]]
    kit, tiles = kit_of(figures=figures, light=True)
    assert not any("magnet" in part.stem for part in tiles)
    assert any("too thin for magnets" in notice for notice in kit.notices)


def test_the_room_in_the_steps_goes_together():
    scene = laying_steps(Order("polyhedragon", light=True))[-1].picture.arrange(Part.build)
    assert len(scene) == 10
    assert collisions([solid for solid, _ in scene]) == []
