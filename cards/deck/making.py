"""Makes the PDF or the PNGs of an order. It uses PDFium, so keep it to one thread."""

from dataclasses import dataclass
from pathlib import Path

from cad.output import staged
from cards.deck.images import BLEEDS, Camera, Files, shop_files, simulator_files
from cards.deck.layout import DeckLayout, Run, lay_out_deck
from cards.deck.offsets import EDGES, saved_offset
from cards.deck.order import Options, Order
from cards.deck.page_layout import PageLayout, impose
from cards.drawing.pdf_pictures import picture, png
from cards.faces.card import Card
from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported


@dataclass(frozen=True)
class Preview:
    pictures: list[bytes]  # PNGs: the first page or card, then its back if that is another
    cards: int
    pages: int  # of a PDF, counting both sides; or how many PNGs there will be


def cards_pdf(order: Order, report: Report = unreported) -> bytes:
    proofs = lay_out_deck(order, report)
    return _pdf(proofs, _sheet(proofs, order.options), report)


def write_cards(
    order: Order, out: Path, force: bool = False, report: Report = unreported
) -> list[Path]:
    """Writes every file or none. `out` is the PDF, or the folder for PNGs."""
    is_pdf = out.suffix.casefold() == ".pdf"
    if order.options.target == "pdf" and not is_pdf:
        raise RingsideError("the name of the file to write must end in .pdf", out)
    if order.options.target != "pdf" and out.suffix.casefold() in (".pdf", ".png"):
        raise RingsideError("this makes several PNGs; name a folder for them", out)
    proofs = lay_out_deck(order, report)
    if is_pdf:
        sheet = _sheet(proofs, order.options)
        with staged(out.parent, [out.name], force) as scratch:
            (scratch / out.name).write_bytes(_pdf(proofs, sheet, report))
        return [out]
    names = list(_images(proofs, proofs.run(unreported, paint=False), order.options))
    with staged(out, names, force) as scratch:
        files = _images(proofs, proofs.run(report), order.options)
        for done, (name, make) in enumerate(files.items()):
            report("Drawing the pictures", done, len(files))
            (scratch / name).write_bytes(make())
    return [out / name for name in names]


def preview(order: Order, width: int = 600) -> Preview:
    """Pictures of the first page or card. A portrait that is not cached shows as a placeholder."""
    proofs, options = lay_out_deck(order, unreported), order.options
    if options.target != "pdf":
        run, bleed = proofs.run(unreported, paint=False), BLEEDS.get(options.target, 0)
        camera = Camera(proofs.blank, options.saving_ink)
        across, down = camera.pixels(bleed)
        size = width, round(width * down / across)
        shots = [png(camera.shot(card, size, bleed)) for card in (run[0][0], proofs.back)]
        return Preview(shots, proofs.count, len(_images(proofs, run, options)))
    sheet = _sheet(proofs, options)
    first = len(sheet.slots.fronts)
    cards = _every(proofs.run(unreported, paint=False, first=first))[:first]
    pdf = impose(cards, proofs.back, sheet, proofs.title, total=proofs.count)
    sides = [png(picture(pdf, width, side)) for side in range(1 + sheet.duplex)]
    return Preview(sides, proofs.count, sheet.pages(proofs.count))


def _sheet(proofs: DeckLayout, options: Options) -> PageLayout:
    offset = (options.offset or saved_offset(options.backs)) if options.backs in EDGES else (0, 0)
    return PageLayout(options.paper, proofs.blank, options.backs, offset, options.saving_ink)


def _pdf(proofs: DeckLayout, sheet: PageLayout, report: Report) -> bytes:
    return impose(_every(proofs.run(report)), proofs.back, sheet, f"{proofs.title} cards", report)


def _every(run: Run) -> list[Card]:
    return [card for card, copies in run for _ in range(copies)]


def _images(proofs: DeckLayout, run: Run, options: Options) -> Files:
    camera = Camera(proofs.blank, options.saving_ink)
    if options.target in BLEEDS:
        return shop_files(run, proofs.back, camera, options.target)
    return simulator_files(run, proofs.back, camera)
