"""Turning the printed card into pixels. It runs in a worker, so the window never loads PDFium."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from rules.core.errors import RingsideError
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.kinds import Kind
from rules.mayhem.events import Die
from rules.mayhem.monster import Monster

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


def card_pixels(
    subject: CardSubject, portrait: Path | None, width: int, game: str, page: int = 0
) -> CardPixels:
    from cards.drawing.pdf_pictures import picture
    from cards.faces.card import USUAL
    from cards.games import PRINTED_GAMES

    if subject is None:
        cards = PRINTED_GAMES[game].rules_cards(USUAL)
        pdf, faces, pages = cards[page].pdf(), Faces(), len(cards)
    else:
        fronts = PRINTED_GAMES[game].screen_fronts(subject)
        pdf, faces, pages = fronts[page].pdf(portrait), fronts[page].faces, len(fronts)
    image = picture(pdf, width)
    return CardPixels(image.size, image.tobytes(), faces, pages)


def any_card(
    subject: CardSubject, portrait: Path | None, width: int, game: str, page: int = 0
) -> CardPixels:
    """A card of any game. An error names the place on the card, but not the file."""
    portrait = portrait if portrait and portrait.exists() else None
    try:
        return card_pixels(subject, portrait, width, game, page)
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


def unreadable(pictures: Iterable[str]) -> dict[str, str]:
    """Why each of these own pictures cannot be printed, for those that cannot."""
    from cad.own_pictures import check_picture

    causes = {}
    for picture in pictures:
        try:
            check_picture(picture)
        except RingsideError as error:
            causes[picture] = error.cause
    return causes
