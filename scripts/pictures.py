"""Make the README's pictures in docs/pictures, from the program itself."""

import textwrap
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from benchmarks.frames import new_user
from environment import ROOT
from made_up_drawings import made_up_drawing
from made_up_photographs import made_up_photograph
from PIL import Image, ImageDraw, ImageFont, ImageOps
from tour import WALKS, settle

from assets.theme import DUSK, INK, PAPER, font_file
from cad.figures.drawings.cutout import cut_out
from cad.figures.drawings.toys.toy import drawing_words
from cad.figures.look import Build, choose_look
from cad.figures.rendering.pictures import model_of, portrait
from cad.figures.vocabulary.describing import describe
from cad.own_pictures import read_picture
from cards.deck.making import preview
from cards.deck.order import CardOptions, CardOrder
from game import kits
from game.games import plan
from rules.core.user_files.bodies import on_trial
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.games import DUNGEON_GAMES, GAMES

SIZE = (1280, 720)
CARD_WIDTH = 244
DRAWING = 11  # a seed
WISHES = (
    "a purple three-headed shark with wings and a top hat",
    "a pizza with legs",
    "a rainbow unicorn",
    "a teapot with fangs",
    "a black cat with a witch hat",
    "a robot with four arms",
)
HAND = {
    "heroes": "One-Armed Dragon",
    "polyhedragon": "Jelly Cube",
    "mayhem": "Gloop",
    "patrol": "Goblin King",
    "heroquest": "Toll Troll",
}


def screen(walk: str) -> Image.Image:
    """Where a walk of the tour first stops."""
    with new_user(SIZE) as user:
        next(WALKS[walk](user))
        settle(user)
        return Image.frombytes("RGB", SIZE, pygame.image.tobytes(user.app.canvas.surface, "RGB"))


def cards() -> Image.Image:
    """One of each game, as if dealt on a table."""
    table = Image.new("RGB", SIZE, DUSK)
    for place, (game, name) in enumerate(HAND.items(), -2):
        order = CardOrder(
            game, GAMES[game].library.find([name]), CardOptions(rules=False, target="tts")
        )
        card = Image.open(BytesIO(preview(order, 2 * CARD_WIDTH).pictures[0])).convert("RGBA")
        corners = Image.new("L", card.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *card.size), 0.1 * CARD_WIDTH, 255)
        card.putalpha(corners)
        card = card.rotate(-2.5 * place, Image.Resampling.BICUBIC, expand=True).reduce(2)
        x, y = SIZE[0] // 2 + 246 * place, SIZE[1] // 2 + (130 if place % 2 else -130)
        table.paste(card, (x - card.width // 2, y - card.height // 2), card)
    return table


def _portrait(words: dict[str, str], pixels: int) -> Image.Image:
    return portrait(model_of(choose_look("", Build(), words)), pixels)


def described() -> Image.Image:
    page, font = Image.new("RGB", SIZE, PAPER), ImageFont.truetype(font_file("SemiBold"), 25)
    for place, text in enumerate(WISHES):
        row, column = divmod(place, 3)
        x, y = 213 + 427 * column, 14 + 354 * row
        figure = _portrait(describe(text).words, 274)
        page.paste(figure, (x - 137, y), figure)
        caption = textwrap.fill(f"“{text}”", 30)
        ImageDraw.Draw(page).text((x, y + 280), caption, INK, font, "ma", align="center")
    return page


def drawn() -> Image.Image:
    """A photograph of a made-up drawing, and the toy that Ringside makes of it."""
    drawing, page = made_up_drawing(DRAWING), Image.new("RGB", SIZE, PAPER)
    photograph = made_up_photograph(DRAWING, drawing.ink, drawing.figure, framing="close")
    with TemporaryDirectory() as folder:
        (path := Path(folder, "photograph.jpg")).write_bytes(photograph.jpeg)
        png = cut_out(path).png()
        page.paste(ImageOps.fit(read_picture(path, 1400), (SIZE[0] // 2, SIZE[1])))
    with on_trial(png, ".png"):
        toy = _portrait(drawing_words(png) | {"hat": "crown"}, 600)
    page.paste(toy, (660, 60), toy)
    return page


def _padded(picture: Path | BytesIO) -> Image.Image:
    with Image.open(picture) as drawn:
        return ImageOps.pad(drawn.convert("RGB"), SIZE, Image.Resampling.LANCZOS, DUSK)


def miniatures() -> Image.Image:
    """The starter set's painted files, as scripts/models.py last drew them."""
    return _padded(ROOT / "models/previews/whole-set.png")


def terrain() -> Image.Image:
    """A room of stone tiles, with figures in four filaments each."""
    adventure = shipped_adventures(DUNGEON_GAMES["patrol"])[0]
    png = kits.picture(plan(kits.Order(adventure.game, adventure=adventure, colours=4)))
    assert png
    return _padded(BytesIO(png))


if __name__ == "__main__":
    pictures = {
        "match": screen("mayhem.readme"),
        "dungeon": screen("dungeon.readme"),
        "drawn": drawn(),
        "described": described(),
        "cards": cards(),
        "miniatures": miniatures(),
        "terrain": terrain(),
    }
    for name, picture in pictures.items():
        path = ROOT / "docs/pictures" / f"{name}.png"
        picture.save(path, optimize=True)
        print(path)
