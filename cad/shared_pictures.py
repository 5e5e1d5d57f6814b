"""The PNGs in which monsters and adventures are shared.

The parcel is in a private chunk, which chat programs drop. A stripe of colours in the picture
itself outlasts them, so that what is left can still be told from a photograph of a drawing.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngImageFile, PngInfo

from assets.theme import GAME_COLOURS, GOLD, HEART, INK, MUTED, SEAT_COLOURS, WHITE, rgb
from rules.core.errors import DamagedError, RingsideError
from rules.core.storage.files import read_bytes
from rules.core.user_files.parcels import MAX_PARCEL_BYTES, Holds, Parcel, packed, unpacked

# These are part of the format: pictures that people have already sent must still be known.
STRIPES: dict[Holds, str] = {"monster": "ythvytvhyvthytvy", "adventure": "yhtvyvhtyhvtyvhy"}
STRIPE_COLOURS = {"y": GOLD, "t": SEAT_COLOURS[1], "h": HEART, "v": GAME_COLOURS["mayhem"]}
ADD_COMMANDS: dict[Holds, str] = {"monster": "monster add", "adventure": "dungeon add"}
_CHUNK = b"riNg"
_PNG = b"\x89PNG\r\n\x1a\n"
_MAX_FILE_BYTES = MAX_PARCEL_BYTES + 5_000_000
_MOST_PIXELS = 6_000_000  # more than a screenshot has; a photograph is passed over unread
_SEARCHED_SIDE = 640
_OTHER_COLOURS = (INK, MUTED, WHITE)


class StrippedError(RingsideError):
    """A shared picture has lost its parcel on the way."""


def shared_png(image: Image.Image, parcel: Parcel) -> bytes:
    """It holds the pixels and the parcel, and nothing else."""
    chunks, file = PngInfo(), BytesIO()
    chunks.add(_CHUNK, packed(parcel))
    bare(image.convert("RGB")).save(file, "PNG", pnginfo=chunks)
    return file.getvalue()


def bare(image: Image.Image) -> Image.Image:
    """Its pixels, without the EXIF, colour profile and comments that Pillow would carry along."""
    return Image.frombytes(image.mode, image.size, image.tobytes())


def read_parcel(path: Path) -> Parcel:
    """Raises RingsideError for any picture that holds none, and says why."""
    data = read_bytes(path, _MAX_FILE_BYTES)
    if data.startswith(_PNG):
        try:
            picture = PngImageFile(BytesIO(data))  # this decodes no pixels
            chunks = {chunk[0]: chunk[1] for chunk in picture.private_chunks}
            picture.verify()
        except (OSError, SyntaxError, ValueError, IndexError) as error:
            cause = "this picture is damaged or cut short; ask for it again"
            raise DamagedError(cause, path) from error
        if _CHUNK in chunks:
            return unpacked(chunks[_CHUNK], path)
    if holds := _stripe_in(path):
        raise StrippedError(
            f"this is only a picture of a Ringside {holds}: the {holds} itself was stripped out "
            "on the way, as chat programs do to photos. Ask for the original PNG again, sent as "
            "a file or document, by email, or in a zip",
            path,
        )
    raise RingsideError("this picture holds no shared monster or adventure", path)


def is_shared(path: Path) -> bool:
    """Whether Ringside shared this picture, even if it has been stripped or cut short since."""
    with suppress(OSError), path.open("rb") as file:
        start = file.read(4096)
        if start.startswith(_PNG) and _CHUNK in start:
            return True
    return _stripe_in(path) is not None


def refuse_shared(path: Path) -> None:
    """For a picture that is about to be taken for a drawing."""
    if is_shared(path):
        holds = read_parcel(path).holds
        cause = f"this is no drawing, but a shared {holds}; drop it on the window, or use"
        raise RingsideError(f"{cause} `ringside {ADD_COMMANDS[holds]}`", path)


def _stripe_in(path: Path) -> Holds | None:
    try:
        with Image.open(path, formats=("PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF")) as file:
            if file.width * file.height > _MOST_PIXELS:
                return None
            image = file.convert("RGB")
    except Exception:  # each decoder has errors of its own, which whoever reads it next will name
        return None
    image.thumbnail((_SEARCHED_SIDE, _SEARCHED_SIDE), Image.Resampling.BOX)
    for line in _lines(image):
        for holds, stripe in STRIPES.items():
            if stripe in line or stripe[::-1] in line:
                return holds
    return None


def _lines(image: Image.Image) -> Iterator[str]:
    """Every row and column, with a letter for each run of one colour."""
    palette = Image.new("P", (1, 1))
    colours = *STRIPE_COLOURS.values(), *_OTHER_COLOURS
    palette.putpalette([part for colour in colours for part in rgb(colour)])
    letters = "".join(STRIPE_COLOURS).ljust(256).encode()
    sorted_out = image.quantize(palette=palette, dither=Image.Dither.NONE)
    for turned in (sorted_out, sorted_out.transpose(Image.Transpose.ROTATE_90)):
        pixels = turned.tobytes().translate(letters).decode()
        for start in range(0, len(pixels), 2 * turned.width):
            # Where two colours meet, a pixel or two may be of any other.
            runs = re.findall(r"(.)\1\1+", pixels[start : start + turned.width])
            yield re.sub(r"(.)\1+", r"\1", "".join(runs))
