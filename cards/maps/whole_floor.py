"""One floor of an adventure as one picture, for a virtual tabletop. It shows no secret door."""

from collections.abc import Iterable

from PIL import Image

from assets.dungeon_themes import theme_of
from assets.theme import INK, mix
from cards.drawing.pdf_pictures import picture
from cards.drawing.pen import Box, Pen
from cards.maps.furnishings import Furnishing, draw_furniture
from cards.maps.places import plain_doors
from cards.maps.scenery import Scenery, gates_of
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import Adventure, Room
from rules.dungeon.model.floors import Floor
from rules.dungeon.model.themes import area_themes

_POINTS = 36  # to a square, which keeps the largest map within a PDF's limit


def floor_picture(
    adventure: Adventure, grid: Grid, floor: Floor, things: Iterable[Furnishing], pixels: int
) -> Image.Image:
    """Of the floor's `bounds`, at so many pixels to the square."""
    (left, top), (wide, deep) = floor.bounds[0], floor.size
    themes = {area: theme_of(name) for area, name in area_themes(adventure, grid).items()}
    areas = [area for area, squares in grid.areas.items() if squares[0] in floor.squares]
    gates = gates_of(grid, themes)
    painted = [each for each in things if each.painted and each.at in floor.squares]
    furnished = {square for each in painted for square in each.squares}
    pen, drawn = Pen((wide * _POINTS, deep * _POINTS), adventure.name), set[Square]()
    with pen.page(), pen.at(-left * _POINTS, -top * _POINTS, _POINTS):
        pen.box(Box(left, top, wide, deep), mix(themes[areas[0]].cap, INK, 0.45))
        for area in areas:
            shown = {*grid.areas[area], *plain_doors(grid, area)}
            dark = adventure.rooms.get(area, Room()).dark
            Scenery(grid, themes[area], shown, dark, gates, furnished).draw(pen, shown - drawn)
            drawn |= shown
        draw_furniture(pen, painted)
    return picture(pen.pdf(), wide * pixels, height=deep * pixels).convert("RGB")
