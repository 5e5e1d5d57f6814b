"""What a shared file looks like: a card or a cover, over a band that says what it is."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from PIL import Image

from assets.theme import GOLD, INK, NIGHT, PAPER, WHITE, mix
from cad.figures.art import make_art
from cad.figures.look import Look
from cad.figures.monsters import look_of
from cad.shared_pictures import STRIPE_COLOURS, STRIPES
from cards.drawing.pdf_pictures import picture
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_look
from cards.drawing.text import Style, check_letters, shortened, sizes, wrap, wrap_evenly
from cards.faces.card import CARD, CORNER, FACE, USUAL, Card
from cards.faces.dungeon.scenery import draw_stone, floor_of
from cards.games import PRINTED_GAMES, PrintedGame
from rules.core.errors import RingsideError
from rules.core.user_files.parcels import Holds
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kind

WIDTH = 900  # pixels
_BAND = Box(0, CARD.bottom, CARD.width, 36)
_STRIPE = 9.0
_STAGE = Box(FACE.left, FACE.top + 62, FACE.width, 116)  # of a cover
_BLURB_LINES = 6


def monster_picture(game: str, monster: Any) -> Image.Image:
    """Its first card. One that cannot be printed, for its letters or its length, gets a cover."""
    printed = PRINTED_GAMES[game]
    try:
        front = printed.fronts(monster, USUAL)[0]
    except RingsideError:
        card = _cover(printed, monster.name, monster.flavor, [look_of(monster)])
    else:
        portrait = make_art(front.look).portrait if front.look and not front.picture else None
        card = front.card(Path(front.picture) if front.picture else portrait)
    return _with_band(card, "monster")


def adventure_picture(adventure: Adventure, heroes: Sequence[Kind]) -> Image.Image:
    """Heroes at its door, and the words that are read aloud first. It gives nothing away."""
    printed = PRINTED_GAMES[adventure.game]
    looks = [look for hero in heroes if (look := printed.fronts(hero, USUAL)[0].look)]
    cover = _cover(printed, adventure.name, adventure.intro or adventure.quest, looks)
    return _with_band(cover, "adventure")


def _with_band(card: Card, holds: Holds) -> Image.Image:
    pen, x = Pen((CARD.width, _BAND.bottom), card.title), _BAND.centre[0]
    with pen.page():
        pen.box(Box(0, 0, CARD.width, _BAND.bottom).inset(-1), INK)
        card.draw(pen)
        words = f"There is a Ringside {holds} in this file!"
        pen.text(words, x, _BAND.top + 3, Style("BlackItalic", 8.5, GOLD), 0.5)
        advice = "Drop it on the Ringside window to play.", "Pass it on as a file, not as a photo."
        pen.lines(advice, x, _BAND.top + 8.5, Style("Medium", 6.5, PAPER), 0.5)
        step = _BAND.width / len(STRIPES[holds])
        for number, letter in enumerate(STRIPES[holds]):
            block = Box(number * step, _BAND.bottom - _STRIPE, step + 1, _STRIPE + 1)
            pen.box(block, STRIPE_COLOURS[letter])
    return picture(pen.pdf(), WIDTH)


def _cover(game: PrintedGame, title: str, blurb: str, looks: Sequence[Look]) -> Card:
    def draw(pen: Pen) -> None:
        with pen.inside(FACE, CORNER):
            draw_stone(pen, FACE, game.back.colour, _STAGE)
            _door(pen, game)
            _figures(pen, looks, floor_of(game.back.colour))
            _title(pen, _printable(title), game.back.title or game.title)
            _blurb(pen, _printable(blurb))

    return Card(title, draw)


def _printable(text: str) -> str:
    with suppress(RingsideError):
        check_letters(text := " ".join(text.split()), "Regular")
        return text
    return ""


def _door(pen: Pen, game: PrintedGame) -> None:
    x, floor = _STAGE.centre[0], _STAGE.bottom - 0.13 * _STAGE.height
    arch = Box(x - 42, _STAGE.top, 84, 2 * _STAGE.height)
    with pen.inside(FACE._replace(height=floor - FACE.top)):
        pen.box(arch, mix(game.back.colour, WHITE, 0.55), 42, edge=1)
        pen.box(arch.inset(6), mix(game.back.colour, NIGHT, 0.85), 36, edge=1)
        with pen.at(x, arch.top + 32, 40):
            game.back.emblem(pen)


def _figures(pen: Pen, looks: Sequence[Look], ground: str) -> None:
    side = 62 if len(looks) > 1 else 104
    for number, look in enumerate(looks):
        x = _STAGE.centre[0] + 52 * (number - (len(looks) - 1) / 2)
        draw_look(pen, look, Box(x - side / 2, _STAGE.bottom - side, side, side), side, ground)


def _title(pen: Pen, title: str, game: str) -> None:
    x = FACE.centre[0]
    pen.text(game.upper(), x, FACE.top + 9, Style("Black", 7, GOLD), 0.5, 0.9)
    for size in sizes(21, step=0.5):
        style = Style("BlackItalic", size, WHITE)
        lines = wrap_evenly(title, style, FACE.width - 14) if title else []
        if len(lines) * size <= 42:
            break
    for number, line in enumerate(lines):
        y = FACE.top + 38 + (number - (len(lines) - 1) / 2) * size
        pen.text(line, x, y, style, 0.5, 0.08 * size)


def _blurb(pen: Pen, text: str) -> None:
    if text:
        panel = Box(FACE.left + 5, _STAGE.bottom + 2, FACE.width - 10, 57)
        style, width = Style("Italic", 7), panel.width - 10
        lines = wrap(text, style, width)
        if rest := lines[_BLURB_LINES - 1 :]:
            lines[_BLURB_LINES - 1 :] = [shortened(" ".join(rest), style, width)]
        pen.box(panel, PAPER, 4, edge=0.7)
        top = panel.centre[1] - len(lines) * style.line_height / 2
        pen.lines(lines, panel.centre[0], top, style, 0.5)
