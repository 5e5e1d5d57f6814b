from io import BytesIO

import pygame
import pytest
from PIL import Image

from assets.theme import rgb
from game.client.dialogs.file_listing import PICTURES
from game.client.lab.preview.loading import Figure
from game.client.studio import jobs
from game.client.studio.board import GROUND
from game.client.studio.drafts import drafts_folder
from game.client.studio.toolbox import COLOURS
from rules.core.storage.saves import read_save
from rules.core.user_files.bodies import read_body
from rules.mayhem.storage import STORAGE
from tests.game.client.dialogs.file_user import finish_jobs
from tests.game.client.studio.artist import enter, grow, on_board, photograph, ring, settle

NEAR = {"ground": rgb(GROUND), "paper": (255, 255, 255)} | {
    name: rgb(COLOURS[name]) for name in ("black", "red", "lime")
}


@pytest.fixture
def artist(user, monkeypatch):
    """In a blank studio. Finishing makes no art, which is slow."""
    monkeypatch.setattr(jobs, "make_art", lambda _: None)
    enter(user)
    return user


def seen(user, x, y):
    """What shows at these shares of the board."""
    user.app.pointer = 0, 0
    user.frame(0)
    canvas = user.app.canvas
    colour = canvas.surface.get_at(canvas.to_pixel(on_board(x, y)))[:3]
    return next((name for name, near in NEAR.items() if colour == pytest.approx(near, abs=8)), "")


def use(user, tool, *points):
    user.click(tool)
    user.drag(*(on_board(*point) for point in points))
    settle(user)


def draw_a_ring(user):
    user.drag(*ring(0.5, 0.5, 0.2))
    settle(user)


def finish(user):
    studio = user.scene
    studio.stand.worker.cancel()  # no preview
    user.click("done")
    workers = studio.easel.worker, studio.stand.worker
    finish_jobs(user, *workers, until=lambda: user.scene is not studio)
    return user.scene.doc.monster


def test_six_clicks_lead_from_the_title_to_fighting_with_a_photographed_drawing(user, home):
    user.app.settings.folders[PICTURES[0]] = str(photograph(home / "camera" / "ring.jpg").parent)
    for name in ("lab", "draw", "photo"):
        user.click(name)
    finish_jobs(user, user.scene.worker)
    user.click("file-1")
    grow(user)
    assert user.scene.stand.picture
    assert not (home / "bodies").exists()
    finish(user)
    user.click("fight")
    assert user.screen == "MatchScene"
    monster = user.scene.session.game.entrants[0].monster
    drawing = Image.open(BytesIO(read_body(monster.look["file"])))
    assert drawing.width / drawing.height == pytest.approx(120 / 160, abs=0.05)
    assert len(list((home / "bodies").iterdir())) == 1
    assert user.app.gallery.portrait(monster), "its art is there before any worker has run"


def test_a_stroke_shows_at_once_and_what_it_closes_in_becomes_body(artist):
    artist.drag(*ring(0.5, 0.5, 0.2, 270))
    assert seen(artist, 0.3, 0.5) == "black"
    settle(artist)
    assert (seen(artist, 0.3, 0.5), seen(artist, 0.5, 0.5)) == ("black", "ground")
    artist.click("colour-red")
    use(artist, "fill", (0.5, 0.5))
    assert "Join the line up" in artist.words()
    use(artist, "brush-1", (0.5, 0.3), (0.7, 0.48))  # it stops a little short
    assert seen(artist, 0.5, 0.5) == "paper"
    use(artist, "fill", (0.5, 0.5))
    assert seen(artist, 0.4, 0.6) == "red"


def test_a_line_that_comes_nearly_round_is_joined_up(artist):
    artist.drag(*ring(0.5, 0.5, 0.2, 342))
    settle(artist)
    assert (seen(artist, 0.695, 0.47), seen(artist, 0.5, 0.5)) == ("black", "paper")


def test_the_eraser_leaves_paper_inside_an_outline_and_none_once_it_is_open(artist):
    draw_a_ring(artist)
    use(artist, "brush-2", (0.5, 0.5))
    use(artist, "rub-out", (0.5, 0.5))
    assert seen(artist, 0.5, 0.5) == "paper"
    use(artist, "rub-out", (0.7, 0.5))
    assert (seen(artist, 0.5, 0.5), seen(artist, 0.3, 0.5)) == ("ground", "black")


def test_the_mirror_draws_twice_and_is_undone_once(artist):
    artist.click("mirror")
    use(artist, "brush-3", (0.2, 0.3))
    assert seen(artist, 0.8, 0.3) == "black"
    artist.keys("z", pygame.KMOD_LCTRL)
    assert {seen(artist, 0.2, 0.3), seen(artist, 0.8, 0.3)} == {"ground"}
    for name in ("redo", "clear", "undo"):
        artist.click(name)
    assert seen(artist, 0.8, 0.3) == "black"


@pytest.mark.parametrize("begun", [False, True])
def test_undo_takes_back_a_stroke_that_the_worker_has_not_finished(artist, begun):
    settle(artist)
    artist.drag(on_board(0.2, 0.2), on_board(0.4, 0.2))
    if begun:
        artist.frame()
    artist.click("undo")
    use(artist, "brush-2", (0.7, 0.7))
    assert (seen(artist, 0.3, 0.2), seen(artist, 0.7, 0.7)) == ("ground", "black")


def test_the_keyboard_alone_can_draw(artist):
    while artist.scene.focus != "paper":
        artist.keys("tab")
    artist.keys("space" + " right" * 8 + " down" * 8 + " left" * 8 + " up" * 8 + " space tab")
    settle(artist)
    assert seen(artist, 0.58, 0.58) == "paper"


def test_a_photograph_is_rubbed_out_put_back_coloured_and_turned(artist, home):
    artist.app.open_files([photograph(home / "ring.png")])
    settle(artist)
    assert [type(scene).__name__ for scene in artist.app.scenes].count("Studio") == 1
    assert seen(artist, 0.5, 0.7) == "paper"
    use(artist, "rub-out", (0.5, 0.7))
    assert seen(artist, 0.5, 0.7) != "paper"
    use(artist, "put-back", (0.49, 0.7), (0.51, 0.7))
    assert seen(artist, 0.5, 0.7) == "paper"
    use(artist, "fill", (0.5, 0.7))
    assert seen(artist, 0.45, 0.6) == "lime"
    artist.click("colour-red")
    use(artist, "brush-2", (0.5, 0.8))
    artist.click("turn")
    settle(artist)
    assert seen(artist, 0.2, 0.5) == "red"


def test_a_hopeless_photograph_gets_advice_and_loses_no_drawing(artist, home):
    draw_a_ring(artist)
    Image.new("RGB", (80, 60), "white").save(home / "bare.png")
    artist.app.open_files([home / "bare.png"])
    settle(artist)
    assert "light" in artist.words()
    artist.click("Another photo")
    artist.click("cancel")
    assert seen(artist, 0.3, 0.5) == "black"


def test_a_photograph_dropped_on_a_match_leaves_it_as_it_was(user, home, monkeypatch):
    monkeypatch.setattr(jobs, "make_art", lambda _: None)
    user.match()
    match, state = user.scene, user.state
    user.app.open_files([photograph(home / "ring.png")])
    settle(user)
    user.click("back")
    assert (user.scene, user.state) == (match, state)
    user.app.open_files([home / "ring.png"])
    settle(user)
    assert finish(user).look["body"] == "drawing"
    user.click("back")
    user.click("Don’t save")
    assert (user.scene, user.state) == (match, state)


def test_a_match_from_the_lab_is_saved_when_a_dropped_photograph_ends_it(artist, home):
    draw_a_ring(artist)
    finish(artist)
    artist.click("fight")
    artist.keys("return")
    state, save = artist.state, artist.save_path()
    artist.app.open_files([photograph(home / "ring.png")])
    artist.click("Save")
    settle(artist)
    finish(artist)
    assert read_save(save, STORAGE).state == state


def test_a_drawing_outlives_the_window_until_it_is_finished(artist):
    draw_a_ring(artist)
    artist.click("faces-left")
    artist.app.quit()
    artist.reopen()
    enter(artist)
    settle(artist)
    assert seen(artist, 0.5, 0.5) == "paper"
    assert finish(artist).look["faces"] == "left"
    artist.app.save_queue.finish()
    assert not list(drafts_folder().glob("*.json"))


def test_a_page_to_draw_on_is_printed_from_here(artist, tmp_path):
    artist.click("Print a page")
    artist.scene.job.make(tmp_path)
    assert (tmp_path / "draw-your-monster.pdf").read_bytes().startswith(b"%PDF")


def test_leaving_asks_first(artist):
    draw_a_ring(artist)
    artist.keys("escape escape")
    assert seen(artist, 0.3, 0.5) == "black"
    artist.click("back")
    artist.click("Don’t save")
    artist.click("draw")
    settle(artist)
    assert not artist.scene.easel.sheet.has_figure


def test_a_monsters_drawing_is_changed_and_all_else_stays(artist):
    draw_a_ring(artist)
    first = finish(artist)
    artist.scene.give_body(dict(first.look) | {"hat": "crown"})
    artist.click("redraw")
    settle(artist)
    artist.click("colour-red")
    use(artist, "fill", (0.5, 0.5))
    second = finish(artist)
    drawing = Image.open(BytesIO(read_body(second.look["file"])))
    assert drawing.getpixel((drawing.width // 2, drawing.height // 2)) == (*NEAR["red"], 255)
    assert (second.name, second.look["hat"]) == (first.name, "crown")


def test_a_drawing_that_a_photograph_replaced_is_one_undo_away_and_leaves_no_draft(artist, home):
    draw_a_ring(artist)
    artist.app.open_files([photograph(home / "fang-face.png")])
    settle(artist)
    artist.click("Bring it back")
    assert (seen(artist, 0.3, 0.5), artist.widget("name").text) == ("black", "")
    artist.click("redo")
    assert finish(artist).name == "Fang Face"
    artist.app.save_queue.finish()
    assert not list(drafts_folder().glob("*.json"))


def test_a_recovered_photograph_says_so_and_keeps_its_tools_and_its_name(artist, home):
    artist.app.open_files([photograph(home / "IMG_2042.png")])
    settle(artist)
    assert artist.widget("name").text == ""
    assert "not your monster" in artist.words()
    use(artist, "fill", (0.5, 0.7))
    artist.click("name")
    artist.type("Pig")
    artist.app.quit()
    artist.reopen()
    enter(artist)
    settle(artist)
    assert "unfinished" in artist.words()
    assert (artist.widget("name").text, artist.widget("snip").enabled) == ("Pig", True)
    artist.click("Start afresh")
    artist.app.save_queue.finish()
    assert (artist.widget("name").text, list(drafts_folder().glob("*.json"))) == ("", [])


def test_a_typed_name_outranks_the_photographs(artist, home):
    artist.click("name")
    artist.type(" Sir  Zoë ")
    artist.app.open_files([photograph(home / "ring.png")])
    settle(artist)
    use(artist, "snip", (0.98, 0.02))
    assert "nothing to snip" in artist.words()
    assert finish(artist).name == "Sir Zoë"


def test_far_off_bits_are_pointed_out_and_one_click_leaves_them_out(artist):
    draw_a_ring(artist)
    use(artist, "brush-2", (0.5, 0.26))  # a floating hat
    assert "rods" not in artist.words()
    use(artist, "brush-2", (0.1, 0.1))
    use(artist, "brush-2", (0.9, 0.1))
    artist.click("Leave them out")
    settle(artist)
    there = [seen(artist, *at) for at in ((0.1, 0.1), (0.9, 0.1), (0.5, 0.26), (0.5, 0.5))]
    assert there == ["ground", "ground", "black", "paper"]
    assert "rods" not in artist.words()


def test_the_tank_shows_a_new_body_from_its_best_side(artist):
    draw_a_ring(artist)
    drawn, lab = dict(finish(artist).look), artist.scene

    def shown(look):
        lab.give_body(look)
        lab.preview.figure = Figure(lab.doc.monster)
        lab.tank.update(0)
        return lab.tank.facing.name

    ways = [shown(drawn | {"faces": faces}) for faces in ("left", "right", "front")]
    assert [*ways, shown({"body": "swimmer"})] == ["WEST", "EAST", "SOUTH", "EAST"]
    lab.tank.turn(2)
    assert shown({"body": "swimmer", "hat": "crown"}) == "WEST"
