"""Putting a picture into a PDF: a drawing exactly, and any other as a JPEG with a lossless mask.

reportlab offers either a JPEG or a mask. Its lossless way takes most of a card's time, and makes
a file four times as large.
"""

import zlib
from hashlib import sha1
from io import BytesIO
from typing import Any

from PIL.Image import Image, Resampling
from reportlab.pdfbase.pdfdoc import PDFImageXObject
from reportlab.pdfgen.canvas import Canvas

from cad.own_pictures import SHARP

_QUALITY = 92
_FEW_COLOURS = 256
_CRISP = 600  # pixels to the inch


def embed(canvas: Canvas, image: Image, ppi: float) -> str:
    """Stores a picture once, one unit square, and returns the name to draw it by."""
    image = image if image.mode == "RGBA" else image.convert("RGBA")
    coarse, drawn = ppi < SHARP, bool(image.getcolors(_FEW_COLOURS))
    if coarse and drawn:  # pixel art, whose squares a viewer would blur
        times = round(_CRISP / ppi)
        image = image.resize((image.width * times, image.height * times), Resampling.NEAREST)
    digest = sha1(image.tobytes(), usedforsecurity=False).hexdigest()
    name = f"p{image.width}x{digest[:16]}"
    document = canvas._doc  # type: ignore[attr-defined]
    if not canvas.hasForm(name):
        rgb = image.convert("RGB")
        if coarse or drawn:  # JPEG's blotches would show
            colours = _stream(image, zlib.compress(rgb.tobytes()), "FlateDecode", "DeviceRGB")
        else:
            rgb.save(jpeg := BytesIO(), "JPEG", quality=_QUALITY, subsampling=0)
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
