from pypdfium2 import PdfDocument

from rules.dungeon.model.adventure import Adventure, Goal


def dungeon(text, rooms=None, game="heroes", **words):
    rows = tuple(line.strip() for line in text.strip().splitlines())
    return Adventure(game, words.pop("name", "Test"), rows, rooms or {}, Goal("clear"), **words)


def hall(width, height, **rest):
    rows = ["#" * (width + 2), *["#" + "." * width + "#"] * height, "#" * (width + 2)]
    rows[1] = "#1.<" + rows[1][4:]
    return dungeon("\n".join(rows), **rest)


def page_texts(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in PdfDocument(pdf)]
