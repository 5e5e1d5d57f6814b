"""The ring itself: apron, mat, diamond, posts and ropes."""

from pygame import FRect, Vector2

from assets.theme import CANVAS, DUSK, GOLD, HEART, INK, MUTED, PAPER, mix
from game.client.mayhem.ring.camera import (
    APRON,
    EDGE,
    ROPES,
    Camera,
    facing_vector,
    square,
    tile_ground,
)
from game.client.mayhem.ring.hall import paint_hall
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import BLACK, PLUM, darker, lighter
from rules.mayhem import ring

DEPTH = 0.52  # from the mat down to the floor
POST = 0.6
STRANDS = ((0.18, PAPER), (0.34, HEART), (0.5, PAPER))

_MIDDLE = Vector2()
_NORTH_WEST, _NORTH_EAST, _SOUTH_EAST, _SOUTH_WEST = square(_MIDDLE, ROPES)


def paint_arena(canvas: Canvas, camera: Camera, cheering: int) -> None:
    """Paint all that lies behind the figures."""
    paint_hall(canvas, camera.centre, cheering)
    _paint_apron(canvas, camera)
    _paint_mat(canvas, camera)
    _ropes(canvas, camera, _NORTH_WEST, _NORTH_EAST)
    for back, front in ((_NORTH_WEST, _SOUTH_WEST), (_NORTH_EAST, _SOUTH_EAST)):
        _post(canvas, camera, back)
        _ropes(canvas, camera, back, front)


def draw_near_ropes(canvas: Canvas, camera: Camera) -> None:
    """They are faint, so that they hide nothing of the front row."""
    for height, colour in STRANDS:
        (left, y), (right, _) = camera.points((_SOUTH_WEST, _SOUTH_EAST), height)
        canvas.box(FRect(left, y - 3, right - left, 6), colour, 0, darker(colour), 1, alpha=0.38)
    for corner in (_SOUTH_WEST, _SOUTH_EAST):
        _post(canvas, camera, corner)


def _paint_apron(canvas: Canvas, camera: Camera) -> None:
    corners = square(_MIDDLE, APRON)
    canvas.polygon(camera.points(square(_MIDDLE, APRON + 0.12), -DEPTH), BLACK, BLACK, 20, 0.3)
    skirt = camera.points(corners[2:]) + camera.points(corners[:1:-1], -DEPTH)
    canvas.polygon(skirt, DUSK, INK, 4)
    hem = camera.points(corners[2:], -DEPTH + 0.05)
    canvas.stroke(hem, darker(GOLD, 0.25), 3)
    x, y = camera.point(Vector2(0, APRON), -DEPTH / 2 + 0.02)
    canvas.text("RINGSIDE", (x, y), camera.tile * 0.24, darker(GOLD, 0.15), "BlackItalic")
    for along in (-1.6, -1.3, -1.0, 1.0, 1.3, 1.6):
        canvas.icon("star", (x + along * camera.tile, y), camera.tile * 0.15, lighter(PLUM, 0.1))
    canvas.polygon(camera.points(corners), PLUM, lighter(PLUM, 0.18), 4)


def _paint_mat(canvas: Canvas, camera: Camera) -> None:
    seam, size = mix(CANVAS, MUTED, 0.4), camera.tile * 0.1
    canvas.polygon(camera.points(square(_MIDDLE, EDGE + 0.01)), seam, seam, 6)
    for tile in ring.TILES:
        colour = mix(PAPER, CANVAS, 0.65 if tile % 2 else 0.2)
        canvas.polygon(camera.points(square(tile_ground(tile), 0.5)), colour, seam, 2.5)
        corner = camera.point(tile_ground(tile) + Vector2(-0.39, 0.39))
        canvas.text(ring.tile_name(tile), corner, size, MUTED, most=size)
    for reach, fill, edge in ((0.44, GOLD, darker(GOLD, 0.25)), (0.3, lighter(GOLD, 0.45), None)):
        tips = camera.points(
            tile_ground(ring.DIAMOND) + facing_vector(facing) * reach for facing in ring.FACINGS
        )
        canvas.polygon(tips, fill, edge, 3)
    canvas.text(
        "+1",
        camera.point(tile_ground(ring.DIAMOND)),
        camera.tile * 0.17,
        darker(GOLD, 0.3),
        "Black",
    )


def _ropes(canvas: Canvas, camera: Camera, start: Vector2, end: Vector2) -> None:
    for height, colour in STRANDS:
        shares = [n / 10 for n in range(11)]
        slack = [camera.point(start.lerp(end, s), height - 0.1 * s * (1 - s)) for s in shares]
        canvas.stroke(slack, darker(colour, 0.6), camera.tile * 0.05)
        canvas.stroke([(x, y - 0.8) for x, y in slack], colour, camera.tile * 0.03)


def _post(canvas: Canvas, camera: Camera, corner: Vector2) -> None:
    foot, top, size = camera.point(corner), camera.point(corner, POST), camera.size(corner)
    canvas.stroke([foot, top], INK, size * 0.13)
    canvas.stroke([foot, top], lighter(MUTED, 0.35), size * 0.09)
    for height, _ in STRANDS:
        pad = FRect(0, 0, size * 0.2, size * 0.115).move_to(center=camera.point(corner, height))
        canvas.box(pad, HEART, size * 0.05, INK, 2)
    canvas.icon("dot", (top[0], top[1] - size * 0.03), size * 0.16, GOLD, INK)
