import json
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from PIL import Image

from cad.figures import dungeon
from cad.figures.art import FINGERPRINTS, LIKENESS_ART, SHIPPED_ART, cached_art, make_art
from cad.figures.look import SPRITE_ANCHOR, Build, Look, choose_look
from cad.figures.monsters import look_of
from cad.figures.rendering.camera import Model
from cad.figures.rendering.pictures import model_of, pictures_of, portrait, sprite_views
from cad.figures.samples import seeded_look, shipped_likenesses
from cad.figures.sculpting.pen import Pen
from cad.figures.sculptor import fingerprint
from cad.figures.vocabulary.colours import palette
from rules.mayhem.deck import shipped


@pytest.fixture(scope="module", autouse=True)
def _each_look_rendered_once():
    """Not here, where the rendering itself is tested."""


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

    whole, random = art.portrait.read_bytes(), Random(1)
    for start in [0, 20, *random.sample(range(len(whole) - 4200), 30)]:
        art.portrait.write_bytes(whole[:start] + bytes(4096) + whole[start + 4096 :])
        assert cached_art(look) is None


def test_art_needs_no_cache(home, monkeypatch):
    monkeypatch.setattr("cad.figures.art._spare_folders", set())
    (home / "cache").write_text("in the way")
    art = make_art(look := dungeon.look_of("Potion", {"accent": "pink"}))
    assert not art.portrait.is_relative_to(home)
    assert cached_art(look) == art


def test_sprites_face_north_east_south_west_and_stand_on_the_anchor():
    pen = Pen()
    pen.drum((0, 0, -1, 5), (0, 0, 30, 5))
    pen.add("accent").ball((0, -6, 15), 2.5)  # a red nose on a blue post
    model = Model(pen.strokes, palette("blue", "red", "red"))
    views = [np.asarray(model.picture(view), int) for view in sprite_views(model, Look(()))]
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
    sprites = map(model.picture, sprite_views(model, look_of(monster)))
    for path, fresh in zip(art.files, [portrait(model), *sprites], strict=True):
        with Image.open(path) as kept:
            gap = np.abs(np.asarray(kept, int) - np.asarray(fresh, int)).max(axis=2)
        assert (gap > 12).mean() < 0.0003, advice


def test_shipped_likenesses_are_as_they_are_sculpted_today():
    drawn = json.loads(FINGERPRINTS.read_text())
    for like, look in shipped_likenesses().items():
        assert cached_art(look).portrait.parent == LIKENESS_ART
        assert fingerprint(look) == drawn[like], f"{like}: run scripts/figures_art.py"


def test_a_fingerprint_follows_shape_and_paint():
    changes = {}, {"hat": "crown"}, {"colour": "pink"}, {"mood": "merry"}, {"build": "stout"}
    looks = [choose_look("Al", Build(), {"like": "goblin"} | change) for change in changes]
    assert len(set(map(fingerprint, looks))) == len(changes)


@pytest.mark.parametrize("like", ["goblin", "chest", "pit"])
def test_a_likeness_ships_as_the_camera_draws_it_today(like):
    look = shipped_likenesses()[like]
    for path, fresh in zip(cached_art(look).files, pictures_of(look), strict=True):
        with Image.open(path) as kept:
            gap = np.asarray(kept, int) - np.asarray(fresh, int)
        # WebP keeps the outline and the brightness, and blurs the hues by a pixel.
        light = gap[np.asarray(fresh)[..., 3] == 255, :3] @ (0.299, 0.587, 0.114)
        for wrong in (gap[..., 3], light):
            assert (np.abs(wrong) > 12).mean() < 0.0003, "run scripts/figures_art.py --all"


def test_a_dyed_prop_is_drawn_with_one_sprite(home):
    art = make_art(dungeon.look_of("Potion", {"accent": "green"}))
    assert len(set(art.sprites)) == 1
    assert set(art.portrait.parent.iterdir()) == {art.portrait, art.sprites[0]}


def test_no_other_art_ships():
    looks = [*map(look_of, shipped()), *shipped_likenesses().values()]
    wanted = {path for look in looks for path in cached_art(look).files}
    assert set(SHIPPED_ART.rglob("*.*")) == {FINGERPRINTS, *wanted}
    furniture = {path for look in looks if look.squares for path in cached_art(look).files}
    assert sum(path.stat().st_size for path in {*LIKENESS_ART.iterdir()} - furniture) < 6_000_000
    assert sum(path.stat().st_size for path in furniture) < 5_000_000


def test_figures_need_no_cadquery():
    code = (
        "import sys; from cad.figures import art, samples;"
        "from cad.figures.printing import miniature;"
        "look = samples.seeded_look(2); art.make_art(look); miniature.figure_mesh(look, 20, 25);"
        "print('cadquery' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
