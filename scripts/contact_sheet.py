"""Draw a contact sheet of figures, of the printed parts, or of those put together."""

import argparse
from collections.abc import Iterator
from io import BytesIO
from itertools import product
from math import ceil
from pathlib import Path

from parts_samples import assemblies, every_sort
from PIL import Image, ImageDraw, ImageFont
from rich.progress import track

from assets.theme import DUSK, INK, PAPER, font_file
from cad.dungeon.pieces import mount_of as dungeon_mount
from cad.figures.art import cached_art
from cad.figures.dungeon import look_of as dungeon_look
from cad.figures.footprint import sprite_box
from cad.figures.look import Build, Look, choose_look
from cad.figures.monsters import look_of
from cad.figures.printing.bases import SINK, stand_of
from cad.figures.printing.miniature import figure_mesh, make_miniature
from cad.figures.rendering.pictures import PORTRAIT_YAW, model_of, pictures_of, portrait
from cad.figures.samples import (
    USUAL_SIZE,
    likeness_looks,
    mixed_look,
    plain_looks,
    seeded_look,
    shipped_likenesses,
)
from cad.figures.sculpting.library import pairs
from cad.figures.vocabulary.describing import describe
from cad.figures.vocabulary.likenesses import HERO_LIKENESSES
from cad.mayhem.pieces import mount_of as mayhem_mount
from cad.mayhem.sizes import Sizes
from cad.preview import preview
from cad.printer import Printer
from rules.core.dice import Dice
from rules.mayhem.deck import shipped

GREY = "#c9c4d6"
CELL = 256
CAPTION = 22
TILE = 80  # a square of the map
WIDTH = 8 * CELL
WISHES = Path(__file__).with_name("described.txt")  # things that a child might ask for
SHOWS = ("portraits", "sprites", "meshes", "prints", "map")
CASTS = (
    "seeds",
    "shipped",
    "heroes",
    "monsters",
    "creatures",
    "props",
    "bodies",
    "mixed",
    "described",
    "parts",
    "assemblies",
)


def looks(cast: str, first: int) -> dict[str, Look]:
    if cast == "bodies":
        return plain_looks()
    if cast == "mixed":
        return {f"mix {seed}": mixed_look(seed) for seed in range(first, first + 40)}
    if cast == "described":
        # Shuffled, and captioned by number alone, for someone who has not seen the list to name.
        wishes = Dice(f"described {first}").shuffled(WISHES.read_text("utf-8").splitlines())
        print(*(f"{n} {wish}" for n, wish in enumerate(wishes, 1)), sep="\n")
        words = (describe(wish).words for wish in wishes)
        return {str(n): choose_look("", Build(), each) for n, each in enumerate(words, 1)}
    if cast == "shipped":
        return {monster.name: look_of(monster) for monster in shipped()}
    if cast == "monsters":
        every = shipped_likenesses().items()
        return {like: look for like, look in every if not (look.prop or like in HERO_LIKENESSES)}
    if cast == "heroes":
        return {like: likeness_looks()[like] for like in HERO_LIKENESSES}
    if cast in ("creatures", "props"):
        wanted = cast == "props"
        return {like: look for like, look in likeness_looks().items() if bool(look.prop) == wanted}
    return {f"seed {seed}": seeded_look(seed) for seed in range(first, first + 40)}


def beside_its_print(name: str, look: Look, cast: str) -> list[tuple[str, Image.Image]]:
    """The portrait, then the miniature at its game's size, from three sides."""
    mount = mayhem_mount(name, Sizes()) if cast == "shipped" else dungeon_mount(look, Printer())
    made = make_miniature(look, mount.height + SINK, mount.room, stand_of(mount))
    views = (0, PORTRAIT_YAW + look.turn, 200)
    drawn = [Image.open(BytesIO(preview([(made.solid, GREY)], CELL, yaw, 9))) for yaw in views]
    height = f"{made.solid.bounding_box()[5] - SINK:.0f} mm"
    captions = name, height, f"{len(made.struts)} struts", f"{made.webs:.1f} mm³ of web"
    print(*captions, sep=", ")
    return list(zip(captions, pictures(look, "portraits") + drawn, strict=True))


def pictures(look: Look, show: str) -> list[Image.Image]:
    if show == "meshes":
        scene = [(figure_mesh(look, *USUAL_SIZE), GREY)]
        front_side_back_below = (20, 8), (90, 0), (200, 8), (20, -55)
        return [Image.open(BytesIO(preview(scene, CELL, *view))) for view in front_side_back_below]
    if show == "sprites":
        return pictures_of(look)[1:]
    return [
        pictures_of(look)[0].resize((CELL, CELL)) if look.prop else portrait(model_of(look), CELL)
    ]


def asked_for(tables: list[str]) -> dict[str, Look]:
    """Each is words such as "body=pizza legs=boots", or only a likeness."""
    return {
        table: choose_look("", Build(), pairs(table))
        if "=" in table
        else dungeon_look("", {"like": table})
        for table in tables
    }


def cells(cast: str, show: str, first: int, tables: list[str]) -> Iterator[tuple[str, Image.Image]]:
    if cast == "parts":
        for part in track(every_sort(), "Drawing"):
            yield part.stem, Image.open(BytesIO(preview([(part.build(), part.colour)], CELL)))
    elif cast == "assemblies":
        for name, scene in assemblies():
            yield name, Image.open(BytesIO(preview(scene, WIDTH // 2, pitch=50)))
    else:
        for name, look in track((asked_for(tables) or looks(cast, first)).items(), "Drawing"):
            if show == "prints":
                yield from beside_its_print(name, look, cast)
            else:
                yield from ((name, picture) for picture in pictures(look, show))


def on_the_map(shown: dict[str, Look]) -> Image.Image:
    """Each on its own squares, in rows, after a hero for scale."""
    page = Image.new("RGBA", (20 * TILE, 200 * TILE), "#b89c74")
    draw, font = ImageDraw.Draw(page), ImageFont.truetype(font_file("Medium"), 13)
    hero = dungeon_look("Fighter", {})
    x, y, deepest = 0.4, 1.4, 1
    for name, look in track([("hero", hero), *shown.items()], "Drawing"):
        wide, deep = size = look.squares or (1, 1)
        if (x + wide + 0.3) * TILE > page.width:
            x, y, deepest = 0.4, y + deepest + 1.6, 1
        for column, row in product(range(wide), range(deep)):
            left, top = (x + column) * TILE, (y + row) * TILE
            draw.rectangle((left, top, left + TILE, top + TILE), "#d2b88e", "#8d7450")
        art = cached_art(look) if look is hero else None
        sprite = Image.open(art.sprites[2]) if art else pictures_of(look)[-1 if look.prop else 3]
        left, top, width, height = (TILE * each for each in sprite_box(look, size, sprite.size))
        corner = round(x * TILE + left), round(y * TILE + top)
        page.alpha_composite(sprite.resize((round(width), round(height))), corner)
        draw.text(((x + wide / 2) * TILE, (y + deep) * TILE + 2), name, INK, font, anchor="ma")
        x, deepest = x + wide + 0.4, max(deepest, deep)
    return page.crop((0, 0, page.width, round((y + deepest + 0.4) * TILE)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the PNG to write")
    parser.add_argument("--cast", choices=CASTS, default="seeds")
    parser.add_argument("--show", choices=SHOWS, default="portraits")
    parser.add_argument("--first", type=int, default=0, help="the first of the 40 seeds")
    parser.add_argument("--looks", nargs="+", default=[], help='each as "body=pizza legs=boots"')
    options = parser.parse_args()
    if options.show == "map":
        on_the_map(asked_for(options.looks) or looks(options.cast, options.first)).save(options.out)
        return
    drawn = list(cells(options.cast, options.show, options.first, options.looks))
    side = max(max(picture.size) for _, picture in drawn)
    columns = WIDTH // side
    # A picture of a mesh comes with a dark ground of its own.
    ground, ink = (PAPER, INK) if drawn[-1][1].mode == "RGBA" else (DUSK, PAPER)
    page = Image.new("RGBA", (WIDTH, ceil(len(drawn) / columns) * (side + CAPTION)), ground)
    font = ImageFont.truetype(font_file("Medium"), 14)
    for index, (name, picture) in enumerate(drawn):
        row, column = divmod(index, columns)
        x, foot = column * side + side // 2, row * (side + CAPTION) + side
        corner = x - picture.width // 2, foot - picture.height
        page.alpha_composite(picture.convert("RGBA"), corner)
        ImageDraw.Draw(page).text(
            (x, foot), name.removeprefix("body=")[:36], ink, font, anchor="ma"
        )
    page.save(options.out)


if __name__ == "__main__":
    main()
