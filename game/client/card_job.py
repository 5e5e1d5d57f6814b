"""Turning the printed card into pixels. It runs in a worker, so the window never loads PDFium."""

from dataclasses import dataclass
from pathlib import Path

from rules.mayhem.events import Die
from rules.mayhem.monster import SIDES, Monster

# Where each face is on a card: left, top, width and height, as shares of the card.
Faces = dict[tuple[Die, int], tuple[float, float, float, float]]


@dataclass(frozen=True)
class CardPixels:
    size: tuple[int, int]
    rgba: bytes
    faces: Faces


def card_pixels(monster: Monster, portrait: Path | None, width: int) -> CardPixels:
    from cards.mayhem import face_box, monster_card
    from cards.picture import picture

    image = picture(monster_card(monster, portrait), width)
    faces = {
        (die, value): face_box(monster, die, value)
        for die in (Die.RED, Die.BLUE)
        for value in range(1, SIDES + 1)
    }
    return CardPixels(image.size, image.tobytes(), faces)
