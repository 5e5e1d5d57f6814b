from cad.figures.drawings.toys.toy import drawing_words
from cad.figures.dungeon import look_of
from game.client.pictures.shots import FRONT, close_up, whole
from tests.cad.figures.toys import stored, waver


def test_a_drawing_has_no_eyes_to_close_in_on_so_it_is_shown_whole():
    look = look_of("Al", drawing_words(stored(waver)) | {"hat": "crown"})
    assert close_up(look, 32, 5) == whole(look, 32, FRONT)
