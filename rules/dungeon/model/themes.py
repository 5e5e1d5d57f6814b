"""The theme of every place on a map. A room names its own; a corridor takes after its rooms."""

from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import OUTDOORS


def area_themes(adventure: Adventure, grid: Grid) -> dict[int, str]:
    """A corridor has the adventure's, unless its rooms agree on another or are all out of doors.

    Rooms behind secret doors count only if it has no others, or its look would give them away.
    """
    plain: dict[int, list[int]] = {}
    secret: dict[int, list[int]] = {}
    for square, door in grid.doors.items():
        areas = grid.areas_at(square)
        for corridor in (area for area in areas if area < 0):
            joined = secret if door == "secret" else plain
            joined.setdefault(corridor, []).extend(area for area in areas if area > 0)
    themes = {area: adventure.theme_of(area) for area in grid.areas}
    for corridor, rooms in (secret | plain).items():
        theirs = [themes[room] for room in sorted(rooms)]
        open_air = {*theirs} <= {*OUTDOORS} and adventure.theme not in theirs
        if theirs and (open_air or len({*theirs}) == 1):
            themes[corridor] = theirs[0]
    return themes
