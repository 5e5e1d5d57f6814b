"""What is worth saying about a Mayhem kit's figures, once they are made."""

from collections.abc import Mapping, Sequence

from cad.figures.printing.sorts import FLOOR
from cad.mayhem.sizes import BASE_THICKNESS, Sizes
from cad.part import Part
from cards.drawing.emoji import has_emoji
from game.kits.kit import Size
from rules.core.errors import quoted


def review(
    names: Sequence[str], miniatures: Sequence[Part], sizes: Sizes, made: Mapping[Part, Size]
) -> list[str]:
    from cad.mayhem.bases import name_label

    notices = [
        f"{quoted(name)} {'cannot be written in full on' if has_emoji(name) else 'is too long for'}"
        f" its base, which says {quoted(label.text)}"
        for name in names
        if (label := name_label(name, sizes)).shortened
    ]
    # A short figure is only worth a word to someone who asked for a height.
    return notices + [
        f"{part.file} has a figure {height:.0f} mm tall; at {sizes.height:g} mm it would be "
        "too wide for its tile"
        for part in miniatures
        if sizes.height and part.sculpted and (height := _height(part, made)) < sizes.height - 2
    ]


def _height(miniature: Part, made: Mapping[Part, Size]) -> float:
    """Of its figure above the base. One that is slotted in is printed lying down."""
    _, depth, height = made[miniature.printed()[0]]
    return (depth + FLOOR if miniature.pieces else height) - BASE_THICKNESS
