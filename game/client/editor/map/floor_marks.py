"""On the map: each floor's name, and an arrow for each way from one to another."""

import pygame
from pygame import FRect

from assets.theme import GOLD, INK, NIGHT
from game.client.dungeon.board.camera import Lens
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import MAP
from game.client.editor.map.outlines import draw_dots
from game.client.ui.draw.canvas import LEFT, Canvas
from rules.dungeon.drafting.floors import links

LINK = "#7fd4ff"


def draw_floors(doc: AdventureDocument, canvas: Canvas, lens: Lens) -> None:
    for floor in doc.floors if doc.floors[1:] else ():
        (left, top), _ = floor.corners
        x, y = lens.point((left - 1.5, top - 2.3))
        image = canvas.text_image(floor.name, 20, GOLD, "BlackItalic", None, 22)
        canvas.box(FRect(x, y - 42, image.width / canvas.scale + 20, 30), NIGHT, 9, alpha=0.85)
        canvas.put(image, (x + 10, y - 27), LEFT)
    for start, end in links(doc.draft):
        one, other = (pygame.Vector2(lens.point(each)) for each in (start, end))
        if seen := MAP.clipline(tuple(one), tuple(other)):
            draw_dots(canvas, *seen, LINK)
        way = (other - one).normalize()
        tip, wing = other - way * lens.tile * 0.45, way.rotate(90) * 9
        for grow, colour in (1.35, INK), (1, LINK):
            back, middle = way * 9 * grow, tip - way * 9
            corners = middle + back, middle - back + wing * grow, middle - back - wing * grow
            canvas.polygon([(each.x, each.y) for each in corners], colour)
