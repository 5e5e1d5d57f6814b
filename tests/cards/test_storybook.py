from itertools import combinations

import pytest
from PIL import Image

from cad.figures.dungeon import look_of
from cards.storybook.picture import arranged, storybook
from rules.dungeon.model.kinds import ROOM_THEMES


def player(like, size=(40, 60)):
    return look_of(like, {"like": like}), Image.new("RGBA", size, "magenta")


def test_each_theme_has_its_own_backdrop():
    pictures = {storybook(theme, [], [], (48, 27)).tobytes() for theme in ROOM_THEMES}
    assert len(pictures) == len(ROOM_THEMES)


@pytest.mark.parametrize("wide", [1.3, 3])
@pytest.mark.parametrize(("people", "things", "heroes"), [(1, 1, 0), (0, 2, 2), (6, 6, 5)])
def test_everyone_is_in_the_picture_and_no_face_is_hidden(wide, people, things, heroes):
    cast = [player("dragon", (60, 50))] * people + [player("statue")] * things
    spots = arranged(cast, [player("goblin")] * heroes, wide)
    assert len(spots) == people + things + heroes
    for spot in spots:
        assert 0 <= spot.x - spot.width / 2 < spot.x + spot.width / 2 <= wide
        assert 0 <= spot.foot - spot.height < spot.foot <= 1
    for one, other in combinations(spots[: people + heroes], 2):
        assert abs(one.x - other.x) > 0.35 * (one.width + other.width)


def test_furniture_stands_behind_the_star_and_to_one_side():
    star, statue = arranged([player("statue"), player("dragon")], [], 2)
    assert star.x == pytest.approx(1)
    assert statue.foot < star.foot
    assert abs(statue.x - star.x) > 0.45 * (star.width + statue.width)
    assert storybook("forest", [player("dragon")], [], (96, 48)).getpixel((48, 36)) == (255, 0, 255)
