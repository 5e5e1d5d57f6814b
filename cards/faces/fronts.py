"""Laying out the fronts of cards: Mayhem's, and any dungeon game's."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cad.figures import dungeon, monsters
from cad.figures.look import Look
from cards.drawing.pen import Box
from cards.faces.card import CARD, Card, Frame
from cards.faces.dungeon import layout as dungeon_layout
from cards.faces.mayhem import layout as mayhem_layout
from rules.core.errors import RingsideError
from rules.dungeon.kind_files import library
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.kinds import Kind
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of
from rules.dungeon.play.world_view import CREATURES
from rules.mayhem.events import Die
from rules.mayhem.monster import Monster

Subject = Kind | Piece[Any] | CardContent  # of a dungeon game's card


@dataclass(frozen=True)
class PendingCard:
    """A card that is laid out. Call `card` with its portrait, which is slow to paint."""

    card: Callable[[Path | None], Card]
    look: Look | None = None
    picture: str = ""  # its own, in place of one painted from the look
    spot: Box | None = None  # where the portrait goes
    # Where each face of a die is: left, top, width and height, as shares of the card.
    faces: dict[tuple[Die, int], tuple[float, float, float, float]] = field(default_factory=dict)

    def pdf(self, portrait: Path | None) -> bytes:
        """The card alone. It shows its own picture if that can still be read, or else this
        portrait, or else a placeholder."""
        if self.picture:
            with suppress(RingsideError):
                return self.card(Path(self.picture)).pdf()
        return self.card(portrait).pdf()


def mayhem_fronts(monster: Monster, frame: Frame) -> list[PendingCard]:
    monster = replace(monster, source="")  # the caller says where it is from
    layout = mayhem_layout.lay_out(monster, frame)
    faces = {
        (die, value): (x / CARD.width, y / CARD.height, w / CARD.width, h / CARD.height)
        for die, rows in layout.rows.items()
        for value, (x, y, w, h) in enumerate(rows, 1)
    }
    look = monsters.look_of(monster)
    return [PendingCard(layout.card, look, monster.picture, layout.poster.spot, faces)]


def dungeon_fronts(rules: Ruleset[Any], subject: Subject, frame: Frame) -> list[PendingCard]:
    content = content_of(rules, subject)
    kind = library.all_kinds(rules)[0].get(subject.kind) if isinstance(subject, Piece) else subject
    picture = kind.picture if kind else ""
    look = dungeon.look_of(content.title, content.look) if content.look else None
    layouts = dungeon_layout.lay_out(content, rules.title, frame, bool(picture))
    return [PendingCard(each.card, look, picture, each.heading.spot) for each in layouts]


def content_of(rules: Ruleset[Any], subject: Subject) -> CardContent:
    """What the card says. A creature with no look gets one that is chosen from its name."""
    if isinstance(subject, CardContent):
        return subject
    piece = piece_of(rules, subject) if isinstance(subject, Kind) else subject
    content = rules.card(piece)
    if not content.look and piece.role in CREATURES:
        return replace(content, look=dungeon.look_of(piece.kind, {}).words())
    return content
