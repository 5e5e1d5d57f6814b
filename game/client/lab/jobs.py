"""The Lab's slow work. It runs in workers, so each job imports what is heavy for itself."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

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
    size: tuple[float, float, float]  # of the miniature, in millimetres
    label: str  # what its base says, if that is less than its name


def export_names(monster: LabMonster) -> list[str]:
    """The card for each paper, then the miniature."""
    stem = slug(monster.name)
    return [*(f"{stem}-card-{paper}.pdf" for paper in PAPERS), f"{stem}-miniature.stl"]


def export(game: str, monster: LabMonster, folder: Path) -> ExportResult:
    """Nothing is written until all is made, so a fault or a cancel leaves the folder as it was."""
    report_progress("Drawing the card", 0, 3)
    from cards.deck.making import cards_pdf

    refuse_outside([monster.picture])
    deck = Deck.of([monster])
    files = [cards_pdf(CardOrder(game, deck, CardOptions(paper, rules=False))) for paper in PAPERS]
    report_progress("Warming up the workshop", 1, 3)
    part, label = TOOLS[game].miniature(monster)
    report_progress("Sculpting and checking the miniature", 2, 3)
    with TemporaryDirectory() as scratch:
        _, measures = part.write(Path(scratch))
        files.append(Path(scratch, part.file).read_bytes())
    for name, data in zip(export_names(monster), files, strict=True):
        write_file(folder / name, data)
    return ExportResult(measures.size, label)
