"""Render the pictures that ship in assets/art, and clear out those of old looks."""

import argparse
import json

from rich.progress import track

from cad.figures.art import FINGERPRINTS, LIKENESS_ART, SHIPPED_ART, art_in, render_art
from cad.figures.monsters import look_of
from cad.figures.samples import shipped_likenesses
from cad.figures.sculptor import fingerprint
from rules.mayhem.deck import shipped


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="redraw even what has the same shapes")
    afresh = parser.parse_args().all or not FINGERPRINTS.exists()
    drawn = {} if afresh else json.loads(FINGERPRINTS.read_text(encoding="utf-8"))
    wanted = [(monster.name, look_of(monster), SHIPPED_ART) for monster in shipped()]
    wanted += [(like, look, LIKENESS_ART) for like, look in shipped_likenesses().items()]
    current, prints = {FINGERPRINTS}, {}
    for name, look, folder in track(wanted, "Drawing"):
        files, prints[name] = art_in(folder, look).files, fingerprint(look)
        if prints[name] != drawn.get(name) or not all(path.exists() for path in files):
            render_art(look, folder, small=True)
        current.update(files)
    FINGERPRINTS.write_text(json.dumps(prints, indent=2) + "\n", encoding="utf-8")
    for old in set(SHIPPED_ART.rglob("*.*")) - current:
        old.unlink()


if __name__ == "__main__":
    main()
