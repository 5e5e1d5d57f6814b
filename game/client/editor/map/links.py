"""On the map: an arrow from each thing that leads somewhere to its other end."""

import pygame

from assets.theme import INK
from game.client.dungeon.board.camera import Lens
from game.client.editor.layout import MAP
from game.client.editor.map.outlines import draw_dots
from game.client.ui.draw.canvas import Canvas
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.floors import links

LINK = "#7fd4ff"


def draw_links(draft: Draft, canvas: Canvas, lens: Lens) -> None:
    for start, end in links(draft):
        one, other = (pygame.Vector2(lens.point(each)) for each in (start, end))
        if seen := MAP.clipline(tuple(one), tuple(other)):
            draw_dots(canvas, *seen, LINK)
        way = (other - one).normalize()
        tip, wing = other - way * lens.tile * 0.45, way.rotate(90) * 9
        for grow, colour in (1.35, INK), (1, LINK):
            back, middle = way * 9 * grow, tip - way * 9
            corners = middle + back, middle - back + wing * grow, middle - back - wing * grow
            canvas.polygon([(each.x, each.y) for each in corners], colour)
