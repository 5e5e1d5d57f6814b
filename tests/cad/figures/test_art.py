import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from cad.figures.art import SHIPPED_ART, SPRITE_ANCHOR, cached_art, make_art
from cad.figures.camera import Model
from cad.figures.colours import palette
from cad.figures.look import Build, choose_look
from cad.figures.mayhem import look_of
from cad.figures.pen import Pen
from cad.figures.pictures import model_of, portrait, sprites
from cad.figures.samples import seeded_look
from rules.mayhem.deck import shipped


def test_art_is_rendered_once_kept_by_content_and_remade_if_damaged(home):
    look = seeded_look(1)
    assert cached_art(look) is None
    art = make_art(look)
    assert all(path.is_relative_to(home) for path in art.files)
    for path, side in zip(art.files, (512, 256, 256, 256, 256), strict=True):
        with Image.open(path) as picture:
            assert (picture.mode, picture.size) == ("RGBA", (side, side))
            left, top, right, bottom = picture.getbbox()
            assert min(left, top, side - right, side - bottom) > 0
            assert max(right - left, bottom - top) > side / 2
    written = art.portrait.stat().st_mtime_ns
    assert make_art(choose_look("Renamed", Build(), look.words())) == art
    assert art.portrait.stat().st_mtime_ns == written
    assert cached_art(choose_look("Dyed", Build(), look.words() | {"colour": "tan"})) is None

    whole = art.sprites[2].read_bytes()
    art.sprites[2].write_bytes(whole[:100])
    assert cached_art(look) is None
    assert make_art(look).sprites[2].read_bytes() == whole


def test_sprites_face_north_east_south_west_and_stand_on_the_anchor():
    pen = Pen()
    pen.drum((0, 0, -1, 5), (0, 0, 30, 5))
    pen.add("accent").ball((0, -6, 15), 2.5)  # a red nose on a blue post
    views = [np.asarray(s, int) for s in sprites(Model(pen.strokes, palette("blue", "red", "red")))]
    north, east, south, west = (np.nonzero(v[..., 0] > v[..., 2] + 60)[1] / 256 for v in views)
    assert len(north) == 0
    assert west.mean() < 0.42 < south.mean() < 0.58 < east.mean()
    rows, columns = np.nonzero(views[0][..., 3] > 128)
    assert columns.mean() / 256 == pytest.approx(SPRITE_ANCHOR[0], abs=0.01)
    # The near edge of the foot shows a little below its centre.
    assert rows.max() / 256 == pytest.approx(SPRITE_ANCHOR[1] + 0.04, abs=0.015)


@pytest.mark.parametrize("monster", shipped(), ids=lambda monster: monster.name)
def test_shipped_art_is_what_the_library_draws_today(monster):
    advice = "run scripts/figures_art.py"
    art = cached_art(look_of(monster))
    assert art, advice
    model = model_of(look_of(monster))
    for path, fresh in zip(art.files, [portrait(model), *sprites(model)], strict=True):
        with Image.open(path) as kept:
            gap = np.abs(np.asarray(kept, int) - np.asarray(fresh, int)).max(axis=2)
        assert (gap > 12).mean() < 0.0003, advice


def test_no_other_art_ships():
    wanted = {path for monster in shipped() for path in cached_art(look_of(monster)).files}
    assert set(SHIPPED_ART.iterdir()) == wanted


def test_figures_need_no_cadquery():
    code = (
        "import sys; from cad.figures import art, miniature, samples;"
        "look = samples.seeded_look(2); art.make_art(look); miniature.figure_mesh(look, 20, 25);"
        "print('cadquery' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
