"""Stored drawings that are simple enough to know what their toys should be."""

from io import BytesIO

from PIL import Image, ImageDraw

BLACK, RED, GREEN, WHITE = (20, 20, 20), (220, 30, 30), (30, 170, 60), (255, 255, 255)


def stored(draw, size=(400, 400)):
    picture = Image.new("RGBA", size)
    draw(ImageDraw.Draw(picture))
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


def face(pen, x, y, ink=BLACK, width=4):
    for side in (-22, 22):
        pen.circle((x + side, y - 10), 8, ink)
    pen.arc((x - 25, y - 10, x + 25, y + 30), 30, 150, ink, width)


def waver(pen, fill=WHITE, ink=BLACK, width=4):
    """400 tall, on stick legs. Its head is 120 wide, and a hand is raised above that."""
    pen.line([(170, 290), (150, 399), (125, 399)], ink, width)
    pen.line([(230, 290), (250, 399), (275, 399)], ink, width)
    pen.line([(250, 210), (340, 170), (350, 20)], ink, width)
    pen.line([(150, 210), (50, 230)], ink, width)
    pen.circle((350, 20), 20, fill, ink, width)
    pen.ellipse((135, 165, 265, 310), fill, ink, width)
    pen.circle((200, 120), 60, fill, ink, width)
    face(pen, 200, 120, ink, width)


def dog(pen, way=1):
    """From the side, with a red head on a green body. With a `way` of -1 it looks left."""
    for x in (-120, -70, 10, 60):
        pen.line([(200 + way * x, 200), (200 + way * x, 290)], BLACK, 8)
    pen.ellipse((70 - 30 * way, 120, 330 - 30 * way, 240), GREEN, BLACK, 4)
    pen.circle((200 + way * 135, 120), 60, RED, BLACK, 4)
    face(pen, 200 + way * 135, 120)


AWKWARD = {
    "a dot": lambda pen: pen.point((5, 5), BLACK),
    "a level line": lambda pen: pen.line([(0, 9), (399, 9)], BLACK),
    "an upright line": lambda pen: pen.line([(9, 0), (9, 399)], RED),
    "a blank page": lambda pen: pen.rectangle((0, 0, 399, 399), WHITE),
    "a hoop": lambda pen: pen.circle((200, 200), 190, None, BLACK, 3),
    "three islands": lambda pen: [
        pen.circle(place, radius, GREEN)
        for place, radius in (((60, 340), 55), ((300, 110), 95), ((40, 40), 5))
    ],
    "a weight on a long arm": lambda pen: [
        pen.line([(5, 399), (5, 80), (330, 80)], BLACK, 2),
        pen.circle((320, 80), 78, BLACK),
    ],
}
