"""Makes the PDF or the PNGs of an order. It uses PDFium, so keep it to one thread."""

from dataclasses import dataclass
from pathlib import Path

from cad.output import staged
from cards.deck.images import CardRenderer, Files, shop_files, simulator_files
from cards.deck.layout import CardCopies, DeckLayout, each_copy, lay_out_deck
from cards.deck.offsets import EDGES, saved_offset
from cards.deck.order import BLEEDS, CardOptions, CardOrder
from cards.deck.page_layout import PageLayout, pages_pdf
from cards.drawing.pdf_pictures import picture, png
from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported


@dataclass(frozen=True)
class Preview:
    pictures: list[bytes]  # PNGs: the first page or card, then its back if that is another
    cards: int
    pages: int  # of a PDF, counting both sides; or how many PNGs there will be


def cards_pdf(order: CardOrder, report: Report = unreported) -> bytes:
    deck = lay_out_deck(order, report)
    return _pdf(deck, _page_layout(deck, order.options), report)


def write_cards(
    order: CardOrder,
    out: Path,
    force: bool = False,
    report: Report = unreported,
    notices: list[str] | None = None,
) -> list[Path]:
    """Writes every file or none. `out` is the PDF, or the folder for PNGs."""
    is_pdf = out.suffix.casefold() == ".pdf"
    if order.options.target == "pdf" and not is_pdf:
        raise RingsideError("the name of the file to write must end in .pdf", out)
    if order.options.target != "pdf" and out.suffix.casefold() in (".pdf", ".png"):
        raise RingsideError("this makes several PNGs; name a folder for them", out)
    deck = lay_out_deck(order, report)
    if notices is not None:
        notices += deck.notices
    if is_pdf:
        layout = _page_layout(deck, order.options)
        with staged(out.parent, [out.name], force) as scratch:
            (scratch / out.name).write_bytes(_pdf(deck, layout, report))
        return [out]
    names = list(_images(deck, deck.cards(unreported, paint=False), order.options))
    with staged(out, names, force) as scratch:
        files = _images(deck, deck.cards(report), order.options)
        for done, (name, make) in enumerate(files.items()):
            report("Drawing the pictures", done, len(files))
            (scratch / name).write_bytes(make())
    return [out / name for name in names]


def preview(order: CardOrder, width: int = 600) -> Preview:
    """Pictures of the first page or card. A portrait that is not cached shows as a placeholder."""
    deck, options = lay_out_deck(order, unreported), order.options
    if options.target != "pdf":
        counted, bleed = deck.cards(unreported, paint=False), BLEEDS.get(options.target, 0)
        renderer = CardRenderer(deck.blank, options.saving_ink)
        across, down = renderer.pixels(bleed)
        size = width, round(width * down / across)
        rendered = [png(renderer.render(card, size, bleed)) for card in (counted[0][0], deck.back)]
        return Preview(rendered, deck.count, len(_images(deck, counted, options)))
    layout = _page_layout(deck, options)
    first = len(layout.slots)
    cards = each_copy(deck.cards(unreported, paint=False, first=first))[:first]
    pdf = pages_pdf(cards, deck.back, layout, deck.title, total=deck.count)
    sides = [png(picture(pdf, width, side)) for side in range(1 + layout.duplex)]
    return Preview(sides, deck.count, layout.pages(deck.count))


def _page_layout(deck: DeckLayout, options: CardOptions) -> PageLayout:
    offset = (options.offset or saved_offset(options.backs)) if options.backs in EDGES else (0, 0)
    return PageLayout(options.paper, deck.blank, options.backs, offset, options.saving_ink)


def _pdf(deck: DeckLayout, layout: PageLayout, report: Report) -> bytes:
    cards = each_copy(deck.cards(report))
    return pages_pdf(cards, deck.back, layout, f"{deck.title} cards", report)


def _images(deck: DeckLayout, counted: CardCopies, options: CardOptions) -> Files:
    renderer = CardRenderer(deck.blank, options.saving_ink)
    if options.target in BLEEDS:
        return shop_files(counted, deck.back, renderer, options.target)
    return simulator_files(counted, deck.back, renderer)
