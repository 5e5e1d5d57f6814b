"""The Lab's slow work. It runs in workers, so each job imports what is heavy for itself."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import numpy as np

from cad.figures.art import SPRITE_ANCHOR, Art, art_in, cached_art, render_art
from cad.figures.look import Look, choices
from game.client.card_job import CardPixels, card_pixels
from game.client.worker import report
from rules.core.errors import RingsideError
from rules.core.files import slug, write_file
from rules.core.places import cache_folder
from rules.mayhem.deck import Deck
from rules.mayhem.lab.balance import Verdict, balance
from rules.mayhem.monster import Monster

if TYPE_CHECKING:
    from cad.figures.shapes import Array

SEARCHES = 2
PICTURES_KEPT = 150  # five to a look
PAPERS = ("a4", "letter")
FACE_SPAN = 25.0  # how much of a figure a close-up shows, in its own units


def _tell(doing: str, done: int, total: int) -> None:
    report((doing, done, total))


def card(monster: Monster, portrait: Path | None, width: int) -> CardPixels:
    try:
        return card_pixels(monster, portrait if portrait and portrait.exists() else None, width)
    except RingsideError as error:
        raise RingsideError(error.cause, *error.where[1:]) from error  # less the monster's name


def figure(look: Look) -> Art:
    """Most looks are only tried on, so they have a folder of their own that is kept small."""
    if art := cached_art(look):
        return art
    folder = cache_folder() / "lab"
    art = art_in(folder, look)
    if not all(path.exists() for path in art.files):
        render_art(look, folder)
    with suppress(OSError):
        for path in art.files:
            path.touch()
        for old in sorted(folder.glob("*.png"), key=lambda p: -p.stat().st_mtime)[PICTURES_KEPT:]:
            old.unlink()
    return art


def thumbnail(look: Look, pixels: int, yaw: float, close_up: bool) -> bytes:
    """A square of RGBA: the whole figure, or its face."""
    from cad.figures.camera import View, view_turn
    from cad.figures.pictures import model_of, portrait

    model, eyes = model_of(look), _eyes(look) if close_up else None
    if eyes is None:
        return portrait(model, pixels, yaw).tobytes()
    # The camera wants the whole figure in view, so the close-up is cut from a wider picture.
    view = View(yaw, 5, 3 * pixels, 3 * FACE_SPAN, SPRITE_ANCHOR, 1.5)
    x, _, z = view_turn(view.yaw, view.pitch) @ eyes / view.span
    left = round((view.anchor[0] + x) * view.pixels - pixels / 2)
    top = round((view.anchor[1] - z) * view.pixels - pixels / 2)
    return model.picture(view).crop((left, top, left + pixels, top + pixels)).tobytes()


def _eyes(look: Look) -> "Array | None":
    """They are wherever the sculpture changes when its eyes do."""
    from cad.figures.sculptor import sculpt

    other = next(word for word in choices(look.words())["eyes"] if word != look["eyes"])
    same = {stroke.box.tobytes() for stroke in sculpt(look)}
    strokes = sculpt(Look(tuple((look.words() | {"eyes": other}).items())))
    corners = [each.box for each in strokes if each.box.tobytes() not in same]
    return np.concatenate(corners).mean(axis=0) if corners else None


def balanced(monster: Monster) -> Verdict:
    """A search that stops just short often gets there from where it stopped."""
    for _ in range(SEARCHES):
        [verdict] = balance([monster], report=_tell)
        if not verdict.faults or verdict.monster == monster:
            break
        monster = verdict.monster
    return verdict


@dataclass(frozen=True)
class Exported:
    size: tuple[float, float, float]  # of the miniature, in millimetres
    label: str  # what its base says, if that is less than its name


def export_names(monster: Monster) -> list[str]:
    """The card for each paper, then the miniature."""
    stem = slug(monster.name)
    return [*(f"{stem}-card-{paper}.pdf" for paper in PAPERS), f"{stem}-miniature.stl"]


def export(monster: Monster, folder: Path) -> Exported:
    """Nothing is written until all is made, so a fault or a cancel leaves the folder as it was."""
    _tell("Drawing the card", 0, 3)
    from cards.mayhem.sheets import deck_sheets

    files = [deck_sheets(Deck([monster], [1]), paper, rules=False) for paper in PAPERS]
    _tell("Warming up the workshop", 1, 3)
    from cad.mayhem.bases import name_label
    from cad.mayhem.parts import monster_parts
    from cad.mayhem.sizes import Piece, Sizes

    label = name_label(monster.name, Sizes())
    _tell("Sculpting and checking the miniature", 2, 3)
    [part] = monster_parts([(monster, 1)], Piece.MINIATURE, Sizes())
    with TemporaryDirectory() as scratch:
        _, measures = part.write(Path(scratch))
        files.append(Path(scratch, part.file).read_bytes())
    for name, data in zip(export_names(monster), files, strict=True):
        write_file(folder / name, data)
    return Exported(measures.size, label.text if label.shortened else "")
