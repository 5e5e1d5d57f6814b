"""Which parts a choice of monsters needs, and how many of each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from assets.theme import HEART
from cad.mayhem.sizes import APRON, LUG, ROPE, SIDES, TILE, Sizes
from cad.part import Filament, Part, Recipe, distinct
from cad.printer import MARGIN
from rules.core.errors import RingsideError
from rules.core.storage.files import slug
from rules.mayhem.monster import Monster
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS

Roster = Sequence[tuple[Monster, int]]  # each monster, and how many copies of it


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


def table_parts(roster: Roster, sizes: Sizes) -> tuple[Part, ...]:
    """The ring, in pieces if the bed is too small for it, then its ropes and the hearts."""
    sizes, room = replace(sizes, height=None), sizes.printer.room
    tag = size_tag(sizes) + sizes.printer.tag(nozzle=False)
    if sizes.is_split:
        _refuse_unless_fits("the ring", _split_ring(sizes), sizes)
    ring = _ring_parts(sizes, tag)
    way = "ropes" if sizes.rope_length <= room else "ropes_aslant"
    ropes = Part(
        f"ropes{tag}", "Ropes", SIDES, Filament.RED, room, Recipe(f"cad.mayhem.ring:{way}", sizes),
        "Slide the ends of each set of ropes down the slots of two posts, flat side in.",
    )  # fmt: skip
    heart = Part(
        f"heart{size_tag(sizes)}", "Heart", hearts_needed(roster), Filament.RED, room,
        Recipe("cad.mayhem.heart:heart", Sizes(sizes.tile)), "One for each point of Health.", HEART,
    )  # fmt: skip
    return *ring, ropes, heart


def _ring_parts(sizes: Sizes, tag: str) -> list[Part]:
    pieces = [("ring", "Ring", 1, "ring:ring")]
    purpose = ""
    if sizes.is_split:
        pieces = [
            ("ring-quarter", "Ring: a quarter", SIDES, "split_ring:quarter"),
            ("ring-centre", "Ring: the centre", 1, "split_ring:centre"),
        ]
        purpose = "Lay the ring's quarters round its centre, each tail in the next one's socket."
    return [
        Part(
            stem + tag, title, count, Filament.CREAM, sizes.printer.room,
            Recipe(f"cad.mayhem.{function}", sizes), purpose,
        )
        for stem, title, count, function in pieces
    ]  # fmt: skip


def _split_ring(sizes: Sizes) -> float:
    """The room that a quarter needs, or the ropes laid corner to corner."""
    ropes = (sizes.rope_length + sizes.rope_heights[-1] - APRON + ROPE) / 2**0.5
    return max(ropes, sizes.post_offset + sizes.tile / 2 + LUG + 2.6)


def _refuse_unless_fits(what: str, side: float, sizes: Sizes) -> None:
    if side > sizes.printer.room:
        raise RingsideError(
            f"with {sizes.tile:g} mm tiles, {what} needs a bed of {ceil(side + 2 * MARGIN)} mm "
            "each way; choose a smaller --tile, or a larger --bed"
        )


def stand_part(count: int, sizes: Sizes) -> Part:
    return Part(
        f"card-stand{size_tag(sizes)}", "Card stand", count, Filament.CREAM, sizes.printer.room,
        Recipe("cad.mayhem.stand:stand", Sizes(sizes.tile)),
        "A stand holds a player's card, hearts and two dice.",
    )  # fmt: skip


def box_parts(sizes: Sizes) -> tuple[Part, Part]:
    """The box and its lid. They hold the ring, the cards, and all that four players need."""
    _refuse_unless_fits("the box", sizes.lid, sizes)
    tag = size_tag(sizes, with_height=True) + sizes.printer.tag(nozzle=False)
    purpose = (
        "The ring goes in the box whole, with the figures on its back row and right side. The "
        "cards go in flat, under the stands, which keep the hearts and dice. The lid clicks on."
    )
    box, lid = (
        Part(
            stem + tag, stem.capitalize(), 1, Filament.BLUE, sizes.printer.room,
            Recipe(f"cad.mayhem.box:{stem}", sizes), purpose,
        )
        for stem in ("box", "lid")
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
