import struct
import zlib
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageCms

from cad.own_pictures import print_notices, read_picture
from cards.drawing import pdf_pictures
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import figure_box, read_figure
from rules.core.errors import RingsideError
from tests.cards.monsters import monster
from tests.cards.pages import monster_card, patches, rendered, text_of

PICTURES = Path(__file__).with_name("pictures")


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
        ("P", "GIF"),
        ("RGB", "AVIF"),
        ("RGBA", "AVIF"),
        ("RGB", "BMP"),
        ("CMYK", "TIFF"),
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


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_a_photograph_taken_sideways_is_stood_up(mode, kind, tmp_path):
    photo, exif = Image.new(mode, (80, 40), "black"), Image.Exif()
    photo.paste("white", (0, 0, 40, 40))
    exif[0x0112] = 6  # its left side is the top
    photo.save(tmp_path / "a.jpg", kind, exif=exif)
    picture = read_picture(tmp_path / "a.jpg", side=40)
    assert picture.size == (20, 40)
    assert picture.getpixel((10, 5))[0] > 240 > 15 > picture.getpixel((10, 35))[0]


def test_a_telephones_heic_is_turned_once():
    picture = read_picture(PICTURES / "sideways.heic")  # stored 128 × 64, white on the left
    assert picture.size == (64, 128)
    assert picture.getpixel((32, 20))[0] > 240 > 15 > picture.getpixel((32, 108))[0]


def two_pixel_png(bits, colour_type, row, clear):
    header = struct.pack(">IIBBBBB", 2, 1, bits, colour_type, 0, 0, 0)
    chunks = [b"IHDR" + header, b"tRNS" + clear, b"IDAT" + zlib.compress(b"\0" + row), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks
    )


@pytest.mark.parametrize(
    ("bits", "colour_type", "row", "clear", "shade"),
    [
        (1, 0, "80", "0001", 0),
        (2, 0, "90", "0002", 85),
        (4, 0, "f3", "000f", 51),
        (8, 0, "c866", "00c8", 102),
        (16, 0, "66676666", "6667", 102),
        (16, 2, "c8c8" * 3 + "6666" * 3, "c8c8" * 3, 102),
    ],
)
def test_the_shade_marked_as_transparent_is_so(bits, colour_type, row, clear, shade, tmp_path):
    data = two_pixel_png(bits, colour_type, bytes.fromhex(row), bytes.fromhex(clear))
    (tmp_path / "a.png").write_bytes(data)
    picture = read_picture(tmp_path / "a.png")
    assert (picture.getpixel((0, 0))[3], picture.getpixel((1, 0))) == (0, (*[shade] * 3, 255))


def test_a_square_on_a_transparent_ground_stands_unframed():
    figure = read_figure(PICTURES / "grey4-transparent.png")
    assert figure.size == (8, 8)
    assert figure_box(figure, Box(0, 0, 100, 200)) == (0, 100, 100, 100)


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_gives_its_first_frame_and_a_notice(kind, tmp_path):
    first, second = Image.new("RGBA", (8, 8), "red"), Image.new("RGBA", (8, 8), "blue")
    first.putpixel((6, 1), (0, 0, 0, 0))
    first.save(path := tmp_path / "a", kind, save_all=True, append_images=[second], lossless=True)
    picture = read_picture(path)
    assert (picture.getpixel((1, 1)), picture.getpixel((6, 1))[3]) == ((255, 0, 0, 255), 0)
    (notice,) = print_notices(path, 300, 72)
    assert "several frames" in notice


def test_colours_follow_the_pictures_profile(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    for profile, colour in ((swapped, (0, 0, 255, 99)), (b"damaged", (255, 0, 0, 99))):
        Image.new("RGBA", (4, 4), (255, 0, 0, 99)).save(tmp_path / "a.png", icc_profile=profile)
        assert read_picture(tmp_path / "a.png").getpixel((0, 0)) == pytest.approx(colour, abs=2)


def test_pixel_art_is_printed_as_drawn():
    art, pen = read_picture(PICTURES / "pixel-art.png"), Pen((144, 115.2), "")
    with pen.page():
        pen.picture(art, Box(0, 0, 144, 115.2))
    drawn = Image.alpha_composite(Image.new("RGBA", art.size, "white"), art).convert("RGB")
    printed = np.asarray(pdf_pictures.picture(pen.pdf(), 30 * art.width).convert("RGB"))
    for inset in (2, 15, 27):
        assert (printed[inset::30, inset::30] == np.asarray(drawn)).all()


NOISE = Image.effect_noise((64, 64), 90)
FAULTY = {
    "No such file": None,
    "not a PNG, JPEG, HEIC": saved(NOISE, "PCX"),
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


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP", "TIFF", "HEIC"])
def test_any_damage_gives_a_picture_or_a_refusal(kind, tmp_path):
    whole = (PICTURES / "sideways.heic").read_bytes() if kind == "HEIC" else saved(NOISE, kind)
    random, refusals = Random(kind), []
    for _ in range(25):
        data = bytearray(whole[: random.choice([None, random.randrange(1, len(whole))])])
        data[random.randrange(min(400, len(data)))] = random.randrange(256)
        (tmp_path / "a").write_bytes(data)
        try:
            assert read_picture(tmp_path / "a").mode == "RGBA"
        except RingsideError as error:
            refusals.append(error.file)
    assert set(refusals) == {tmp_path / "a"}


def test_the_window_shows_a_monsters_picture_and_outlives_its_loss(tmp_path):
    Image.new("RGB", (30, 20), "#00ff00").save(tmp_path / "a.png")
    gus = replace(monster(), picture=str(tmp_path / "a.png"))
    assert len(patches(rendered(monster_card(gus, None)), (0, 255, 0))) == 1
    (tmp_path / "a.png").unlink()
    assert "?" in text_of(monster_card(gus, None))
