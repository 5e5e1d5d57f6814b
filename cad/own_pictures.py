"""Opening the pictures that users bring: drawings, scans and photographs."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError
from PIL.ImageFile import ImageFile

from rules.core.errors import RingsideError, located
from rules.core.storage.files import read_bytes
from rules.core.user_files.pictures import MAX_PICTURE_BYTES

MAX_PIXELS = 52_000_000  # a telephone's "50 megapixels" is a little over
PORTRAIT_SIDE = 900  # over 300 to the inch on the largest card
FAINT = 8  # of 255: a pixel no more opaque than this counts as empty
SHARP = 150  # pixels to the inch, below which they show on paper
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_UNKNOWN = "this is not a PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP or TIFF picture"
_TOO_LARGE = f"a picture has at most {MAX_PIXELS // 10**6} million pixels; save a smaller copy"
# Pillow brings these PNGs' shades to 8 bits, but not the one that is marked as transparent.
_TO_EIGHT_BITS = {"L;2": 85, "L;4": 17}


def read_picture(path: Path, side: int = PORTRAIT_SIDE) -> Image.Image:
    """Reads a picture as RGBA in sRGB, the right way up, and at most `side` pixels each way."""
    with _opened(path) as file:
        image = _decoded(file, side)
    if not any(image.getchannel("A").histogram()[FAINT + 1 :]):
        raise RingsideError("this picture is wholly transparent", path)
    return image


def check_picture(picture: str) -> None:
    """Refuses a monster's picture that cannot be read. It may have none."""
    if picture:
        with located("picture"):
            read_picture(Path(picture))


def print_notices(path: Path, pixels: int, points: float) -> list[str]:
    """What is lost on paper when so many of a picture's pixels are spread over so many points."""
    notices = []
    if (ppi := round(pixels * 72 / points)) < SHARP:
        notices.append(
            f"{path} prints at {ppi} pixels to the inch, so its pixels will show; "
            f"it takes {SHARP} to look sharp"
        )
    with _opened(path) as file:
        # A camera's further frames are only its depth maps and previews.
        if file.format != "MPO" and getattr(file, "is_animated", False):
            notices.append(f"{path} has several frames or pages, and only one is printed")
    return notices


@contextmanager
def _opened(path: Path) -> Iterator[ImageFile]:
    if path.exists() and not path.is_file():
        raise RingsideError("this is a folder or a device, not a picture", path)
    data = BytesIO(read_bytes(path, MAX_PICTURE_BYTES))
    _add_heif()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about size, which is checked here, and odd EXIF
            file = Image.open(data, formats=_FORMATS)
            if file.width * file.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            yield file
    except Image.DecompressionBombError as error:
        raise RingsideError(_TOO_LARGE, path) from error
    except UnidentifiedImageError as error:
        raise RingsideError(_UNKNOWN, path) from error
    except Exception as error:  # each decoder has errors of its own
        raise RingsideError("this picture is damaged or cut short", path) from error


@cache
def _add_heif() -> None:
    from pi_heif import register_heif_opener  # type: ignore[import-untyped]

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def _decoded(file: ImageFile, side: int) -> Image.Image:
    file.draft(None, (side, side))
    image = _in_eight_bits(file)
    if image.has_transparency_data and image.mode not in ("LA", "RGBA"):
        image = image.convert("LA" if image.mode == "L" else "RGBA")
    elif image.mode in ("1", "P"):  # these cannot be reduced smoothly
        image = image.convert("RGB")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    ImageOps.exif_transpose(image, in_place=True)
    return _in_srgb(image)


def _in_eight_bits(file: ImageFile) -> Image.Image:
    clear = file.info.get("transparency")
    if file.mode.startswith("I"):  # 16-bit grey, which `convert` would turn white
        levels = file.convert("I")
        levels.info.pop("transparency", None)
        image = levels.point(lambda level: level / 257).convert("L")
        if clear is not None:
            above = levels.point(lambda level: (level - clear) * 255).convert("L")
            below = levels.point(lambda level: (clear - level) * 255).convert("L")
            image.putalpha(ImageChops.lighter(above, below))
        return image
    if clear is not None and file.format == "PNG":
        stored = str(file.tile[0].args)
        if stored in _TO_EIGHT_BITS and clear * _TO_EIGHT_BITS[stored] <= 255:
            file.info["transparency"] = clear * _TO_EIGHT_BITS[stored]
        elif stored == "RGB;16B":
            file.info["transparency"] = tuple(level >> 8 for level in clear)
    return file


def _in_srgb(image: Image.Image) -> Image.Image:
    """A telephone's or a printer's colours are dull or wrong without the profile that it gives."""
    plain = image.convert("RGBA")
    if profile := image.info.get("icc_profile"):
        from PIL.ImageCms import PyCMSError, createProfile, profileToProfile

        colours = image.convert(image.mode.removesuffix("A"))
        with suppress(PyCMSError):  # viewers, too, pass over a profile that does not fit
            matched = profileToProfile(
                colours, BytesIO(profile), createProfile("sRGB"), outputMode="RGB"
            )
            assert matched
            matched.putalpha(plain.getchannel("A"))
            return matched
    return plain
