"""Cards as PNGs: one each with bleed, for a print shop; or in sheets, for Tabletop Simulator."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, sqrt

from PIL import Image

from cards.deck.layout import CardCopies, each_copy
from cards.deck.order import BLEEDS
from cards.drawing.pdf_pictures import DPI, picture, png
from cards.faces.card import Blank, Card
from rules.core.storage.files import slug

SHEET_COLUMNS, SHEET_ROWS, SHEET_SIDE = 10, 7, 4096
BACK = "back.png"

Files = dict[str, Callable[[], bytes]]  # by name; each is made when it is called


@dataclass(frozen=True)
class CardRenderer:
    blank: Blank
    saving_ink: bool

    def pixels(self, bleed: float = 0) -> tuple[int, int]:
        width, height = (round(side * DPI / 72 + 2 * bleed) for side in self.blank.size)
        return width, height

    def render(self, card: Card, size: tuple[int, int], bleed: float = 0) -> Image.Image:
        pdf = card.pdf(self.blank, bleed * 72 / DPI, self.saving_ink)
        return picture(pdf, size[0], height=size[1]).convert("RGB")

    def png(self, card: Card, bleed: float = 0) -> bytes:
        return png(self.render(card, self.pixels(bleed), bleed))


def shop_files(counted: CardCopies, back: Card, renderer: CardRenderer, shop: str) -> Files:
    """A PNG of each card for a print shop. Its file name says how many to order."""
    files: Files = {}
    for number, (card, copies) in enumerate(counted, 1):
        place = str(number).zfill(max(3, len(str(len(counted)))))
        name = f"{place}-{slug(card.title)}" + f"-x{copies}" * (copies > 1)
        files[f"{name}.png"] = partial(renderer.png, card, BLEEDS[shop])
    return files | {BACK: partial(renderer.png, back, BLEEDS[shop])}


def simulator_files(counted: CardCopies, back: Card, renderer: CardRenderer) -> Files:
    """Grids of cards for Tabletop Simulator. A file's name has the numbers that it asks for."""
    cards = each_copy(counted)
    most, files = SHEET_COLUMNS * SHEET_ROWS - 1, Files()
    for number, start in enumerate(range(0, len(cards), most), 1):
        some = cards[start : start + most]
        columns = min(SHEET_COLUMNS, ceil(sqrt((len(some) + 1) * SHEET_COLUMNS / SHEET_ROWS)))
        rows = max(2, ceil((len(some) + 1) / columns))
        name = f"sheet-{number}-width{columns}-height{rows}-number{len(some)}.png"
        files[name] = partial(_sheet, some, back, renderer, columns, rows)
    return files | {BACK: partial(renderer.png, back)}


def _sheet(
    cards: Sequence[Card], back: Card, renderer: CardRenderer, columns: int, rows: int
) -> bytes:
    """One grid. Its last cell is the back, which other players see of a card in a hand."""
    width, height = renderer.pixels()
    scale = min(1, SHEET_SIDE / (columns * width), SHEET_SIDE / (rows * height))
    width, height = int(scale * width), int(scale * height)
    sheet = Image.new("RGB", (columns * width, rows * height), renderer.blank.border)
    rendered = {
        card: renderer.render(card, (width, height)) for card in dict.fromkeys([*cards, back])
    }
    for place, card in [*enumerate(cards), (columns * rows - 1, back)]:
        sheet.paste(rendered[card], (place % columns * width, place // columns * height))
    return png(sheet)
