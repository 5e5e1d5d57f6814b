"""Putting a picture into a PDF as a JPEG with a lossless mask.

reportlab offers either a JPEG or a mask. Its lossless way takes most of a card's time, and makes
a file four times as large.
"""

import zlib
from hashlib import sha1
from io import BytesIO
from typing import Any

from PIL.Image import Image
from reportlab.pdfbase.pdfdoc import PDFImageXObject
from reportlab.pdfgen.canvas import Canvas

_QUALITY = 92


def embed(canvas: Canvas, image: Image) -> str:
    """Stores a picture once, one unit square, and returns the name to draw it by."""
    image = image if image.mode == "RGBA" else image.convert("RGBA")
    digest = sha1(image.tobytes(), usedforsecurity=False).hexdigest()
    name = f"p{image.width}x{digest[:16]}"
    document = canvas._doc  # type: ignore[attr-defined]
    if not canvas.hasForm(name):
        jpeg = BytesIO()
        image.convert("RGB").save(jpeg, "JPEG", quality=_QUALITY, subsampling=0)
        colours = _stream(image, jpeg.getvalue(), "DCTDecode", "DeviceRGB")
        alpha = image.getchannel("A")
        if alpha.getextrema() != (255, 255):
            mask = _stream(image, zlib.compress(alpha.tobytes(), 1), "FlateDecode", "DeviceGray")
            colours.smask = document.Reference(mask, f"{name}mask")
        document.Reference(colours, document.getXObjectName(name))
    return name


def _stream(image: Image, data: bytes, encoding: str, colour_space: str) -> Any:
    stream: Any = PDFImageXObject("")
    stream.width, stream.height = image.size
    stream.bitsPerComponent, stream.colorSpace = 8, colour_space
    stream.streamContent, stream._filters = data, (encoding,)
    return stream
