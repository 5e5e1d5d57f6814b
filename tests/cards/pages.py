"""Reading PDFs back, as a viewer would."""

from pypdfium2 import PdfDocument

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
