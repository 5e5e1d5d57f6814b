"""Pages as pictures. PDFium is not thread-safe: call this from one thread only."""

from contextlib import closing

from PIL import Image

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
