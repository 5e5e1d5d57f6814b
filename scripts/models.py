"""Rebuild models/: the starter set, ready to print. Run it when monsters or parts change."""

import sys
from dataclasses import replace
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory

from PIL import Image

from cad.printer import Printer
from game.cli.console import notice, progress
from game.games import plan
from game.kits import Order, build
from game.kits.building import SET_PREVIEW
from rules.core.errors import RingsideError
from rules.mayhem.deck import starter_deck

MODELS = Path(__file__).resolve().parent.parent / "models"
MAX_BYTES = 20_000_000
# The bed of the smallest common printers, and as many filaments as one common feeder holds.
ORDER = Order(
    "mayhem", starter_deck(), printer=Printer(180, 180), papers=("a4", "letter"), colours=4
)


def rebuild(folder: Path) -> int:
    """Replace the whole folder, so that nothing stale stays in it. Gives its size in bytes."""
    kit = plan(ORDER)
    # There is no room for the paper stand-ins of the plastic.
    kit = replace(kit, documents=[each for each in kit.documents if "pieces" not in each.file])
    with TemporaryDirectory(dir=folder.parent, prefix=".ringside-") as scratch, progress() as bar:
        fresh = Path(scratch, "models")
        build(kit, fresh, report=bar)
        _shrink_pictures(fresh)
        size = sum(path.stat().st_size for path in fresh.rglob("*") if path.is_file())
        if size >= MAX_BYTES:
            raise RingsideError(f"the set takes {size / 1e6:.1f} MB, over {MAX_BYTES / 1e6:g} MB")
        if folder.exists():
            rmtree(folder)
        fresh.rename(folder)
    return size


def _shrink_pictures(folder: Path) -> None:
    """In 256 colours, a part's picture looks the same at half the size."""
    for path in set(folder.rglob("*.png")) - {folder / SET_PREVIEW}:
        with Image.open(path) as picture:
            few = picture.convert("RGB").quantize(dither=Image.Dither.NONE)
        few.save(path, optimize=True)


if __name__ == "__main__":
    try:
        print(f"{MODELS}: {rebuild(MODELS) / 1e6:.1f} MB")
    except RingsideError as error:
        notice(str(error))
        sys.exit(2)
