"""What commands and the print shop say about users' own pictures."""

import json
from pathlib import Path

import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from cards.deck.order import CardOrder
from game.client.lab.jobs import export
from game.client.printshop.jobs import Cards, KitPages
from game.kits import Order
from rules.core.errors import RingsideError
from rules.games import GAMES

LIBRARY = GAMES["heroes"].library
ADVENTURE = """
game = "heroes"
name = "Den"
goal = { defeat = "Blip" }
map = '''
#####
#1..#
#<..#
#####
'''
[rooms.1]
monsters = ["Blip"]
[[kinds]]
name = "Blip"
skill = 5
"""


def blip(folder, picture, size=(600, 600)):
    """Writes a monster and the picture that it names."""
    (folder := Path(folder)).mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, "green").save(folder / picture)
    text = f'game = "heroes"\nname = "Blip"\nskill = 5\npicture = "{picture}"\n'
    (folder / "blip.toml").write_text(text)
    return folder / "blip.toml"


@pytest.mark.parametrize("size", ["mini", "poker", "jumbo"])
def test_a_coarse_picture_is_named_with_its_true_resolution(ringside, size):
    run = ringside("cards", blip(".", "a.png", (70, 46)), "--size", size, "--out", "a.pdf")
    (image,) = (each for each in PdfDocument("a.pdf")[0].get_objects() if each.type == 3)
    points, holder = 1, image
    while holder:
        points, holder = points * holder.get_matrix().a, holder.container
    assert (run.code, f"a.png prints at {round(70 * 72 / points)} pixels" in run.err) == (0, True)


def test_a_sharp_picture_beside_its_file_is_not_spoken_of(ringside):
    assert "a.png" not in ringside("cards", blip("in", "a.png"), "--out", "a.pdf").err


def test_a_kit_names_a_coarse_picture_too(ringside):
    file = blip(".", "a.png", (70, 46))
    run = ringside("print", file, "--only", "paper", "--out", "kit", "--json")
    (notice,) = json.loads(run.out)["notices"]
    assert "a.png prints at" in notice
    assert notice in run.err


@pytest.mark.parametrize(
    "command", [["monster", "add"], ["monster", "show"], ["cards", "--out", "a.pdf"]]
)
def test_a_picture_from_outside_the_files_folder_is_named(ringside, command):
    run = ringside(*command, blip("in", "../private.png"))
    assert run.code == 0
    assert f"{Path('private.png').resolve()} is from outside" in run.err


def test_so_is_a_spreadsheets_and_a_decks_back(ringside):
    blip("in", "../private.png")
    Image.new("RGB", (9, 9)).save("secret.png")
    Path("in/deck.csv").write_text("name,skill,picture\nBlip,5,../private.png\n")
    Path("in/deck.toml").write_text('back = "../secret.png"')
    run = ringside("cards", "in/deck.csv", "--game", "heroes", "--backs", "long", "--out", "a.pdf")
    for said in ("private.png is from outside", "secret.png is from outside", "secret.png prints"):
        assert said in run.err


def test_the_window_prints_no_picture_from_outside_until_it_is_added(ringside, home):
    file = blip(LIBRARY.saved_folders()[0], Path("private.png").resolve().as_posix())
    deck, out = LIBRARY.saved(), Path("out")
    for make in (
        Cards("Blip", CardOrder("heroes", deck)).make,
        KitPages("Blip", Order("heroes", deck), "cards").make,
        lambda folder: export("heroes", deck.monsters[0], folder),
    ):
        with pytest.raises(RingsideError, match=r"private\.png: this picture is outside"):
            make(out)
    assert not out.exists()
    assert ringside("monster", "add", file, "--force").code == 0
    assert Cards("Blip", CardOrder("heroes", LIBRARY.saved())).make(out) == (
        "Print blip.pdf at 100%."
    )


def test_an_adventures_pictures_are_checked(ringside):
    blip("in", "../private.png")
    Path("in/notes.png").write_text("no picture")
    file, line = Path("in/den.toml"), len(ADVENTURE.splitlines()) + 1
    for picture, code, said in (
        ("notes.png", 2, "notes.png: this is not a PNG"),
        ("gone.png", 2, "gone.png: cannot read"),
        ("../private.png", 0, "private.png is from outside"),
    ):
        file.write_text(f'{ADVENTURE}picture = "{picture}"\n')
        run = ringside("dungeon", "check", file)
        assert (run.code, f"line {line}," in run.err, said in run.err) == (code, True, True)
    assert said in ringside("dungeon", "print", file, "--estimate").err


def test_euro_cards_for_the_game_crafter_fit_its_euro_poker_deck(ringside):
    words = ["--size", "euro", "--for", "gamecrafter", "--no-rules", "--out", "up"]
    assert "Euro Poker" in ringside("cards", "Cinderjaw", *words).err
    assert [Image.open(path).size for path in Path("up").iterdir()] == [(825, 1125)] * 2


def test_a_pdf_declares_the_version_that_asking_for_duplex_needs(ringside):
    ringside("cards", "Cinderjaw", "--backs", "long", "--no-rules", "--out", "a.pdf")
    pdf = Path("a.pdf").read_bytes()
    assert (pdf[:8], b"/Duplex" in pdf) == (b"%PDF-1.7", True)
