"""Learning what lies ahead, by spyglass or by wish."""

from rules.core.phrases import listed
from rules.dungeon.delve.common_deeds import uncover
from rules.dungeon.map.grid import distance
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.sheet import Piece, Sheet


def unvisited(view: WorldView[Sheet], hero: Piece) -> list[int]:
    """The rooms of this floor that nobody has looked into, nearest first."""
    areas, floor = view.grid.areas, view.setup.floors.at(hero.at)
    rooms = [n for n in areas if floor and n in floor.rooms and n not in view.world.visited]
    return sorted(rooms, key=lambda n: min(distance(square, hero.at) for square in areas[n]))


def spy_on(play: Play[Sheet], room: int) -> str:
    """Uncover a room's secrets and say what is there. The fog stays, so Explore still goes in."""
    secrets = uncover(play, room)
    things = [
        piece.name for piece in play.pieces() if play.area(piece) == room and not piece.furniture
    ]
    found = listed(list(dict.fromkeys(things + secrets))) or "nothing but dust"
    return f"{play.setup.adventure.room_name(room)}: {found}."
