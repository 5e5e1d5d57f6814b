"""Which parts a choice of monsters needs, and how many of each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from assets.theme import HEART
from cad.mayhem.sizes import (
    APRON,
    BASE_THICKNESS,
    LIGHT_APRON,
    LIGHT_LUG,
    LIGHT_ROPE,
    PLATE,
    SIDES,
    STAND_RIM,
    TILE,
    Sizes,
)
from cad.part import Filament, Part, Recipe, Swap, distinct
from cad.printer import MARGIN, Printer
from rules.core.errors import RingsideError
from rules.core.storage.files import slug
from rules.mayhem.monster import Monster
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS, TURNS_EACH

Roster = Sequence[tuple[Monster, int]]  # each monster, and how many copies of it

_ROPE_FILAMENTS = (Filament.CREAM, Filament.RED, Filament.CREAM)  # from the bottom
_TAIL = 2.6  # how far a dovetail stands out


def players(roster: Roster) -> int:
    return min(MAX_PLAYERS, max(MIN_PLAYERS, sum(copies for _, copies in roster)))


def hearts_needed(roster: Roster, fighters: int = MAX_PLAYERS) -> int:
    """Enough for the match between the healthiest of these monsters."""
    healths = [monster.health for monster, copies in roster for _ in range(copies)]
    return sum(sorted(healths, reverse=True)[:fighters])


def size_tag(sizes: Sizes, with_height: bool = False) -> str:
    """File names carry any options, so that parts of two sizes are never mixed up."""
    tile = f"-tile{sizes.tile:g}" * (sizes.tile != TILE)
    return tile + (f"-height{sizes.height:g}" if with_height and sizes.height else "")


def ring_parts(sizes: Sizes) -> list[Part]:
    """The ring, in pieces if the bed is too small for it, then its ropes and its turn counter."""
    if sizes.is_split:
        _refuse_unless_fits("the ring", _room_for_pieces(sizes), sizes)
    counter = [] if sizes.light else counter_parts(sizes.printer)
    return [*mat_parts(sizes), *rope_parts(sizes), *counter]


def heart_part(count: int, sizes: Sizes) -> Part:
    return Part(
        f"heart{size_tag(sizes)}", "Heart", count, Filament.RED, sizes.printer.room,
        Recipe("cad.mayhem.heart:heart", Sizes(sizes.tile)), "One for each point of Health.", HEART,
    )  # fmt: skip


def _of_ring(sizes: Sizes) -> tuple[Sizes, str]:
    """Only the sizes that shape the ring, and their tag."""
    sizes = replace(sizes, height=None, base_thickness=BASE_THICKNESS)
    return sizes, size_tag(sizes) + sizes.printer.tag(nozzle=False)


def mat_parts(sizes: Sizes) -> list[Part]:
    """The ring or, if it is split, its quarter and its centre."""
    sizes, tag = _of_ring(sizes)
    swap = Swap(APRON, Filament.CREAM, "the mat's squares, the diamond and the posts")
    whole = Part("ring", "Ring", 1, Filament.PURPLE, sizes.printer.room,
        Recipe("cad.mayhem.ring:ring", sizes), engraved=True, swap=swap)  # fmt: skip
    module = "cad.mayhem.ring"
    if sizes.light:
        module = "cad.mayhem.light_split_ring"
        whole = Part("ring-light", "Light ring", 1, Filament.CREAM, sizes.printer.room,
            Recipe("cad.mayhem.light_ring:ring", sizes))  # fmt: skip
    if not sizes.is_split:
        return [replace(whole, stem=whole.stem + tag)]
    return [
        replace(
            whole, stem=f"{whole.stem}-{piece}{tag}", title=f"{whole.title}: {which} {piece}",
            count=count, recipe=Recipe(f"{module}:{piece}", sizes),
            purpose="Lay the ring's quarters round its centre, each tail in the next one's socket.",
        )
        for which, piece, count in (("a", "quarter", SIDES), ("the", "centre", 1))
    ]  # fmt: skip


def _light_ropes(sizes: Sizes, tag: str) -> Part:
    way = "ropes_aslant" if sizes.ropes_lie_aslant else "ropes"
    return Part(
        f"ropes-light{tag}", "Light ropes", SIDES, Filament.RED, sizes.printer.room,
        Recipe(f"cad.mayhem.light_ring:{way}", sizes),
        "Slide the ends of each set of ropes down the slots of two posts, flat side in.",
    )  # fmt: skip


def rope_parts(sizes: Sizes) -> list[Part]:
    """From the bottom up. The light ring has one part for all three."""
    sizes, tag = _of_ring(sizes)
    if sizes.light:
        return [_light_ropes(sizes, tag)]
    split = sizes.is_split
    function = "cad.mayhem.ropes:" + ("quarter" if split else "rope")
    purpose = "Dovetail four quarters into each rope. " * split
    purpose += "Drop the ropes over the posts, and press the top one until it clicks."
    caps = Swap(sizes.rope_gap, Filament.GOLD, "the posts' caps")
    ropes = ("ropes", "Bottom", None), ("ropes-middle", "Middle", None), ("ropes-top", "Top", caps)
    return [
        Part(
            stem + "-quarter" * split + tag, f"{title} rope" + ": a quarter" * split,
            SIDES if split else 1, _ROPE_FILAMENTS[level], sizes.printer.room,
            Recipe(function, sizes, level), purpose, swap=swap,
        )
        for level, (stem, title, swap) in enumerate(ropes)
    ]  # fmt: skip


def counter_parts(printer: Printer) -> list[Part]:
    tag, shaping = printer.tag(), Printer(nozzle=printer.nozzle, clearance=printer.clearance)
    purpose = (
        "Press the bell on to the turn counter's axle. Start it at 1, and click it on when "
        f"everyone has had a turn. After turn {TURNS_EACH} it reaches the star, and the bell rings."
    )
    dial = Part(
        f"turn-counter{tag}", "Turn counter", 1, Filament.PURPLE, printer.room,
        Recipe("cad.mayhem.counter:dial", shaping), purpose,
        swap=Swap(PLATE, Filament.GOLD, "the numbers and the star"),
    )  # fmt: skip
    bell = Part(
        f"bell{tag}", "Bell", 1, Filament.GOLD, printer.room,
        Recipe("cad.mayhem.counter:bell", shaping), purpose,
    )  # fmt: skip
    return [dial, bell]


def _room_for_pieces(sizes: Sizes) -> float:
    """The room that a quarter needs, or the light ropes laid corner to corner."""
    quarter = sizes.tile / 2 + _TAIL
    if not sizes.light:
        return quarter + sizes.ring / 2
    ropes = (sizes.rope_length + sizes.rope_heights[-1] - LIGHT_APRON + LIGHT_ROPE) / 2**0.5
    return max(ropes, quarter + sizes.post_offset + LIGHT_LUG)


def _refuse_unless_fits(what: str, side: float, sizes: Sizes) -> None:
    if side > sizes.printer.room:
        raise RingsideError(
            f"with {sizes.tile:g} mm tiles, {what} needs a bed of {ceil(side + 2 * MARGIN)} mm "
            f"each way; choose a smaller --tile, or a larger --bed"
        )


def stand_part(count: int, sizes: Sizes) -> Part:
    return Part(
        f"card-stand{size_tag(sizes)}", "Card stand", count, Filament.PURPLE, sizes.printer.room,
        Recipe("cad.mayhem.stand:stand", Sizes(sizes.tile)),
        "A stand holds a player's card, hearts and two dice.",
        swap=Swap(STAND_RIM, Filament.CREAM, "the rim and the back"),
    )  # fmt: skip


def box_parts(sizes: Sizes) -> tuple[Part, Part]:
    """The box and its lid, for all that four players need, and for the ring if the bed allows."""
    _refuse_unless_fits("the box", sizes.box_outside, sizes)
    tag = "-light" * sizes.light + size_tag(sizes, with_height=True)
    tag += sizes.printer.tag(nozzle=False)
    tag += f"-thick{sizes.base_thickness:g}" * (sizes.base_thickness != BASE_THICKNESS)
    purpose = "All but the ring and its ropes goes in the box"
    if sizes.box_holds_ring:
        purpose = "The ring goes in the box whole, and all else on its mat"
    purpose += (
        ", with the cards under the stands and the hearts and dice in them. The lid slides in "
        "from the front, and clicks."
    )
    box = Part(
        f"box{tag}", "Box", 1, Filament.PURPLE, sizes.printer.room,
        Recipe("cad.mayhem.box:box", sizes), purpose,
    )  # fmt: skip
    lid = replace(
        box, stem=f"lid{tag}", title="Lid", recipe=Recipe("cad.mayhem.box:lid", sizes),
        swap=Swap(PLATE, Filament.GOLD, "the title"),
    )  # fmt: skip
    return box, lid


def chart_dice_parts(roster: Roster, sizes: Sizes) -> list[Part]:
    """A red die and a blue die for each monster, with its chart on their faces."""
    printer = sizes.printer
    return [
        Part(
            f"{stem}-{filament.name.lower()}-die{printer.tag(clearance=False)}",
            f"{filament.name.capitalize()} die: {monster.name}", copies, filament, printer.room,
            Recipe("cad.dice.chart:chart_die", faces, others, printer.nozzle),
            "On a monster's own dice, an effect above the number happens first.", engraved=True,
        )
        for (monster, copies), stem in zip(roster, stems(roster), strict=True)
        for filament, faces, others in (
            (Filament.RED, monster.offense, monster.defense),
            (Filament.BLUE, monster.defense, monster.offense),
        )
    ]  # fmt: skip


def stems(roster: Roster) -> Iterator[str]:
    return distinct(slug(monster.name) for monster, _ in roster)
