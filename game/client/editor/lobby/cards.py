"""The user's dungeons, each as a card with its map on it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, MUTED, NIGHT, PAPER
from cad.figures.look_faults import look_faults
from game.client.editor.pictures import draw_thumbnail
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import PANEL, lighter
from rules.core.errors import RingsideError
from rules.core.phrases import counted
from rules.core.storage.drafts import abandoned_drafts
from rules.core.storage.guarded_files import GuardedFile
from rules.dungeon.adventure_file.report import examine
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.saving import drawable, read_unsaved, unsaved_folder
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.play.ruleset import Ruleset


@dataclass(frozen=True)
class AdventureCard:
    """A saved dungeon, or the unsaved work of a window that was closed."""

    file: GuardedFile
    unsaved: bool
    draft: Draft | None  # none if it cannot be opened
    state: str
    ready: bool = False

    @property
    def name(self) -> str:
        return self.draft.adventure.name if self.draft else self.file.path.name


def left_unsaved(game: str) -> list[Path]:
    """The work of windows that were closed, the latest first."""
    return abandoned_drafts(unsaved_folder(game))


def read_card(
    path: Path, unsaved: bool, rules: Ruleset[Any], stock: Kinds, notices: list[str]
) -> AdventureCard:
    file = GuardedFile.at(path)
    try:
        if unsaved:
            draft = Draft(read_unsaved(path, rules, stock)[0], stock)
            return AdventureCard(file, True, draft, "Unsaved work, kept for you")
        report = examine(path, {rules.name: rules}, stock, look_faults, notices)
        draft = Draft(drawable(report), stock)
    except RingsideError:
        return AdventureCard(file, unsaved, None, "It cannot be opened")
    faults, rooms = len(report.faults), counted(len(draft.labels), "room")
    state = f"{counted(faults, 'thing')} to fix" if faults else "Ready to play"
    return AdventureCard(file, False, draft, f"{state} · {rooms}", ready=not faults)


def draw_card(canvas: Canvas, card: AdventureCard, place: FRect) -> None:
    canvas.box(place, PANEL, 16, GOLD if card.unsaved else None, 3)
    picture = FRect(place.x + 10, place.y + 10, place.w - 20, 170)
    canvas.box(picture, NIGHT, 10)
    if card.draft:
        draw_thumbnail(canvas, picture.inflate(-16, -16), card.draft)
    else:
        canvas.icon("cross", picture.center, 60, MUTED)
    words = FRect(picture.x, picture.bottom + 2, picture.w, 48)
    canvas.paragraph(card.name, words, 21, PAPER, "Bold", CENTRE)
    ink = GOLD if card.unsaved else lighter(GREEN if card.ready else HEART, 0.45)
    canvas.text(card.state, (place.centerx, words.bottom + 13), 17, ink, room=picture.w)
