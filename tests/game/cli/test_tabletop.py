"""`dungeon import` and `dungeon export`."""

import json
from base64 import b64decode
from io import BytesIO
from pathlib import Path

from PIL import Image
from pypdfium2 import PdfDocument

from tests.rules.dungeon.importing.made_up_maps import socks

TWO_FLOORS = '''
game = "patrol"
name = "Up and Down"
goal = { defeat = "Goblin" }
map = """
#########  #####
#1..#2..#  #3..#
#.<.+...#  #...#
#...S...#  #####
#########
"""
events = [{ when = { entered = 2 }, then = { tell = "Mind the rungs!" } }]
rooms.1.floor = "Cellar"
rooms.1.things = [{ kind = "Goblin", name = "Grub" }]
rooms.2.things = [{ kind = "Ladder", name = "Up", leads_to = "Down", at = [8, 2] }]
rooms.3.floor = "Attic"
rooms.3.things = ["Goblin", { kind = "Ladder", name = "Down", leads_to = "Up", at = [15, 2] }]
'''


def test_an_imported_map_passes_the_check_and_is_not_replaced_unasked(ringside):
    Path("map.json").write_text(socks(), "utf-8")
    command = "dungeon", "import", "map.json", "--game", "heroes", "--out", "socks.toml"
    made = json.loads(ringside(*command, "--json").out)
    assert (made["name"], made["rooms"], made["file"]) == ("Cellar of Socks", 3, "socks.toml")
    assert ringside("dungeon", "check", "socks.toml").code == 0
    assert (ringside(*command).code, ringside(*command, "--force").code) == (2, 0)


def test_each_floor_is_exported_with_its_walls_doors_and_tokens(ringside):
    Path("two.toml").write_text(TWO_FLOORS, "utf-8")
    result = json.loads(ringside("dungeon", "export", "two.toml", "--out", "vtt", "--json").out)
    assert [Path(each).name for each in result["maps"]] == [
        "up-and-down-cellar.dd2vtt",
        "up-and-down-attic.dd2vtt",
    ]
    cellar, attic = (json.loads(Path(each).read_bytes()) for each in result["maps"])
    assert cellar["resolution"]["map_size"] == {"x": 9, "y": 5}
    assert Image.open(BytesIO(b64decode(cellar["image"]))).size == (900, 500)
    assert [door["bounds"] for door in cellar["portals"]] == [
        [{"x": 4.5, "y": 2}, {"x": 4.5, "y": 3}],
        [{"x": 4, "y": 3}, {"x": 4, "y": 4}],  # the secret one is flush with the wall
    ]
    walls = {tuple((end["x"], end["y"]) for end in wall) for wall in attic["line_of_sight"]}
    assert walls == {((1, 1), (4, 1)), ((1, 3), (4, 3)), ((1, 1), (1, 3)), ((4, 1), (4, 3))}
    goblin = Image.open("vtt/tokens/goblin.png")
    assert (goblin.getpixel((0, 0))[3], goblin.getpixel((140, 140))[3]) == (0, 255)
    key = Path(result["key"]).read_text("utf-8")
    assert "A secret door is at column 5, row 4." in key
    assert "tokens/goblin.png" in key
    pages = (page.get_textpage().get_text_range() for page in PdfDocument(result["story"]))
    assert "Mind the rungs!" in " ".join(" ".join(pages).split())
    assert "tokens/grub.png" in key


def test_an_adventure_that_cannot_be_printed_is_exported_without_the_pdf(ringside):
    Path("two.toml").write_text(TWO_FLOORS + 'intro = "地下室"', "utf-8")
    run = ringside("dungeon", "export", "two.toml", "--out", "vtt", "--json")
    result = json.loads(run.out)
    assert (result["story"], len(result["maps"])) == (None, 2)
    assert "left out" in run.err


def test_a_placed_things_own_look_is_checked(ringside):
    purple = '{ kind = "Goblin", look = { colour = "purpel" } }'
    Path("two.toml").write_text(TWO_FLOORS.replace('["Goblin"', f"[{purple}"), "utf-8")
    run = ringside("dungeon", "check", "two.toml")
    assert run.code == 2
    assert 'did you mean "purple"' in run.err
