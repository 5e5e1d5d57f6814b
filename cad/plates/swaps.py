"""Where a change of filament falls among a slicer's layers, and how PrusaSlicer is told of it."""

from math import floor

from cad.part import Swap
from cad.plates.slicer import layer_height

_PRUSA_FILE = "Metadata/Prusa_Slicer_custom_gcode_per_print_z.xml"


def first_layer(swap: Swap, nozzle: float) -> int:
    """The first layer in the new filament, counting from 1. A slicer cuts a layer at its middle."""
    return floor(round(swap.height / layer_height(nozzle) + 0.5, 6)) + 1


def first_top(swap: Swap, nozzle: float) -> float:
    """The height of that layer's top, by which a slicer's preview names it."""
    return round(first_layer(swap, nozzle) * layer_height(nozzle), 3)


def in_words(swap: Swap, nozzle: float) -> str:
    colour, layer = swap.filament.name.lower(), first_layer(swap, nozzle)
    return f"{colour} above {swap.height:g} mm, from layer {layer}"


def for_prusaslicer(swap: Swap, nozzle: float) -> dict[str, str]:
    """The file, by its name in a 3MF, that makes PrusaSlicer pause for the swap."""
    change = (
        f'<code print_z="{first_top(swap, nozzle):g}" type="0" extruder="1"'
        f' color="{swap.filament.value.upper()}" extra="" gcode="M600"/>'
    )
    mode = '<mode value="SingleExtruder"/>'
    return {_PRUSA_FILE: f"<custom_gcodes_per_print_z>{change}{mode}</custom_gcodes_per_print_z>"}
