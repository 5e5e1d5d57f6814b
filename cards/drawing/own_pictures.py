"""Opening the pictures that users bring: drawings, scans and photographs."""

import warnings
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from rules.core.errors import RingsideError, located
from rules.core.storage.files import read_bytes
from rules.core.user_files.pictures import MAX_PICTURE_BYTES

MAX_PIXELS = 52_000_000  # a telephone's "50 megapixels" is a little over
PORTRAIT_SIDE = 900  # over 300 to the inch on the largest card
FAINT = 8  # of 255: a pixel no more opaque than this counts as empty
_TOO_LARGE = f"a picture has at most {MAX_PIXELS // 10**6} million pixels; save a smaller copy"


def read_picture(path: Path, side: int = PORTRAIT_SIDE) -> Image.Image:
    """Reads a picture as RGBA, the right way up, and at most `side` pixels each way."""
    if path.exists() and not path.is_file():
        raise RingsideError("this is a folder or a device, not a picture", path)
    data = BytesIO(read_bytes(path, MAX_PICTURE_BYTES))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about size, which is checked here, and odd EXIF
            image = _decoded(Image.open(data, formats=("PNG", "JPEG", "WEBP")), side, path)
    except Image.DecompressionBombError as error:
        raise RingsideError(_TOO_LARGE, path) from error
    except UnidentifiedImageError as error:
        raise RingsideError("this is not a PNG, JPEG or WebP picture", path) from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise RingsideError("this picture is damaged or cut short", path) from error
    if not any(image.getchannel("A").histogram()[FAINT + 1 :]):
        raise RingsideError("this picture is wholly transparent", path)
    return image


def check_picture(picture: str) -> None:
    """Refuses a monster's picture that cannot be read. It may have none."""
    if picture:
        with located("picture"):
            read_picture(Path(picture))


def _decoded(image: Image.Image, side: int, path: Path) -> Image.Image:
    if image.width * image.height > MAX_PIXELS:
        raise RingsideError(_TOO_LARGE, path)
    image.draft(None, (side, side))
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would turn white
        image = image.point(lambda level: level / 257).convert("L")
    if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    ImageOps.exif_transpose(image, in_place=True)
    return image if image.mode == "RGBA" else image.convert("RGBA")
