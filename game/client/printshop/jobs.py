"""What the print shop can make. Jobs run in a worker, so each imports what is heavy for itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cards.deck.order import CardOrder
from game import kits
from game.client.worker import report_progress
from game.games import plan
from game.kits.fit_test import fit_test_kit
from game.kits.kit import Document, Group
from game.kits.papers import emoji_notices
from game.kits.parts_list import duration, weight
from rules.core.phrases import counted
from rules.core.storage.files import slug, write_file
from rules.core.text import capital, sentence
from rules.core.user_files.pictures import refuse_outside
from rules.dungeon.kind_files.library import all_kinds
from rules.dungeon.model.adventure import Adventure
from rules.games import DUNGEON_GAMES

WIDTH = 760  # of a page's picture, in pixels
PAGES_SHOWN = 8


@dataclass(frozen=True)
class JobPreview:
    """What a job would make. `offers` labels its groups of parts, or its documents, by id."""

    words: str
    pictures: Sequence[bytes] = ()  # PNGs
    offers: Mapping[str, str] = field(default_factory=dict)
    costs: Mapping[str, str] = field(default_factory=dict)  # of each group of parts
    slow_picture: Callable[[], bytes | None] | None = None  # a job for a PNG that cannot be hurried


class Job(ABC):
    name: str  # of its folder

    @abstractmethod
    def preview(self) -> JobPreview: ...

    @abstractmethod
    def make(self, folder: Path) -> str:
        """Writes the files and returns a summary. The folder appears only when all is ready."""


@dataclass(frozen=True)
class Plastic(Job):
    """With no game in its order, it is the fit test."""

    name: str
    order: kits.Order

    def _kit(self) -> kits.Kit:
        return _planned(self.order) if self.order.game else fit_test_kit(self.order.printer)

    def preview(self) -> JobPreview:
        whole = replace(self, order=replace(self.order, without=frozenset()))._kit()
        listing = kits.quote(self._kit())
        plastic = {str(g): g.capitalize() for g in whole.groups if g is not Group.PAPER}
        costs = [(group, listing.of_group(group)) for group in listing.kit.groups]
        words = {
            str(group): f"{duration(c.minutes)}, {weight(c.grams)}"
            for group, c in costs
            if c.minutes
        }
        return JobPreview(_cost(listing), (), plastic, words, self.picture)

    def picture(self) -> bytes | None:
        return kits.picture(self._kit(), report_progress)

    def make(self, folder: Path) -> str:
        listing = kits.build(self._kit(), folder, report=report_progress)
        made = f"{counted(len(listing.files), 'file')}; start with parts.txt. {_cost(listing)}"
        return " ".join([made, *_stopped(listing.notices)])


@dataclass(frozen=True)
class Cards(Job):
    """With an adventure, it makes the cards of the heroes and of all that is met in it."""

    name: str
    order: CardOrder
    adventure: Adventure | None = None

    def _order(self) -> CardOrder:
        from game.kits.inventory import inventory

        order = self.order
        if self.adventure:
            order = replace(order, deck=inventory(order.game, self.adventure).cards)
        refuse_outside(each.picture for each in (order.deck.monsters if order.deck else ()))
        if order.heroes:
            kinds, _ = all_kinds(DUNGEON_GAMES[order.game])
            refuse_outside(kinds[hero.kind].picture for hero in order.heroes if hero.kind in kinds)
        return order

    def preview(self) -> JobPreview:
        from cards.deck.making import preview

        seen = preview(self._order(), WIDTH)
        unit = "page" if self.order.options.target == "pdf" else "picture"
        return JobPreview(
            f"{counted(seen.cards, 'card')}, {counted(seen.pages, unit)}.", seen.pictures
        )

    def make(self, folder: Path) -> str:
        from cards.deck.making import write_cards

        notices: list[str] = []
        is_pdf = self.order.options.target == "pdf"
        out = folder / f"{slug(self.name)}.pdf" if is_pdf else folder
        paths = write_cards(self._order(), out, report=report_progress, notices=notices)
        made = f"Print {out.name} at 100%." if is_pdf else f"{counted(len(paths), 'picture')}."
        return " ".join([made, *_stopped(notices)])


@dataclass(frozen=True)
class Pages(Job):
    """One PDF."""

    name: str
    draw: Callable[[], bytes]

    def preview(self) -> JobPreview:
        from cards.drawing.pdf_pictures import upright_pictures

        count, pictures = upright_pictures(self.draw(), WIDTH, PAGES_SHOWN)
        return JobPreview(f"{counted(count, 'page')}.", pictures)

    def make(self, folder: Path) -> str:
        report_progress("Drawing the pages", 0, 1)
        write_file(path := folder / f"{slug(self.name)}.pdf", self.draw())
        return f"Print {path.name} at 100%."


@dataclass(frozen=True)
class KitPages(Job):
    """One of a kit's documents, by its id; or, with no id, all of them."""

    name: str
    order: kits.Order
    document: str

    def _kit(self) -> kits.Kit:
        return _planned(replace(self.order, without=frozenset(Group) - {Group.PAPER}))

    def _documents(self, kit: kits.Kit) -> dict[str, Document]:
        """By id, which is the file's name without the paper size."""
        ending = f"-{self.order.papers[0]}.pdf"
        return {each.file.removesuffix(ending): each for each in kit.documents}

    def preview(self) -> JobPreview:
        documents = self._documents(kit := self._kit())
        offers = {id: capital(d.title) for id, d in documents.items() if not id.startswith("cards")}
        if chosen := documents.get(self.document):
            return replace(Pages("", chosen.draw).preview(), offers=offers)
        # The sample is one with no portraits, which are slow to paint, if there is such a one.
        shown = next(documents[id] for id in ("referee", "rules", *offers) if id in documents)
        sample = Pages("", shown.draw).preview()
        words = f"{counted(len(kit.documents), 'PDF')}: all the paper that it takes to play."
        return JobPreview(words, sample.pictures, offers)

    def make(self, folder: Path) -> str:
        if chosen := self._documents(kit := self._kit()).get(self.document):
            made = Pages(Path(chosen.file).stem, chosen.draw).make(folder)
            return " ".join([made, *map(sentence, emoji_notices(self.order))])
        notices = kits.build(kit, folder, report=report_progress).notices
        made = f"{counted(len(kit.documents), 'PDF')}. Print them at 100%."
        return " ".join([made, *_stopped(notices)])


def hero_sheets(
    game: str, names: Sequence[str], party: str | None, style: str, paper: str
) -> bytes:
    """Takes the game's name, because its record cannot be pickled for the worker."""
    from cards.games import PRINTED_GAMES

    return PRINTED_GAMES[game].hero_sheets(names, party, style, paper)


def _stopped(notices: Sequence[str]) -> list[str]:
    """With full stops, but no capitals, since a notice may begin with a file's name."""
    return [f"{notice.rstrip('.')}." for notice in notices]


def _planned(order: kits.Order) -> kits.Kit:
    kit = plan(order)
    refuse_outside(str(picture) for document in kit.documents for picture in document.reads)
    return kit


def _cost(listing: kits.Listing) -> str:
    needed, optional = listing.in_all(), listing.in_all(optional=True)
    if not listing.lines:
        return "No plastic."
    extras = f" Extras add {duration(optional.minutes)}." * bool(optional.minutes)
    resin = " The figures are for resin." * any(line.part.resin for line in listing.lines)
    changes = ", with the colour changes on one nozzle" * bool(listing.changes())
    plastic = f"About {duration(needed.minutes)} and {weight(needed.grams)} of plastic{changes}."
    return f"{plastic * bool(needed.minutes or not resin)}{resin}{extras}".strip()
