"""`monster new --drawing` and `drawing-page`."""

import tomllib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from cad.figures.monsters import look_of
from rules.core.user_files.bodies import read_body
from rules.core.user_files.names import name_from_file
from rules.games import GAMES
from scripts.made_up_drawings import made_up_drawing
from tests.cards.pages import text_of

SECRET = b"12 Acacia Avenue"


@pytest.fixture(scope="module")
def photograph(tmp_path_factory):
    exif, path = Image.Exif(), tmp_path_factory.mktemp("camera") / "fang-face.jpg"
    exif[ExifTags.Base.ImageDescription] = SECRET.decode()
    made_up_drawing(2, "felt-tip", extra="").ink.save(path, exif=exif, comment=SECRET)
    return path


@pytest.mark.parametrize("game", ["mayhem", "heroes"])
def test_a_drawing_is_the_body_and_nothing_else_is_kept(ringside, photograph, home, game):
    [made] = ringside(
        "monster", "new", "--drawing", photograph, "--game", game, "--seed", 1, "--json"
    ).json
    monster = tomllib.loads(Path(made["file"]).read_text("utf-8"))
    assert (monster["name"], monster["look"]["body"]) == ("Fang Face", "drawing")
    body = Image.open(BytesIO(read_body(monster["look"]["file"])))
    assert (body.mode, body.info) == ("RGBA", {})
    assert SECRET in photograph.read_bytes()
    for kept in filter(Path.is_file, home.rglob("*")):
        assert SECRET not in kept.read_bytes()
        assert b"camera" not in kept.read_bytes()


def test_a_refusal_leaves_no_drawing_behind(ringside, photograph, home):
    Path("taken.toml").write_text("")
    run = ringside("monster", "new", "--drawing", photograph, "--out", "taken.toml")
    assert run.refused("taken.toml")
    assert not list(home.rglob("*.png"))


def test_a_blank_page_gets_advice(ringside):
    Image.new("RGB", (600, 800), "white").save("blank.png")
    run = ringside("monster", "new", "--drawing", "blank.png")
    assert run.refused("blank.png: there is no drawing to be seen here; go over faint lines")


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("fang_face (2).JPG", "Fang Face"),
        ("McSnort copy.png", "McSnort"),
        ("zoë's dragon 2.heic", "Zoë's Dragon 2"),
        ("Змей.jpg", "Змей"),
        ("Knight_32mm_based.stl", "Knight"),
        ("cave-troll_presupported_v2.3mf", "Cave Troll"),
        ("IMG_2041.jpg", None),
        ("PXL_20240102_101112.jpg", None),
        ("WhatsApp Image 2024-01-02 at 10.11.12.jpeg", None),
        ("photo.jpg", None),
        ("a3f9c2.png", None),
        ("7.png", None),
        (f"{'long ' * 9}.png", None),
    ],
)
def test_only_a_real_name_is_taken_from_a_file(file, name):
    assert name_from_file(Path(file)) == name


@pytest.mark.parametrize("game", ["mayhem", "patrol"])
def test_a_name_adds_nothing_to_a_body_of_ones_own(ringside, photograph, small_field, game):
    name = "Horned Dragon Wizard"
    [made] = ringside(
        "monster",
        "new",
        "--drawing",
        photograph,
        "--game",
        game,
        "--name",
        name,
        "--json",
        "--seed",
        1,
    ).json
    look = look_of(GAMES[game].library.read(Path(made["file"])))
    assert {look[part] for part in ("hat", "horns", "ears", "wings")} == {"none"}


def test_the_page_to_draw_on(ringside):
    assert ringside("drawing-page", "--out", "page.pdf", "--paper", "letter").code == 0
    assert "Draw your monster" in text_of(Path("page.pdf").read_bytes())
    assert ringside("drawing-page", "--out", "other.pdf", "--paper", "a9").refused("a9")
