"""Monsters, pictures and adventures for the tests of sharing, and their own reader of PNGs."""

import json
import struct
import zlib
from io import BytesIO

from PIL import Image, ImageDraw

from rules.core.storage.files import write_file
from rules.core.user_files.bodies import keep_body
from rules.core.user_files.monster_library import with_changes
from rules.games import GAMES

SECRET = "12 Acacia Avenue"
CELLAR = '''
game = "patrol"
name = "The Cellar"
goal = { defeat = "Gus" }
map = """
#######
#1....#
#.<...#
#.....#
#######
"""
[rooms.1]
things = ["Gus"]
'''


def shipped(game, name):
    return next(each for each in GAMES[game].library.shipped() if each.name == name)


def own(game, like, **changes):
    """Saves a changed copy of something shipped among the user's own."""
    library, monster = GAMES[game].library, with_changes(shipped(game, like), **changes)
    if game == "mayhem":
        monster = with_changes(monster, source="")
    path = library.saved_path(monster)
    write_file(path, library.toml(monster, path.parent))
    return library.read(path)


def saved(game):
    return {each.name: each for each in GAMES[game].library.saved().monsters}


def drawn_look():
    picture, file = Image.new("RGBA", (60, 80)), BytesIO()
    ImageDraw.Draw(picture).ellipse((0, 0, 59, 79), "orange", "black", 3)
    picture.save(file, "PNG")
    return {"body": "drawing", "file": keep_body(file.getvalue(), ".png")}


def photograph(path):
    """On its side, red above blue when upright, and with all that a camera notes."""
    picture, exif = Image.new("RGB", (40, 20), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 20, 20))
    exif[0x0112], exif[0x013B] = 6, SECRET
    exif.get_ifd(0x8825)[2] = 51.0, 30.0, 7.0
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, exif=exif, comment=SECRET, xmp=SECRET.encode())
    return str(path)


def chunks(png):
    found, at = [], 8
    while at < len(png):
        length, name = struct.unpack(">I4s", png[at : at + 8])
        found.append((name, png[at + 8 : at + 8 + length]))
        at += length + 12
    return found


def parcel_in(png):
    return json.loads(zlib.decompress(dict(chunks(png))[b"riNg"]))


def repacked(png, parcel):
    """With this parcel in place of its own. Bytes go in as they are."""
    packed = parcel if isinstance(parcel, bytes) else zlib.compress(json.dumps(parcel).encode())
    pieces = [name + (packed if name == b"riNg" else data) for name, data in chunks(png)]
    return png[:8] + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in pieces
    )
