"""Pages as pictures. PDFium is not thread-safe: call this from one thread only."""

from contextlib import closing
from io import BytesIO
from math import degrees
from statistics import mode

from PIL import Image

DPI = 300
# Small type comes out more even when it is drawn large and reduced.
_SUPERSAMPLE_BELOW = 600


def picture(pdf: bytes, width: int, page: int = 0, height: int | None = None) -> Image.Image:
    """A page in RGBA, `width` pixels wide. Its `height` follows, unless it is given."""
    from pypdfium2 import PdfDocument  # slow to load, and most PDFs are never shown

    with closing(PdfDocument(pdf)) as document:
        across, down = document[page].get_size()
        scale = width / across * (2 if width < _SUPERSAMPLE_BELOW else 1)
        image: Image.Image = document[page].render(scale=scale).to_pil().convert("RGBA")
    size = width, height or max(1, round(width * down / across))
    if width < _SUPERSAMPLE_BELOW or not 0 <= image.height - size[1] <= 1:
        return image.resize(size, Image.Resampling.LANCZOS)
    return image.crop((0, 0, *size))  # PDFium rounds up, and to resize by a pixel would blur


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
    return file.getvalue()


def upright_pictures(pdf: bytes, width: int, most: int) -> tuple[int, list[bytes]]:
    """How many pages there are, and PNGs of the first few. A page on its side is turned to read."""
    from pypdfium2 import PdfDocument, raw

    pictures = []
    with closing(PdfDocument(pdf)) as document:
        for page in range(min(most, len(document))):
            text = document[page].get_textpage()
            angles = [raw.FPDFText_GetCharAngle(text, n) for n in range(text.count_chars())]
            turn = mode(round(degrees(angle) / 90) % 4 for angle in angles or [0])
            image = picture(pdf, width, page)
            pictures.append(png(image.rotate(90 * turn, expand=True) if turn % 2 else image))
        return len(document), pictures
