"""What the print shop can make. Jobs run in a worker, so each imports what is heavy for itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

from cards import kits
from cards.deck import order as cards
from cards.kits.fit_test import fit_test_kit
from cards.kits.kit import Document, Group
from cards.kits.parts_list import duration, weight
from game.client.worker import tell
from rules.core.files import slug, write_file
from rules.dungeon.words import counted

WIDTH = 760  # of a page's picture, in pixels
PAGES_SHOWN = 8


@dataclass(frozen=True)
class Proof:
    """`offers` are what the job turned out to have: its groups of parts, or its documents."""

    words: str
    pictures: Sequence[bytes] = ()  # PNGs
    offers: Sequence[str] = ()
    lines: Sequence[tuple[str, str]] = ()  # shown until there is a picture
    more: bool = False  # `portray` has a picture to add


class Job(ABC):
    name: str  # of its folder

    @abstractmethod
    def prove(self) -> Proof: ...

    def portray(self) -> bytes | None:
        return None

    @abstractmethod
    def make(self, folder: Path) -> str:
        """Says what was made. The folder appears only when all is ready."""


@dataclass(frozen=True)
class Plastic(Job):
    """With no game in its order, it is the fit test."""

    name: str
    order: kits.Order

    def _kit(self) -> kits.Kit:
        return kits.plan(self.order) if self.order.game else fit_test_kit(self.order.printer)

    def prove(self) -> Proof:
        whole = replace(self, order=replace(self.order, without=frozenset()))._kit()
        listing = kits.quote(self._kit())
        costs = [(group, listing.of_group(group)) for group in listing.kit.groups]
        lines = [
            (group.capitalize(), f"{duration(cost.minutes)}, {weight(cost.grams)}")
            for group, cost in costs
            if cost.minutes
        ]
        return Proof(_cost(listing), (), whole.groups, lines, more=True)

    def portray(self) -> bytes | None:
        return kits.picture(self._kit(), tell)

    def make(self, folder: Path) -> str:
        listing = kits.build(self._kit(), folder, report=tell)
        made = f"{counted(len(listing.files), 'file')}; start with parts.txt. {_cost(listing)}"
        return " ".join([made, *listing.notices])


@dataclass(frozen=True)
class Cards(Job):
    name: str
    order: cards.Order

    def prove(self) -> Proof:
        from cards.deck.making import preview

        seen = preview(self.order, WIDTH)
        unit = "page" if self.order.options.target == "pdf" else "picture"
        return Proof(f"{counted(seen.cards, 'card')}, {counted(seen.pages, unit)}.", seen.pictures)

    def make(self, folder: Path) -> str:
        from cards.deck.making import write_cards

        if self.order.options.target != "pdf":
            return f"{counted(len(write_cards(self.order, folder, report=tell)), 'picture')}."
        [path] = write_cards(self.order, folder / f"{slug(self.name)}.pdf", report=tell)
        return f"Print {path.name} at 100%."


@dataclass(frozen=True)
class Pages(Job):
    """One PDF."""

    name: str
    draw: Callable[[], bytes]

    def prove(self) -> Proof:
        from pypdfium2 import PdfDocument

        from cards.picture import picture

        pdf, pictures = self.draw(), []
        count = len(PdfDocument(pdf))
        for page in range(min(count, PAGES_SHOWN)):
            picture(pdf, WIDTH, page).save(png := BytesIO(), "PNG", compress_level=1)
            pictures.append(png.getvalue())
        return Proof(f"{counted(count, 'page')}.", pictures)

    def make(self, folder: Path) -> str:
        tell("Drawing the pages", 0, 1)
        write_file(path := folder / f"{slug(self.name)}.pdf", self.draw())
        return f"Print {path.name} at 100%."


@dataclass(frozen=True)
class KitPages(Job):
    """One of a kit's documents, by its title; or else the first."""

    name: str
    order: kits.Order
    title: str

    def _documents(self) -> tuple[Document, list[Document]]:
        kit = kits.plan(replace(self.order, without=frozenset({Group.TILES})))
        documents = [each for each in kit.documents if not each.file.startswith("cards")]
        return next((d for d in documents if d.title == self.title), documents[0]), documents

    def prove(self) -> Proof:
        chosen, documents = self._documents()
        return replace(Pages("", chosen.draw).prove(), offers=[each.title for each in documents])

    def make(self, folder: Path) -> str:
        chosen, _ = self._documents()
        return Pages(Path(chosen.file).stem, chosen.draw).make(folder)


def calibration(paper: str, edge: str) -> bytes:
    from cards.deck.calibration import calibration_pdf

    return calibration_pdf(paper, edge)


def hero_sheets(
    game: str, names: Sequence[str], party: str | None, style: str, paper: str
) -> bytes:
    from cards.forms.making import character_sheets

    return character_sheets(game, names, party, style, paper)


def _cost(listing: kits.Listing) -> str:
    needed, optional = listing.needed, listing.optional
    if not listing.lines:
        return "No plastic."
    extras = f" Extras add {duration(optional.minutes)}." * bool(optional.minutes)
    return f"About {duration(needed.minutes)} and {weight(needed.grams)} of plastic.{extras}"
