"""Time `ringside cards` on decks of 100 and 1,000 different monsters, and measure its ink.

python scripts/benchmark_cards.py [--game NAME]... [--cards N]...

Each run is a new process, timed from its start in CPU time. Every monster has its own name, stats,
look and portrait. To spare the hour that painting them would take, the cache is filled with shipped
portraits, each with one pixel changed, so that no two can be stored as one. Not for Windows.
"""

import argparse
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from msgspec import structs
from PIL import Image
from pypdfium2 import PdfDocument

from cad.figures.art import SHIPPED_ART, art_in
from cad.figures.look import Look
from cad.figures.mayhem import look_of
from cards.card import USUAL
from cards.deck.games import GAME_CARDS
from cards.deck.making import cards_pdf
from cards.deck.order import Options, Order
from cards.picture import picture
from rules.core.decks import Deck
from rules.core.dice import Dice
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
    for number, look in enumerate(looks):
        art = art_in(folder, look)
        if not art.portrait.exists():
            image = Image.open(portraits[number % len(portraits)]).convert("RGBA")
            image.putpixel((256, 256), (number % 256, number // 256, 0, 255))
            image.save(art.portrait, compress_level=3)
            for sprite in set(art.sprites):
                sprite.hardlink_to(art.portrait)


def timed(game: str, count: int, home: Path) -> tuple[float, float, float]:
    """Seconds, and megabytes of memory and of PDF."""
    deck = Deck.of(monster(game, number) for number in range(count))
    looks = [GAME_CARDS[game].proofs(each, USUAL)[0].look for each in deck.monsters]
    assert len({str(look and look.words()) for look in looks}) == count
    fill_cache([look for look in looks if look], home / "cache" / "art")
    sheet, pdf = home / "deck.csv", home / "cards.pdf"
    sheet.write_bytes(GAMES[game].shelf.export(deck, sheet))
    command = [sys.executable, "-m", "game", "cards", sheet, "--no-rules", "--force", "--out", pdf]
    said = subprocess.check_output(
        [sys.executable, "-c", _TIMED, *map(str, command)],
        env=os.environ | {"RINGSIDE_HOME": str(home)},
    )
    seconds, memory = map(float, said.split())
    return seconds, memory / 1e6, pdf.stat().st_size / 1e6


def ink(game: str, saving: bool) -> float:
    """Cyan, magenta, yellow and black, added up over every page, with black for all grey."""
    pdf, total = cards_pdf(Order(game, None, Options(saving_ink=saving))), 0.0
    for page in range(len(PdfDocument(pdf))):
        inks = 1 - np.asarray(picture(pdf, 600, page).convert("RGB")) / 255
        total += float(inks.sum() - 2 * inks.min(axis=2).sum())
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=GAMES)
    parser.add_argument("--cards", action="append", type=int)
    given = parser.parse_args()
    for game in given.game or (MAYHEM, "patrol"):
        print(GAMES[game].title)
        with TemporaryDirectory() as home:
            for count in given.cards or (100, 1000):
                seconds, memory, size = timed(game, count, Path(home))
                print(f"  {count:>5} cards: {seconds:5.1f} s, {memory:4.0f} MB; PDF {size:.1f} MB")
        print(f"  --save-ink saves {1 - ink(game, True) / ink(game, False):.0%} of the ink")


_SHIPPED = shipped()

if __name__ == "__main__":
    main()
