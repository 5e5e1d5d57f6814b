"""The filaments that a part's layers are likely to have, before it is painted. Light to import."""

from random import Random

from cad.colour.legend import Layers
from cad.figures.printing.sorts import figures_among
from cad.part import Part

# Fitted to the shipped parts in four colours.
_CHANGES = {
    "cad.dice.chart:chart_die": 75,
    "cad.dice.numbered:die": 50,
    "cad.mayhem.box:box": 54,
    "cad.mayhem.ring:ring": 50,
    "cad.mayhem.ring:quarter": 50,
    "cad.mayhem.ropes:rope": 40,
    "cad.mayhem.ropes:quarter": 40,
    "cad.mayhem.stand:stand": 37,
}
_FLAT_CHANGES = 6  # any other hard part has its colours nearly one above another
_PLAIN = 12  # mm of a hard part that are in one colour
_LYING = 0.2  # a lying toy's thickness, for its height
# How likely a layer is to have each filament after the first.
_STANDING_SHARES = (0.5, 0.4, 0.35, 0.3, 0.2, 0.15, 0.1)
_LYING_SHARES = (0.9, 0.7, 0.6, 0.4, 0.2)


def usual_layers(part: Part, colours: int, layer: float) -> Layers:
    figure = figures_among([part]).get(part)
    if not figure or part.recipe.function.endswith(":slotted_base"):
        mixed = round(_CHANGES.get(part.recipe.function, _FLAT_CHANGES) * 0.2 / layer)
        return (0b11,) * mixed + (0b1,) * round(_PLAIN / layer)
    height = min(figure.mount.height, 1.15 * figure.mount.room) * (_LYING if part.lying else 1)
    shares = (1, *(_LYING_SHARES if part.lying else _STANDING_SHARES))[:colours]
    luck = Random(part.stem)  # each figure has its colours at heights of its own
    return tuple(
        sum((luck.random() < share) << slot for slot, share in enumerate(shares))
        for _ in range(round(height / layer))
    )


def usual_side(part: Part, grams: float) -> float:
    """Roughly how wide it is on the bed: a figure fills its room, and the rest are like slabs."""
    figure = figures_among([part]).get(part)
    return figure.mount.room if figure else float(14 * grams**0.5)
