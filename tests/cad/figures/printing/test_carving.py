import numpy as np
import pytest

from cad.figures.drawings.toys.toy import drawing_words
from cad.figures.dungeon import look_of
from cad.figures.printing.relief import relief
from cad.outlines import rectangle
from tests.cad.figures.toys import BLACK, stored

WHITE, ORANGE, RED = (255, 255, 255), (255, 140, 25), (230, 50, 45)
NAVY, YELLOW, SKY = (30, 40, 120), (255, 220, 50), (110, 200, 255)
SCALE = 0.8
MM = SCALE * 40 / 400  # to a pixel of a ball that is 400 across


def heights(skin, features):
    """Gives the millimetres that the features add to a ball, at a pixel of the drawing."""

    def ball(pen):
        pen.circle((200, 200), 199, skin)
        features(pen)

    toy = relief(look_of("", drawing_words(stored(ball))), SCALE)

    def top(x, y):
        probe = rectangle(0.1, 0.1, (x - 200) * MM, (397 - y) * MM).extrude(50)
        return (toy ^ probe).bounding_box()[5]

    # A ball is as high all round, and nothing is drawn straight to the left of its middle.
    return lambda x, y: top(x, y) - top(200 - np.hypot(x - 200, y - 200), 200)


@pytest.mark.parametrize(("skin", "lips", "way"), [(ORANGE, RED, -1), (NAVY, YELLOW, 1)])
def test_a_face_of_colours_with_no_outlines_has_proud_eyes_and_a_whole_smile(skin, lips, way):
    def face(pen):
        for x in (150, 250):
            pen.circle((x, 150), 32, WHITE)
            pen.circle((x, 150), 10, BLACK)
        pen.line([(130, 240), (200, 280), (270, 240)], lips, 16)

    at = heights(skin, face)
    for x in (150, 250):
        assert at(x, 150) < -0.3
        assert min(at(x - 22, 150), at(x + 22, 150), at(x, 128), at(x, 172)) > 0.5
    for across in np.linspace(-63, 63, 19):
        assert way * at(200 + across, 280 - abs(across) * 4 / 7) > 0.5
    assert abs(at(250, 205)) < 0.1


def test_folds_and_borders_are_lighter_than_a_mouth_and_large_dark_eyes_stand_proud():
    def face(pen):
        pen.circle((200, 336), 62, SKY)
        for x in (160, 240):
            pen.circle((x, 120), 24, BLACK)
        pen.circle((200, 225), 16, BLACK)
        pen.line([(290, 150), (290, 260)], BLACK, 4)

    at = heights(YELLOW, face)
    for x in (160, 240):
        assert at(x, 102) > 0.5
        assert at(x, 120) < -0.3
    assert at(200, 225) < -1
    assert -0.5 < at(290, 205) < -0.2
    assert -0.5 < at(200, 274) < -0.2
