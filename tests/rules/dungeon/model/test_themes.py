import pytest

from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure, Room
from rules.dungeon.model.themes import area_themes


@pytest.mark.parametrize(
    ("own", "west", "east", "doors", "corridor"),
    [
        ("caves", "", "", "++", "caves"),
        ("caves", "ice", "ice", "++", "ice"),
        ("caves", "ice", "house", "++", "caves"),
        ("caves", "village", "forest", "++", "village"),
        ("forest", "village", "", "++", "forest"),
        ("village", "house", "crypt", "++", "village"),
        ("caves", "ice", "crypt", "+S", "ice"),
        ("caves", "crypt", "crypt", "SS", "crypt"),
    ],
)
def test_a_corridor_takes_after_its_rooms(own, west, east, doors, corridor):
    rows = "#########", "#1.{}..{}2#".format(*doors), "#########"
    rooms = {1: Room(theme=west), 2: Room(theme=east)}
    themes = area_themes(Adventure("heroes", "Test", rows, rooms, None, own), Grid(rows))
    assert themes == {1: west or own, 2: east or own, -1: corridor}
