"""Make the README's pictures in docs/pictures, from the program itself."""

from io import BytesIO

import pygame
from benchmarks.frames import new_user
from environment import ROOT
from PIL import Image, ImageDraw, ImageOps
from tour import WALKS, settle

from assets.theme import DUSK
from cards.deck.making import preview
from cards.deck.order import CardOptions, CardOrder
from rules.games import GAMES

SIZE = (1280, 720)
CARD_WIDTH = 244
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


def miniatures() -> Image.Image:
    """The starter set's meshes, as scripts/models.py last drew them."""
    with Image.open(ROOT / "models/previews/whole-set.png") as drawn:
        return ImageOps.pad(drawn.convert("RGB"), SIZE, Image.Resampling.LANCZOS, DUSK)


if __name__ == "__main__":
    pictures = {
        "match": screen("mayhem.readme"),
        "dungeon": screen("dungeon.readme"),
        "cards": cards(),
        "miniatures": miniatures(),
    }
    for name, picture in pictures.items():
        path = ROOT / "docs/pictures" / f"{name}.png"
        picture.save(path, optimize=True)
        print(path)
