"""Print figures of every sort and game in seeded styles, and check each as it is read back."""

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from cad.dungeon.pieces import figure_part
from cad.figures.drawings.toys.toy import drawing_words
from cad.figures.dungeon import look_of
from cad.figures.models.bringing import bring_in
from cad.figures.models.figure import model_words
from cad.figures.printing.style import BaseShape, FigureStyle
from cad.figures.sculpting.library import PROPS
from cad.figures.vocabulary.likenesses import CREATURES
from cad.magnet import Magnet
from cad.mayhem.pieces import monster_parts
from cad.mayhem.sizes import Piece, Sizes
from cad.part import Part
from cad.printer import Printer
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.mayhem.deck import shipped

SORTS = ("sculpture", "drawing", "model", "prop", "sculpture")


def body_words(seed: int, folder: Path) -> dict[str, str]:
    """Each sort of body comes in turn. `folder` is for scratch."""
    from made_up_drawings import made_up_drawing
    from made_up_models import hound, knight, loose

    dice, sort = Dice(f"body {seed}"), SORTS[seed % len(SORTS)]
    if sort == "drawing":
        return drawing_words(made_up_drawing(seed).png())
    if sort == "model":
        loose(dice.shuffled([hound, knight])[0]()).export(folder / "model.stl")
        return model_words(bring_in(folder / "model.stl", "z", "-y").stored.packed())
    return {"like": dice.shuffled([*(PROPS if sort == "prop" else CREATURES)])[0]}


def styled_part(seed: int, words: dict[str, str], tallest: int) -> Part:
    """Each shape of base comes in turn."""
    dice, look = Dice(f"style {seed}"), look_of("", words)
    shape = [*BaseShape][seed % len(BaseShape)]
    height = dice.shuffled([None, 15, dice.between(15, tallest)])[0]
    size = dice.shuffled([None, None, 15, dice.between(15, tallest)])[0]
    magnet = dice.shuffled([None, Magnet(dice.between(2, 10), dice.between(1, 5))])[0]
    if shape is BaseShape.NONE:
        size = magnet = None
    style = FigureStyle(height, shape, size, magnet, resin=dice.between(1, 4) == 1)
    printer = dice.shuffled([Printer(), Printer(120, 120, 0.6, 0.5), Printer(clearance=0.05)])[0]
    name = f"{words.get('like') or words['body']} {seed}"
    if look.prop or dice.between(0, 1):
        return figure_part(name, look, 1, printer, style=style)
    monster = replace(shipped()[0], name=name, look=words)
    sizes = Sizes(dice.shuffled([30, 45, 45])[0], height, printer)
    return monster_parts([(monster, 1)], Piece.MINIATURE, sizes, style)[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--tallest", type=int, default=80, help="in mm; tall figures are slow")
    options, passed = parser.parse_args(), 0
    with TemporaryDirectory() as scratch:
        os.environ["RINGSIDE_HOME"] = scratch  # so that the user's own folder keeps no bodies
        for seed in range(options.first, options.first + options.seeds):
            words = body_words(seed, Path(scratch))
            try:
                for piece in styled_part(seed, words, options.tallest).printed():
                    piece.write(Path(scratch))
                passed += 1
            except RingsideError as error:
                print(f"{seed}: {error}", flush=True)
    print(f"{passed} of {options.seeds} are sound")
    return int(passed < options.seeds)


if __name__ == "__main__":
    sys.exit(main())
