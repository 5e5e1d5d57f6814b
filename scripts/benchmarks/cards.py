"""`ringside cards` on decks of 100 and 1,000 different monsters, and its ink. Not for Windows.

Every monster has its own name, stats, look and portrait. To spare the hour that painting them would
take, the cache is filled with shipped portraits, each with one pixel changed, so that no two can be
stored as one.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from msgspec import structs
from PIL import Image
from pypdfium2 import PdfDocument

from benchmarks.results import Result, amount, at_most
from cad.figures.art import SHIPPED_ART, art_in
from cad.figures.look import Look
from cad.figures.monsters import look_of
from cards.deck.making import cards_pdf
from cards.deck.order import CardOptions, CardOrder
from cards.drawing.pdf_pictures import picture
from cards.faces.card import USUAL
from cards.games import PRINTED_GAMES
from rules.core.dice import Dice
from rules.core.user_files.monster_library import Deck
from rules.games import DUNGEON_GAMES, GAMES, MAYHEM
from rules.mayhem.deck import shipped

# Runs the command, then says how much processor time and memory that took.
_TIMED = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def monster(game: str, number: int) -> Any:
    dice = Dice(number)
    if game != MAYHEM:
        kind = DUNGEON_GAMES[game].invent(dice, None, dice.between(1, 9) / 10)
        name = f"{kind.name[:34]} {number}"
        return structs.replace(
            kind,
            name=name,
            look=look_of(replace(_SHIPPED[0], name=f"No. {number}", look={})).words(),
        )
    first, second = dice.pick(_SHIPPED), dice.pick(_SHIPPED)
    return replace(
        first,
        name=f"{first.name} {number}",
        health=dice.between(3, 14),
        offense=tuple(structs.replace(f, name=f"{f.name} {number}") for f in first.offense),
        defense=second.defense,
        look={},
    )


def fill_cache(looks: list[Look], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    portraits = sorted(SHIPPED_ART.glob("*-portrait.png"))
    images = [Image.open(portrait).convert("RGBA") for portrait in portraits]
    for number, look in enumerate(looks):
        art = art_in(folder, look)
        if not art.portrait.exists():
            image = images[number % len(images)].copy()
            image.putpixel((256, 256), (number % 256, number // 256, 0, 255))
            image.save(art.portrait, compress_level=3)
            for sprite in set(art.sprites):
                sprite.hardlink_to(art.portrait)


def timed(game: str, count: int, home: Path) -> tuple[float, float, float]:
    """Seconds, and megabytes of memory and of PDF."""
    deck = Deck.of(monster(game, number) for number in range(count))
    looks = [PRINTED_GAMES[game].fronts(each, USUAL)[0].look for each in deck.monsters]
    assert len({str(look and look.words()) for look in looks}) == count
    fill_cache([look for look in looks if look], home / "cache" / "art")
    spreadsheet, pdf = home / "deck.csv", home / "cards.pdf"
    spreadsheet.write_bytes(GAMES[game].library.export(deck, spreadsheet))
    command = [
        sys.executable,
        "-m",
        "game",
        "cards",
        spreadsheet,
        "--no-rules",
        "--force",
        "--out",
        pdf,
    ]
    said = subprocess.check_output(
        [sys.executable, "-c", _TIMED, *map(str, command)],
        env=os.environ | {"RINGSIDE_HOME": str(home)},
    )
    seconds, memory = map(float, said.split())
    return seconds, memory / 1e6, pdf.stat().st_size / 1e6


def ink(game: str, saving: bool) -> float:
    """Cyan, magenta, yellow and black, added up over every page, with black for all grey."""
    pdf, total = cards_pdf(CardOrder(game, None, CardOptions(saving_ink=saving))), 0.0
    for page in range(len(PdfDocument(pdf))):
        inks = 1 - np.asarray(picture(pdf, 600, page).convert("RGB")) / 255
        total += float(inks.sum() - 2 * inks.min(axis=2).sum())
    return total


def cards() -> Iterator[Result]:
    for game in (MAYHEM, "patrol"):
        title = GAMES[game].title
        with TemporaryDirectory() as home:
            hundred = timed(game, 100, Path(home))[0]
            thousand, memory, size = timed(game, 1000, Path(home))
        yield at_most(f"100 cards for {title}, in CPU time", hundred, 3, "s")
        measured, met = f"{amount(thousand, 's')}; a PDF of {size:.0f} MB", thousand <= 11 * hundred
        yield Result(f"1,000 cards for {title}", measured, "Eleven times that", met)
        yield at_most(f"1,000 cards for {title}, peak memory", memory, 500, "MB")
        saved = 1 - ink(game, True) / ink(game, False)
        yield Result(f"Ink saved by `--save-ink` for {title}", f"{saved:.0%}")


_SHIPPED = shipped()
