"""The Lab's slow work. It runs in workers, so each job imports what is heavy for itself."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cad.figures.art import Art, cached_art, make_art
from cad.figures.look import Look
from cards.deck.order import PAPERS, CardOptions, CardOrder
from game.client.lab.editing.monsters import LabMonster
from game.client.worker import report_progress
from game.games import TOOLS
from rules.core.storage.files import slug, write_file
from rules.core.storage.folders import cache_folder
from rules.core.user_files.monster_library import Deck
from rules.core.user_files.pictures import refuse_outside

PICTURES_KEPT = 150  # five to a look
VIEW_PIXELS = 640


def figure(look: Look) -> Art:
    """The pictures of a look. Most are only tried on, so they go in a small cache of their own."""
    if art := cached_art(look):
        return art
    art, folder = make_art(look, "lab"), cache_folder() / "lab"
    with suppress(OSError):
        for path in art.files:
            path.touch()
        for old in sorted(folder.glob("*.png"), key=lambda p: -p.stat().st_mtime)[PICTURES_KEPT:]:
            old.unlink()
    return art


@dataclass(frozen=True)
class ExportResult:
    height: float  # of the miniature, in millimetres
    label: str  # what its base says, if that is less than its name
    slotted: bool  # whether the figure prints apart from its base
    views: dict[str, bytes]  # PNGs of the plastic, by caption
    notice: str = ""  # that a model needs supports, or has holes
    only_base: bool = False


class ExportNames(NamedTuple):
    cards: list[str]  # one for each paper
    standees: list[str]
    plastic: list[str]  # the miniature, then the base of a slotted one


def export_names(monster: LabMonster) -> ExportNames:
    stem = slug(monster.name)
    cards, standees = ([f"{stem}-{w}-{paper}.pdf" for paper in PAPERS] for w in ("card", "standee"))
    return ExportNames(cards, standees, [f"{stem}-miniature.stl", f"{stem}-base.stl"])


def export(game: str, monster: LabMonster, folder: Path) -> ExportResult:
    """Nothing is written until all is made, so a fault or a cancel leaves the folder as it was."""
    report_progress("Drawing the card and the standee", 0, 4)
    from cad.preview import preview
    from cards.deck.making import cards_pdf

    refuse_outside([monster.picture])
    deck, names, files = Deck.of([monster]), export_names(monster), {}
    for paper, card, standee in zip(PAPERS, names.cards, names.standees, strict=True):
        files[card] = cards_pdf(CardOrder(game, deck, CardOptions(paper, rules=False)))
        files[standee] = TOOLS[game].standee(monster, paper)
    report_progress("Warming up the workshop", 1, 4)
    part, label = TOOLS[game].miniature(monster)
    report_progress("Sculpting and checking the miniature", 2, 4)
    solids = []
    with TemporaryDirectory() as scratch:
        plastic = names.plastic if part.sculpted else names.plastic[1:]
        for name, piece in zip(plastic, part.printed(), strict=False):
            solids.append(piece.write(Path(scratch))[0])
            files[name] = Path(scratch, piece.file).read_bytes()
    report_progress("Taking its picture", 3, 4)
    whole = part.build() if part.pieces else solids[0]
    views = {
        caption: preview([(whole, part.colour)], VIEW_PIXELS, yaw, pitch=14)
        for caption, yaw in (("As it will print", 20), ("From behind", 160))
    }
    if part.pieces:
        toy, base = solids
        beside = base.translate((toy.bounding_box()[3] - base.bounding_box()[0] + 4, 0, 0))
        scene = [(toy, part.colour), (beside, part.colour)]
        views["On the printer"] = preview(scene, VIEW_PIXELS, yaw=10, pitch=50)
    for name, data in files.items():
        write_file(folder / name, data)
    _, _, bottom, _, _, top = whole.bounding_box()
    return ExportResult(
        top - bottom, label, bool(part.pieces), views, part.notice, not part.sculpted
    )
