"""Cutting out, measured against the true outlines of made-up drawings."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from scipy import ndimage

from cad.figures.drawings import filters
from cad.figures.drawings.cutout import cut_out
from cad.figures.drawings.photographs import advice
from cards.drawing.pdf_pictures import picture
from cards.drawing_page import drawing_page
from rules.core.errors import RingsideError
from scripts.made_up_drawings import made_up_drawing
from scripts.made_up_photographs import agreement, made_up_photograph

BLUE = (30, 60, 200)


@pytest.fixture
def cut(tmp_path):
    def cut(image):
        image.save(path := tmp_path / "drawing.png", compress_level=1)
        return cut_out(path)

    return cut


@pytest.mark.parametrize(
    ("seed", "tool", "extra", "paper", "table", "shadow", "framing"),
    [
        (1, "faint pencil", "name", "plain", "wood", "phone", "sheet"),
        (2, "crayon", "sun", "squared", "cloth", "soft", "sheet"),
        (3, "felt-tip", "name", "spiral", "dark", "phone", "close"),
        (9, "pencil", "ground", "coloured", "white", "hand", "far"),
        (8, "ballpoint", "", "ruled", "speckled", "hand", "tight"),
    ],
)
def test_a_careless_photograph(tmp_path, seed, tool, extra, paper, table, shadow, framing):
    drawing = made_up_drawing(seed, tool, extra)
    setting = {"paper": paper, "table": table, "shadow": shadow, "framing": framing}
    photograph = made_up_photograph(seed, drawing.ink, drawing.figure, 1000, **setting)
    assert agreement(photograph, tmp_path) > 0.95


@pytest.mark.parametrize(("paper", "side"), [("a4", 500), ("letter", 880)])
def test_nothing_printed_on_the_drawing_page_is_cut_out(tmp_path, paper, side):
    """The larger drawing strays across the frame."""
    page, drawing = picture(drawing_page(paper), 900).convert("RGB"), made_up_drawing(1, extra="")
    ink, figure = Image.new("RGB", page.size, "white"), Image.new("L", page.size)
    place = 450 - side // 2, 520 - side // 2
    ink.paste(drawing.ink.resize((side, side)), place)
    figure.paste(drawing.figure.resize((side, side)), place)
    ImageDraw.Draw(ink).text((220, page.height - 240), "GRUMBLE TOOTH", BLUE, font_size=66)
    sheet = ImageChops.multiply(page, ink)
    photograph = made_up_photograph(side, sheet, figure, 1000, paper="printed", framing="sheet")
    assert agreement(photograph, tmp_path) > 0.98


def ring(ground="white", ink=BLUE, mode="RGB", gap=0):
    """On a page of 1,000 × 750, with a radius of 250 and two eyes."""
    image = Image.new(mode, (1000, 750), ground)
    pen = ImageDraw.Draw(image)
    pen.arc((250, 125, 750, 625), gap, 360, ink, 5)
    for x in (430, 570):
        pen.circle((x, 300), 15, ink)
    return image


def stored(cutout):
    return np.asarray(Image.open(BytesIO(cutout.png())))


@pytest.mark.parametrize(
    "image",
    [
        ring(),
        ring(gap=14),
        ring(ink=(228, 228, 228)),
        ring("#f0d060"),
        ring("#181818", "white"),
        ring((0, 0, 0, 0), (*BLUE, 100), "RGBA"),
    ],
    ids=["scan", "open", "faint", "yellow paper", "chalk", "transparent"],
)
def test_a_ring_is_a_white_disc_with_a_bold_line_right_at_its_edge(cut, image):
    pixels = stored(cut(image))
    figure = pixels[..., 3] > 127
    assert figure.mean() == pytest.approx(np.pi / 4, abs=0.02)
    assert (pixels[len(pixels) // 2, len(pixels) // 2] == 255).all()
    rim = figure & ~ndimage.binary_erosion(figure)
    assert np.percentile(pixels[rim][:, :3].min(1), 90) < 170


def test_between_an_arm_and_a_hip_is_air_but_an_eye_is_not(cut):
    image = Image.new("RGB", (750, 1000), "white")
    pen = ImageDraw.Draw(image)
    pen.line([(330, 380), (130, 520), (330, 680)], "green", 44, "curve")
    pen.rectangle((320, 120, 560, 880), "green")
    pen.circle((380, 220), 40, "white")
    kept = cut(image).kept
    assert (kept.getpixel((270, 520)), kept.getpixel((380, 220))) == (0, 255)


def test_a_floating_hat_is_kept_and_a_name_is_not(cut):
    pen = ImageDraw.Draw(image := ring())
    pen.polygon([(430, 105), (570, 105), (500, 40)], "red")
    pen.text((380, 640), "MONTY", "black", font_size=70)
    _, top, _, bottom = cut(image).kept.getbbox()
    assert (top, bottom) == (pytest.approx(40, abs=5), pytest.approx(625, abs=5))


def test_a_sheet_seen_at_a_slant_is_made_square(cut):
    table = Image.new("RGB", (1000, 1000), "#503018")
    table.paste(ring().resize((600, 450)), (200, 275))
    # A camera with the usual lens, 35° from straight above.
    tilt, focus = np.radians(35), 780
    lens = np.array([[focus, 0, 500], [0, focus, 500], [0, 0, 1]])
    pose = [[1, 0, -500], [0, np.cos(tilt), -500 * np.cos(tilt)], [0, -np.sin(tilt), 1150]]
    view = np.linalg.inv(lens @ pose)
    view = (view / view[2, 2]).ravel()[:8].tolist()
    seen = table.transform(table.size, Image.PERSPECTIVE, view, Image.BICUBIC, fillcolor="#503018")
    height, width, _ = stored(cut(seen)).shape
    assert width / height == pytest.approx(1, abs=0.03)


def blot():
    ImageDraw.Draw(image := Image.new("RGB", (1000, 750), "white")).circle((500, 550), 210, "grey")
    return image


def test_flat_grey_that_reaches_the_edge_of_a_scan_is_no_shadow(cut):
    assert stored(cut(blot()))[200, 200].tolist() == pytest.approx([128, 128, 128, 255], abs=10)


def test_a_square_body_is_not_taken_for_a_sheet_of_coloured_paper(cut):
    pen = ImageDraw.Draw(image := Image.new("RGB", (750, 1000), "#e8e4d8"))
    pen.rectangle((200, 300, 550, 700), BLUE)
    pen.line((375, 100, 375, 300), "black", 6)
    assert cut(image).kept.getbbox() == pytest.approx((200, 100, 550, 700), abs=6)


def scene():
    noise = np.random.default_rng(0).integers(0, 256, (30, 40, 3), np.uint8)
    return Image.fromarray(noise).resize((800, 600), Image.BICUBIC)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: picture(drawing_page(), 700), advice.BLANK),
        (lambda: Image.new("RGB", (1, 1), "white"), advice.BLANK),
        (lambda: Image.new("RGB", (3000, 2), "white"), advice.BLANK),
        (lambda: ring().point(lambda level: level // 9), advice.TOO_DARK),
        (lambda: blot().filter(ImageFilter.GaussianBlur(14)), advice.BLURRED),
        (scene, advice.NO_PAPER),
    ],
)
def test_nothing_to_cut_out(cut, make, cause):
    with pytest.raises(RingsideError) as refusal:
        cut(make())
    assert (refusal.value.file.name, refusal.value.cause) == ("drawing.png", cause)


@pytest.mark.parametrize(("down", "across"), [(0, 3), (1, 1), (6, 2), (20, 0)])
def test_the_filters_agree_with_scipy(down, across):
    values = np.random.default_rng(down).random((2, 17, 23))
    size = 1, 2 * down + 1, 2 * across + 1
    for ours, theirs in ((filters.highest, "maximum"), (filters.lowest, "minimum")):
        expected = getattr(ndimage, f"{theirs}_filter")(values, size, mode="nearest")
        assert (ours(values, down, across) == expected).all()
    kernel = np.outer((1, 2, 1), (1, 2, 1))[None] / 16
    assert np.allclose(filters.blurred(values, 1), ndimage.convolve(values, kernel, mode="nearest"))
