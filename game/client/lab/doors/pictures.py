"""The three doors and their pictures. A picture is drawn about the middle of its doorway."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pygame import FRect

from assets.shapes import arc, oval, turned
from assets.theme import FIFTH_SEAT, GOLD, HEART, INK, PAPER, SEAT_COLOURS, WHITE, mix
from game.client.lab.editing.monsters import LIKE
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.dice import draw_die
from game.client.window.app import App

ORANGE, TEAL, VIOLET, LIME = SEAT_COLOURS
FRAME, SIGN = 14, 112  # the width of a door's frame, and the height of the sign at its foot
RAYS = 9


@dataclass
class Door(Widget):
    """An arch with a `picture` in it, which rises a little when it is pointed at."""

    label: str
    note: str
    colour: str
    picture: Callable[[Canvas, Point], None]

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, lit = self.rect, hovered or focused
        colour = lighter(self.colour, 0.15 * lit)
        canvas.polygon(_arch(rect), darker(colour, 0.4), WHITE if lit else INK, 6 if lit else 4)
        way = rect.inflate(-2 * FRAME, -2 * FRAME)
        canvas.polygon(_arch(way), colour, darker(colour, 0.6), 3)
        middle, reach = (way.centerx, way.y + way.w / 2), way.w / 2 - 3
        for turn in range(0, 360, 360 // RAYS):
            edge = arc(middle, reach, range(turn - 10, turn + 11, 5))
            canvas.polygon([middle, *edge], lighter(colour, 0.22))
        self.picture(canvas, (middle[0], middle[1] + 14 - 8 * lit))
        sign = FRect(way.x, way.bottom - SIGN, way.w, SIGN).inflate(-16, -16)
        canvas.box(sign, PAPER, 16, INK, 3)
        at = sign.centerx, sign.y + 32
        canvas.text(self.label, at, 42, INK, "BlackItalic", room=sign.w - 20, most=42)
        below = FRect(sign.x + 8, sign.y + 58, sign.w - 16, sign.h - 64)
        canvas.paragraph(self.note, below, 19, mix(INK, PAPER, 0.2), "Medium", CENTRE)


def _arch(rect: FRect) -> list[Point]:
    top = arc((rect.centerx, rect.y + rect.w / 2), rect.w / 2, range(-90, 91, 3))
    return [rect.bottomleft, *top, rect.bottomright]


def _placed(points: Iterable[Point], at: Point, degrees: float) -> list[Point]:
    return [(at[0] + x, at[1] + y) for x, y in turned(points, degrees)]


def _wobbly(centre: Point, across: float, down: float) -> list[Point]:
    """An oval, as a crayon would draw it."""
    points = enumerate(oval(centre, across, down, 28))
    return [
        (x + across * 0.04 * math.sin(n), y + down * 0.04 * math.cos(n)) for n, (x, y) in points
    ]


def draw_drawing(canvas: Canvas, at: Point) -> None:
    """A crayon monster on a sheet of paper."""

    def shape(points: Iterable[Point], fill: str | None, line: float = 4) -> None:
        canvas.polygon(_placed(points, at, -7), fill, INK, line)

    shape([(-98, -118), (98, -118), (98, 122), (-98, 122)], WHITE, 3)
    for side in (-1, 1):
        shape([(side * 20, -58), (side * 50, -98), (side * 48, -42)], GOLD)
        shape([(side * 50, 14), (side * 80, -24), (side * 90, -12), (side * 54, 36)], LIME)
        leg = (14, 60), (14, 102), (54, 102), (50, 88), (36, 86), (38, 56)
        shape([(side * x, y) for x, y in leg], LIME)
    shape(_wobbly((0, 4), 62, 72), LIME)
    for x, y, radius in ((-22, -24, 21), (24, -20, 15)):
        shape(_wobbly((x, y), radius, radius), WHITE)
        shape(oval((x + 3, y + 2), 5, 5), INK)
    shape([(-36, 16), (38, 14), (28, 42), (0, 52), (-26, 42)], HEART)
    for x in (-24, -2, 18):
        shape([(x - 4, 16), (x + 12, 15), (x + 4, 31)], WHITE, 3)
    for x, y, degrees, colour in ((112, 70, 28, HEART), (-112, 84, -20, FIFTH_SEAT)):
        for outline, fill in (
            ([(-12, -56), (12, -56), (12, 36), (3, 60), (-3, 60), (-12, 36)], colour),
            ([(-12, -40), (12, -40), (12, 22), (-12, 22)], lighter(colour, 0.55)),
        ):
            canvas.polygon(_placed(outline, (at[0] + x, at[1] + y), degrees), fill, INK, 3)


def draw_description(app: App, canvas: Canvas, at: Point) -> None:
    """Some words, and the monster that they make."""
    figure = FRect(0, 0, 230, 230).move_to(center=(at[0], at[1] + 42))
    draw_portrait(app, "", {LIKE: "small-dragon"}, canvas, figure)
    bubble = FRect(0, 0, 224, 70).move_to(center=(at[0], at[1] - 104))
    x, y = bubble.centerx - 66, bubble.bottom - 4
    canvas.polygon([(x, y), (x - 10, y + 30), (x + 30, y)], WHITE, INK, 3)
    canvas.box(bubble, WHITE, 26, INK, 3)
    canvas.fill(FRect(x + 1, y - 2, 26, 7), WHITE)
    for line, words in enumerate(("a little dragon", "with wings…")):
        place = bubble.centerx, bubble.y + 22 + 26 * line
        canvas.text(words, place, 24, INK, "Bold", room=bubble.w - 20, most=24)


def draw_surprise(app: App, canvas: Canvas, at: Point) -> None:
    """Monsters that burst out from behind a die."""
    for like, x, y in (("imp", -80, 6), ("slime", 84, 20), ("mushroom", 0, -62)):
        place = FRect(0, 0, 170, 170).move_to(center=(at[0] + x, at[1] + y))
        draw_portrait(app, "", {LIKE: like}, canvas, place)
    draw_die(canvas, (at[0], at[1] + 76), 112, 5, PAPER, 14)
    for x, y in ((-96, -92), (98, -84)):
        canvas.shout("?", (at[0] + x, at[1] + y), 58, GOLD)
