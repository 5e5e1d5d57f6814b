import struct
import zlib
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from cards.drawing.own_pictures import read_picture
from rules.core.errors import RingsideError
from tests.cards.monsters import monster
from tests.cards.pages import monster_card, patches, rendered, text_of


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def claiming(width, height):
    """A small PNG whose header gives this size."""
    data = saved(Image.new("RGB", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("mode", "kind"),
    [
        ("RGB", "JPEG"),
        ("CMYK", "JPEG"),
        ("L", "JPEG"),
        ("P", "PNG"),
        ("LA", "PNG"),
        ("RGB", "WEBP"),
    ],
)
def test_every_usual_kind_reads_whatever_its_name(mode, kind, tmp_path):
    (tmp_path / "a.png").write_bytes(saved(Image.new("RGB", (40, 20), "#666").convert(mode), kind))
    picture = read_picture(tmp_path / "a.png", side=20)
    assert picture.size == (20, 10)
    assert picture.getpixel((5, 5)) == pytest.approx((102, 102, 102, 255), abs=3)


def test_sixteen_bit_grey_keeps_its_shade(tmp_path):
    Image.new("I;16", (4, 4), 102 * 257).save(tmp_path / "a.png")
    assert read_picture(tmp_path / "a.png").getpixel((0, 0)) == (102, 102, 102, 255)


@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_a_photograph_taken_sideways_is_stood_up(mode, tmp_path):
    photo, exif = Image.new(mode, (80, 40), "black"), Image.Exif()
    photo.paste("white", (0, 0, 40, 40))
    exif[0x0112] = 6  # its left side is the top
    photo.save(tmp_path / "a.jpg", exif=exif)
    picture = read_picture(tmp_path / "a.jpg", side=40)
    assert picture.size == (20, 40)
    assert picture.getpixel((10, 5))[0] > 240 > 15 > picture.getpixel((10, 35))[0]


NOISE = Image.effect_noise((64, 64), 90)
FAULTY = {
    "No such file": None,
    "not a PNG, JPEG or WebP": saved(NOISE, "GIF"),
    "damaged or cut short": saved(NOISE, "PNG")[:999],
    "damaged or cut": saved(NOISE, "JPEG")[:999],
    "at most 52 million pixels": claiming(8000, 8000),
    "at most 52 million": claiming(90_000, 90_000),
    "wholly transparent": saved(Image.new("RGBA", (4, 4)), "PNG"),
}


@pytest.mark.parametrize("cause", FAULTY)
def test_a_picture_that_cannot_be_used_is_refused_by_name(cause, tmp_path):
    if FAULTY[cause]:
        (tmp_path / "a.png").write_bytes(FAULTY[cause])
    with pytest.raises(RingsideError, match=f"(?i)a.png: .*{cause}"):
        read_picture(tmp_path / "a.png")


def test_the_window_shows_a_monsters_picture_and_outlives_its_loss(tmp_path):
    Image.new("RGB", (30, 20), "#00ff00").save(tmp_path / "a.png")
    gus = replace(monster(), picture=str(tmp_path / "a.png"))
    assert len(patches(rendered(monster_card(gus, None)), (0, 255, 0))) == 1
    (tmp_path / "a.png").unlink()
    assert "?" in text_of(monster_card(gus, None))
