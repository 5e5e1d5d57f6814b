import shutil
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from cad.figures.drawings.cutout import cut_out
from cad.shared_pictures import is_shared
from game.sharing.sending import monster_png
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.user_files.bodies import body_path, read_body
from rules.core.user_files.parcels import MAX_PARCEL_BYTES
from rules.dungeon.adventure_file.library import find_adventure
from rules.games import DUNGEON_GAMES
from tests.game.sharing.things import (
    CELLAR,
    SECRET,
    chunks,
    drawn_look,
    own,
    parcel_in,
    photograph,
    repacked,
    saved,
    shipped,
)


@pytest.fixture
def elsewhere(monkeypatch, tmp_path_factory):
    """Moves to another computer."""

    def move():
        monkeypatch.setenv("RINGSIDE_HOME", str(folder := tmp_path_factory.mktemp("friend")))
        return folder

    return move


@pytest.fixture(scope="module")
def card():
    return monster_png("mayhem", replace(shipped("mayhem", "Gloop"), name="Gus"))


def written(name, data):
    Path(name).write_bytes(data)
    return name


def test_monsters_and_heroes_arrive_whole_each_in_its_own_game(ringside, elsewhere):
    sent = {
        "mayhem": own("mayhem", "Rattles", name="Zoë"),
        "heroes": own("heroes", "Big Boss", name="Bigger Boss"),
        "polyhedragon": own("polyhedragon", "Pip", name="Squeak"),
        "patrol": own("patrol", "Troll", name="勇者"),  # its card cannot be printed
        "heroquest": own("heroquest", "Isolde Lark", name="Wren"),
    }
    for game, monster in sent.items():
        result = ringside("monster", "share", monster.name, "--out", f"{game}.png", "--json").json
        assert (result["name"], result["game"]) == (monster.name, game)
    elsewhere()
    added = ringside("monster", "add", *(f"{game}.png" for game in sent), "--json").json
    assert [(each["game"], each["added"]) for each in added] == [(game, True) for game in sent]
    for game, monster in sent.items():
        assert saved(game) == {monster.name: monster}


def test_a_drawing_and_a_picture_go_along_and_nothing_private_does(ringside, home, elsewhere):
    look = drawn_look()
    drawing = read_body(look["file"])
    gus = own(
        "mayhem", "Gloop", name="Gus", look=look, picture=photograph(home / "ann/at-home.jpg")
    )
    file = Path(gus.source)
    file.write_text(f"# {SECRET}\n{file.read_text()}")
    assert ringside("monster", "share", "Gus", "--out", "gus.png").code == 0
    assert "have Gus already" in ringside("monster", "add", "gus.png").err
    png = Path("gus.png").read_bytes()
    parcel = parcel_in(png)
    [picture] = map(b64decode, parcel["pictures"].values())
    assert {name for name, _ in chunks(png)} == {b"IHDR", b"riNg", b"IDAT", b"IEND"}
    assert {name for name, _ in chunks(picture)} == {b"IHDR", b"IDAT", b"IEND"}
    assert not [word for word in (SECRET, "at-home", "ann/", home.name) if word in str(parcel)]
    friend = elsewhere()
    assert ringside("monster", "add", "gus.png").code == 0
    shutil.rmtree(friend / "cache")
    arrived = saved("mayhem")["Gus"]
    assert (arrived.look, read_body(look["file"])) == (look, drawing)
    with Image.open(arrived.picture) as upright:
        assert upright.size == (20, 40)
        assert upright.getpixel((10, 5))[0] > 200 > upright.getpixel((10, 35))[0]


def test_it_replaces_nothing_unasked_and_knows_what_it_has(ringside, card):
    mine = own("mayhem", "Rattles", name="gus")
    assert ringside("monster", "add", written("gus.png", card)).refused("add --force")
    assert saved("mayhem") == {"gus": mine}
    for added in (True, False):
        [result] = ringside("monster", "add", "gus.png", "--keep-both", "--json").json
        assert (result["name"], result["added"]) == ("Gus 2", added)
    assert saved("mayhem")["gus"] == mine
    assert ringside("monster", "add", "gus.png", "--force").code == 0
    assert {name: each.health for name, each in saved("mayhem").items()} == {"Gus": 10, "Gus 2": 10}
    assert ringside("monster", "share", "Gus", "--out", "gus.png").refused("add --force")


def test_it_does_not_stand_in_for_a_shipped_monster(ringside, card):
    parcel = parcel_in(card)
    parcel["files"][0] = parcel["files"][0].replace('"Gus"', '"Rattles"')
    written("card.png", repacked(card, parcel))
    assert ringside("monster", "add", "card.png").refused("comes with the game")
    assert ringside("monster", "add", "card.png", "--keep-both").out.startswith("Rattles 2: ")


def test_other_commands_read_a_card(ringside, card):
    [gus] = ringside("monster", "show", written("Gus (1).PNG", card), "--json").json
    assert (gus["name"], gus["health"]) == ("Gus", 10)
    assert ringside("dungeon", "check", "Gus (1).PNG").refused("`ringside monster add`")
    assert ringside("monster", "add", "Gus (1).PNG", "--game", "patrol").refused("of mayhem")
    assert not saved("mayhem")


def _screenshot(picture):
    screen = Image.new("RGB", (1170, 2532), "#ece5dd")
    screen.paste(picture.resize((600, 960)), (500, 700))
    return screen


CHAT_PROGRAMS = {
    "plain.png": lambda picture: picture,
    "small.png": lambda picture: picture.resize((300, 480)).quantize(256),
    "photo.jpg": lambda picture: picture.resize((800, 1280)),
    "thumbnail.jpg": lambda picture: picture.resize((160, 256)),
    "sticker.webp": lambda picture: picture.resize((320, 512)),
    "turned.jpg": lambda picture: picture.rotate(90, expand=True),
    "screenshot.jpg": _screenshot,
}


@pytest.mark.parametrize("name", CHAT_PROGRAMS)
def test_a_stripped_card_is_told_from_a_drawing(ringside, card, name):
    CHAT_PROGRAMS[name](Image.open(BytesIO(card))).save(name, quality=40, compress_level=1)
    assert ringside("monster", "add", name).refused("stripped out on the way")
    assert is_shared(Path(name))


def test_a_card_is_not_made_into_a_body(card, tmp_path):
    (tmp_path / "card.png").write_bytes(card)
    Image.open(BytesIO(card)).save(tmp_path / "card.jpg")
    for name, cause in (("card.png", "no drawing, but a shared monster"), ("card.jpg", "stripped")):
        with pytest.raises(RingsideError, match=cause):
            cut_out(tmp_path / name)


def test_other_pictures_are_not_taken_for_cards(ringside, card):
    Image.open(BytesIO(card)).crop((0, 0, 900, 1260)).save("no-band.png", compress_level=1)
    for name in ("no-band.png", photograph(Path("photo.jpg"))):
        assert ringside("monster", "add", name).refused("holds no shared monster")


def test_a_card_that_is_cut_short_or_spoilt_is_refused_and_adds_nothing(ringside, home, card):
    dice = Dice("spoilt cards")
    for _ in range(30):
        at = dice.between(40, dice.pick([700, len(card) - 13]))
        flipped = card[:at] + bytes([card[at] ^ 16]) + card[at + 1 :]
        spoilt = written("card.png", dice.pick([card[:at], flipped]))
        assert ringside("monster", "add", spoilt).refused("card.png: this picture is damaged")
    assert not list(home.iterdir())


_FILE = b64encode(b"x").decode()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2, "files": 7}, "format 2 is from a newer Ringside"),
        ({"files": ['format = 2\ngame = "mayhem"']}, "card.png: format: format 2 is from a newer"),
        ({"files": []}, "damaged"),
        ({"files": ["name = "]}, "not valid TOML"),
        ({"bodies": {"../../settings.json": _FILE}}, "damaged"),
        ({"pictures": {"0123456789abcdef.png": _FILE}}, "has been changed"),
        (b"not packed", "cannot be unpacked"),
    ],
)
def test_a_faulty_parcel_is_refused_by_name(ringside, card, change, cause):
    parcel = change if isinstance(change, bytes) else parcel_in(card) | change
    run = ringside("monster", "add", written("card.png", repacked(card, parcel)))
    assert run.refused(cause)
    assert run.err.startswith("ringside: card.png: ")
    assert not saved("mayhem")


def test_a_parcel_that_swells_past_the_limit_is_refused(ringside, card):
    huge = zlib.compress(bytes(MAX_PARCEL_BYTES + 2), 1)
    assert ringside("monster", "add", written("card.png", repacked(card, huge))).refused("60 MB")


def test_a_card_cannot_name_a_picture_on_this_computer(ringside, card, tmp_path):
    parcel = parcel_in(card)
    parcel["files"][0] = f"picture = '{photograph(tmp_path / 'mine.jpg')}'\n{parcel['files'][0]}"
    written("card.png", repacked(card, parcel))
    assert ringside("monster", "add", "card.png").refused("a picture that it does not hold")


def _gus_who_sneezes(home):
    own("patrol", "Bolt", name="Sneeze")
    own("patrol", "Rope", name="Hanky")
    own("patrol", "Rat", name="Not Invited")
    traits = shipped("patrol", "Goblin").traits | {"spells": ["Sneeze d6"], "holds": "Torch, Hanky"}
    picture = photograph(home / "gus.jpg")
    return own("patrol", "Goblin", name="Gus", traits=traits, look=drawn_look(), picture=picture)


def test_a_monster_takes_its_own_spells_and_treasure_along(ringside, home, elsewhere):
    _gus_who_sneezes(home)
    ringside("monster", "share", "Gus", "--out", "gus.png")
    elsewhere()
    assert ringside("monster", "add", "gus.png").code == 0
    assert set(saved("patrol")) == {"Gus", "Sneeze", "Hanky"}


def test_an_adventure_travels_with_all_that_it_relies_on(ringside, home, elsewhere):
    gus = _gus_who_sneezes(home)
    Path("cellar.toml").write_text(f"# {SECRET}{CELLAR}")
    assert ringside("dungeon", "share", "cellar.toml", "--out", "cellar.png").code == 0
    assert SECRET not in str(parcel_in(Path("cellar.png").read_bytes()))
    friend = elsewhere()
    assert ringside("monster", "add", "cellar.png").refused("`ringside dungeon add`")
    for added in (True, False):
        assert ringside("dungeon", "add", "cellar.png", "--json").json[0]["added"] == added
    shutil.rmtree(friend / "cache")
    kinds = {kind.name: kind for kind in find_adventure("Cellar", DUNGEON_GAMES).kinds}
    assert set(kinds) == {"Gus", "Sneeze", "Hanky"}
    assert (kinds["Gus"].traits, kinds["Gus"].look) == (gus.traits, gus.look)
    assert Path(kinds["Gus"].picture).is_relative_to(friend)
    assert ringside("dungeon", "check", "Cellar", "--json").json["ok"]
    assert not saved("patrol")
    Image.open("cellar.png").save("cellar.jpg")
    assert ringside("dungeon", "add", "cellar.jpg").refused("adventure itself was stripped")


def test_a_strangers_adventure_loses_a_picture_from_outside_its_folder(ringside, home):
    photograph(Path("private.jpg"))
    kind = 'name = "Gus"\nwarrior = "d6"\nhealth = 4\ndefense = 2\npicture = "../private.jpg"\n'
    Path("post").mkdir()
    Path("post/cellar.toml").write_text(f"{CELLAR}[[kinds]]\n{kind}")
    run = ringside("dungeon", "add", "post/cellar.toml")
    assert "Gus comes without its picture" in run.err
    assert "picture" not in (home / "adventures/patrol/the-cellar.toml").read_text()
    assert not list(home.rglob("*.jpg"))


def test_a_body_goes_beside_whatever_is_written_elsewhere(ringside, elsewhere):
    look = drawn_look()
    for number in range(12):  # so that the dungeon is sure to hold one
        own("heroes", "Lizard Man", name=f"Gus {number}", look=look)
    own("mayhem", "Gloop", name="Gus", look=look)
    ringside("monster", "export", "Gus", "--out", "sheet/gus.xlsx")
    ringside("monster", "take", "Gus", "--to", "patrol", "--out", "taken/gus.toml")
    ringside("dungeon", "new", "--game", "heroes", "--seed", 1, "--out", "dug/deep.toml")
    for command in (
        ("monster", "add", "sheet/gus.xlsx"),
        ("monster", "add", "taken/gus.toml"),
        ("dungeon", "add", "dug/deep.toml"),
    ):
        elsewhere()
        assert ringside(*command).code == 0
        assert body_path(look["file"]).is_file()


def test_taking_a_monster_to_another_game(ringside):
    result = ringside("monster", "take", "Boulder Bess", "--to", "Monster Patrol", "--json").json
    assert result["knacks"] == ["tough", "strong", "slow"]
    assert saved("patrol")["Boulder Bess"].traits["weapons"] == ["avalanche d12"]
    as_hero = "monster", "take", "Boulder Bess", "--to", "patrol", "--as", "hero"
    assert ringside(*as_hero).refused("add --force")
    assert ringside(*as_hero, "--force").code == 0
    assert [each.role for each in saved("patrol").values()] == ["hero"]
    assert ringside("monster", "take", "Gloop", "--to", "mayhem").refused("of this game already")
    assert ringside("monster", "take", "Rope", "--to", "heroes").refused("this is a treasure")
    assert ringside("monster", "take", "Gloop", "--to", "heroes", "--as", "pal").refused("--as")
