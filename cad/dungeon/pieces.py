"""A dungeon game's figures, counters and dials, as parts. Light to import."""

from cad.dungeon.sizes import BASE_THICKNESS, HERO_HEIGHT, ONE_DIAL, TWO_DIALS, base_width
from cad.figures.look import Look
from cad.figures.printing.sorts import Mount, as_printed
from cad.part import Filament, Part, Recipe
from cad.printer import Printer
from rules.core.errors import RingsideError, unknown
from rules.core.storage.files import slug

_COUNTERS = {
    "coin": ("Coin", Filament.GOLD),
    "power-up": ("Power-up", Filament.GOLD),
    "protection": ("Protection point", Filament.BLUE),
    "hero-point": ("Hero point", Filament.GOLD),
}
COUNTERS = tuple(_COUNTERS)


def figure_part(name: str, look: Look, count: int, printer: Printer, hero: bool = False) -> Part:
    """A figure on its base, or a prop as a token."""
    word = "token" if look.prop else "figure"
    filament = Filament.GOLD if look.prop else Filament.ANY if hero else Filament.GREEN
    recipe = Recipe("cad.dungeon.figures:figure", look)
    room = min(printer.room, base_width(look.size) + 1.4)
    title = f"{word.capitalize()}: {name}"
    part = Part(f"{slug(name)}-{word}", title, count, filament, room, recipe, sculpted=True)
    base = Recipe("cad.dungeon.figures:base", base_width(look.size))
    mount = Mount(base, BASE_THICKNESS, 1, max(15, HERO_HEIGHT * look.size), room)
    return as_printed(part, look, mount, printer)


def counter_part(word: str, count: int, printer: Printer) -> Part:
    """A flat token, for what is needed by the handful."""
    if word not in _COUNTERS:
        raise RingsideError(unknown("counter", word, COUNTERS))
    title, filament = _COUNTERS[word]
    return Part(
        word, title, count, filament, printer.room, Recipe("cad.dungeon.counters:counter", word)
    )


def dial_parts(stat: str, highest: int, count: int, printer: Printer) -> list[Part]:
    """A dial from 0 and its pointer. For a long scale, a dial of units sits in one of tens."""
    if not 1 <= highest <= TWO_DIALS:
        raise RingsideError(f"a dial's highest number must be 1 to {TWO_DIALS}, not {highest}")
    purpose = "Press the pointer down over the dial's cup, and stand a figure in the cup."
    scales = {"": range(max(highest, 9) + 1)}
    if highest > ONE_DIAL:
        scales = {"units": range(10), "tens": range(0, max(highest, 90) + 1, 10)}
        purpose += " The dial of units sits in the dial of tens: add the two."
    parts, shaping = [], Printer(nozzle=printer.nozzle, clearance=printer.clearance)
    for place, numbers in scales.items():
        for piece in ("dial", "pointer"):
            stem = f"{slug(f'{stat} {place} {piece} {numbers[-1]}')}{printer.tag()}"
            title = " ".join(f"{stat} {place} {piece}, 0 to {numbers[-1]}".split())
            words = (stat.upper(),) if piece == "pointer" else ()
            recipe = Recipe(f"cad.dungeon.dials:{piece}", numbers, shaping, *words)
            filament = Filament.CREAM if piece == "dial" else Filament.RED
            parts.append(Part(stem, title, count, filament, printer.room, recipe, purpose))
    return parts
