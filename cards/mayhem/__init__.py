"""Monstrous Mayhem's stat cards. The window shows the very page that prints."""

from pathlib import Path

from cards.card import CARD, Card
from cards.mayhem.layout import lay_out
from rules.mayhem.events import Die
from rules.mayhem.monster import Monster


def stat_card(monster: Monster, portrait: Path | None) -> Card:
    return Card(monster.name, lambda pen: lay_out(monster).draw(pen, monster, portrait))


def monster_card(monster: Monster, portrait: Path | None) -> bytes:
    """A one-page PDF of the card. Without a portrait it shows a placeholder."""
    return stat_card(monster, portrait).pdf()


def face_box(monster: Monster, die: Die, value: int) -> tuple[float, float, float, float]:
    """Where a face's row is: left, top, width and height, as fractions of the card."""
    left, top, width, height = lay_out(monster).rows[die][value - 1]
    return left / CARD.width, top / CARD.height, width / CARD.width, height / CARD.height


def check_card(monster: Monster) -> None:
    """Raise RingsideError if the text cannot fit, or the font lacks one of its letters."""
    lay_out(monster)
