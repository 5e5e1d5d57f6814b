"""Rebuild models/: the starter set, ready to print. Run it when monsters or parts change."""

import sys
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory

from cad.printer import Printer
from game.cli.console import notice, progress
from game.games import plan
from game.kits import Order, build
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
    with TemporaryDirectory(dir=folder.parent, prefix=".ringside-") as scratch, progress() as bar:
        fresh = Path(scratch, "models")
        build(kit, fresh, report=bar)
        size = sum(path.stat().st_size for path in fresh.rglob("*") if path.is_file())
        if size >= MAX_BYTES:
            raise RingsideError(f"the set takes {size / 1e6:.1f} MB, over {MAX_BYTES / 1e6:g} MB")
        if folder.exists():
            rmtree(folder)
        fresh.rename(folder)
    return size


if __name__ == "__main__":
    try:
        print(f"{MODELS}: {rebuild(MODELS) / 1e6:.1f} MB")
    except RingsideError as error:
        notice(str(error))
        sys.exit(2)
