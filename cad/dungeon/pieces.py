"""A dungeon game's figures, counters and dials, as parts. Light to import."""

from dataclasses import replace
from functools import partial

from cad.dungeon.sizes import (
    BASE_THICKNESS,
    COUNTER_THICKNESS,
    DIAL,
    DIAL_LEDGE,
    HERO_HEIGHT,
    ONE_DIAL,
    TWO_DIALS,
    base_width,
)
from cad.dungeon.tiles import INCH
from cad.figures.look import Look
from cad.figures.printing.sorts import FigurePart, mounted
from cad.figures.printing.style import USUAL, Base, BaseShape, FigureStyle, Mount
from cad.part import Filament, Part, Recipe, Swap
from cad.printer import Printer
from rules.core.errors import RingsideError, unknown
from rules.core.storage.files import slug

_COUNTERS = {
    "coin": ("Coin", Filament.GOLD, Filament.RED, "the crown and the rim"),
    "power-up": ("Power-up", Filament.GOLD, Filament.RED, "the bolt"),
    "protection": ("Protection point", Filament.BLUE, Filament.CREAM, "the cross"),
    "hero-point": ("Hero point", Filament.GOLD, Filament.RED, "the inner star"),
}
COUNTERS = tuple(_COUNTERS)

# In millimetres.
_SHORTEST = 15.0  # beside a hero of the usual height
_OVERHANG = 1.4  # an elbow may pass the base by half of this, and still be within its square
TALLEST_ON_AN_INCH = 32.0  # a common height for heroes, who still stand on the usual base


def mount_of(look: Look, printer: Printer, style: FigureStyle = USUAL) -> Mount:
    """The style's height is a hero's. Other figures, and the bases, keep their proportion."""
    hero, width = style.height or HERO_HEIGHT, base_width(look.size)
    times = hero / HERO_HEIGHT
    size = float(round(width * times)) if hero > TALLEST_ON_AN_INCH else width
    height = round(times * max(_SHORTEST, HERO_HEIGHT * look.size), 2)
    base = Base(BaseShape.ROUND, size, BASE_THICKNESS, paved=not look.flat)
    usual = Mount(base, height, round(times * (width + _OVERHANG), 2))
    # A prop's height is only a limit, so it keeps the width that it would have had.
    if look.prop:
        style = replace(style, height=None, grows=False)
    return style.mount_for(usual, printer)


def figure_part(
    name: str,
    look: Look,
    count: int,
    printer: Printer,
    monster: bool = True,
    style: FigureStyle = USUAL,
) -> FigurePart:
    """A figure on its base, or a prop as a token."""
    word = "token" if look.prop else "figure"
    filament = Filament.GOLD if look.prop else Filament.GREEN if monster else Filament.ANY
    stem = f"{slug(name)}-{word}{style.tag(BaseShape.ROUND, printer)}"
    mount, title = mount_of(look, printer, style), f"{word.capitalize()}: {name}"
    widest = max(mount.room, mount.most_room, mount.base.size + 0.1 if mount.base else 0)
    labelled = partial(FigurePart, stem, title, count, filament, widest)
    return mounted(labelled, name, look, mount, printer)


def furniture_part(
    name: str,
    look: Look,
    size: tuple[int, int],
    count: int,
    printer: Printer,
    style: FigureStyle = USUAL,
) -> Part:
    """Scenery of any look, for so many one-inch squares across and down. A creature is a figure."""
    if not look.prop:
        return figure_part(name, look, count, printer, monster=False, style=style)
    return Part(
        f"{slug(name)}-{size[0]}x{size[1]}" + "-resin" * style.resin,
        f"Furniture: {name}",
        count,
        Filament.BROWN,
        INCH * max(size) + _OVERHANG,
        Recipe("cad.figures.printing.furniture:furniture", look, size, INCH, style.resin),
        sculpted=True,
        supported=style.resin,
        resin=style.resin,
    )


def counter_part(word: str, count: int, printer: Printer) -> Part:
    """A flat token, for what is needed by the handful."""
    if word not in _COUNTERS:
        raise RingsideError(unknown("counter", word, COUNTERS))
    title, filament, second, emblem = _COUNTERS[word]
    recipe = Recipe("cad.dungeon.counters:counter", word, second.value)
    swap = Swap(COUNTER_THICKNESS, second, emblem)
    return Part(word, title, count, filament, printer.room, recipe, swap=swap)


def dial_tops(highest: int) -> tuple[int, ...]:
    """The highest number on each of a stand's dials."""
    return (max(highest // 10, 9), 9) if highest > ONE_DIAL else (max(highest, 9),)


def dial_parts(stat: str, highest: int, count: int, printer: Printer) -> list[Part]:
    """A card stand with a pointer, and its dial from 0. A long scale has tens and units."""
    if not 1 <= highest <= TWO_DIALS:
        raise RingsideError(f"a dial's highest number must be 1 to {TWO_DIALS}, not {highest}")
    purpose = "Press a dial down over each disc of a stand, and push a card into the slot."
    tops = dial_tops(highest)
    places = ("tens", "units") if highest > ONE_DIAL else ("",)
    shaping = Printer(nozzle=printer.nozzle, clearance=printer.clearance)

    def part(words: str, top: int, filament: Filament, recipe: Recipe, swap: Swap) -> Part:
        stem = slug(f"{stat} {words.split(' and ')[0]} {top}") + printer.tag()
        title = " ".join(f"{stat} {words}, 0 to {top}".split())
        return Part(stem, title, count, filament, printer.room, recipe, purpose, swap=swap)

    stand = part(
        "pointer and card stand",
        int("".join(map(str, tops))),
        Filament.RED,
        Recipe("cad.dungeon.dials:stand", tops, shaping, stat.upper()),
        Swap(round(DIAL_LEDGE + DIAL, 1), Filament.CREAM, "the word, the pointer and the slot"),
    )
    dials = [
        part(
            f"{place} dial",
            top * 10 if place == "tens" else top,
            Filament.CREAM,
            Recipe("cad.dungeon.dials:dial", top, shaping, place == "units"),
            Swap(DIAL, Filament.RED, "the numbers"),
        )
        for place, top in zip(places, tops, strict=True)
    ]
    return [stand, *dials]
