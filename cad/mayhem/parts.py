"""Which parts a choice of monsters needs, and how many of each."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import TYPE_CHECKING

from assets.theme import HEART, SEAT_COLOURS
from cad.figures.mayhem import look_of
from cad.mayhem.sizes import SIDES, TILE, Piece, Sizes
from cad.part import Filament, Part, Recipe
from cad.printer import Printer
from rules.core.errors import located
from rules.core.files import slug
from rules.mayhem.monster import Monster
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS

if TYPE_CHECKING:
    from manifold3d import Manifold

    from cad.preview import Scene

Roster = Sequence[tuple[Monster, int]]  # each monster, and how many copies of it

_TITLES = {
    Piece.MINIATURE: "Miniature",
    Piece.BASE: "Plain base",
    Piece.STANDEE: "Standee base",
}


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
    ring = Part(
        f"ring{tag}", "Ring", 1, Filament.CREAM, room, Recipe("cad.mayhem.ring:ring", sizes)
    )
    ropes = Part(
        f"ropes{tag}", "Ropes", SIDES, Filament.RED, room, Recipe("cad.mayhem.ring:ropes", sizes),
        "Slide the ends of each set of ropes down the slots of two posts, flat side in.",
    )  # fmt: skip
    heart = Part(
        f"heart{size_tag(sizes)}", "Heart", hearts_needed(roster), Filament.RED, room,
        Recipe("cad.mayhem.heart:heart", Sizes(sizes.tile)), "One for each point of Health.", HEART,
    )  # fmt: skip
    return ring, ropes, heart


def monster_parts(roster: Roster, piece: Piece, sizes: Sizes) -> list[Part]:
    """One part for each monster, in the roster's order."""
    figure = piece is Piece.MINIATURE
    ending = f"-{piece}{size_tag(sizes, with_height=figure)}{sizes.printer.tag(clearance=False)}"
    # Another bed or clearance must not cost the sculpting again.
    sizes = replace(sizes, printer=Printer(nozzle=sizes.printer.nozzle))
    parts = []
    for (monster, copies), stem, tint in zip(roster, _stems(roster), cycle(SEAT_COLOURS)):
        if figure:
            with located(f"{stem}{ending}.stl"):
                recipe = Recipe("cad.mayhem.bases:miniature", monster.name, look_of(monster), sizes)
        else:
            make = "plain_base" if piece is Piece.BASE else "standee_base"
            recipe = Recipe(f"cad.mayhem.bases:{make}", monster.name, sizes)
        title = f"{_TITLES[piece]}: {monster.name}"
        part = Part(stem + ending, title, copies, Filament.ANY, sizes.tile, recipe)
        parts.append(replace(part, tint=tint, sculpted=figure))
    return parts


def _stems(roster: Roster) -> Iterator[str]:
    """A different one for each monster."""
    taken = set()
    for monster, _ in roster:
        stem, number = slug(monster.name), 1
        while stem in taken:
            number += 1
            stem = f"{slug(monster.name)}-{number}"
        taken.add(stem)
        yield stem


def table_scene(fighters: Mapping[Part, "Manifold"], sizes: Sizes) -> "Scene":
    """The ring put together, with the first few fighters in it and some hearts beside it."""
    from cad.mayhem import scenes

    return scenes.table_scene(fighters, sizes)
