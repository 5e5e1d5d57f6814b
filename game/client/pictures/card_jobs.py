"""Turning the printed card into pixels. It runs in a worker, so the window never loads PDFium."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from rules.core.errors import RingsideError
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.kinds import Kind
from rules.mayhem.events import Die
from rules.mayhem.monster import SIDES, Monster

# Where each face is on a card: left, top, width and height, as shares of the card.
Faces = dict[tuple[Die, int], tuple[float, float, float, float]]
# What a card is of. None stands for a game's reference cards, all together.
CardSubject = Monster | Kind | CardContent | None


@dataclass(frozen=True)
class CardPixels:
    size: tuple[int, int]
    rgba: bytes
    faces: Faces = field(default_factory=dict)
    pages: int = 1  # how many cards its words run to


def card_pixels(monster: Monster, portrait: Path | None, width: int) -> CardPixels:
    from cards.drawing.pdf_pictures import picture
    from cards.faces.mayhem import face_box, monster_card

    image = picture(monster_card(monster, portrait), width)
    faces = {
        (die, value): face_box(monster, die, value)
        for die in (Die.RED, Die.BLUE)
        for value in range(1, SIDES + 1)
    }
    return CardPixels(image.size, image.tobytes(), faces)


def any_card(
    subject: CardSubject, portrait: Path | None, width: int, game: str, page: int = 0
) -> CardPixels:
    """A card of any game. An error names the place on the card, but not the file."""
    portrait = portrait if portrait and portrait.exists() else None
    try:
        if isinstance(subject, Monster):
            return card_pixels(replace(subject, source=""), portrait, width)
        return _dungeon_card_pixels(subject, portrait, width, game, page)
    except RingsideError as error:
        raise RingsideError(error.cause, *error.where[1:]) from error


def finished_card(subject: CardSubject, width: int, game: str, page: int = 0) -> CardPixels:
    """The card with its figure's portrait, which is rendered first if it is not cached."""
    from cad.figures.art import make_art
    from cards.faces.card import USUAL
    from cards.games import PRINTED_GAMES

    look = None
    with suppress(RingsideError):  # the card itself will say what is wrong
        look = PRINTED_GAMES[game].fronts(subject, USUAL)[0].look if subject else None
    return any_card(subject, make_art(look).portrait if look else None, width, game, page)


def _dungeon_card_pixels(
    subject: Kind | CardContent | None, portrait: Path | None, width: int, game: str, page: int
) -> CardPixels:
    from cards.drawing.pdf_pictures import picture
    from cards.faces.card import USUAL
    from cards.games import PRINTED_GAMES

    if subject is None:
        cards = PRINTED_GAMES[game].rules_cards(USUAL)
        pages, pdf = len(cards), cards[page].pdf()
    else:
        fronts = PRINTED_GAMES[game].fronts(subject, USUAL)
        pages, front, pdf = len(fronts), fronts[page], b""
        with suppress(RingsideError):  # a picture of its own that has gone gives way to the figure
            pdf = front.card(Path(front.picture)).pdf() if front.picture else b""
        pdf = pdf or front.card(portrait).pdf()
    image = picture(pdf, width)
    return CardPixels(image.size, image.tobytes(), pages=pages)
