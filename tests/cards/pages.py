"""Reading PDFs back, as a viewer would."""

from math import hypot

import numpy as np
from pypdfium2 import PdfDocument, raw
from scipy import ndimage

from cards.drawing.pdf_pictures import picture
from cards.games import PRINTED_GAMES

MM = 72 / 25.4


def page_sizes(pdf):
    """In millimetres."""
    return [tuple(round(side / MM, 1) for side in page.get_size()) for page in PdfDocument(pdf)]


def text_of(pdf):
    pages = (page.get_textpage().get_text_range() for page in PdfDocument(pdf))
    return " ".join(" ".join(pages).split())


def letters_in(pdf, box):
    """The text, without spaces, in a box given as fractions of the first page."""
    page = PdfDocument(pdf)[0]
    across, down = page.get_size()
    left, top, width, height = box
    inside = []
    for letter, x, y in letter_centres(pdf):
        if left <= x / across <= left + width and top <= 1 - y / down <= top + height:
            inside.append(letter)
    return "".join(inside)


def letter_centres(pdf):
    """Each letter of the first page, and where it is in points from the bottom left."""
    text = PdfDocument(pdf)[0].get_textpage()
    for index in range(text.count_chars()):
        if letter := text.get_text_range(index, 1).strip():
            left, bottom, right, top = text.get_charbox(index)
            yield letter, (left + right) / 2, (bottom + top) / 2


def rendered(pdf, page=0, per_mm=4):
    """A page's pixels, as rows of RGB."""
    across, down = page_sizes(pdf)[page]
    image = picture(pdf, round(across * per_mm), page, round(down * per_mm))
    return np.asarray(image.convert("RGB")).astype(int)


def patches(pixels, colour, per_mm=4):
    """The middle of each patch of a colour, as x and y in millimetres, in reading order."""
    labels, count = ndimage.label(np.abs(pixels - colour).max(axis=2) < 12)
    middles = [
        ((across.start + across.stop) / 2 / per_mm, (down.start + down.stop) / 2 / per_mm)
        for down, across in ndimage.find_objects(labels)
    ]
    return np.array(sorted(middles, key=lambda at: (round(at[1] / 10), at[0]))).reshape(count, 2)


def smallest_type(pdf):
    """In points, as it lands on the paper."""
    sizes = []
    for page in PdfDocument(pdf):
        text, matrix = page.get_textpage(), raw.FS_MATRIX()
        for index in range(text.count_chars()):
            if chr(raw.FPDFText_GetUnicode(text, index)).strip():
                raw.FPDFText_GetMatrix(text, index, matrix)
                sizes.append(raw.FPDFText_GetFontSize(text, index) * hypot(matrix.a, matrix.b))
    return min(sizes)


def monster_card(monster, portrait):
    return PRINTED_GAMES["mayhem"].screen_fronts(monster)[0].pdf(portrait)
