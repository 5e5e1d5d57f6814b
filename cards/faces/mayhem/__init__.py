"""Monstrous Mayhem's stat cards. The window shows the very page that prints."""

from contextlib import suppress
from pathlib import Path

from cards.faces.card import CARD, Card
from cards.faces.mayhem.layout import lay_out
from rules.core.errors import RingsideError
from rules.mayhem.events import Die
from rules.mayhem.monster import Monster


def stat_card(monster: Monster, portrait: Path | None) -> Card:
    return lay_out(monster).card(portrait)


def monster_card(monster: Monster, portrait: Path | None) -> bytes:
    """A one-page PDF of the card. It shows the monster's own picture if that can still be read,
    or else this portrait, or else a placeholder."""
    if monster.picture:
        with suppress(RingsideError):
            return stat_card(monster, Path(monster.picture)).pdf()
    return stat_card(monster, portrait).pdf()


def face_box(monster: Monster, die: Die, value: int) -> tuple[float, float, float, float]:
    """Where a face's row is: left, top, width and height, as fractions of the card."""
    left, top, width, height = lay_out(monster).rows[die][value - 1]
    return left / CARD.width, top / CARD.height, width / CARD.width, height / CARD.height
