from functools import partial

import numpy as np
import pytest

from cad.figures.drawings.toys.sketch import read_sketch
from cad.figures.drawings.toys.toy import drawing_words, facing_of, toy_of
from cad.figures.look import Build, choose_look
from cad.figures.rendering.pictures import model_of, portrait, sprite_views
from cad.figures.sculptor import sculpt
from cad.figures.vocabulary.words import takes
from rules.core.errors import RingsideError
from rules.core.user_files.bodies import keep_body
from tests.cad.figures.toys import AWKWARD, BLACK, GREEN, RED, WHITE, dog, face, stored, waver


def look_for(draw, **words):
    return choose_look("Al", Build(1, 1, 1, True), drawing_words(stored(draw)) | words)


def sprites(look):
    model = model_of(look)
    return [np.asarray(model.picture(view), int) for view in sprite_views(model, look)]


def mostly(picture, channel):
    """Where this one of red, green and blue is much the strongest."""
    others = np.delete(picture[..., :3], channel, axis=2).max(axis=2)
    return (picture[..., channel] > others + 60) & (picture[..., 3] == 255)


def centre(mask):
    """Down and across."""
    return np.argwhere(mask).mean(axis=0)


def test_the_face_is_on_the_front_alone_and_shows_the_way_that_it_turns():
    def ball(pen):
        pen.circle((200, 200), 120, GREEN, BLACK, 4)
        face(pen, 200, 170, RED, 8)

    north, east, south, west = views = sprites(look_for(ball))
    assert mostly(south, 0).sum() > 200
    assert not mostly(north, 0).any()
    assert centre(mostly(west, 0))[1] + 25 < centre(mostly(south, 0))[1]
    assert centre(mostly(east, 0))[1] - 25 > centre(mostly(south, 0))[1]
    for view in views:  # its colour goes right round, and it is never a sliver
        assert mostly(view, 1).sum() > 0.6 * mostly(south, 1).sum()


@pytest.mark.parametrize(("way", "word"), [(1, "right"), (-1, "left")])
def test_an_animal_drawn_from_the_side_leads_with_its_head(way, word):
    look = look_for(partial(dog, way=way))
    assert look["faces"] == word
    north, east, south, west = (
        centre(mostly(view, 0)) - centre(mostly(view, 1)) for view in sprites(look)
    )
    assert east[1] > 60
    assert west[1] < -60
    assert north[0] + 30 < south[0]


def test_the_way_that_it_faces_is_guessed_unless_it_is_given():
    words = {"body": "drawing", "file": keep_body(stored(dog), ".png")}
    assert facing_of(words) == "right"
    assert facing_of(words | {"faces": "front"}) == "front"
    assert facing_of({"body": "blob", "faces": "left"}) == ""


def test_bare_paper_is_tinted_to_suit_the_ink_but_eyes_stay_white():
    def owl(pen):
        pen.circle((200, 200), 190, WHITE, GREEN, 5)
        pen.circle((200, 120), 35, WHITE, GREEN, 5)

    look = look_for(owl)
    assert look["colour"] == "mint"
    decal = sculpt(look)[0].decal
    belly, eye = decal.colours(np.array([(0, -9, 12), (0, -9, 28.4)]), (1, 0, 0))
    assert eye.min() > 0.98
    assert belly[0] > 0.98 > 0.3 > belly[1]
    assert decal.colours(np.array([(0, -9, 12.0)]), (1, 1, 1)).min() > 0.98


def test_a_pastel_is_kept_on_both_sides_whatever_the_tint():
    decal = sculpt(look_for(lambda pen: pen.circle((200, 200), 190, (255, 195, 210))))[0].decal
    sides = decal.colours(np.array([(0, -9, 20.0), (0, 9, 20)]), (0, 0, 1))
    assert np.allclose(255 * sides, (255, 195, 210), atol=3)


def test_faint_pencil_comes_out_bold_and_stick_limbs_thick():
    sketch = read_sketch(stored(partial(waver, ink=(185, 185, 185), width=1)))
    # A pixel of the drawing is 1.2 of the sketch's, which is upside down and has a border of 24.
    mouth = sketch.lines[300:330, 24 + 180] < 0
    assert mouth.sum() >= 5
    assert sketch.ink[300:330, 24 + 180][mouth].max() < 0.3
    assert sketch.figure[80].sum() >= 2 * 18  # two legs


def test_scribble_is_colouring_and_not_lines():
    def scribbled(pen):
        pen.rectangle((0, 0, 399, 399), WHITE)
        for x in range(-400, 400, 13):
            pen.line([(x, 0), (x + 400, 400)], RED, 5)
        face(pen, 200, 120)

    sketch = read_sketch(stored(scribbled))
    assert not sketch.marks[60:250].any()
    assert sketch.marks[330:400].sum() > 500
    assert np.allclose(sketch.fill[60:250, 60:460], np.array(RED) / 255, atol=0.15)


@pytest.mark.parametrize("crayon", [(245, 140, 30), GREEN])
def test_a_face_over_scribble_keeps_its_own_colours_and_is_marked_for_carving(crayon):
    def robot(pen):
        pen.rectangle((0, 0, 399, 399), WHITE)
        for x in range(-400, 400, 11):
            pen.line([(x, 0), (x + 400, 400)], crayon, 6)
        for x in (174, 200, 226):
            pen.circle((x, 150), 12, (185, 145, 210))
            pen.circle((x, 150), 3, BLACK)
        pen.line([(170, 190), (230, 190)], (170, 170, 170), 2)

    toy = toy_of(keep_body(stored(robot), ".png"))

    def at(x, y):
        return 24 + round(1.2 * (399 - y)), 24 + round(1.2 * x)

    front = toy.stroke.decal.sides[0, ..., :3]
    for x in (174, 200, 226):
        pupil, iris = front[at(x, 150)], front[at(x, 158)]
        assert pupil.max() < 0.25
        assert iris[2] > max(iris[1] + 0.2, 0.4)
        assert toy.sketch.marks[at(x, 150)]
    for x in range(174, 227, 4):
        assert front[at(x, 190)].max() < 0.5
        assert toy.sketch.marks[at(x, 190)]
        assert front[at(x, 175)].max() > 0.6
        assert not toy.sketch.marks[at(x, 175)]


def test_a_hat_sits_on_the_head_and_not_on_a_raised_hand():
    look = look_for(waver, hat="top-hat")
    assert look["faces"] == "front"
    body, *hat = sculpt(look)
    # Ten pixels make a unit, and x is from the middle of the drawing, which spans 50 to 370.
    low, high = hat[0].box
    assert (low + high)[::2] / 2 == pytest.approx((-1, 33), abs=1.2)
    assert 9 < high[0] - low[0] < 14
    assert body.box[1, 2] == pytest.approx(40, abs=1)


def test_it_can_wear_all_that_it_takes():
    words = drawing_words(stored(dog))
    bare = len(sculpt(choose_look("Al", Build(), words)))
    dressed = {"hat": "cap", "horns": "bull", "ears": "cat", "wings": "bat"}
    for key, taken in takes(words).items():
        for word in taken if key in dressed or key.endswith("-size") else ():
            assert len(sculpt(choose_look("Al", Build(), words | dressed | {key: word}))) > bare


def test_a_drawing_gains_nothing_from_its_stats():
    assert len(sculpt(look_for(waver))) == 1


@pytest.mark.parametrize("name", ["a dot", "a level line", "a blank page"])
def test_any_marks_at_all_make_a_figure(name):
    picture = portrait(model_of(look_for(AWKWARD[name], hat="crown")), 48)
    assert (np.asarray(picture)[..., 3] == 255).sum() > 40


@pytest.mark.parametrize("data", [b"no picture", stored(lambda pen: None)])
def test_a_file_that_holds_no_drawing_is_named(data):
    name = keep_body(data, ".png")
    with pytest.raises(RingsideError, match=f"{name}.*drawing"):
        toy_of(name)
