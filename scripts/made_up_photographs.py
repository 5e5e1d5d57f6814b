"""Seeded, careless photographs of a drawing, each with where the figure truly is."""

from dataclasses import dataclass
from io import BytesIO
from math import cos, radians, sin
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageChops, ImageDraw, ImageFilter

from cad.figures.drawings.cutout import PAGE_SIDE, READ_SIDE, cut_out
from cad.figures.drawings.masks import grown
from cad.figures.drawings.photographs.sheet import find_sheet
from cad.own_pictures import read_picture

SHEET = (900, 1240)
PAPERS = ("plain", "plain", "plain", "ruled", "ruled", "squared", "spiral", "coloured", "folded")
TABLES = ("wood", "wood", "pale wood", "dark", "white", "cloth", "speckled")
SHADOWS = ("none", "soft", "phone", "hand")
FRAMINGS = ("close", "sheet", "sheet", "far", "tight")

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Photograph:
    jpeg: bytes  # perhaps lying on its side, with EXIF that says so
    figure: Image.Image  # L, upright
    about: str


def on_paper(
    ink: Image.Image, figure: Image.Image, paper: str, random: Random
) -> tuple[Image.Image, Image.Image]:
    """A whole sheet with the drawing on it, and where the figure is on that."""
    width, height = SHEET
    tints = ((250, 235, 130), (245, 180, 200), (160, 205, 240), (170, 220, 160), (200, 165, 120))
    sheet = Image.new("RGB", SHEET, random.choice(tints) if paper == "coloured" else "#fafaf6")
    pen = ImageDraw.Draw(sheet)
    rule = random.choice(((150, 180, 220), (185, 205, 230), (165, 165, 175)))
    pitch, bold = random.randint(21, 36), random.randint(1, 2)
    if paper in ("ruled", "spiral", "squared"):
        for y in range(0 if paper == "squared" else 110, height, pitch):
            pen.line((0, y, width, y), rule, bold)
    if paper == "squared":
        for x in range(0, width, pitch):
            pen.line((x, 0, x, height), rule, bold)
    if paper in ("ruled", "spiral"):
        pen.line((130, 0, 130, height), (230, 120, 130), 2)
    if paper == "spiral":
        for y in range(30, height, 38):
            pen.circle((28, y), 9, (60, 50, 45))
            pen.line((0, y - 8, 28, y), (90, 90, 95), 4)
    if paper == "folded":
        pen.rectangle((0, height // 2, width, height), "#eeeeea")
        pen.line((0, height // 2, width, height // 2 + 3), "#d2d2ce", 2)
    side = random.randint(560, 820)
    place = random.randint(60, width - side - 15), random.randint(90, height - side - 90)
    drawn, truth = Image.new("RGB", SHEET, "white"), Image.new("L", SHEET)
    drawn.paste(ink.resize((side, side), Image.Resampling.BICUBIC), place)
    truth.paste(figure.resize((side, side), Image.Resampling.BILINEAR), place)
    return ImageChops.multiply(sheet, drawn), truth


def made_up_photograph(
    seed: int, ink: Image.Image, figure: Image.Image, long_side: int = 1400, **chosen: str
) -> Photograph:
    """The seed chooses the `paper`, `table`, `shadow` and `framing` that are not given. With the
    paper "printed", the ink is a whole sheet already."""
    random = Random(f"photograph {seed}")
    options = {"paper": PAPERS, "table": TABLES, "shadow": SHADOWS, "framing": FRAMINGS}
    setting = {key: random.choice(words) for key, words in options.items()} | chosen
    paper, table, shadow, framing = setting.values()
    sheet, truth = (ink, figure) if paper == "printed" else on_paper(ink, figure, paper, random)
    size = long_side * 3 // 4, long_side
    view = _view(size, sheet.size, truth.getbbox(), framing, random)

    def seen(image: Image.Image) -> Image.Image:
        return image.transform(size, Image.Transform.PERSPECTIVE, view, Image.Resampling.BILINEAR)

    noise = np.random.default_rng(seed)
    scene, outline = _table(table, size, noise), seen(Image.new("L", sheet.size, 255))
    under = ImageChops.offset(outline, 2, 3).filter(ImageFilter.BoxBlur(2))
    scene.paste("black", mask=under.point(lambda level: level // 3))
    scene.paste(seen(sheet), mask=outline)
    scene = scene.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1.1) * long_side / 1400))
    lit = np.asarray(scene, np.float32) * _light(shadow, size, random)
    lit *= 1 + 0.012 * _clouds(size, 150, 200, noise) + 0.015 * _clouds(size, 9, 12, noise)
    lit += random.uniform(1, 4) * noise.standard_normal((*lit.shape[:2], 1), np.float32)
    picture, exif = Image.fromarray(lit.clip(0, 255).astype(np.uint8)), Image.Exif()
    if random.random() < 0.5:
        picture = picture.transpose(Image.Transpose.ROTATE_90)
        exif[ExifTags.Base.Orientation] = 6
    picture.save(file := BytesIO(), "JPEG", quality=random.randint(70, 92), exif=exif)
    return Photograph(file.getvalue(), seen(truth), ", ".join(setting.values()))


def agreement(photograph: Photograph, folder: Path) -> float:
    """How much of the cut-out and the true figure overlap, from 0 to 1, give or take two pixels."""
    (path := folder / "photograph.jpg").write_bytes(photograph.jpeg)
    found = np.asarray(cut_out(path).kept) > 127
    picture = read_picture(path, READ_SIDE).convert("RGB")
    flat = find_sheet(picture, PAGE_SIDE).flattened(photograph.figure.resize(picture.size))
    true = np.asarray(flat) > 127
    wrong = (true & ~grown(found, 2)) | (found & ~grown(true, 2))
    return float(1 - wrong.sum() / (true | found).sum())


def _view(
    size: tuple[int, int],
    sheet: tuple[int, int],
    figure: tuple[int, int, int, int] | None,
    framing: str,
    random: Random,
) -> list[float]:
    """The perspective that takes the photograph's pixels to the sheet's."""
    left, top, right, bottom = (
        figure if figure and framing in ("close", "tight") else (0, 0, *sheet)
    )
    room = {"tight": 0.98, "close": 1.35, "sheet": random.uniform(0.95, 1.15), "far": 1.45}[framing]
    scale = room * max((right - left) / size[0], (bottom - top) / size[1])
    care = 0.3 if framing == "tight" else 1
    tilt = radians(random.uniform(-11, 11)) * care
    c, s = scale * cos(tilt), scale * sin(tilt)
    lean = [random.uniform(-most, most) * care / size[1] for most in (0.12, 0.28)]
    centred = np.array([[1, 0, -size[0] / 2], [0, 1, -size[1] / 2], [0, 0, 1]])
    placed = np.array([[1, 0, (left + right) / 2], [0, 1, (top + bottom) / 2], [0, 0, 1]])
    view = placed @ np.array([[c, -s, 0], [s, c, 0], [*lean, 1]]) @ centred
    return list((view / view[2, 2]).ravel()[:8])


def _clouds(size: tuple[int, int], across: int, down: int, noise: np.random.Generator) -> Floats:
    """Smooth noise, with so many bumps each way."""
    bumps = Image.fromarray(noise.standard_normal((down, across), np.float32))
    return np.asarray(bumps.resize(size, Image.Resampling.BICUBIC))[..., None]


def _table(table: str, size: tuple[int, int], noise: np.random.Generator) -> Image.Image:
    if "wood" in table:
        grain = 0.1 * _clouds(size, 160, 5, noise) + 0.07 * _clouds(size, 14, 2, noise)
        top = (1 + grain) * ((215, 185, 140) if "pale" in table else (140, 90, 50))
    elif table == "cloth":
        down, across = np.indices(size[::-1]) * 14 // size[0] % 2
        top = 240 - (down + across)[..., None] * np.array((20, 95, 90))
    elif table == "speckled":
        top = (1 + 0.2 * _clouds(size, 200, 260, noise)) * (160, 158, 152)
    else:
        top = (1 + 0.02 * _clouds(size, 5, 5, noise)) * np.full(3, 45 if table == "dark" else 238)
    return Image.fromarray(top.clip(0, 255).astype(np.uint8))


def _light(shadow: str, size: tuple[int, int], random: Random) -> Floats:
    """How much of each colour falls on each pixel. Shade is bluer than a lamp's light."""
    width, height = 300, 400
    shade = Image.new("L", (width, height))
    pen = ImageDraw.Draw(shade)
    x, y = random.uniform(60, 240), random.uniform(170, 300)
    if shadow in ("phone", "soft"):
        pen.rounded_rectangle((x - 65, y, x + 65, 2 * height), 14, 255)
    if shadow == "hand":
        pen.circle((x, y + 70), 52, 255)
        pen.line((x, y + 70, x + 60, 2 * height), 255, 70)
        for finger in range(-2, 3):
            tip = x + finger * 32, y - 45 + finger**2 * 11
            pen.line((x + finger * 15, y + 60, *tip), 255, 19)
            pen.circle(tip, 9, 255)
    blur = 22 if shadow == "soft" else random.uniform(0.6, 4)
    shade = shade.rotate(random.uniform(-25, 25), center=(x, height))
    shaded = np.asarray(shade.filter(ImageFilter.GaussianBlur(blur))) / 255
    down, across = np.mgrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    level = 1 - random.uniform(0, 0.2) * (across**2 + down**2) + random.uniform(-0.12, 0.12) * down
    level *= random.uniform(0.6, 0.97)
    warmth, depth = random.uniform(-0.2, 1), random.uniform(0.2, 0.5)
    channels = [
        level * (1 - warmth * lack) * (1 - shaded * depth * (1 - abs(warmth) * lack / 2))
        for lack in (0, 0.12, 0.36)
    ]
    smooth = Image.Resampling.BILINEAR
    full = (Image.fromarray(each.astype(np.float32)).resize(size, smooth) for each in channels)
    return np.dstack([np.asarray(each) for each in full])
